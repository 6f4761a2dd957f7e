/** Sheets as people really have them: grenades, bursts, poison, odd bodies, and numbers typed in any way. */

import { character, goblin, hurler, melee, orc, thrown } from "../host/worlds/characters.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { noData, readDataLines } from "../shared-data.mjs";
import { expectAccessible, WINDOW } from "./access.mjs";
import { maneuverRow, victimRows } from "./locators.mjs";
import { bothAt, clickRoll, confirmRoll, rollFromSheet, throwAt } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

const rangedRow = (name, damage, more) =>
  thrown(name, 14, damage, "", { mode: "", shots: "", rof: "", st: "", ...more });
// GGA 1.0 parses a range itself, and stops at a point.
const RANGE = HAS_GGA_1 ? "150/1850" : "150/1.850";
const PISTOL = rangedRow("Pistol", "1d pi", { range: RANGE, rof: "3", rcl: "2", shots: "8(3)", acc: "2" });
const DART = rangedRow("Dart", "1d-2 pi- + 1d tox", { mode: "Thrown", range: "20/30", shots: "T" });

const armed = (ranged, options = {}, victim = orc()) =>
  duel({ gap: 2, actors: [hurler({ ranged, gear: options.gear ?? [] }), victim, goblin()], ...options });

function woundsOf(gm, name) {
  return gm.withToken(name, ({ actor }) => {
    const entries = Object.values(actor.flags["heave-ho"]?.ledger.entries ?? {});
    const wounds = entries
      .flatMap(({ facts, undone }) => (undone ? [] : facts))
      .flatMap((fact) => fact.wound?.wound ?? []);
    return wounds.map(({ damageType, severity }) => `${damageType} ${severity}`);
  });
}
const expectWounds = (gm, name, wounds) => expect.poll(() => woundsOf(gm, name)).toEqual(wounds);

async function lob(player, dice) {
  const panel = await player.hud("Brunna", "Attack");
  await player.press("At a spot");
  await player.clickMap("Orc", [0, 1]);
  await expect(panel).toContainText("a spot");
  await player.shoot("grenade-window");
  await player.dice(...dice);
  await player.click(maneuverRow(panel));
}

test("a grenade with no range is thrown at a spot, and its blast and fragments wound those near", async ({ table }) => {
  const tokens = [{ actor: "Goblin", at: [26, 13] }];
  const grenade = rangedRow("Type 9", "2d cr ex [2d cut]");
  const [player, gm] = await bothAt(table(armed([grenade], { gap: 14, tokens, rules: WOUNDS })));
  await lob(player, [2, 2, 3]);
  // The goblin is beyond the blast, and within reach of the fragments, which miss the orc.
  await player.dice(6, 6, 6, 6, 5, 2, 2, 3, ...[3, 3, 3, 1, 1], ...[2, 2, 2, 2, 2]);
  await player.press("Roll the blast (2d cr ex)");
  const rows = victimRows(gm.shownMessages);
  await expect(rows.locator("small")).toHaveText(["1 yd · blast", "8 yd · 2 fragments"]);
  for (const name of ["Orc", "Goblin"]) await gm.press("Apply", rows.filter({ hasText: name }));
  await expectWounds(gm, "Orc", ["cr -4"]);
  await expectWounds(gm, "Goblin", ["cut -2", "cut 0"]);
  await expect(gm.step("Goblin")).toContainText("Right Leg");

  await gm.press("Undo");
  await expectWounds(gm, "Goblin", []);
  await expectWounds(gm, "Orc", ["cr -4"]);
});

test("the library's M67, on one of its characters, wounds with nothing typed", async ({ table }) => {
  test.skip(Boolean(noData), noData);
  const { name, damage, range, bulk } = readDataLines("library/ranged-rows.jsonl").find((own) => own.name === "M67");
  const { system } = readDataLines("library/actors.jsonl.gz").find(({ id }) => id === "town-guard");
  system.ranged = hurler({ ranged: [rangedRow(name, damage, { range, bulk })] }).system.ranged;
  const guard = { name: "Brunna", type: "character", player: true, system };
  const [player, gm] = await bothAt(table(duel({ gap: 20, actors: [guard, orc()], rules: WOUNDS })));
  await lob(player, [2, 2, 3]);
  await player.dice(...Array(9).fill(3));
  await player.dice(6, 6, 5);
  await player.press("Roll the blast (9d cr ex)");
  await gm.press("Apply");
  await expectWounds(gm, "Orc", ["cr -1"]);
});

