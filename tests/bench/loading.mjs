/** The size of what ships, and the time to load the wasm. */

import { BUDGET, sizes } from "../../scripts/package.mjs";
import { report } from "./report.mjs";

export async function benchLoading(join) {
  const { wasm, zip } = sizes();
  report("Gzipped wasm", { value: wasm / 1000, unit: "kB" });
  const budget = { baseline: BUDGET.zip / 1000, against: "the budget", goal: "within it", met: zip <= BUDGET.zip };
  report("Zip", { value: zip / 1000, unit: "kB", ...budget });
  const { page } = await join({});
  const [value, baseline] = await page.evaluate(async () => {
    const url = new URL("modules/heave-ho/module/wasm/", location.href);
    const median = async (action) => {
      const times = [];
      for (let round = 0; round < 9; round += 1) {
        const start = performance.now();
        await action(round);
        times.push(performance.now() - start);
      }
      return times.sort((a, b) => a - b)[4];
    };
    const load = async (round) => (await import(new URL(`rules.mjs?${round}`, url).href)).default();
    return [await median(load), await median(async () => (await fetch(new URL("rules_bg.wasm", url))).arrayBuffer())];
  });
  report("Loading the wasm", { value, baseline, against: "fetching its bytes" });
}
