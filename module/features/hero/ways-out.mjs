/** What a thrown character's owner can try, and the thrower's roll to hit. */

/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Button } from "../../ui/cards/section.mjs" */
/** @import { Attempt, WayOut } from "../../wasm/rules.mjs" */
/** @import { Flight } from "./flight.mjs" */

import { cardOfKind, cardWithId } from "../../combat/cards/thread.mjs";
import { rules } from "../../core/engine.mjs";
import { number, t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { ownToken } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { numberField, select, terms } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { courseOf } from "./flight.mjs";
import { WAY_OUT } from "./kinds.mjs";
import { heroSheetOf } from "./sheet.mjs";
import { MATERIALS } from "./walls.mjs";

/** Someone with any of these statuses cannot even Abort. */
const HELPLESS = ["stunned", "knockedOut", "unconscious", "asleep", "dead"];

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const canAct = (actor) => !HELPLESS.some((status) => actor.statuses.has(status));

/**
 * @param {Flight} flight
 * @param {WayOut} way
 * @returns {string}  Each can be tried once at each place.
 */
const tryId = ({ id, atInches }, way) => `${id}~${way}~${Math.round(atInches * 100)}`;

/**
 * @param {Flight} flight
 * @param {TokenDocument} token
 * @param {Attempt} attempt
 */
async function tryWay(flight, token, attempt) {
  const dice = rules.heroWayOut(attempt).target === null ? null : await rollDice("3d6");
  const data = { way: attempt.way, roll: dice?.total ?? null, ...rules.heroWayOut({ ...attempt, roll: dice?.total }) };
  await postCard(
    WAY_OUT.create(token, data, { id: tryId(flight, attempt.way), parent: flight.id }),
    dice ? [dice] : [],
  );
}

/**
 * @param {Flight} flight
 * @param {TokenDocument} token
 * @param {Attempt} attempt
 * @param {() => unknown} [run]
 * @returns {Button[]}
 */
function buttonFor(flight, token, attempt, run = () => tryWay(flight, token, attempt)) {
  const { target } = rules.heroWayOut(attempt);
  const name = t(`wayOut.name.${attempt.way}`);
  const label = target === null ? name : t("wayOut.withRoll", { name, target: number(target) });
  return cardWithId(tryId(flight, attempt.way)) ? [] : [{ label, hint: t(`wayOut.cost.${attempt.way}`), run }];
}

/**
 * @param {Flight} flight
 * @returns {Button[]}  For the victim's owner.
 */
export function waysOut(flight) {
  const token = ownToken(/** @type {Party} */ (flight.release.victim));
  const { next, toCome, obstacle } = courseOf(flight);
  const { acrobatics, breakfall, ocv, str, moves } = heroSheetOf(token.actor);
  const { velocity } = next;
  const { acrobaticsRate, breakfallRate } = worldSettings().knockback;
  if (velocity === 0) return [];
  const usable = moves.filter(({ name }) => name !== "tunneling" || flight.state === "halted");
  /** @param {Foreign} spec */
  const ask = (spec) => () => openForm({ id: "way-out", title: token.name, saveLabel: t("wayOut.try"), ...spec });
  const grab = ask({
    values: { material: "lampPost" },
    groups: () => [
      {
        legend: t("wayOut.name.grab"),
        note: t("wayOut.cost.grab"),
        fields: [select("material", terms("material", Object.keys(MATERIALS)))],
      },
    ],
    save: (/** @type {{material: string}} */ { material }) =>
      tryWay(flight, token, {
        way: "grab",
        velocity,
        score: ocv,
        str,
        handhold: { def: MATERIALS[material][0], body: MATERIALS[material][1] },
      }),
  });
  /** @param {string} power */
  const digs = (power) => usable[Number(power)].name === "tunneling" && next.kind === "impact";
  const move = ask({
    values: { power: "0", inches: null, cutsDef: null },
    groups: (/** @type {{power: string}} */ { power }) => {
      const powers = usable.map(({ name }, index) => ({ value: String(index), label: t(`hero.move.${name}`) }));
      const { inches: placeholder } = usable[Number(power)];
      return [
        {
          legend: t("wayOut.name.movement"),
          note: t("wayOut.cost.movement"),
          fields: [
            select("power", powers),
            numberField("inches", { placeholder }),
            ...(digs(power) ? [numberField("cutsDef", { placeholder })] : []),
          ],
        },
      ];
    },
    save(/** @type {{power: string, inches: number | null, cutsDef: number | null}} */ { power, inches, cutsDef }) {
      const fullMove = usable[Number(power)].inches;
      const cutting = digs(power) && { score: cutsDef ?? Math.trunc(fullMove), against: obstacle.def };
      return tryWay(flight, token, { way: "movement", velocity, inches: inches ?? fullMove, fullMove, ...cutting });
    },
  });
  const canBreakfall = breakfall && !flight.braced.breakfall && !(flight.state === "halted" && next.kind === "impact");
  return [
    ...(acrobatics
      ? buttonFor(flight, token, { way: "acrobatics", velocity, score: acrobatics, rate: acrobaticsRate })
      : []),
    ...(canBreakfall
      ? buttonFor(flight, token, {
          way: "breakfall",
          velocity: toCome.at(-1)?.velocity,
          score: breakfall,
          rate: breakfallRate,
        })
      : []),
    ...buttonFor(flight, token, { way: "grab", velocity, score: ocv }, grab),
    ...(flight.braced.halved
      ? []
      : buttonFor(flight, token, { way: "rollWithPunch", velocity, score: ocv, against: flight.release.ocv })),
    ...(usable.length > 0 ? buttonFor(flight, token, { way: "movement", velocity }, move) : []),
  ];
}

/**
 * @param {Flight} flight
 * @returns {Button[]}  For the thrower's owner, on arriving at the target.
 */
export function rollToHit(flight) {
  const { ocv, target } = flight.release;
  const attempt = { way: /** @type {const} */ ("hit"), score: ocv, against: target?.dcv, inches: flight.atInches };
  // The number would give away the target's DCV.
  return buttonFor(flight, ownToken(flight.by), attempt).map((button) => ({ ...button, label: t("wayOut.name.hit") }));
}

/**
 * @param {Flight} flight
 * @returns {boolean}  Whether the roll to hit has been made here, and failed.
 */
export const hasMissed = (flight) => cardOfKind(tryId(flight, "hit"), WAY_OUT)?.data.succeeded === false;
