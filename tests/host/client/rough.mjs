/** Tests that take no picture paint few pixels, and leave out the art. */

export const isRough = location.search.includes("rough");
