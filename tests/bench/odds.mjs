/** A grid of Severity distributions, against a plain loop and against icepool. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { ask, ROOT } from "../../scripts/shell.mjs";
import { assertMatches, rules } from "../node/built.mjs";
import { report, timeOf } from "./report.mjs";

const countFrom = (from, count) => Array.from({ length: count }, (_, index) => from + index);
const STS = countFrom(1, 30);
const DRS = countFrom(0, 20);
const INJURY = { system: "conditional", blow: { kind: "swing", type: "cut" }, target: { hp: 10 } };
/** The last points of Wound Potential 0, 1, 2, ..., and +1 for cutting less the RT of 10 HP. */
const ENDS = [2, 3, 6, 8, 12, 18, 24, 36, 60, 84, 120];
const SHIFT = 1 - 4;

/** Both baselines are handed each ST's dice, which the wasm has to look up. */
const DICE = STS.map((st) => {
  const { dice, adds } = rules.readText({ kind: "damage", text: rules.strength({ st }).swing });
  return [dice, adds];
});

function plainLoop() {
  const chances = new Float64Array(STS.length * DRS.length * 14);
  for (let row = 0; row < DICE.length; row += 1) {
    const [count, adds] = DICE[row];
    let spread = Float64Array.of(1);
    for (let die = 0; die < count; die += 1) {
      const next = new Float64Array(spread.length + 5);
      for (let sum = 0; sum < spread.length; sum += 1) {
        for (let face = 0; face < 6; face += 1) next[sum + face] += spread[sum] / 6;
      }
      spread = next;
    }
    for (let column = 0; column < DRS.length; column += 1) {
      for (let sum = 0; sum < spread.length; sum += 1) {
        const through = Math.max(1, sum + count + adds) - DRS[column];
        let step = 0;
        while (through > ENDS[step]) step += 1;
        const severity = through < 1 ? -7 : Math.max(-7, Math.min(6, (through === 1 ? -2 : step) + SHIFT));
        chances[(row * DRS.length + column) * 14 + severity + 7] += spread[sum];
      }
    }
  }
  return chances;
}

/** @returns Its milliseconds and chances, or null where Python or pip is missing. */
function icepool() {
  const packages = join(ROOT, "target", "python");
  process.env.PYTHONPATH = packages;
  const run = () => ask("python3", ["tests/bench/icepool_grid.py", JSON.stringify([DICE, DRS, ENDS, SHIFT])]);
  const output =
    run() ??
    (ask("python3", ["-m", "pip", "install", "--quiet", "--target", packages, "icepool>=2.1,<3"]) === null
      ? null
      : run());
  return output && JSON.parse(output);
}

export function benchOdds() {
  const grid = (drs = DRS, sts = STS) => rules.injuryGrid({ injury: INJURY, sts, drs });
  assert.equal(grid().length, 600 * 14);
  assertMatches([...grid()], [...plainLoop()], "chances", 1e-12);
  const value = timeOf(() => grid(), 500);
  const loop = timeOf(plainLoop, 500);
  report("Odds for 30 ST × 20 DR", {
    value,
    baseline: loop,
    against: "a Float64Array loop",
    goal: "at most ×1",
    met: value <= loop,
  });
  const python = icepool();
  if (python) {
    assertMatches([...grid()], python[1], "chances", 1e-12);
    report("The same", {
      value,
      baseline: python[0],
      against: `icepool ${python[2]}`,
      goal: "at most ×0.01",
      met: value <= python[0] / 100,
    });
  } else console.log("  Skipped icepool: it needs python3 and pip.");
  const tenfold = Array(10).fill(STS).flat();
  const large = timeOf(() => grid(DRS, tenfold), 50);
  report("Ten times the cells", {
    value: large,
    baseline: value,
    against: "600 cells",
    goal: "at most ×12",
    met: large <= 12 * value,
  });
}
