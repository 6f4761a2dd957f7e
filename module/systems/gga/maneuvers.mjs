/** GGA's maneuvers, and ours in its words. */

/** @import { Maneuver } from "../../wasm/rules.mjs" */
/** @import { Adapter } from "../types.js" */

/**
 * GGA has no Committed or Defensive Attack, so the ledger keeps those.
 * @type {Record<Maneuver, string>}
 */
const MANEUVERS = {
  attack: "attack",
  allOutStrong: "aoa_strong",
  allOutDetermined: "aoa_ranged",
  committedStrong: "attack",
  committedDetermined: "attack",
  defensive: "attack",
  moveAndAttack: "move_and_attack",
};

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const isAllOut = (actor) => /^(aoa_|allout_attack|allout_aim)/.test(actor.system.conditions?.maneuver ?? "");

/** @type {Adapter["hostManeuver"]} */
export const hostManeuver = ({ maneuver, isMelee }) =>
  isMelee && maneuver === "allOutDetermined" ? "aoa_determined" : MANEUVERS[maneuver];

/** @type {Adapter["maneuverOf"]} */
export function maneuverOf(token) {
  const maneuver = token.actor?.system.conditions?.maneuver;
  return maneuver && maneuver !== "undefined" ? maneuver : null;
}

/** @type {Adapter["stanceOf"]} */
export function stanceOf(token) {
  const id = maneuverOf(token) ?? "";
  if (id === "aoa_strong") return "allOutStrong";
  if (token.actor && isAllOut(token.actor)) return "allOutDetermined";
  if (id.startsWith("committed_")) return "committedDetermined";
  return id === "move_and_attack" ? "moveAndAttack" : "attack";
}

/** @type {Adapter["setManeuver"]} */
export async function setManeuver(token, maneuver) {
  // Setting one, even the same one, resets GGA's count of this turn's actions.
  if (maneuver === maneuverOf(token)) return;
  // Removing a maneuver leaves its modifiers and its bar on defenses, which only setting another one clears.
  await token.object?.setManeuver(maneuver ?? MANEUVERS.attack);
  if (maneuver) return;
  // GGA's own `removeManeuver` does not wait for its write, so a second call would delete what is already gone.
  const effects = token.actor?.effects.contents.filter(({ statuses }) => statuses.has("maneuver")) ?? [];
  for (const effect of effects) await effect.delete();
}
