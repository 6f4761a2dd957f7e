/** ARETE at close quarters: reach, holds, Disarm, moves on the map and the order of turns. */

import { archer, goblin, orc } from "../host/worlds/characters.mjs";
import { attackWith, bout, lockOrc } from "./arete-moves.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, confirmRoll, passTurnTo, performInGga, rollFromSheet } from "./moves.mjs";
import { expectCell, expectStatuses, poolsOf } from "./readings.mjs";
import { expect, test } from "./table.mjs";

const withTactic = (client, tactic) => ({
  async prepare(panel) {
    await panel.locator('[name="options.tactic"]').selectOption(tactic);
    await client.shoot(tactic);
  },
});

/** It ends with the orc's window open on his axe. */
async function disarmOrc(player, gm) {
  await player.setTarget("Orc");
  await attackWith(player, "Ilvane", "Shortsword, Swing", [2, 2, 2, 2, 2, 3], withTactic(player, "disarm"));
  await gm.press("No defense");
  await player.press("Disarm");
  await confirmRoll(player);
  await gm.dice(5, 5, 5);
  await gm.press(/^Resist/);
  await gm.press("Drop the weapon");
  await gm.press(/^Axe/, await gm.hud("Orc", "Attack"));
}

test("a sword and a lock have their reach", async ({ table }) => {
  const player = await table(bout({ gap: 8 })).join("player");
  await player.setTarget("Orc");
  const panel = await player.hud("Ilvane", "Attack");
  for (const label of ["Shortsword, Swing", "Arm lock"]) {
    await player.pickMissile(panel, { label });
    await expect(panel).toContainText("7 yd");
  }
  await player.click(maneuverRow(panel));
  await expect(player.window("Attack anyway?")).toBeVisible();
});

test("a hold takes the holder's hands, costs an attack to break, and ends for good when she leaves", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(bout()));
  await lockOrc(player, gm);
  const panel = await player.hud("Ilvane", "Attack");
  await player.pickMissile(panel, { label: "Shortsword, Swing" });
  await expect(panel).toContainText(/holding/i);
  await player.page.keyboard.press("Escape");
  for (let attempt = 1; attempt <= 2; attempt += 1) {
    await gm.dice(6, 5, 5);
    await gm.press("Break free");
    await confirmRoll(gm);
    await expect(gm.shownMessages.locator(".heave-ho-step", { hasText: "Orc: Break free" })).toHaveCount(attempt);
  }
  await gm.press("Break free");
  await expect(gm.window("Try anyway?")).toContainText("There are not enough attacks left this turn.");
  await gm.page.keyboard.press("Escape");

  await player.drag("Ilvane", [-3, 0]);
  await expect(player.chat).toContainText("Ilvane lets go");
  await player.drag("Ilvane", [3, 0]);
  await expectStatuses(gm, "Orc", []);
  await expectStatuses(gm, "Ilvane", []);
});

test("a holder with a second token on the scene keeps her status", async ({ table }) => {
  const world = table(bout({ more: [{ actor: "Ilvane", name: "Double", at: [10, 10] }] }));
  const [player, gm] = await bothAt(world);
  await lockOrc(player, gm);
  await passTurnTo(gm, "Ilvane");
  await expectStatuses(player, "Ilvane", ["heave-ho-holding"]);
  expect(world.log.filter(({ action, type }) => action === "delete" && type === "ActiveEffect")).toEqual([]);
});

for (const status of ["prone", "dead"]) {
  test(`a hold ends when its holder is ${status}`, async ({ table }) => {
    const [player, gm] = await bothAt(table(bout()));
    await lockOrc(player, gm);
    await gm.setStatus("Ilvane", status);
    await expectStatuses(player, "Orc", []);
    await expect(gm.card("Ilvane takes hold")).toContainText("It has ended.");
  });
}

