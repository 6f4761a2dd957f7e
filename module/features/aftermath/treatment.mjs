/** One character treats another. The roll is the healer's owner's, and its result is the patient's owner's to take. */

/** @import { Check, Rolled } from "../../systems/types.js" */
/** @import { Card, Kind } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { CareKind, Outcome, WorkingLine, RollTarget, Treated } from "../../wasm/rules.mjs" */

import { conditionOf, patientOf } from "../../combat/actor/condition.mjs";
import { healthOf, isDying } from "../../combat/actor/health.mjs";
import { assertOwns, requireSheet } from "../../combat/actor/sheet.mjs";
import { rollLines } from "../../combat/cards/read.mjs";
import { act, hasDone } from "../../combat/exchange/acts.mjs";
import { entriesOf, idForDeed } from "../../combat/ledger/entries.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, t, workingLines } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { adapter, foreseeRoll } from "../../systems/hosts.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { cardKind } from "../../ui/cards/card.mjs";
import { mayInspect, nameOf, owns, ownToken, partyOf, tokenOfParty } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { giveCare, treatments } from "../wounds/_module.mjs";

/**
 * @typedef {object} TreatmentData
 * @property {Party} patient
 * @property {CareKind} kind
 * @property {boolean} isForWounds
 * @property {number} skill  With every modifier but the one for Severity, which the wound adds itself.
 * @property {Rolled} rolled
 * @property {Outcome} outcome
 * @property {number} restores
 * @property {WorkingLine[]} modifiers
 */

/** @type {Kind<TreatmentData>} */
export const TREATMENT = cardKind("treatment", { shape: { patient: { uuid: "string" }, restores: "number" } });

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether First Aid has been tried since it was last hurt.
 */
function hasHadFirstAid(actor) {
  const entries = entriesOf(actor);
  const since = entries.slice(
    entries.findLastIndex(({ wound, hp = 0, isFirstAid }) => wound || (hp > 0 && !isFirstAid)) + 1,
  );
  return since.some(({ isFirstAid, care }) => isFirstAid || care?.kind === "firstAid");
}

/**
 * @param {Actor} actor
 * @returns {CareKind[]}  What a healer could do for it now.
 */
export function treatmentsFor(actor) {
  const health = healthOf(actor);
  const { hp, maxHp, sites, statuses } = health;
  const firstAid = hasHadFirstAid(actor) ? [] : /** @type {CareKind[]} */ (["firstAid"]);
  if (statuses.includes("dead")) return [];
  if (!worldSettings().wounds.enabled) return hp < maxHp ? firstAid : [];
  if (!sites.some(({ days }) => days > 0)) return [];
  /** @type {CareKind[]} */
  const useful = [...firstAid, "physician"];
  return treatments().filter((kind) => useful.includes(kind) || (kind === "surgery" && isDying(health)));
}

/**
 * @param {ActorToken} healer
 * @param {ActorToken} patient
 * @param {CareKind} kind
 * @param {{rolled: Rolled, die: number}} [dice]
 * @returns {Treated}
 */
export function planTreatment(healer, patient, kind, dice) {
  const { iq, skills } = requireSheet(healer);
  const severity = worldSettings().wounds.enabled ? conditionOf(patient.actor).severity : null;
  const left = requireSheet(patient).hp;
  return rules.treat({ kind, iq, skills, patient: patientOf(patient.actor), left, severity, ...dice });
}

/**
 * @param {Treated} planned
 * @param {CareKind} kind
 * @returns {Check}
 */
const checkFor = ({ skill, level }, kind) => ({ kind: "skill", label: skill ?? t(`care.kind.${kind}`), level });

/**
 * @param {ActorToken} healer
 * @param {Treated} planned
 * @param {CareKind} kind
 * @returns {RollTarget}  With the healer's own shock, and whatever else the host would add.
 */
export const foreseeTreatment = (healer, planned, kind) =>
  foreseeRoll(healer, checkFor(planned, kind), modifiersIn(planned.modifiers));

/**
 * @param {Card<TreatmentData>} card
 * @returns {string}
 */
const deedOf = ({ id }) => `${id}~taken`;

/** @param {Card<TreatmentData>} card */
async function accept(card) {
  const { patient, kind, isForWounds, skill, rolled, restores } = card.data;
  const token = ownToken(patient);
  const { id, isDone } = idForDeed(token.actor, deedOf(card));
  if (isDone || !treatmentsFor(token.actor).includes(kind)) throw new Problem("stepTaken");
  if (isForWounds) {
    const care = { kind, amount: restores, skill, roll: rolled.roll };
    return giveCare(token.actor, token, care, { id, change: { parent: card.id } });
  }
  await act(token, {
    deed: deedOf(card),
    parent: card.id,
    phrase: { key: restores > 0 ? "aftermath.bandaged" : "aftermath.noHelp" },
    detail: { key: "aftermath.by", values: { name: nameOf(card.by) } },
    icon: "fa-bandage",
    change: { hp: -restores, isFirstAid: true },
  });
}

/**
 * @param {ActorToken} healer
 * @param {ActorToken} patient
 * @param {CareKind} kind
 */
export async function treat(healer, patient, kind) {
  assertOwns(healer);
  const planned = planTreatment(healer, patient, kind);
  const { modifiers } = planned;
  const { total: die } = await rollDice("1d6");
  const card = await adapter().roll(healer, checkFor(planned, kind), {
    modifiers: () => modifiersIn(modifiers),
    card({ roll, target }) {
      const rolled = { roll, target };
      const { outcome, restores } = planTreatment(healer, patient, kind, { rolled, die });
      /** @type {TreatmentData} */
      const data = {
        patient: partyOf(patient),
        kind,
        isForWounds: worldSettings().wounds.enabled,
        skill: modifiers.reduce((rest, { amount }) => rest - (amount ?? 0), target),
        rolled,
        outcome: outcome ?? "failure",
        restores,
        modifiers,
      };
      return TREATMENT.create(healer, data);
    },
  });
  if (card && patient.actor.isOwner) await accept(card);
}

/** @type {Painter<TreatmentData>} */
export function paintTreatment({ card, message }) {
  const { patient, kind, rolled, outcome, modifiers } = card.data;
  const title = t("aftermath.treats", { care: t(`care.kind.${kind}`), name: nameOf(patient) });
  const actor = tokenOfParty(patient)?.actor;
  const isOpen = actor && !hasDone(actor, deedOf(card)) && treatmentsFor(actor).includes(kind);
  const lines = mayInspect(card.by) ? rollLines(message, rolled) : [];
  if (isOpen && !owns(patient)) lines.push(t("aftermath.waiting", { name: nameOf(patient) }));
  const buttons =
    isOpen && owns(patient) ? [{ label: t("aftermath.accept"), primary: true, run: () => accept(card) }] : [];
  const working = mayInspect(patient) ? workingLines(modifiers) : [];
  return [{ title, verdict: verdictOf(outcome), lines, working, buttons }];
}
