/** Swords and guns from the token, and what a defender can do about them. */

import { giant, guard, hurler, orc } from "../host/worlds/characters.mjs";
import { expectAccessible, WINDOW } from "./access.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, clickRoll, confirmRoll, passTurnTo, shootThemes, throwAt } from "./moves.mjs";
import { expectCell, expectHealth, maneuverOf } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";

/** Dorrec has the orc beside him. */
const brawl = ({ tokens = [], ...world } = {}) =>
  duel({
    gap: 6,
    actors: [hurler(), orc(), guard(), giant()],
    tokens: [{ actor: "Dorrec", at: [11, 12] }, ...tokens],
    ...world,
  });

const lastCard = (client) => client.shownMessages.last();

async function strikeDorrec(gm, { by = "Orc", dice = [3, 3, 3] } = {}) {
  await gm.setTarget("Dorrec");
  await throwAt(gm, null, { by, dice });
}

test("a sword has rows with odds, a location and a Deceptive Attack, and its maneuver is taken @pictured", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(brawl()));
  await player.target("Orc");
  const panel = await player.hud("Dorrec", "Attack");
  await expect(maneuverRow(panel)).toContainText(/98% \(roll 16\)[\s\S]*2d cut/);
  await expect(maneuverRow(panel, "allOutStrong")).toContainText("2d+2 cut");
  await player.choose(panel, "Location", "Neck");
  await player.choose(panel, "Deceptive Attack", "-2");
  await expect(maneuverRow(panel)).toContainText("may not bring the roll below 10");
  await expect(maneuverRow(panel, "allOutDetermined")).toContainText("(roll 11)");
  await player.shoot("melee");
  await shootThemes(player, "melee", panel);
  await expectAccessible(player, WINDOW);
  await player.dice(3, 3, 3);
  await player.click(maneuverRow(panel, "allOutDetermined"));
  await player.expectRoll({ roll: 9, target: 11 });
  await expect(gm.chat.getByRole("button", { name: /^Parry \(7\)/ })).toBeVisible();
  await expect.poll(() => maneuverOf(player, "Dorrec")).toBe("aoa_determined");
});

test("a blow that is out of reach asks first, and a gun fires several shots", async ({ table }) => {
  const [player, gm] = await bothAt(table(brawl({ gap: 2 })));
  await player.target("Orc");
  const panel = await player.hud("Dorrec", "Attack");
  await player.press(/^Broadsword/, panel);
  await player.click(maneuverRow(panel));
  await player.press("Cancel", player.window("Attack anyway?"));
  await player.press(/^Revolver/, panel);
  await expect(panel.getByLabel("Shots").locator(":checked")).toHaveText("3 shots");
  await expect(maneuverRow(panel)).toContainText("(roll 11)");
  await shootThemes(player, "gun", panel);
  await player.dice(2, 2, 3);
  await player.click(maneuverRow(panel));
  await gm.dice(5, 5, 5);
  await gm.press(/^Dodge and drop \(10\)/);
  await expectHealth(gm, "Orc", { statuses: ["prone"] });
  await expect(player.chat.getByRole("button", { name: /^Damage/ })).toContainText("3");
});

