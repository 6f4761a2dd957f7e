/** The world's rules as a file, to take to another world. */

/** @import { WorldSettings } from "../../core/settings.mjs" */

import { t } from "../../core/language.mjs";
import { notify, Problem } from "../../core/problems.mjs";
import { completedRules, WORLD_DEFAULTS } from "../../core/settings.mjs";
import { BLANK_SPORT, BLANK_TECHNIQUE } from "../../core/sports.mjs";
import { assertWritable, isRecord, VERSION, withDefaults } from "../../core/storage.mjs";
import { element } from "../../ui/dom.mjs";
import { checkRules } from "./rules-check.mjs";

/** This is far more than any rules file holds. */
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
 * @param {unknown} usual  A setting's default.
 * @param {unknown} given
 * @returns {boolean}
 */
function isSameKind(usual, given) {
  if (isRecord(usual)) return isRecord(given);
  if (Array.isArray(usual)) return Array.isArray(given);
  // Only a choice can start blank, and a choice is text.
  if (usual === null) return given === null || typeof given === "string";
  return typeof given === typeof usual;
}

/**
 * Refuses whatever would otherwise be dropped without a word.
 * @param {unknown} usual  The default at this path.
 * @param {unknown} given
 * @param {string} path
 */
function assertFits(usual, given, path) {
  if (!isSameKind(usual, given)) throw new Problem("importWrongType", { path });
  if (Array.isArray(given)) {
    const blank = path === "sports" ? BLANK_SPORT : BLANK_TECHNIQUE;
    for (const [index, row] of given.entries()) assertFits(blank, row, `${path}.${index}`);
  } else if (isRecord(usual) && isRecord(given)) {
    for (const [key, value] of Object.entries(given)) {
      const innerPath = path ? `${path}.${key}` : key;
      if (!Object.hasOwn(usual, key)) throw new Problem("importUnknown", { path: innerPath });
      assertFits(usual[key], value, innerPath);
    }
  }
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
async function readText(file) {
  if (file.size > MAX_BYTES) throw new Problem("importTooLarge", { name: file.name });
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Problem("importNotUtf8", { name: file.name });
  }
}

/**
 * @param {File} file
 * @returns {Promise<unknown>}
 */
async function readJson(file) {
  const text = await readText(file);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Problem("importNotJson", { name: file.name, cause: /** @type {SyntaxError} */ (error).message });
  }
}

/** @returns {Promise<WorldSettings | null>}  Null if the user cancels. */
export async function importRules() {
  const file = await pickFile();
  if (!file) return null;
  const stored = await readJson(file);
  if (!isRecord(stored) || !Number.isInteger(stored.version)) {
    throw new Problem("importUnreadable", { name: file.name });
  }
  assertWritable(stored, file.name);
  const { version: _, ...given } = stored;
  assertFits(WORLD_DEFAULTS, given, "");
  const imported = completedRules(withDefaults(WORLD_DEFAULTS, given));
  checkRules(imported, "importedRules");
  notify("info", t("notice.imported", { name: file.name }));
  return imported;
}
