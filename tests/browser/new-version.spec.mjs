/** On a version of the game system that nobody has tested. */

import { heroWorld } from "../host/worlds/heroes.mjs";
import { duel, expect, test } from "./table.mjs";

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

/** Joins, with `checks` to give the number of self-checks since the last load. */
async function joinCounting(world, user, before) {
  const client = await world.join(user, {
    async before(page) {
      await before?.(page);
      await page.route("**/heave-ho/module/main.mjs", async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: `(${countChecks})();\n${await response.text()}` });
      });
    },
  });
  await client.settle();
  return Object.assign(client, { checks: () => client.page.evaluate(() => globalThis.checks) });
}

for (const [name, data, version] of [
  ["GGA", duel, "0.18.23"],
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
  const world = renumber(table(duel()), "0.18.23");
  const player = await joinCounting(world, "player", changeTemplate);
  expect(recordIn(world)).toBeNull();
  const gm = await joinCounting(world, "gm", changeTemplate);
  await expect(reportOf(gm)).toContainText("has not been tested with version 0.18.23");
  await expect(gm.page.getByLabel("Report")).toHaveValue(/Fail: 1\..*\n\nFail\n- A template has “cr-damage-container”/);
  await gm.shoot("new-version");
  await expectChecked(world, "0.18.23");
  await gm.reload();
  await expect(reportOf(gm)).toHaveCount(0);

  renumber(world, "0.18.24");
  const second = await joinCounting(world, "assistant", changeTemplate);
  await gm.reload();
  await expectChecked(world, "0.18.23", "0.18.24");
  const shown = await Promise.all([gm, second].map((client) => reportOf(client).count()));
  expect(shown.toSorted()).toEqual([0, 1]);
  expect([await player.checks(), await reportOf(player).count()]).toEqual([0, 0]);

  renumber(world, "0.18.23");
  await gm.reload();
  expect([await gm.checks(), recordWrites(world).length]).toEqual([0, 2]);
});

test("a GM who loses the lead in the middle of the check leaves it to the other", async ({ table }) => {
  const world = renumber(table(duel()), "0.18.23");
  const held = [];
  const second = await world.join("assistant", {
    before: (page) => page.route(DAMAGE_TEMPLATE, (route) => held.push(route)),
  });
  await expect.poll(() => held.length).toBe(1);
  const gm = await world.join("gm", { before: changeTemplate });
  await expectChecked(world, "0.18.23");
  const lastTest = second.page.waitForEvent("requestfinished", (request) => request.url().endsWith("dialog.hbs"));
  await held[0].fulfill({ body: "<div></div>" });
  await lastTest;
  await gm.settle();
  expect([await reportOf(gm).count(), await reportOf(second).count(), recordWrites(world).length]).toEqual([1, 0, 1]);
});

test("a record from a later Heave-Ho is left as it is", async ({ table }) => {
  const world = renumber(table(duel({ settings: { [KEY]: { version: 2 } } })), "0.18.23");
  const gm = await joinCounting(world, "gm");
  expect([await gm.checks(), recordIn(world)]).toEqual([0, { version: 2 }]);
});
