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

/**
 * Declares a template, which can be used once `loadTemplates` has ended.
 * @param {string} path  From the module's folder.
 * @returns {Template}
 */
export function template(path) {
  compiled.set(path, null);
  return (context) => {
    const render = compiled.get(path);
    if (!render) throw new Error(`${path} is not loaded.`);
    return render(context, { helpers: { tooltip, json: (/** @type {unknown} */ value) => JSON.stringify(value) } });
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
