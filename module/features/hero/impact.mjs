/** The GM's click at an obstacle or a landing: damage, and then the rest of the flight. */

/** @import { Obstacle } from "../../wasm/rules.mjs" */
/** @import { Flight } from "./flight.mjs" */

import { entryOf } from "../../combat/actor/ledger.mjs";
import { rules } from "../../core/engine.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { facesOf, rollDice } from "../../systems/shared/dice.mjs";
import { postCard, showDice } from "../../ui/cards/post.mjs";
import { courseOf, saveFlight } from "./flight.mjs";
import { isOut, recordHarm } from "./harm.mjs";
import { IMPACT } from "./kinds.mjs";
import { endWindUp, haltId, placeVictim } from "./pilot.mjs";
import { askDefensesOf, defensesOf, heroSheetOf } from "./sheet.mjs";

/**
 * @param {TokenDocument & {actor: Actor}} token
 * @param {number} dice
 * @param {{id: string, parent: string, halved: boolean, prone?: boolean}} options  Without `prone`, its posture stays.
 * @returns {Promise<boolean>}  False if the GM cancels when asked about its defenses.
 */
async function hurt(token, dice, { id, parent, halved, prone }) {
  const { actor } = token;
  if (entryOf(actor, id)) return true;
  const defenses = dice > 0 ? await askDefensesOf(token) : await defensesOf(actor);
  if (!defenses) return false;
  const { con, stun, takesStun, canBeStunned } = heroSheetOf(actor);
  const roll = dice > 0 ? await rollDice(`${Math.ceil(dice)}d6`) : null;
  if (roll) await showDice(token, [roll]);
  const rolled = rules.heroDamage({
    faces: roll ? facesOf(roll) : [],
    halfDie: !Number.isInteger(dice),
    ...defenses,
    halved,
    con: canBeStunned && !isOut(actor) ? con : null,
    knockedOut: actor.statuses.has("knockedOut"),
    stunLeft: takesStun ? stun : null,
  });
  const damage = { ...rolled, stun: takesStun ? rolled.stun : 0 };
  const isApplied = heroAdapter().isAutomated(actor);
  const statuses = [...(prone ? ["prone"] : []), ...(damage.stuns && isApplied ? ["stunned"] : [])];
  // The system lays a victim of knockback down at once.
  const cleared = prone === false && actor.statuses.has("prone") && !isOut(actor) ? ["prone"] : [];
  const change = { statuses, cleared, ...(isApplied && { stun: damage.stun, body: damage.body }) };
  if (await recordHarm(actor, id, change)) {
    await postCard(IMPACT.create(token, { ...damage, dice, isApplied }, { id, parent }), roll ? [roll] : []);
  }
  return true;
}

/**
 * @param {Flight} flight
 * @param {Pick<Obstacle, "bounces" | "cutSegments">} ruling
 */
export async function resolveStop(flight, ruling) {
  const { next, obstacle, toCome } = courseOf(flight, ruling);
  const parent = haltId(flight);
  const victim = tokenAt(flight.release.victim?.uuid);
  const { breakfall, halved } = flight.braced;
  const isLanding = next.kind === "landing";
  const isAbsorbed = isLanding && breakfall && next.velocity > 0;
  const isStoppedInAir = isLanding && next.velocity === 0 && flight.slowings.length > 0;
  const prone = next.breaks ? undefined : !isAbsorbed && !isStoppedInAir;
  const onVictim = { id: `${parent}~victim`, parent, halved, prone };
  if (victim && !(await hurt(victim, isAbsorbed ? 0 : next.dice, onVictim))) return;
  if (isLanding) return saveFlight(flight, { state: "landed" });
  const target = obstacle.character ? tokenAt(flight.release.target?.uuid) : null;
  if (target && !(await hurt(target, next.obstacleDice, { id: `${parent}~target`, parent, halved: false }))) return;
  const { atInches, def, body, character, key } = obstacle;
  const outcome = { dice: next.dice, obstacleDice: next.obstacleDice, breaks: next.breaks };
  const passed = [...flight.passed, { atInches, def, body, character, key, ...ruling, ...outcome, halt: parent }];
  // What stops it is its landing too, unless it then falls.
  const goesOn = next.breaks || Boolean(toCome.at(-1)?.dice);
  await saveFlight(flight, { passed, braced: { breakfall, halved: false }, state: goesOn ? "flying" : "landed" });
}

/**
 * Goes by the obstacle, as when a throw misses its target.
 * @param {Flight} flight
 */
export function passBy(flight) {
  return saveFlight(flight, { missed: [...flight.missed, courseOf(flight).obstacle.key], state: "flying" });
}

/**
 * Sends it another way from where it is.
 * @param {Flight} flight
 * @param {Point} toward
 */
export function redirect(flight, toward) {
  const { pointAt, inch, next, obstacle } = courseOf(flight);
  const here = pointAt(flight.atInches);
  // The new line starts as far behind as the missile has come, so that distances along it still hold.
  const back =
    (flight.atInches * Math.hypot(inch.x, inch.y)) / Math.max(1, Math.hypot(toward.x - here.x, toward.y - here.y));
  const from = { x: here.x - (toward.x - here.x) * back, y: here.y - (toward.y - here.y) * back };
  // The new line starts on whatever it was about to hit.
  const missed = [...flight.missed, ...(flight.state === "halted" && next.kind === "impact" ? [obstacle.key] : [])];
  return saveFlight(flight, { turned: { from, toward }, missed, state: "flying" });
}

/**
 * Ends the flight and puts the victim back. Each impact has an Undo of its own.
 * @param {Flight} flight
 */
export async function undoFlight(flight) {
  await saveFlight(flight, { state: "undone" });
  await endWindUp(flight);
  await placeVictim(flight, flight.release.from);
  await tokenAt(flight.release.victim?.uuid)?.actor.createEmbeddedDocuments("ActiveEffect", flight.grab.held);
  await tokenAt(flight.grab.holder ?? flight.by.uuid)?.actor.createEmbeddedDocuments(
    "ActiveEffect",
    flight.grab.holding,
  );
}
