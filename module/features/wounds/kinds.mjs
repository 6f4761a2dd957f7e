/** The kinds of card that an injury leads to. */

/** @import { Rolled } from "../../systems/types.js" */
/** @import { Kind } from "../../ui/cards/card.mjs" */
/** @import { CareKind, Check as WoundCheck, Effect, LossGrade, Outcome, Part, SiteState, WorkingLine } from "../../wasm/rules.mjs" */
/** @import { Strike } from "./blow.mjs" */

import { cardKind, whileHidden } from "../../ui/cards/card.mjs";

/**
 * The lines of a wound's working that its card shows without being opened.
 * @typedef {object} WoundNotes
 * @property {WorkingLine[]} public  Anyone may read these.
 * @property {WorkingLine[]} private  Only those who may see the victim's numbers read these.
 */

/**
 * @typedef {object} WoundData
 * @property {string} location
 * @property {Part} [part]  The first release stored none.
 * @property {number} severity
 * @property {Effect} effect
 * @property {WorkingLine[]} steps
 * @property {WoundNotes} [notes]  The first release stored none.
 * @property {boolean} dropped  Whether a mook dropped without a roll.
 * @property {{hit: string, strike: Strike} | null} source  What a correction starts from.
 */

/**
 * Gives a stored card what the first release left in the keys of its working.
 * @param {WoundData} data
 * @returns {WoundData & {notes: WoundNotes}}
 */
export function upgradeStoredWound(data) {
  const notes = data.notes ?? {
    public: data.steps.filter(({ key }) => key === "knockback"),
    private: data.steps.filter(({ key }) => key === "lethalShare"),
  };
  const steps = data.notes ? data.steps : data.steps.map((step) => ({ ...step, ofAttacker: step.key === "logMuscle" }));
  return { ...data, steps, notes };
}

/** @type {Kind<WoundData>} */
export const WOUND = cardKind("wound", { isPrivate: whileHidden });

/** @typedef {{check: WoundCheck, rolled: Rolled, outcome: Outcome, modifiers: WorkingLine[], meaning: WorkingLine[]}} WoundRollData */

/** @type {Kind<WoundRollData>} */
export const WOUND_ROLL = cardKind("woundRoll", { isPrivate: whileHidden });

/**
 * @typedef {object} CareData
 * @property {CareKind} kind
 * @property {number} amount
 * @property {Rolled | null} rolled
 * @property {Outcome | null} outcome
 * @property {Pick<SiteState, "location" | "effect" | "severity" | "days">[]} after
 * @property {WorkingLine[]} [steps]
 */

/** @type {Kind<CareData>} */
export const CARE = cardKind("care", { isPrivate: whileHidden });

/**
 * The first release stored only the points and the location.
 * @typedef {object} LossData
 * @property {number} [hp]
 * @property {number} [fp]
 * @property {string} location
 * @property {LossGrade} [grade]
 * @property {boolean} [dropped]  Whether a mook dropped without a roll.
 * @property {number} [knockback]  In yards.
 * @property {WorkingLine[]} [steps]
 * @property {WoundData["source"]} [source]
 */

/** @type {Kind<LossData>} */
export const LOSS = cardKind("loss", { isPrivate: whileHidden });

/** @typedef {"toWounds" | "toHp"} Way */

/**
 * @typedef {object} ConversionData
 * @property {Way} way
 * @property {{actor: string, id: string}[]} deeds  The UUID of each actor, with the id of its entry.
 */

/** @type {Kind<ConversionData>} */
export const CONVERSION = cardKind("conversion", { isPrivate: () => true });
