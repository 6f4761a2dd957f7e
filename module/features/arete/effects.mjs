/** The small changes that follow a hit or a contest, each made once by its owner's click, with an Undo. */

/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Button } from "../../ui/cards/section.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { cardWithId } from "../../combat/cards/thread.mjs";
import { voidingOf } from "../../combat/exchange/lapses.mjs";
import { idForDeed } from "../../combat/ledger/entries.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { owns, ownToken } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { EFFECT } from "./kinds.mjs";

/** @typedef {"falls" | "holds" | "releases" | "escapes" | "loosens" | "drops" | "falters"} Effect */

/**
 * @param {TokenDocument} token
 * @param {Effect} effect
 * @param {string} parent  The id of the card that it follows from.
 * @param {Change} change
 */
export async function applyEffect(token, effect, parent, change) {
  const actor = actorOf(token);
  const { id, isDone } = idForDeed(actor, `${parent}~${effect}`);
  if (!isDone && (await record(actor, id, { ...change, parent }))) {
    await postCard(EFFECT.create(token, { effect, hold: change.arete?.hold ?? null }, { id, parent }));
  }
}

/**
 * @param {Party} party
 * @param {Effect} effect
 * @param {string} parent
 * @param {Change} change
 * @returns {Button[]}  None for another user, or once it is done.
 */
export function effectButton(party, effect, parent, change) {
  if (!owns(party) || idForDeed(ownToken(party).actor, `${parent}~${effect}`).isDone) return [];
  const run = () => {
    const cause = cardWithId(parent)?.card;
    if (cause && voidingOf(cause)) throw new Problem("stepTaken");
    return applyEffect(ownToken(party), effect, parent, change);
  };
  return [{ label: t(`areteEffect.button.${effect}`), primary: effect !== "releases", run }];
}
