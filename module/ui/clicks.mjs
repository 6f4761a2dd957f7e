/** The click on one of our rows or buttons that is being acted on. */

/** @type {MouseEvent | null} */
let current = null;

/**
 * @template T
 * @param {MouseEvent} click
 * @param {() => Promise<T>} action
 * @returns {Promise<T>}
 */
export async function actOnClick(click, action) {
  current = click;
  try {
    return await action();
  } finally {
    if (current === click) current = null;
  }
}

/** @returns {boolean}  Whether the user held Shift, to see the game system's own dialog before the roll. */
export const isDialogWanted = () => current?.shiftKey ?? false;
