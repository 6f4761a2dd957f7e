/** What a card is drawn from. Each feature adds sections to the kinds of card that it has something to say on. */

/** @import { ShownLine } from "../../core/language.mjs" */
/** @import { Outcome } from "../../wasm/rules.mjs" */
/** @import { Field } from "../fields.mjs" */
/** @import { Kind, Posted } from "./card.mjs" */
/** @import { Party } from "./party.mjs" */

import { t } from "../../core/language.mjs";

/** The id of every Undo button. */
export const UNDO = "undo";

/** The id of an Undo that takes back every step on its card. */
export const WHOLE_UNDO = "wholeUndo";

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
 * @property {number} [chance]  Of the roll that it makes, from 0 to 1.
 */

/** @typedef {{text: string, tone: "good" | "bad" | "plain"}} Verdict */

/**
 * What became of one token, in a player's words.
 * @typedef {object} Result
 * @property {string} text
 * @property {"harm" | "spared"} tone
 * @property {string} word  It floats over the token.
 * @property {Party[]} [over]  Whom it happened to, if not whoever the card is by.
 */

/**
 * Whom one card is about, besides whoever began it.
 * @typedef {object} Heading
 * @property {Party[]} targets
 * @property {string[]} details
 * @property {boolean} [isAtSpot]
 */

/**
 * How a step is told on the one card of an exchange. Its `lines` and `working` are folded away there.
 * @typedef {object} Telling
 * @property {Heading} [heading]  On the step that the card starts from.
 * @property {string} [icon]
 * @property {{title: string, verdict?: Verdict}} [short]  In place of its own title and verdict.
 * @property {{roll: number, target: number}} [rolled]
 * @property {boolean} [showsDice]  Whether its message's dice may be shown, though it is no success roll.
 * @property {string[]} [notes]  Those of its lines that stay in view.
 * @property {Result} [result]
 * @property {string[]} [effects]  They join the result of the same token.
 * @property {boolean} [isSpent]  Whether it only says what the steps after it say too.
 * @property {boolean} [isEarly]  Whether its buttons may be used, but are not the next step.
 * @property {string} [gist]  The one line that its message's stored text gives, beside its title.
 */

/** @typedef {Parts & Telling} Section */

/**
 * @typedef {object} Parts
 * @property {string} [title]
 * @property {Verdict} [verdict]
 * @property {string[]} [chips]  A few words each, beside its title.
 * @property {string[]} [lines]
 * @property {ShownLine[]} [working]
 * @property {Field[]} [fields]  They edit the card's draft.
 * @property {object} [values]  What the fields show, if not the draft.
 * @property {Button[]} [buttons]
 * @property {Layout} [layout]  Its place on the one card of an exchange, and any markup of its own.
 * @property {boolean} [isFolded]  Whether its whole message is told on another.
 * @property {boolean} [isClosing]  Whether the card no longer counts, so that none of its buttons apply.
 * @property {boolean} [isSuperseding]  Whether the host's own buttons on the message no longer apply.
 */

/** @typedef {{html?: string, place: "body" | "folded" | "footer"}} Layout */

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

/**
 * @param {string} text
 * @returns {Verdict}  One that is neither good nor bad.
 */
export const plainVerdict = (text) => ({ text, tone: "plain" });

/**
 * @param {string} title
 * @param {Verdict | undefined} verdict
 * @returns {string}  The two in one line.
 */
export const titleWith = (title, verdict) => (verdict ? t("card.summary", { title, verdict: verdict.text }) : title);

/**
 * @param {Section[]} sections  All those of one card.
 * @returns {boolean}  Whether that card no longer counts.
 */
export const isClosed = (sections) => sections.some(({ isClosing }) => isClosing);
