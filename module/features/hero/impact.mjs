/** The GM's click at an obstacle or a landing: damage, and then the rest of the flight. */

/** @import { ImpactChoice, ImpactRuling } from "../../wasm/rules.mjs" */
/** @import { Flight } from "./flight.mjs" */

import { takeStepFor } from "../../combat/steps/step.mjs";
import { heroTables } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { pixelsIn, tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { courseOf } from "./course.mjs";
import { flightWithId, saveFlight, sceneOf } from "./flight.mjs";
import { haltId } from "./pilot.mjs";
import { askDefensesOf, defensesOf } from "./sheet.mjs";
import { victimOf } from "./statuses.mjs";
import { land } from "./victim.mjs";

/**
 * @param {ActorToken} token
 * @param {ImpactChoice} impact
 * @returns {Promise<boolean>}  False if the GM cancels when asked about its defenses.
 */
export async function hurt(token, impact) {
  const { actor } = token;
  let isCancelled = false;
  /** @param {boolean} mayAsk */
  const heroFigures = async (mayAsk) => {
    const defenses = await (mayAsk ? askDefensesOf(token) : defensesOf(actor));
    isCancelled = !defenses;
    return (
      defenses && {
        victim: victimOf(actor),
        defenses: { ...defenses, faces: [] },
        isApplied: heroAdapter().isAutomated(actor),
      }
    );
  };
  await takeStepFor(token, { impact }, { heroFigures });
  return !isCancelled;
}

/**
 * @param {Flight} flight
 * @param {ImpactRuling} ruling
 */
export async function resolveStop(flight, ruling) {
  const { next, obstacle, outcome } = courseOf(flight, ruling);
  const halt = haltId(flight);
  const victim = tokenAt(flight.release.victim?.uuid);
  const onVictim = {
    cause: halt,
    role: "victim",
    dice: outcome.victimDice,
    halved: flight.braced.halved,
    prone: outcome.prone,
  };
  if (victim && !(await hurt(victim, onVictim))) return;
  if (next.kind === "landing" || !obstacle) return land(flight);

  const target = tokenAt(obstacle.who?.uuid);
  if (target && !(await hurt(target, { cause: halt, role: "target", dice: next.obstacleDice }))) return;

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
    inchPixels: pixelsIn(sceneOf(flight), heroTables().yardsPerInch),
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
