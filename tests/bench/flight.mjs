/** A Hero flight, at the usual count of Segments and obstacles and at ten times that. */

import { rules } from "../node/built.mjs";
import { report, timeOf } from "./report.mjs";

function flightOf(str, count) {
  const obstacles = Array.from({ length: count }, (_, index) => ({ atInches: 5 * (count - index), def: 0, body: 0 }));
  const input = { str, massKg: 0.41, aerodynamic: true, balanced: true, obstacles };
  return timeOf(() => rules.heroThrow(input), 200);
}

export function benchFlight() {
  const baseline = flightOf(50, 10);
  const value = flightOf(500, 100);
  report("A flight of 200 Segments and 100 walls", {
    value,
    baseline,
    against: "20 and 10",
    goal: "at most ×10",
    met: value <= 10 * baseline,
  });
}
