/** `npm start -- [--system DIR]... [--module DIR]... [--sheets DIR] [--port N] [--host ADDRESS] [--foundry 13|14] [--watch]` */

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { addressesUnder, buildPackage } from "./package.mjs";
import { announce, fail, readOptions } from "./shell.mjs";
import { loadStandIn } from "./stand-in.mjs";
import { buildWasm } from "./wasm.mjs";
import { watchSources } from "./watch.mjs";

const text = /** @type {const} */ ({ type: "string" });
const options = readOptions(
  {
    system: { ...text, multiple: true },
    module: { ...text, multiple: true },
    sheets: text,
    port: text,
    host: text,
    foundry: text,
    watch: { type: "boolean" },
  },
  "--system DIR, --module DIR, --sheets DIR, --port N, --host ADDRESS, --foundry 13|14 and --watch",
);

/**
 * npm runs scripts from the project's folder, wherever the user typed the path.
 * @param {string} path
 */
const asTyped = (path) => resolve(process.env.INIT_CWD ?? ".", path);

const standIn = await loadStandIn();
const { startHost, practiceWorlds, readSheets, describeSystems, describeModules } = standIn;

/**
 * @param {string} option
 * @param {string[]} folders
 * @param {(folders: string[]) => any} find
 */
function readPackages(option, folders, find) {
  try {
    return find(folders.map(asTyped));
  } catch (error) {
    const isFolderWrong = error instanceof standIn.SystemFolderError || error instanceof standIn.ModuleFolderError;
    if (isFolderWrong) fail(`${option}: ${/** @type {Error} */ (error).message}`);
    throw error;
  }
}

const { system = [], module = [], sheets, port = "30080", host = "127.0.0.1", foundry = "14", watch } = options;
const systems = readPackages("--system", system, standIn.findSystems);
const found = readPackages("--module", module, standIn.findModules);
const folder = sheets && asTyped(sheets);
if (folder && !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
  fail(`--sheets: there is no folder ${folder}.`);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) fail("--port must be a number from 0 to 65535.");
if (!["13", "14"].includes(foundry)) fail("--foundry must be 13 or 14.");

buildWasm();
await buildPackage(addressesUnder(`http://127.0.0.1:${port}/release`));

const { actors, skipped } = folder ? readSheets(folder) : { actors: [], skipped: [] };
if (folder) {
  announce(`Added ${actors.length} sheets.${skipped.length > 0 ? ` No actor in: ${skipped.join(", ")}` : ""}`);
}
const serving = startHost({ port: Number(port), hostname: host, systems, modules: found.modules });
const server = await serving.catch((/** @type {Error} */ error) =>
  fail(`Cannot serve on ${host}:${port} (${error.message}). Try another --port.`),
);
const worlds = practiceWorlds({ sheets: actors, generation: Number(foundry), firstSystem: systems[0]?.manifest.id });
for (const [name, world] of Object.entries(worlds)) server.addWorld(name, world);
if (watch) watchSources(server.reinstall);

console.log(`
Manifest URL, for Foundry:  ${server.manifestUrl}
Practice table:             ${server.origin}/
Game systems:               ${describeSystems(systems)}
Other modules:              ${describeModules(found)}

Press Ctrl+C to stop.`);
