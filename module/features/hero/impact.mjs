/** The GM's click at an obstacle or a landing: damage, and then the rest of the flight. */

/** @import { ImpactRuling } from "../../wasm/rules.mjs" */
/** @import { Flight } from "./flight.mjs" */

import { entryOf, idForDeed } from "../../combat/ledger/entries.mjs";
import { rules } from "../../core/engine.mjs";
import { pixelsIn, tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { facesOf, rollDice } from "../../systems/shared/dice.mjs";
import { postCard, showDice } from "../../ui/cards/post.mjs";
import { courseOf } from "./course.mjs";
import { flightWithId, saveFlight, sceneOf } from "./flight.mjs";
import { recordHarm } from "./harm.mjs";
import { IMPACT } from "./kinds.mjs";
import { haltId } from "./pilot.mjs";
import { askDefensesOf, defensesOf } from "./sheet.mjs";
import { statusChange, victimOf } from "./statuses.mjs";
import { land, YARDS_PER_INCH } from "./victim.mjs";

/**
 * @typedef {object} Hurt
 * @property {string} deed
 * @property {string} parent
 * @property {boolean} [halved]
 * @property {boolean | null} [prone]  Without this, its posture stays.
 * @property {number[]} [faces]  The dice, if they have been rolled already.
 */

/**
 * @param {ActorToken} token
 * @param {number} dice
 * @param {Hurt} options
 * @returns {Promise<boolean>}  False if the GM cancels when asked about its defenses.
 */
export async function hurt(token, dice, { deed, parent, halved, prone, faces }) {
  const { actor } = token;
  const { id, isDone, wasUndone } = idForDeed(actor, deed);
  // Format 1 stored an impact under the deed itself.
  if (isDone || wasUndone || entryOf(actor, deed)) return true;
  const defenses = dice > 0 ? await askDefensesOf(token) : await defensesOf(actor);
  if (!defenses) return false;
  const roll = dice > 0 && !faces ? await rollDice(`${Math.ceil(dice)}d6`) : null;
  if (roll) await showDice(token, [roll]);
  const isApplied = heroAdapter().isAutomated(actor);
  const blow = { faces: roll ? facesOf(roll) : (faces ?? []), ...defenses, halved };
  const impact = rules.heroImpact({ victim: victimOf(actor), dice, blow, prone, isApplied });
  const { damage } = impact;
  const points = isApplied ? { stun: damage.stun, body: damage.body } : {};
  const change = { ...statusChange(impact), ...points };
  if (await recordHarm(actor, id, change)) {
    await postCard(IMPACT.create(token, { ...damage, dice, isApplied }, { id, parent }), roll ? [roll] : []);
  }
  return true;
}

/**
 * @param {Flight} flight
 * @param {ImpactRuling} ruling
 */
export async function resolveStop(flight, ruling) {
  const { next, obstacle, outcome } = courseOf(flight, ruling);
  const halt = haltId(flight);
  const victim = tokenAt(flight.release.victim?.uuid);
  const onVictim = { deed: `${halt}~victim`, parent: halt, halved: flight.braced.halved, prone: outcome.prone };
  if (victim && !(await hurt(victim, outcome.victimDice, onVictim))) return;
  if (next.kind === "landing" || !obstacle) return land(flight);

  const target = tokenAt(obstacle.who?.uuid);
  const onTarget = { deed: `${halt}~target`, parent: halt };
  if (target && !(await hurt(target, next.obstacleDice, onTarget))) return;

  // Another GM may have dealt with this stop meanwhile, and with later ones.
  const current = flightWithId(flight.release.scene, flight.id);
  if (!current || haltId(current) !== halt) return;
  const { atInches, def, body, character, key } = obstacle;
  const { dice, obstacleDice, breaks } = next;
  const passed = { atInches, def, body, character, key, ...ruling, dice, obstacleDice, breaks, halt };
  const changes = { passed: [...flight.passed, passed], braced: outcome.braced };
  await (outcome.goesOn ? saveFlight(flight, { ...changes, state: "flying" }) : land(flight, changes));
}

/**
 * Goes by the obstacle, as when a throw misses its target.
 * @param {Flight} flight
 */
export async function passBy(flight) {
  const { obstacle } = courseOf(flight);
  if (obstacle) await saveFlight(flight, { missed: [...flight.missed, obstacle.key], state: "flying" });
}

/**
 * Sends it another way from where it is.
 * @param {Flight} flight
 * @param {Point} toward
 */
export function redirect(flight, toward) {
  const { here, slope, leftInches, isAtImpact, obstacle } = courseOf(flight);
  const turned = rules.heroRedirect({
    here,
    slope,
    leftInches,
    inchPixels: pixelsIn(sceneOf(flight), YARDS_PER_INCH),
    atInches: flight.atInches,
    toward: { x: toward.x, y: toward.y },
  });
  const missed = [...flight.missed];
  // The new line starts on whatever it was about to hit.
  if (isAtImpact && obstacle) missed.push(obstacle.key);
  return saveFlight(flight, { turned, missed, state: "flying" });
}

/**
 * Ends the flight, and has all that it did taken back by the one client that moves flights.
 * @param {Flight} flight
 */
export const undoFlight = (flight) => saveFlight(flight, { state: "undone", isRecalled: true });
