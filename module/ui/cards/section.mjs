/** What a card is drawn from. Each feature adds sections to the kinds of card that it has something to say on. */

/** @import { Badge, Brief, ShownLine, Timing } from "../../wasm/rules.mjs" */
/** @import { Field } from "../fields.mjs" */
/** @import { CardKind, Posted } from "./card.mjs" */
/** @import { Portrait } from "./portraits.mjs" */

import { t } from "../../core/language.mjs";

/**
 * A button acts on the very values that were drawn with it, so it cannot do other than it shows.
 * @typedef {object} CardButton
 * @property {string} label
 * @property {() => unknown} run
 * @property {"step" | "all"} [undoes]  For an Undo: whether it takes back one step, or every step on its card.
 * @property {boolean} [primary]
 * @property {boolean} [isMinor]
 * @property {boolean} [isBarred]
 * @property {boolean} [isAnothers]  Whether it acts for a token that another user plays.
 * @property {string | null} [hint]
 * @property {number | null} [chance]  Of the roll that it makes, from 0 to 1.
 * @property {string | null} [note]  A few words beside that chance.
 */

/**
 * @typedef {object} Section
 * @property {string | null} [title]
 * @property {Badge | null} [verdict]
 * @property {string | null} [icon]
 * @property {string[]} [chips]  A few words each, beside its title.
 * @property {RowView} [row]  One victim of a blast. The section's buttons stand beside it.
 * @property {string[]} [lines]
 * @property {ShownLine[]} [working]
 * @property {Field[]} [fields]  They edit the card's draft.
 * @property {object} [values]  What the fields show, if not the draft.
 * @property {CardButton[]} [buttons]
 * @property {string | null} [gist]  The one line that its message's stored text gives, beside its title.
 * @property {Partial<Brief>} [brief]  How the one card of an exchange tells its step.
 * @property {Timing} [timing]  When its buttons are of use.
 * @property {Layout} [layout]  Its place on the one card of an exchange, and any markup of its own.
 * @property {boolean} [isInRow]  Whether a victim's row tells of its step.
 * @property {boolean} [hidesMessage]  Whether its whole message is told on another, or has nothing left to tell.
 * @property {boolean} [isClosing]  Whether the card no longer counts, so that none of its buttons apply.
 * @property {boolean} [isSuperseding]  Whether the host's own buttons on the message no longer apply.
 */

/** @typedef {{name: string, portrait: Portrait, details: string, verdict: Badge | null}} RowView */

/** @typedef {{html?: string, place: "body" | "collapsed" | "footer"}} Layout */

/** @typedef {Record<string, Foreign>} Draft  What this user has picked or opened on a card, until a reload. */

/**
 * @template [Data=unknown]
 * @callback Painter
 * @param {Posted<Data>} posted
 * @param {Draft} draft
 * @returns {Section[]}
 */

/**
 * @template Data
 * @param {CardKind<Data>} kind
 * @param {Painter<Data>} paint
 * @returns {Painter}  One that adds nothing to any other kind of card.
 */
export function painterOf(kind, paint) {
  return ({ card, message }, draft) => (kind.is(card) ? paint({ card, message }, draft) : []);
}

/**
 * @param {string} text
 * @returns {Badge}  One that is neither good nor bad.
 */
export const plainVerdict = (text) => ({ text, tone: "plain" });

/**
 * @param {string} title
 * @param {Badge | null | undefined} verdict
 * @returns {string}  The two in one line.
 */
export const titleWith = (title, verdict) => (verdict ? t("card.summary", { title, verdict: verdict.text }) : title);

/**
 * @param {Section[]} sections  All those of one card.
 * @returns {boolean}  Whether that card no longer counts.
 */
export const isClosed = (sections) => sections.some(({ isClosing }) => isClosing);
