/** The Aftermath window: the party on one screen, with who treats whom, and each one before and after a rest. */

/** @import { CareKind } from "../../wasm/rules.mjs" */

import { conditionOf } from "../../combat/actor/condition.mjs";
import { healthOf, healthWords, isDying } from "../../combat/actor/health.mjs";
import { plightOf } from "../../combat/actor/plight.mjs";
import { gather } from "../../combat/exchange/batch.mjs";
import { number, percent, plural, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { validate } from "../../core/validate.mjs";
import { actorTokensInView } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { isHiddenFromUser, partyOf } from "../../ui/cards/party.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { numberField, select, terms } from "../../ui/fields.mjs";
import { openLiveWindow } from "../../ui/live-window.mjs";
import { renderNotes, template } from "../../ui/templates.mjs";
import { collectAll } from "../throw/_module.mjs";
import { HOURS_IN_A_DAY, planRest, restAll, restAwaitingRolls, rollAllOwed, rollRecovery } from "../wounds/_module.mjs";
import { foreseeTreatment, planTreatment, treat, treatmentsFor } from "./treatment.mjs";

const renderParty = template("features/aftermath/party.hbs");

const HOURS_IN = { minutes: 1 / 60, hours: 1, days: HOURS_IN_A_DAY };

/**
 * @typedef {object} Plans
 * @property {number | null} amount
 * @property {keyof typeof HOURS_IN} unit
 * @property {Record<string, string | undefined>} healers  The id of each one's healer, where that has been picked.
 */

/** @returns {ActorToken[]}  The players' characters on this scene, each once. */
function party() {
  const known = actorTokensInView().filter((token) => !isHiddenFromUser(partyOf(token)));
  const members = known.filter(({ actor }) => actor.hasPlayerOwner && adapter().supports(actor));
  return members.filter(({ actor }, index) => members.findIndex((other) => other.actor === actor) === index);
}

/**
 * @param {string | undefined} id
 * @returns {ActorToken}
 */
function memberWith(id) {
  const member = party().find((token) => token.id === id);
  if (!member) throw new Problem("stepTaken");
  return member;
}

/**
 * @param {ActorToken} patient
 * @param {CareKind} kind
 * @returns {(ReturnType<typeof planTreatment> & {healer: ActorToken})[]}  Those that this user can roll for, best first.
 */
function healersFor(patient, kind) {
  const able = party().filter(({ actor }) => actor.isOwner && !plightOf(actor).isOut);
  return able.map((healer) => ({ healer, ...planTreatment(healer, patient, kind) })).sort((a, b) => b.level - a.level);
}

/**
 * @param {ActorToken} patient
 * @param {CareKind} kind
 * @param {Plans} plans
 * @returns {ReturnType<typeof healersFor>[number] | undefined}
 */
function chosenHealer(patient, kind, plans) {
  const healers = healersFor(patient, kind);
  return healers.find(({ healer }) => healer.id === plans.healers[patient.id]) ?? healers[0];
}

/**
 * @param {Plans} plans
 * @returns {number}
 */
function hoursIn({ amount, unit }) {
  validate({ kind: "care", value: { kind: "rest", amount: amount ?? Number.NaN } });
  return (amount ?? 0) * HOURS_IN[unit];
}

/**
 * @param {Actor} actor
 * @param {number} hours
 * @returns {{after: string[], warning: string | false}}
 */
function afterRest(actor, hours) {
  const now = healthOf(actor);
  const { ended, fp, likelyHp, rolls, days } = planRest(actor, hours);
  const before = now.sites.length > 0 ? conditionOf(actor) : null;
  const wounds = before && conditionOf(actor, { id: "preview", care: { kind: "rest", amount: days } });
  const healed = before?.statuses.filter((status) => !wounds?.statuses.includes(status)) ?? [];
  const statuses = now.statuses.filter((status) => !ended.includes(status) && !healed.includes(status));
  const after = healthWords({
    ...now,
    hp: likelyHp > 0 ? now.maxHp : now.hp,
    fp: now.fp + fp,
    sites: wounds?.sites ?? [],
    statuses,
  });
  if (likelyHp > 0) after.unshift(t("aftermath.likelyHp", { hp: number(now.hp + likelyHp), max: number(now.maxHp) }));
  else if (rolls > 0 && statuses.includes("unconscious")) after.push(plural("aftermath.mayWake", rolls));
  return { after, warning: isDying(now) && t("aftermath.dying") };
}

/**
 * @param {ActorToken} patient
 * @param {Plans} plans
 * @returns {object}
 */
function rowFor(patient, plans) {
  const { id, name, actor } = patient;
  const kinds = treatmentsFor(actor);
  const buttons = [];
  const owed = actor.isOwner ? plightOf(actor).rolls.length : 0;
  if (owed > 0) buttons.push({ action: "owed", label: plural("roster.roll", owed) });
  for (const kind of kinds) {
    const chosen = chosenHealer(patient, kind, plans);
    if (!chosen) continue;
    const { target, chance } = foreseeTreatment(chosen.healer, chosen, kind);
    const values = { care: t(`care.kind.${kind}`), level: number(target), chance: percent(chance) };
    buttons.push({ action: "treat", kind, label: t("aftermath.treat", values) });
  }
  if (actor.isOwner && restAwaitingRolls(actor)) buttons.push({ action: "recover", label: t("rest.roll") });
  const healers = (kinds.length > 0 ? healersFor(patient, kinds[0]) : []).map(({ healer, skill, level }) => ({
    value: healer.id,
    label: t("aftermath.healer", { name: healer.name, skill: skill ?? t("aftermath.untrained"), level: number(level) }),
    selected: healer.id === plans.healers[id],
  }));
  const healerLabel = t("aftermath.healerOf", { name });
  return {
    id,
    name,
    now: healthWords(healthOf(actor)),
    healers,
    healerLabel,
    buttons,
    ...afterRest(actor, hoursIn(plans)),
  };
}

/**
 * @param {Plans} plans
 * @returns {string}
 */
function results(plans) {
  const rows = party().map((patient) => rowFor(patient, plans));
  if (rows.length === 0) return renderNotes({ notes: [t("aftermath.nobody")] });
  const { enabled, firstAid, medicalCare } = worldSettings().wounds;
  const notes = [];
  if (enabled && !firstAid && !medicalCare) notes.push(t("aftermath.noCare"));
  if (party().some(({ actor }) => !actor.isOwner)) notes.push(t("aftermath.ownOnly"));
  return renderParty({ rows, notes, restLabel: plural(`aftermath.rest.${plans.unit}`, plans.amount ?? 0) });
}

export async function openAftermath() {
  /** @type {Plans} */
  const plans = { amount: 1, unit: "days", healers: {} };
  const chooser = new Chooser({
    values: plans,
    fields: () => [
      numberField("amount", { label: t("aftermath.restFor") }),
      select("unit", terms("timeUnit", Object.keys(HOURS_IN))),
    ],
    results: () => whileUnchanged(() => results(plans)),
    actions: {
      treat({ id, kind }) {
        const patient = memberWith(id);
        const care = treatmentsFor(patient.actor).find((own) => own === kind);
        const healer = care && chosenHealer(patient, care, plans)?.healer;
        if (!care || !healer) throw new Problem("stepTaken");
        return treat(healer, patient, care);
      },
      owed: ({ id }) => gather((post) => rollAllOwed(memberWith(id), post, ({ isOfTurn }) => !isOfTurn)),
      recover: ({ id }) => rollRecovery(memberWith(id)),
      collect: collectAll,
      rest() {
        const own = party().flatMap(({ actor }) => (actor.isOwner ? [actor] : []));
        return restAll(own, hoursIn(plans));
      },
    },
  });
  await openLiveWindow(chooser, {
    id: "aftermath",
    icon: "fa-bed",
    title: t("aftermath.title"),
    position: { width: 680 },
  });
}
