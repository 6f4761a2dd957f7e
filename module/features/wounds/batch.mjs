/** The GM's one click: defense, injury and every due roll, for any number of hits on the GM's own NPCs. */

/** @import { Roller } from "../../systems/types.js" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Victim } from "./victims.mjs" */

import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { recentCards } from "../../combat/cards/thread.mjs";
import { gather } from "../../combat/exchange/batch.mjs";
import { isCurrent } from "../../combat/exchange/state.mjs";
import { ruleSet } from "../../combat/features.mjs";
import { explain, notify } from "../../core/problems.mjs";
import { combatOf } from "../../foundry/scene.mjs";
import { rollDirectly } from "../../systems/hosts.mjs";
import { applyFigure, isWound } from "./loss.mjs";
import { rollAllOwed } from "./owed.mjs";
import { ownVictims } from "./victims.mjs";

let isResolving = false;

/**
 * @param {Victim} victim
 * @returns {boolean}  Whether it is an NPC with a hit that nobody has dealt with.
 */
export function isPending({ token, hits, mayBeSettled }) {
  return game.user.isGM && !token.actor.hasPlayerOwner && hits.length > 0 && !mayBeSettled;
}

/**
 * Lost HP can be typed on the sheet, which leaves no trace, so an older hit may have been dealt with.
 * @param {Victim} victim
 * @returns {boolean}
 */
function isSurelyOpen({ token, damage, attack }) {
  if (isWound(damage.data)) return true;
  const combat = combatOf(token);
  return attack !== null && (combat ? Boolean(attack.data.turn?.startsWith(combat.id)) : isCurrent(attack));
}

/** @returns {Victim[]}  Of all recent damage cards. */
export function pendingVictims() {
  return recentCards(DAMAGE)
    .flatMap(({ card, message }) => (message.isContentVisible ? ownVictims(card) : []))
    .filter((victim) => isPending(victim) && isSurelyOpen(victim));
}

/**
 * @param {Victim} victim
 * @param {Poster} post
 */
async function resolveOne(victim, post) {
  const { token, damage } = victim;
  // An earlier hit of this batch, or another user, may have changed how it stands.
  const { attack, standing, hits } = ownVictims(damage).find((own) => own.token === token) ?? { ...victim, hits: [] };
  if (hits.length === 0) return;
  /** @type {Roller} */
  const roller = (own, check, plan) => rollDirectly(own, check, plan, post);
  const defense =
    attack && standing?.state === "waiting" ? await ruleSet().defendBest(attack, standing, roller, post) : null;
  if (defense?.avoided) return;
  // That defense has no message yet, so the exchange does not know of the hits that it avoids.
  const landing = (defense?.landing ?? Number.POSITIVE_INFINITY) - (damage.data.first ?? 0);
  for (const { hit, strike } of hits.filter(({ figure }) => figure.carrier < landing)) {
    const location = defense?.location ?? strike.location;
    const id = await applyFigure(token, damage, { hit, strike: { ...strike, location } }, post);
    await rollAllOwed(token, post, ({ parent }) => parent === id);
  }
}

/** @param {Victim[]} victims */
export async function resolveAll(victims) {
  if (isResolving) return;
  isResolving = true;
  try {
    await gather(async (post) => {
      // One victim whose sheet cannot be read must not hold up the rest.
      for (const victim of victims) {
        await resolveOne(victim, post).catch((error) => notify("warn", `${victim.token.name}: ${explain(error)}`));
      }
    });
  } finally {
    isResolving = false;
  }
}
