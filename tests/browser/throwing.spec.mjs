import { giant, hurler, orc } from "../host/worlds/characters.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { maneuverRow, victimRows } from "./locators.mjs";
import { clickRoll } from "./moves.mjs";
import { fpOf, maneuverOf } from "./readings.mjs";
import { duel, expect, PROFILES, profileName, test } from "./table.mjs";

const GRIDLESS = { grid: { type: 0 } };

async function aimedPanel(table, options, user = "player") {
  const world = table(duel(options));
  const client = await world.join(user);
  await client.target("Orc");
  return { world, client, panel: await client.hud("Brunna", "Attack") };
}

test("the article's throw reaches 65.5 yards, and 74.5 with the percent skill rule", async ({ table }) => {
  const world = table(duel({ gap: 60, scene: GRIDLESS }));
  const player = await world.join("player");
  const gm = await world.join("gm");
  await player.withToken("Brunna", ({ document }) => document.update({ x: document.x + 350 }));
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.choose(panel, "Extra Effort", "15");
  await expect(maneuverRow(panel, "allOutStrong")).toContainText("Max 65.5 yd");
  await expect(maneuverRow(panel)).toContainText("Moved 3.5 yd, but this allows 1 yd.");

  await gm.menu("Settings", "Choose rules");
  await gm.choose(gm.window("Heave-Ho rules"), "Skill adds distance", "percent");
  await gm.shoot("rules-throwing");
  await gm.press("Save");
  await expect(maneuverRow(panel, "allOutStrong")).toContainText("Max 74.5 yd");

  await player.withToken("Brunna", ({ document }) => document.update({ x: document._source.x - 600 }));
  await expect(maneuverRow(panel, "allOutStrong")).toContainText("Max 67.5 yd");
  await player.more();
  await panel.getByLabel("Run-up").fill("2");
  await expect(maneuverRow(panel, "allOutStrong")).toContainText("Max 71.5 yd");
  await panel.getByLabel("Run-up").fill("-2");
  await expect(panel).toContainText("Run-up is too small.");
  await expect(panel.getByLabel("Run-up")).toHaveValue("-2");
});

for (const profile of PROFILES) {
  test(`Extra Effort costs FP, a throw uses one up, and choices are remembered (${profileName(profile)})`, async ({
    table,
  }) => {
    const { world, client, panel } = await aimedPanel(table, { ...profile, rules: { missiles: { useUp: true } } });
    await client.choose(panel, "Extra Effort", "15");
    await client.choose(panel, "Location", "Face");
    await expect(maneuverRow(panel)).toContainText("16% (roll 7)");
    await client.dice(3, 3, 3, 2, 3, 3);
    await maneuverRow(panel, "allOutStrong").click();
    await expect(client.card("ST is boosted, for 1 FP.")).toContainText("against 10");
    await expect(client.card("Aimed at: Face.")).toContainText("Missed that location by 1, so it hits the torso.");
    await expect(panel).toHaveCount(0);
    await expect.poll(() => fpOf(client, "Brunna")).toBe(13);

    // In a fight, a missile has to be fetched.
    world.documents.Combat.length = 0;
    world.documents.Combatant.length = 0;
    await client.reload();
    const again = await client.hud("Brunna", "Attack");
    await expect(again.getByLabel("Location")).toHaveValue("Face");
    await expect(again.getByRole("button", { pressed: true })).toHaveText("Javelin ×2");
    await client.press("Recover 1");
    await expect(again.getByRole("button", { pressed: true })).toHaveText("Javelin ×3");
    await client.press("Hatchet ×1");
    await expect(again.getByLabel("Location")).toHaveValue("");
  });
}

test("a failed effort asks before a shorter throw, and a critical failure throws nothing", async ({ table }) => {
  const { client, panel } = await aimedPanel(table, { gap: 44 });
  await client.choose(panel, "Extra Effort", "15");
  await client.dice(5, 5, 5, 6, 6, 6);
  await maneuverRow(panel).click();
  await expect(client.window("The effort failed")).toContainText("this throw reaches 40 yd");
  await client.press("Cancel");
  await maneuverRow(panel).click();
  await expect(client.card("The throw fails")).toContainText("Roll HT");
  await expect
    .poll(() => client.withToken("Brunna", ({ actor }) => [actor.system.FP.value, actor.system.HP.value]))
    .toEqual([12, 15]);
  await expect(client.card("Javelin at Orc")).toHaveCount(0);
});

