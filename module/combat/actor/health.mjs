/** How an actor is, in a few words each, for those who may see its sheet. */

/** @import { Condition, Status } from "../../wasm/rules.mjs" */

import { locationName, number, t } from "../../core/language.mjs";
import { conditionOf, hasHistory } from "./condition.mjs";
import { statusesOf } from "./marks.mjs";
import { requireSheetOf } from "./sheet.mjs";

/** @typedef {{hp: number, maxHp: number, fp: number, maxFp: number, sites: Condition["sites"], statuses: Status[]}} Health */

/**
 * @param {Actor} actor
 * @returns {Health}
 */
export function healthOf(actor) {
  const { hp, maxHp, fp, maxFp } = requireSheetOf(actor);
  return {
    hp,
    maxHp,
    fp,
    maxFp,
    sites: hasHistory(actor) ? conditionOf(actor).sites : [],
    statuses: statusesOf(actor),
  };
}

/**
 * @param {Health} health
 * @returns {string[]}  Empty for someone who is whole.
 */
export function healthWords({ hp, maxHp, fp, maxFp, sites, statuses }) {
  const words = sites.map(({ location, effect, destroyed }) =>
    t("convert.site", {
      location: locationName(location),
      wound: t(destroyed ? "effect.destroyed" : `effect.${effect}`),
    }),
  );
  if (hp < maxHp) words.push(t("loss.left", { hp: number(hp), max: number(maxHp) }));
  if (fp < maxFp) words.push(t("loss.fpLeft", { fp: number(fp), max: number(maxFp) }));
  return [...words, ...statuses.map((status) => t(`status.${status}`))];
}

/**
 * @param {Health} health
 * @returns {boolean}  Whether a wound calls for rolls to stay alive.
 */
export const isDying = ({ sites }) => sites.some(({ repeats }) => repeats.some(({ check }) => check === "death"));
