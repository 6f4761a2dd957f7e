/** Putting a card in a chat message, for those who may see it. */

/** @import { Card } from "./card.mjs" */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { applyMessageMode } from "../../foundry/compat.mjs";
import { diceLanded, throwDice, wasThrown } from "../../foundry/dice-so-nice.mjs";
import { isPrivate } from "./card.mjs";
import { actorOfParty, isUnseen, tokenOfParty } from "./party.mjs";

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
    ...(isPrivate(card) && { whisper: gmsAndOwnersOf(actorOfParty(card.by)) }),
  };
}

/**
 * Shows 3D dice for a roll whose result is stored before its card is posted, and waits for them to land.
 * @param {TokenDocument | null} token
 * @param {Roll[]} rolls
 */
export async function showDice(token, rolls) {
  /** @type {{whisper?: string[], blind?: boolean}} */
  const audience = {};
  applyMessageMode(audience);
  const actor = token?.actor ?? undefined;
  if (!audience.whisper?.length && (token?.hidden || !actor?.hasPlayerOwner)) audience.whisper = gmsAndOwnersOf(actor);
  await Promise.all(rolls.map((roll) => throwDice(roll, audience)));
}

/** @type {(card: Card) => Promise<boolean>} */
let takeBackLost = async () => false;

/** @param {typeof takeBackLost} handler  It takes back what was stored ahead of a card, and says if there was any. */
export function onLostCard(handler) {
  takeBackLost = handler;
}

/** @typedef {(card: Card, rolls?: Roll[]) => Promise<void>} Poster */

/**
 * Posts a card in a message of our own.
 * @param {Card} card
 * @param {Roll[]} [rolls]
 * @param {{audience?: "everyone" | "gm" | "owners"}} [options]  Who must see it, whatever the user's roll mode.
 */
export async function postCard(card, rolls = [], { audience } = {}) {
  const token = tokenOfParty(card.by);
  // Given no token, Foundry would speak as whichever one is selected.
  const speaker = token ? ChatMessage.getSpeaker({ token }) : { alias: game.user.name };
  // The log puts what happened in place of this, as the message is made.
  const content = storedText([t("card.fallback")]);
  const whisper = { everyone: [], gm: gmsAndOwnersOf(), owners: gmsAndOwnersOf(actorOfParty(card.by)) };
  const data = { speaker, content, rolls, ...(audience && { whisper: whisper[audience] }) };
  if (!audience) applyMessageMode(data);
  const stamp = stampFor(card);
  if (rolls.length > 0 && rolls.every(wasThrown)) foundry.utils.setProperty(stamp, `flags.${ID}.diceShown`, true);
  // Another module can veto a message without a word.
  const message = await ChatMessage.create({ ...data, ...stamp }).catch(() => undefined);
  if (!message) throw new Problem((await takeBackLost(card)) ? "stepLost" : "notPosted");
  // What the caller does next, such as setting a status, would give the roll away.
  if (rolls.length > 0) await diceLanded();
}
