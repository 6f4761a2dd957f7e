/** The rules as they ship. */

import assert from "node:assert/strict";
import { loadEngine } from "../../dist/heave-ho/module/rules.mjs";

/** Every call, with those that only the module may use. */
export const { all: rules } = await loadEngine();

/** Checks the fields of `expected`, with numbers to within `tolerance`. */
export function assertMatches(actual, expected, path = "result", tolerance = 1e-6) {
  if (typeof expected === "number") {
    assert.ok(
      typeof actual === "number" && Math.abs(actual - expected) <= tolerance,
      `${path} is ${actual}, not ${expected}`,
    );
  } else if (typeof expected !== "object" || expected === null) assert.equal(actual, expected, path);
  else {
    if (Array.isArray(expected)) assert.equal(actual.length, expected.length, `${path}.length`);
    for (const [key, value] of Object.entries(expected)) assertMatches(actual[key], value, `${path}.${key}`, tolerance);
  }
}