test("a burst of three from the sheet is partly dodged, and only what lands is rolled", async ({ table }) => {
  test.skip(HAS_GGA_1, "The sheet of GGA 1.0 asks for no number of shots.");
  const [player, gm] = await bothAt(table(armed([PISTOL], { rules: WOUNDS })));
  await player.target("Orc");
  await player.dice(2, 2, 3);
  await clickRoll(player, await player.openSheet("Brunna"), 'R:"Pistol"');
  await player.click(player.page.locator(".application:has(#get-number-input) button[data-action=ok]"));
  await confirmRoll(player);
  await expect(gm.chat).toContainText("Hits: 3.");
  await player.page.keyboard.press("Escape");
  await gm.dice(2, 2, 3);
  await gm.press("Dodge (Torso: 7)");
  await expect(player.chat).toContainText("Avoids 1 of 3");
  await expect(player.chat).toContainText("Orc is hit 2 times.");
  await player.dice(4, 6);
  await player.press("Damage (2 × 1d pi)");
  await gm.press("Apply wound");
  await expectWounds(gm, "Orc", ["pi -4", "pi -2"]);
  await gm.shoot("burst");
});

test("the window fires fewer shots, and Resolve drops the damage of those that are dodged", async ({ table }) => {
  const rifle = { ...PISTOL, name: "Rifle", rof: "10" };
  const [player, gm] = await bothAt(table(armed([rifle], { rules: WOUNDS }, orc({ melee: [] }))));
  await player.page.evaluate(() => game.settings.set("heave-ho", "display", { version: 1, shots: true }));
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await expect(panel).toContainText("(roll 16)");
  await expect(panel.getByLabel("Shots").locator("option")).toHaveCount(10);
  await player.choose(panel, "Shots", "3");
  await player.dice(2, 2, 3, 3, 4, 6);
  await player.click(maneuverRow(panel));
  await player.expectRoll({ target: 14 });
  await player.press("Damage (3 × 1d pi)");
  await gm.dice(2, 2, 2);
  await gm.press("Resolve");
  await expect(gm.chat).toContainText("Avoids 2 of 3");
  await expectWounds(gm, "Orc", ["pi -6"]);
  await expect(gm.chat.getByRole("button", { name: "Apply wound" })).toHaveCount(0);
});

for (const [name, rules, apply] of [
  ["wounds", WOUNDS, "Apply wound"],
  ["HP", undefined, "Apply damage to Orc"],
]) {
  test(`a dart's poison lands only when the dart gets through (${name})`, async ({ table }) => {
    const [player, gm] = await bothAt(table(armed([DART], { rules })));
    for (const [poison, dart] of [
      [5, 4],
      [5, 5],
    ]) {
      await throwAt(player, dart === 4 ? "Orc" : null);
      await expect(player.card("Dart at Orc")).toContainText("Follow-up: 1d tox");
      await player.dice(poison, dart);
      await player.press("Damage (1d-2 pi-)");
      const card = gm.card("Follow-up: 5 tox");
      await expect(card.getByRole("button", { name: apply })).toBeVisible();
      await expect(card.getByText("A follow-up does nothing")).toHaveCount(dart === 4 ? 1 : 0);
      // The orc's defense is open too.
      await expect(card.locator(".heave-ho-primary:visible")).toHaveCount(1);
      await gm.shoot(`poison-${name}`);
      await gm.press(apply);
      await expect(card).toContainText("Applied to Orc.");
    }
    if (rules) await expectWounds(gm, "Orc", ["pi- -7", "pi- -7", "tox -2"]);
    else await expectHealth(gm, "Orc", { hp: 6 });
  });
}

test("a spirit's blast of water knocks an ooze back unhurt, and the card shows what was not read", async ({
  table,
}) => {
  const blast = melee("Surge", "Push", 14, "2d cr dkb nw + Soaked");
  const locations = [
    { where: "Vitals", penalty: -3, roll: "-", dr: 0 },
    { where: "Ooze", penalty: "0", roll: "3-18", dr: 5 },
  ];
  const actors = [character("Brunna", { st: 0, hp: 0, melee: [blast] }), orc({ st: 0, hp: 8, locations })];
  const gm = await table(duel({ gap: 1, actors, rules: WOUNDS })).join("gm");
  await gm.setTarget("Orc");
  await rollFromSheet(gm, "Brunna", 'M:"Surge (Push)"', [3, 3, 3]);
  await expect(gm.chat).toContainText("Left to you: “+ Soaked”");
  await gm.press("No defense");
  await gm.dice(6, 6);
  await gm.press("Damage (2d cr dkb nw)");
  await expect(gm.chat).toContainText("Orc, Ooze: No wound");
  await gm.press("Apply wound");
  await expect(gm.card("Wound: Ooze")).toContainText("4 yd");
});

