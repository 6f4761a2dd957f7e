import { join } from "node:path";
import { buildWorld } from "../host/worlds/build.mjs";
import { orc } from "../host/worlds/characters.mjs";
import { practiceWorld } from "../host/worlds/practice.mjs";
import { readSheets } from "../host/worlds/sheets.mjs";
import { DATA, noData } from "../shared-data.mjs";
import { maneuverRow } from "./locators.mjs";
import { clickRoll, confirmRoll } from "./moves.mjs";
import { maneuverOf } from "./readings.mjs";
import { duel, expect, PROFILES, profileName, test } from "./table.mjs";

const WASM = "**/rules_bg.wasm";

for (const profile of PROFILES) {
  test(`a player throws All-Out at a target beyond a plain throw (${profileName(profile)})`, async ({ table }) => {
    const world = table(duel({ gap: 45, ...profile }));
    const player = await world.join("player");
    const gm = await world.join("gm");
    await player.select("Brunna");
    await player.expectLabels("½D 24 yd", "Max 40 yd", "All-Out 52 yd", "20 yd: −6");
    await player.target("Orc");
    const panel = await player.hud("Brunna", "Attack");
    await expect(maneuverRow(panel)).toContainText("Falls 5 yd short.");
    const strong = maneuverRow(panel, "allOutStrong");
    await expect(strong).toContainText("½D 31.2 · Max 52 yd");
    await strong.hover();
    await player.expectLabels("½D 31.2 yd", "Max 52 yd");
    await player.dice(2, 2, 3);
    await strong.click();
    await player.expectRoll({ roll: 7, target: 8 });

    for (const client of [player, gm]) {
      const card = client.card("Throw (All-Out Strong)");
      await expect(card).toContainText("Half damage at this range.");
      await card.getByText("Working").click();
      await expect(card.getByText("With +30% in all: 52 yd")).toBeVisible();
    }
    await expect.poll(() => maneuverOf(gm, "Brunna")).toBe("aoa_strong");
  });

  test(`all the real sheets open, and those with nothing to throw offer what they have (${profileName(profile)})`, async ({
    table,
  }) => {
    test.skip(Boolean(noData), noData);
    const { actors } = readSheets(join(DATA, "gga"));
    expect(actors).toHaveLength(14);
    const player = await table(practiceWorld({ sheets: actors, ...profile })).join("player");
    const unarmed = [];
    for (const { name } of actors) {
      const panel = await player.hud(name, "Attack");
      await expect(maneuverRow(panel).or(panel.getByText("has no weapon"))).toBeVisible();
      await expect(panel.locator(".heave-ho-error:visible")).toHaveCount(0);
      if ((await panel.getByText("Throw (All-Out Strong)").count()) === 0) unarmed.push(name);
      await player.page.keyboard.press("Escape");
    }
    expect(unarmed).toEqual(
      expect.arrayContaining(
        actors.filter(({ system }) => Object.keys(system.ranged ?? {}).length === 0).map(({ name }) => name),
      ),
    );
    expect(unarmed).not.toContain("Jarl Valþjófr");
  });
}

test("Jarl Valþjófr reaches 26 yards only All-Out", async ({ table }) => {
  test.skip(Boolean(noData), noData);
  const jarl = readSheets(join(DATA, "gga")).actors.find(({ name }) => name.startsWith("Jarl"));
  const tokens = [
    { actor: jarl.name, at: [4, 12] },
    { actor: "Orc", at: [30, 12] },
  ];
  const player = await table(
    buildWorld({ actors: [{ ...jarl, player: true }, orc()], scenes: [{ tokens, combat: true }] }),
  ).join("player");
  await player.select(jarl.name);
  await player.expectLabels("½D 19 yd", "Max 22 yd");
  await player.target("Orc");
  const panel = await player.hud(jarl.name, "Attack");
  await expect(maneuverRow(panel)).toContainText("Falls 4 yd short.");
  await expect(maneuverRow(panel, "allOutStrong")).toContainText("½D 24.7 · Max 28.6 yd");
  await maneuverRow(panel, "allOutStrong").click();
  await expect(player.card("Throw (All-Out Strong)")).toBeVisible();
  await player.expectRoll({ target: 4 });
});

for (const generation of [13, 14]) {
  test(`with a slow wasm, the button is there at once and the bands follow (v${generation})`, async ({ table }) => {
    const held = [];
    const before = (page) => page.route(WASM, (route) => held.push(route));
    const player = await table(duel({ generation })).join("player", { before, rules: false });
    const panel = await player.hud("Brunna", "Attack");
    await expect(panel).toHaveCount(0);
    await expect.poll(() => held.length).toBe(1);
    await held[0].continue();
    await expect(panel).toContainText("Max 40 yd");
    await player.expectLabels("Max 40 yd");
  });

  test(`with no wasm, the GM is told once and the world still works (v${generation})`, async ({ table }) => {
    const options = { before: (page) => page.route(WASM, (route) => route.fulfill({ status: 404 })), rules: false };
    const world = table(duel({ generation }));
    const gm = await world.join("gm", options);
    const player = await world.join("player", options);
    await expect(gm.notices.locator("li")).toHaveText([/could not load its rules/]);
    await expect(player.notices.locator("li")).toHaveCount(0);
    await clickRoll(player, await player.openSheet("Brunna"), 'R:"Javelin (Thrown)"');
    await confirmRoll(player);
    await expect(gm.card("Javelin")).toBeVisible();
    await player.expectRoll({ target: 16 });
    for (const client of [gm, player]) expect(client.errors.splice(0).join()).toContain("The rules failed to load");
  });
}

test("the practice table says what it is, and its compendiums work", async ({ table }) => {
  const player = await table(practiceWorld()).join("player");
  await expect(player.page.getByText("A stand-in, not Foundry VTT.")).toBeVisible();
  await player.menu("Compendium", "Macro: Throw");
  await expect(player.notices).toContainText("Select one of your tokens first.");
  await player.menu("Compendium", "Heave-Ho for GURPS");
  await expect(player.window("Heave-Ho for GURPS")).toContainText("What would reach?");
  await player.page.keyboard.press("Escape");
  await player.select("Brunna");
  await player.menu("Compendium", "Macro: Throw");
  await expect(player.attackWindow).toContainText("Max 40 yd");
  await player.menu("User", "Gamemaster");
  await player.page.waitForFunction(() => globalThis.standIn?.isReady && game.user.isGM);
});
