/** The module's own share of what a page does. */

const SAMPLE_MS = 0.5;

const isOurs = (url) => !url.includes("/host/") && /heave-ho|wasm:/.test(url);

/** The time that the module's own script takes, without the stand-in's and the browser's. */
export async function ownTime(page, action) {
  const [time] = await scriptTimes(page, action, [isOurs]);
  return time;
}

/** That time, and the time of an installed game system's script in the same spell. */
export const ownAndSystemTimes = (page, action) =>
  scriptTimes(page, action, [isOurs, (url) => url.includes("/systems/")]);

/** A time for each test of a script's URL. A built-in function counts for the script that called it. */
async function scriptTimes(page, action, tests) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MS * 1000 });
  await session.send("Profiler.start");
  await action();
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;
  await session.detach();
  const byId = new Map(nodes.map((node) => [node.id, node]));
  // A long gap between samples is time that the machine gave to some other program.
  const lengthOf = (index) => Math.min(timeDeltas[index] / 1000, 2 * SAMPLE_MS);
  return tests.map((isCounted) => {
    const counted = new Set();
    const mark = ({ id, callFrame: { url }, children = [] }, isInside) => {
      const counts = url ? isCounted(url) : isInside;
      if (counts) counted.add(id);
      for (const child of children) mark(byId.get(child), counts);
    };
    mark(nodes[0], false);
    return samples.reduce((sum, id, index) => sum + (counted.has(id) ? lengthOf(index) : 0), 0);
  });
}

const PAIRS = 4;

/**
 * The mean times of a table and its baseline. The two take turns, so that a slow spell of the machine falls on both.
 * Each round ages a table, so `makePair` makes them anew several times.
 */
export async function timeInTurns({ makePair, time, rounds }) {
  const means = { baseline: 0, value: 0 };
  for (let count = 0; count < PAIRS; count += 1) {
    const { plain, burdened } = await makePair();
    for (let round = 0; round < rounds; round += 1) {
      means.baseline += (await time(plain)) / (PAIRS * rounds);
      means.value += (await time(burdened)) / (PAIRS * rounds);
    }
    await Promise.all([plain.close(), burdened.close()]);
  }
  return means;
}
