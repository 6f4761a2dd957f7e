/** Attacks that need no window: the one that the bands show, the one that the HUD names, and a macro's. */

/** @import { AttackStep, WeaponName } from "../../wasm/rules.mjs" */
/** @import { Subject } from "../bands/follow.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { sightOf } from "../../combat/table/sight.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { attackChoices, plainPicks, rememberPicks } from "./choices.mjs";

/**
 * @param {TokenDocument} token
 * @returns {Subject | null}  A plain throw of its usual missile.
 */
export function usualBands(token) {
  const bands = askReferee("showBands", refOf(token));
  return bands && { token, ...bands };
}

/**
 * @param {TokenDocument} token
 * @returns {WeaponName | null}  The best against the user's target. It is null until the rules can tell.
 */
export function usualWeapon(token) {
  try {
    return isLoaded() ? askReferee("usualWeapon", { by: refOf(token), choices: { sight: sightOf(token) } }) : null;
  } catch {
    // The window says what is wrong with the sheet, so its button must stay.
    return null;
  }
}

/**
 * Throws at the user's target, without the attack window.
 * @param {TokenDocument} token
 * @param {{weapon?: string, maneuver?: string, extraEffortPercent?: number, location?: string | null}} options
 * @returns {Promise<boolean>}  Whether anything was thrown.
 */
export async function throwWith(token, { weapon = "", maneuver, extraEffortPercent, location = null }) {
  const picks = { ...plainPicks(), effort: extraEffortPercent ?? null, location };
  const choices = { ...attackChoices(token, picks), missileName: weapon, maneuver, isPlain: true };
  const card = await takeStepFor(token, { attack: choices });
  if (!card) return false;
  await rememberPicks(actorOf(token), { ...picks, missile: /** @type {AttackStep} */ (card.data).weaponKey ?? null });
  return true;
}
