/** The last release, built from this repository's history, for benchmarks that compare with it. */

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.mjs";

export const BASELINE = "a80ac4b";

const FOLDER = join(ROOT, "target", BASELINE);
const INSTALLED = join(FOLDER, "dist", "heave-ho");

function build() {
  mkdirSync(FOLDER, { recursive: true });
  const input = execFileSync("git", ["archive", BASELINE], { cwd: ROOT, maxBuffer: 2 ** 30 });
  execFileSync("tar", ["-x"], { cwd: FOLDER, input });
  const modules = join(FOLDER, "node_modules");
  if (!existsSync(modules)) symlinkSync(join(ROOT, "node_modules"), modules, "junction");
  execFileSync(process.execPath, [join("scripts", "build.mjs")], { cwd: FOLDER, stdio: "inherit" });
}

/** Has a page load the release in place of the module that is installed. */
export async function useBaseline(page) {
  if (!existsSync(join(INSTALLED, "module.json"))) build();
  // The host sends today's templates with the manifest. Without them, the page asks for the release's own.
  await page.route("**/api/module", async (route) => {
    const installed = await (await route.fetch()).json();
    await route.fulfill({ json: { ...installed, templates: [] } });
  });
  await page.route("**/modules/heave-ho/**", (route) => {
    const [, path] = new URL(route.request().url()).pathname.split("/modules/heave-ho/");
    const file = join(INSTALLED, path);
    // The page follows today's manifest, which names styles that the release lacks.
    return route.fulfill(existsSync(file) ? { path: file } : { contentType: "text/css", body: "" });
  });
}