test("a Disarm takes the weapon, and then a parry says that it is bare-handed", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout({ actors: [archer({ skills: { Tactics: 14 } }), orc()] })));
  await disarmOrc(player, gm);
  await expect(gm.attackWindow).toContainText("It is not ready.");
  await gm.page.keyboard.press("Escape");
  await gm.setTarget("Ilvane");
  await attackWith(gm, "Orc", "Punch", [2, 2, 3]);
  await player.press(/^Parry \(/);
  await attackWith(gm, "Orc", "Kick", [2, 2, 3]);
  await expect(player.chat.getByRole("button", { name: /^Parry: bare off hand \(/ })).toBeVisible();
});

test("an Aggressive Parry costs the foe an attack", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout()));
  await player.setTarget("Orc");
  await attackWith(player, "Ilvane", "Shortsword, Swing", [2, 2, 2], withTactic(player, "aggressiveParry"));
  await gm.press("No defense");
  await gm.press("Lose an attack");
  await expect(await gm.hud("Orc", "Attack")).toContainText("Attacks left: 1.");
});

test("each contest that is won offers its move, which can be undone", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout({ gap: 3 })));
  await player.setTarget("Orc");
  for (const [kind, button, cell] of [
    ["evade", "Move past, 4 yd", [24, 20]],
    ["runaround", /^Move behind/, [23, 19]],
    ["withdraw", /^Move away/, [expect.any(Number), 20]],
    ["slam", "Close in 2 yd", [22, 20]],
  ]) {
    if (kind === "slam") await attackWith(player, "Ilvane", "Slam", [2, 2, 3]);
    else {
      await player.press("Contest", await player.hud("Ilvane", "Attack"));
      await player.window("Contest").locator('[name="kind"]').selectOption(kind);
      await player.dice(2, 2, 3);
      await player.press("Roll");
      await confirmRoll(player);
    }
    await gm.dice(5, 5, 5);
    await gm.press(/^Resist/);
    await player.page.keyboard.press("Escape");
    await player.press(button);
    for (const client of [gm, player]) await expect(client.messages.last()).toContainText(/Moves|Goes back|Closes in/);
    await expectCell(gm, "Ilvane", cell);
    await player.press("Undo");
    await expectCell(gm, "Ilvane", [20, 20]);
  }
});

test("an unarmed critical miss has the critical button, with the article's page", async ({ table }) => {
  const player = await table(bout()).join("player");
  await player.setTarget("Orc");
  await attackWith(player, "Ilvane", "Kick", [6, 6, 6, 3, 3, 3]);
  await player.press(/CII60/);
  await expect(player.chat).toContainText("Look up 9 on page CII60.");
});

test("damage from the sheet is doubled and strays, and wounds as in the third edition", async ({ table }) => {
  const club = orc();
  Object.assign(club.system.melee["00000"], { name: "Club", damage: "1d cr" });
  const rules = { arete: { enabled: true, thirdEdition: true } };
  const [player, gm] = await bothAt(table(bout({ actors: [archer(), club], rules })));
  await gm.setTarget("Ilvane");
  await rollFromSheet(gm, "Orc", 'M:"Club (Swing)"', [1, 1, 1]);
  await player.press("No defense");
  await rollFromSheet(gm, "Orc", 'D:"Club (Swing)"', [1, 2, 2, 3, 2]);
  await expect(gm.chat).toContainText("To Ilvane: Vitals.");
  await expect(gm.chat).toContainText(/Damage\s*4 cr/);
  const [before] = await poolsOf(gm, "Ilvane");
  await gm.press("Apply damage to Ilvane");
  await expect.poll(async () => (await poolsOf(gm, "Ilvane"))[0]).toBeLessThan(before);
  await expect(player.chat.getByRole("button", { name: /^Knockdown/ })).toBeVisible();
});

test("a location that the sheet's damage roll names outranks where the blow would stray", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout({ actors: [archer(), orc()] })));
  await gm.setTarget("Ilvane");
  await attackWith(gm, "Orc", "Punch", [2, 3, 3], { prepare: (panel) => gm.choose(panel, "Location", "Right Arm") });
  await player.press("No defense");
  await gm.dice(3, 3, 3, 3, 3);
  const action = { type: "damage", formula: "1d", damagetype: "cr", hitlocation: "Face", orig: "1d cr @Face" };
  await performInGga(gm, "Orc", action);
  await expect(gm.chat).toContainText("To Ilvane: Face.");
});

