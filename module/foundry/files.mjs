/** Reading Foundry's and the game system's files, wherever a host keeps them. */

const TEMPLATE_WAIT_MS = 10_000;

/**
 * Imports a file that the game system has already loaded. Hosts such as The Forge serve systems from another origin,
 * and under any other address the browser would run the whole system a second time.
 * @param {string} entry  The end of the path of the system's entry script.
 * @param {string} path  The file, relative to that script.
 * @returns {Promise<Foreign>}
 */
export async function importBeside(entry, path) {
  const script = [...document.scripts].find(({ src }) => src && new URL(src).pathname.endsWith(`/${entry}`));
  if (!script) throw new Error(`The page has loaded no ${entry}.`);
  return import(new URL(path, script.src).href);
}

/**
 * Asks the server for a template's text through the socket, as Foundry does. `getTemplate` gives only a function.
 * @param {string} path
 * @returns {Promise<string | null>}  Null if there is no such template, or no answer.
 */
export function templateText(path) {
  return new Promise((resolve) => {
    setTimeout(() => resolve(null), TEMPLATE_WAIT_MS);
    game.socket.emit("template", path, ({ html }) => resolve(html ?? null));
  });
}
