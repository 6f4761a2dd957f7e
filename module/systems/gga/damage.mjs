/** Damage rolls through GGA. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { DamageType, Maneuver } from "../../wasm/rules.mjs" */
/** @import { Adapter, Guest, SheetDamage } from "../types.js" */
/** @import { Turn } from "./turns.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { wait } from "../../core/waiting.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { stampFor } from "../../ui/cards/post.mjs";
import { rollDamageDirectly } from "../shared/dice.mjs";
import { damageAction } from "./actions.mjs";
import { BucketLoan } from "./bucket.mjs";
import { isDamageEntry } from "./entries.mjs";
import { MESSAGE_WAIT_MS } from "./messages.mjs";
import { inTurn } from "./turns.mjs";

/**
 * @typedef {object} OwnDamage
 * @property {(points: number[]) => Card} card
 * @property {Maneuver | undefined} maneuver  One whose bonus is in the dice already.
 */

/**
 * For each of GGA's actions that we have started.
 * @type {WeakMap<object, OwnDamage>}
 */
const ownActions = new WeakMap();

/**
 * Our roll whose message is yet to come.
 * @type {{card: OwnDamage["card"], ended: Promise<unknown>} | null}
 */
let awaited = null;

let isWrapped = false;

/** @type {Adapter["rollDamage"]} */
export async function rollDamageThroughGga(token, damage, card, options) {
  // GGA drops the divisor and the multiplier of a fixed amount, and cannot roll 0.
  if (!isWrapped || !damage.dice.includes("d")) return rollDamageDirectly(token, damage, card, options);
  const action = damageAction(damage);
  ownActions.set(action, { card, maneuver: options.maneuver });
  // GGA rolls once for each name that it is given.
  const names = options.count > 1 ? Array.from({ length: options.count }, (_, index) => String(index + 1)) : [];
  await GURPS.performAction(action, /** @type {Actor} */ (token.actor), null, names);
}

/**
 * GGA creates its message after it returns. Until then, a second click would roll again.
 * @param {() => Promise<unknown>} roll
 * @returns {Promise<unknown>}
 */
async function untilPosted(roll) {
  let hook = 0;
  const posted = new Promise((resolve) => {
    hook = Hooks.on("createChatMessage", (message) => {
      if (message.author?.isSelf && hitsOn(message).length > 0) resolve(null);
    });
  });
  try {
    const isRolled = await roll();
    if (isRolled) await Promise.race([posted, wait(MESSAGE_WAIT_MS)]);
    return isRolled;
  } finally {
    Hooks.off("createChatMessage", hook);
  }
}

/**
 * @param {OwnDamage} own
 * @param {Turn} turn
 * @param {() => unknown} start
 * @returns {Promise<unknown>}
 */
async function rollOwn({ card, maneuver }, turn, start) {
  const loan = new BucketLoan();
  loan.apply([], (description) => isDamageEntry(description, maneuver));
  const ended = untilPosted(async () => {
    const isRolled = await start();
    await turn.resumed;
    loan.end(Boolean(isRolled));
    return isRolled;
  }).finally(() => {
    awaited = null;
  });
  awaited = { card, ended };
  return ended;
}

/**
 * @param {Guest} guest
 * @param {(request: Foreign) => unknown} original
 * @param {Foreign} request
 * @returns {unknown}
 */
function onDamageAction(guest, original, request) {
  if (!isLoaded()) return original(request);
  const own = ownActions.get(request.action);
  return inTurn({ kind: "damage", isOurs: Boolean(own) }, async (turn) => {
    // The next damage message must be the awaited one.
    while (awaited) await Promise.allSettled([awaited.ended]);
    if (own) return rollOwn(own, turn, () => original(request));
    if (request.actor && !request.calcOnly) await guest.exchange.beforeDamage(request.actor);
    return original(request);
  });
}

/**
 * @param {ChatMessage} message
 * @returns {Foreign[]}  The rolls on one of GGA's damage cards.
 */
export function hitsOn(message) {
  const transfer = message.flags.gurps?.transfer;
  return transfer?.type === "damageItem" && Array.isArray(transfer.payload) ? transfer.payload : [];
}

/**
 * The chat log is first drawn before the rules have loaded, so this cannot be their own list.
 * @type {DamageType[]}
 */
export const INJURY_TYPES = ["burn", "cor", "cr", "cut", "fat", "imp", "pi-", "pi", "pi+", "pi++", "tox"];

/**
 * @param {string} name  GGA's, which may be spelt out or translated.
 * @returns {DamageType | null | undefined}  Null for injury of no type; undefined for knockback, control points and the like.
 */
export function injuryType(name) {
  const abbreviation = GURPS.DamageTables?.translate(name || "dmg") ?? name;
  if (abbreviation === "dmg" || abbreviation === "injury") return null;
  return INJURY_TYPES.find((type) => type === abbreviation);
}

/**
 * @param {string | undefined} modifier  What follows the type in GGA's text for damage.
 * @returns {string[]}  The words in it that change a wound.
 */
export const flagsIn = (modifier) => modifier?.match(/\b(tbb|[dn]kb|[dn]bt|nw)\b/g) ?? [];

/**
 * @param {Foreign[]} hits
 * @returns {SheetDamage["damage"] | null}  Null if they are no injury.
 */
function damageIn(hits) {
  const { dice, damageType, armorDivisor, damageModifier, hitlocation } = hits[0];
  const type = injuryType(damageType);
  if (type === undefined) return null;
  return {
    hits: pointsIn(hits),
    dice: String(dice),
    type,
    // GGA writes 0 for no divisor, and −1 for ignoring DR.
    divisor: armorDivisor < 0 ? null : Number(armorDivisor) || 1,
    explosive: /\bex\b/.test(damageModifier ?? ""),
    flags: flagsIn(damageModifier),
    location: hitlocation || null,
  };
}

/** @type {(hits: Foreign[]) => number[]} */
const pointsIn = (hits) => hits.map((hit) => Number(hit.damage));

/**
 * @param {ChatMessage} message
 * @returns {SheetDamage | null}
 */
export function damageOn(message) {
  const hits = hitsOn(message);
  const damage = hits.length > 0 && damageIn(hits);
  if (!damage) return null;
  const scene = message.speaker.scene ?? canvas.scene?.id;
  const by = tokenAt(`Scene.${scene}.Token.${message.speaker.token}`);
  const target = tokenAt(`Scene.${scene}.Token.${message.flags.gurps.transfer.userTarget}`);
  return { by, target, damage };
}

/**
 * @param {Guest} guest
 * @param {ChatMessage} message
 */
function onMessage(guest, message) {
  const hits = hitsOn(message);
  if (hits.length === 0 || !isLoaded()) return;
  const rolled = damageOn(message);
  // A card that answers no attack can be worked out from GGA's own flag, so it needs none of ours.
  const card = awaited?.card(pointsIn(hits)) ?? (rolled && guest.exchange.answerWithDamage(rolled));
  if (card) message.updateSource(stampFor(card));
}

/** @param {Guest} guest */
export function joinGgaDamage(guest) {
  /** @type {(original: (request: Foreign) => unknown, request: Foreign) => unknown} */
  const onAction = (original, request) => onDamageAction(guest, original, request);
  isWrapped = wrap("GURPS.actionFuncs.damage", onAction, { keepsKind: true });
  wrap("GURPS.actionFuncs.deriveddamage", onAction, { keepsKind: true });
  Hooks.on("preCreateChatMessage", (message) => onMessage(guest, message));
}
