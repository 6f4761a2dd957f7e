/** What a user picks for one attack, and the part of it that is remembered for each missile. */

/** @import { AttackChoices, Corrections } from "../../wasm/rules.mjs" */

import { NOTHING_PICKED, ownThrowing } from "../../combat/actor/throwing.mjs";
import { sightOf } from "../../combat/table/sight.mjs";
import { writeFlag } from "../../core/storage.mjs";

/**
 * The values of the window's fields. Null is a field left blank, and a list gives its number as text.
 * @typedef {typeof NOTHING_PICKED & typeof FOR_ONE_ROLL & {missile: string | null, applies: Record<string, boolean>}} Picks
 */

/** @type {Record<"run" | "spotElevation" | "cover" | "darkness" | "figures" | "shots" | "turns" | "speed" | "modifier" | "heldSeconds", number | null>} */
const NUMBERS = {
  run: null,
  spotElevation: null,
  cover: null,
  darkness: null,
  figures: null,
  shots: null,
  turns: null,
  speed: null,
  modifier: null,
  heldSeconds: null,
};

const FOR_ONE_ROLL = {
  ...NUMBERS,
  deceptive: /** @type {string | null} */ (null),
  technique: /** @type {string | null} */ (null),
  spot: /** @type {Point | null} */ (null),
  /** What is corrected about an object by weight. */
  typed: /** @type {Corrections} */ ({}),
  chinks: false,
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
export const overruledIn = ({ applies }) => Object.keys(applies).filter((key) => !applies[key]);

/**
 * @param {TokenDocument} token
 * @param {Picks} picks
 * @returns {AttackChoices & {sight: ReturnType<typeof sightOf>}}
 */
export function attackChoices(token, picks) {
  const { missile, effort, deceptive, turns, speed, cover, darkness, figures, modifier } = picks;
  return {
    ...picks,
    weapon: missile,
    sight: picks.forDistance ? { inTheWay: 0 } : sightOf(token, picks),
    effort: effort ? Number(effort) : null,
    deceptive: Number(deceptive),
    turns: turns ?? 0,
    speed: speed ?? 0,
    cover: cover ?? 0,
    darkness: darkness ?? 0,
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
