/** On a version of the game system that nobody has tested. */

import { heroWorld } from "../host/worlds/heroes.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { duel, expect, test } from "./table.mjs";

/** The code of GGA 1.0 would try to migrate a world whose number is of 0.18. */
const [NEXT, LATER] = HAS_GGA_1 ? ["1.0.1", "1.0.2"] : ["0.18.23", "0.18.24"];

const KEY = "heave-ho.checked";

/** The system's own code stays as it is, imitated or installed, and only its number changes. */
function renumber(world, version) {
  const { system } = world.facts;
  for (const setting of world.documents.Setting) {
    // An installed system would migrate the world.
    if (setting.key.startsWith(system.id)) setting.value = setting.value.replace(system.version, version);
  }
  world.facts.system = { ...system, version, manifest: system.manifest && { ...system.manifest, version } };
  return world;
}

const recordIn = (world) => JSON.parse(world.documents.Setting.find(({ key }) => key === KEY)?.value ?? "null");
const recordWrites = (world) => world.log.filter(({ data }) => data?.value?.includes?.("systemVersions"));
const expectChecked = (world, ...systemVersions) =>
  expect.poll(() => recordIn(world)).toEqual({ version: 1, systemVersions });
const reportOf = (client) => client.window("Heave-Ho self-check");

const DAMAGE_TEMPLATE = "**/confirmation-damage-roll.hbs";

/** As a new GGA might, it renames a part of a template. */
const changeTemplate = (page) => page.route(DAMAGE_TEMPLATE, (route) => route.fulfill({ body: "<div></div>" }));

/** Runs in the page. Each self-check makes one roll that no user may be asked for. */
function countChecks() {
  globalThis.checks = 0;
  const { evaluate } = Roll.prototype;
  Roll.prototype.evaluate = function (options) {
    if (options?.allowInteractive === false) globalThis.checks += 1;
    return evaluate.call(this, options);
  };
}

/** Joins, with `checks` to give the number of self-checks since the last load. `inPage` runs before the module. */
async function joinCounting(world, user, before, inPage = () => {}) {
  const client = await world.join(user, {
    async before(page) {
      await before?.(page);
      await page.route("**/heave-ho/module/main.mjs", async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `(${countChecks})();(${inPage})();\n${await response.text()}` });
      });
    },
  });
  await client.settle();
  return Object.assign(client, { checks: () => client.page.evaluate(() => globalThis.checks) });
}

for (const [name, data, version] of [
  ["GGA", duel, NEXT],
  ["GGA", () => duel({ version: "1.0.0-alpha" }), "1.0.0"],
  ["Hero", () => heroWorld({}), "5.0.0"],
]) {
  test(`${name} ${version} is checked once, in silence, and nothing else is written`, async ({ table }) => {
    const world = table(data());
    const gm = await joinCounting(world, "gm");
    expect([await gm.checks(), recordIn(world)], "on the tested version").toEqual([0, null]);
    const before = world.playLog.length;

    renumber(world, version);
    // An installed GGA would greet its new version in the chat.
    await gm.page.evaluate(() => localStorage.removeItem("gurps.changelogVersion"));
    await gm.reload();
    await expectChecked(world, version);
    expect(await gm.checks()).toBe(1);
    await expect(reportOf(gm)).toHaveCount(0);
    await expect(gm.notices).toBeEmpty();
    expect(world.playLog.slice(before)).toEqual(recordWrites(world));

    await gm.reload();
    expect([await gm.checks(), recordWrites(world).length]).toEqual([0, 1]);
  });
}

test("a failure is told to one GM, once for each version, and never to a player", async ({ table }) => {
  const world = renumber(table(duel()), NEXT);
  const player = await joinCounting(world, "player", changeTemplate);
  expect(recordIn(world)).toBeNull();
  const gm = await joinCounting(world, "gm", changeTemplate);
  await expect(reportOf(gm)).toContainText(`has not been tested with version ${NEXT}`);
  await expect(gm.page.getByLabel("Report")).toHaveValue(/Fail: 1\..*\n\nFail\n- A template has “cr-damage-container”/);
  await gm.shoot("new-version");
  await expectChecked(world, NEXT);
  await gm.reload();
  await expect(reportOf(gm)).toHaveCount(0);

  renumber(world, LATER);
  const second = await joinCounting(world, "assistant", changeTemplate);
  await gm.reload();
  await expectChecked(world, NEXT, LATER);
  const shown = await Promise.all([gm, second].map((client) => reportOf(client).count()));
  expect(shown.toSorted()).toEqual([0, 1]);
  expect([await player.checks(), await reportOf(player).count()]).toEqual([0, 0]);

  renumber(world, NEXT);
  await gm.reload();
  expect([await gm.checks(), recordWrites(world).length]).toEqual([0, 2]);
});

test("a GM who loses the lead in the middle of the check leaves it to the other", async ({ table }) => {
  const world = renumber(table(duel()), NEXT);
  const held = [];
  const second = await world.join("assistant", {
    before: (page) => page.route(DAMAGE_TEMPLATE, (route) => held.push(route)),
  });
  await expect.poll(() => held.length).toBe(1);
  const gm = await world.join("gm", { before: changeTemplate });
  await expectChecked(world, NEXT);
  const lastTest = second.page.waitForEvent("requestfinished", (request) => request.url().endsWith("dialog.hbs"));
  await held[0].fulfill({ body: "<div></div>" });
  await lastTest;
  await gm.settle();
  expect([await reportOf(gm).count(), await reportOf(second).count(), recordWrites(world).length]).toEqual([1, 0, 1]);
});

/** Runs in the page. GGA's set-up then lasts until `endSetUp`, as it does through a long migration. */
function holdSetUp() {
  const { call } = Hooks;
  Hooks.call = (name, ...args) => {
    if (name !== "gurpsready") return call.call(Hooks, name, ...args);
    globalThis.endSetUp = () => call.call(Hooks, name);
  };
}

test("the check waits until GGA has ended its own set-up", async ({ table }) => {
  const world = renumber(table(duel()), NEXT);
  const gm = await joinCounting(world, "gm", undefined, holdSetUp);
  await gm.page.waitForFunction(() => globalThis.endSetUp);
  await gm.settle();
  expect([await gm.checks(), recordIn(world)]).toEqual([0, null]);
  await gm.page.evaluate(() => endSetUp());
  await expectChecked(world, NEXT);
  await expect(reportOf(gm)).toHaveCount(0);
});

/** Runs in the page. A timer of ten minutes then ends at `passTenMinutes`. */
function holdLongTimer() {
  const start = setTimeout;
  globalThis.setTimeout = (work, ms, ...args) => {
    if (ms !== 600_000) return start(work, ms, ...args);
    globalThis.passTenMinutes = work;
  };
}

test("a GGA that never says that its set-up has ended is checked after ten minutes", async ({ table }) => {
  const world = renumber(table(duel()), NEXT);
  const gm = await joinCounting(world, "gm", (page) => page.addInitScript(holdLongTimer), holdSetUp);
  await gm.page.waitForFunction(() => globalThis.endSetUp && globalThis.passTenMinutes);
  expect([await gm.checks(), recordIn(world)]).toEqual([0, null]);
  await gm.page.evaluate(() => passTenMinutes());
  await expectChecked(world, NEXT);
});

test("a record from a later Heave-Ho is left as it is", async ({ table }) => {
  const world = renumber(table(duel({ settings: { [KEY]: { version: 2 } } })), NEXT);
  const gm = await joinCounting(world, "gm");
  expect([await gm.checks(), recordIn(world)]).toEqual([0, { version: 2 }]);
});
