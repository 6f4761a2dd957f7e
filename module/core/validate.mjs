/** Has the rules judge what was typed into a form or on a sheet. */

/** @import { Forms, TextKind } from "../wasm/rules.mjs" */

import { rules } from "./engine.mjs";
import { isRefusal, unlessRefused } from "./problems.mjs";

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
 * @template {string | number} Text
 * @param {TextKind} kind
 * @param {Text} text  As a sheet has it.
 * @returns {Text | null}  Null if the rules cannot read it.
 */
export const ifReadable = (kind, text) => unlessRefused(() => rules.readText({ kind, text })) && text;

/**
 * Any field of a form may be blank, which the rules read as left out.
 * @template Value
 * @typedef {Value extends object ? {[Name in keyof Value]?: Typed<Value[Name]> | null} : Value} Typed
 */
