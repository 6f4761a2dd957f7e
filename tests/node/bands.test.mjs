import assert from "node:assert/strict";
import { test } from "node:test";
import { makeGrid } from "../host/client/grid.mjs";
import { seeded } from "../seeded.mjs";
import { rules } from "./built.mjs";

const KINDS = ["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"];
const DIAGONALS = ["equidistant", "exact", "approximate", "rectilinear", "alternating1", "alternating2", "illegal"];
const GRIDS = [...[0, 2, 3, 4, 5].map((type) => [type, 0]), ...DIAGONALS.map((_, diagonals) => [1, diagonals])];

function contains(points, { x, y }) {
  let isInside = false;
  for (let at = 0, before = points.length - 2; at < points.length; before = at, at += 2) {
    const x0 = points[before];
    const y0 = points[before + 1];
    const x1 = points[at];
    const y1 = points[at + 1];
    if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) isInside = !isInside;
  }
  return isInside;
}

function randomCase(type, diagonals, { next, pick }) {
  const [distance, yardsPerUnit] = pick([
    [1, 1],
    [1, 1],
    [2, 1],
    [5, 1 / 3],
    [1.5, 1],
  ]);
  const host = makeGrid({ type, diagonals, distance, size: pick([50, 100, 137]) });
  const centreOf = (i, j) => (type === 0 ? { x: j * host.size, y: i * host.size } : host.getCenterPoint({ i, j }));
  const size = pick([1, 1, 2, 3, 4]);
  const centre = host.snap(centreOf(30, 30), size);
  const cells = type === 0 ? [centre] : host.cellsUnder(centre, size).map(host.getCenterPoint);
  const max = pick([3, 7, 10, 4 + next() * 9]);
  const start = host.snap(centreOf(26 + pick([0, 2, 4, 4, 7]), 26 + pick([1, 4, 4, 5, 8])), size);
  const query = {
    grid: { kind: KINDS[type], size: host.size, distance, yardsPerUnit, diagonals: DIAGONALS[diagonals] },
    from: { cells, size },
    reach: { halfDamage: pick([2, 3, max * 0.6]), max, takesRun: true },
    legs: [{ from: start, to: centre }],
    table: pick(["standard", "standard", "simplified", "tenPenalties"]),
  };
  return { host, centreOf, query };
}

for (const [type, diagonals] of GRIDS) {
  test(`bands, card and ruler agree on ${KINDS[type]} (type ${type}, ${DIAGONALS[diagonals]})`, () => {
    const random = seeded(1 + 97 * type + 7919 * diagonals);
    const seen = new Set();
    for (let round = 0; round < 10; round += 1) {
      const { host, centreOf, query } = randomCase(type, diagonals, random);
      const { bands } = rules.bands(query);
      const { cells, size } = query.from;
      for (let cell = 0; cell < 41 * 41; cell += 1) {
        const point = centreOf(10 + Math.floor(cell / 41), 10 + (cell % 41));
        const { yards, zone, penalty } = rules.measure({ ...query, to: { cells: [point] } });
        const where = `round ${round}, cell ${cell}, ${yards} yd`;
        const overhang = type === 0 ? ((size - 1) / 2) * host.distance : 0;
        const ruler = Math.max(0, Math.min(...cells.map((own) => host.measurePath([own, point]).distance)) - overhang);
        assert.ok(Math.abs(yards - ruler * query.grid.yardsPerUnit) < 1e-6, `${where}: the ruler says ${ruler}`);
        for (const band of bands) {
          const isIn = {
            max: zone !== "beyond",
            halfDamage: zone === "full",
            penalty: zone !== "beyond" && penalty >= band.penalty,
          }[band.kind];
          // Without a grid an outline is a 120-sided polygon, and there are no cells to keep clear of it.
          const scaled = (factor) => ({
            x: cells[0].x + (point.x - cells[0].x) * factor,
            y: cells[0].y + (point.y - cells[0].y) * factor,
          });
          assert.equal(
            contains(band.points, type === 0 ? scaled(isIn ? 0.99 : 1.01) : point),
            isIn,
            `${where}: ${band.kind} ${band.yards}`,
          );
        }
        seen.add(zone);
      }
    }
    assert.equal(seen.size, 3);
  });
}
