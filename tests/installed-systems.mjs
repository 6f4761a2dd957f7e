/** The game systems that the browser tests run on: those that HEAVE_HO_SYSTEMS names, or else the imitations. */

import { delimiter, resolve } from "node:path";
import { fail } from "../scripts/shell.mjs";
import { describeSystems, findSystems, installedMajor, runsOn, SystemFolderError } from "./host/systems.mjs";

function readSetting() {
  const names = (process.env.HEAVE_HO_SYSTEMS ?? "").split(delimiter).filter(Boolean);
  try {
    // npm runs scripts from the project's folder, wherever the user typed the path.
    return findSystems(names.map((name) => resolve(process.env.INIT_CWD ?? ".", name)));
  } catch (error) {
    if (error instanceof SystemFolderError) fail(`HEAVE_HO_SYSTEMS: ${error.message}`);
    throw error;
  }
}

export const SYSTEMS = readSetting();

export const isInstalled = (id, generation = 14) =>
  SYSTEMS.some((system) => system.manifest.id === id && runsOn(system, generation));

/** Whether GGA 1.0 or later is installed. */
export const HAS_GGA_1 = SYSTEMS.some((system) => system.manifest.id === "gurps" && installedMajor(system) >= 1);

/** Playwright calls this once, before the tests. */
export default function announceSystems() {
  console.log(`Game systems. ${describeSystems(SYSTEMS)}.`);
}
