/** What a Hero character can pick to throw. */

/** @import { Phrase } from "../../core/language.mjs" */
/** @import { GrabEvent, Grip } from "../../wasm/rules.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { cardsOfKind } from "../../combat/table/chat.mjs";
import { heroTables } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { phraseText } from "../../core/language.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { compareMessages } from "../../foundry/chat-order.mjs";
import { combatOf, footprintOf, gridOf, isSeen } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { flightsOn, hasFlown } from "./flight.mjs";
import { FLIGHT } from "./kinds.mjs";
import { heroSheetOf } from "./sheet.mjs";
import { statusesOf } from "./statuses.mjs";

/** The figures of a missile of which nothing is known. */
const UNKNOWN = { massKg: null, aerodynamic: false, balanced: false, def: null, body: null, inHand: false };

/**
 * @typedef {object} HeroMissile
 * @property {string} key
 * @property {string} name
 * @property {Phrase} [phrase]  The name as a card stores it, for one of our own objects.
 * @property {TokenDocument | null} token
 * @property {{massKg: number | null, aerodynamic: boolean, balanced: boolean, def: number | null, body: number | null, inHand: boolean}} figures
 */

/**
 * They are read from the chat, because a scene keeps only its recent flights.
 * @param {TokenDocument} token
 * @param {ChatMessage} roll
 * @returns {GrabEvent[]}  The token's flights since that roll.
 */
function flightsSince(token, roll) {
  const states = new Map(flightsOn(token.parent).map(({ id, state }) => [id, state]));
  return cardsOfKind(FLIGHT)
    .filter(({ card, message }) => card.data.victim?.uuid === token.uuid && compareMessages(message, roll) > 0)
    .filter(({ card }) => states.has(card.id) || hasFlown(card))
    .map(({ card }) => (states.get(card.id) === "undone" ? "undoneFlight" : "flight"));
}

/**
 * @param {TokenDocument} token
 * @returns {TokenDocument | undefined}  Whoever has hit it with a Grab that still holds.
 */
function rolledHolderOf(token) {
  const grab = heroAdapter().rolledGrab(token);
  if (!grab) return undefined;
  const flights = [token, grab.holder].flatMap((own) => flightsSince(own, grab.roll));
  const later = new Set([...grab.later, ...flights]);
  return rules.heroGrab({ later: [...later] }).holds ? grab.holder : undefined;
}

/**
 * @param {TokenDocument} token
 * @returns {TokenDocument | undefined}  Whoever has grabbed it, if the game system says.
 */
export function holderOf(token) {
  const uuid = token.actor && heroAdapter().grabberOf(token.actor);
  return rolledHolderOf(token) ?? token.parent.tokens.contents.find(({ actor }) => uuid && actor?.uuid === uuid);
}

/**
 * @param {TokenDocument} token
 * @param {TokenDocument} thrower
 * @returns {Grip}
 */
export function gripOn(token, thrower) {
  if (token === thrower || token.parent !== thrower.parent || !token.actor)
    return { isInHand: false, isTooSoon: false };
  const [holder, combat, grab] = [holderOf(token), combatOf(thrower), heroAdapter().rolledGrab(token)];
  const moment = grab && heroAdapter().momentOf(grab.roll);
  return rules.heroGrip({
    yards: rules.measure({ grid: gridOf(token.parent), from: footprintOf(thrower), to: footprintOf(token) }).reachYards,
    isHeld: heroAdapter().isHeld(token) || Boolean(rolledHolderOf(token)),
    isHeldByAnother: Boolean(holder) && holder?.actor !== thrower.actor,
    grabbedIn: combat && moment?.combat === combat.id ? moment.segment : null,
    segment: combat && heroAdapter().clock(combat)?.segment,
    statuses: statusesOf(actorOf(thrower)),
  });
}

/**
 * @param {TokenDocument} token
 * @returns {HeroMissile}
 */
function heldCharacter(token) {
  const isGrabbed = heroAdapter().grabEffects(actorOf(token)).held.length > 0;
  const inHand = isGrabbed || Boolean(holderOf(token));
  return { key: token.id, name: token.name, token, figures: { ...UNKNOWN, inHand } };
}

/**
 * @param {string} key
 * @returns {Pick<HeroMissile, "key" | "name" | "phrase">}
 */
function ownObject(key) {
  const phrase = { key: `hero.object.${key}` };
  return { key, name: phraseText(phrase), phrase };
}

/** @returns {HeroMissile}  An object whose mass the user types. */
export function typedMissile() {
  return { ...ownObject("typed"), token: null, figures: { ...UNKNOWN, massKg: 10 } };
}

/**
 * @param {TokenDocument} thrower
 * @returns {HeroMissile[]}
 */
export function missilesFor(thrower) {
  const held = whileUnchanged(() =>
    thrower.parent.tokens.contents.filter(
      (token) => token.object && isSeen(token.object) && gripOn(token, thrower).isInHand,
    ),
  );
  const carried = heroSheetOf(actorOf(thrower)).items.map(({ name, massKg }) => ({
    // Its place in the list would name another item once an earlier one is deleted.
    key: `item ${name} ${massKg}`,
    name,
    token: null,
    figures: { ...UNKNOWN, massKg, inHand: true },
  }));
  const common = heroTables().objects.map(({ object, massKg, flies, solid }) => ({
    ...ownObject(object),
    token: null,
    figures: { ...UNKNOWN, ...solid, massKg, aerodynamic: flies, balanced: flies },
  }));
  return [...held.map(heldCharacter), ...carried, ...common, typedMissile()];
}
