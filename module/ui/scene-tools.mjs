/** Our tools among the scene's token controls. */

import { ID } from "../core/id.mjs";
import { attempt } from "../core/problems.mjs";

/**
 * @typedef {object} SceneTool
 * @property {string} id
 * @property {string} title  A key in the language file.
 * @property {string} icon
 * @property {(isOn: boolean) => unknown} run
 * @property {() => boolean} [isOn]  It makes the tool a toggle that follows a setting.
 * @property {() => boolean} [shows]
 */

/** @param {SceneTool} tool */
export function addSceneTool({ id, title, icon, run, isOn, shows }) {
  const name = `${ID}-${id}`;
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    tokens.tools[name] = {
      name,
      title: `HEAVEHO.${title}`,
      icon: `fa-solid ${icon}`,
      order: Object.keys(tokens.tools).length,
      visible: shows?.() ?? true,
      ...(isOn ? { toggle: true, active: isOn() } : { button: true }),
      onChange: (/** @type {Event} */ _event, /** @type {boolean} */ active) => attempt(() => run(active)),
    };
  });
}

/** A setting can change whether a tool shows, and whether it is on. */
export function followSceneTools() {
  Hooks.on(`${ID}.settingsChanged`, () => void ui.controls?.render({ reset: true }));
}
