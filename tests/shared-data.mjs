/** Real sheets and spellings belong to others and are not in this repository. Tests read them where they are found. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const DATA = process.env.HEAVE_HO_DATA ?? join(import.meta.dirname, "..", "..", "shared", "data");

/** False, or the reason to give for skipping. */
export const noData =
  !existsSync(join(DATA, "spellings.json")) && "skipped: no real sheets; set HEAVE_HO_DATA to their folder";

export const readData = (path) => JSON.parse(readFileSync(join(DATA, path), "utf8"));

/** Reads a file with one JSON value to a line, which may be gzipped. */
export function readDataLines(path) {
  const bytes = readFileSync(join(DATA, path));
  return String(path.endsWith(".gz") ? gunzipSync(bytes) : bytes)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
