/** A window about one token. */

/** @import { Content, Window } from "./window.mjs" */

import { ID } from "../core/id.mjs";
import { t } from "../core/language.mjs";
import { isSeen, targets } from "../foundry/scene.mjs";
import { openLiveWindow } from "./live-window.mjs";

/** The height is the usual one, for choosing a place. */
const SIZE = { width: 350, height: 400 };
/** Foundry's scene controls are on the left, and its sidebar on the right. */
const MARGIN = { left: 110, right: 350, edge: 12 };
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
  const position = { width: SIZE.width, ...(corner ?? freestCorner(token)) };
  const app = await openLiveWindow(content, {
    id,
    icon,
    title: title ?? t(`${id}.title`, { name: token.name }),
    position,
  });
  app.listen("deleteToken", (deleted) => void (deleted === token && app.close()));
  app.listen(`${ID}.settingsChanged`, () => void (isOn() || app.close()));
  return app;
}
