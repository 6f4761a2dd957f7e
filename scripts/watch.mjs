/** Builds again whenever a source file changes. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { announce, ROOT } from "./shell.mjs";

const SOURCES = ["crates", "lang", "module", "packs", "styles"];

/** An editor saves a file in several steps. */
const SETTLE_MS = 200;

/**
 * A build that fails ends its process, so each has one of its own.
 * @param {boolean} hasRustChanged
 * @returns {Promise<boolean>}  Whether it worked.
 */
async function build(hasRustChanged) {
  const args = ["scripts/build.mjs", ...(hasRustChanged ? [] : ["--keep-wasm"])];
  const [status] = await once(
    spawn(process.execPath, args, { cwd: ROOT, stdio: ["ignore", "ignore", "inherit"] }),
    "exit",
  );
  return status === 0;
}

/** @param {() => Promise<void>} onBuilt */
export function watchSources(onBuilt) {
  let hasRustChanged = false;
  let queue = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;

  async function rebuild() {
    const withRust = hasRustChanged;
    hasRustChanged = false;
    announce(withRust ? "Building the rules and the module" : "Building the module");
    if (!(await build(withRust))) return;
    await onBuilt();
    announce("Built. Reload the page.");
  }

  for (const folder of SOURCES) {
    watch(join(ROOT, folder), { recursive: true }, (_, file) => {
      // The build itself writes there.
      if (folder === "module" && file?.startsWith("wasm")) return;
      hasRustChanged ||= folder === "crates";
      clearTimeout(timer);
      timer = setTimeout(() => {
        queue = queue.then(rebuild).catch((error) => announce(`The new build could not be served: ${error.message}`));
      }, SETTLE_MS);
    });
  }
}