test("GGA's own attack dialog has the location and the rows", async ({ table }) => {
  const [player, gm] = await bothAt(table(brawl()));
  await player.target("Orc");
  await clickRoll(player, await player.openSheet("Dorrec"), 'M:"Broadsword (Swing)"');
  await player.choose(player.rollDialog, "Location", "Face");
  await player.click(maneuverRow(player.rollDialog, "allOutDetermined"));
  await shootThemes(player, "melee-dialog", player.rollDialog);
  await player.dice(3, 3, 3);
  await confirmRoll(player);
  await player.expectRoll({ roll: 9, target: 15 });
  await expect(gm.chat.getByRole("button", { name: /^Dodge \(Face/ })).toBeVisible();
});

test("a window that stays open follows the turn to each of its user's own tokens", async ({ table }) => {
  const [player, gm] = await bothAt(table(brawl()));
  await player.page.keyboard.press("Shift+KeyH");
  await player.press("Stay open", player.attackWindow);
  await passTurnTo(gm, "Orc");
  await expect(player.attackWindow).toBeVisible();
  await passTurnTo(gm, "Dorrec");
  await expect(player.attackWindow).toHaveCount(1);
  await expect(player.attackWindow).toBeVisible();
});

test("a retreat is one click, its step can be undone, and parries and retreats are counted", async ({ table }) => {
  const [player, gm] = await bothAt(table(brawl({ tokens: [{ actor: "Orc", name: "Orc 2", at: [11, 11] }] })));
  await strikeDorrec(gm);
  await shootThemes(player, "retreat", lastCard(player));
  await player.dice(3, 3, 3);
  await player.press(/^Retreat and Dodge \(12\)/);
  await player.expectRoll({ target: 12 });
  await player.press("Step back 1 yd");
  await expectCell(gm, "Dorrec", [12, 12]);
  await expect(lastCard(player)).toContainText("Steps back 1 yd");
  await player.press("Undo");
  await expectCell(gm, "Dorrec", [11, 12]);

  for (const parry of [/^Parry \(11\)/, /^Block \(10\)/]) {
    await strikeDorrec(gm, { by: "Orc 2" });
    await expect(player.chat.getByRole("button", { name: parry })).toBeVisible();
    await expect(player.chat.getByRole("button", { name: /^Retreat/ })).toHaveCount(0);
    await player.dice(3, 3, 2);
    await player.press(parry);
    await expect(lastCard(player).locator(".heave-ho-result")).toBeVisible();
  }
  await strikeDorrec(gm, { by: "Orc 2" });
  await player.press(/^Options/);
  await expect(player.window("Defend: Dorrec").getByRole("button", { name: /^Parry: Broadsword/ })).toContainText("7");
  await expect(player.window("Defend: Dorrec").getByRole("button", { name: /^Block: Shield/ })).toHaveClass(/barred/);
  await player.page.keyboard.press("Escape");
  await passTurnTo(gm, "Orc 2");
  await strikeDorrec(gm, { by: "Orc 2" });
  await expect(lastCard(player).getByRole("button", { name: /^Retreat/ })).toHaveCount(3);
});

test("knockback is offered to its owner, stops at a wall, and goes with its hit", async ({ table }) => {
  const tokens = [{ actor: "Hill Giant", at: [11, 10], size: 3 }];
  const [player, gm] = await bothAt(table(brawl({ tokens, scene: { walls: [{ c: [5, 14, 20, 14] }] } })));
  await strikeDorrec(gm, { by: "Hill Giant", dice: [3, 3, 2] });
  await player.press("No defense");
  await gm.dice(4, 4, 4, 4, 2, 2);
  await gm.press(/^Damage/);
  await gm.press("Apply damage to Dorrec");
  await shootThemes(player, "knockback", lastCard(player));
  await player.press("Move back 1 yd, to the wall");
  await expectCell(gm, "Dorrec", [11, 13]);
  await gm.press(/^Undo.*HP/, await gm.hud("Dorrec", "Wounds"));
  await gm.press("Undo them all");
  await expectCell(player, "Dorrec", [11, 12]);
  await expectHealth(player, "Dorrec", { hp: 13, statuses: [] });
});

test("a critical miss gives its page or the GM's own table, and a fumbled weapon must be readied", async ({
  table,
}) => {
  const results = [{ range: [3, 18], description: "<p>The blade <b>sticks</b> in a post.</p>" }];
  const tables = [{ _id: "fumbles", name: "Fumbles", formula: "3d6", results }];
  const [player, gm] = await bothAt(table(brawl({ tables })));
  await throwAt(player, "Orc", { by: "Dorrec", dice: [6, 6, 6] });
  await shootThemes(player, "fumble", lastCard(player));
  await player.dice(3, 4, 5);
  await player.press("Critical miss table (B556)");
  await expect(gm.chat).toContainText("Look up 12 on page B556.");
  await player.press("Fumbles the Broadsword");
  await passTurnTo(gm, "Dorrec");
  await player.press(/^Broadsword/, await player.hud("Dorrec", "Attack"));
  await expect(maneuverRow(player.page)).toContainText("It is not ready.");
  await player.press("Ready the Broadsword");
  await expect(maneuverRow(player.page)).not.toContainText("It is not ready.");
  await player.page.keyboard.press("Escape");

  await gm.rules("Fight");
  await gm.choose(gm.page, "Critical miss", "fumbles");
  await gm.shoot("fight-rules");
  await gm.press("Save");
  await strikeDorrec(gm);
  await player.dice(1, 1, 1);
  await player.press(/^Parry/);
  await gm.press("Fumbles");
  await expect(player.chat).toContainText("The blade sticks in a post.");
  await gm.press("Falls down");
  await expectHealth(player, "Orc", { statuses: ["prone"] });
});