test("the Wounds and Dodge windows list the traits that count, and each can be switched off", async ({ table }) => {
  const traits = [{ name: "Vulnerability", notes: "Crushing; Wounding x2" }, "Fit", "Peripheral Vision"];
  const stone = rangedRow("Stone", "1d+1 cr", { mode: "Thrown", range: "20", shots: "T" });
  const [player, gm] = await bothAt(table(armed([stone], { rules: WOUNDS }, orc({ traits }))));
  await throwAt(player, "Orc");
  await player.dice(4);
  await player.press(/^Damage/);
  await expect(gm.chat).toContainText("Orc, Torso: Reeling (−1)");
  const wounds = await gm.hud("Orc", "Wounds");
  await wounds.getByText("2 traits count").click();
  await gm.click(wounds.getByRole("switch", { name: "Vulnerability ×2 Against cr." }));
  await expect(gm.chat).toContainText("Orc, Torso: Minor wound (−3)");
  await expect(wounds).toContainText("1 trait counts");
  await expectAccessible(gm, WINDOW);
  await gm.shoot("traits");
  await gm.page.keyboard.press("Escape");

  const dodge = await gm.hud("Orc", "Defend");
  await gm.choose(dodge, "Attacked from", "left");
  await expect(dodge.getByRole("button", { name: /^Dodge: Torso/ })).toContainText("7 (");
  await dodge.getByText("1 trait counts").click();
  await gm.click(dodge.getByRole("switch", { name: "Peripheral Vision" }));
  await expect(dodge.getByRole("button", { name: /^Dodge: Torso/ })).toContainText("5 (");
});

test("the window asks once about a row that it cannot tell, and hides no twin or full pack", async ({ table }) => {
  test.skip(HAS_GGA_1, "GGA 1.0 has no metric sheets.");
  const rows = [rangedRow("Jar", "1d cor", { range: "12", bulk: "", level: 9 }), DART, { ...DART, damage: "1d imp" }];
  const world = armed(rows, { gear: [["Pack", 1, 2]] });
  const { system } = world.documents.Actor[0];
  system.liftingmoving.basiclift = "25.5 kg";
  Object.assign(system.equipment.carried["00000"], { weightsum: 12, contains: hurler().system.equipment.carried });
  const player = await table(world).join("player");
  const panel = await player.hud("Brunna", "Attack");
  await expect(panel.getByLabel("Weapon", { exact: true }).locator("option")).toContainText([
    "Dart, Thrown, 1d-2 pi- + 1d tox",
    "Dart, Thrown, 1d imp",
    "Jar",
    "Pack (carried, 12 kg)",
  ]);
  await player.pickMissile(panel, { label: "Jar" });
  await player.shoot("unsure");
  await player.press("It is thrown");
  await expect(maneuverRow(panel, "allOutStrong")).toBeVisible();
  await player.reload();
  const again = await player.hud("Brunna", "Attack");
  await expect(maneuverRow(again, "allOutStrong")).toContainText("1d cor");
  await expect(again).not.toContainText("Which is it?");

  await player.pickMissile(again, { label: "An object, by weight…" });
  await again.getByLabel("Weight (kg)").fill("20");
  await expect(maneuverRow(again)).toContainText("Max 9.6 yd");
  await player.gear("Missiles");
  await player.window("Setup").getByLabel("Damage").fill("7d burn");
  await player.press("Save");
  await expect(again).toContainText("7d burn");
  await player.page.keyboard.press("Escape");
  await expect(await player.hud("Brunna", "Attack")).not.toContainText("7d burn");
});

test("a number is read as it is typed, or refused by name", async ({ table }) => {
  const gm = await table(duel({ rules: { ...WOUNDS, missiles: { sportSkills: true } } })).join("gm");
  const dodge = await gm.hud("Brunna", "Defend");
  const torso = dodge.getByRole("button", { name: /^Dodge: Torso/ });
  for (const [typed, shown] of [
    ["−2", "8 ("],
    ["+2", "12 ("],
  ]) {
    await dodge.getByLabel("Modifier").fill(typed);
    await expect(torso).toContainText(shown);
  }
  await dodge.getByLabel("Modifier").fill("two");
  await expect(dodge.getByRole("alert")).toHaveText("Other modifier “two” cannot be read.");
  await gm.page.keyboard.press("Escape");

  const wounds = await gm.hud("Brunna", "Wounds");
  await gm.press("Add a wound");
  await gm.choose(gm.window("Add a wound"), "Severity", "-2");
  await gm.press("Save");
  for (const [typed, left] of [
    ["1,5", "5.5 days left"],
    ["1/2", "5 days left"],
  ]) {
    await gm.press("Let days pass");
    await gm.page.getByLabel("Days", { exact: true }).fill("1,500");
    await gm.press("Save");
    await expect(gm.window("Let days pass").getByRole("alert")).toContainText("Days “1,500” has a mark");
    await gm.page.getByLabel("Days", { exact: true }).fill(typed);
    await gm.press("Save");
    await expect(wounds).toContainText(left);
  }

  await gm.rules("Sports");
  const form = gm.window("Heave-Ho rules");
  for (const [name, cause] of [
    ["", "Skill is empty."],
    [await form.locator('[name="sports.0.skill"]').inputValue(), "is listed twice."],
  ]) {
    await form.locator('[name="sports.1.skill"]').fill(name);
    await gm.press("Save");
    await expect(form.getByRole("alert")).toContainText(cause);
  }
});
