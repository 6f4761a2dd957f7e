/** Where our rolls meet GGA's own modifiers, counts and dialogs. */

import { character, goblin, hurler, melee, orc, thrown } from "../host/worlds/characters.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { button, maneuverRow } from "./locators.mjs";
import { bothAt, clickRoll, confirmRoll, rollFromSheet, throwAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

const JAVELIN = 'R:"Javelin (Thrown)"';

function withModifiers(actor, ...usermods) {
  actor.system.conditions.usermods = usermods;
  return actor;
}

/** Throws from the HUD at the user's target, and checks that the number is shown and rolled. */
async function expectThrow(client, target, maneuver = "attack") {
  const panel = await client.hud("Brunna", "Attack");
  await expect(maneuverRow(panel, maneuver)).toContainText(`(roll ${target})`);
  await client.dice(2, 2, 3);
  await client.click(maneuverRow(panel, maneuver));
  await client.skipReady();
  await expect(panel).toHaveCount(0);
  await client.expectRoll({ roll: 7, target });
}

/** Each is 8 yards away, for −4. A javelin All-Out does 1d+4, so a 3 is 7 points, which impaling makes two steps worse. */
const SIZES = [
  { name: "Kraken", size: 5, hp: 50, at: [12, 12], toHit: 19, dodge: 8, wound: "Minor wound (−3)" },
  { name: "Orc", size: 0, hp: 12, at: [12, 16], toHit: 14, dodge: 7, wound: "Crippled (0)" },
  { name: "Cat", size: -3, hp: 4, at: [12, 8], toHit: 11, dodge: 8, wound: "Mortal wound (3)" },
];

for (const generation of [13, 14]) {
  test(`an All-Out throw at three sizes runs to the wound, in a click a roll (v${generation})`, async ({ table }) => {
    const brunna = hurler({ ranged: [thrown("Javelin", 18, "1d+2 imp", "24/40")] });
    const actors = [brunna, orc(), ...[SIZES[0], SIZES[2]].map(({ name, size, hp }) => character(name, { size, hp }))];
    const tokens = [
      { actor: "Brunna", at: [4, 12], rotation: 270 },
      ...SIZES.map(({ name, at }) => ({ actor: name, at, rotation: 90 })),
    ];
    const [player, gm] = await bothAt(table(duel({ generation, actors, scene: { tokens }, rules: WOUNDS })));
    for (const { name, toHit, dodge, wound } of SIZES) {
      await player.target(name);
      const panel = await player.hud("Brunna", "Attack");
      await expect(maneuverRow(panel, "allOutStrong")).toContainText(`(roll ${toHit})`);
      await player.dice(2, 3, 3, 3);
      await player.click(maneuverRow(panel, "allOutStrong"));
      await player.skipReady();
      await player.expectRoll({ roll: 8, target: toHit });

      await gm.dice(5, 5, 4);
      await gm.press(`Dodge (Torso: ${dodge})`, gm.card(`Javelin at ${name}`));
      await gm.expectRoll({ roll: 14, target: dodge });
      await expect(player.card(`Javelin at ${name}`)).toContainText(`${name} is hit.`);
      await player.press("Damage (1d+4 imp)");
      await expect(gm.card(`To ${name}`)).toContainText("7 points");
      await gm.press("Apply wound", gm.card(`To ${name}`));
      await expect(gm.step(`${name}: Wound: Torso`)).toContainText(wound);
    }
  });
}

test("a row picked in the sheet's dialog counts size once, and GGA counts the attack", async ({ table }) => {
  const player = await table(duel({ gap: 8, actors: [hurler(), orc({ size: 5 })] })).join("player");
  await player.target("Orc");
  await clickRoll(player, await player.openSheet("Brunna"), JAVELIN);
  const dialog = player.rollDialog;
  await expect(dialog.locator("#cr-total")).toHaveText("17");
  await player.click(
    maneuverRow(dialog, "allOutDetermined")
      .or(dialog.getByText(/more ways?$/))
      .first(),
  );
  await player.click(maneuverRow(dialog, "allOutDetermined"));
  await expect(maneuverRow(dialog, "allOutDetermined")).toContainText("(roll 18)");
  await expect(dialog.locator("#cr-total")).toHaveText("18");
  await confirmRoll(player);
  await player.expectRoll({ target: 18 });
  const turn = ({ actor, document }) => [
    actor.system.conditions.maneuver,
    document.flags.gurps?.tokenActions?.totalAttacks,
  ];
  await expect.poll(() => player.withToken("Brunna", turn)).toEqual(["aoa_ranged", 1]);
});

test("GGA's dialog shows our options' total while its automatic modifiers are off", async ({ table }) => {
  const gm = await table(duel({ gap: 8 })).join("gm");
  await gm.page.evaluate(() =>
    game.settings.set("gurps", "use-tagged-modifiers", {
      ...game.settings.get("gurps", "use-tagged-modifiers"),
      autoAdd: false,
    }),
  );
  await gm.setTarget("Orc");
  await clickRoll(gm, await gm.openSheet("Brunna"), JAVELIN);
  await gm.choose(gm.rollDialog, "Location", "Face");
  await expect(gm.page.locator("#cr-total")).toHaveText("7");
  await confirmRoll(gm);
  await gm.expectRoll({ target: 7 });
});

test("a modifier counts only for its own row and the one target, and pain counts in an attack", async ({ table }) => {
  test.skip(HAS_GGA_1, "GGA 1.0 adds a row's modifier to every row.");
  const brunna = withModifiers(hurler(), "+2 for the hatchet #hit @system.ranged.00001");
  const player = await table(
    duel({ gap: 2, actors: [brunna, orc(), goblin()], tokens: [{ actor: "Goblin", at: [9, 16] }] }),
  ).join("player");
  await player.target("Orc");
  await player.setTarget("Goblin", { releaseOthers: false });
  await expectThrow(player, 16);
  await player.setStatus("Brunna", "moderate_pain");
  await expectThrow(player, 14);
  await player.pickMissile(await player.hud("Brunna", "Attack"), { label: "Hatchet (1 left)" });
  await expect(maneuverRow(player.attackWindow)).toContainText("(roll 14)");
  await player.click(maneuverRow(player.attackWindow));
  await player.skipReady();
  await expect(player.card("Hatchet at Orc")).toBeVisible();
  await player.expectRoll({ target: 14 });
});

test("pain lowers an attack from the sheet, as it does one from the window", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await gm.setStatus("Orc", "moderate_pain");
  await rollFromSheet(gm, "Orc", 'M:"Axe (Swing)"', [3, 3, 3]);
  await gm.expectRoll({ roll: 9, target: 11 });
});

