/** Other modules as Foundry installs them, each in a folder with a module.json. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { folderReaders, isFile } from "./package-folders.mjs";

const OWN_ID = "heave-ho";

/** The message of this error tells the user what is wrong with a folder. */
export class ModuleFolderError extends Error {}

function readManifest(path) {
  try {
    const manifest = JSON.parse(readFileSync(path, "utf8"));
    if (!/^[\w-]+$/.test(manifest?.id ?? "")) throw new Error('it has no "id" of letters, digits, - and _');
    return manifest;
  } catch (error) {
    throw new ModuleFolderError(`${path} cannot be read: ${error.message}`);
  }
}

const { listedFiles, listFolder } = folderReaders("module.json", ModuleFolderError);

export function readModule(folder) {
  const manifestPath = join(folder, "module.json");
  const manifest = readManifest(manifestPath);
  if (manifest.id === OWN_ID) throw new ModuleFolderError(`${folder} is Heave-Ho, and the table runs its own build.`);
  const absent = listedFiles(manifest, manifestPath).filter((path) => !isFile(join(folder, path)));
  if (absent.length > 0) {
    throw new ModuleFolderError(
      `${folder} lacks files that its module.json lists: ${absent.join(", ")}. ` +
        "It may be source that has not been built. Use the folder that Foundry installed, under Data/modules.",
    );
  }
  return { folder, manifest };
}

/** A folder of modules may hold ours, and others in any state, so each that cannot run gives only its reason. */
function modulesIn(folder) {
  const names = listFolder(folder);
  if (names.includes("module.json")) return [readModule(folder)];
  if (names.includes("system.json")) throw new ModuleFolderError(`${folder} is a game system, not a module.`);
  const inside = names.map((name) => join(folder, name)).filter((inner) => existsSync(join(inner, "module.json")));
  if (inside.length === 0) {
    throw new ModuleFolderError(`${folder} has no module.json, and neither has any folder directly inside it.`);
  }
  return inside.map((inner) => {
    try {
      return readModule(inner);
    } catch (error) {
      if (error instanceof ModuleFolderError) return { reason: error.message };
      throw error;
    }
  });
}

/** Reads each folder as one module, or as a folder of modules such as Foundry's Data/modules. */
export function findModules(folders) {
  const found = folders.flatMap(modulesIn);
  const byId = new Map();
  for (const module of found.filter(({ manifest }) => manifest)) {
    const { id } = module.manifest;
    const earlier = byId.get(id);
    if (earlier && earlier.folder !== module.folder) {
      throw new ModuleFolderError(`${earlier.folder} and ${module.folder} are both "${id}". Name only one.`);
    }
    byId.set(id, module);
  }
  return { modules: [...byId.values()], leftOut: found.flatMap(({ reason }) => reason ?? []) };
}

export function describeModules({ modules, leftOut }) {
  const names = modules.map(({ manifest }) => `${manifest.id} ${manifest.version}`).join(", ") || "none";
  return [names, ...leftOut.map((reason) => `Left out: ${reason}`)].join("\n");
}

/** Pairs the path that Foundry serves each of a module's files at with its path on disk. */
export function moduleFiles({ folder, manifest }) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => isFile(join(folder, path)))
    .map((path) => [["modules", manifest.id, ...path.split(sep)].join("/"), join(folder, path)]);
}

/** A module that names its game systems is active only in their worlds. */
function suits({ manifest }, systemId) {
  const systems = manifest.relationships?.systems ?? [];
  return systems.length === 0 || systems.some(({ id }) => id === systemId);
}

/**
 * Makes the installed modules active in a world, where one takes the place of an imitation with its id. The world's own
 * `modules` load after them, in its order. Each is an id, or what `readModule` gives. Ours is last unless it is listed.
 */
export function withModules(world, installed) {
  const listed = world.modules ?? [];
  const entries = [...installed.filter((module) => suits(module, world.system.id)), ...listed];
  const packages = entries.filter((entry) => entry.manifest);
  const modules = [...new Set(entries.map((entry) => entry.manifest?.id ?? entry))];
  return { world: { ...world, modules, manifests: packages.map(({ manifest }) => manifest) }, packages };
}
