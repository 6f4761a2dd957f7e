/** The kinds of card that make up an exchange, which several features read. */

/** @import { Floor } from "../exchange/floor.mjs" */
/** @import { Phrase, Units } from "../../core/language.mjs" */
/** @import { AreteBlow } from "../../features/arete/attack.mjs" */
/** @import { DamageRoll, Rolled } from "../../systems/types.js" */
/** @import { Card, Kind } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { AttackResult, Distance, Extra, Maneuver, Muscle, Outcome, Part, Riders, WorkingLine, Threat } from "../../wasm/rules.mjs" */
/** @import { LogarithmicBlow } from "../exchange/logarithmic.mjs" */

import { phraseOr } from "../../core/language.mjs";
import { cardKind, isCard, isPrivate } from "../../ui/cards/card.mjs";
import { PARTY, POINT, ROLLED } from "../../ui/cards/shape.mjs";

/** The location that stands for a roll on the target's table. */
export const RANDOM = "?";

/**
 * @param {string | null | undefined} location
 * @returns {string | null}  Null, which is the torso, for one that is still to be rolled.
 */
export const knownLocation = (location) => (location === RANDOM ? null : (location ?? null));

/**
 * A missile's way across a scene.
 * @typedef {object} Flight
 * @property {string} scene
 * @property {string | null} level  The thrower's.
 * @property {Floor} [floor]  What it comes down on. Format 2 may lack it.
 * @property {Point} from
 * @property {Point} to  What it was aimed at.
 * @property {Point} at  Where it comes down, unless it is dodged or a landing is rolled.
 * @property {number} yards
 * @property {number} max
 * @property {boolean} isOverWalls
 * @property {"shaft" | "tumbling" | "ball"} shape  How it is drawn.
 */

/**
 * @typedef {object} AttackData
 * @property {string} title  Only the first release stored words here.
 * @property {Phrase} [titlePhrase]
 * @property {string} weapon  Its name on the sheet, or the id of an unarmed method.
 * @property {Phrase} [weaponPhrase]  For an unarmed method.
 * @property {Threat} threat
 * @property {Party[]} targets
 * @property {boolean} atSpot
 * @property {string | null} location  What was aimed at: null for the torso, or RANDOM.
 * @property {Rolled} rolled
 * @property {AttackResult} result
 * @property {Omit<DamageRoll, "location"> | null} damage
 * @property {Riders} [riders]  The rest of its damage line.
 * @property {boolean} [isFragments]  Whether it is an explosion's fragments, which allow no defense.
 * @property {Muscle | null} muscle  The damage as ST and adds.
 * @property {Maneuver} maneuver  One whose bonus is not yet in the damage.
 * @property {Maneuver} [thrownWith]  One whose bonus is in it already.
 * @property {boolean} halfDamage
 * @property {boolean} [beyond]  Whether the target is out of range.
 * @property {string | null} [turn]  The attacker's, in a combat.
 * @property {WorkingLine[]} steps
 * @property {Units} units
 * @property {boolean} fromSheet  Whether the host's own card, numbers and all, is what the user asked for.
 * @property {AreteBlow} [arete]
 * @property {Flight} [flight]
 * @property {Distance} [distance]  For a throw for distance.
 * @property {Party} [missed]  The token that a blast was aimed at, before it scattered.
 * @property {{name: string, defense: number}} [technique]
 * @property {number} [deception]  The penalty to defend against a Deceptive Attack.
 */

export const FLIGHT = { from: POINT, to: POINT, at: POINT, yards: "number", max: "number" };

/** @type {Kind<AttackData>} */
export const ATTACK = cardKind("attack", {
  shape: { targets: [PARTY], result: {}, rolled: ROLLED, "flight?": FLIGHT },
});

/**
 * @param {Card<AttackData>} attack
 * @returns {string | null}  Where it is headed. A near miss that strays is headed for the torso.
 */
export const aimedLocation = ({ data }) => (data.result.strayed ? null : data.location);

