/** What the Hero rules need of the Hero system. */

/** @import { HeroAdapter } from "../types.js" */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { additiveEffect } from "../../foundry/compat.mjs";
import { combatantOf, tokenAt } from "../../foundry/scene.mjs";
import { HERO_STATUS_IDS } from "../shared/hero-statuses.mjs";
import { attackOn, rolledGrab, rollToHitBehind, stunBetween } from "./attacks.mjs";
import { ablation, askDefenses, defenses } from "./defenses.mjs";
import { HERO_SYSTEM } from "./id.mjs";
import { momentOf } from "./moment.mjs";
import { characteristic, readHeroSheet } from "./sheet.mjs";

const SEGMENTS_PER_TURN = 12;

/** Both trackers skip the next Phase of someone with this status, and then end it. */
const ABORTED = "aborted";

/**
 * As on the system's own token bars, nothing is given back above the maximum.
 * @param {Actor} actor
 * @param {string} key
 * @returns {number}
 */
const lostOf = (actor, key) => Math.max(0, Number(actor.system.characteristics[key].max) - characteristic(actor, key));

/**
 * A squeeze that is applied sets flags and no status. The token's HUD sets the status alone.
 * @param {Actor} held
 * @returns {ActiveEffect[]}
 */
function effectsOfBeingHeld(held) {
  return held.effects.contents.filter(
    ({ flags, statuses }) => flags[HERO_SYSTEM]?.grabberByUuid || statuses.has("grab"),
  );
}

/** @type {HeroAdapter} */
export const hero = {
  hasSheet: true,
  statusIds: HERO_STATUS_IDS,
  read: readHeroSheet,
  defenses,
  askDefenses,
  rolledGrab,
  rollToHitBehind,
  momentOf,
  ablation,

  before(message, hit) {
    const roll = rollToHitBehind(message, hit);
    if (!roll) return { attacker: null, wasStunned: false, earlierStun: [] };
    const wasStunned = momentOf(roll).stunned.includes(hit.target);
    return { attacker: tokenAt(attackOn(roll).attackerTokenUuid), wasStunned, earlierStun: stunBetween(roll, message) };
  },

  lost: (actor) => ({ stun: lostOf(actor, "stun"), body: lostOf(actor, "body") }),

  isAutomated(actor) {
    const automation = game.settings.get(HERO_SYSTEM, "automation");
    return automation === "all" || (automation === "npcOnly" && actor.type === "npc");
  },

  pool(actor, name) {
    if (!actor.system.characteristics?.[name]) return null;
    const path = `system.characteristics.${name}.value`;
    const value = characteristic(actor, name);
    return { value, most: value + lostOf(actor, name), paths: [path], update: (next) => ({ [path]: next }) };
  },

  clock(combat) {
    const flags = combat.flags[HERO_SYSTEM] ?? {};
    // Only the tracker that keeps its Segment in a flag keeps the acting DEX there too.
    const acting = flags.currentSegment === undefined ? null : flags.actingPriority;
    const priority = acting ?? combat.combatant?.initiative ?? 0;
    return { segment: combat.round * SEGMENTS_PER_TURN + combat.segment, dex: Math.floor(priority) };
  },

  isHeld: ({ actor }) => actor !== null && effectsOfBeingHeld(actor).some(({ disabled }) => !disabled),

  grabberOf: (held) => effectsOfBeingHeld(held).at(-1)?.flags[HERO_SYSTEM]?.grabberByUuid ?? null,

  grabEffects(held, holder) {
    const holdersEffects = holder?.effects.contents ?? [];
    return {
      held: effectsOfBeingHeld(held),
      holding: holdersEffects.filter(({ flags }) => String(flags[HERO_SYSTEM]?.targetUuids) === held.uuid),
    };
  },

  windUpEffect: (flight, dcv) => ({
    name: t("hero.windUp"),
    img: "icons/svg/downgrade.svg",
    flags: { [ID]: { windUp: { version: 1, flight } } },
    ...additiveEffect("system.characteristics.dcv.max", dcv),
  }),

  phaseOf(token) {
    const combat = combatantOf(token)?.parent;
    const hasAborted = token.actor?.statuses.has(ABORTED) ?? false;
    return combat?.started ? { isOwn: combat.combatant?.token === token, hasAborted } : null;
  },

  abortRefusal(token) {
    const combatant = combatantOf(token);
    return combatant?.parent.blockedAbortReason?.(combatant) ?? null;
  },

  async abort(token, action) {
    const combatant = combatantOf(token);
    const { actor } = token;
    if (!actor || !combatant?.parent.declareAbort) return { statuses: [ABORTED] };
    const before = actor.effects.contents;
    // An earlier way out, or a try that was cut short, may have spent the Phase already.
    const isSpent =
      actor.statuses.has(ABORTED) || (await combatant.parent.declareAbort(combatant, { toAction: action }));
    if (!isSpent) return null;
    // The system ends a Held Action in place of the next Phase, if there is one.
    return {
      begins: actor.effects.contents.filter(({ statuses }) => statuses.has(ABORTED)).map((own) => own.toObject()),
      ends: before.filter(({ id }) => !actor.effects.get(id)).map((own) => own.toObject()),
    };
  },
};