test("the Dodge window names an unarmed attack in words", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout()));
  await player.setTarget("Orc");
  await attackWith(player, "Ilvane", "Arm lock", [2, 3, 3]);
  await gm.press(/^Options/);
  await expect(gm.window("Defend: Orc")).toContainText("Against Arm lock, from Ilvane.");
});

test("a tracker that is out of Turn Sequence says so once, and one click orders it with no ties", async ({ table }) => {
  const more = [1, 2, 3].map((place) => ({ actor: "Goblin", name: `Goblin ${place}`, at: [10, place] }));
  const [player, gm] = await bothAt(table(bout({ more, actors: [archer(), orc(), goblin()] })));
  await gm.press("End turn: Orc");
  await gm.press("End turn: Ilvane");
  await expect(gm.chat.getByText("This combat is not in the order of Turn Sequence.")).toHaveCount(1);
  await expect.poll(() => player.countMessages()).toBe(await gm.countMessages());
  await expect(player.chat).not.toContainText("Turn Sequence");
  await gm.dice(...Array(8).fill(3));
  await gm.press("Order by Turn Sequence");
  await expect(gm.chat).toContainText("This combat is in the order of Turn Sequence.");
  const initiatives = () => gm.page.evaluate(() => game.combat.turns.map(({ initiative }) => initiative));
  await expect.poll(async () => Math.max(...(await initiatives()))).toBeLessThan(10);
  expect(new Set(await initiatives()).size).toBe(5);
});

test("a Slam is one card from its first roll to the fall, with both names, dice and the margin", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout()));
  await player.setTarget("Orc");
  await attackWith(player, "Ilvane", "Slam", [2, 2, 3, 2, 2, 3]);
  await gm.dice(5, 5, 5, 5, 5, 5);
  await gm.press(/^Resist/);
  await player.press("ST against ST");
  await confirmRoll(player);
  await gm.press(/^Resist/);
  await gm.press("Fall prone");
  for (const client of [player, gm]) await expect(client.shownMessages).toHaveCount(1);
  const lines = gm.shownMessages.locator(".heave-ho-step");
  await expect(lines).toContainText([/Ilvane: Slam 7 against \d+/, /Orc: Slam 15 against 8/, /Ilvane: ST/, /Orc: ST/]);
  await expect(gm.shownMessages.locator(".heave-ho-faces")).toHaveCount(4);
  await expect(gm.shownMessages.locator(".heave-ho-result")).toContainText(/connects\. The margin is \d+/);
  await expect(player.shownMessages).not.toContainText(/margin|against 8/);
  await gm.shoot("slam", gm.shownMessages);
  await gm.press("Undo");
  await expectStatuses(gm, "Orc", []);
});

test("a grapple that becomes a lock is one hold, and a Roll with Blow is the same before and after", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(bout()));
  await player.setTarget("Orc");
  await attackWith(player, "Ilvane", "Grapple", [2, 2, 3]);
  await gm.press("No defense");
  await player.press("Make it last");
  await passTurnTo(gm, "Ilvane");
  await attackWith(player, "Ilvane", "Arm lock", [2, 2, 3]);
  await gm.press("No defense");
  const rollWithBlow = gm.chat.getByRole("button", { name: /^Roll with Blow/ }).last();
  const before = await rollWithBlow.textContent();
  await player.press("Make it last");
  await expect.poll(() => gm.labels("holds")).toEqual(["Arm lock"]);
  await expect(rollWithBlow).toHaveText(before);
  await player.press("Release");
  await expectStatuses(gm, "Orc", []);
});

test("outside a combat, a Disarm takes the weapon too", async ({ table }) => {
  const world = bout({ actors: [archer({ skills: { Tactics: 14 } }), orc()] });
  const [player, gm] = await bothAt(table({ ...world, documents: { ...world.documents, Combat: [], Combatant: [] } }));
  await disarmOrc(player, gm);
  await expect(gm.page.locator("#token-hud").getByRole("button", { name: "Pick up" })).toBeVisible();
  await expect(gm.attackWindow).toContainText("It is not ready.");
});
