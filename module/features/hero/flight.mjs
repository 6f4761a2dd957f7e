/** A flight: what its card says of its release, and how far the GM's client has taken it. */

/** @import { Phrase } from "../../core/language.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Braced, HeroThrow, Obstacle, Slope, Slowing, TokenRef, WorkingLine } from "../../wasm/rules.mjs" */

import { repliesTo } from "../../combat/table/chat.mjs";
import { ID } from "../../core/id.mjs";
import { flagUpdate, isRecord, readFlag } from "../../core/storage.mjs";
import { deletion } from "../../foundry/compat.mjs";
import { HALT } from "./kinds.mjs";

/** Ended flights are remembered for as long as their cards count as recent. */
const KEPT = 50;

/** @typedef {TokenRef & {def: number, body: number, dcv: number}} Struck  A character whom a missile may hit. */

/**
 * @typedef {object} Release
 * @property {string} scene
 * @property {string | null} level
 * @property {HeroThrow} throw
 * @property {string} name  The name of a thrown object.
 * @property {Phrase} [namePhrase]  For one of our own objects, whose name is then its id.
 * @property {TokenRef | null} victim  The token that is thrown.
 * @property {Struck | null} target  The token that it is thrown at.
 * @property {Point} from
 * @property {Point | null} toward  Null for a throw straight up or down.
 * @property {number} [elevation]  Where it starts, in the scene's units. Version 0.1.0 left elevation alone.
 * @property {number} ocv  The thrower's OCV.
 * @property {{combat: string, segment: number, dex: number} | null} clock  Null if it resolves at once.
 * @property {WorkingLine[]} steps
 */

/**
 * An obstacle that was hit, with what came of it. `halt` is the id of the card for that stop.
 * @typedef {Obstacle & {key: string, halt: string, dice: number, obstacleDice: number, breaks: boolean}} Passed
 */

/** @typedef {Record<"held" | "holding", object[]>} GrabEffects */

/**
 * @typedef {object} Flight
 * @property {string} id  The id of its card.
 * @property {TokenRef} by
 * @property {Release} release
 * @property {number} atInches
 * @property {Passed[]} passed  The obstacles that the GM has dealt with.
 * @property {string[]} missed  The keys of the obstacles that it went by.
 * @property {Record<string, Struck>} [met]  The bystanders who have been on its line, by their tokens' ids.
 * @property {Slowing[]} slowings
 * @property {string[]} heard  The ids of the ways out that have been counted.
 * @property {string[]} [refused]  Those of them whose Abort the game system refused, and which did nothing.
 * @property {Braced} braced
 * @property {{from: Point, toward: Point, slope?: Slope} | null} turned  Its line, if the GM has changed it.
 * @property {boolean} hurried
 * @property {GrabEffects & {holder?: string | null, dropped?: (GrabEffects & {uuid: string})[]}} grab  The effects that its
 *   release ended, for Undo. `dropped` has the victim's own Grabs on others.
 * @property {"flying" | "halted" | "landed" | "undone"} state
 * @property {boolean} [isRecalled]  Whether its victim is to be put back. Version 0.1.0 did that as it was undone.
 * @property {boolean} [isPutBack]
 */

/**
 * @param {Scene} scene
 * @returns {Flight[]}  Copies, which another GM's write cannot change. An Undo outlasts any write that was on its way.
 */
export function flightsOn(scene) {
  const { all } = readFlag(scene, "flights");
  return Object.values(isRecord(all) ? all : {})
    .filter((flight) => isRecord(flight?.release))
    .map((flight) => ({ ...flight, state: flight.isRecalled ? "undone" : flight.state }));
}

/**
 * @param {string} scene
 * @param {string | null} id
 * @returns {Flight | undefined}
 */
export function flightWithId(scene, id) {
  const own = game.scenes.get(scene);
  return own && flightsOn(own).find((flight) => flight.id === id);
}

/**
 * @param {Flight} flight
 * @returns {Scene}  A flight is stored on its scene, so the scene exists.
 */
export const sceneOf = (flight) => /** @type {Scene} */ (game.scenes.get(flight.release.scene));

/**
 * @param {Flight} flight
 * @returns {boolean}
 */
export const isInAir = ({ state }) => state === "flying" || state === "halted";

/**
 * Only recent flights stay on record, but an old one has its stops.
 * @param {Card} card
 * @returns {boolean}
 */
export const hasFlown = (card) => repliesTo(card, HALT).some(({ message }) => message.author?.isGM);

/**
 * A victim's owner needs the cards, to try a way out. Among hidden tokens they would only give the throw away.
 * @param {TokenRef} by
 * @param {Release} release
 * @returns {"everyone" | "gm"}
 */
export function audienceOf(by, { victim, target }) {
  return [by, victim, target].every((ref) => ref?.hidden ?? true) ? "gm" : "everyone";
}

/**
 * @param {Flight} flight
 * @param {Partial<Flight>} changes
 */
export async function saveFlight(flight, changes) {
  const scene = sceneOf(flight);
  const ended = flightsOn(scene).filter((other) => !isInAir(other) && other.id !== flight.id);
  const deletions = ended.slice(0, -KEPT).map(({ id }) => deletion(`flags.${ID}.flights.all`, id));
  const update = flagUpdate(scene, "flights", { [`all.${flight.id}`]: changes });
  await scene.update(Object.assign(update, ...deletions));
}
