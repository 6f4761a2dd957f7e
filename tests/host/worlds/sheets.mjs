/** Reads exported actors from a folder. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @returns The actors, and the names of the JSON files that hold none. */
export function readSheets(folder) {
  const actors = [];
  const skipped = [];
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .sort()) {
    try {
      const { name, type, system, items = [], flags = {} } = JSON.parse(readFileSync(join(folder, file), "utf8"));
      if (typeof name !== "string" || !system) throw new Error("not an actor");
      actors.push({ name, type, system, items, flags });
    } catch {
      skipped.push(file);
    }
  }
  return { actors, skipped };
}
