/** Prints one figure beside its baseline, and whether it meets its goal. */

const round = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function report(name, { value, baseline, against, unit = "ms", goal, met }) {
  const ratio = baseline ? `, ×${round(value / baseline)} of ${against} (${round(baseline)} ${unit})` : "";
  console.log(
    `${goal ? (met ? "✔" : "✖") : " "} ${name}: ${round(value)} ${unit}${ratio}${goal ? `. Goal: ${goal}` : ""}`,
  );
  if (goal && !met) process.exitCode = 1;
}

/** The median time of one call, in milliseconds, after a warm-up. It also runs in the page, as text. */
export function timeOf(action, calls = 20, rounds = 15) {
  const times = Array.from({ length: rounds + 3 }, () => {
    const start = performance.now();
    for (let call = 0; call < calls; call += 1) action(call);
    return (performance.now() - start) / calls;
  });
  return times.slice(3).sort((a, b) => a - b)[rounds >> 1];
}

/** Megabytes in use, after a collection. */
export async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}
