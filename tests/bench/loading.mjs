/** The size of what ships, and the time to load the wasm. */

import { BUDGET, sizes } from "../../scripts/package.mjs";
import { report } from "./report.mjs";

export async function benchLoading(join) {
  for (const [part, name] of [
    ["wasm", "Gzipped wasm"],
    ["zip", "Zip"],
  ]) {
    const value = sizes()[part] / 1000;
    const baseline = BUDGET[part] / 1000;
    report(name, { value, baseline, against: "the budget", unit: "kB", goal: "within it", met: value <= baseline });
  }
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
