import { heroWorld } from "../host/worlds/heroes.mjs";
import { expectAccessible, WINDOW } from "./access.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

/** Opens each window, and then each that one of its buttons leads to. */
async function visit(gm, name, windows) {
  for (const [button, ...inner] of windows) {
    for (const path of [[], ...inner.map((own) => [own])]) {
      const panel = await gm.hud(name, button);
      for (const own of path) await gm.press(own, panel);
      await expect(gm.page.locator(WINDOW)).toHaveCount(1 + path.length);
      await expectAccessible(gm, WINDOW);
      await gm.page.keyboard.press("Escape");
    }
  }
}

test("the windows of throwing, dodging and wounds pass axe", async ({ table }) => {
  const gm = await table(duel({ gap: 45, rules: WOUNDS })).join("gm");
  await gm.setTarget("Orc");
  await gm.press("Add a wound", await gm.hud("Brunna", "Wounds"));
  await gm.press("Save");
  await gm.page.keyboard.press("Escape");
  await visit(gm, "Brunna", [
    ["Attack", "Setup"],
    ["Defend", "Setup"],
    ["Wounds", "Add a wound", "Treat", "Edit", "Let days pass", "Setup"],
  ]);
});

test("the windows of ARETE and Hero pass axe", async ({ table }) => {
  await visit(await table(duel({ rules: { arete: { enabled: true } } })).join("gm"), "Brunna", [
    ["Attack", "Contest"],
    ["Defend"],
    ["ARETE", "Setup"],
  ]);
  await visit(await table(heroWorld()).join("gm"), "Girder", [["Throw", "Figures", "Walls"]]);
});

test("the welcome, the settings, the self-check and each view of the lab pass axe", async ({ table }) => {
  const gm = await table(duel({ isNew: true })).join("gm");
  await expectAccessible(gm, WINDOW);
  await gm.press(/^All variants/);
  await expect(gm.window("Heave-Ho rules")).toBeVisible();
  for (const entry of ["Choose your display", "Run the self-check", "Open the injury lab"]) {
    await expectAccessible(gm, WINDOW);
    await gm.page.keyboard.press("Escape");
    await gm.menu("Settings", entry);
  }
  for (const view of ["severity", "heat", "cost", "realism"]) {
    await gm.choose(gm.window("Injury lab"), "Show", view);
    await expectAccessible(gm, WINDOW);
  }
});

/** Presses Tab until the control has the focus, and then the key. */
async function byKeyboard({ page }, control, key) {
  await expect(control).toBeVisible();
  for (let presses = 0; !(await control.evaluate((own) => own === document.activeElement)); presses += 1) {
    // A game system's own cards and windows have stops too.
    expect(presses).toBeLessThan(120);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press(key);
}

test("an exchange can be played by keyboard, though Foundry takes Tab and Space", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 3, rules: WOUNDS })));
  await player.withToken("Brunna", (token) => token.control());
  await player.setTarget("Orc");
  await player.menu("Compendium", "Macro: Throw");
  await byKeyboard(player, player.page.getByLabel("Location"), "f");
  await player.dice(2, 2, 3, 1);
  await byKeyboard(player, maneuverRow(player.page, "allOutStrong"), "Space");
  await gm.dice(6, 6, 5);
  for (const [client, name] of [
    [gm, "Dodge (Face: 8)"],
    [player, /^Damage/],
    [gm, "Apply wound"],
    [gm, "Undo"],
  ]) {
    await client.settle();
    await client.page.locator("#toolbar select").last().focus();
    const within = name === "Undo" ? client.card("Wound: Face") : client.chat;
    await byKeyboard(client, within.getByRole("button", { name }).first(), "Enter");
  }
  await expect(gm.card("Wound: Face")).toContainText("Undone.");
});
