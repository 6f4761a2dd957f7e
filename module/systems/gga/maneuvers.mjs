/** GGA's maneuvers, and ours in its words. */

/** @import { Maneuver, Raised } from "../../wasm/rules.mjs" */
/** @import { HostManeuvers } from "../types.js" */

/** @type {Record<string, Raised | undefined>} */
const RAISED = { aod_dodge: "dodge", aod_parry: "parry", aod_block: "block", allout_defense: "undeclared" };

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const isAllOut = (actor) => /^(aoa_|allout_attack|allout_aim)/.test(actor.system.conditions?.maneuver ?? "");

/**
 * @param {TokenDocument} token
 * @returns {string | null}
 */
function idOn({ actor }) {
  const id = actor?.system.conditions?.maneuver;
  return id && id !== "undefined" ? id : null;
}

/**
 * @param {TokenDocument} token
 * @returns {Maneuver}  The one of ours that costs the same defenses.
 */
function nearestOfOurs(token) {
  const id = idOn(token) ?? "";
  if (id === "aoa_strong") return "allOutStrong";
  if (token.actor && isAllOut(token.actor)) return "allOutDetermined";
  if (id.startsWith("committed_")) return "committedDetermined";
  return id === "move_and_attack" ? "moveAndAttack" : "attack";
}

/**
 * An Undo and the actor's writer may both end one maneuver, and the slower of them must not fail.
 * @param {ActiveEffect} effect
 * @param {TokenDocument} token
 */
async function deleteUnlessGone(effect, { actor }) {
  await effect.delete().catch((error) => {
    if (actor?.effects.get(effect.id)) throw error;
  });
}

/** @type {HostManeuvers} */
export const ggaManeuvers = {
  // GGA has no Committed or Defensive Attack, so the ledger keeps those.
  ids: [
    { maneuver: "attack", id: "attack" },
    { maneuver: "allOutStrong", id: "aoa_strong" },
    { maneuver: "allOutDetermined", id: "aoa_ranged", inMelee: "aoa_determined" },
    { maneuver: "moveAndAttack", id: "move_and_attack" },
  ],
  of: (token) => ({
    hostManeuver: idOn(token),
    maneuver: nearestOfOurs(token),
    isReadying: idOn(token) === "ready",
    isWaiting: idOn(token) === "wait",
    allOutDefense: RAISED[idOn(token) ?? ""] ?? null,
  }),
  async set(token, id) {
    // Setting one, even the same one, resets GGA's count of this turn's actions.
    if (id === idOn(token)) return;
    // Removing a maneuver leaves its modifiers and its bar on defenses, which only setting another one clears.
    await token.object?.setManeuver(id ?? "attack");
    if (id) return;
    // GGA's own `removeManeuver` does not wait for its write, so a second call would delete what is already gone.
    const effects = token.actor?.effects.contents.filter(({ statuses }) => statuses.has("maneuver")) ?? [];
    for (const effect of effects) await deleteUnlessGone(effect, token);
  },
};
