/** Tests that take no picture lay the canvas out without painting it, and leave out the art. */

export const isRough = location.search.includes("rough");
