/** Moves flights along. Only the active GM's client does, one step at a time, and each step can be repeated safely. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Flight, Release } from "./flight.mjs" */

import { cardWithId, recentCards, repliesTo } from "../../combat/cards/thread.mjs";
import { engineReady } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { attempt, explain, warnOnce } from "../../core/problems.mjs";
import { diceLanded } from "../../foundry/dice-so-nice.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { audienceOf, courseOf, flightsOn, flightWithId, isDue, isInAir, saveFlight } from "./flight.mjs";
import { FLIGHT, HALT, WAY_OUT } from "./kinds.mjs";
import { holderOf, isInHand } from "./missiles.mjs";

/** How far short of a wall a token stops, in cells, so that it stays on its own side. */
const CLEARANCE = 0.3;

/**
 * @param {Flight} flight
 * @param {Point} centre
 */
export async function placeVictim({ release }, centre) {
  const token = tokenAt(release.victim?.uuid);
  if (!token) return;
  const { sceneRect: map } = token.parent.dimensions;
  const { x, y } = token._source;
  const middle = token.getCenterPoint(token._source);
  /**
   * @param {number} value
   * @param {number} start
   * @param {number} length
   * @param {number} half
   */
  const within = (value, start, length, half) =>
    Math.round(Math.max(start, Math.min(start + length - 2 * half, value - half)));
  const to = {
    x: within(centre.x, map.x, map.width, middle.x - x),
    y: within(centre.y, map.y, map.height, middle.y - y),
  };
  // Displacement costs no END and ignores walls, which the flight has dealt with already.
  if (to.x !== x || to.y !== y) await token.move([{ ...to, action: "displace" }], { autoRotate: false });
}

/** @param {Flight} flight */
export async function endWindUp({ by, id }) {
  const effects = tokenAt(by.uuid)?.actor.effects.contents ?? [];
  for (const effect of effects.filter(({ flags }) => flags[ID]?.windUp?.flight === id)) await effect.delete();
}

/**
 * @param {Flight} flight
 * @returns {string}  The id of the card for its next stop.
 */
export const haltId = ({ id, passed, missed }) => `${id}~halt${passed.length + missed.length}`;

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
  const { way, succeeded, slowedBy } = card.data;
  await saveFlight(flight, {
    heard: [...flight.heard, card.id],
    slowings:
      slowedBy > 0 && Number.isInteger(slowedBy)
        ? [...flight.slowings, { atInches: flight.atInches, by: Math.min(slowedBy, 10_000) }]
        : flight.slowings,
    braced: {
      breakfall: flight.braced.breakfall || (succeeded && way === "breakfall"),
      halved: flight.braced.halved || (succeeded && way === "rollWithPunch"),
    },
  });
  const token = tokenAt(card.by.uuid);
  if (token) await heroAdapter().abort(token, t(`wayOut.name.${way}`));
  return true;
}

/**
 * Takes one step.
 * @param {Flight} flight
 * @returns {Promise<boolean>}  Whether there may be another.
 */
async function step(flight) {
  if (await hearWaysOut(flight)) return true;
  const { toCome, pointAt, inch } = courseOf(flight);
  // Every Segment that is due is covered in one move, up to the first stop.
  const due = toCome.filter((stage) => isDue(flight, stage));
  const stage = due.find(({ kind }) => kind !== "move") ?? due.at(-1);
  if (!stage) return false;
  const isStop = stage.kind !== "move";
  const scene = /** @type {Scene} */ (game.scenes.get(flight.release.scene));
  if (stage.atInches !== flight.atInches || flight.state === "flying") {
    const isAtWall = stage.kind === "impact" || flight.passed.at(-1)?.atInches === stage.atInches;
    const short = isAtWall ? (CLEARANCE * scene.grid.size) / Math.hypot(inch.x, inch.y) : 0;
    await endWindUp(flight);
    await placeVictim(flight, pointAt(Math.max(0, stage.atInches - short)));
    await saveFlight(flight, { atInches: stage.atInches, state: isStop ? "halted" : "flying" });
  }
  if (isStop && !cardWithId(haltId(flight))) {
    const card = HALT.create(null, { scene: flight.release.scene }, { id: haltId(flight), parent: flight.id });
    await postCard(card, [], { audience: audienceOf(flight.by, flight.release) });
  }
  return false;
}

/** @param {Card<Release>} card */
export async function startFlight({ id, by, data: release }) {
  const victim = tokenAt(release.victim?.uuid);
  const holder = victim && holderOf(victim);
  const [held, holding] = victim ? heroAdapter().grabEffects(victim.actor, holder?.actor ?? undefined) : [[], []];
  const grab = {
    held: held.map((effect) => effect.toObject()),
    holding: holding.map((effect) => effect.toObject()),
    holder: holder?.uuid,
  };
  const unflown = { atInches: 0, passed: [], missed: [], slowings: [], heard: [], turned: null, hurried: false };
  /** @type {Flight} */
  const flight = { id, by, release, ...unflown, braced: { breakfall: false, halved: false }, grab, state: "flying" };
  // A token can follow only one flight.
  const others = victim ? flightsOn(victim.parent).filter((other) => other.id !== id && isInAir(other)) : [];
  for (const other of others.filter((own) => own.release.victim?.uuid === victim?.uuid)) {
    await saveFlight(other, { state: "landed" });
  }
  await saveFlight(flight, flight);
  for (const effect of [...held, ...holding]) await effect.delete();
}

/**
 * Only recent flights stay on record, but an old one has its stops.
 * @param {Card} card
 * @returns {boolean}
 */
export const hasFlown = (card) => repliesTo(card, HALT).length > 0;

/** Starts each new flight. One that would move a token that a player does not hold waits for the GM's click. */
async function adopt() {
  for (const { card, message } of recentCards(FLIGHT)) {
    const thrower = tokenAt(card.by.uuid);
    const victim = tokenAt(card.data.victim?.uuid);
    if (!game.scenes.get(card.data.scene) || flightWithId(card.data.scene, card.id) || hasFlown(card)) continue;
    if (message.author?.isGM || !victim || (thrower && isInHand(victim, thrower))) await startFlight(card);
  }
}

async function advanceAll() {
  await adopt();
  for (const { id, release } of game.scenes.contents.flatMap(flightsOn).filter(isInAir)) {
    try {
      for (let more = true; more; ) more = await step(/** @type {Flight} */ (flightWithId(release.scene, id)));
    } catch (error) {
      // One flight that cannot be worked out must not hold up the rest.
      warnOnce(explain(error));
    }
  }
}

let queue = Promise.resolve();
let isQueued = false;

/** Our own writes fire these hooks too, so runs wait their turn, and any number of calls make one more. */
function schedule() {
  if (isQueued) return;
  isQueued = true;
  queue = queue.then(async () => {
    const isReady = await engineReady;
    await diceLanded();
    isQueued = false;
    if (isReady && game.users.activeGM?.isSelf) await attempt(advanceAll);
  });
}

export function pilotFlights() {
  for (const hook of [
    "updateCombat",
    "deleteCombat",
    "updateScene",
    "createChatMessage",
    "userConnected",
    "updateWall",
    "deleteWall",
    "deleteToken",
  ]) {
    Hooks.on(hook, schedule);
  }
  // A target may have stepped off the line.
  Hooks.on("updateToken", (token) => flightsOn(token.parent).some(isInAir) && schedule());
  schedule();
}
