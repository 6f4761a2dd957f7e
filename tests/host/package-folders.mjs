/** Reading the folder of a game system or a module, with errors that tell the user what is wrong with it. */

import { existsSync, readdirSync, statSync } from "node:fs";

export const isFile = (path) => Boolean(statSync(path, { throwIfNoEntry: false })?.isFile());

/** The readers for one kind of package, which throw its own `FolderError`. */
export function folderReaders(manifestName, FolderError) {
  function listedFiles(manifest, manifestPath) {
    return ["esmodules", "scripts", "styles", "languages"].flatMap((key) => {
      const entries = manifest[key] ?? [];
      const paths = Array.isArray(entries) ? entries.map((entry) => entry?.src ?? entry?.path ?? entry) : [entries];
      if (Array.isArray(entries) && paths.every((path) => typeof path === "string")) return paths;
      throw new FolderError(`${manifestPath} has a "${key}" that is not a list of files.`);
    });
  }

  function listFolder(folder) {
    if (!existsSync(folder)) throw new FolderError(`There is no folder ${folder}.`);
    if (isFile(folder)) throw new FolderError(`${folder} is a file. Name the folder that holds ${manifestName}.`);
    try {
      return readdirSync(folder).sort();
    } catch (error) {
      throw new FolderError(`${folder} cannot be read: ${error.message}`);
    }
  }

  return { listedFiles, listFolder };
}