test("a modifier with two tags that fit is shown as GGA rolls it", async ({ table }) => {
  const player = await table(
    duel({ gap: 2, actors: [withModifiers(hurler(), "+1 blessed #hit #ranged"), orc()] }),
  ).join("player");
  await player.target("Orc");
  await expectThrow(player, HAS_GGA_1 ? 17 : 18);
});

test("GGA's own entries for range and for All-Out damage count once, and ours is the only Damage button", async ({
  table,
}) => {
  const player = await table(duel({ gap: 8 })).join("player");
  await player.target("Orc");
  await player.addToBucket(-4, "modifierRange", { range: 10 });
  await expectThrow(player, 12, "allOutStrong");
  await expect(player.card("Javelin at Orc").locator("[data-otf^='D:']")).toHaveCount(0);
  await player.addToBucket(2, "modifiers_.aoaStrong");
  await player.addToBucket(1, "a sharp point");
  await player.dice(3);
  await player.press("Damage (1d+4 imp, +1)");
  await expect(player.card("To Orc")).toContainText("8 points");
  expect(await player.bucket()).toEqual([]);
});

test("a parry makes only that weapon's next one harder, and a card follows the bucket", async ({ table }) => {
  const armed = orc({
    melee: [melee("Axe", "Swing", 20, "1d+4 cut"), melee("Shortsword", "Swing", 20, "1d+2 cut", { block: "13" })],
  });
  const gm = await table(duel({ gap: 2, actors: [hurler(), armed] })).join("gm");
  await rollFromSheet(gm, "Orc", 'P:"Axe (Swing)"', [3, 3, 3]);
  const panel = await gm.hud("Orc", "Defend");
  await expect(panel.getByRole("button", { name: /^(Parry|Block)/ })).toHaveText([
    /Axe\s*9 /,
    /Shortsword\s*13 /,
    /Shortsword\s*13 /,
  ]);
  // The parry was against 13 too, so only its dice tell this roll from that one.
  await gm.dice(2, 2, 3);
  await gm.press(/^Block/, panel);
  await gm.skipReady();
  await gm.expectRoll({ roll: 7, target: 13 });
  await gm.page.keyboard.press("Escape");

  await gm.setTarget("Orc");
  await throwAt(gm, null);
  await expect(gm.card("Javelin at Orc")).toContainText("Parry (12)");
  await gm.addToBucket(-2, "darkness");
  await expect(gm.card("Javelin at Orc")).toContainText("Dodge (Torso: 5)");
});

