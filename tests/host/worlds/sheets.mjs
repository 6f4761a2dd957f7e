/** Reads exported actors from a folder. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { actorIn } from "./actor-file.mjs";

/** @returns The actors, and the names of the JSON files that hold none. */
export function readSheets(folder) {
  const actors = [];
  const skipped = [];
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .sort()) {
    try {
      actors.push(actorIn(readFileSync(join(folder, file), "utf8")));
    } catch {
      skipped.push(file);
    }
  }
  return { actors, skipped };
}
