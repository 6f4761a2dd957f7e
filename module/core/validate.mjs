/** Has the rules judge what was typed into a form. */

/** @import { Forms } from "../wasm/rules.mjs" */

import { rules } from "./engine.mjs";
import { isRefusal } from "./problems.mjs";

/**
 * Throws a refusal whose `field` is the name of the form's own control, such as `weapons.2.range`.
 * @template {keyof Forms} Kind
 * @param {{kind: Kind, value: Typed<Forms[Kind]>}} form
 */
export function validate({ kind, value }) {
  try {
    rules.validate({ [kind]: value });
  } catch (error) {
    if (isRefusal(error)) error.field = error.field.replace(`${kind}.`, "").replace(/\[(\d+)\]\./g, ".$1.");
    throw error;
  }
}

/**
 * Any field of a form may be blank, which the rules read as left out.
 * @template Value
 * @typedef {Value extends object ? {[Name in keyof Value]?: Typed<Value[Name]> | null} : Value} Typed
 */
