/** Lost HP, the start of a turn, the roster and the aftermath. */

import { guard, hurler, orc } from "../host/worlds/characters.mjs";
import { expectAccessible, WINDOW } from "./access.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, passTurnTo, shootThemes, throwAt, throwAxeAtBrunna } from "./moves.mjs";
import { expectHealth, fpOf, isDefeated } from "./readings.mjs";
import { atOnce } from "./settling.mjs";
import { duel, expect, test } from "./table.mjs";

const fight = (world) => duel({ gap: 1, ...world });

test("lost HP has a preview, one click, its rolls and an Undo", async ({ table }) => {
  const [player, gm] = await bothAt(table(fight({ gap: 3 })));
  await throwAt(player, "Orc", { dice: [3, 3, 3, 6] });
  await gm.press("No defense");
  await player.press(/^Damage/);
  await expect(gm.shownMessages.last()).toContainText("8 impaling − DR 2, ×2: 12, a major wound");
  await expect(player.shownMessages.last()).not.toContainText("DR 2");
  await shootThemes(gm, "hp-preview", gm.shownMessages);
  await gm.press("Apply damage to Orc");
  await expectHealth(player, "Orc", { hp: 0, statuses: ["shock4"] });
  await expect(player.shownMessages.locator(".heave-ho-result")).toHaveText(/^\s*Major wound to the Torso\s*$/);
  await gm.dice(6, 6, 5);
  await gm.press(/^Knockdown \(12\)/);
  await expectHealth(player, "Orc", { statuses: expect.arrayContaining(["prone", "sleeping"]) });
  await expect.poll(() => isDefeated(gm, "Orc")).toBe(true);
  await expect(player.shownMessages.locator(".heave-ho-result")).toContainText("Passes out");
  await shootThemes(gm, "hp-applied", gm.shownMessages);
  for (const left of [
    { hp: 0, statuses: ["shock4"] },
    { hp: 12, statuses: [] },
  ]) {
    await gm.press("Undo");
    await expectHealth(player, "Orc", left);
  }
  await expect.poll(() => isDefeated(gm, "Orc")).toBe(false);
});

test("the roster resolves every hit on an NPC, and a mook drops without a roll @pictured", async ({ table }) => {
  const tokens = [{ actor: "Orc", name: "Orc 2", at: [7, 15] }];
  const [player, gm] = await bothAt(table(fight({ gap: 3, tokens, rules: { fight: { mooksDrop: "zeroHp" } } })));
  for (const [name, die] of [
    ["Orc", 6],
    ["Orc 2", 2],
  ]) {
    await player.setTarget(name);
    await throwAt(player, null, { dice: [3, 3, 3, die] });
    await player.press(/^Damage/);
    await expect(gm.chat).toContainText(`${name}, Torso`);
  }
  await expect(player.page.getByRole("button", { name: "Roster" })).toHaveCount(0);
  await gm.press("Roster");
  await gm.dice(5, 5, 5, 5, 5, 5);
  await gm.press("Resolve 2 hits");
  const roster = gm.window("Roster");
  await expect(roster.getByRole("group", { name: "Orc", exact: true })).toContainText(
    /0 of 12 HP[\s\S]*Unconscious[\s\S]*Out/,
  );
  await expect(roster.getByRole("group", { name: "Orc 2" })).toContainText("8 of 12 HP");
  await expect(gm.shownMessages.locator(".heave-ho-result")).toHaveCount(2);
  await gm.shoot("roster");
  await expectAccessible(gm, WINDOW);
});

test("a turn offers what is owed, rolls it in one click, and then offers to get up", async ({ table }) => {
  const [player, gm] = await bothAt(table(fight()));
  await passTurnTo(gm, "Orc");
  await expect(gm.shownMessages).toHaveCount(0);
  await throwAxeAtBrunna(player, gm, 6);
  await player.dice(5, 5, 5);
  await player.press(/^Knockdown/);
  await expectHealth(gm, "Brunna", { hp: 4, statuses: ["prone", "shock4", "stun"] });
  await throwAxeAtBrunna(player, gm, 6);
  await expectHealth(gm, "Brunna", { hp: -8 });

  await passTurnTo(gm, "Brunna");
  const card = player.card("Brunna's turn");
  await expect(card.getByRole("button")).toContainText(["Roll all 2", "Knockdown", "Recovery"]);
  await shootThemes(player, "turn", card);
  await expectAccessible(player, ".heave-ho-card");
  await player.delayWrites(150);
  await player.dice(...Array(6).fill(3));
  await card.getByRole("button", { name: "Roll all 2" }).dblclick();
  await expectHealth(gm, "Brunna", { statuses: ["prone", "shock4"] });
  await expect(card).toBeHidden();
  await player.shoot("turn-rolled");

  await passTurnTo(gm, "Brunna");
  await player.dice(3, 3, 3);
  await player.press(/^Consciousness/);
  await player.press("Kneel");
  await expectHealth(gm, "Brunna", { statuses: ["kneel"] });
});

