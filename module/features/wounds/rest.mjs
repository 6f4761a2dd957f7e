/** Rest: what it ends at once, and the HT rolls that heal lost HP or wake the gravely hurt. */

/** @import { Entry } from "../../combat/ledger/entries.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Rested } from "../../wasm/rules.mjs" */

import { conditionOf, hasHistory, patientOf } from "../../combat/actor/condition.mjs";
import { hostStatuses, statusesOf } from "../../combat/actor/marks.mjs";
import { requireSheetOf } from "../../combat/actor/sheet.mjs";
import { act, hasDone } from "../../combat/exchange/acts.mjs";
import { gather } from "../../combat/exchange/batch.mjs";
import { entriesOf, idForDeed, isRest } from "../../combat/ledger/entries.mjs";
import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { notify, Problem, unlessRefused } from "../../core/problems.mjs";
import { isPlayedByUser, tokenOf } from "../../foundry/scene.mjs";
import { facesOf, rollDice } from "../../systems/shared/dice.mjs";
import { giveCare } from "./care.mjs";
import { isWounded, ownCharacters } from "./party.mjs";

export const HOURS_IN_A_DAY = 24;

/**
 * @param {Actor} actor
 * @param {number} hours
 * @param {number[]} [rolls]
 * @returns {Rested}
 */
export function planRest(actor, hours, rolls) {
  const { hp, fp, maxFp } = requireSheetOf(actor);
  const wounds = hasHistory(actor) ? conditionOf(actor) : null;
  const statuses = statusesOf(actor).filter((status) => status === "dead" || !wounds?.statuses.includes(status));
  const severity = wounds?.severity;
  return rules.rest({ patient: patientOf(actor), left: hp, fpLost: maxFp - fp, statuses, severity, hours, rolls });
}

/**
 * @param {Actor} actor
 * @returns {Entry | undefined}  Its last rest, while its rolls are still to be made and nothing has hurt it since.
 */
export function restAwaitingRolls(actor) {
  const last = entriesOf(actor).findLast((entry) => isRest(entry) || entry.wound || (entry.hp ?? 0) > 0);
  return last?.recovers && !hasDone(actor, `${last.id}~recovery`) ? last : undefined;
}

/**
 * @param {ActorToken} token
 * @param {Poster} [post]
 */
export async function rollRecovery(token, post) {
  const { actor } = token;
  const rest = restAwaitingRolls(actor);
  if (!rest?.care) throw new Problem("stepTaken");
  const hours = (rest.care.amount ?? 0) * HOURS_IN_A_DAY;
  const { rolls: count } = planRest(actor, hours);
  const dice = count > 0 ? [await rollDice(`${3 * count}d6`)] : [];
  const faces = dice.flatMap(facesOf);
  const totals = Array.from({ length: count }, (_, day) => faces[3 * day] + faces[3 * day + 1] + faces[3 * day + 2]);
  const { hp, endedByRolls, target } = planRest(actor, hours, totals);
  const wakes = endedByRolls.includes("unconscious");
  const noHealing = wakes ? "wakes" : "noBetter";
  const recovery = {
    deed: `${rest.id}~recovery`,
    parent: rest.id,
    phrase: { key: `rest.${hp > 0 ? "heals" : noHealing}` },
    detail: { key: "rest.rolled", values: { rolls: totals.join(", "), target: String(target) } },
    icon: "fa-bed",
    change: { hp: -hp, cleared: hostStatuses(endedByRolls) },
  };
  await act(token, recovery, post);
}

/**
 * Two users who rest one actor at once mean one rest, which must give back its FP and HP once.
 * @param {Actor} actor
 * @returns {string}
 */
function nextRestId(actor) {
  const last = entriesOf(actor).findLast(isRest);
  return idForDeed(actor, `rest~${Math.round(last?.at ?? 0)}`).id;
}

/**
 * Its rolls are made at once, unless its own player is there to make them.
 * @param {Actor} actor
 * @param {number} hours
 * @param {Poster} post
 */
async function rest(actor, hours, post) {
  const token = /** @type {ActorToken | null} */ (tokenOf(actor));
  const { ended, fp, rolls, steps } = planRest(actor, hours);
  const change = { cleared: hostStatuses(ended), fp: -fp, ...(rolls > 0 && { recovers: true }) };
  await giveCare(
    actor,
    token,
    { kind: "rest", amount: hours / HOURS_IN_A_DAY },
    { id: nextRestId(actor), change, steps, post },
  );
  if (token && rolls > 0 && isPlayedByUser(actor)) await rollRecovery(token, post);
}

/**
 * @param {Actor} actor
 * @param {number} hours
 * @returns {boolean}
 */
function needsRest(actor, hours) {
  const plan = unlessRefused(() => planRest(actor, hours));
  return isWounded(actor) || Boolean(plan && plan.ended.length + plan.fp + plan.rolls > 0);
}

/**
 * @param {Actor[]} actors
 * @param {number} hours
 */
export async function restAll(actors, hours) {
  rules.checkRecord({ id: "", care: { kind: "rest", amount: hours / HOURS_IN_A_DAY } });
  const resting = actors.filter((actor) => needsRest(actor, hours));
  if (resting.length === 0) return notify("info", t("notice.nobodyWounded"));
  await gather(async (post) => {
    for (const actor of resting) await rest(actor, hours, post);
  });
}

/**
 * @param {number} days
 * @param {Actor | null} [companion]  One more who rests with the players' characters.
 */
export function restParty(days, companion) {
  const party = ownCharacters().filter((actor) => actor.hasPlayerOwner || actor === companion);
  return restAll(party, days * HOURS_IN_A_DAY);
}
