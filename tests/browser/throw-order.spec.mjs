/** What a throw leaves behind when it is repeated, cancelled, undone or out of reach. */

import { maneuverRow } from "./locators.mjs";
import { bothAt, clickRoll, confirmRoll, throwAt, throwByMacro } from "./moves.mjs";
import { maneuverOf } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";

function expectBrunna(client, state) {
  const read = ({ actor: { system } }) => ({
    fp: system.FP.value,
    maneuver: system.conditions.maneuver,
    maneuverModifiers: [...(system.conditions.usermods ?? [])].filter((text) => text.includes("@man:aoa")),
  });
  return expect.poll(() => client.withToken("Brunna", read)).toMatchObject(state);
}

test("no later throw gives back the defenses that All-Out gave up", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await throwAt(gm, "Orc", { maneuver: "allOutStrong" });
  await gm.select("Brunna");
  await gm.dice(3, 3, 3);
  expect(await throwByMacro(gm, { maneuver: "defensive" })).toBe(true);
  await expectBrunna(gm, { maneuver: "aoa_strong" });

  await clickRoll(gm, await gm.openSheet("Brunna"), 'R:"Javelin (Thrown)"');
  await maneuverRow(gm.rollDialog).click();
  await gm.dice(3, 3, 3);
  await confirmRoll(gm);
  await expect(gm.messages).toHaveCount(3);
  await gm.page.keyboard.press("Escape");
  await expect(await gm.hud("Brunna", "Defend")).toContainText("There is no defense after an All-Out Attack.");
  await gm.page.keyboard.press("Escape");

  await gm.withToken("Brunna", (token) => token.setManeuver("aoa_determined"));
  await gm.dice(3, 3, 3);
  await maneuverRow(await gm.hud("Brunna", "Attack")).click();
  await gm.skipReady();
  await expect(gm.messages).toHaveCount(4);
  await expectBrunna(gm, { maneuver: "aoa_determined" });
});

test("Cancel and Undo take back a token's first maneuver, and a paid effort waits for its throw", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  const before = await maneuverOf(player, "Brunna");
  // That is how 0.18 and 1.0 each say that there is none.
  expect(["undefined", null]).toContain(before);
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.choose(panel, "Extra Effort", "15");
  await player.dice(3, 3, 3);
  await panel.getByText(/more ways?$/).click();
  await player.shiftClick(maneuverRow(panel, "allOutDetermined"));
  await confirmRoll(player, "cancel");
  await expect(panel).toContainText("Extra Effort of 15% has been rolled and paid for");
  await expectBrunna(player, { fp: 13, maneuver: before, maneuverModifiers: [] });

  await player.reload();
  await player.target("Orc");
  await player.dice(2, 2, 3);
  await maneuverRow(await player.hud("Brunna", "Attack"), "allOutStrong").click();
  const attack = player.card("Javelin at Orc");
  await expect(attack).toContainText("Extra Effort +15% makes ST 18");
  await expect(player.messages).toHaveCount(2);
  await expect(attack.getByRole("button", { name: "Undo" })).toHaveAttribute("data-tooltip", /All-Out/);
  await expectBrunna(gm, { fp: 13, maneuver: "aoa_strong" });

  await player.press("Undo", attack);
  await expectBrunna(gm, { fp: 14, maneuver: before });
  for (const client of [player, gm]) {
    await expect(client.card("Javelin at Orc")).toContainText("Undone.");
    await expect(client.card("Javelin at Orc").getByRole("button")).toHaveCount(0);
  }
});

test("GGA's Roll makes a pending effort first, and an impossible one is asked about", async ({ table }) => {
  const player = await table(duel()).join("player");
  await player.target("Orc");
  await player.setFigure("Brunna", "FP", 10);
  await clickRoll(player, await player.openSheet("Brunna"), 'R:"Javelin (Thrown)"');
  await player.choose(player.rollDialog, "Extra Effort", "50");
  await confirmRoll(player);
  const question = player.window("Throw anyway?");
  await expect(question).toContainText("too low to try");
  await player.press("Cancel", question);
  await expect(player.messages).toHaveCount(0);

  await player.choose(player.rollDialog, "Extra Effort", "10");
  await player.dice(2, 2, 2, 2, 2, 3);
  await confirmRoll(player);
  await expect(player.card("Javelin at Orc")).toContainText("Extra Effort +10% makes ST 17");
  await expectBrunna(player, { fp: 9 });
});

test("a mix's effort is for one throw, and a throw out of reach falls short", async ({ table }) => {
  const player = await table(duel({ gap: 43 })).join("player");
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.dice(1, 1, 2, 2, 2, 2);
  await player.press(/10% effort/, panel);
  await expect(player.card("Javelin at Orc")).toContainText("Extra Effort +10% makes");
  await expect(panel).toHaveCount(0);
  await expect((await player.hud("Brunna", "Attack")).getByLabel("Extra Effort")).toHaveValue("");

  await player.dice(2, 2, 2);
  await maneuverRow(panel).click();
  await player.press("Throw anyway");
  const card = player.card("beyond the maximum range");
  await expect(card.locator(".heave-ho-verdict.heave-ho-bad")).toHaveText("Falls short");
  await expect(card.getByRole("button")).toHaveText(["Undo"]);

  await expect(panel).toHaveCount(0);
  await player.pickMissile(await player.hud("Brunna", "Attack"), { label: "Iron Skillet (carried, 6 lb)" });
  await player.press("At a spot");
  await player.clickMap("Orc", [0, 0]);
  await player.dice(1, 1, 2);
  await maneuverRow(panel).click();
  await player.press("Throw anyway");
  await expect(player.card("Where it lands")).toContainText("It comes down 11 yd short of the spot.");
});

test("a blind effort's result stays secret", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ generation: 13 })));
  await player.page.evaluate(() => game.settings.set("core", "rollMode", "blindroll"));
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.choose(panel, "Extra Effort", "15");
  await player.dice(5, 5, 5, 2, 2, 3);
  await maneuverRow(panel).click();
  await expect(gm.card("Javelin at Orc")).toContainText("Throwing ST 16");
  await expect(gm.card("Javelin at Orc")).not.toContainText("makes ST");
  await expect(player.page.locator("body")).not.toContainText(/effort failed/i);
});
