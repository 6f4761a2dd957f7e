/** The GM's one click: defense, wound and every due roll, for any number of hits on the GM's own NPCs. */

/** @import { Poster } from "../../ui/cards/card.mjs" */
/** @import { Adapter } from "../../systems/types.js" */
/** @import { Victim } from "./victims.mjs" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { conditionOf } from "../../combat/actor/condition.mjs";
import { recentCards } from "../../combat/cards/thread.mjs";
import { randomLocationOn } from "../../combat/exchange/location.mjs";
import { explain, notify } from "../../core/problems.mjs";
import { isArete } from "../../systems/game.mjs";
import { rollDirectly } from "../../systems/hosts.mjs";
import { gather } from "../../ui/cards/card.mjs";
import { bestOf, respond, responsesTo } from "../arete/defense.mjs";
import { assessDefenses, plainPicks } from "../dodge/assess.mjs";
import { declineDefense, defensePlan } from "../dodge/perform.mjs";
import { RANDOM } from "../throw/choices.mjs";
import { applyWound, rollDue } from "./apply.mjs";
import { ownVictims } from "./victims.mjs";

let isResolving = false;

/** @param {Victim} victim @returns {boolean}  Whether it is an NPC with a hit that nobody has dealt with. */
export function isPending({ token, hits, standing, mayBeSettled, damage }) {
  const isOpen = hits.length > 0 && standing?.state !== "avoided" && !mayBeSettled && damage.data.type !== "fat";
  return game.user.isGM && !token.actor.hasPlayerOwner && isOpen;
}

/** @returns {Victim[]}  Of all recent damage cards. */
export function pendingVictims() {
  return recentCards("damage")
    .flatMap(({ card, message }) => (message.isContentVisible ? ownVictims(card) : []))
    .filter(isPending);
}

/**
 * Uses the best defense that the book allows.
 * @param {Victim} victim
 * @param {Adapter["roll"]} roller
 * @param {Poster} post
 * @returns {Promise<{avoided: boolean, location?: string}>}
 */
async function defendBest({ token, attack, standing }, roller, post) {
  if (!attack || standing?.state !== "waiting") return { avoided: false };
  if (isArete()) {
    const allowed = responsesTo(token, attack).filter(
      ({ used, objections }) => used.action !== "rollWithBlow" && objections.length === 0,
    );
    const row = bestOf(allowed);
    if (!row) await declineDefense(token, attack, null, post);
    return { avoided: Boolean(row && (await respond(token, attack, row, { roller }))?.data.avoided) };
  }
  const [table, defenses] = [
    tableOf(token),
    assessDefenses(token, attack, plainPicks(token, attack), { isDirect: true }),
  ];
  const index = indexIn(
    table,
    standing.location === RANDOM ? (await randomLocationOn(token)).location : standing.location,
  );
  const { name: location } = table[index];
  const allowed = [defenses.dodges[index], ...defenses.guards].filter(({ row }) => row.objections.length === 0);
  const [best] = allowed.sort((a, b) => b.row.chance - a.row.chance);
  if (!best) await declineDefense(token, attack, location, post);
  const card = best && (await roller(token, best.check, defensePlan(defenses, best, location)));
  return { avoided: card?.data.avoided ?? false, location };
}

/** @param {Victim} victim @param {Poster} post */
async function resolveOne(victim, post) {
  const { token, damage, hits } = victim;
  /** @type {Adapter["roll"]} */
  const roller = (own, check, plan) => rollDirectly(own, check, plan, post);
  const { avoided, location } = await defendBest(victim, roller, post);
  for (const { hit, strike } of avoided ? [] : hits) {
    const { id } = await applyWound(token, damage.id, hit, { ...strike, location: location ?? strike.location }, post);
    // Each result can change what is due next.
    const next = () => conditionOf(token.actor).due.find(({ to }) => to === id);
    for (let due = next(); due; due = next()) await rollDue(token, due, roller);
  }
}

/** @param {Victim[]} victims */
export async function resolveAll(victims) {
  if (isResolving) return;
  isResolving = true;
  try {
    await gather(async (post) => {
      // One victim whose sheet cannot be read must not hold up the rest.
      for (const victim of victims)
        await resolveOne(victim, post).catch((error) => notify("warn", `${victim.token.name}: ${explain(error)}`));
    });
  } finally {
    isResolving = false;
  }
}
