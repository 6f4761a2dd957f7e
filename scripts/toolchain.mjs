/** Finds or installs what a wasm build needs. Tools go into the user's cache, and are reused. */

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { announce, ask, fail, findOnPath, ROOT, run } from "./shell.mjs";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";
const WASM_PACK = "0.14.0";
const BINARYEN = "121";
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

/**
 * Takes a ready-built program where micromamba can, which saves a build or a download that not every network allows.
 * @param {string} program
 * @param {string} name  Its package on conda-forge.
 * @param {string} version
 */
function preferConda(program, name, version) {
  const prefix = join(CACHE, "conda", `${name}-${version}`);
  putFirstOnPath(prefix);
  if (findOnPath(program) || !findOnPath("micromamba")) return;
  announce(`Installing ${program} from conda-forge`);
  installFromConda(prefix, [`${name}=${version}`]);
}

/**
 * @param {string} crate
 * @param {string} program
 * @param {string} version
 * @param {(reported: string) => boolean} isSuitable  Judges the `--version` of one already there.
 */
function ensureCargoTool(crate, program, version, isSuitable) {
  const prefix = join(CACHE, `${program}-${version}`);
  putFirstOnPath(prefix);
  if (isSuitable(ask(program, ["--version"]) ?? "")) return;
  announce(`Building ${program} ${version}, once; this takes a few minutes`);
  // The newest version of a dependency may need a newer Rust than this one.
  const resolver = ["--config", 'resolver.incompatible-rust-versions="fallback"'];
  // A debug build is fast enough, and compiles in half the time.
  run("cargo", ["install", crate, "--version", version, ...resolver, "--debug", "--bin", program, "--root", prefix]);
}

/** Puts cargo, wasm-opt, wasm-pack and the lockfile's wasm-bindgen on this process's PATH. */
export function ensureToolchain() {
  ensureRust();
  preferConda("wasm-opt", "binaryen", BINARYEN);
  preferConda("wasm-pack", "wasm-pack", WASM_PACK);
  ensureCargoTool("wasm-pack", "wasm-pack", WASM_PACK, Boolean);
  const lockfile = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  const version =
    /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lockfile)?.[1] ?? fail("Cargo.lock has no wasm-bindgen.");
  ensureCargoTool("wasm-bindgen-cli", "wasm-bindgen", version, (reported) => reported.endsWith(` ${version}`));
}
