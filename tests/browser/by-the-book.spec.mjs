/** Hands, the defenses that the book allows, armor, and what an injury leaves behind. */

import { character, guard, hurler, melee, orc } from "../host/worlds/characters.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { expectAccessible, WINDOW } from "./access.mjs";
import { button, maneuverRow } from "./locators.mjs";
import { applyInDialog, bothAt, passTurnTo, rollFromSheet, shootThemes, throwAt, throwAxeAtBrunna } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";

const lastCard = (client) => client.shownMessages.last();
const gold = (client) => lastCard(client).locator("button.heave-ho-primary:visible");

/** Dorrec stands beside the orc. */
const withDorrec = (more) =>
  duel({ gap: 3, actors: [hurler(), orc(), guard()], tokens: [{ actor: "Dorrec", at: [6, 12] }], ...more });

test("after a throw the next weapon takes a Ready or a Fast-Draw, and a fumbled draw leaves it on the ground", async ({
  table,
}) => {
  const brunna = hurler({ skills: { "Thrown Weapon (Spear)": 16, "Fast-Draw (Javelin)": 13 } });
  const [player, gm] = await bothAt(table(duel({ actors: [brunna, orc()] })));
  await throwAt(player, "Orc");
  const panel = await player.hud("Brunna", "Attack");
  await expect(panel).toContainText("In hand: Spear.");
  await expect(maneuverRow(panel)).toContainText("It is not in hand");
  await shootThemes(player, "hands-throw", panel);
  await expectAccessible(player, WINDOW);

  await player.dice(6, 6, 6);
  await player.press("Fast-Draw (Javelin) (13)", panel);
  await expect(lastCard(gm)).toContainText("Drops the Javelin in drawing it");
  await player.press("Undo");
  await player.press("Ready the Javelin", panel);
  await expect(lastCard(gm)).toContainText("Readies the Javelin");
  await expect(panel).toContainText("In hand: Javelin and Spear.");
  await expect(maneuverRow(panel)).not.toContainText("It is not in hand");
});

test("the gold button is the best defense with what is in hand, and each goes with a retreat", async ({ table }) => {
  const [player, gm] = await bothAt(table(withDorrec()));
  await gm.setTarget("Dorrec");
  await throwAt(gm, null, { by: "Orc" });
  await expect(gold(player)).toHaveText(/^Parry \(11\).*Broadsword/);
  await expect(button(lastCard(player), /^Retreat and/)).toHaveText([/Dodge \(12\)/, /Parry/, /Block \(11\)/]);
  await shootThemes(player, "hands-card", lastCard(player));

  await player.press("Options");
  const panel = player.window("Defend: Dorrec");
  const hands = panel.getByRole("group", { name: "In hand" });
  await expect(hands).toContainText("Taken to hold: Broadsword and Shield.");
  await shootThemes(player, "hands-defense", panel);
  await expectAccessible(player, WINDOW);
  await player.press("Revolver", hands);
  await expect(hands).toContainText("Taken to hold: Revolver and Shield.");
  await expect(gold(player)).toHaveText(/^Block \(10\)/);
  await expect(lastCard(player)).not.toContainText("Broadsword");
});

test("a bullet cannot be blocked, so Resolve dodges it", async ({ table }) => {
  const [player, gm] = await bothAt(table(withDorrec({ gap: 9 })));
  await player.setTarget("Orc");
  const panel = await player.hud("Dorrec", "Attack");
  await player.press(/^Revolver/, panel);
  await player.dice(3, 3, 3, 1, 1);
  await player.click(maneuverRow(panel));
  await expect(button(lastCard(gm), /^(Block|Parry)/)).toHaveCount(0);
  await player.press(/^Damage/);
  await gm.dice(2, 2, 2);
  await gm.press("Resolve");
  await expect(lastCard(gm).locator(".heave-ho-result")).toHaveText("Dodged");
});

