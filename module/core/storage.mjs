/** What we keep in flags and settings. Each record carries its format's version. */

import { ID } from "./id.mjs";
import { t } from "./language.mjs";
import { Problem, warnOnce } from "./problems.mjs";
import { noteRead } from "./reading.mjs";

export const VERSION = 1;

/**
 * The areas whose format is later than the rest.
 * @type {Record<string, number | undefined>}
 */
const VERSIONS = { card: 3, ledger: 3 };

/**
 * @param {string} area
 * @returns {number}
 */
export const versionOf = (area) => VERSIONS[area] ?? VERSION;

/**
 * @param {unknown} value
 * @returns {value is Record<string, Foreign>}
 */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {unknown} stored
 * @param {string} [area]
 * @returns {"newerData" | "damagedData" | null}  Why it must be left as it is.
 */
export function faultIn(stored, area = "") {
  if (stored === undefined || stored === null) return null;
  if (!isRecord(stored) || !Number.isInteger(stored.version)) return "damagedData";
  return stored.version > versionOf(area) ? "newerData" : null;
}

/**
 * @param {unknown} stored
 * @param {string} name  Whose it is, for the message.
 * @param {boolean} tell  Whether this user should hear of a fault.
 * @param {string} [area]
 * @returns {Record<string, Foreign>}  Empty if there is none, or if it cannot be read.
 */
export function opened(stored, name, tell, area) {
  const fault = faultIn(stored, area);
  if (fault && tell) warnOnce(t(`notice.${fault}`, { name }));
  if (fault || !isRecord(stored)) return {};
  return stored;
}

/**
 * Refuses to write over what we cannot read.
 * @param {unknown} stored
 * @param {string} name
 * @param {string} [area]
 */
export function assertWritable(stored, name, area) {
  const fault = faultIn(stored, area);
  if (fault) throw new Problem(fault, { name });
}

/**
 * @param {Pick<FoundryDocument, "uuid" | "name" | "flags" | "isOwner">} document
 * @param {string} area
 * @returns {Record<string, Foreign>}  The document's own data, not a copy.
 */
export function readFlag(document, area) {
  noteRead(document.uuid);
  return opened(document.flags[ID]?.[area], document.name, document.isOwner, area);
}

/**
 * @param {FoundryDocument} document
 * @param {string} area
 * @param {Record<string, unknown>} changes  Merged into the area; keys may be paths.
 * @returns {Record<string, unknown>}  An update, to send alone or with other changes.
 */
export function flagUpdate(document, area, changes) {
  if (!document.isOwner) throw new Problem("notOwner", { name: document.name });
  assertWritable(document.flags[ID]?.[area], document.name, area);
  const entries = Object.entries({ version: versionOf(area), ...changes });
  return Object.fromEntries(entries.map(([path, value]) => [`flags.${ID}.${area}.${path}`, value]));
}

/**
 * @param {FoundryDocument} document
 * @param {string} area
 * @param {Record<string, unknown>} changes
 */
export async function writeFlag(document, area, changes) {
  await document.update(flagUpdate(document, area, changes));
}

/**
 * @param {...string} names
 * @returns {string}  A key for them that an update will not split or act on.
 */
export function keyFor(...names) {
  /** @param {string} sign */
  const escaped = (sign) => `~${sign.charCodeAt(0).toString(16)}~`;
  return `k_${names.map((name) => name.replace(/[^\p{L}\p{N}]/gu, escaped)).join("_")}`;
}

/**
 * @template {Record<string, unknown>} Shape
 * @param {Shape} defaults
 * @param {unknown} stored
 * @returns {Shape}  The defaults, with each stored value that is of the same kind. A null default takes any.
 */
export function withDefaults(defaults, stored) {
  const entries = Object.entries(defaults).map(([key, fallback]) => {
    const value = isRecord(stored) ? stored[key] : undefined;
    if (isRecord(fallback)) return [key, withDefaults(fallback, value)];
    const kept = canReplace(fallback, value) ? value : fallback;
    const isObject = typeof kept === "object" && kept !== null;
    return [key, isObject ? structuredClone(kept) : kept];
  });
  return Object.fromEntries(entries);
}

/**
 * @param {unknown} fallback
 * @param {unknown} value
 * @returns {boolean}  Whether a stored value is of its default's kind.
 */
function canReplace(fallback, value) {
  if (value === undefined) return false;
  if (fallback === null) return true;
  return typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
}

/**
 * @param {object} before
 * @param {object} now
 * @returns {Record<string, unknown>}  Those of its fields that differ.
 */
export const changedSince = (before, now) =>
  Object.fromEntries(Object.entries(now).filter(([name, value]) => value !== Reflect.get(before, name)));
