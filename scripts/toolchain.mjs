/** Finds or installs what a wasm build needs. Tools go into the user's cache, and are reused. */

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, ask, fail, findOnPath, ROOT, run, succeeds } from "./shell.mjs";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const BINARYEN = "121";
const WASM_PACK = "0.14.0";
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "heave-ho");

/** @param {string} prefix  A folder with a `bin` in it. */
function putFirstOnPath(prefix) {
  process.env.PATH = [join(prefix, "bin"), process.env.PATH].join(delimiter);
}

/** @returns {boolean} */
function hasWasmTarget() {
  const libraries = ask("rustc", ["--print", "target-libdir", "--target", TARGET]);
  return libraries !== null && existsSync(libraries);
}

/**
 * @param {string} prefix
 * @param {string[]} packages
 */
function installFromConda(prefix, packages) {
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge", ...packages]);
}

function ensureRust() {
  if (hasWasmTarget()) return;
  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  putFirstOnPath(prefix);
  if (hasWasmTarget()) return;
  announce(`Adding Rust's ${TARGET} target`);
  if (ask("rustup", ["target", "add", TARGET]) !== null && hasWasmTarget()) return;
  if (!findOnPath("micromamba")) {
    fail(`Rust with the ${TARGET} target is needed. Install rustup, then run: rustup target add ${TARGET}`);
  }
  announce("rustup could not add it, so Rust comes from conda-forge");
  installFromConda(prefix, [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`]);
}

/** @returns {boolean}  Another version may give another size, or refuse a flag. */
const hasWasmOpt = () => ask("wasm-opt", ["--version"])?.split(" ")[2] === BINARYEN;

/** @returns {boolean} */
const hasWasmPack = () => ask("wasm-pack", ["--version"]) === `wasm-pack ${WASM_PACK}`;

/** Takes wasm-opt and wasm-pack ready-made. One install serves both, because most of its time goes on the index. */
function preferConda() {
  const prefix = join(CACHE, "conda", `binaryen-${BINARYEN}-wasm-pack-${WASM_PACK}`);
  putFirstOnPath(prefix);
  if ((hasWasmOpt() && hasWasmPack()) || !findOnPath("micromamba")) return;
  announce("Installing wasm-opt and wasm-pack from conda-forge");
  installFromConda(prefix, [`binaryen=${BINARYEN}`, `wasm-pack=${WASM_PACK}`]);
}

/**
 * Without a native wasm-opt, the same version comes from npm. That one is slower, but needs no build.
 * @param {string[]} args
 */
export function runWasmOpt(args) {
  if (hasWasmOpt()) return run("wasm-opt", args);
  const npm = process.env.npm_execpath ?? fail("Run this through npm, as in `npm start`.");
  run(process.execPath, [npm, "exec", "--yes", "--package", `binaryen@${BINARYEN}.0.0`, "--", "wasm-opt", ...args]);
}

/**
 * Takes a program from PATH or from its makers, and builds it only if neither has this version.
 * @param {{crate: string, program: string, version: string}} tool
 */
function ensureCargoTool({ crate, program, version }) {
  const prefix = join(CACHE, `${program}-${version}`);
  const isThere = () => ask(program, ["--version"]) === `${program} ${version}`;
  const wanted = [`${crate}@${version}`, "--root", prefix];
  putFirstOnPath(prefix);
  if (isThere()) return;
  // Where it is installed, cargo-binstall fetches the makers' own build.
  ask("cargo-binstall", [...wanted, "--no-confirm", "--strategies", "crate-meta-data"]);
  if (isThere()) return;
  announce(`Building ${program} ${version}, once; this takes a minute or two`);
  // A debug build is fast enough, and compiles in half the time.
  const install = ["install", ...wanted, "--debug", "--bin", program];
  if (succeeds("cargo", [...install, "--locked"])) return;
  announce("That failed, as it does where a mirror lacks a locked version. Trying the newest versions that fit");
  run("cargo", [...install, "--config", 'resolver.incompatible-rust-versions="fallback"']);
}

/** @returns {string}  The wasm-bindgen program must be of the same version as its crate. */
function lockedBindgenVersion() {
  const lockfile = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  return /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lockfile)?.[1] ?? fail("Cargo.lock has no wasm-bindgen.");
}

/** Puts cargo, wasm-pack, wasm-bindgen and any native wasm-opt on this process's PATH. */
export function ensureToolchain() {
  ensureRust();
  preferConda();
  ensureCargoTool({ crate: "wasm-pack", program: "wasm-pack", version: WASM_PACK });
  ensureCargoTool({ crate: "wasm-bindgen-cli", program: "wasm-bindgen", version: lockedBindgenVersion() });
}
