/** What is particular to GGA 1.0: its renamed settings, its counts on Items, and its migration of a world. */

import { hurler, orc } from "../host/worlds/characters.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, hitOrc, throwAt, throwAxeAtBrunna } from "./moves.mjs";
import { countOf, expectHealth, healthOf } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

const USE_UP = { missiles: { useUp: true } };
const onOne = (options) => duel({ version: "1.0.0-alpha", gap: 3, rules: USE_UP, ...options });
const expectCount = (client, name, item, count) => expect.poll(() => countOf(client, name, item)).toBe(count);

async function undoAll(client, step) {
  await client.pressInWorking("Undo", step);
  const question = client.page.locator("dialog [data-action=yes]");
  if (await question.count()) await client.click(question);
}

/** Brunna's javelin does 1d+2 of this kind, with a 6, to an orc of 12 HP and this DR. The HP are those left. */
const DAMAGE_SETTINGS = [
  { key: "apply-divisor", damage: "1d+2(2) cr", dr: 6, hpIfOn: 7, hpIfOff: 10 },
  { key: "location-modifiers", damage: "1d+2 cut", dr: 6, location: "Neck", hpIfOn: 8, hpIfOff: 9 },
  {
    key: "blunt-trauma",
    damage: "1d+2 cr",
    dr: 8,
    traits: ["Damage Resistance 8 (Tough Skin)"],
    hpIfOn: 11,
    hpIfOff: 12,
  },
];

for (const { key, damage, dr, traits, location, hpIfOn, hpIfOff } of DAMAGE_SETTINGS) {
  for (const isOn of [true, false]) {
    test(`damage follows ${key} when it is ${isOn ? "on" : "off"}, whatever its old setting says`, async ({
      table,
    }) => {
      const actors = [hurler(), orc({ dr: { Torso: dr, Neck: dr }, traits })];
      Object.values(actors[0].system.ranged)[0].damage = damage;
      const settings = { [`gurps.damage.${key}`]: isOn, [`gurps.combat-${key}`]: !isOn };
      const gm = await table(onOne({ actors, settings })).join("gm");
      await throwAt(gm, "Orc", { location: location && { value: location }, dice: [2, 2, 3, 6] });
      await gm.press("No defense");
      await gm.press(/^Damage/);
      await gm.press("Apply damage to Orc");
      await expectHealth(gm, "Orc", { hp: isOn ? hpIfOn : hpIfOff });
    });
  }
}

for (const isForGm of [true, false]) {
  test(`a player ${isForGm ? "may not" : "may"} apply damage, whatever the old setting says`, async ({ table }) => {
    const settings = { "gurps.damage.only-gms-open-add": isForGm, "gurps.only-gms-open-add": !isForGm };
    const [player, gm] = await bothAt(table(onOne({ settings })));
    await gm.setTarget("Brunna");
    await throwAt(gm, null, { by: "Orc", dice: [3, 3, 3, 1] });
    await player.press("No defense");
    await gm.press(/^Damage/);
    const apply = (client) => client.chat.getByRole("button", { name: "Apply damage to Brunna" });
    await expect(apply(gm)).toBeVisible();
    await expect(apply(player)).toHaveCount(isForGm ? 0 : 1);
  });
}

/** Loses the next write of this client that changes a count. */
function loseCountWrite(client) {
  let isLost = false;
  client.harmlessErrors.push(/Failed to load resource/);
  const handle = (route) => {
    if (isLost || !route.request().postData().includes('"count":')) return route.continue();
    isLost = true;
    return route.abort();
  };
  return client.routeWrites(handle).then(() => () => isLost);
}

