/**
 * Cards. Each step is a chat message of its own, by whoever took it, and names its parent. Its data is in a flag, and
 * is drawn afresh for each viewer. The referee makes and reads most kinds; those declared with `cardKind` are not its own.
 */

/** @import { Change, Ground, TokenRef } from "../../wasm/rules.mjs" */
/** @import { Shape } from "./shape.mjs" */

import { ID } from "../../core/id.mjs";
import { faultIn, isRecord, versionOf } from "../../core/storage.mjs";
import { fits, TOKEN_REF } from "./shape.mjs";
import { refOf } from "./tokens.mjs";

/**
 * @template [Data=unknown]
 * @typedef {object} Card
 * @property {number} version
 * @property {string} id  It is ours, because a host's message has no id until after we stamp it.
 * @property {string} kind
 * @property {string | null} parent
 * @property {TokenRef} by
 * @property {Data} data
 * @property {Ground[]} [restsOn]  What else it goes with, when that is undone.
 * @property {{name: string}} [slot]  What it is the one answer to.
 * @property {Change | null} [change]  What it does to its own actor.
 * @property {number} [position]  The place that was next in its actor's ledger.
 * @property {boolean} [isPrivate]  Whether only its token's owners and the GMs may see it.
 */

/**
 * @template [Data=unknown]
 * @typedef {{card: Card<Data>, message: ChatMessage}} Posted
 */

/**
 * A kind of card, with the type of its data.
 * @template Data
 * @typedef {object} CardKind
 * @property {string} name
 * @property {(token: TokenDocument | null, data: Data, links?: {parent?: string | null, id?: string}) => Card<Data>} create
 * @property {(card: Card | null | undefined) => card is Card<Data>} is
 */

/**
 * @typedef {object} KindTraits
 * @property {Shape} [shape]  The parts of its data that other cards read.
 * @property {boolean} [startsStory]  Whether it and its replies are drawn as one card, apart from whatever led to it.
 */

/** @type {Map<string, KindTraits>} */
const traitsByKind = new Map();

/**
 * An id ends in its author's, so that no other user can pass a card off as the step with that id.
 * @returns {string}
 */
export const newCardId = () => `${foundry.utils.randomID()}_${game.user.id}`;

/**
 * @param {ChatMessage} message  One of the game system's own.
 * @returns {string}  The id of the card that is read from it. Version 0.1.0 used the message's own.
 */
export const idOfHostCard = ({ id, flags, _source }) => (flags[ID]?.seen ? `${id}_${_source.author}` : id);

/**
 * Declares a kind of card.
 * @template Data
 * @param {string} name  It is stored, so it never changes.
 * @param {KindTraits} [traits]
 * @returns {CardKind<Data>}
 */
export function cardKind(name, traits = {}) {
  traitsByKind.set(name, traits);
  return {
    name,
    create(token, data, { parent = null, id = newCardId() } = {}) {
      return { version: versionOf("card"), id, kind: name, parent, by: refOf(token), data };
    },
    /** @returns {card is Card<Data>} */
    is: (card) => card?.kind === name,
  };
}

/**
 * @param {Card} card
 * @returns {boolean}
 */
export const startsStory = (card) => traitsByKind.get(card.kind)?.startsStory ?? false;

/**
 * @param {unknown} card
 * @returns {card is Card}
 */
export function isCard(card) {
  if (!isRecord(card) || faultIn(card, "card")) return false;
  // The id becomes a key in an actor's flags, so it must be a plain one.
  if (typeof card.id !== "string" || !/^\w[\w~]*$/.test(card.id)) return false;
  const data = traitsByKind.get(card.kind)?.shape ?? {};
  return fits({ kind: "string", by: TOKEN_REF, data }, card);
}

/**
 * @param {ChatMessage} message
 * @returns {unknown}  What it holds in a card's place, which may be damaged.
 */
export const stampOn = (message) => message.flags[ID]?.card;
