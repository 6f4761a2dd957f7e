/** The fields that the Defend window shares with the game system's Dodge dialog, and with the attack window under ARETE. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { DefenseView, PaceView } from "../../wasm/rules.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { number, t } from "../../core/language.mjs";
import { checkbox, numberField, orBlank, select, terms } from "../../ui/fields.mjs";

/**
 * @param {DefenseView} view
 * @returns {Field[]}  By the book: only those that this defender can use.
 */
export function defenseFields({ switches }) {
  return [
    ...switches.map((name) => checkbox(name)),
    select("bearing", terms("bearing", choiceLists().bearing)),
    numberField("modifier"),
  ];
}

/**
 * What a fighter declares for its turn under ARETE.
 * @param {PaceView} view
 * @returns {{speed: Field, allOut: Field, circumstances: Field[]}}
 */
export function declarationFields({ declared, measuredSpeed, hasExtraActions }) {
  // All-Out Strong is declared by a throw, and is listed only once it has been.
  const allOut = [...new Set([...choiceLists().allOut, ...(declared.allOut ? [declared.allOut] : [])])];
  const names = [...(hasExtraActions ? ["extra"] : []), "knowsFoe", "darkness", "height", "modifier"];
  return {
    speed: numberField("declared.yardsPerSecond", { placeholder: number(measuredSpeed) }),
    allOut: select("declared.allOut", orBlank(t("assault.notAllOut"), terms("allOut", allOut)), {
      unset: t("field.allOut"),
    }),
    circumstances: names.map((name) => numberField(`declared.${name}`)),
  };
}
