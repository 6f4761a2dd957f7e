/** Game systems as Foundry installs them, each in a folder with a system.json. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { randomID } from "./changes.mjs";
import { forUpgrade, OLD_VERSION } from "./gga/upgrade.mjs";
import { forInstalledHero } from "./hero/designer.mjs";
import { HERO_SYSTEM } from "./hero/id.mjs";
import { folderReaders, isFile } from "./package-folders.mjs";

/** The systems that the table has characters for. Each migrates a world unless these settings name its version. */
const KNOWN = new Map([
  ["gurps", { name: "GGA", versionSettings: ["migration-version", "changelogVersion"] }],
  [HERO_SYSTEM, { name: "Hero System", versionSettings: ["lastMigration"] }],
]);

const KNOWN_NAMES = [...KNOWN].map(([id, { name }]) => `${name} (${id})`).join(" and ");

/** The message of this error tells the user what is wrong with a folder. */
export class SystemFolderError extends Error {}

const hasManifest = (folder) => existsSync(join(folder, "system.json"));

function readObject(path) {
  try {
    const value = JSON.parse(readFileSync(path, "utf8"));
    if (value?.constructor !== Object) throw new Error("it holds no object");
    return value;
  } catch (error) {
    throw new SystemFolderError(`${path} cannot be read: ${error.message}`);
  }
}

const { listedFiles, listFolder } = folderReaders("system.json", SystemFolderError);

function readSystem(folder) {
  const manifestPath = join(folder, "system.json");
  const manifest = readObject(manifestPath);
  for (const key of ["id", "version"]) {
    if (!manifest[key]) throw new SystemFolderError(`${manifestPath} has no "${key}".`);
  }
  if (!KNOWN.has(manifest.id)) {
    throw new SystemFolderError(
      `${folder} is the system "${manifest.id}". The table has characters only for ${KNOWN_NAMES}.`,
    );
  }
  const absent = listedFiles(manifest, manifestPath).filter((path) => !isFile(join(folder, path)));
  if (absent.length > 0) {
    throw new SystemFolderError(
      `${folder} lacks files that its system.json lists: ${absent.join(", ")}. ` +
        "It may be source that has not been built. Use the folder that Foundry installed, under Data/systems.",
    );
  }
  const templatePath = join(folder, "template.json");
  return { folder, manifest, template: existsSync(templatePath) ? readObject(templatePath) : {} };
}

/** Other systems may lie beside ours in any state, so one that cannot be read is known only by its folder's name. */
function idOf(folder) {
  try {
    return readObject(join(folder, "system.json")).id ?? basename(folder);
  } catch {
    return basename(folder);
  }
}

function systemsIn(folder) {
  const names = listFolder(folder);
  if (names.includes("system.json")) return [readSystem(folder)];
  if (names.includes("module.json")) throw new SystemFolderError(`${folder} is a module, not a game system.`);
  const inside = names.map((name) => join(folder, name)).filter(hasManifest);
  if (inside.length === 0) {
    throw new SystemFolderError(`${folder} has no system.json, and neither has any folder directly inside it.`);
  }
  const known = inside.filter((inner) => KNOWN.has(idOf(inner)));
  if (known.length > 0) return known.map(readSystem);
  throw new SystemFolderError(
    `${folder} holds ${inside.map(idOf).join(", ")}. The table has characters only for ${KNOWN_NAMES}.`,
  );
}

/** Reads each folder as one system, or as a folder of systems such as Foundry's Data/systems. */
export function findSystems(folders) {
  const byId = new Map();
  for (const system of folders.flatMap(systemsIn)) {
    const { id } = system.manifest;
    const earlier = byId.get(id);
    if (earlier && earlier.folder !== system.folder) {
      throw new SystemFolderError(`${earlier.folder} and ${system.folder} are both "${id}". Name only one.`);
    }
    byId.set(id, system);
  }
  return [...byId.values()];
}

/** Says, for each system that the table knows, whether it is installed or imitated. */
export function describeSystems(systems) {
  const descriptions = [...KNOWN].map(([id, { name }]) => {
    const version = systems.find(({ manifest }) => manifest.id === id)?.manifest.version;
    return `${name}: ${version ? `installed ${version}` : "imitation"}`;
  });
  return descriptions.join("; ");
}

/** Pairs the path that Foundry serves each of a system's files at with its path on disk. */
export function filesOf({ folder, manifest }) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => isFile(join(folder, path)))
    .map((path) => [["systems", manifest.id, ...path.split(sep)].join("/"), join(folder, path)]);
}

/** Foundry opens no world on a system that needs a later Foundry. */
export const runsOn = ({ manifest }, generation) =>
  !(Number.parseInt(manifest.compatibility?.minimum, 10) > generation);

const majorOf = (version) => Number.parseInt(version, 10);

/** Until its release, Hero 5 has the version of Hero 4 in its manifest. It is the first that needs v14. */
export function installedMajor(system) {
  const major = majorOf(system.manifest.version);
  return system.manifest.id === HERO_SYSTEM && !runsOn(system, 13) ? Math.max(major, 5) : major;
}

/**
 * Puts a world on the installed system of its id. It stays on the imitation if there is none, if that needs a later
 * Foundry, if the world is of a later major version, or if the world asks to.
 */
export function onInstalledSystem(world, systems) {
  const { id, version: asked, isImitated } = world.system;
  const system = systems.find(({ manifest }) => manifest.id === id);
  if (!system || isImitated || !runsOn(system, world.generation) || majorOf(asked) > installedMajor(system)) {
    return { ...world, system: { id, version: asked } };
  }
  const { manifest, template } = system;
  const isUpgrade = id === "gurps" && installedMajor(system) > majorOf(OLD_VERSION);
  const versionSettings = KNOWN.get(id).versionSettings.map((key) => ({
    _id: randomID(),
    key: `${id}.${key}`,
    user: null,
    value: JSON.stringify(isUpgrade && key === "migration-version" ? OLD_VERSION : manifest.version),
  }));
  // Every client must know an item by the same id.
  const actors = world.documents.Actor.map(({ items = [], ...actor }) => ({
    ...actor,
    items: items.map((item) => ({ _id: randomID(), ...item })),
  }));
  const placed = {
    ...world,
    system: { id, version: manifest.version, isInstalled: true, manifest, template },
    documents: { ...world.documents, Actor: actors, Setting: [...world.documents.Setting, ...versionSettings] },
  };
  if (isUpgrade) return forUpgrade(placed);
  return id === HERO_SYSTEM ? forInstalledHero(placed) : placed;
}
