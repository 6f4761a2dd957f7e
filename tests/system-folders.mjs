/** Folders that tests make up, to stand for installed systems. */

import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Makes a temporary folder of files, given by their paths. One that is not text is written as JSON. */
export function makeFolder(files) {
  const folder = mkdtempSync(join(tmpdir(), "heave-ho-system-"));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  }
  return folder;
}
