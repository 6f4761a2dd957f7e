/** Reads an actor of the Hero system, released or unreleased. Only a live actor has its powers applied. */

/** @import { HeroAdapter, HeroFigures } from "../types.js" */

import { rules } from "../../core/engine.mjs";
import { HERO_SYSTEM } from "./id.mjs";

const MOVES = ["flight", "gliding", "leaping", "swinging", "swimming", "tunneling"];
const SIZE_POWERS = ["GROWTH", "DENSITYINCREASE", "SHRINKING"];

/**
 * @param {Actor} actor
 * @param {string} key
 * @returns {number}
 */
export const characteristic = (actor, key) => Number(actor.system.characteristics?.[key]?.value) || 0;

/**
 * @param {Actor} actor
 * @param {string} id
 * @returns {Foreign[]}
 */
export const activeItems = (actor, id) =>
  actor.items.contents.filter((item) => item.system.XMLID === id && item.isActive);

/**
 * Every key is on every type of actor, so a vehicle shows a STUN that it does not have.
 * @param {Actor} actor
 * @returns {boolean}
 */
function takesStun(actor) {
  const { takesNoStun, takesNoStunButLosesFunctionOnBody } = actor.getAutomatonSpecialPowers();
  return Boolean(actor.hasCharacteristic("STUN")) && !takesNoStun && !takesNoStunButLosesFunctionOnBody;
}

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
function canBeStunned(actor) {
  if (!game.settings.get(HERO_SYSTEM, "stunned")) return false;
  return (
    takesStun(actor) && Boolean(actor.hasCharacteristic("CON")) && !actor.getAutomatonSpecialPowers().cannotBeStunned
  );
}

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether it has DEF in place of PD.
 */
export const usesDef = (actor) => actor.is5e && ["vehicle", "base2"].includes(actor.type);

/** @type {HeroAdapter["read"]} */
export function readHeroSheet(actor) {
  /** @param {string} key */
  const of = (key) => characteristic(actor, key);
  const powers = SIZE_POWERS.flatMap((id) => activeItems(actor, id)).map((item) => ({
    id: item.system.XMLID,
    levels: Number(item.adjustedLevels ?? item.system.LEVELS) || 0,
    option: String(item.system.OPTIONID ?? ""),
  }));
  const weightLb = Number(actor.system.CHARACTER?.CHARACTER_INFO?.WEIGHT) || null;
  const carried = actor.items.contents.filter(
    (item) => item.type === "equipment" && item.isActive && Number(item.system.WEIGHT) > 0,
  );
  const body = rules.heroBody({
    itemsLb: carried.map(({ system }) => Number(system.WEIGHT)),
    sixth: !actor.is5e,
    weightLb,
    size: actor.type === "vehicle" ? of("size") : 0,
    powers,
    moves: MOVES.map(of),
  });
  /** @param {string} id */
  const skill = (id) => Number.parseInt(activeItems(actor, id)[0]?.system.roll, 10) || null;
  /** @type {HeroFigures} */
  const figures = {
    str: of("str"),
    dex: of("dex"),
    con: of("con"),
    ocv: of("ocv"),
    dcv: of("dcv"),
    stun: of("stun"),
    pd: of(usesDef(actor) ? "def" : "pd"),
    body: Number(actor.system.characteristics.body.max) || 0,
    massKg: body.massKg,
    acrobatics: skill("ACROBATICS"),
    breakfall: skill("BREAKFALL"),
  };
  return {
    ...figures,
    takesStun: takesStun(actor),
    canBeStunned: canBeStunned(actor),
    shrinkingInches: body.shrinkingInches,
    moves: MOVES.map((name, index) => ({ name, inches: body.moves[index] })).filter(({ inches }) => inches > 0),
    items: carried.map(({ name }, index) => ({ name, massKg: body.itemsKg[index] })),
    steps: body.steps,
  };
}
