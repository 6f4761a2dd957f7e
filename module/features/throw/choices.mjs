/** What a user picks for one attack, and the part of it that is remembered for each missile. */

/** @import { AttackChoices, Corrections, Sight } from "../../wasm/rules.mjs" */

import { NOTHING_PICKED, ownThrowing } from "../../combat/actor/throwing.mjs";
import { sightOf } from "../../combat/table/sight.mjs";
import { writeFlag } from "../../core/storage.mjs";

/**
 * The values of the window's fields. Null is a field left blank, and a list gives its number as text.
 * @typedef {typeof NOTHING_PICKED & typeof FOR_ONE_ROLL & {missile: string | null, applies: Record<string, boolean>}} Picks
 */

/** @type {Record<"run" | "spotElevation" | "darkness" | "figures" | "speed" | "modifier" | "heldSeconds", number | null>} */
const NUMBERS = {
  run: null,
  spotElevation: null,
  darkness: null,
  figures: null,
  speed: null,
  modifier: null,
  heldSeconds: null,
};

const FOR_ONE_ROLL = {
  ...NUMBERS,
  shots: /** @type {string | null} */ (null),
  turns: /** @type {string | null} */ (null),
  deceptive: /** @type {string | null} */ (null),
  technique: /** @type {string | null} */ (null),
  spot: /** @type {Point | null} */ (null),
  /** What is corrected about an object by weight. */
  typed: /** @type {Corrections} */ ({}),
  chinks: false,
  rapid: false,
  forDistance: false,
  aloft: false,
  overWalls: false,
  motivated: false,
  readied: false,
  hasHold: false,
};

/** @returns {Picks}  `missile` is the key of any weapon, and `applies` is false under each overruled modifier. */
export const plainPicks = () => ({ ...NOTHING_PICKED, ...FOR_ONE_ROLL, missile: null, applies: {} });

/**
 * @param {Picks} picks
 * @returns {string[]}  The keys of the modifiers that the user has overruled.
 */
const overruledIn = ({ applies }) => Object.keys(applies).filter((key) => !applies[key]);

/**
 * @param {TokenDocument} token
 * @param {Picks} picks
 * @returns {ReturnType<typeof sightOf>}
 */
export const sightFor = (token, picks) => (picks.forDistance ? { inTheWay: 0 } : sightOf(token, picks));

/**
 * @param {TokenDocument} token
 * @param {Picks} picks
 * @param {Sight} [sight]
 * @returns {AttackChoices}
 */
export function attackChoices(token, picks, sight = sightFor(token, picks)) {
  const { missile, effort, deceptive, turns, shots, speed, figures, modifier } = picks;
  return {
    ...picks,
    weapon: missile,
    sight,
    effort: effort ? Number(effort) : null,
    deceptive: Number(deceptive),
    shots: shots === null ? null : Number(shots),
    turns: turns === null ? null : Number(turns),
    speed: speed ?? 0,
    figures: figures ?? 0,
    modifier: modifier ?? 0,
    overruled: overruledIn(picks),
  };
}

/**
 * @param {Actor} actor
 * @param {string | null} key
 * @returns {typeof NOTHING_PICKED}  What was picked when that missile was last thrown.
 */
export const rememberedPicks = (actor, key) => ownThrowing(actor).choices[key ?? ""] ?? NOTHING_PICKED;

/**
 * @param {Actor} actor
 * @param {Picks} picks
 */
export async function rememberPicks(actor, { missile, weight, effort, location, sport, energy }) {
  const choices = { weight, effort, location, sport, energy };
  await writeFlag(actor, "throwing", { last: missile, [`choices.${missile}`]: choices });
}
