/** Gives a token back the maneuver that it had before an attack that is undone. */

/** @import { Entry } from "./entries.mjs" */

import { adapter } from "../../systems/hosts.mjs";

/**
 * @param {Actor} actor
 * @param {Entry[]} entries
 */
export async function restoreManeuver(actor, entries) {
  const stances = entries.filter(({ stance }) => stance);
  const undone = stances.slice(stances.findLastIndex((entry) => !entry.undone) + 1);
  const unshown = undone.findLast(({ shown }) => shown !== "undone");
  if (!unshown?.stance) return;
  const { stance } = unshown;
  const token = game.combats.get(stance.combat)?.turns.find((combatant) => combatant.actor === actor)?.token;
  // A maneuver that has been changed since is no longer this throw's to take back.
  if (!token || adapter().maneuverOf(token) !== adapter().hostManeuver(stance)) return;
  // Throws that were undone out of order all gave way to this one.
  const sameRound = undone.filter(
    (entry) => entry.stance?.combat === stance.combat && entry.stance.round === stance.round,
  );
  await adapter().setManeuver(token, sameRound[0].stance?.before ?? null);
}
