/** `npm run docs`: writes the realism page, and retakes the manual's screenshots and the README's animation. */

import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { ensureBrowser } from "./browser.mjs";
import { buildPackage } from "./package.mjs";
import { announce, ROOT, run, runPackage } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

buildWasm();
await buildPackage({});
run(process.execPath, ["tests/realism-page.mjs"]);

ensureBrowser();
announce("Taking screenshots");
const taken = mkdtempSync(join(tmpdir(), "heave-ho-shots-"));
const images = join(ROOT, "docs", "images");
process.env.SCREENSHOTS = taken;
runPackage("@playwright/test/cli.js", ["test", "--grep", "@pictured"]);
const pages = readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));
const manual = pages.map((page) => readFileSync(join(ROOT, "docs", page), "utf8")).join();
for (const [, file] of manual.matchAll(/\(images\/(.+?)\)/g)) copyFileSync(join(taken, file), join(images, file));

// Each frame's name ends in the milliseconds that it is shown for.
const frames = readdirSync(taken)
  .filter((file) => file.startsWith("motion-"))
  .sort();
const delay = frames.map((file) => Number(/(\d+)\.png$/.exec(file)?.[1]));
const paths = frames.map((file) => join(taken, file));
await sharp(paths, { join: { animated: true } })
  .gif({ delay, dither: 0, interFrameMaxError: 8 })
  .toFile(join(images, "exchange.gif"));
rmSync(taken, { recursive: true });
