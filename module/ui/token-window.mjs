/** A window about one token. */

/** @import { Content } from "./window.mjs" */

import { ID } from "../core/id.mjs";
import { t } from "../core/language.mjs";
import { diceLanded } from "../foundry/dice-so-nice.mjs";
import { targets } from "../foundry/scene.mjs";
import { Window } from "./window.mjs";

/** The height is the usual one, for choosing a place. */
const SIZE = { width: 372, height: 400 };
/** Foundry's scene controls are on the left, and its sidebar on the right. */
const MARGIN = { left: 110, right: 350, edge: 12 };
const CHANGES = [
  "updateActor",
  "updateToken",
  "updateUser",
  "targetToken",
  "updateCombat",
  "createChatMessage",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  `${ID}.settingsChanged`,
];

/**
 * @param {TokenDocument} token
 * @returns {{left: number, top: number}}  The corner of the screen that covers least of the line to the target.
 */
function freestCorner(token) {
  const ends = [token, ...targets()].flatMap(({ object }) => (object ? [canvas.stage.toGlobal(object.center)] : []));
  // The bands' labels run on past the target.
  if (ends.length > 1) ends.push({ x: 2 * ends[1].x - ends[0].x, y: 2 * ends[1].y - ends[0].y });
  const lefts = [MARGIN.left, window.innerWidth - MARGIN.right - SIZE.width];
  const corners = [MARGIN.edge, window.innerHeight - MARGIN.edge - SIZE.height].flatMap((top) =>
    lefts.map((left) => ({ left, top })),
  );
  /** @param {{left: number, top: number}} options */
  const clearance = ({ left, top }) =>
    Math.min(...ends.map(({ x, y }) => Math.max(left - x, x - left - SIZE.width, top - y, y - top - SIZE.height)));
  return corners.reduce((best, corner) => (clearance(corner) > clearance(best) ? corner : best));
}

/**
 * Opens a window that follows changes to the world, and closes when its token is gone or its rule is off.
 * @param {TokenDocument} token
 * @param {Content} content
 * @param {{id: string, icon: string, isOn?: () => boolean}} frame  The id is also its group in the language file.
 * @returns {Promise<Window>}
 */
export async function openTokenWindow(token, content, { id, icon, isOn = () => true }) {
  const position = { width: SIZE.width, ...freestCorner(token) };
  const app = await new Window(content, { id, icon, title: t(`${id}.title`, { name: token.name }), position }).open();
  let frame = 0;
  const refresh = async () => {
    await diceLanded();
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => app.rendered && content.draw());
  };
  for (const hook of CHANGES) app.listen(hook, refresh);
  app.listen("deleteToken", (deleted) => void (deleted === token && app.close()));
  app.listen(`${ID}.settingsChanged`, () => void (isOn() || app.close()));
  app.listen("canvasTearDown", () => void app.close());
  return app;
}
