/** Steps that the ARETE tests share. */

import { maneuverRow } from "./locators.mjs";
import { confirmRoll } from "./moves.mjs";
import { expectStatuses } from "./readings.mjs";
import { duel } from "./table.mjs";

const ARETE_ON = { arete: { enabled: true } };

/** Ilvane has Battle Skill 12 and Turn Sequence 7. The orc has 11 and 6.75, and −2 for its weight. */
export function bout({ gap = 1, more = [], ...options } = {}) {
  const tokens = [{ actor: "Orc", at: [20 + gap, 20] }, { actor: "Ilvane", at: [20, 20] }, ...more];
  return duel({ rules: ARETE_ON, scene: { tokens, cells: [32, 26] }, ...options });
}

/** Attacks from the attack window by that method. `prepare` may set more of its fields first. */
export async function attackWith(client, name, method, dice, { prepare } = {}) {
  const panel = await client.hud(name, "Attack");
  await client.pickMissile(panel, { label: method });
  await prepare?.(panel);
  await client.dice(...dice);
  await client.click(maneuverRow(panel));
  // A Slam is a contest, whose button shows no number.
  if (method === "Slam") await confirmRoll(client);
  // In a combat the window waits for the turn's second attack.
  await client.settle();
  if (await panel.count()) await client.press("Close Window", panel);
}

export async function lockOrc(player, gm) {
  await player.setTarget("Orc");
  await attackWith(player, "Ilvane", "Arm lock", [2, 3, 3]);
  await gm.press("No defense");
  await player.press("Make it last");
  await expectStatuses(gm, "Orc", ["heave-ho-held"]);
  await expectStatuses(gm, "Ilvane", ["heave-ho-holding"]);
}