for (const isAutomatic of [false, true]) {
  test(`a reeling fighter's Dodge is halved once, with GGA's own halving ${isAutomatic ? "on" : "off"}`, async ({
    table,
  }) => {
    const settings = { "gurps.automatic-onethird": isAutomatic };
    const [player, gm] = await bothAt(table(duel({ gap: 3, settings })));
    await gm.setFigure("Orc", "HP", 3);
    // The switch of 1.0 watches a value that is no longer stored, and so does nothing.
    await expectHealth(gm, "Orc", { statuses: isAutomatic && !HAS_GGA_1 ? ["reeling"] : [] });
    await throwAt(player, "Orc");
    // Its Dodge of 8 is halved, and then loses 1 for its load.
    await expect(button(lastCard(gm), /^Dodge \(Torso/)).toHaveText(/^Dodge \(Torso: 3\)/);
    await rollFromSheet(gm, "Orc", "Dodge", [3, 3, 3]);
    await gm.expectRoll({ target: 3 });
  });
}

test("a split DR that could be either armor is asked about once", async ({ table }) => {
  test.skip(HAS_GGA_1, "GGA 1.0 stores DR as a number.");
  const armored = orc();
  const torso = Object.values(armored.system.hitlocations).find(({ where }) => where === "Torso");
  Object.assign(torso, { dr: "4/2*", import: "4/2*" });
  const [player, gm] = await bothAt(table(duel({ gap: 3, actors: [hurler(), armored] })));
  await throwAt(player, "Orc", { dice: [3, 3, 3, 4] });
  await gm.press("No defense");
  await player.press(/^Damage/);
  await expect(lastCard(player)).not.toContainText("4/2");
  await gm.press("Say which armor it is");
  const form = gm.window("What armor is DR");
  await gm.choose(form, "Kind of split DR", "ballistic");
  await shootThemes(gm, "armor-question", form);
  await gm.press("Save", form);
  await gm.press("Apply damage to Orc");
  await expectHealth(player, "Orc", { hp: 4 });
});

test("a chink halves DR, on our card and in GGA's dialog", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 2, actors: [hurler(), orc({ dr: { Torso: 6 } })] })));
  await player.setTarget("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.press(/^Javelin/, panel);
  await player.more();
  await player.click(panel.getByLabel("Aim at a chink in the armor"));
  await player.dice(2, 2, 3, 4);
  await player.click(maneuverRow(panel));
  await player.expectRoll({ target: 8 });
  await gm.press("No defense");
  await player.press(/^Damage/);
  await expect(lastCard(gm)).toContainText("6 impaling − DR 3, ×2: 6");

  await gm.withToken("Orc", ({ actor }) => {
    const { payload } = game.messages.contents.at(-1).flags.gurps.transfer;
    actor.handleDamageDrop(payload);
  });
  await applyInDialog(gm, "apply-injury-publicly");
  await expectHealth(player, "Orc", { hp: 6 });
});

test("a crippled arm drops its weapon, and its card says so", async ({ table }) => {
  const [player, gm] = await bothAt(table(withDorrec()));
  await player.setTarget("Orc");
  await throwAt(player, null, { by: "Dorrec", location: "Right Arm", dice: [3, 3, 3, 4, 4] });
  await gm.press("No defense");
  await player.press(/^Damage/);
  await gm.press("Apply damage to Orc");
  await expect(lastCard(gm)).toContainText("Drops the Axe");
  await shootThemes(gm, "crippled-arm", lastCard(gm));
  await passTurnTo(gm, "Dorrec");
  await throwAt(player, null, { by: "Dorrec" });
  await expect(button(lastCard(gm), /^Block/)).toBeVisible();
  await expect(button(lastCard(gm), /^Parry/)).toHaveCount(0);
  const panel = await gm.hud("Orc", "Attack");
  await gm.press("Axe", panel);
  await expect(maneuverRow(panel)).toContainText("lies on the ground");
  await expect(button(panel, /^Ready the/)).toHaveCount(0);
  await expect(button(panel, /^Recover/)).toHaveCount(0);
  await gm.hud("Orc", "Pick up");
  await gm.press("Ready the Axe", panel);
  await expect(panel).toContainText("In hand: Axe.");
});

test("a roll against death that fails by 1 is a mortal wound, which Aftermath sees to its end", async ({ table }) => {
  const brunna = hurler();
  brunna.system.HP.value = -10;
  const surgeon = character("Dorrec", {
    player: true,
    skills: { "Surgery/TL6": 13 },
    melee: [melee("Knife", "", 9, "1d cut")],
  });
  const [player, gm] = await bothAt(table(withDorrec({ actors: [brunna, orc(), surgeon] })));
  await throwAxeAtBrunna(player, gm, 3);
  await player.dice(5, 5, 5);
  await player.press(/^Death/);
  await expect(lastCard(gm).locator(".heave-ho-result")).toContainText("Mortally wounded");

  await player.press("Aftermath");
  const row = player.window("Aftermath").getByRole("row", { name: /^Brunna/ });
  await expect(row).toContainText("No rest until Surgery succeeds");
  await shootThemes(player, "aftermath-dying", player.window("Aftermath"));
  await player.dice(3, 3, 3);
  await player.press(/^Stay alive/, row);
  await player.dice(3, 3, 3, 3);
  await player.press(/^Surgery/, row);
  await expect(row).not.toContainText("Dying");
  await player.dice(3, 3, 3, 3, 3, 3);
  await player.press("Rest 1 day");
  await expectHealth(gm, "Brunna", { hp: -16, statuses: [] });
});
