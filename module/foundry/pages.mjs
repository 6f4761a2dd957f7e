/** In v14 a window of Foundry's, or its chat log, can be detached into a browser window of its own. */

/** @returns {Document[]}  The main page, and that of each detached window. */
export function openPages() {
  const windows = [...foundry.applications.instances.values()].filter((app) => app.rendered);
  return [...new Set([document, ...windows.map((app) => app.element.ownerDocument)])];
}
