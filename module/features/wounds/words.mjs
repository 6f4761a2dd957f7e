/** How wounds and lost HP are worded. */

/** @import { Check } from "../../systems/types.js" */
/** @import { Option } from "../../ui/fields.mjs" */
/** @import { Strike } from "./blow.mjs" */
/** @import { LossPreview } from "./loss.mjs" */
/** @import { Due, Effect, Part } from "../../wasm/rules.mjs" */

import { rules } from "../../core/engine.mjs";
import { locationName, number, t } from "../../core/language.mjs";
import { SEVERITIES, severityName } from "../../core/severity.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { targetWith } from "../../systems/shared/dice.mjs";
import { isOwnSite, partNamed } from "./figure.mjs";

/** @typedef {{effect: Effect, severity: number, location?: string, part?: Part}} Worded */

/**
 * @param {Worded} wound
 * @returns {Effect}  What would be mortal elsewhere destroys a limb or an eye, and is called so.
 */
export function effectKey({ effect, location, part }) {
  if (effect !== "mortal") return effect;
  return isOwnSite(part ?? partNamed(location ?? "")) ? "destroyed" : effect;
}

/**
 * @param {Worded} wound
 * @returns {string}
 */
export function woundText(wound) {
  if (wound.effect === "none") return t("effect.none");
  return t("wound.named", { effect: t(`effect.${effectKey(wound)}`), severity: number(wound.severity) });
}

/**
 * @param {Due} due
 * @returns {Check}
 */
export function checkFor({ check, level, isHt }) {
  return { kind: isHt ? "ht" : "skill", label: t(`check.${check}`), level };
}

/**
 * @param {TokenDocument} token
 * @param {Due} due
 * @returns {number}  What it will be rolled against.
 */
const dueTarget = (token, due) => targetWith(due.target, adapter().hostModifiers(token, checkFor(due), {}));

/**
 * @param {TokenDocument} token
 * @param {Due} due
 * @returns {string}
 */
export function dueText(token, due) {
  return t("wound.due", { check: checkFor(due).label, target: number(dueTarget(token, due)) });
}

/**
 * @param {TokenDocument} token
 * @param {Due} due
 * @returns {number}
 */
export const dueChance = (token, due) => rules.rollTarget({ level: dueTarget(token, due), modifiers: [] }).chance;

/**
 * @param {number} from
 * @returns {Option[]}  Each Severity from there to the worst.
 */
export function severityOptions(from) {
  const offered = SEVERITIES.filter((severity) => severity >= from);
  return offered.map((severity) => ({ value: String(severity), label: severityName(severity) }));
}

/**
 * @param {TokenDocument} token
 * @param {Parameters<typeof woundText>[0] & {location: string, part: Part, isGuess: boolean}} wound
 * @returns {string}
 */
export function previewText({ name }, wound) {
  const named = locationName(wound.location);
  const location = wound.isGuess ? t("wound.takenFor", { location: named, part: t(`part.${wound.part}`) }) : named;
  return t("wound.wouldBe", { name, location, wound: woundText(wound) });
}

/**
 * @param {LossPreview} preview
 * @returns {string}  Such as "14, a major wound".
 */
export function lossText({ effects: { grade }, hp, fp }) {
  const parts = [(hp > 0 || fp === 0) && t(`loss.${grade}`, { hp: number(hp) }), fp > 0 && t("loss.fp", { fp })];
  return parts.filter(Boolean).join("; ");
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @param {LossPreview} preview
 * @returns {string}  Such as "Orc, Torso: 9 impaling − DR 2, ×2: 14, a major wound".
 */
export function lossPreviewText({ name }, { type }, preview) {
  const { points, dr, multiplier, isBluntTrauma } = preview.injury;
  let sum = t("damage.points", { points: number(points), type: type ? t(`damageType.${type}`) : "" }).trim();
  if (dr > 0) sum = t("loss.lessDr", { sum, dr: number(dr) });
  if (isBluntTrauma) sum = t("loss.asTrauma", { sum });
  else if (points > dr && multiplier !== 1) sum = t("loss.times", { sum, multiplier: number(multiplier, 2) });
  return t("loss.preview", { name, location: locationName(preview.location), sum, loss: lossText(preview) });
}
