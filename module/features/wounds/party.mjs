/** Days passing for many actors at once. */

import { conditionOf } from "../../combat/actor/condition.mjs";
import { gather } from "../../combat/exchange/batch.mjs";
import { t } from "../../core/language.mjs";
import { notify, unlessRefused } from "../../core/problems.mjs";
import { ownActors, tokenOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { giveCare } from "./care.mjs";

/** @returns {Actor[]}  The world's actors, and then their unlinked copies. */
export const ownCharacters = () => ownActors().filter((actor) => adapter().supports(actor));

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const isWounded = (actor) =>
  Boolean(unlessRefused(() => conditionOf(actor))?.sites.some(({ days }) => days > 0));

/**
 * @param {number} days
 * @param {Actor | null} [companion]  One more who rests with the players' characters.
 */
export async function restParty(days, companion) {
  const party = ownCharacters().filter((actor) => (actor.hasPlayerOwner || actor === companion) && isWounded(actor));
  if (party.length === 0) return notify("info", t("notice.nobodyWounded"));
  await gather(async (post) => {
    for (const actor of party) await giveCare(actor, tokenOf(actor), { kind: "rest", amount: days }, { post });
  });
}
