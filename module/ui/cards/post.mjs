/** Putting a card in a chat message, for those who may see it. */

/** @import { Card } from "./card.mjs" */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { applyMessageMode } from "../../foundry/compat.mjs";
import { diceLanded } from "../../foundry/dice-so-nice.mjs";
import { actorOfRef, isUnseen, tokenOfRef } from "./tokens.mjs";

/**
 * @param {Actor | null} [actor]
 * @returns {string[]}  The ids of the GMs, and of its owners.
 */
function gmsAndOwnersOf(actor) {
  return game.users.contents
    .filter((user) => user.isGM || actor?.testUserPermission(user, "OWNER"))
    .map(({ id }) => id);
}

/**
 * @param {string[]} lines
 * @returns {string}  A message's own text, which shows only in an export, or where the module is off.
 */
export function storedText(lines) {
  return lines.map((line) => `<p class="heave-ho-fallback">${foundry.utils.escapeHTML(line)}</p>`).join("");
}

/**
 * @param {Card} card
 * @returns {Record<string, unknown>}  What makes a message carry it.
 */
export function stampFor(card) {
  const unseen = { speaker: { scene: null, token: null, actor: null, alias: t("card.unseen") } };
  return {
    flags: { [ID]: { card } },
    ...(isUnseen(card.by) && unseen),
    // Foundry tells everyone of a whisper that has dice, which would give a hidden token away.
    ...(card.isPrivate && { whisper: gmsAndOwnersOf(actorOfRef(card.by)), rolls: [] }),
  };
}

/**
 * @param {ChatMessage} message
 * @returns {{whisper: string[], blind: boolean}}  What shows another message to the same users, whoever posts it.
 */
function visibilityOf({ whisper, blind, author }) {
  const alsoAuthor = author && whisper.length > 0 && !blind ? [author.id] : [];
  return { whisper: [...new Set([...whisper, ...alsoAuthor])], blind };
}

/**
 * Posts a card in a message of our own.
 * @param {Card} card
 * @param {Roll[]} [rolls]
 * @param {object} [options]  Either one overrules the user's roll mode.
 * @param {"everyone" | "gm" | "owners"} [options.audience]  Who must see it.
 * @param {ChatMessage} [options.shownLike]  A message whose readers must see it.
 */
export async function postCard(card, rolls = [], { audience, shownLike } = {}) {
  const token = tokenOfRef(card.by);
  // Given no token, Foundry would speak as whichever one is selected.
  const speaker = token ? ChatMessage.getSpeaker({ token }) : { alias: game.user.name };
  // The log puts what happened in place of this, as the message is made.
  const content = storedText([t("card.fallback")]);
  const whisper = { everyone: [], gm: gmsAndOwnersOf(), owners: gmsAndOwnersOf(actorOfRef(card.by)) };
  const data = {
    speaker,
    content,
    rolls: audience === "gm" ? [] : rolls,
    ...(audience && { whisper: whisper[audience] }),
    ...(shownLike && visibilityOf(shownLike)),
  };
  if (!audience && !shownLike) applyMessageMode(data);
  const message = await ChatMessage.create({ ...data, ...stampFor(card) }).catch((error) => {
    throw Object.assign(new Problem("notPostedBecause", { cause: error.message }), { cause: error });
  });
  // Another module can veto a message without a word.
  if (!message) throw new Problem("notPosted");
  // What the caller does next, such as setting a status, would give the roll away.
  if (rolls.length > 0) await diceLanded();
}
