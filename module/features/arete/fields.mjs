/** The fields of a turn's declaration, which the Attack and Dodge windows share. */

/** @import { Field } from "../../ui/fields.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { number, t } from "../../core/language.mjs";
import { numberField, orBlank, select, terms } from "../../ui/fields.mjs";
import { measuredSpeed, UNDECLARED } from "./turn.mjs";
import { warriorOf } from "./warrior.mjs";

/**
 * @param {TokenDocument} token
 * @returns {Field[]}
 */
export function paceFields(token) {
  return [
    numberField("declared.yardsPerSecond", { placeholder: number(measuredSpeed(token)) }),
    select("declared.allOut", orBlank(t("assault.notAllOut"), terms("allOut", choiceLists().allOut))),
  ];
}

/**
 * @param {TokenDocument} token
 * @returns {Field[]}
 */
export function circumstanceFields(token) {
  const isQuick = rules.areteProfile(warriorOf(token, UNDECLARED)).extraActions > 0;
  return [...(isQuick ? ["extra"] : []), "knowsFoe", "darkness", "height", "modifier"].map((name) =>
    numberField(`declared.${name}`),
  );
}
