/** The cards of a Quick Contest, and what its winner and its loser do next. */

/** @import { DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Button, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { ContestResult } from "../../wasm/rules.mjs" */
/** @import { ContestData, ContestSide } from "./kinds.mjs" */

import { hostStatuses } from "../../combat/actor/marks.mjs";
import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { rollLines } from "../../combat/cards/read.mjs";
import { voidingOf } from "../../combat/exchange/lapses.mjs";
import { listText, number, plural, t, workingLines } from "../../core/language.mjs";
import { combatOf, turnOf } from "../../foundry/scene.mjs";
import { mayInspect, nameOf, owns, ownToken, partyId, tokenOfParty } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { answersTo, assertAwaits, awaits, foreseeSide, levelIn, resist, resultOf, startContest } from "./contest.mjs";
import { effectButton } from "./effects.mjs";
import { CONTEST } from "./kinds.mjs";
import { moveButtons } from "./moves.mjs";
import { isArete } from "./switch.mjs";

/** @type {Painter<ContestSide>} */
export function paintSide({ card: { by, data }, message }) {
  const title = t("contest.heading", { kind: t(`contest.kind.${data.kind}`) });
  return [
    mayInspect(by) ? { title, lines: rollLines(message, data.rolled), working: workingLines(data.steps) } : { title },
  ];
}

/**
 * @param {Card<ContestData>} contest
 * @param {Party} foe
 * @returns {Section}
 */
function awaiting(contest, foe) {
  const lines = [t("contest.waiting", { name: nameOf(foe) })];
  if (!owns(foe) || !isArete()) return { lines };
  const level = levelIn(ownToken(foe), contest.data.kind, [contest.by], { resisting: true });
  return {
    lines,
    buttons: [
      {
        label: t("contest.resist", { target: number(foreseeSide(ownToken(foe), contest.data.kind, level)) }),
        primary: true,
        run: () => resist(ownToken(foe), contest, level),
      },
    ],
  };
}

/**
 * A Body Strike hurts whoever loses.
 * @param {Card<ContestData>} contest
 * @param {ContestResult} result
 * @returns {Button[]}
 */
function bodyStrikeDamage(contest, { winner: side, points, damage }) {
  const answer = answersTo(contest)[0]?.card ?? contest;
  const winner = side === "challenger" ? contest : answer;
  const loser = side === "challenger" ? answer : contest;
  if (!damage || !owns(winner.by) || !awaits(contest, DAMAGE)) return [];
  /** @type {DamageData} */
  const data = {
    ...damage,
    hits: [points],
    location: null,
    logarithmic: null,
    halfDamage: false,
    targets: [loser.by],
    steps: [],
    fromSheet: false,
    harm: { lethalPercent: winner.data.lethalPercent, factor: 1 },
  };
  return [
    {
      label: plural("damage.button", 1, { damage: points }),
      primary: true,
      run() {
        assertAwaits(contest, DAMAGE);
        return postCard(DAMAGE.create(ownToken(winner.by), data, { parent: contest.id }));
      },
    },
  ];
}

/**
 * @param {Card<ContestData>} contest
 * @returns {Button[]}  None outside a combat, where nothing counts the time to pick a weapon up.
 */
function dropButton(contest) {
  const answer = answersTo(contest)[0]?.card;
  const token = answer && tokenOfParty(answer.by);
  const combat = token && combatOf(token);
  if (!combat || !answer.data.weapon) return [];
  const grip = { name: answer.data.weapon, combat: combat.id, isReady: false };
  return effectButton(answer.by, "drops", contest.id, { grip });
}

/**
 * @param {Card<ContestData>} contest
 * @param {ContestResult} result
 * @returns {Button[]}
 */
function followUps(contest, result) {
  const { id, by } = contest;
  const { foes, hold } = contest.data;
  const { effect, winner } = result;
  if (effect === "hurts") return bodyStrikeDamage(contest, result);
  if (effect === "disarms") return dropButton(contest);
  if (effect === "falls") {
    const losers = winner === "challenger" ? foes : [by];
    return losers.flatMap((loser) => effectButton(loser, "falls", id, { statuses: hostStatuses(["prone"]) }));
  }
  if (!owns(by)) return [];
  if (effect === "escapes" && hold) {
    return effectButton(by, "escapes", id, { arete: { escaped: { holder: partyId(foes[0]), id: hold } } });
  }
  if (effect === "loosens" && hold) {
    return effectButton(by, "loosens", id, { arete: { turn: turnOf(ownToken(by)), loosened: hold } });
  }
  if (effect === "shoves" && awaits(contest, CONTEST)) {
    const shove = () => {
      assertAwaits(contest, CONTEST);
      return startContest(ownToken(by), "shove", foes, { parent: id });
    };
    return [{ label: t("contest.kind.shove"), primary: true, run: shove }];
  }
  return [];
}

/**
 * @param {Card<ContestData>} contest
 * @param {ContestResult} result
 * @returns {string}
 */
function outcomeText({ by, data }, { winner }) {
  const name = nameOf(by);
  if (winner === "challenger") return t(`contest.won.${data.kind}`, { name });
  return t(winner === "foe" ? "contest.lost" : "contest.tied", { name });
}

/** @type {Painter<ContestData>} */
export function paintResult({ card }) {
  if (voidingOf(card)) return [];
  const answers = answersTo(card);
  const result = resultOf(card);
  if (!result) return card.data.foes.filter((_, index) => !answers[index]).map((foe) => awaiting(card, foe));
  const lines = [t("assault.against", { name: listText(card.data.foes.map(nameOf)) }), outcomeText(card, result)];
  if (result.points > 0) lines.push(plural("contest.knockback", result.points));
  if (!isArete()) return [{ lines }];
  const moves = result.shift ? moveButtons(card, result.shift) : [];
  return [{ lines, buttons: [...moves, ...followUps(card, result)] }];
}
