/** Our buttons on a token's HUD. */

import { optional, t } from "../core/language.mjs";
import { attempt, warnOfHostChange } from "../core/problems.mjs";
import { element } from "./dom.mjs";

/**
 * @typedef {object} HudButton
 * @property {string} id  Its group in the language file.
 * @property {string} icon
 * @property {(token: TokenDocument) => {title: string, icon: string} | null} [nameFor]  In place of its usual ones.
 * @property {(actor: Actor, token: TokenDocument) => boolean} shows
 * @property {(token: TokenDocument) => unknown} open
 */

/** @param {HudButton} button */
export function addHudButton({ id, icon, nameFor, shows, open }) {
  Hooks.on("renderTokenHUD", (hud, /** @type {HTMLElement} */ html) => {
    html.querySelector(`[data-heave-ho="${id}"]`)?.remove();
    const token = /** @type {TokenDocument} */ (hud.document);
    if (!token.actor || !shows(token.actor, token)) return;
    const column = html.querySelector(".col.left") ?? html.querySelector(".col.right");
    if (!column) return warnOfHostChange("hud");
    const own = nameFor?.(token);
    const ariaLabel = own?.title ?? t(`${id}.button`);
    const tooltip = foundry.utils.escapeHTML(own?.title ?? optional(`${id}.tooltip`) ?? ariaLabel);
    const button = Object.assign(element("button", "control-icon"), { type: "button", ariaLabel });
    Object.assign(button.dataset, { heaveHo: id, tooltip });
    button.append(Object.assign(element("i", `fa-solid ${own?.icon ?? icon}`), { inert: true }));
    button.addEventListener("click", () => attempt(() => open(token)));
    column.append(button);
  });
}
