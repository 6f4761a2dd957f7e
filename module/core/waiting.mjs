/** Waiting for a while, for a hook, or for one's turn. */

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {string} name
 * @returns {Promise<void>}  It settles when the hook is next called.
 */
export const nextHook = (name) => new Promise((resolve) => Hooks.once(name, () => resolve()));

/**
 * A job's own writes fire the hooks that ask for it, so its runs must not overlap.
 * @returns {(key: unknown, job: () => Promise<unknown>) => void}  It runs jobs one after another, and drops a job
 *   while another with the same key is waiting. A job must not reject.
 */
export function jobQueue() {
  const waiting = new Set();
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (key, job) => {
    if (waiting.has(key)) return;
    waiting.add(key);
    last = last.then(() => {
      waiting.delete(key);
      return job();
    });
  };
}
