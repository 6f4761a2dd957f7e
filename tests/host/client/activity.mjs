/** What a client is still waiting for, so that a test can wait for the same and never for a time. */

let started = 0;
let underWay = 0;

/** Counts some input or output until it has ended. */
export async function whileBusy(work) {
  started += 1;
  underWay += 1;
  try {
    return await work();
  } finally {
    underWay -= 1;
  }
}

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** Lets the redraws that are due happen, and says whether nothing was under way in all that time. */
export async function isIdle() {
  const before = started;
  const wasIdle = underWay === 0;
  await nextTask();
  await new Promise(requestAnimationFrame);
  await nextTask();
  return wasIdle && started === before;
}
