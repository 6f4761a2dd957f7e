/** Rolls from the sheet, and throws under ARETE, which have all that the Throw window's have. */

import { archer, hurler, orc, thrown } from "../host/worlds/characters.mjs";
import { attackWith, bout } from "./arete-moves.mjs";
import { applyInDialog, bothAt, clickRoll, rollFromSheet, throwAt } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";

test("a Dodge from the sheet, with GGA's dialog off, has the bonus for the face that the card has", async ({
  table,
}) => {
  const dodging = { halvePenalty: true, extremeExtremities: true, flinch: true, jump: "acrobatic", bobbing: "hard" };
  const [player, gm] = await bothAt(table(duel({ gap: 3, rules: { dodging } })));
  await gm.page.evaluate(async () => {
    const tagging = game.settings.get("gurps", "use-tagged-modifiers");
    await game.settings.set("gurps", "use-tagged-modifiers", { ...tagging, autoAdd: false });
    await game.settings.set("gurps", "show-confirmation-roll-dialog", false);
  });
  await throwAt(player, "Orc", { location: "Face" });
  await expect(gm.chat.getByRole("button", { name: "Dodge (Face: 10)" })).toBeVisible();
  await gm.dice(4, 3, 3);
  await clickRoll(gm, await gm.openSheet("Orc"), "Dodge");
  await gm.expectRoll({ roll: 10, target: 10 });
  await expect(player.chat).toContainText("Dodged");
});

test("damage from the sheet has its poison", async ({ table }) => {
  const ranged = [thrown("Dart", 14, "1d-1 imp + 2d tox", "20/30")];
  const [player, gm] = await bothAt(table(duel({ gap: 2, actors: [hurler({ ranged }), orc({ dr: {} })] })));
  await throwAt(player, "Orc");
  await gm.press("No defense");
  await rollFromSheet(player, "Brunna", 'D:"Dart (Thrown)"', [2, 3, 2]);
  await expect(gm.chat).toContainText("Follow-up: 5 tox");
  await gm.press("Apply damage to Orc");
  // One point of impaling is doubled.
  await expectHealth(gm, "Orc", { hp: 12 - 2 - 5 });
});

test("under ARETE, a critical hit's damage from the sheet is doubled in GGA's damage dialog too", async ({ table }) => {
  const armed = orc();
  Object.assign(armed.system.melee["00000"], { damage: "1d cut" });
  const [player, gm] = await bothAt(table(bout({ actors: [archer(), armed] })));
  await gm.setTarget("Ilvane");
  await rollFromSheet(gm, "Orc", 'M:"Axe (Swing)"', [1, 1, 1]);
  await player.press("No defense");
  await rollFromSheet(gm, "Orc", 'D:"Axe (Swing)"', [2, 2, 2, 2, 2]);
  await gm.page.evaluate(() => {
    const { payload } = game.messages.contents.at(-1).flags.gurps.transfer;
    tokenNamed("Ilvane").actor.handleDamageDrop(payload);
  });
  await applyInDialog(gm, "apply-injury-publicly");
  // The die's 2 is doubled, and cutting adds a half.
  await expectHealth(gm, "Ilvane", { hp: 11 - 6 });
});

const areteDuel = (gap) => duel({ gap, rules: { arete: { enabled: true } } });

test("under ARETE, a javelin shows its ranges and half damage, spends an attack, flies and lies", async ({ table }) => {
  const [player, gm] = await bothAt(table(areteDuel(26)));
  await player.setTarget("Orc");
  await attackWith(player, "Brunna", "Javelin (3 left)", [1, 2, 2], {
    async prepare(panel) {
      await expect(panel).toContainText(/1d\+2 imp, halved.*½D 24 · Max 40 yd.*Attacks left: 2/s);
      await player.expectLabels("½D 24 yd");
      await player.shoot("arete-javelin");
    },
  });
  await expect(gm.chat).toContainText("Half damage at this range.");
  await expect(await player.hud("Brunna", "Attack")).toContainText("Attacks left: 1");
  const drawn = () => canvas.controls.getChildByName("heave-ho.ground")?.children[0].geometry.graphicsData.length;
  await expect.poll(() => gm.page.evaluate(drawn)).toBe(2);
});

test("under ARETE, a grenade that misses comes down and bursts", async ({ table }) => {
  const [player, gm] = await bothAt(table(areteDuel(6)));
  await player.setTarget("Orc");
  await attackWith(player, "Brunna", "Blasting Pot (2 left)", [4, 4, 4, 1]);
  await expect(gm.chat).toContainText("It scatters");
  await player.press(/^Roll the blast/);
  await expect(gm.chat.getByRole("region", { name: "Orc" })).toContainText("2 yd · blast");
});

test("the working of a roll from the sheet has what was in the bucket", async ({ table }) => {
  const player = await table(duel({ gap: 2 })).join("player");
  await player.setTarget("Orc");
  await player.addToBucket(1, "high ground");
  await rollFromSheet(player, "Brunna", 'R:"Javelin (Thrown)"', [3, 3, 3]);
  await expect(player.step("Javelin at Orc")).toContainText(/high ground\s*\+1/);
});

test("GGA rolls the double damage of a weapon that has adds", async ({ table }) => {
  const player = await table(duel({ gap: 2 })).join("player");
  await throwAt(player, "Orc", { dice: [1, 1, 1] });
  await player.dice(3);
  await player.press(/^Double/);
  await expect(player.chat).toContainText("10 imp");
});
