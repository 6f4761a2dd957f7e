/** Damage rolls through GGA. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { DamageType } from "../../wasm/rules.mjs" */
/** @import { DamagePlan, Guest, HostDice, SheetDamage } from "../types.js" */
/** @import { BucketHold } from "./bucket-holds.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { attempt } from "../../core/problems.mjs";
import { tokenAt, tokenOf } from "../../foundry/scene.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { isDialogWanted } from "../../ui/clicks.mjs";
import { damageAction, damageLinkOf } from "./actions.mjs";
import { BucketLoan, entriesAtClick } from "./bucket.mjs";
import { bucketHolder, holdingBucket } from "./bucket-holds.mjs";
import { foreseeDamageEntries } from "./conditions.mjs";
import { isDamageEntry } from "./entries.mjs";
import { ExpectedMessage } from "./messages.mjs";

/**
 * @typedef {object} OwnDamage
 * @property {DamagePlan} plan
 * @property {Card | null} card  Set once its message has been saved.
 * @property {boolean} isConfirmed  Whether it skips GGA's dialog.
 * @property {BucketLoan} loan
 */

/** The key that holds the rolls in the data of a damage message, as GGA spells it. */
const TRANSFER = "flags.gurps.transfer";

/**
 * For each of GGA's actions that we have started.
 * @type {WeakMap<object, OwnDamage>}
 */
const ownActions = new WeakMap();

/**
 * Settles when GGA has sent the message of every damage roll so far. A message says nothing of which roll it is for,
 * so no roll begins before then.
 * @type {Promise<unknown>}
 */
let composing = Promise.resolve();

/**
 * Our roll, from its start until GGA has sent its message.
 * @type {Promise<unknown> | null}
 */
let ownRoll = null;

let isWrapped = false;

/** @type {HostDice["canRollDamage"]} */
export const canRollDamage = () => isWrapped;

/** @type {HostDice["damageBonus"]} */
export function damageBonus({ actor }, maneuver) {
  if (!actor) return 0;
  const inBucket = bucketHolder() === "success" ? [] : new BucketLoan().userEntries();
  const entries = [...inBucket.filter(({ desc }) => !isDamageEntry(desc, maneuver)), ...foreseeDamageEntries(actor)];
  return entries.reduce((sum, { modint }) => sum + modint, 0);
}

/**
 * @param {TokenDocument} token
 * @param {DamagePlan} plan
 * @param {Foreign} [request]  That of the link on the sheet, whose cost, modifier and dialog stay.
 * @returns {Promise<Card | null>}
 */
export async function rollDamageThroughGga(token, plan, request) {
  const { costs, mod, desc, att } = request?.action ?? {};
  const action = { costs, mod, desc, att, ...damageAction(plan.roll) };
  const isConfirmed = !request && !isDialogWanted();
  /** @type {OwnDamage} */
  const own = { plan, card: null, isConfirmed, loan: new BucketLoan(isConfirmed ? entriesAtClick() : null) };
  ownActions.set(action, own);
  // GGA rolls once for each name that it is given.
  const { count } = plan.roll;
  const names = count > 1 ? Array.from({ length: count }, (_, index) => String(index + 1)) : [];
  await GURPS.performAction(action, /** @type {Actor} */ (token.actor), request?.event ?? null, names);
  return own.card;
}

/**
 * @param {OwnDamage} own
 * @param {BucketHold} hold
 * @param {() => unknown} start
 * @returns {Promise<unknown>}
 */
async function rollOwn(own, hold, start) {
  const { plan, loan } = own;
  const fillBucket = () => loan.apply([], (description) => isDamageEntry(description, plan.roll.maneuver));
  fillBucket();
  hold.beforeRoll = () => {
    if (hold.isConfirmed) fillBucket();
    loan.noteSpent();
  };
  const message = new ExpectedMessage(
    (data) => hitsIn(data[TRANSFER]).length > 0,
    (data) => plan.card(pointsIn(hitsIn(data[TRANSFER]))),
  );
  const roll = async () => {
    let isRolled = false;
    try {
      isRolled = Boolean(await start());
      await composing;
    } finally {
      message.forget();
      await hold.resumed;
      loan.end(isRolled);
      ownRoll = null;
    }
    return isRolled;
  };
  ownRoll = roll();
  if (!(await ownRoll)) return false;
  // The card stays busy until its message is saved, or a second click would roll again.
  const isSaved = await message.settle();
  if (isSaved) own.card = message.card;
  else loan.refund();
  return isSaved;
}

/**
 * GGA does not wait for this step, which fetches a template before it sends the message.
 * @param {(...args: unknown[]) => Promise<unknown>} original
 * @param {...unknown} args
 * @returns {Promise<unknown>}
 */
function onCompose(original, ...args) {
  const sent = original(...args);
  composing = Promise.allSettled([composing, sent]).then(() => {});
  return sent;
}

/**
 * @param {Guest} guest
 * @param {Foreign} request  For damage that a user has started in GGA.
 * @returns {Promise<boolean>}  Whether it answered an attack, and has been rolled as that attack's damage.
 */
async function joinSheetDamage(guest, request) {
  const { action, actor, calcOnly } = request;
  const token = actor?.isOwner && !calcOnly && !action.accumulate ? tokenOf(actor) : null;
  if (!token) return false;
  /** @type {HostDice["rollDamage"]} */
  const roll = (own, plan) => rollDamageThroughGga(own, plan, request);
  return Boolean(await attempt(() => guest.exchange.takeSheetDamage(token, damageLinkOf(action), roll)));
}

/**
 * @param {Guest} guest
 * @param {(request: Foreign) => unknown} original
 * @param {Foreign} request
 * @returns {Promise<unknown>}
 */
async function onDamageAction(guest, original, request) {
  const own = ownActions.get(request.action);
  if (!own && (await joinSheetDamage(guest, request))) return true;
  const roll = { kind: /** @type {const} */ ("damage"), isOurs: Boolean(own), isConfirmed: own?.isConfirmed ?? false };
  return holdingBucket(roll, async (hold) => {
    do await Promise.allSettled([ownRoll, composing]);
    while (ownRoll);
    return own ? rollOwn(own, hold, () => original(request)) : original(request);
  });
}

/**
 * @param {Foreign} transfer
 * @returns {Foreign[]}
 */
const hitsIn = (transfer) =>
  transfer?.type === "damageItem" && Array.isArray(transfer.payload) ? transfer.payload : [];

/**
 * @param {ChatMessage} message
 * @returns {Foreign[]}  The rolls on one of GGA's damage cards.
 */
export const hitsOn = (message) => hitsIn(message.flags.gurps?.transfer);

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

/** @param {Guest} guest */
export function joinGgaDamage(guest) {
  /** @type {(original: (request: Foreign) => unknown, request: Foreign) => unknown} */
  const onAction = (original, request) => (isLoaded() ? onDamageAction(guest, original, request) : original(request));
  isWrapped = [
    wrap("GURPS.actionFuncs.damage", onAction, { keepsKind: true }),
    wrap("GURPS.DamageChat.prototype._createChatMessage", onCompose),
  ].every(Boolean);
  wrap("GURPS.actionFuncs.deriveddamage", onAction, { keepsKind: true });
}
