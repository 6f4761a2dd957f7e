/** Whom an attack is aimed at, and at which part. */

/** @import { BodyLocation } from "../../systems/types.js" */
/** @import { Field } from "../../ui/fields.mjs" */

import { locationName, signed, t } from "../../core/language.mjs";
import { targets } from "../../foundry/scene.mjs";
import { humanLocations } from "../../systems/shared/human.mjs";
import { orBlank, select } from "../../ui/fields.mjs";
import { sheetOf } from "../actor/sheet.mjs";
import { RANDOM } from "../cards/kinds.mjs";

/**
 * @param {TokenDocument} token
 * @returns {TokenDocument | null}  An attack has one target, on its own scene.
 */
export function targetOf(token) {
  return targets().find((target) => target !== token && target.parent === token.parent) ?? null;
}

/**
 * @param {TokenDocument | null} target
 * @returns {BodyLocation[]}
 */
export function locationsOf(target) {
  return sheetOf(target?.actor ?? null)?.locations ?? humanLocations();
}

/**
 * @param {TokenDocument | null} target
 * @returns {Field}
 */
export function locationField(target) {
  const options = locationsOf(target)
    .filter(({ penalty }) => penalty !== 0)
    .map(({ name, penalty }) => ({
      value: name,
      label: penalty === null ? locationName(name) : `${locationName(name)} (${signed(penalty)})`,
    }));
  return select("location", orBlank(t("throw.unaimed"), [{ value: RANDOM, label: t("throw.random") }, ...options]));
}
