/** Moves flights along. Only the lead GM's client does, one step at a time, and each step can be repeated safely. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Flight, Release } from "./flight.mjs" */
/** @import { WayOutData } from "./kinds.mjs" */

import { mayPass, retryOrReport } from "../../combat/ledger/retry.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { cardWithId, recentCards, repliesTo } from "../../combat/table/chat.mjs";
import { engineReady, rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { attempt, unlessRefused } from "../../core/problems.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { diceLanded } from "../../foundry/dice-so-nice.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { isLeadGm, onWriterChanged } from "../../foundry/writer.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { dueMove, isAtHidden, strangersOn } from "./course.mjs";
import { audienceOf, flightsOn, flightWithId, hasFlown, isInAir, saveFlight } from "./flight.mjs";
import { FLIGHT, HALT, WAY_OUT } from "./kinds.mjs";
import { endGrabsOfFlight, grabsOf } from "./lost-grabs.mjs";
import { gripOn } from "./missiles.mjs";
import { recall } from "./recall.mjs";
import { asStruck } from "./release.mjs";
import { placeVictim } from "./victim.mjs";

/** Any of these may bring a flight's next move due, or change what is in its way. */
const WAKING_HOOKS = [
  "updateCombat",
  "deleteCombat",
  "updateScene",
  "createChatMessage",
  "updateWall",
  "deleteWall",
  "createToken",
  "deleteToken",
];

/** @param {Flight} flight */
async function endWindUp({ by, id }) {
  const token = tokenAt(by.uuid);
  const effects = token?.actor.effects.contents.filter(({ flags }) => flags[ID]?.windUp?.flight === id) ?? [];
  const ends = effects.map((effect) => effect.toObject());
  if (token && ends.length > 0) await takeStepFor(token, { heroEffect: { cause: id, name: "letsFly", ends } });
}

/**
 * @param {Flight} flight
 * @returns {string}  The id of the card for its next stop.
 */
export const haltId = ({ id, passed, missed }) => `${id}~halt${passed.length + missed.length}`;

/**
 * @param {Flight} flight
 * @param {WayOutData} tried
 * @returns {Partial<Flight>}  What the way out changes.
 */
function effectOf({ atInches, slowings, braced, passed }, { way, succeeded, slowedBy }) {
  // Anyone can write any card, and one that the rules refuse must not hold the flight up.
  const effect = unlessRefused(() => rules.heroWayEffect({ way, succeeded, slowedBy, braced }));
  if (!effect) return {};
  if (effect.slowedBy === 0) return { braced: effect.braced };
  return {
    braced: effect.braced,
    slowings: [...slowings, { atInches, by: effect.slowedBy, afterObstacles: passed.length }],
  };
}

/**
 * Counts the victim's ways out.
 * @param {Flight} flight
 * @returns {Promise<boolean>}  Whether there was a new one.
 */
async function hearWaysOut(flight) {
  /** @param {Posted} posted */
  const isVictims = ({ card }) => card.by.uuid === flight.release.victim?.uuid && !flight.heard.includes(card.id);
  const card = repliesTo(flight, WAY_OUT).find(isVictims)?.card;
  if (!card) return false;
  const token = tokenAt(card.by.uuid);
  const heard = [...flight.heard, card.id];
  if (token && card.data.cost === "abort") {
    const cost = await heroAdapter().abort(token, t(`wayOut.name.${card.data.way}`));
    if (!cost) {
      await saveFlight(flight, { heard, refused: [...(flight.refused ?? []), card.id] });
      return true;
    }
    await takeStepFor(token, { heroEffect: { cause: card.id, name: "abort", ...cost } });
  }
  await saveFlight(flight, { heard, ...effectOf(flight, card.data) });

  return true;
}

/**
 * Reads the figures of anyone new on the line.
 * @param {Flight} flight
 * @returns {Promise<boolean>}  Whether there was someone.
 */
async function meetStrangers(flight) {
  const strangers = await Promise.all(strangersOn(flight).map(async (token) => [token.id, await asStruck(token)]));
  if (strangers.length > 0) await saveFlight(flight, { met: Object.fromEntries(strangers) });
  return strangers.length > 0;
}

/**
 * Takes one step.
 * @param {Flight} flight
 * @returns {Promise<boolean>}  Whether there may be another.
 */
async function step(flight) {
  if ((await hearWaysOut(flight)) || (await meetStrangers(flight))) return true;
  const move = dueMove(flight);
  if (!move) return false;
  if (!move.isMade) {
    await endWindUp(flight);
    await placeVictim(flight, move.to, move.climbInches);
    await saveFlight(flight, { atInches: move.atInches, state: move.halts ? "halted" : "flying" });
  }
  if (move.halts && !cardWithId(haltId(flight))) {
    const card = HALT.create(null, { scene: flight.release.scene }, { id: haltId(flight), parent: flight.id });
    await postCard(card, [], {
      audience: isAtHidden({ ...flight, atInches: move.atInches, state: "halted" })
        ? "gm"
        : audienceOf(flight.by, flight.release),
    });
  }
  return false;
}

/**
 * A token can follow only one flight.
 * @param {TokenDocument} victim
 * @param {string} id  The id of its new flight.
 */
async function endOtherFlights(victim, id) {
  for (const other of flightsOn(victim.parent).filter(isInAir)) {
    if (other.id !== id && other.release.victim?.uuid === victim.uuid) await saveFlight(other, { state: "landed" });
  }
}

/** @param {Card<Release>} card */
export async function startFlight({ id, by, data: release }) {
  const victim = tokenAt(release.victim?.uuid);
  /** @type {Flight} */
  const flight = {
    id,
    by,
    release,
    atInches: 0,
    passed: [],
    missed: [],
    slowings: [],
    heard: [],
    turned: null,
    hurried: false,
    braced: { breakfall: false, halved: false },
    grab: victim ? grabsOf(victim) : { held: [], holding: [] },
    state: "flying",
  };
  if (victim) await endOtherFlights(victim, id);
  await saveFlight(flight, flight);
  await endGrabsOfFlight(flight);
}

/**
 * A roll to grab is the player's own message, so only a Grab on the victim's own sheet lets her move another's token.
 * @param {Posted<Release>} posted
 * @returns {boolean}  False if it must wait for the GM's click.
 */
function mayStart({ card: { by, data }, message: { author } }) {
  const [thrower, victim] = [tokenAt(by.uuid), tokenAt(data.victim?.uuid)];
  if (author?.isGM || !data.victim) return true;
  if (!author || !thrower || !victim) return false;
  const { isInHand, isTooSoon } = gripOn(victim, thrower);
  if (!isInHand || isTooSoon) return false;
  const grabber = heroAdapter().grabberOf(victim.actor) ?? thrower.actor.uuid;
  const isHeldOnSheet = heroAdapter().grabEffects(victim.actor).held.length > 0 && grabber === thrower.actor.uuid;
  return isHeldOnSheet || victim.actor.testUserPermission(author, "OWNER");
}

/** @param {Posted<Release>} posted */
async function adopt(posted) {
  const { card } = posted;
  const isNew = game.scenes.get(card.data.scene) && !flightWithId(card.data.scene, card.id) && !hasFlown(card);
  if (isNew && mayStart(posted)) await startFlight(card);
}

/**
 * Takes every step that is due. Each one stores the flight, so it is read afresh.
 * @param {string} scene
 * @param {string} id
 */
async function advance(scene, id) {
  const flight = flightWithId(scene, id);
  if (flight && (await step(flight))) await advance(scene, id);
}

/** @param {Flight} flight */
async function putBack(flight) {
  await recall(flight);
  // A flight of 0.1.0 wound up without a step.
  const effects = tokenAt(flight.by.uuid)?.actor.effects.contents ?? [];
  for (const effect of effects.filter(({ flags }) => flags[ID]?.windUp?.flight === flight.id)) await effect.delete();
}

/** @param {Flight} flight */
async function moveAlong(flight) {
  if (isInAir(flight)) await advance(flight.release.scene, flight.id);
  else if (flight.isRecalled && !flight.isPutBack) await putBack(flight);
}

/**
 * One flight that cannot be worked out must not hold up the rest.
 * @param {number} failures  How many runs in a row have failed.
 */
async function advanceAll(failures) {
  /** @type {unknown[]} */
  const errors = [];
  for (const posted of recentCards(FLIGHT)) await adopt(posted).catch((error) => errors.push(error));
  for (const flight of game.scenes.contents.flatMap(flightsOn)) {
    await moveAlong(flight).catch((error) => errors.push(error));
  }
  if (errors.length > 0) retryOrReport(errors.find(mayPass) ?? errors[0], failures, () => schedule(failures + 1));
}

const enqueue = jobQueue();

/** @param {number} [failures] */
function schedule(failures = 0) {
  enqueue(advanceAll, async () => {
    const isReady = await engineReady;
    await diceLanded();
    if (isReady && isLeadGm()) await attempt(() => advanceAll(failures));
  });
}

export function pilotFlights() {
  for (const hook of WAKING_HOOKS) Hooks.on(hook, () => schedule());
  onWriterChanged(schedule);
  // Someone may have stepped onto the line, or off it.
  Hooks.on("updateToken", (token) => flightsOn(token.parent).some(isInAir) && schedule());
  schedule();
}
