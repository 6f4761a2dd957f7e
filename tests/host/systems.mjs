/** Game systems as Foundry installs them, each a folder with a system.json. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

const hasManifest = (folder) => existsSync(join(folder, "system.json"));

/** Reads one system's folder, or every system in a folder such as Foundry's Data/systems. */
export function findSystems(folder) {
  const inside = readdirSync(folder).map((name) => join(folder, name));
  const folders = hasManifest(folder) ? [folder] : inside.filter(hasManifest);
  return folders.map((own) => ({ folder: own, manifest: JSON.parse(readFileSync(join(own, "system.json"), "utf8")) }));
}

/** A system's files, by the paths that Foundry serves them at. */
export function filesOf({ folder, manifest }) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [["systems", manifest.id, ...relative(folder, path).split(sep)].join("/"), readFileSync(path)];
  });
}
