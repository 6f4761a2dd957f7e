/** A sheet lists a weapon once for each way to use it. */

/** @import { Attack } from "../types.js" */

/**
 * @param {Pick<Attack, "name" | "mode"> | undefined} row
 * @param {Pick<Attack, "name" | "mode"> | null} other
 * @returns {boolean}  Whether both are the same weapon, used in the same way.
 */
export const isSameRow = (row, other) => row !== undefined && row.name === other?.name && row.mode === other.mode;
