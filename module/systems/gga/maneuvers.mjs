/** GGA's maneuvers, and ours in its words. */

/** @import { HostManeuvers } from "../types.js" */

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
    {
      maneuver: "allOutDetermined",
      id: "aoa_ranged",
      inMelee: "aoa_determined",
      alike: ["allout_attack", "aoa_suppress", "allout_aim"],
    },
    { maneuver: "allOutDouble", id: "aoa_double" },
    { maneuver: "allOutFeint", id: "aoa_feint" },
    { maneuver: "committedDetermined", alike: ["committed_aim", "committed_attack_ranged"] },
    { maneuver: "moveAndAttack", id: "move_and_attack" },
    { maneuver: "feint", id: "feint" },
    { maneuver: "aim", id: "aim" },
    { maneuver: "evaluate", id: "evaluate" },
    { maneuver: "ready", id: "ready" },
    { maneuver: "wait", id: "wait" },
    { maneuver: "defend", id: "allout_defense" },
    { maneuver: "defendDodge", id: "aod_dodge" },
    { maneuver: "defendParry", id: "aod_parry" },
    { maneuver: "defendBlock", id: "aod_block" },
    { maneuver: "defendDouble", id: "aod_double" },
  ],
  unhandled: ["aoa_suppress", "concentrate", "committed_aim", "allout_aim"],
  idOn,
  openSlam({ actor }) {
    if (actor) GURPS.SetLastActor(actor);
    return GURPS.executeOTF("/slam");
  },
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
