/** What a thrown character's owner can try, and the thrower's roll to hit. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { CardButton, Section } from "../../ui/cards/section.mjs" */
/** @import { Attempt, Material, OpenMove, OpenWay, OpenWays, WayOut } from "../../wasm/rules.mjs" */
/** @import { Flight, Struck } from "./flight.mjs" */
/** @import { WayOutData } from "./kinds.mjs" */

import { repliesTo } from "../../combat/table/chat.mjs";
import { heroTables } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { number, t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { nameOf, owns, ownToken } from "../../ui/cards/tokens.mjs";
import { numberField, select } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { courseOf, isAtHidden } from "./course.mjs";
import { WAY_OUT } from "./kinds.mjs";
import { heroSheetOf } from "./sheet.mjs";
import { statusesOf } from "./statuses.mjs";
import { materialOptions } from "./walls.mjs";

/**
 * @param {Flight} flight
 * @param {WayOut} way
 * @returns {string}  Each can be tried once at each place.
 */
const tryKey = ({ id, atInches }, way) => `${id}~${way}~${Math.round(atInches * 100)}`;

/**
 * @param {Flight} flight
 * @param {WayOut} way
 * @returns {WayOutData | undefined}  The try that has been made here, by the thrower for a hit and else by the victim.
 */
function triedHere(flight, way) {
  const [key, by] = [tryKey(flight, way), way === "hit" ? flight.by : flight.release.victim];
  // The ids of version 0.1.0 did not end in the token's.
  const isIt = (/** @type {Card} */ { id, by: own }) =>
    (id === key || id.startsWith(`${key}~`)) && own.uuid === by?.uuid;
  return repliesTo(flight, WAY_OUT).find(({ card }) => isIt(card))?.card.data;
}

/**
 * @param {Flight} flight
 * @param {TokenDocument} token
 * @param {Attempt} attempt
 */
async function tryWay(flight, token, attempt) {
  const dice = rules.heroWayOut(attempt).target === null ? null : await rollDice("3d6");
  const roll = dice?.total ?? null;
  const { cost } = rules.heroActionCost({ way: attempt.way, phase: heroAdapter().phaseOf(token) });
  const data = { way: attempt.way, roll, cost, ...rules.heroWayOut({ ...attempt, roll }) };
  const card = WAY_OUT.create(token, data, { id: `${tryKey(flight, attempt.way)}~${token.id}`, parent: flight.id });
  await postCard(card, dice ? [dice] : [], { audience: isAtHidden(flight) ? "gm" : undefined });
}

/**
 * Asks what is grabbed, and then tries it.
 * @param {Flight} flight
 * @param {TokenDocument} token
 * @param {Attempt} attempt
 */
function openGrabForm(flight, token, attempt) {
  /** @type {{material: Material}} */
  const values = { material: "lampPost" };
  const fields = [select("material", materialOptions())];
  return openForm({
    id: "way-out",
    title: token.name,
    saveLabel: t("wayOut.try"),
    values,
    groups: () => [{ legend: t("wayOut.name.grab"), note: t("wayOut.cost.grab"), fields }],
    save({ material }) {
      const handhold = heroTables().materials.find((row) => row.material === material)?.solid;
      return tryWay(flight, token, { ...attempt, handhold });
    },
  });
}

/**
 * Asks which power is used, and how much of it, and then tries it.
 * @param {Flight} flight
 * @param {TokenDocument} token
 * @param {OpenMove[]} moves
 */
function openMovementForm(flight, token, moves) {
  /** @type {{power: string, inches: number | null, cutsDef: number | null}} */
  const values = { power: "0", inches: null, cutsDef: null };
  const powers = moves.map(({ name }, index) => ({ value: String(index), label: t(`hero.move.${name}`) }));
  return openForm({
    id: "way-out",
    title: token.name,
    saveLabel: t("wayOut.try"),
    values,
    groups({ power }) {
      const { digs, attempt } = moves[Number(power)];
      const fields = [select("power", powers), numberField("inches", { placeholder: attempt.inches })];
      if (digs) fields.push(numberField("cutsDef", { placeholder: attempt.score }));
      return [{ legend: t("wayOut.name.movement"), note: t("wayOut.cost.movement"), fields }];
    },
    save({ power, inches, cutsDef }) {
      const { digs, attempt } = moves[Number(power)];
      const chosen = { ...attempt, inches: inches ?? attempt.inches };
      if (digs && cutsDef !== null) chosen.score = cutsDef;
      return tryWay(flight, token, chosen);
    },
  });
}

/**
 * @param {Flight} flight
 * @param {TokenDocument} token
 * @param {OpenWay} open
 * @param {OpenMove[]} moves
 * @returns {CardButton}
 */
function buttonFor(flight, token, { attempt, target }, moves) {
  const name = t(`wayOut.name.${attempt.way}`);
  return {
    label: target === null ? name : t("wayOut.withRoll", { name, target: number(target) }),
    hint: t(`wayOut.cost.${attempt.way}`),
    run() {
      if (attempt.way === "grab") return openGrabForm(flight, token, attempt);
      if (attempt.way === "movement") return openMovementForm(flight, token, moves);
      return tryWay(flight, token, attempt);
    },
  };
}

/**
 * @param {Flight} flight
 * @param {Actor} actor  The actor who is thrown.
 * @returns {OpenWays}
 */
function openWays(flight, actor) {
  const { next, landingVelocity, obstacle } = courseOf(flight);
  const { acrobatics, breakfall, ocv, str, moves } = heroSheetOf(actor);
  const { acrobaticsRate, breakfallRate } = worldSettings().knockback;
  return rules.heroWaysOut({
    flier: { acrobatics, breakfall, ocv, str, moves, statuses: statusesOf(actor) },
    next: next.kind,
    velocity: next.velocity,
    landingVelocity,
    halted: flight.state === "halted",
    braced: flight.braced,
    obstacleDef: obstacle?.def,
    throwerOcv: flight.release.ocv,
    acrobaticsRate,
    breakfallRate,
  });
}

/**
 * @param {Flight} flight
 * @returns {Section[]}  What the victim's owner is offered. Anyone else gets nothing.
 */
export function waysOutSections(flight) {
  const { victim } = flight.release;
  if (!victim || !owns(victim)) return [];
  const token = ownToken(victim);
  const { isHelpless, ways, moves } = openWays(flight, token.actor);
  if (isHelpless) return [{ lines: [t("wayOut.helpless", { name: nameOf(victim) })] }];
  const untried = ways.filter(({ attempt }) => !triedHere(flight, attempt.way));
  if (untried.length === 0) return [];
  const { cost } = rules.heroActionCost({ way: untried[0].attempt.way, phase: heroAdapter().phaseOf(token) });
  const refusal = cost === "abort" && heroAdapter().abortRefusal(token);
  if (refusal) return [{ lines: [refusal] }];
  return [{ lines: [t("wayOut.offer")], buttons: untried.map((open) => buttonFor(flight, token, open, moves)) }];
}

/**
 * @param {Flight} flight
 * @param {Struck} struck
 * @returns {CardButton[]}  What the thrower's owner is offered, on arriving at a character.
 */
export function rollToHit(flight, { dcv }) {
  if (triedHere(flight, "hit")) return [];
  const token = ownToken(flight.by);
  const { ocv } = flight.release;
  /** @type {Attempt} */
  const attempt = { way: "hit", score: ocv, against: dcv, inches: flight.atInches };
  // The label has no number, which would give away the target's DCV.
  return [{ label: t("wayOut.name.hit"), hint: t("wayOut.cost.hit"), run: () => tryWay(flight, token, attempt) }];
}

/**
 * @param {Flight} flight
 * @returns {boolean}  Whether the roll to hit has been made here, and failed.
 */
export const hasMissed = (flight) => triedHere(flight, "hit")?.succeeded === false;
