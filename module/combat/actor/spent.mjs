/** What a token has used up since the start of its turn, and what a fumble has cost it. */

/** @import { SpentDefense } from "../../wasm/rules.mjs" */

import { combatOf, turnOf } from "../../foundry/scene.mjs";
import { entriesOf } from "../ledger/entries.mjs";
import { actorOf } from "./sheet.mjs";

/**
 * @param {TokenDocument} token
 * @returns {string[]}  The names of the weapons that it has fumbled in this combat, and not readied again.
 */
export function unreadyWeapons(token) {
  const combat = combatOf(token)?.id;
  const grips = entriesOf(actorOf(token)).flatMap(({ grip }) => (grip && grip.combat === combat ? [grip] : []));
  const latest = new Map(grips.map(({ name, isReady }) => [name, isReady]));
  return [...latest].filter(([, isReady]) => !isReady).map(([name]) => name);
}

/**
 * @param {TokenDocument} token
 * @returns {{defenses: SpentDefense[], offBalance: boolean, unready: string[]}}  Nothing is counted outside a combat.
 */
export function spentBy(token) {
  const now = turnOf(token);
  const entries = now ? entriesOf(actorOf(token)) : [];
  const defenses = entries.flatMap(({ defended }) => {
    if (!defended) return [];
    const { turn, ...defense } = defended;
    return turn === now ? [defense] : [];
  });
  return { defenses, offBalance: entries.some(({ offBalance }) => offBalance === now), unready: unreadyWeapons(token) };
}
