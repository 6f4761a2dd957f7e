/** `npm run test:firefox`: plays the practice table's first fights in a stock Firefox. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { buildPackage } from "./package.mjs";
import { announce, fail, findOnPath, run } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

const firefox = process.env.FIREFOX ?? ["firefox", "firefox-esr"].map(findOnPath).find(Boolean);
if (!firefox) fail("No Firefox is on PATH. Install it, or set FIREFOX to the path of its program.");
if (!existsSync(firefox)) fail(`FIREFOX: there is no file ${firefox}.`);
process.env.FIREFOX = firefox;

// A wrong HEAVE_HO_SYSTEMS or HEAVE_HO_MODULES is reported now, and not after the build.
run(process.execPath, [join("tests", "installed-systems.mjs")]);
buildWasm();
await buildPackage({});
announce("Playing in Firefox");
run(process.execPath, ["--test", "--test-reporter=spec", join("tests", "firefox", "first-fights.test.mjs")]);