test("what would reach is one click, and a barred row can be forced", async ({ table }) => {
  const { client, panel } = await aimedPanel(table, { gap: 56 }, "gm");
  await maneuverRow(panel).click();
  await expect(client.window("Throw anyway?")).toContainText("Falls 16 yd short.");
  await client.press("Cancel");
  await client.shoot("what-would-reach");
  await client.press(/^Throw \(All-Out Strong\), 2 yd run-up/, panel);
  const card = client.card("Throw (All-Out Strong)");
  await card.getByText("Working").click();
  await expect(card).toContainText("A run-up of 2 yd makes it 56 yd");
});

test("each maneuver's modifier is added once, whatever GGA has for it", async ({ table }) => {
  const client = await table(duel()).join("player");
  await client.target("Orc");
  await client.addToBucket(-4, "for range");
  for (const [maneuver, target] of [
    ["allOutDetermined", 13],
    ["moveAndAttack", 8],
    ["committedDetermined", 13],
    ["defensive", 12],
  ]) {
    const panel = await client.hud("Brunna", "Attack");
    await panel.getByText(/more ways?$/).click();
    await expect(maneuverRow(panel, maneuver)).toContainText(`(roll ${target})`);
    await maneuverRow(panel, maneuver).click();
    await client.skipReady();
    await expect(panel).toHaveCount(0);
    await client.expectRoll({ target });
  }
});

test("any object: carried, by weight in kilograms, too heavy, or kept for good", async ({ table }) => {
  const { client, panel } = await aimedPanel(table, { gap: 5 });
  await client.setStatus("Brunna", "shock2");
  await client.pickMissile(panel, { label: "Iron Skillet (carried, 6 lb)" });
  await expect(maneuverRow(panel)).toContainText("Max 32 yd");
  await client.pickMissile(panel, "byWeight");
  await panel.getByLabel("Weight").fill("300 kg");
  await expect(panel).toContainText("Weight is too heavy to throw: the limit is 408 lb.");
  await panel.getByLabel("Weight").fill("25,5 kg");
  await expect(maneuverRow(panel)).toContainText(/1d\+2 cr\s*Max 9.6 yd/);

  await client.gear("Missiles");
  const form = client.window("Setup");
  await client.press("Add a missile");
  await form.getByLabel("Name").fill("Anvil");
  await form.getByLabel("Weight (lb)").last().fill("heavy");
  await client.press("Save");
  await expect(form.getByRole("alert")).toHaveText("Row 1: Weight “heavy” cannot be read.");
  await client.shoot("options");
  await form.getByLabel("Weight (lb)").last().fill("60 lb");
  await client.press("Save");
  await client.more();
  await client.choose(panel, "Turns of Aim", "2");
  await client.pickMissile(panel, { label: "Anvil" });
  await expect(maneuverRow(panel)).toContainText("(roll 11)");
  await maneuverRow(panel).click();
  await expect(client.card("Anvil at Orc")).toBeVisible();
  await client.expectRoll({ target: 11 });
});

test("a giant's boulder, and a range that cannot be read until it is corrected", async ({ table }) => {
  const odd = hurler();
  odd.system.ranged["00000"].range = "spec.";
  const gm = await table(
    duel({ actors: [odd, orc(), giant()], tokens: [{ actor: "Hill Giant", at: [40, 20], size: 3 }] }),
  ).join("gm");
  await expect(maneuverRow(await gm.hud("Hill Giant", "Attack"))).toContainText(/3d\+1 cr\s*Max 34 yd/);
  await gm.page.keyboard.press("Escape");
  const panel = await gm.hud("Brunna", "Attack");
  // GGA 1.0 keeps nothing of a range that it cannot parse.
  await expect(panel).toContainText(HAS_GGA_1 ? "Range is empty." : "Range “spec.” is marked as special");
  await gm.gear("Missiles");
  await gm.window("Setup").getByLabel("Range", { exact: true }).fill("x1/x2");
  await gm.press("Save");
  await expect(maneuverRow(panel)).toContainText("½D 16 · Max 32 yd");
});

