/** Telling the user what went wrong, in their language and never as markup. */

/** @import { Fault } from "../wasm/rules.mjs" */

import { engineReady } from "./engine.mjs";
import { ID } from "./id.mjs";
import { number, optional, plural, t } from "./language.mjs";

/**
 * The words for the bound of each cause whose own words leave it out.
 * @type {Record<string, string | undefined>}
 */
const BOUNDS = { tooSmall: "notice.least", tooLarge: "notice.most" };

/** Something that the user can mend. Its message is ready to show. */
export class Problem extends Error {
  /**
   * @param {string} key  A key under `notice`.
   * @param {object} [data]
   */
  constructor(key, data) {
    super(t(`notice.${key}`, data));
  }

  /**
   * @param {string} message  In the user's language already.
   * @returns {Problem}
   */
  static saying(message) {
    return Object.assign(new Problem("unexpected"), { message });
  }
}

/**
 * @param {unknown} error
 * @returns {error is Fault & {label?: string}}  Whether the rules refused an input. A form may add its own label.
 */
export function isRefusal(error) {
  return error instanceof Error && "code" in error && "field" in error;
}

/**
 * @template T
 * @param {() => T} ask
 * @returns {T | null}  Null if the rules refuse the input, or name a problem with it.
 */
export function unlessRefused(ask) {
  try {
    return ask();
  } catch (error) {
    if (isRefusal(error) || error instanceof Problem) return null;
    throw error;
  }
}

/**
 * @param {string} path  Such as `throw.range` or `target.dr[1]`.
 * @returns {string}  Its last name.
 */
export function fieldName(path) {
  return path.replace(/\[\d+\]$/, "").replace(/.*\./, "");
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  if (!isRefusal(error)) {
    console.error(`${ID} |`, error);
    return t("notice.unexpected", { message: error instanceof Error ? error.message : String(error) });
  }
  const name = error.label ?? optional(`field.${fieldName(error.field)}`) ?? error.field;
  return refusalText(name, error);
}

/**
 * @param {string} field  Its name, as the user knows it.
 * @param {{code: string, text?: string | null, limit?: number | null}} fault
 * @returns {string}
 */
export function refusalText(field, { code, text, limit }) {
  const name = text ? t("notice.quoted", { name: field, text }) : field;
  const cause = plural(`cause.${code}`, limit ?? 0, { name }, 2);
  const bound = typeof limit === "number" && BOUNDS[code];
  return bound ? `${cause} ${t(bound, { limit: number(limit, 2) })}` : cause;
}

/**
 * @param {"info" | "warn" | "error"} level
 * @param {string} text
 */
export function notify(level, text) {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

/** @type {Set<string>} */
const warned = new Set();

/** @param {string} text  Shown once until the page is reloaded. */
export function warnOnce(text) {
  if (!warned.has(text)) notify("warn", text);
  warned.add(text);
}

/** @param {string} part  The key under `hostPart` of what is not where we expect it in Foundry or the game system. */
export function warnOfHostChange(part) {
  warnOnce(t("notice.hostChanged", { part: t(`hostPart.${part}`) }));
}

/**
 * Runs something that a user asked for, once the rules have loaded, and reports a failure.
 * @template T
 * @param {() => T | Promise<T>} action
 * @returns {Promise<T | undefined>}
 */
export async function attempt(action) {
  try {
    if (!(await engineReady)) throw new Problem("notLoaded");
    return await action();
  } catch (error) {
    notify("warn", explain(error));
  }
}

/**
 * @param {string} title
 * @param {string[]} paragraphs
 * @param {string} yes  The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirm(title, paragraphs, yes) {
  return confirmHtml(title, paragraphs.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join(""), yes);
}

/**
 * @param {string} title
 * @param {string} content  HTML, in which any user's text has been escaped.
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export async function confirmHtml(title, content, yes) {
  const options = { window: { title }, content, yes: { label: yes }, no: { label: t("button.cancel") } };
  return (await foundry.applications.api.DialogV2.confirm({ ...options, rejectClose: false })) === true;
}