/**
 * @param {Card<AttackData>} attack
 * @returns {string}
 */
export const weaponNameOf = ({ data }) => phraseOr(data.weaponPhrase, data.weapon);

/**
 * @typedef {object} LandingData
 * @property {string} scene
 * @property {Floor} [floor]
 * @property {Point} spot
 * @property {Point} at
 * @property {number | null} radius  In yards.
 * @property {number} radiusPixels
 * @property {number[]} [outline]  Of what its blast reaches. The first release stored none.
 * @property {{party: Party, yards: number, wholeYards: number}[]} caught
 * @property {{party: Party, yards: number}[]} [amongFragments]
 * @property {WorkingLine[]} steps
 * @property {Units} units
 */

/** @type {Kind<LandingData>} */
export const LANDING = cardKind("landing", { shape: { caught: [{ party: PARTY }] } });

/** @typedef {{target: Party, location: string | null, roll: number}} LocationData */

/** @type {Kind<LocationData>} */
export const LOCATION = cardKind("location", { shape: { target: PARTY } });

/**
 * @typedef {object} CheckData
 * @property {string} label
 * @property {Phrase} [labelPhrase]
 * @property {Rolled} rolled
 * @property {Outcome} outcome
 * @property {boolean} succeeded
 * @property {"acrobatic" | "jump"} [step]  The step of an exchange that it is.
 * @property {Part | null} [part]  The part of the body that was to dodge.
 */

/** @type {Kind<CheckData>} */
export const CHECK = cardKind("check");

/**
 * @typedef {object} DefenseData
 * @property {"dodge" | "parry" | "block" | "rollWithBlow" | "none"} kind
 * @property {string} label  Only the first release stored words here.
 * @property {Phrase} [labelPhrase]
 * @property {string | null} location  Where the defender says that the blow falls, if not where it was aimed.
 * @property {Rolled | null} rolled
 * @property {Outcome | null} outcome
 * @property {boolean} avoided  Whether no hit lands.
 * @property {number} [avoids]  How many hits it avoids, if the attack made several.
 * @property {number} [landing]  How many of those still land.
 * @property {boolean} [stepsBack]  Whether it begins a retreat.
 * @property {string} [weapon]  What it was made with.
 * @property {boolean} [softened]  Whether a Roll with Blow halves the damage.
 * @property {WorkingLine[]} steps
 * @property {boolean} fromSheet
 */

/** @type {Kind<DefenseData>} */
export const DEFENSE = cardKind("defense");

/**
 * @typedef {object} DamageDetails
 * @property {number[]} hits  The points of each.
 * @property {number} [first]  The first of the attack's hits that it is for.
 * @property {number} [covers]  How many of those it is for; by default one.
 * @property {(Extra & {hits: number[]})[]} [extras]  Follow-up and linked damage, with its points for each hit.
 * @property {LogarithmicBlow | null} logarithmic  In place of points.
 * @property {boolean} halfDamage
 * @property {Party[]} targets
 * @property {WorkingLine[]} steps
 * @property {boolean} fromSheet
 * @property {{lethalPercent: number, factor: number, thirdEdition?: boolean}} [harm]  Under ARETE.
 * @property {boolean} [isDoubled]  Whether the points that the host rolled have been doubled since.
 */

/** @typedef {DamageRoll & DamageDetails} DamageData */

/** @type {Kind<DamageData>} */
export const DAMAGE = cardKind("damage", {
  shape: { hits: ["number"], targets: [PARTY], "extras?": [{ hits: ["number"] }] },
});

/** @type {Kind<{cards: unknown}>} */
export const BATCH = cardKind("batch", { isPrivate: (batch) => gatheredIn(batch).every(isPrivate) });

/**
 * @param {Card} card
 * @returns {Card[]}  The sound cards in a batch. Any other kind holds none.
 */
export function gatheredIn(card) {
  return BATCH.is(card) && Array.isArray(card.data.cards) ? card.data.cards.filter(isCard) : [];
}
