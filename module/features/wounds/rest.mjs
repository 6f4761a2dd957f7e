/** Resting some actors, all on one card. */

/** @import { TimeUnit } from "../../wasm/rules.mjs" */

import { takeBatch } from "../../combat/steps/batch.mjs";
import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { notify } from "../../core/problems.mjs";
import { ownActors } from "../../foundry/actors.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { refOfActor } from "../../ui/cards/tokens.mjs";

/**
 * Refuses a length of rest that the rules could not use.
 * @param {number} amount  A macro may give it as text.
 * @param {TimeUnit} unit
 * @returns {number}
 */
export const hoursOf = (amount, unit) => rules.restLength({ amount: Number(amount), unit }).hours;

/** @returns {Actor[]}  This user's characters: the world's actors, and then their unlinked copies. */
export const ownCharacters = () => ownActors().filter((actor) => adapter().supports(actor));

/**
 * @param {Actor[]} actors
 * @param {number} hours
 */
export async function restAll(actors, hours) {
  const isAnyRested = await takeBatch(actors.map((actor) => ({ by: refOfActor(actor), choice: { rest: hours } })));
  if (!isAnyRested) notify("info", t("notice.nobodyWounded"));
}

/**
 * @param {number} days
 * @param {Actor | null} [companion]  One more who rests with the players' characters.
 */
export function restParty(days, companion) {
  const party = ownCharacters().filter((actor) => actor.hasPlayerOwner || actor === companion);
  return restAll(party, hoursOf(days, "days"));
}
