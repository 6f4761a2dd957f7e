/** The exact chances of "How many hits?", against fights that are played out. */

import { rules } from "../node/built.mjs";
import { assertWithinError, PAIRING, sampleDuels, sampleHits } from "../node/fights.mjs";
import { report, timeOf } from "./report.mjs";

/** For each of the eight systems, which makes 200,000. */
const FIGHTS = 25_000;
const DUELS = 2500;

export function benchHits() {
  const { outlooks } = rules.howManyHits(PAIRING);
  const start = performance.now();
  const gaps = outlooks.flatMap(({ system, outAfter }) =>
    sampleHits(PAIRING, system, FIGHTS).map((share, hit) => assertWithinError(share, outAfter[hit], FIGHTS, system)),
  );
  const baseline = performance.now() - start;
  for (const { system, wins } of outlooks) {
    gaps.push(assertWithinError(sampleDuels(PAIRING, system, DUELS), wins, DUELS, system));
  }
  report(`Worst of ${gaps.length} gaps from the sampled chances`, {
    value: Math.max(...gaps),
    unit: "standard errors",
  });

  const timeFor = (hits) => timeOf(() => rules.howManyHits({ ...PAIRING, hits }));
  const value = timeFor(PAIRING.hits);
  report("How many hits, for every system", {
    value,
    baseline,
    against: "200,000 played fights",
    goal: "at most ×0.01",
    met: value <= baseline / 100,
  });
  const [half, whole] = [150, 300].map(timeFor);
  report("Twice the hits", {
    value: whole,
    baseline: half,
    against: "150 hits",
    goal: "at most ×2.5",
    met: whole <= 2.5 * half,
  });
}