test("each parry that Resolve makes in a turn is at −4 more", async ({ table }) => {
  const world = table(
    duel({ gap: 2, rules: WOUNDS, actors: [hurler(), orc({ melee: [melee("Axe", "Swing", 30, "1d+4 cut")] })] }),
  );
  const [player, gm] = await bothAt(world);
  await player.target("Orc");
  for (const count of [1, 2, 3]) {
    await throwAt(player, null);
    await player.press(/^Damage/);
    await expect(gm.chat.getByText("To Orc.")).toHaveCount(count);
  }
  await gm.dice(...Array(9).fill(2));
  await gm.press("Resolve all 3");
  const targets = () =>
    world.documents.ChatMessage.at(-1).flags["heave-ho"]?.card.data.cards?.map(({ data }) => data.rolled.target);
  await expect.poll(targets).toEqual([17, 13, 9]);
});

test("Damage pressed while a throw's dialog is open leaves each roll its own modifiers", async ({ table }) => {
  const player = await table(duel({ gap: 8 })).join("player");
  await player.target("Orc");
  await player.dice(2, 2, 3);
  await player.click(maneuverRow(await player.hud("Brunna", "Attack")));
  await expect(player.attackWindow).toHaveCount(0);

  await player.addToBucket(-3, "darkness");
  await player.shiftClick(maneuverRow(await player.hud("Brunna", "Attack")));
  await player.skipReady();
  await expect(player.page.locator("#cr-total")).toHaveText("9");
  await player.dice(4, 2, 2, 2);
  await player.shiftClick(button(player.chat, "Damage (1d+2 imp)"));
  await expect(player.rollDialog).toHaveCount(2);
  await confirmRoll(player);
  await expect(player.card("To Orc")).toContainText("6 points");
  await expect(player.rollDialog).toHaveCount(1);
  await expect(player.page.locator("#cr-total")).toHaveText("9");
  await confirmRoll(player);
  await player.expectRoll({ roll: 6, target: 9 });
  await expect.poll(() => player.bucket()).toEqual([]);
});

test("a penalty in the thrower's bucket lowers the chance to wound", async ({ table }) => {
  const gm = await table(duel({ gap: 8, rules: WOUNDS })).join("gm");
  await gm.setTarget("Orc");
  const plain = maneuverRow(await gm.hud("Brunna", "Attack"));
  const chance = async () => Number(/Wounds (\d+)%/.exec(await plain.innerText())[1]);
  const before = await chance();
  await gm.addToBucket(-1, "darkness");
  await expect(plain).toContainText("(roll 11)");
  expect(await chance()).toBeLessThan(before);
});

test("a wound's roll and an Extra Effort show GGA's modifiers that they will get", async ({ table }) => {
  const brunna = withModifiers(hurler(), "-2 shaken #will #ht");
  const gm = await table(duel({ gap: 2, rules: WOUNDS, actors: [brunna, orc()] })).join("gm");
  await gm.setTarget("Brunna");
  await rollFromSheet(gm, "Orc", 'D:"Axe (Swing)"', [6]);
  await gm.press("Apply wound");
  await gm.dice(3, 3, 3);
  await gm.press("Knockdown (12)");
  await gm.expectRoll({ target: 12 });
  const panel = await gm.hud("Brunna", "Attack");
  await gm.choose(panel, "Extra Effort", "5");
  await expect(panel).toContainText("Will roll against 10");
});
