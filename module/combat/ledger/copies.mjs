/**
 * Keeps what happens to a linked actor from its unlinked tokens. Foundry gives each of those whatever its base actor
 * has, unless the token has a value of its own.
 */

import { hasOwnItem, unlinkedTokens } from "../../foundry/actors.mjs";

/**
 * @param {Actor} actor
 * @returns {TokenDocument[]}
 */
const copiesOf = (actor) => (actor.token ? [] : unlinkedTokens(({ actorId }) => actorId === actor.id));

/**
 * Gives each copy the present values as its own.
 * @param {Actor} actor
 * @param {string[]} paths  Those that are about to change.
 * @param {{_id: string}[]} items  The Items that are about to change.
 */
export async function pinCopies(actor, paths, items) {
  const { getProperty } = foundry.utils;
  for (const token of copiesOf(actor)) {
    const delta = token._source.delta ?? {};
    const inherited = paths.filter((path) => getProperty(delta, path) === undefined);
    const values = inherited.map((path) => [path, getProperty(actor, path) ?? null]);
    const shared = items
      .filter(({ _id }) => !hasOwnItem(token, _id))
      .flatMap(({ _id }) => token.actor?.items.get(_id)?.toObject() ?? []);
    if (shared.length > 0) values.push(["items", shared]);
    if (values.length > 0 && token.isOwner) await token.actor?.update(Object.fromEntries(values), { diff: false });
  }
}

/**
 * @param {Actor} actor
 * @param {string[]} statuses  Those that are on for its ledger's sake.
 */
export async function keepStatusesFromCopies(actor, statuses) {
  const effects = actor.effects.contents.filter((effect) => statuses.some((id) => effect.statuses.has(id)));
  for (const token of effects.length > 0 ? copiesOf(actor) : []) {
    for (const { id } of token.isOwner ? effects : []) await token.actor?.effects.get(id)?.delete();
  }
}
