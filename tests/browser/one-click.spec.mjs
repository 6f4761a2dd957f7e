/** Our button is the confirmation of a roll. GGA's dialog is for the sheet, and for a Shift-click. */

import { guard, hurler, orc } from "../host/worlds/characters.mjs";
import { button, maneuverRow } from "./locators.mjs";
import { bothAt, clickRoll, confirmRoll, throwAt } from "./moves.mjs";
import { duel, expect, PROFILES, profileName, test } from "./table.mjs";

/** From now on, counts each of GGA's dialogs that is drawn, however briefly. */
const watchDialogs = ({ page }) =>
  page.evaluate(() => {
    globalThis.dialogs = 0;
    Hooks.on("renderDialogV2", () => {
      globalThis.dialogs += 1;
    });
  });

const dialogsOn = ({ page }) => page.evaluate(() => globalThis.dialogs);

for (const profile of PROFILES) {
  test(`each roll takes one click, counts GGA's modifiers, and changes none of its settings (${profileName(profile)})`, async ({
    table,
  }) => {
    const brunna = hurler();
    brunna.system.conditions.usermods = ["+1 blessed #hit", "+2 a keen point #damage"];
    const world = table(duel({ ...profile, actors: [brunna, orc()] }));
    const [player, gm] = await bothAt(world);
    const settingsNow = () => structuredClone(world.documents.Setting.filter(({ key }) => key !== "heave-ho.vouched"));
    const settings = settingsNow();
    for (const client of [player, gm]) await watchDialogs(client);
    await player.target("Orc");
    await player.addToBucket(-3, "darkness");
    const row = maneuverRow(await player.hud("Brunna", "Attack"), "allOutStrong");
    await expect(row).toContainText("(roll 10)");
    await player.dice(3, 3, 3, 3);
    await player.click(row);
    await player.expectRoll({ roll: 9, target: 10 });

    await gm.addToBucket(1, "a warning shout");
    await gm.dice(4, 4, 4);
    await gm.press("Dodge (Torso: 8)");
    await gm.expectRoll({ roll: 12, target: 8 });
    await player.addToBucket(-1, "a blunt tip");
    await player.press("Damage (1d+4 imp, +1)");
    await expect(gm.card("Orc, Torso")).toContainText("8 impaling");

    for (const client of [player, gm]) {
      expect([await dialogsOn(client), await client.bucket()]).toEqual([0, []]);
      expect(await client.page.evaluate(() => game.settings.get("gurps", "show-confirmation-roll-dialog"))).toBe(true);
    }
    expect(settingsNow()).toEqual(settings);
  });
}

test("Shift-click shows GGA's dialog for that one roll, and the sheet always does", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await player.target("Orc");
  await player.dice(3, 3, 3, 3);
  await player.shiftClick(maneuverRow(await player.hud("Brunna", "Attack")));
  await expect(player.rollDialog.locator("#cr-total")).toHaveText("12");
  await confirmRoll(player);

  await gm.shiftClick(button(gm.chat, /^Dodge \(/));
  await confirmRoll(gm, "cancel");
  await gm.dice(5, 5, 5);
  await gm.press(/^Dodge \(/);
  await gm.expectRoll({ roll: 15, target: 7 });
  await player.shiftClick(button(player.chat, /^Damage/));
  await confirmRoll(player);
  await expect(gm.card("Orc, Torso")).toContainText("5 impaling");

  await clickRoll(player, await player.openSheet("Brunna"), "Dodge");
  await expect(player.rollDialog).toBeVisible();
});

for (const policy of ["Warn", "Forbid"]) {
  test(`a defense before one's first turn is allowed with no warning, while GGA is set to ${policy}`, async ({
    table,
  }) => {
    const settings = policy === "Forbid" && { "gurps.allow-roll-based-on-maneuver": policy };
    const [player, gm] = await bothAt(table(duel({ settings })));
    await throwAt(player, "Orc", { maneuver: "allOutStrong" });
    await gm.shiftClick(button(gm.chat, /^Dodge \(/));
    await expect(gm.rollDialog.locator("#cr-total")).toHaveText("7");
    await expect(gm.rollDialog).not.toContainText("maneuver");
    await confirmRoll(gm);
    await expect(gm.notices).toBeEmpty();

    // After an All-Out Attack the warning is true.
    await clickRoll(player, await player.openSheet("Brunna"), 'P:"Spear (Thrust)"');
    await player.press("Defend anyway");
    await expect(policy === "Forbid" ? player.notices : player.rollDialog).toContainText("maneuver");
  });
}

test("GGA's warning of one attack too many is shown, though its dialog is not", async ({ table }) => {
  const player = await table(duel()).join("player");
  await throwAt(player, "Orc");
  await expect(player.notices).toBeEmpty();
  await throwAt(player, null);
  await expect(player.notices).toContainText("All attacks this turn used.");
});

test("First Aid by a healer in shock shows the number that is rolled", async ({ table }) => {
  const brunna = hurler();
  brunna.system.HP.value = 9;
  const tokens = [{ actor: "Dorrec", at: [4, 16] }];
  const player = await table(duel({ actors: [brunna, orc(), guard()], tokens })).join("player");
  await player.setStatus("Dorrec", "shock4");
  await player.press("Aftermath");
  await player.press("First Aid (10), 50%");
  await player.expectRoll({ target: 10 });
});

test("a parry that is undone does not make the next one harder", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 5 })));
  await throwAt(player, "Orc");
  for (let attempt = 0; attempt < 2; attempt += 1) {
    await gm.dice(5, 5, 5);
    await gm.press("Parry (8)");
    await gm.expectRoll({ roll: 15, target: 8 });
    await gm.press("Undo");
  }
});
