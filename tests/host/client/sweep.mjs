/** Wall sweeps, by a library. They answer for the viewed scene only. */

import { Polygon } from "pixi.js";
import { breakIntersections, compute } from "visibility-polygon";
import { Hooks } from "./core.mjs";

const cache = new Map();
for (const hook of ["createWall", "updateWall", "deleteWall", "canvasTearDown"]) Hooks.on(hook, () => cache.clear());

export const sweeps = { count: 0, lastOrigin: null };

function segmentsFor(type) {
  const { width, height } = canvas.scene._source;
  const blocking = canvas.scene.walls.contents
    .map((wall) => wall._source)
    .filter((wall) => wall[type] > 0 && wall.ds !== 1);
  const edges = [
    [0, 0, width, 0],
    [width, 0, width, height],
    [width, height, 0, height],
    [0, height, 0, 0],
  ];
  return breakIntersections(
    [...edges, ...blocking.map(({ c }) => c)].map(([x0, y0, x1, y1]) => [
      [x0, y0],
      [x1, y1],
    ]),
  );
}

export function sweep({ x, y, elevation = 0 }, type) {
  if (!cache.has(type)) cache.set(type, segmentsFor(type));
  // The library cannot order two corners that are exactly in line with the origin.
  const polygon = new Polygon(compute([x + 0.013, y + 0.007], cache.get(type)).flat());
  return Object.assign(polygon, { origin: { x, y, elevation } });
}

export const polygonBackends = {
  sight: {
    create(origin, { type, level }) {
      if (!type) throw new Error("A sweep needs a type");
      if (game.release.generation >= 14 !== Boolean(level)) {
        throw new Error("A sweep names its level in v14, and only there");
      }
      sweeps.count += 1;
      sweeps.lastOrigin = origin;
      return sweep(origin, type);
    },
  },
};
