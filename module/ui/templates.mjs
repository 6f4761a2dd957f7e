/** Templates, compiled once so that a card or a row can be drawn within a hook. */

import { ID } from "../core/id.mjs";

/** @typedef {(context: object) => string} Template  It gives HTML. */

/** @type {Map<string, ((context: object, options: object) => string) | null>} */
const compiled = new Map();

/**
 * Foundry reads `data-tooltip` as HTML, and a hint may hold a user's text.
 * @param {string | undefined} text
 * @returns {string}
 */
const tooltip = (text) => foundry.utils.escapeHTML(text ?? "").replaceAll("\n", "<br>");

const HELPERS = { tooltip, json: (/** @type {unknown} */ value) => JSON.stringify(value) };

/**
 * Declares a template, which can be used once `loadTemplates` has ended.
 * @param {string} path  From the module's folder.
 * @param {Record<string, Template>} [partials]  Other templates that it uses, by the names that it gives them.
 * @returns {Template}
 */
export function template(path, partials) {
  compiled.set(path, null);
  return (context) => {
    const render = compiled.get(path);
    if (!render) throw new Error(`${path} is not loaded.`);
    return render(context, { helpers: HELPERS, partials });
  };
}

export async function loadTemplates() {
  const loads = [...compiled.keys()].map(async (path) => {
    compiled.set(path, await foundry.applications.handlebars.getTemplate(`modules/${ID}/module/${path}`));
  });
  await Promise.all(loads);
}

/** Notes, warnings and a row of buttons. */
export const renderNotes = template("ui/notes.hbs");

/** The collapsed list of a figure's working. */
export const renderWorking = template("ui/working.hbs");

/** A token's picture or initial, on a card. */
export const renderPortrait = template("ui/cards/portrait.hbs");
