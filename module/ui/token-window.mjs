/** A window about one token. */

/** @import { Content, Window } from "./window.mjs" */

import { ID } from "../core/id.mjs";
import { t } from "../core/language.mjs";
import { openLiveWindow } from "./live-window.mjs";
import { freestCorner, keepClear, WINDOW_WIDTH } from "./placement.mjs";

/**
 * @typedef {object} TokenFrame
 * @property {string} id  It is also its group in the language file.
 * @property {string} icon
 * @property {string} [title]
 * @property {() => boolean} [isOn]
 * @property {{left: number, top: number}} [corner]  By default, the freest.
 */

/**
 * Opens a window that follows changes to the world, and closes when its token is gone or its rule is off.
 * @param {TokenDocument} token
 * @param {Content} content
 * @param {TokenFrame} frame
 * @returns {Promise<Window>}
 */
export async function openTokenWindow(token, content, { id, icon, title, isOn = () => true, corner }) {
  const position = { width: WINDOW_WIDTH, ...(corner ?? freestCorner(token)) };
  const app = await openLiveWindow(content, {
    id,
    icon,
    title: title ?? t(`${id}.title`, { name: token.name }),
    position,
  });
  keepClear(app, token, { mayMove: true });
  app.listen("targetToken", (user) => user === game.user && keepClear(app, token, { mayMove: true }));
  app.element.addEventListener("pointerup", () => keepClear(app, token, { mayMove: false }));
  app.listen("deleteToken", (deleted) => void (deleted === token && app.close()));
  app.listen(`${ID}.settingsChanged`, () => void (isOn() || app.close()));
  return app;
}
