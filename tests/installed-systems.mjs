/** The packages that the browser tests run on: those that HEAVE_HO_SYSTEMS and HEAVE_HO_MODULES name, or else imitations. */

import { delimiter, resolve } from "node:path";
import { fail } from "../scripts/shell.mjs";
import { describeModules, findModules, ModuleFolderError } from "./host/modules.mjs";
import { describeSystems, findSystems, installedMajor, runsOn, SystemFolderError } from "./host/systems.mjs";

function readSetting(variable, find) {
  const names = (process.env[variable] ?? "").split(delimiter).filter(Boolean);
  try {
    // npm runs scripts from the project's folder, wherever the user typed the path.
    return find(names.map((name) => resolve(process.env.INIT_CWD ?? ".", name)));
  } catch (error) {
    if (error instanceof SystemFolderError || error instanceof ModuleFolderError) fail(`${variable}: ${error.message}`);
    throw error;
  }
}

export const SYSTEMS = readSetting("HEAVE_HO_SYSTEMS", findSystems);

const found = readSetting("HEAVE_HO_MODULES", findModules);

export const MODULES = found.modules;

export const isInstalled = (id, generation = 14) =>
  SYSTEMS.some((system) => system.manifest.id === id && runsOn(system, generation)) ||
  MODULES.some(({ manifest }) => manifest.id === id);

/** Whether GGA 1.0 or later is installed. */
export const HAS_GGA_1 = SYSTEMS.some((system) => system.manifest.id === "gurps" && installedMajor(system) >= 1);

/** Playwright calls this once, before the tests. */
export default function announceSystems() {
  console.log(`Game systems. ${describeSystems(SYSTEMS)}.`);
  console.log(`Other modules: ${describeModules(found)}`);
}