test("a pot thrown at a spot scatters, and lists only those whom each user can see", async ({ table }) => {
  const world = table(duel({ tokens: [{ actor: "Goblin", at: [15, 14], hidden: true }] }));
  const player = await world.join("player");
  const gm = await world.join("gm");
  const panel = await player.hud("Brunna", "Attack");
  await player.pickMissile(panel, { label: "Blasting Pot (2 left)" });
  await player.press("At a spot");
  await player.clickMap("Orc", [0, 0]);
  await expect(panel).toContainText(/→ a spot\s+10 yd/);
  await player.dice(6, 5, 5, 1);
  await maneuverRow(panel).click();
  const landing = player.card("Where it lands");
  await expect(landing).toContainText("It scatters 2 yd straight ahead");
  await expect(victimRows(landing)).toHaveText([/Orc\s*2 yd/]);
  await expect(victimRows(gm.card("Where it lands")).locator("> strong")).toHaveText(["Orc", "Goblin"]);
  await expect(landing).not.toContainText(/Goblin|unseen/);
  await gm.shoot("landing");
});

test("a GM edits a sport skill, and a player throws with it", async ({ table }) => {
  const { world, client, panel } = await aimedPanel(table, {});
  await expect(panel.getByLabel("Skill")).toHaveCount(0);
  const gm = await world.join("gm");
  await gm.menu("Settings", "Choose rules");
  await gm.page.getByLabel("Sport throwing skills").check();
  await gm.tab("Sports");
  await gm.page.getByLabel("Distance (+%)").first().fill("-5");
  await gm.tab("Dodging");
  await gm.press("Save");
  await expect(gm.page.getByRole("alert")).toHaveText("Row 1: Distance (+%) is too small. The least is 0.");
  await gm.shoot("sports");
  await gm.page.getByLabel("Distance (+%)").first().fill("50");
  await gm.press("Save");
  await client.choose(panel, "Skill", "Sports (Javelin)");
  await expect(maneuverRow(panel, "allOutStrong")).toContainText(/\(roll 5\)\s*1d\+4 imp\s*½D 48 · Max 80 yd/);
});

for (const [grid, gap, text, penalty] of [
  [{ units: "ft", distance: 5 }, 6, "30 ft", -4],
  [{ units: "m", type: 0 }, 12, "12 m", -5],
  [{ type: 2, distance: 2 }, 10, "20 yd", -6],
]) {
  test(`GGA's dialog, the bands and the card agree at ${text}, and Cancel leaves nothing`, async ({ table }) => {
    const player = await table(duel({ gap, scene: { grid } })).join("player");
    await player.select("Brunna");
    await player.target("Orc");
    await player.expectLabels(`${text} · −${-penalty}`);
    await player.addToBucket(-9, "for range");
    const sheet = await player.openSheet("Brunna");
    await clickRoll(player, sheet, 'R:"Javelin (Thrown)"');
    const dialog = player.rollDialog;
    await expect(dialog.locator("#cr-total")).toHaveText(String(16 + penalty));
    await player.choose(dialog, "Location", "Right Arm");
    await expect(dialog.locator("#cr-total")).toHaveText(String(14 + penalty));
    await player.press("Cancel");
    await expect.poll(() => player.bucket()).toEqual(["-9 for range"]);

    await clickRoll(player, sheet, 'R:"Javelin (Thrown)"');
    await player.choose(dialog, "Extra Effort", "10");
    await player.dice(3, 3, 3);
    await player.press("Roll Extra Effort first");
    await expect(dialog).toContainText("ST is boosted");
    await maneuverRow(dialog, "allOutStrong").click();
    await player.press("Roll");
    await expect(player.card("Throw (All-Out Strong)")).toContainText(new RegExp(`[-−]${-penalty} Range ${text}`));
    await expect.poll(() => maneuverOf(player, "Brunna")).toBe("aoa_strong");
    expect([await player.bucket(), await fpOf(player, "Brunna")]).toEqual([[], 13]);
  });
}

