/** Each step of a defense is open once, to those who can take it, and tells no secret. */

import { hurl } from "./hero-moves.mjs";
import { button, maneuverRow } from "./locators.mjs";
import { bothAt, confirmRoll, rollFromSheet, throwAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { street, WOUNDS } from "./worlds.mjs";

test("a moved hit is announced, damage is rolled once, and a Dodge after it still counts", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 2, rules: WOUNDS })));
  await throwAt(player, "Orc", { location: "Skull" });
  await gm.choose(gm.chat, "Location", "Torso");
  await gm.press("No defense");
  await expect(player.card("No defense")).toContainText(/Skull.*Torso/);
  await gm.press("Undo", gm.card("No defense"));

  await expect(player.card("Javelin at Orc")).toContainText("Waiting for Orc to defend.");
  await player.dice(4);
  await player.press(/^Damage/);
  await expect(button(gm.chat, "Resolve")).toBeVisible();
  for (const client of [player, gm]) await expect(button(client.chat, /^Damage/)).toHaveCount(0);
  await rollFromSheet(gm, "Orc", "Dodge", [1, 2, 2]);
  await expect(player.card("Javelin at Orc")).toContainText("Orc avoids it.");
  await expect(button(gm.chat, /^(Resolve|Apply wound)/)).toHaveCount(0);
});

for (const [name, rules] of [
  ["the book", WOUNDS],
  ["ARETE", { ...WOUNDS, arete: { enabled: true } }],
]) {
  test(`the unconscious and the dead have no defense under ${name}`, async ({ table }) => {
    const gm = await table(duel({ gap: 1, rules })).join("gm");
    const defenses = button(gm.chat, /^(Dodge|Parry|Block|Roll with Blow|No defense)/);
    await gm.setTarget("Brunna");
    await rollFromSheet(gm, "Orc", 'M:"Axe (Swing)"', [3, 3, 3]);
    await expect(defenses.first()).toBeVisible();
    await gm.setStatus("Brunna", "sleeping");
    await expect(defenses).toHaveCount(0);
    await gm.setStatus("Brunna", "sleeping", false);
    await expect(defenses.first()).toBeVisible();
    await gm.setStatus("Brunna", "dead");
    await expect(defenses).toHaveCount(0);

    await gm.dice(3);
    await gm.press(/^Damage/);
    await gm.press(/^(Resolve|Apply wound)$/);
    await expect(gm.chat).toContainText("Wound: Torso");
    const kinds = await gm.page.evaluate(() => JSON.stringify(game.messages.contents.map(({ flags }) => flags)));
    expect(kinds).not.toContain('"kind":"defense"');
  });
}

test("a Jumping roll is made once against an attack, and helps only the foot that it was for", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 5, rules: { dodging: { jump: "acrobatic" } } })));
  await gm.setTarget("Brunna");
  await gm.dice(2, 2, 3);
  await maneuverRow(await gm.hud("Orc", "Attack")).click();
  await player.press("Options");
  const panel = player.window("Defend: Brunna");
  await panel.getByLabel("Acrobatic").check();
  await player.dice(3, 3, 3);
  await player.otherParts();
  await player.shiftClick(button(panel, /^Foot/));
  await confirmRoll(player, "cancel");
  await expect(player.card("Jumping")).toContainText("against 16");

  await player.reload();
  await player.press("Options");
  await player.otherParts();
  await expect(button(panel, /^Foot/)).toHaveText(/12 \(/);
  await expect(button(panel, /^Torso/)).toHaveText(/10 \(/);
  await expect(panel.getByLabel("Acrobatic")).toHaveCount(0);
  await player.press("Undo", player.card("Jumping"));
  await expect(panel.getByLabel("Acrobatic")).toBeVisible();
  await expect(button(panel, /^Foot/)).toHaveText(/10 \(/);
});

test("a Secret token's name and an NPC's ST reach no player", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 2, rules: { wounds: { enabled: true, system: "plus24" } } })));
  await gm.withToken("Orc", ({ document }) => document.update({ disposition: -2 }));
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc" });
  await player.press("No defense");
  await gm.dice(4);
  await gm.press(/^Damage/);
  const expectSecrets = async () => {
    await expect(gm.messages.last()).toContainText("KYOS ST");
    await expect(player.messages.last()).toContainText("Working");
    await expect(player.chat).not.toContainText(/Orc|KYOS ST/);
  };
  await expect(button(player.chat, "Apply wound")).toBeVisible();
  await expectSecrets();
  await player.press("Apply wound");
  await expect(player.chat).toContainText("Wound: Torso");
  await expectSecrets();
  await expect(gm.card("Throwing Axe at Brunna")).toContainText("Orc → Brunna");
});

test("one click on a card's button uses what has just been typed in its field", async ({ table }) => {
  const world = table(street());
  const gm = await world.join("gm");
  await hurl(gm);
  await gm.page.getByLabel("Cut Segments").pressSequentially("2");
  await button(gm.chat, "Apply impact").click({ delay: 50 });
  await expect.poll(() => JSON.stringify(world.documents)).toContain('"cutSegments":2');
});
