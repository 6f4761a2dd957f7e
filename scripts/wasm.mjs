/** Builds the wasm, its glue and its TypeScript types into module/wasm. */

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announce, ROOT, run } from "./shell.mjs";
import { ensureToolchain, runWasmOpt, TARGET } from "./toolchain.mjs";

const OPTIMISING = [
  "-Oz",
  // Inlining every function that has one caller makes the zip larger.
  "--one-caller-inline-max-function-size=0",
  // The copies of a generic function then lie side by side, where they zip well.
  "--reorder-functions-by-name",
  "--strip-producers",
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
];

export function buildWasm() {
  ensureToolchain();
  announce("Building the wasm");
  const bound = join(ROOT, "target", "pkg");
  const shipped = join(ROOT, "module", "wasm");
  // A panic's location would otherwise name the home folder of whoever built the release.
  const flags = [`--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`];
  const forCargo = ["--locked", "--config", `target.${TARGET}.rustflags=${JSON.stringify(flags)}`];
  const output = ["--target", "web", "--no-pack", "--out-dir", bound, "--out-name", "rules"];
  // The toolchain has put the right wasm-bindgen and wasm-opt at hand, so wasm-pack must download neither.
  const offline = ["--mode", "no-install", "--no-opt"];
  run("wasm-pack", ["--quiet", "build", join("crates", "wasm"), "--release", ...output, ...offline, "--", ...forCargo]);
  mkdirSync(shipped, { recursive: true });
  runWasmOpt([join(bound, "rules_bg.wasm"), ...OPTIMISING, "--output", join(shipped, "rules_bg.wasm")]);
  cpSync(join(bound, "rules.d.ts"), join(shipped, "rules.d.mts"));
  // As .mjs, Node takes the glue for an ES module wherever the built folder is put.
  writeFileSync(
    join(shipped, "rules.mjs"),
    readFileSync(join(bound, "rules.js"), "utf8").replace("rules.d.ts", "rules.d.mts"),
  );
}