test("cancelling a throw from the HUD puts the maneuver back and stores nothing", async ({ table }) => {
  const { client, panel } = await aimedPanel(table);
  await client.withToken("Brunna", (token) => token.setManeuver("aod_dodge"));
  await client.shiftClick(maneuverRow(panel, "allOutStrong"));
  await client.press("Cancel");
  await expect
    .poll(() => client.withToken("Brunna", ({ actor }) => [actor.system.conditions.maneuver, actor.flags]))
    .toEqual(["aod_dodge", hurler().flags]);
  expect(await client.bucket()).toEqual([]);
});

test("in another game system, figures are typed into our form and rolls use Foundry's dice", async ({ table }) => {
  const actors = [
    { name: "Brunna", type: "hero", system: {}, player: true },
    { name: "Orc", type: "npc", system: {} },
  ];
  const { client, panel } = await aimedPanel(table, { system: "other", actors });
  await expect(panel).toContainText("has no weapon");
  await client.gear("Figures");
  const form = client.window("Setup");
  await form.getByLabel("ST", { exact: true }).fill("-1");
  await client.press("Add a weapon");
  await form.getByLabel("Name").fill("Spear");
  await client.press("Save");
  await expect(form.getByRole("alert")).toHaveText("ST is too small. The least is 0.");
  await form.getByLabel("ST", { exact: true }).fill("14");
  await client.shoot("figures");
  await client.press("Save");
  await expect(panel.getByRole("button", { name: "Spear" })).toBeVisible();
  await client.pickMissile(panel, { label: "Spear" });
  await client.expectLabels("Max 21 yd");
  await client.dice(1, 2, 3);
  await maneuverRow(panel).click();
  await expect(client.card("Spear at Orc")).toContainText("Rolled 6 against 6.");
});

test("the bucket is kept for the attack, and a second throw does not undo All-Out", async ({ table }) => {
  const player = await table(duel()).join("player");
  await player.target("Orc");
  await player.addToBucket(-3, "darkness");
  const panel = await player.hud("Brunna", "Attack");
  await player.choose(panel, "Extra Effort", "5");
  await player.dice(2, 3, 3, 2, 2, 3);
  await player.click(maneuverRow(panel, "allOutStrong"));
  await expect(player.card("ST is boosted")).toContainText("Rolled 8 against 12.");
  await player.expectRoll({ roll: 7, target: 9 });
  await expect(panel).toHaveCount(0);
  await expect(await player.hud("Brunna", "Attack")).toContainText("Another attack keeps what that costs");
  await player.choose(panel, "Extra Effort", "");
  await player.click(maneuverRow(panel));
  await player.skipReady();
  await expect(panel).toHaveCount(0);
  await expect.poll(() => maneuverOf(player, "Brunna")).toBe("aoa_strong");
});

test("in GGA's dialog a corrected level counts, a fumbled effort ends the roll, and a card owns up to its range", async ({
  table,
}) => {
  const player = await table(duel({ gap: 45 })).join("player");
  await player.target("Orc");
  await player.hud("Brunna", "Attack");
  await player.gear("Missiles");
  await player.page.locator('[name="corrections.level"]').fill("12");
  await player.press("Save");
  await expect(player.window("Setup")).toHaveCount(0);
  await player.page.keyboard.press("Escape");
  const sheet = await player.openSheet("Brunna");
  const dialog = player.rollDialog;
  await clickRoll(player, sheet, 'R:"Javelin (Thrown)"');
  await player.click(maneuverRow(dialog));
  await expect(dialog.locator("#cr-total")).toHaveText("4");
  await player.press("Roll");
  await expect(player.chat).toContainText("The target is beyond the maximum range.");

  await clickRoll(player, sheet, 'R:"Javelin (Thrown)"');
  await player.choose(dialog, "Extra Effort", "10");
  await player.dice(6, 6, 6);
  await player.press("Roll Extra Effort first");
  await expect(dialog).toHaveCount(0);
  await expect(player.messages).toHaveCount(2);
  expect(await player.bucket()).toEqual([]);
});
