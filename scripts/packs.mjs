/** Compiles the compendium packs with Foundry's CLI, and reads them back, because it checks nothing. */

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";

/** @typedef {{_id: string, _key?: string, author?: string, name: string, _stats?: object, pages?: PackDocument[], results?: PackDocument[]}} PackDocument */

/** Foundry's server logs an error for a macro with no author. The id need not be that of a user in the world. */
const MACRO_AUTHOR = "heaveHoAuthor000";

/**
 * @param {PackDocument} entry
 * @returns {PackDocument[]}
 */
const withEmbedded = (entry) => [entry, ...(entry.pages ?? []), ...(entry.results ?? [])];

/**
 * @param {string} pack  A compiled pack's folder.
 * @returns {Promise<PackDocument[]>}
 */
export async function readPack(pack) {
  const scratch = mkdtempSync(join(tmpdir(), "heave-ho-pack-"));
  try {
    // Opening a database rewrites its files, so a copy is opened.
    cpSync(pack, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "json"));
    return readdirSync(join(scratch, "json")).map((file) =>
      JSON.parse(readFileSync(join(scratch, "json", file), "utf8")),
    );
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/**
 * @param {string} source  A folder of YAML files, one for each document.
 * @param {string} pack
 * @param {string} coreVersion  The oldest Foundry supported: one that is older than a document refuses it.
 */
export async function buildPack(source, pack, coreVersion) {
  /** @type {string[]} */
  const written = [];
  /** @param {PackDocument} entry */
  const transformEntry = (entry) => {
    if (entry._key?.startsWith("!macros!")) entry.author = MACRO_AUTHOR;
    for (const part of withEmbedded(entry)) {
      if (!/^[A-Za-z0-9]{16}$/.test(part._id)) {
        throw new Error(`"${part.name}" in ${source} needs an _id of 16 letters or digits.`);
      }
      part._stats = { coreVersion };
      written.push(part._id);
    }
  };
  await compilePack(source, pack, { yaml: true, transformEntry });
  for (const file of ["LOG", "LOCK"]) rmSync(join(pack, file), { force: true });

  const entries = await readPack(pack);
  const read = entries.flatMap(withEmbedded).map((part) => part._id);
  if (entries.length !== readdirSync(source).length || read.sort().join() !== written.sort().join()) {
    throw new Error(`${pack} does not hold what ${source} does. Does every document have a _key?`);
  }
}
