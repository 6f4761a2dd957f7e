/** The stand-in host is test code, without types, so it is loaded by a path that the type checker does not follow. */

/** @returns {Promise<Record<string, any>>} */
export async function loadStandIn() {
  const files = ["server.mjs", "systems.mjs", "modules.mjs", "worlds/practice.mjs", "worlds/sheets.mjs"];
  return Object.assign({}, ...(await Promise.all(files.map((file) => import(`../tests/host/${file}`)))));
}