test("one click stops rolling once the fighter has passed out", async ({ table }) => {
  const brunna = hurler();
  brunna.system.HP.value = 5;
  const [player, gm] = await bothAt(table(fight({ actors: [brunna, orc()] })));
  await throwAxeAtBrunna(player, gm, 6);
  await passTurnTo(gm, "Brunna");
  await player.dice(6, 6, 6, 1, 2, 3);
  await player.press("Roll all 2");
  await expect.poll(() => isDefeated(gm, "Brunna")).toBe(true);
  await expect(gm.chat).toContainText("Passes out");
  expect(await player.page.evaluate(() => standIn.queuedDice)).toEqual([1, 2, 3]);
});

test("the aftermath treats with the healer's own skill, and rest ends what rest ends @pictured", async ({ table }) => {
  const tokens = [{ actor: "Dorrec", at: [4, 16] }];
  const [player, gm] = await bothAt(table(fight({ actors: [hurler(), orc(), guard()], tokens })));
  await throwAxeAtBrunna(player, gm, 6);
  await player.press("Aftermath");
  const panel = player.window("Aftermath");
  const brunna = panel.getByRole("row", { name: /^Brunna/ });
  await player.dice(5, 5, 5);
  await player.press("Roll 1", brunna);
  await expect(brunna.getByRole("cell").first()).toContainText(/4 of 16 HP[\s\S]*Stunned/);
  await expect(brunna.getByRole("cell").last()).toHaveText(/^\s*About 5 of 16 HP\s*$/);
  await expect(brunna.getByLabel("Who treats Brunna")).toContainText("Dorrec: First Aid/TL5 14");
  await player.shoot("aftermath");
  await expectAccessible(player, WINDOW);
  await player.dice(5, 3, 3, 3);
  await player.press(/^First Aid \(14\)/);
  await expectHealth(gm, "Brunna", { hp: 7 });
  await expect(brunna.getByRole("button", { name: /^First Aid/ })).toHaveCount(0);

  await panel.getByLabel("Rest for").fill("soon");
  await panel.getByLabel("Rest for").blur();
  await expect(panel.getByRole("alert")).toHaveText("Rest for “soon” cannot be read.");
  await panel.getByLabel("Rest for").fill("2");
  await panel.getByLabel("Rest for").blur();
  await player.dice(3, 3, 3, 6, 6, 5);
  await player.press("Rest 2 days");
  await expectHealth(gm, "Brunna", { hp: 8, statuses: [] });
  const rested = player.shownMessages.filter({ hasText: "2 days pass" });
  await shootThemes(player, "rested", rested);
  await player.press("Undo", rested);
  await expectHealth(gm, "Brunna", { hp: 7, statuses: ["prone", "shock4", "stun"] });
});

test("a rest that two users click at once is one rest", async ({ table }) => {
  const brunna = hurler();
  const full = brunna.system.FP.max;
  brunna.system.FP.value = full - 4;
  const both = await bothAt(table(fight({ actors: [brunna, orc()] })));
  for (const client of both) await client.press("Aftermath");
  await atOnce(both, (client) => client.press("Rest 1 day"));
  const [player, gm] = both;
  await expect(gm.messages).toHaveCount(2);
  await expect.poll(() => fpOf(player, "Brunna")).toBe(full);
  await expect.poll(() => fpOf(gm, "Brunna")).toBe(full);
});

test("with the manual adapter a blow costs HP, shock counts in the next roll, and a stun is shaken off", async ({
  table,
}) => {
  const melee = [{ name: "Club", level: 14, damage: "1d+2 cr", reach: "1", parry: 10, block: null }];
  const flags = { "heave-ho": { sheet: { version: 1, melee } } };
  const actors = [
    { name: "Brunna", type: "pc", system: {}, player: true, flags },
    { name: "Orc", type: "npc", system: {}, flags },
  ];
  const [player, gm] = await bothAt(table(fight({ system: "other", actors })));
  await throwAt(player, "Orc", { dice: [3, 3, 3, 4] });
  await player.press("Damage (1d+2 cr)");
  await gm.dice(5, 5, 5, 4, 4, 4);
  await gm.press("Resolve");
  await expect(gm.chat).toContainText("Knocked down");
  await expect(await gm.hud("Orc", "Wounds")).toContainText(/4 of 10 HP[\s\S]*Stunned/);
  await gm.page.keyboard.press("Escape");
  await passTurnTo(gm, "Orc");
  await gm.dice(3, 3, 3);
  await gm.press(/^Recovery \(10\)/);
  await expect(gm.chat).toContainText("Shakes it off");
  await gm.setTarget("Brunna");
  // Shock is −4, and so is lying down.
  await expect(maneuverRow(await gm.hud("Orc", "Attack"))).toContainText("(roll 6)");
});
