/** A place for a window that leaves a token and its targets in view, however far the window grows. */

import { isSeen, targets } from "../foundry/scene.mjs";

export const WINDOW_WIDTH = 380;

/** A window is seldom taller than the first, and is of no use below the second. */
const HEIGHT = { usual: 440, least: 200 };
/** Foundry's scene controls are on the left, and its sidebar on the right. */
const MARGIN = { left: 110, right: 350, edge: 12 };
/** The pixels that are left free around a token. */
const BREATHING_ROOM = 8;

/** @typedef {{left: number, top: number}} Corner */
/** @typedef {Corner & {right: number, bottom: number}} Box */

/**
 * @param {Token} placed
 * @returns {Box}  On the screen.
 */
function boxOf({ center, w, h }) {
  const from = canvas.stage.toGlobal({ x: center.x - w / 2, y: center.y - h / 2 });
  const to = canvas.stage.toGlobal({ x: center.x + w / 2, y: center.y + h / 2 });
  const [left, top] = [from.x - BREATHING_ROOM, from.y - BREATHING_ROOM];
  return { left, top, right: to.x + BREATHING_ROOM, bottom: to.y + BREATHING_ROOM };
}

/**
 * @param {TokenDocument} token
 * @returns {Box[]}
 */
const partiesOf = (token) => [token, ...targets()].flatMap(({ object }) => (object ? boxOf(object) : []));

/**
 * @param {Corner} corner
 * @param {Box[]} boxes
 * @returns {number}  How tall a window there can grow before it meets one of them, or the foot of the screen.
 */
function roomAt({ left, top }, boxes) {
  const below = boxes.filter((box) => box.right > left && box.left < left + WINDOW_WIDTH && box.bottom > top);
  return Math.min(window.innerHeight - MARGIN.edge, ...below.map((box) => box.top)) - top;
}

/**
 * @param {TokenDocument} token
 * @returns {Corner}  The one with room for a usual window that covers fewest other tokens, or else with most room.
 */
export function freestCorner(token) {
  const parties = partiesOf(token);
  const others = canvas.ready ? canvas.tokens.placeables.filter(isSeen).map(boxOf) : [];
  const lastLeft = window.innerWidth - MARGIN.right - WINDOW_WIDTH;
  const beside = parties.flatMap((box) => [box.right, box.left - WINDOW_WIDTH]);
  const lefts = [MARGIN.left, lastLeft, ...beside.filter((left) => left >= 0 && left <= lastLeft)];
  const tops = [MARGIN.edge, ...parties.map((box) => box.bottom).filter((top) => top > 0)];
  const corners = tops.flatMap((top) =>
    lefts.map((left) => ({
      corner: { left, top },
      room: Math.min(roomAt({ left, top }, parties), HEIGHT.usual),
      covered: others.filter((box) => roomAt({ left, top }, [box]) < Math.min(HEIGHT.usual, roomAt({ left, top }, []))),
    })),
  );
  return corners.sort((a, b) => b.room - a.room || a.covered.length - b.covered.length)[0].corner;
}

/**
 * Caps a window's height at the room below it, so that it scrolls and neither covers a party nor slides upward.
 * @param {ApplicationV2} app
 * @param {TokenDocument} token
 * @param {{mayMove: boolean}} options  A window that the user has just put somewhere stays there.
 */
export function keepClear(app, token, { mayMove }) {
  if (!app.rendered) return;
  const parties = partiesOf(token);
  if (mayMove && roomAt(app.position, parties) < Math.max(HEIGHT.least, app.element.offsetHeight)) {
    app.element.style.maxHeight = `${HEIGHT.least}px`;
    app.setPosition(freestCorner(token));
  }
  const rooms = [roomAt(app.position, parties), roomAt(app.position, []), HEIGHT.least];
  app.element.style.maxHeight = `${rooms.find((room) => room >= HEIGHT.least)}px`;
}
