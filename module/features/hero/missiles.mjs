/** What a Hero character can pick to throw. */

/** @import { Phrase } from "../../core/language.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { cardWithId } from "../../combat/cards/thread.mjs";
import { rules } from "../../core/engine.mjs";
import { phraseText } from "../../core/language.mjs";
import { footprintOf, gridOf, isSeen } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { flightsOn } from "./flight.mjs";
import { heroSheetOf } from "./sheet.mjs";

/** Two hexes, in metres: as far as a held character can be. */
const REACH = 4;

/**
 * Name, kilograms, whether it is made to fly, DEF and BODY. Most are estimates.
 * @type {[string, number, boolean, number, number][]}
 */
const OBJECTS = [
  ["baseball", 0.15, true, 1, 1],
  ["football", 0.41, true, 1, 1],
  ["javelin", 0.8, true, 3, 2],
  ["brick", 2, false, 5, 1],
  ["manhole", 50, false, 9, 5],
  ["motorcycle", 200, false, 3, 11],
  ["safe", 300, false, 10, 9],
  ["car", 1500, false, 3, 14],
  ["bus", 12_000, false, 4, 17],
];

/**
 * @typedef {object} HeroMissile
 * @property {string} key
 * @property {string} name
 * @property {Phrase} [phrase]  The name as a card stores it, for one of our own objects.
 * @property {TokenDocument | null} token
 * @property {{massKg: number | null, aerodynamic: boolean, balanced: boolean, def: number | null, body: number | null, inHand: boolean}} figures
 */

/**
 * @param {TokenDocument} token
 * @returns {TokenDocument | undefined}  Whoever has hit it with a Grab, unless it has been thrown since.
 */
function rolledHolderOf(token) {
  const grab = heroAdapter().rolledGrab(token);
  if (!grab) return undefined;
  const isThrown = flightsOn(token.parent).some(
    ({ id, release, state }) =>
      release.victim?.uuid === token.uuid && state !== "undone" && (cardWithId(id)?.message.timestamp ?? 0) > grab.at,
  );
  return isThrown ? undefined : grab.holder;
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
 * @returns {boolean}
 */
export function isInHand(token, thrower) {
  if (token === thrower || token.parent !== thrower.parent || !token.actor) return false;
  const { yards } = rules.measure({ grid: gridOf(thrower.parent), from: footprintOf(thrower), to: footprintOf(token) });
  if (yards > REACH || !(heroAdapter().isHeld(token) || rolledHolderOf(token))) return false;
  const holder = holderOf(token);
  return !holder || holder.actor === thrower.actor;
}

/**
 * @param {string} key
 * @returns {Pick<HeroMissile, "key" | "name" | "phrase">}
 */
function ownObject(key) {
  const phrase = { key: `hero.object.${key}` };
  return { key, name: phraseText(phrase), phrase };
}

/**
 * @param {TokenDocument} thrower
 * @returns {HeroMissile[]}
 */
export function missilesFor(thrower) {
  const plain = { massKg: null, aerodynamic: false, balanced: false, def: null, body: null, inHand: false };
  const held = thrower.parent.tokens.contents.filter(
    (token) => token.object && isSeen(token.object) && isInHand(token, thrower),
  );
  return [
    ...held.map((token) => ({
      key: token.id,
      name: token.name,
      token,
      figures: {
        ...plain,
        inHand: Boolean(holderOf(token)) || heroAdapter().grabEffects(actorOf(token), undefined)[0].length > 0,
      },
    })),
    ...heroSheetOf(actorOf(thrower)).items.map(({ name, massKg }, index) => ({
      key: `item${index}`,
      name,
      token: null,
      figures: { ...plain, massKg, inHand: true },
    })),
    ...OBJECTS.map(([key, massKg, flies, def, body]) => ({
      ...ownObject(key),
      token: null,
      figures: { ...plain, massKg, aerodynamic: flies, balanced: flies, def, body },
    })),
    { ...ownObject("typed"), token: null, figures: { ...plain, massKg: 10 } },
  ];
}
