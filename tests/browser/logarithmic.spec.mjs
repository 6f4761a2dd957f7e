import { hurler, orc } from "../host/worlds/characters.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, throwAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS, wounding } from "./worlds.mjs";

/** Brunna's javelin is ST 16 (KYOS 14) thrust +1, impaling, against 12 HP in DR 2. Each wound is worked by hand. */
const SYSTEMS = [
  ["ryanw", [5], "Crippled (0)"], // WP 1+1+1 beats 0 by 3, so 2; RT 4; +2
  ["ryanwTripled", [5], "Reeling (−1)"], // WP 4+2+2 beats −2 by 10, so 5; RT 14; −3 +2
  ["dataweaver", [6, 6, 5, 1, 1], "Crippled (0)"], // WP 12+2+3 beats 6 by 11, so 15; RT 22; 0.3 × (−7+6)
  ["anthony", [5], "Major wound (−2)"], // WP 1.1+0.93 beats −0.19, so 0.59; RT 4.4 at 200 lb; +2
  ["plus24", [5], "Crippled (0)"], // WP 5+13+4 beats 7 by 15, so 19; RT 26; −1.75 +2
  ["plus30", [5], "Crippled (0)"], // WP 4+16+5 beats 9 by 16, so 20; RT 32; −2.4 +2
  ["conditional", [5], "Crippled (0)"], // 7 − 2 is step 2; RT 4; +2
];

test("one exchange under each system, and wounds stay valid from one to the next", async ({ table }) => {
  const [player, gm] = await bothAt(table(wounding()));
  for (const [system, dice, wound] of SYSTEMS) {
    await gm.rules("Wounds");
    await gm.choose(gm.window("Heave-Ho rules"), "Injury system", system);
    await gm.press("Save");
    await throwAt(player, system === "ryanw" ? "Orc" : null, { dice: [3, 3, 3, ...dice] });
    await gm.press("No defense");
    await player.press(system === "conditional" ? "Damage (1d+2 imp)" : "Damage (ST 16 thrust +1 imp)");
    await expect(gm.messages.last(), system).toContainText(`Orc, Torso: ${wound}`);
    await gm.press("Apply wound");
    await expect(gm.messages.last()).toContainText(new RegExp(`Wound: Torso\\s*${wound.slice(0, 5)}`));
  }
  await expect(await gm.hud("Orc", "Wounds")).toContainText("Crippled (0)");
});

test("a KYOS sheet is pointed out, its table can be overruled, and the chance to wound is the GM's to see", async ({
  table,
}) => {
  const kyos = hurler({ thrust: "2d", swing: "2d+2" });
  kyos.system.liftingmoving.basiclift = "80 lb";
  kyos.system.ranged["00000"].damage = "2d+1 imp";
  const [player, gm] = await bothAt(table(duel({ gap: 5, actors: [kyos, orc()], rules: WOUNDS })));
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  // GGA 1.0 works the lift out from ST, whatever the sheet said.
  if (!HAS_GGA_1) await expect(panel).toContainText("This sheet's lift is that of Knowing Your Own Strength.");
  await expect(panel).not.toContainText("Wounds");
  await player.gear("Physique");
  await player.choose(player.window("Setup"), "ST scale", "kyos");
  await player.choose(player.window("Setup"), "Damage table", "basic");
  await player.press("Save", player.window("Setup"));
  await expect(maneuverRow(panel)).toContainText("2d imp");
  await expect(panel).not.toContainText("Knowing Your Own Strength");

  await gm.setTarget("Orc");
  // Hits 90.7%, 1.9% of it critical; Block 9, the best defense, stops 37.5% of the rest; 2d beats DR 2 in 35 of 36.
  await expect(maneuverRow(await gm.hud("Brunna", "Attack"))).toContainText("Wounds 56%");
});
