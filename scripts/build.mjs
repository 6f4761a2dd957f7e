/** `npm run build -- [--base-url URL | --github URL --tag TAG] [--keep-wasm]` */

import { addressesOnGitHub, addressesUnder, buildPackage, readManifest } from "./package.mjs";
import { fail, readOptions } from "./shell.mjs";
import { buildWasm } from "./wasm.mjs";

const text = /** @type {const} */ ({ type: "string" });
const options = readOptions(
  { "base-url": text, github: text, tag: text, "keep-wasm": { type: "boolean" } },
  "--base-url URL, --github URL, --tag TAG and --keep-wasm",
);

/** @returns {import("./package.mjs").Addresses} */
function readAddresses() {
  const { "base-url": base, github, tag } = options;
  for (const [option, value] of Object.entries({ "base-url": base, github })) {
    if (value !== undefined && !(URL.canParse(value) && /^https?:/.test(value))) {
      fail(`--${option} must be an http or https URL.`);
    }
  }
  if (!github) return base ? addressesUnder(base) : {};
  const { version } = readManifest();
  if (tag !== `v${version}`) fail(`--tag must be v${version}, to match the version in module.json.`);
  return addressesOnGitHub(github, tag);
}

const addresses = readAddresses();
if (!options["keep-wasm"]) buildWasm();
await buildPackage(addresses);
console.log("Wrote dist/heave-ho/, dist/heave-ho.zip and dist/module.json.");
if (!addresses.manifest) {
  console.log("The manifest has no URLs. To install from one, pass --base-url, or use `npm start`.");
}
