/** Quick Contests. The challenger rolls once, and each foe's owner answers on the card. */

/** @import { Check } from "../../systems/types.js" */
/** @import { Card, Kind, Posted } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { ContestKind, ContestLevel, ContestResult } from "../../wasm/rules.mjs" */
/** @import { ContestData, ContestSide } from "./kinds.mjs" */
/** @import { Declared, AreteTurn } from "./turn.mjs" */

import { recordCard, withChange } from "../../combat/exchange/costs.mjs";
import { countingReplies } from "../../combat/exchange/counting.mjs";
import { voidingOf } from "../../combat/exchange/lapses.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, stepTexts, t } from "../../core/language.mjs";
import { confirmDespite, Problem } from "../../core/problems.mjs";
import { gapBetween } from "../../foundry/gap.mjs";
import { targets, turnOf, unitsOf } from "../../foundry/scene.mjs";
import { adapter, foreseeRoll } from "../../systems/hosts.mjs";
import { partyId, partyOf, tokenOfParty } from "../../ui/cards/party.mjs";
import { numberField, select, terms } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { holdsAgainst } from "./holds.mjs";
import { CONTEST, RESISTANCE } from "./kinds.mjs";
import { warriorOf } from "./warrior.mjs";

/**
 * @param {TokenDocument} token
 * @param {ContestKind} kind
 * @param {Party[]} others
 * @param {{resisting?: boolean, space?: number, declared?: Declared}} options
 * @returns {ContestLevel}
 */
export function levelIn(token, kind, others, { declared, ...side }) {
  const holding = holdsAgainst(token, others);
  const gaps = others.flatMap((other) => tokenOfParty(other) ?? []).map((other) => gapBetween(token, other));
  const gap = gaps.sort((a, b) => a.yards - b.yards).at(-1);
  return rules.areteContestLevel({ kind, fighter: warriorOf(token, declared), holding, gap, ...side });
}

/**
 * @param {ContestKind} kind
 * @param {ContestLevel} level
 * @returns {Check}
 */
const checkFor = (kind, { level }) => ({ kind: "skill", label: t(`contest.kind.${kind}`), level });

/**
 * @param {TokenDocument} token
 * @param {ContestKind} kind
 * @param {ContestLevel} level
 * @returns {number}  What that side will roll against, with whatever the host would add.
 */
export const foreseeSide = (token, kind, level) =>
  foreseeRoll(token, checkFor(kind, level), modifiersIn(level.modifiers)).target;

/**
 * @param {TokenDocument} token
 * @param {ContestKind} kind
 * @param {ContestLevel} level
 * @param {{cardFor: (side: ContestSide) => Card, needsDialog?: boolean}} plan
 */
function rollSide(token, kind, level, { cardFor, needsDialog }) {
  const { steps, modifiers, lethalPercent, basicMove, weapon } = level;
  return adapter().roll(token, checkFor(kind, level), {
    modifiers: () => modifiersIn(modifiers),
    card: ({ roll, target }) =>
      cardFor({ kind, rolled: { roll, target }, steps: [...steps, ...modifiers], lethalPercent, basicMove, weapon }),
    needsDialog,
    finish: recordCard,
  });
}

/**
 * @param {TokenDocument} token
 * @param {ContestKind} kind
 * @param {Party[]} foes
 * @param {{deed?: AreteTurn, space?: number, parent?: string, hold?: string}} [options]
 * @returns {Promise<Card | null>}
 */
export async function startContest(token, kind, foes, { deed, space, parent, hold } = {}) {
  if (foes.length === 0) throw new Problem("targetFirst");
  const level = levelIn(token, kind, foes, { space, declared: deed?.declared });
  const objections = stepTexts(level.objections, unitsOf(token.parent));
  if (!(await confirmDespite(objections, "contest"))) return null;
  const arete = level.used ? { turn: turnOf(token), ...deed, used: level.used } : deed;
  /** @param {ContestSide} side */
  const cardFor = (side) =>
    withChange(CONTEST.create(token, { ...side, foes, hold: hold ?? null }, { parent }), { arete });
  // No button that starts a contest shows its number.
  return rollSide(token, kind, level, { cardFor, needsDialog: true });
}

/**
 * @param {TokenDocument} token
 * @param {Card<ContestData>} contest
 * @param {ContestLevel} level
 */
export function resist(token, contest, level) {
  const hasAnswered = answersTo(contest).some((answer) => answer && partyId(answer.card.by) === token.uuid);
  if (hasAnswered || voidingOf(contest)) throw new Problem("stepTaken");
  return rollSide(token, contest.data.kind, level, {
    cardFor: (side) => RESISTANCE.create(token, side, { parent: contest.id }),
  });
}

/**
 * @param {Card<ContestData>} contest
 * @returns {(Posted<ContestSide> | undefined)[]}  It has each foe's first answer, in the order of the foes.
 */
export function answersTo(contest) {
  const answers = countingReplies(contest, RESISTANCE);
  return contest.data.foes.map((foe) => answers.find(({ card }) => partyId(card.by) === partyId(foe)));
}

/**
 * @template Data
 * @param {Card} card
 * @param {Kind<Data>} kind
 * @returns {boolean}  Whether it still counts, and nothing of that kind has followed from it.
 */
export const awaits = (card, kind) => !voidingOf(card) && countingReplies(card, kind).length === 0;

/**
 * Refuses a follow-up that someone has made since its button was drawn.
 * @template Data
 * @param {Card} card
 * @param {Kind<Data>} kind
 */
export function assertAwaits(card, kind) {
  if (!awaits(card, kind)) throw new Problem("stepTaken");
}

/**
 * @param {Card<ContestData>} contest
 * @returns {ContestResult | null}  Null until this user can see every answer.
 */
export function resultOf(contest) {
  const { kind, rolled, foes, basicMove: challengerMove = 0 } = contest.data;
  const rolls = answersTo(contest).flatMap((answer) =>
    answer?.message.isContentVisible ? [answer.card.data.rolled] : [],
  );
  return rolls.length === foes.length
    ? rules.areteContest({ kind, challenger: rolled, foes: rolls, challengerMove })
    : null;
}

/**
 * @param {TokenDocument} token
 * @param {Declared} declared
 */
export function openContestForm(token, declared) {
  const fields = [
    select("kind", terms("contest.kind", ["evade", "withdraw", "runaround", "takedown"])),
    numberField("space"),
  ];
  return openForm({
    id: "contest",
    title: t("contest.title", { name: token.name }),
    intro: t("contest.intro"),
    values: {
      kind: /** @type {ContestKind} */ (declared.approach === "withdraw" ? "withdraw" : "evade"),
      space: /** @type {number | null} */ (null),
    },
    groups: () => [{ legend: t("assault.contest"), fields }],
    saveLabel: t("arete.roll"),
    save({ kind, space }) {
      const others = targets().filter((other) => other !== token);
      const deed = { turn: turnOf(token), declared };
      return startContest(token, kind, others.map(partyOf), { space: space ?? 0, deed });
    },
  });
}
