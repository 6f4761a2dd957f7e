/** Damage rolls through GGA. */

/** @import { Card } from "../../cards/card.mjs" */
/** @import { Adapter } from "../types.js" */

import { readHostCards, stampFor } from "../../cards/card.mjs";
import { isLoaded } from "../../engine.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { DAMAGE_TYPES } from "../../terms.mjs";
import { rollDamageDirectly } from "../dice.mjs";
import { sheetDamage } from "../sheet-rolls.mjs";
import { damageAction } from "./actions.mjs";
import { MESSAGE_WAIT_MS } from "./rolls.mjs";

/** @type {((points: number[]) => Card) | null} Makes the card for the next damage message. */
let awaited = null;

/** @type {Adapter["rollDamage"]} */
export async function rollDamageThroughGga(token, damage, card) {
  // GGA drops the divisor and the multiplier of a fixed amount, and cannot roll 0.
  if (!damage.dice.includes("d")) return rollDamageDirectly(token, damage, card);
  awaited = card;
  let hook = 0;
  const posted = new Promise((resolve) => {
    hook = Hooks.on(
      "createChatMessage",
      (message) => message.author?.isSelf && hitsOn(message).length > 0 && resolve(null),
    );
  });
  try {
    // GGA creates its message after it returns. Until then, a second click would roll again.
    if (await GURPS.performAction(damageAction(damage), /** @type {Actor} */ (token.actor)))
      await Promise.race([posted, new Promise((resolve) => setTimeout(resolve, MESSAGE_WAIT_MS))]);
    else awaited = null;
  } finally {
    Hooks.off("createChatMessage", hook);
  }
}

/** @param {ChatMessage} message @returns {Foreign[]}  The rolls on one of GGA's damage cards. */
export function hitsOn(message) {
  const transfer = message.flags.gurps?.transfer;
  return transfer?.type === "damageItem" && Array.isArray(transfer.payload) ? transfer.payload : [];
}

/** @param {Foreign[]} hits @returns {import("../sheet-rolls.mjs").SheetDamage} */
function damageIn(hits) {
  const { dice, damageType, armorDivisor, damageModifier, hitlocation } = hits[0];
  return {
    hits: hits.map((hit) => Number(hit.damage)),
    dice: String(dice),
    type: DAMAGE_TYPES.includes(damageType) ? damageType : null,
    // GGA writes 0 for no divisor, and −1 for ignoring DR.
    divisor: armorDivisor < 0 ? null : Number(armorDivisor) || 1,
    explosive: /\bex\b/.test(damageModifier ?? ""),
    location: hitlocation || null,
  };
}

/** @param {ChatMessage} message @param {string} [id] @returns {Card | null} */
function cardFromSheet(message, id) {
  const hits = hitsOn(message);
  if (hits.length === 0 || !sheetDamage.read) return null;
  const { scene, token } = message.speaker;
  const [by, target] = [token, message.flags.gurps.transfer.userTarget].map((own) =>
    tokenAt(`Scene.${scene ?? canvas.scene?.id}.Token.${own}`),
  );
  return sheetDamage.read(by, damageIn(hits), target, id);
}

/** @param {ChatMessage} message */
function onMessage(message) {
  const hits = hitsOn(message);
  if (hits.length === 0 || !isLoaded()) return;
  const card = awaited?.(damageIn(hits).hits) ?? cardFromSheet(message);
  awaited = null;
  // A card that answers no attack can be worked out from GGA's own flag, so it needs none of ours.
  if (card?.parent || card?.data.fromSheet === false) message.updateSource(stampFor(card));
}

export function joinGgaDamage() {
  Hooks.on("preCreateChatMessage", onMessage);
  readHostCards((message) => cardFromSheet(message, message.id));
}
