/** Puts the installed module, its zip and its manifest into dist. */

import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import { deflateAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { Zip, ZipPassThrough } from "fflate";
import { buildPack } from "./packs.mjs";
import { announce, ROOT } from "./shell.mjs";

export const DIST = join(ROOT, "dist");
const INSTALLED = join(DIST, "heave-ho");
/** In bytes. */
export const BUDGET = { zip: 1_000_000 };
const SHIPPED = ["module", "lang", "styles", "LICENSE"];
/** Types, and the scripts that go into the bundle. The rules' loader stays apart, because Node can use it too. */
const UNSHIPPED = /\.d\.m?ts$|tsconfig\.json$|(?<![\\/]rules)\.mjs$/;

/** @typedef {{manifest?: string, download?: string} & Record<string, unknown>} Addresses  Fields of the manifest. */

/** @returns {{version: string, packs: {path: string}[], compatibility: {minimum: string}}}  The project's own, with no addresses. */
export const readManifest = () => JSON.parse(readFileSync(join(ROOT, "module.json"), "utf8"));

/**
 * @param {string} base  The address of the folder that will hold the manifest and the zip.
 * @returns {Addresses}
 */
export function addressesUnder(base) {
  const folder = base.replace(/\/?$/, "/");
  return { manifest: new URL("module.json", folder).href, download: new URL("heave-ho.zip", folder).href };
}

/**
 * @param {string} repository  Its address on GitHub.
 * @param {string} tag
 * @returns {Addresses}
 */
export function addressesOnGitHub(repository, tag) {
  const url = repository.replace(/\/$/, "");
  const pictures = `${url}/raw/${tag}/docs/images`;
  return {
    url,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/heave-ho.zip`,
    bugs: `${url}/issues`,
    readme: `${url}/blob/${tag}/README.md`,
    changelog: `${url}/blob/${tag}/CHANGELOG.md`,
    media: [
      { type: "setup", url: `${pictures}/throw.png`, thumbnail: `${pictures}/throw.png` },
      { type: "screenshot", url: `${pictures}/flight.png` },
    ],
  };
}

/** @returns {{wasm: number, zip: number}}  The gzipped wasm's and the zip's bytes. */
export function sizes() {
  const wasm = readFileSync(join(INSTALLED, "module", "wasm", "rules_bg.wasm"));
  return { wasm: gzipSync(wasm, { level: 9 }).length, zip: statSync(join(DIST, "heave-ho.zip")).size };
}

/** A file that has been deflated already, and better than fflate's own deflater would. */
class DeflatedFile extends ZipPassThrough {
  compression = 8;

  /** @type {Uint8Array<ArrayBuffer>} */
  deflated = new Uint8Array();

  process() {
    this.ondata(null, this.deflated, true);
  }
}

/**
 * @param {Record<string, Uint8Array>} files
 * @param {Deflate} deflate
 * @returns {Promise<Uint8Array>}
 */
async function zipOf(files, deflate) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, bytes] of Object.entries(files)) {
    const file = Object.assign(new DeflatedFile(path), { deflated: await deflate(bytes) });
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** @typedef {(bytes: Uint8Array) => Uint8Array | Promise<Uint8Array>} Deflate */

/** @type {Deflate} */
const deflateQuickly = (bytes) => deflateRawSync(bytes);

/**
 * It takes seconds, and leaves the zip 5% smaller.
 * @type {Deflate}
 */
const deflateTightly = (bytes) => deflateAsync(bytes, { numiterations: 5 });

/**
 * Makes a release of the built module for one set of addresses, without writing it.
 * @param {Addresses} addresses
 * @param {Deflate} [deflate]
 * @returns {Promise<{manifest: string, zip: Uint8Array}>}
 */
export async function release(addresses, deflate = deflateQuickly) {
  const manifest = `${JSON.stringify({ ...readManifest(), ...addresses }, null, 2)}\n`;
  const paths = readdirSync(INSTALLED, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(INSTALLED, path)).isFile());
  const entries = Object.fromEntries(
    files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(INSTALLED, path))]),
  );
  return { manifest, zip: await zipOf({ ...entries, "module.json": Buffer.from(manifest) }, deflate) };
}

/** One script loads faster than a hundred, and zips far smaller. */
function bundle() {
  buildSync({
    entryPoints: [join(ROOT, "module", "main.mjs")],
    outfile: join(INSTALLED, "module", "main.mjs"),
    external: ["./rules.mjs"],
    bundle: true,
    format: "esm",
    absWorkingDir: ROOT,
    minify: true,
    lineLimit: 200,
  });
}

/** The rules' loader, the styles and the language files stay out of the bundle, and the zip has no room for their white space. */
function minifyUnbundled() {
  const loader = join(INSTALLED, "module", "wasm", "rules.mjs");
  const styles = readdirSync(join(INSTALLED, "styles")).map((name) => join(INSTALLED, "styles", name));
  for (const file of [loader, ...styles]) {
    buildSync({ entryPoints: [file], outfile: file, allowOverwrite: true, minify: true, lineLimit: 200 });
  }
  for (const name of readdirSync(join(INSTALLED, "lang"))) {
    const file = join(INSTALLED, "lang", name);
    writeFileSync(file, JSON.stringify(JSON.parse(readFileSync(file, "utf8"))));
  }
}

/** @param {Addresses} addresses */
export async function buildPackage(addresses) {
  announce("Packaging the module");
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(INSTALLED, { recursive: true });
  for (const path of SHIPPED) {
    cpSync(join(ROOT, path), join(INSTALLED, path), { recursive: true, filter: (file) => !UNSHIPPED.test(file) });
  }
  bundle();
  minifyUnbundled();
  const { packs, compatibility } = readManifest();
  for (const { path } of packs) await buildPack(join(ROOT, path), join(INSTALLED, path), compatibility.minimum);

  const { manifest, zip } = await release(addresses, deflateTightly);
  for (const folder of [DIST, INSTALLED]) writeFileSync(join(folder, "module.json"), manifest);
  writeFileSync(join(DIST, "heave-ho.zip"), zip);
}
