/** What a card is drawn from. Each feature adds sections to the kinds of card that it has something to say on. */

/** @import { WorkingLine } from "../../core/language.mjs" */
/** @import { Outcome } from "../../wasm/rules.mjs" */
/** @import { Field } from "../fields.mjs" */
/** @import { Kind, Posted } from "./card.mjs" */

import { t } from "../../core/language.mjs";

/**
 * A button acts on the very values that were drawn with it, so it cannot do other than it shows.
 * @typedef {object} Button
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [id]  Names a button that other code looks for.
 * @property {boolean} [primary]
 * @property {boolean} [isMinor]
 * @property {boolean} [isBarred]
 * @property {string} [hint]
 */

/** @typedef {{text: string, tone: "good" | "bad" | "plain"}} Verdict */

/**
 * @typedef {object} Section
 * @property {string} [title]
 * @property {Verdict} [verdict]
 * @property {string[]} [lines]
 * @property {WorkingLine[]} [working]
 * @property {Field[]} [fields]  They edit the card's draft.
 * @property {object} [values]  What the fields show, if not the draft.
 * @property {Button[]} [buttons]
 * @property {boolean} [isClosing]  Whether the card no longer counts, so that none of its buttons apply.
 * @property {boolean} [isSuperseding]  Whether the host's own buttons on the message no longer apply.
 */

/** @typedef {Record<string, Foreign>} Draft  What this user has picked on a card, until a reload. */

/**
 * @template [Data=unknown]
 * @callback Painter
 * @param {Posted<Data>} posted
 * @param {Draft} draft
 * @returns {Section[]}
 */

/**
 * @template Data
 * @param {Kind<Data>} kind
 * @param {Painter<Data>} paint
 * @returns {Painter}  One that adds nothing to any other kind of card.
 */
export function painterOf(kind, paint) {
  return ({ card, message }, draft) => (kind.is(card) ? paint({ card, message }, draft) : []);
}

/**
 * @param {Outcome} outcome
 * @param {string} [group]  The group in the language file that words it.
 * @returns {Verdict}
 */
export function verdictOf(outcome, group = "outcome") {
  return {
    text: t(`${group}.${outcome}`),
    tone: outcome === "success" || outcome === "criticalSuccess" ? "good" : "bad",
  };
}
