/** Beside other modules that GURPS tables use. */

import { hurler, orc } from "../host/worlds/characters.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, passTurnTo } from "./moves.mjs";
import { expectHealth, isDefeated } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";

test("beside Monk's Combat Details, someone who passes out is not dead, and can be treated", async ({ table }) => {
  const brunna = hurler();
  brunna.system.HP.value = 0;
  const tokens = [{ actor: "Healer", at: [4, 16] }];
  const actors = [brunna, orc(), { ...hurler(), name: "Healer" }];
  const [player, gm] = await bothAt(table(duel({ actors, tokens, modules: ["monks-combat-details"] })));
  await passTurnTo(gm, "Brunna");
  await player.dice(6, 5, 5);
  await player.press(/^Consciousness/);
  await expectHealth(gm, "Brunna", { statuses: ["prone", "sleeping"] });
  await player.press("Aftermath");
  await expect(player.window("Aftermath").getByRole("button", { name: /^First Aid/ })).toBeVisible();

  await gm.setStatus("Orc", "dead");
  expect([await isDefeated(gm, "Brunna"), await isDefeated(gm, "Orc")]).toEqual([false, true]);
});

for (const [name, type] of Object.entries({ hexes: 2, squares: 1, "no grid": 0 })) {
  test(`beside gurps-gridless, a long creature is measured to its whole body (${name})`, async ({ table }) => {
    const tail = { flags: { "gurps-gridless": { tokenWidth: 1, tokenLength: 5 } } };
    const tokens = [
      { actor: "Brunna", at: [4, 12] },
      // It faces away from her.
      { actor: "Orc", at: [14, 12], rotation: 270, ...tail },
    ];
    const settings = { "gurps-gridless.GURPSMovementEnabled": true };
    const gm = await table(duel({ scene: { tokens, grid: { type } }, settings, modules: ["gurps-gridless"] })).join(
      "gm",
    );
    await gm.target("Orc");
    const panel = await gm.hud("Brunna", "Attack");
    await expect(panel).toContainText(/→ Orc\s+6 yd/);
    await expect(maneuverRow(panel)).toContainText("(roll 13)");
    await gm.withToken("Orc", ({ document }) => document.update({ rotation: 90 }));
    await expect(panel).toContainText(/→ Orc\s+10 yd/);
  });
}