for (const isLinked of [true, false]) {
  test(`a count is right after a lost write and after Undo (${isLinked ? "linked" : "unlinked"})`, async ({
    table,
  }) => {
    const tokens = [
      { actor: "Brunna", at: [4, 12], actorLink: isLinked },
      { actor: "Orc", at: [7, 12] },
      { actor: "Brunna", name: "Twin", at: [4, 15], actorLink: false },
    ];
    const gm = await table(onOne({ scene: { tokens } })).join("gm");
    const wasLost = await loseCountWrite(gm);
    await throwAt(gm, "Orc");
    await expectCount(gm, "Brunna", "Javelin", 2);
    expect(wasLost()).toBe(true);
    await gm.reload();
    await expectCount(gm, "Brunna", "Javelin", 2);
    await expectCount(gm, "Twin", "Javelin", 3);
    await undoAll(gm, "Javelin at Orc");
    await expectCount(gm, "Brunna", "Javelin", 3);
  });
}

test("an unlinked token gains one missile when it picks one up, and keeps a typed count through a reload", async ({
  table,
}) => {
  const gm = await table(onOne({ gap: 7, tokens: [{ actor: "Orc", name: "Second", at: [4, 13] }] })).join("gm");
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc" });
  await gm.hud("Second", "Pick up");
  await gm.setFigure("Orc", "Throwing Axe", 20);
  await gm.reload();
  await expectCount(gm, "Second", "Throwing Axe", 3);
  await expectCount(gm, "Orc", "Throwing Axe", 20);
});

test.describe("on the installed GGA 1.0", () => {
  test.skip(!HAS_GGA_1, "The imitation has neither real Items nor the migration.");

  for (const isFirst of [true, false]) {
    test(`a count that is typed while a ${isFirst ? "first" : "later"} throw's write is on its way is kept`, async ({
      table,
    }) => {
      const [player, gm] = await bothAt(table(onOne()));
      await (isFirst ? player.setTarget("Orc") : throwAt(player, "Orc"));
      const held = [];
      await player.routeWrites((route) =>
        held.length === 0 && route.request().postData().includes('"count":') ? held.push(route) : route.continue(),
      );
      await player.dice(2, 2, 3);
      await player.click(maneuverRow(await player.hud("Brunna", "Attack")));
      await player.skipReady();
      await expect.poll(() => held.length).toBe(1);
      await gm.setFigure("Brunna", "Javelin", 10);
      await held[0].continue();
      await expectCount(gm, "Brunna", "Javelin", 9);
    });
  }

  for (const hasWounds of [true, false]) {
    test(`a world of GGA 0.18 keeps its ${hasWounds ? "wounds" : "lost HP"} and its Undo through the migration`, async ({
      table,
    }) => {
      const built = duel({ gap: 3, rules: { ...USE_UP, ...(hasWounds && WOUNDS) } });
      const old = table({ ...built, system: { ...built.system, isImitated: true } });
      const players = await bothAt(old);
      await throwAxeAtBrunna(...players, 2, hasWounds ? "Apply wound" : undefined);
      await hitOrc(...players);
      await players[1].press(hasWounds ? "Apply wound" : "Apply damage to Orc");
      const healths = (client) => Promise.all(["Brunna", "Orc"].map((name) => healthOf(client, name)));
      const hurt = await healths(players[1]);
      const measure = hasWounds ? "severity" : "hp";
      const kept = hurt.map((health) => ({ [measure]: health[measure], statuses: health.statuses }));
      expect(hurt.map((health) => health[measure])).toEqual(hasWounds ? ["-2", "-1"] : [10, 6]);

      const axes = await countOf(players[1], "Orc", "Throwing Axe");

      const world = table({ ...built, documents: structuredClone(old.documents) });
      const gm = await world.join("gm", { setsUp: true });
      const player = await world.join("player");
      expect(world.documents.Actor[0].system).toHaveProperty("holderItemId");
      await expect.poll(() => healths(gm)).toMatchObject(kept);
      await expectCount(player, "Brunna", "Javelin", 2);
      await expectCount(gm, "Orc", "Throwing Axe", axes);

      await undoAll(gm, "at Brunna");
      await undoAll(gm, "Javelin at Orc");
      await expectHealth(player, "Brunna", { hp: 16, severity: "", statuses: [] });
      await expectHealth(gm, "Orc", { hp: 12, severity: "", statuses: [] });
      await expectCount(player, "Brunna", "Javelin", 3);
      await expectCount(gm, "Orc", "Throwing Axe", axes + 1);
    });
  }
});
