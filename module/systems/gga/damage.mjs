/** Damage rolls through GGA. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { DamageType, Maneuver } from "../../wasm/rules.mjs" */
/** @import { Adapter, Guest, SheetDamage } from "../types.js" */
/** @import { Turn } from "./turns.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { stampFor } from "../../ui/cards/post.mjs";
import { isDialogWanted } from "../../ui/clicks.mjs";
import { rollDamageDirectly } from "../shared/dice.mjs";
import { damageAction } from "./actions.mjs";
import { BucketLoan, entriesAtClick } from "./bucket.mjs";
import { foreseeDamageEntries } from "./conditions.mjs";
import { isDamageEntry } from "./entries.mjs";
import { ExpectedMessage } from "./messages.mjs";
import { bucketHolder, inTurn } from "./turns.mjs";

/**
 * @typedef {object} OwnDamage
 * @property {(points: number[]) => Card} card
 * @property {Maneuver | undefined} maneuver  One whose bonus is in the dice already.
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

/**
 * GGA drops the divisor and the multiplier of a fixed amount, and cannot roll 0.
 * @param {{dice: string}} damage
 * @returns {boolean}
 */
const goesThroughGga = ({ dice }) => isWrapped && dice.includes("d");

/** @type {Adapter["damageBonus"]} */
export function damageBonus({ actor }, damage, maneuver) {
  if (!actor || !goesThroughGga(damage)) return 0;
  const inBucket = bucketHolder() === "success" ? [] : new BucketLoan().userEntries();
  const entries = [...inBucket.filter(({ desc }) => !isDamageEntry(desc, maneuver)), ...foreseeDamageEntries(actor)];
  return entries.reduce((sum, { modint }) => sum + modint, 0);
}

/** @type {Adapter["rollDamage"]} */
export async function rollDamageThroughGga(token, damage, card, options) {
  if (!goesThroughGga(damage)) return rollDamageDirectly(token, damage, card, options);
  const action = damageAction(damage);
  const isConfirmed = !isDialogWanted();
  const loan = new BucketLoan(isConfirmed ? entriesAtClick() : null);
  ownActions.set(action, { card, maneuver: options.maneuver, isConfirmed, loan });
  // GGA rolls once for each name that it is given.
  const names = options.count > 1 ? Array.from({ length: options.count }, (_, index) => String(index + 1)) : [];
  await GURPS.performAction(action, /** @type {Actor} */ (token.actor), null, names);
}

/**
 * @param {OwnDamage} own
 * @param {Turn} turn
 * @param {() => unknown} start
 * @returns {Promise<unknown>}
 */
async function rollOwn({ card, maneuver, loan }, turn, start) {
  const fillBucket = () => loan.apply([], (description) => isDamageEntry(description, maneuver));
  fillBucket();
  turn.beforeRoll = () => {
    if (turn.isConfirmed) fillBucket();
    loan.noteSpent();
  };
  const message = new ExpectedMessage(
    (data) => hitsIn(data[TRANSFER]).length > 0,
    (data) => card(pointsIn(hitsIn(data[TRANSFER]))),
  );
  const roll = async () => {
    let isRolled = false;
    try {
      isRolled = Boolean(await start());
      await composing;
    } finally {
      message.forget();
      await turn.resumed;
      loan.end(isRolled);
      ownRoll = null;
    }
    return isRolled;
  };
  ownRoll = roll();
  if (!(await ownRoll)) return false;
  // The card stays busy until its message is saved, or a second click would roll again.
  const isSaved = await message.settle();
  if (!isSaved) loan.refund();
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
 * @param {(request: Foreign) => unknown} original
 * @param {Foreign} request
 * @returns {unknown}
 */
function onDamageAction(guest, original, request) {
  if (!isLoaded()) return original(request);
  const own = ownActions.get(request.action);
  const roll = { kind: /** @type {const} */ ("damage"), isOurs: Boolean(own), isConfirmed: own?.isConfirmed ?? false };
  return inTurn(roll, async (turn) => {
    do await Promise.allSettled([ownRoll, composing]);
    while (ownRoll);
    if (own) return rollOwn(own, turn, () => original(request));
    if (request.actor && !request.calcOnly) await guest.exchange.beforeDamage(request.actor);
    return original(request);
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

/**
 * @param {Guest} guest
 * @param {ChatMessage} message
 * @param {Record<string, unknown>} options  Those of a roll of ours have its card already.
 */
function answerSheetDamage(guest, message, options) {
  const rolled = isLoaded() && !options[ID] && damageOn(message);
  // A card that answers no attack can be worked out from GGA's own flag, so it needs none of ours.
  const card = rolled && guest.exchange.answerWithDamage(rolled);
  if (card) message.updateSource(stampFor(card));
}

/** @param {Guest} guest */
export function joinGgaDamage(guest) {
  /** @type {(original: (request: Foreign) => unknown, request: Foreign) => unknown} */
  const onAction = (original, request) => onDamageAction(guest, original, request);
  isWrapped = [
    wrap("GURPS.actionFuncs.damage", onAction, { keepsKind: true }),
    wrap("GURPS.DamageChat.prototype._createChatMessage", onCompose),
  ].every(Boolean);
  wrap("GURPS.actionFuncs.deriveddamage", onAction, { keepsKind: true });
  Hooks.on("preCreateChatMessage", (message, _data, options) => answerSheetDamage(guest, message, options));
}
