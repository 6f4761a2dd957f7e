/** Loads the rules. This file touches no Foundry global, so it works in Node too. */

import * as glue from "./wasm/rules.mjs";

const { default: initialise, initSync: _, ...calls } = glue;

/** The calls that docs/api.md names. Adding one promises to keep it in every later version. */
const RELEASED = /** @type {const} */ ([
  "areteAttack",
  "areteContest",
  "areteDefenses",
  "areteExchange",
  "areteFighter",
  "areteProfile",
  "areteStray",
  "blast",
  "defenseOptions",
  "dodge",
  "heroBody",
  "heroDamage",
  "heroThrow",
  "howManyHits",
  "injury",
  "injuryGrid",
  "injuryOdds",
  "judge",
  "measure",
  "planThrow",
  "readText",
  "strength",
  "throwOptions",
]);

/** @typedef {Pick<typeof calls, (typeof RELEASED)[number]>} Rules */
/** @typedef {{released: Readonly<Rules>, all: Readonly<typeof calls>}} Engine */

/** @returns {Promise<BufferSource | URL>} */
async function locate() {
  const url = new URL("./wasm/rules_bg.wasm", import.meta.url);
  if (url.protocol !== "file:") return url;
  // Node cannot fetch a file. The name is in a variable so that no tool looks for it in a browser.
  const files = "node:fs/promises";
  return (await import(files)).readFile(url);
}

/**
 * For the module's own use. The calls that are not released may change in any version.
 * @internal
 * @param {BufferSource} [bytes]
 * @returns {Promise<Engine>}
 */
export async function loadEngine(bytes) {
  await initialise({ module_or_path: bytes ?? (await locate()) });
  const released = /** @type {Rules} */ (Object.fromEntries(RELEASED.map((name) => [name, calls[name]])));
  return { released: Object.freeze(released), all: Object.freeze(calls) };
}

/**
 * @param {BufferSource} [bytes]  The wasm; by default it is read from beside this file.
 * @returns {Promise<Readonly<Rules>>}  Calls that each take and return one plain object.
 */
export async function loadRules(bytes) {
  const { released } = await loadEngine(bytes);
  return released;
}
