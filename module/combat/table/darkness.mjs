/** A scene's penalty for darkness, which the GM picks once. Foundry's own level of darkness is only how it looks. */

/** @import { Field } from "../../ui/fields.mjs" */

import { catalog } from "../../core/catalog.mjs";
import { signed, t } from "../../core/language.mjs";
import { readFlag, writeFlag } from "../../core/storage.mjs";
import { orBlank, select } from "../../ui/fields.mjs";

/**
 * @param {Scene} scene
 * @returns {number}  The size of the penalty.
 */
export function darknessOf(scene) {
  const { darkness } = readFlag(scene, "light");
  return catalog().darknesses.includes(darkness) ? darkness : 0;
}

/**
 * @param {Scene} scene
 * @param {string | number | null} picked
 */
export const setDarkness = (scene, picked) => writeFlag(scene, "light", { darkness: Number(picked) });

/** @returns {Field} */
export function darknessField() {
  const options = catalog().darknesses.map((size) => ({
    value: String(size),
    label: t("turn.chip.darkness", { amount: signed(-size) }),
  }));
  return select("sceneDarkness", orBlank(t("turn.wellLit"), options));
}
