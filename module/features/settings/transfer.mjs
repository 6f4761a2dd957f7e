/** The world's rules as a file, to take to another world. */

/** @import { WorldSettings } from "../../core/settings.mjs" */

import { Problem } from "../../core/problems.mjs";
import { BLANK_SPORT, completedRules, WORLD_DEFAULTS } from "../../core/settings.mjs";
import { assertWritable, isRecord, VERSION, withDefaults } from "../../core/storage.mjs";
import { element } from "../../ui/dom.mjs";

/** Far more than any rules file holds. */
const MAX_BYTES = 1_000_000;

/** @param {WorldSettings} values */
export function exportRules(values) {
  const text = JSON.stringify({ version: VERSION, ...completedRules(values) }, null, 2);
  foundry.utils.saveDataToFile(text, "application/json", "heave-ho-rules.json");
}

/** @returns {Promise<File | undefined>}  Undefined if the user cancels. */
function pickFile() {
  const input = Object.assign(element("input", ""), { type: "file", accept: ".json" });
  return new Promise((resolve) => {
    for (const type of ["change", "cancel"]) input.addEventListener(type, () => resolve(input.files?.[0]));
    input.click();
  });
}

/**
 * Refuses whatever would otherwise be dropped without a word.
 * @param {Foreign} shape
 * @param {Foreign} given
 * @param {string} path
 */
function assertFits(shape, given, path) {
  const isSameKind = isRecord(shape)
    ? isRecord(given)
    : shape !== undefined &&
      (shape === null ? given === null || typeof given === "string" : given?.constructor === shape.constructor);
  if (!isSameKind) throw new Problem(shape === undefined ? "importUnknown" : "importWrongType", { path });
  if (typeof shape !== "object" || shape === null) return;
  for (const [key, value] of Object.entries(given)) {
    const own = Array.isArray(shape) ? BLANK_SPORT : Object.hasOwn(shape, key) ? shape[key] : undefined;
    assertFits(own, value, path ? `${path}.${key}` : key);
  }
}

/** @returns {Promise<WorldSettings | null>}  Null if the user cancels. */
export async function importRules() {
  const file = await pickFile();
  if (!file) return null;
  const stored = file.size > MAX_BYTES ? null : await new Response(file).json().catch(() => null);
  if (!Number.isInteger(stored?.version)) throw new Problem("importUnreadable", { name: file.name });
  assertWritable(stored, file.name);
  const { version: _, ...given } = stored;
  assertFits(WORLD_DEFAULTS, given, "");
  return completedRules(withDefaults(WORLD_DEFAULTS, given));
}
