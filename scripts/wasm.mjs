/** Builds the wasm, its glue and its TypeScript types into module/wasm. */

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, findOnPath, ROOT, run } from "./shell.mjs";
import { ensureToolchain } from "./toolchain.mjs";

export function buildWasm() {
  ensureToolchain();
  announce("Building the wasm");
  const built = join(ROOT, "target", "pkg");
  const shipped = join(ROOT, "module", "wasm");
  // Only where wasm-opt is missing may wasm-pack go online, to download it.
  const mode = findOnPath("wasm-opt") ? "no-install" : "normal";
  const output = ["--no-pack", "--out-dir", built, "--out-name", "rules"];
  // A panic's location would otherwise name the home folder of whoever built the release.
  const flags = [`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`];
  const cargo = ["--", "--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
  run("wasm-pack", [
    "--quiet",
    "build",
    "crates/wasm",
    "--target",
    "web",
    "--release",
    "--mode",
    mode,
    ...output,
    ...cargo,
  ]);
  cpSync(join(built, "rules_bg.wasm"), join(shipped, "rules_bg.wasm"));
  cpSync(join(built, "rules.d.ts"), join(shipped, "rules.d.mts"));
  // As .mjs, Node takes the glue for an ES module wherever the built folder is put.
  writeFileSync(
    join(shipped, "rules.mjs"),
    readFileSync(join(built, "rules.js"), "utf8").replace("rules.d.ts", "rules.d.mts"),
  );
}
