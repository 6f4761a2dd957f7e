import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { rules } from "./built.mjs";
import { CASES, LIMITS, strongest } from "./limits.mjs";
import { readText } from "./project.mjs";

/** 128 MB for JavaScript's heap, and 64 MB for the wasm's, whose pages are of 64 kB. */
const CAPS = ["--max-old-space-size=128", "--wasm-max-mem-pages=1024"];

const program = fileURLToPath(new URL("limits.mjs", import.meta.url));
const outcomes = JSON.parse(execFileSync(process.execPath, [...CAPS, program], { encoding: "utf8" }));

for (const [index, [name, call, field]] of CASES.entries()) {
  test(`${call} takes ${field} at ${name} and refuses it just above, under a cap on memory`, () => {
    const { at, above } = outcomes[index];
    assert.equal(at, null);
    assert.match(above?.code ?? "taken", /^too(Large|Long|Many|ManyDice)$/);
    assert.equal(above.field, field);
  });
}

test("every limit is tried", () => {
  assert.deepEqual(new Set(CASES.map(([name]) => name)), new Set(Object.keys(LIMITS)));
});

test("the API's page gives every limit, with its value", () => {
  const page = readText("docs/api.md");
  const rows = [...page.matchAll(/\| ([\d,e]+) +\| `([A-Z_]+)` +\|/g)];
  const listed = rows.map(([, value, name]) => [name, Number(value.replaceAll(",", ""))]);
  assert.deepEqual(Object.fromEntries(listed), LIMITS);
});

test("the ST at the limit of dice rolls exactly that many", () => {
  assert.deepEqual(
    [strongest(1000), strongest(1000) + 1].map((st) => rules.strength({ st }).thrust.split("d")[0]),
    ["1000", "1001"],
  );
});
