/** Resting some actors, all on one card. */

import { takeBatch } from "../../combat/steps/batch.mjs";
import { t } from "../../core/language.mjs";
import { notify } from "../../core/problems.mjs";
import { validate } from "../../core/validate.mjs";
import { ownActors } from "../../foundry/actors.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { refOfActor } from "../../ui/cards/tokens.mjs";

export const HOURS_IN_A_DAY = 24;

/** @returns {Actor[]}  This user's characters: the world's actors, and then their unlinked copies. */
export const ownCharacters = () => ownActors().filter((actor) => adapter().supports(actor));

/**
 * @param {Actor[]} actors
 * @param {number} hours
 */
export async function restAll(actors, hours) {
  validate({ kind: "care", value: { kind: "rest", amount: hours / HOURS_IN_A_DAY } });
  const isAnyRested = await takeBatch(actors.map((actor) => ({ by: refOfActor(actor), choice: { rest: hours } })));
  if (!isAnyRested) notify("info", t("notice.nobodyWounded"));
}

/**
 * @param {number} days
 * @param {Actor | null} [companion]  One more who rests with the players' characters.
 */
export function restParty(days, companion) {
  const party = ownCharacters().filter((actor) => actor.hasPlayerOwner || actor === companion);
  return restAll(party, days * HOURS_IN_A_DAY);
}
