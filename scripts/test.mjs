/** `npm test`: every check, quickest first. With `--fast`, all but those in a browser. */

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ensureBrowser } from "./browser.mjs";
import { announce, ROOT, run, runPackage, start } from "./shell.mjs";
import { ensureToolchain } from "./toolchain.mjs";

// A wrong HEAVE_HO_SYSTEMS or HEAVE_HO_MODULES is reported now, and not after the build.
run(process.execPath, [join("tests", "installed-systems.mjs")]);

ensureToolchain();
// Most of the wasm's build uses one core, so the checks of the source run beside it.
const built = start(process.execPath, [join("scripts", "build.mjs")]);
announce("Checking formats and lints");
run("cargo", ["fmt", "--all", "--check"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
run("cargo", ["clippy", "--locked", "--quiet", "--workspace", "--all-targets", "--", "--deny", "warnings"]);

announce("Testing the rules");
run("cargo", ["test", "--locked", "--quiet", "--package", "heave-ho-rules"]);

await built;
announce("Checking types");
for (const project of ["module", "scripts"]) runPackage("typescript/bin/tsc", ["--project", project]);

announce("Testing the built module from Node");
// Node would leave one core idle, which is half of a small machine.
const suites = readdirSync(join(ROOT, "tests", "node")).filter((file) => file.endsWith(".test.mjs"));
run(process.execPath, [
  "--test",
  `--test-concurrency=${availableParallelism()}`,
  "--test-reporter=spec",
  ...suites.map((file) => join("tests", "node", file)),
]);

if (!process.argv.includes("--fast")) {
  ensureBrowser();
  announce("Testing in the browser");
  runPackage("@playwright/test/cli.js", ["test"]);
}
