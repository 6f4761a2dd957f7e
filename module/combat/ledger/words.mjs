/** How a change to an actor is worded. */

/** @import { Change, Entry } from "./entries.mjs" */

import { locationName, number, signed, t } from "../../core/language.mjs";
import { knownStatuses } from "../../foundry/compat.mjs";
import { POOLS } from "./entries.mjs";

/**
 * @param {string} id
 * @returns {string}  The game system's own name for a status.
 */
export function statusName(id) {
  const status = knownStatuses().find((own) => own.id === id);
  return game.i18n.localize(status?.name ?? id);
}

/**
 * @param {Change & Pick<Entry, "isRecovered">} entry
 * @returns {string[]}  One phrase for each thing that it changed.
 */
export function describeChange(entry) {
  const {
    wound,
    answer = entry.answered,
    care,
    defended,
    grip,
    used,
    lying,
    stance,
    statuses = [],
    cleared = [],
  } = entry;
  const phrases = [];
  if (wound) {
    phrases.push(t("change.wound", { location: locationName(wound.location), severity: number(wound.severity) }));
  }
  if (answer) phrases.push(t("change.answer", { check: t(`check.${answer.check}`) }));
  if (entry.waived) phrases.push(t("change.waived"));
  if (entry.isFirstAid) phrases.push(t("care.kind.firstAid"));
  if (defended?.guard) phrases.push(t(`defense.${defended.guard}`));
  if (defended?.retreatedFrom) phrases.push(t("field.retreat"));
  if (entry.offBalance) phrases.push(t("mishap.offBalance"));
  if (grip) phrases.push(t(grip.isReady ? "change.ready" : "change.unready", { name: grip.name }));
  if (entry.move) phrases.push(t("change.move"));
  if (care) phrases.push(t(`care.kind.${care.kind}`));
  for (const pool of POOLS) {
    if (entry[pool]) phrases.push(t(`change.${pool}`, { amount: signed(-entry[pool]) }));
  }
  if (used && !entry.isRecovered) phrases.push(t("change.used", { name: used }));
  else if (lying && !entry.isRecovered) phrases.push(t("change.lying", { name: lying.name }));
  if (stance) phrases.push(t(`maneuver.${stance.maneuver}`));
  phrases.push(...statuses.map(statusName));
  phrases.push(...cleared.map((id) => t("change.cleared", { status: statusName(id) })));
  return phrases;
}
