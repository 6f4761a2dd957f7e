/** A window about one token. */

/** @import { Content } from "./window.mjs" */

import { ID } from "../core/id.mjs";
import { t } from "../core/language.mjs";
import { diceLanded } from "../foundry/dice-so-nice.mjs";
import { isSeen, targets } from "../foundry/scene.mjs";
import { Window } from "./window.mjs";

/** The height is the usual one, for choosing a place. */
const SIZE = { width: 350, height: 400 };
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

/** Covering the token or its target is as bad as covering this many others. */
const MAIN_WEIGHT = 100;
/** A token nearer to the window than this, in pixels, counts as covered. */
const BREATHING_ROOM = 30;

/**
 * @param {TokenDocument} token
 * @returns {{left: number, top: number}}  The corner that covers fewest tokens, and is furthest from this one's line.
 */
function freestCorner(token) {
  /** @param {Token} placed */
  const onScreen = (placed) => canvas.stage.toGlobal(placed.center);
  const ends = [token, ...targets()].flatMap(({ object }) => (object ? [onScreen(object)] : []));
  const others = canvas.ready ? canvas.tokens.placeables.filter(isSeen).map(onScreen) : [];
  const lefts = [MARGIN.left, window.innerWidth - MARGIN.right - SIZE.width];
  const tops = [MARGIN.edge, window.innerHeight - MARGIN.edge - SIZE.height];
  const corners = tops.flatMap((top) =>
    lefts.map((left) => {
      /** @param {Point} point */
      const gap = ({ x, y }) => Math.max(left - x, x - left - SIZE.width, top - y, y - top - SIZE.height);
      /** @param {Point[]} points */
      const covered = (points) => points.filter((point) => gap(point) < BREATHING_ROOM).length;
      return { left, top, cost: MAIN_WEIGHT * covered(ends) + covered(others), room: Math.min(...ends.map(gap)) };
    }),
  );
  const [{ left, top }] = corners.sort((a, b) => a.cost - b.cost || b.room - a.room);
  return { left, top };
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
