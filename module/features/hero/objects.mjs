/** Draws thrown objects, which have no token: where each is in its flight, and where it has come down. */

/** @import { Flight } from "./flight.mjs" */

import { unlessRefused } from "../../core/problems.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { isLevelInView } from "../../foundry/compat.mjs";
import { animate, FLIGHT_MS, prefersStillness } from "../../ui/animate.mjs";
import { PLAIN_COLOR } from "../../ui/colors.mjs";
import { keepDrawn } from "../../ui/drawing.mjs";
import { drawMissile, headingOf } from "../../ui/missile-art.mjs";
import { missileName } from "./cards.mjs";
import { courseOf } from "./course.mjs";
import { audienceOf, flightsOn } from "./flight.mjs";

/** The street would otherwise fill with all that was ever thrown. */
const NEWEST = 5;

/** @typedef {{id: string, name: string, shape: "shaft" | "ball", from: Point, at: Point}} Mark */

/**
 * Where each was last drawn, by its flight's id.
 * @type {Map<string, Point>}
 */
const places = new Map();

/**
 * Those that are moving on this screen.
 * @type {Set<string>}
 */
const moving = new Set();

/** @param {Flight} flight */
function isShown({ by, release, state }) {
  const mayKnow = game.user.isGM || audienceOf(by, release) === "everyone";
  return !release.victim && state !== "undone" && mayKnow && isLevelInView(release.level);
}

/** @param {Mark} mark */
async function glide({ id, shape, at }) {
  const from = places.get(id) ?? at;
  places.set(id, at);
  if ((from.x === at.x && from.y === at.y) || !displaySettings().animate || prefersStillness()) return;
  moving.add(id);
  await animate(FLIGHT_MS, (layer, progress) => {
    const point = { x: from.x + (at.x - from.x) * progress, y: from.y + (at.y - from.y) * progress };
    if (layer.shows(point)) drawMissile(layer, shape, point, headingOf(from, at));
  });
  moving.delete(id);
  objects.redraw();
}

/** @returns {Mark[]} */
function findObjects() {
  const flights = canvas.scene ? flightsOn(canvas.scene).filter(isShown) : [];
  return flights.slice(-NEWEST).flatMap((flight) => {
    const { id, release } = flight;
    const at = unlessRefused(() => courseOf(flight).here);
    if (!at) return [];
    if (flight.state === "flying" && !places.has(id)) places.set(id, release.from);
    /** @type {Mark} */
    const mark = {
      id,
      name: missileName(release),
      shape: release.name === "javelin" ? "shaft" : "ball",
      from: release.from,
      at,
    };
    glide(mark);
    return mark;
  });
}

const objects = keepDrawn({
  name: "objects",
  isOverTokens: true,
  find: findObjects,
  paint(layer, marks) {
    for (const { id, name, shape, from, at } of marks) {
      if (moving.has(id) || !layer.shows(at)) continue;
      drawMissile(layer, shape, at, headingOf(from, at));
      layer.label(name, at, PLAIN_COLOR, [1.2, -1.2, 2.2]);
    }
  },
});

export const showObjects = () => objects.follow(["updateScene"]);
