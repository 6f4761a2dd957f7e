/** Grid geometry and the ruler. Hexes come from a library, so the ruler owes nothing to the module's own measure. */

import { defineHex, distance, Grid, pointToCube, spiral } from "honeycomb-grid";

/** The cost of the nth diagonal step, in the order of Foundry's GRID_DIAGONALS. */
const DIAGONAL_COSTS = [() => 1, () => Math.SQRT2, () => 1.5, () => 2, (n) => 1 + (n % 2), (n) => 2 - (n % 2), () => 2];

function gridless({ size }) {
  return {
    getCenterPoint: ({ x, y }) => ({ x, y }),
    getVertices: () => [],
    cellsUnder: () => [],
    snap: (point) => point,
    steps: (a, b) => ({ spaces: 0, cells: Math.hypot(a.x - b.x, a.y - b.y) / size }),
  };
}

function squares({ size, diagonals }) {
  const getOffset = (at) => ("i" in at ? at : { i: Math.floor(at.y / size), j: Math.floor(at.x / size) });
  const getCenterPoint = (at) => ({ x: (getOffset(at).j + 0.5) * size, y: (getOffset(at).i + 0.5) * size });
  return {
    getCenterPoint,
    getVertices: ({ i, j }) =>
      [
        [0, 0],
        [1, 0],
        [1, 1],
        [0, 1],
      ].map(([x, y]) => ({ x: (j + x) * size, y: (i + y) * size })),
    cellsUnder({ x, y }, width) {
      const first = getOffset({ x: x - ((width - 1) * size) / 2, y: y - ((width - 1) * size) / 2 });
      const side = Math.max(1, Math.round(width));
      return Array.from({ length: side * side }, (_, index) => ({
        i: first.i + Math.floor(index / side),
        j: first.j + (index % side),
      }));
    },
    snap(point, width) {
      const { x, y } = getCenterPoint(point);
      const shift = width % 2 === 0 ? size / 2 : 0;
      return { x: x + shift, y: y + shift };
    },
    steps(a, b) {
      const [rows, columns] = ["i", "j"].map((axis) => Math.abs(getOffset(a)[axis] - getOffset(b)[axis]));
      let cells = Math.abs(rows - columns);
      for (let step = 0; step < Math.min(rows, columns); step += 1) cells += DIAGONAL_COSTS[diagonals](step);
      return { spaces: Math.max(rows, columns), cells };
    },
  };
}

function hexes({ type, size }) {
  const Hex = defineHex({
    dimensions: size / Math.sqrt(3),
    orientation: type < 4 ? "POINTY" : "FLAT",
    offset: type % 2 ? 1 : -1,
    origin: "topLeft",
  });
  const hexAt = (at) => new Hex("i" in at ? { row: at.i, col: at.j } : pointToCube(Hex.settings, at));
  const getCenterPoint = (at) => ({ x: hexAt(at).x, y: hexAt(at).y });
  return {
    getCenterPoint,
    getVertices: (at) => hexAt(at).corners,
    cellsUnder(centre, width) {
      const near = new Grid(Hex, spiral({ start: hexAt(centre), radius: Math.floor(width) })).toArray();
      const under =
        width <= 1
          ? [hexAt(centre)]
          : near.filter(({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < (width / 2 - 0.25) * size);
      return under.map(({ row, col }) => ({ i: row, j: col }));
    },
    snap: (point, width) => (width % 2 === 0 ? hexAt(point).corners[0] : getCenterPoint(point)),
    steps(a, b) {
      const spaces = distance(Hex.settings, hexAt(a), hexAt(b));
      return { spaces, cells: spaces };
    },
  };
}

export function makeGrid(config) {
  const { diagonals, ...common } = config;
  const shape = ([gridless, squares][config.type] ?? hexes)(config);
  return {
    ...common,
    ...(config.type === 1 && { diagonals }),
    ...shape,
    isGridless: config.type === 0,
    measurePath([from, to]) {
      const { spaces, cells } = shape.steps(from, to);
      return { spaces, distance: cells * config.distance };
    },
  };
}
