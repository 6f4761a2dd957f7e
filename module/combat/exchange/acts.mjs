/** A small thing that a token does and can undo, such as a step back, a fall or getting up. */

/** @import { Phrase } from "../../core/language.mjs" */
/** @import { Kind } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { Change } from "../ledger/entries.mjs" */

import { phraseText } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { centreOf } from "../../foundry/scene.mjs";
import { cardKind, whileHidden } from "../../ui/cards/card.mjs";
import { mayInspect } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { actorOf } from "../actor/sheet.mjs";
import { idForDeed } from "../ledger/entries.mjs";
import { moveBy } from "../ledger/moves.mjs";
import { describeChange } from "../ledger/words.mjs";
import { recordCard } from "./costs.mjs";

/**
 * @typedef {object} ActData
 * @property {Phrase} phrase
 * @property {string} icon
 * @property {Phrase} [detail]  For those who may see its numbers, who are then told what it changed too.
 */

/** @type {Kind<ActData>} */
export const ACT = cardKind("act", { shape: { phrase: { key: "string" }, icon: "string" }, isPrivate: whileHidden });

/**
 * @typedef {object} Act
 * @property {string} deed  It names what can be done only once.
 * @property {string} [parent]  The id of the card that it rests on.
 * @property {Change} change
 */

/**
 * @param {Actor} actor
 * @param {string} deed
 * @returns {boolean}
 */
export const hasDone = (actor, deed) => idForDeed(actor, deed).isDone;

/**
 * @param {TokenDocument} token
 * @param {Act & ActData} act
 * @param {Poster} [post]
 */
export async function act(token, { deed, parent, change, ...data }, post = postCard) {
  const { id, isDone } = idForDeed(actorOf(token), deed);
  if (isDone) throw new Problem("stepTaken");
  const card = { ...ACT.create(token, data, { id, parent }), change };
  await post(card);
  await recordCard(card);
}

/**
 * @param {ActorToken} token
 * @param {Point} to  Where its centre goes.
 * @param {Pick<Act, "deed" | "parent"> & {phrase: Phrase}} move
 */
export function moveTo(token, to, move) {
  const at = centreOf(token);
  const change = { move: moveBy(token, { x: to.x - at.x, y: to.y - at.y }) };
  return act(token, { ...move, icon: "fa-shoe-prints", change });
}

/** @type {Painter<ActData>} */
export function paintAct({ card: { by, data, change } }) {
  const lines = data.detail && mayInspect(by) ? [phraseText(data.detail), ...describeChange(change ?? {})] : [];
  return [{ title: phraseText(data.phrase), icon: data.icon, lines }];
}
