/** The click on one of our rows or buttons that is being acted on. */

/** @type {MouseEvent | null} */
let current = null;

/** @type {Set<(click: MouseEvent) => void>} */
const listeners = new Set();

/** @param {(click: MouseEvent) => void} listener  It hears of each click before anything is done about it. */
export function beforeActing(listener) {
  listeners.add(listener);
}

/**
 * @template T
 * @param {MouseEvent} click
 * @param {() => Promise<T>} action
 * @returns {Promise<T>}
 */
export async function actOnClick(click, action) {
  current = click;
  for (const listener of listeners) listener(click);
  try {
    return await action();
  } finally {
    if (current === click) current = null;
  }
}

/** @returns {MouseEvent | null} */
export const currentClick = () => current;

/** @returns {boolean}  Whether the user held Shift, to see the game system's own dialog before the roll. */
export const isDialogWanted = () => current?.shiftKey ?? false;
