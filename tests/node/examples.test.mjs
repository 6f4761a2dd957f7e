import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { assertMatches, rules } from "./built.mjs";

const folder = new URL("../examples/", import.meta.url);

/** These calls have nothing to work out, or give their working row by row. */
const READS_ONLY = [
  "condition",
  "critical",
  "defenseOptions",
  "findLocation",
  "hitDamage",
  "owed",
  "readArsenal",
  "readTraits",
  "rest",
  "throwOptions",
];

for (const file of readdirSync(folder)) {
  const examples = JSON.parse(readFileSync(new URL(file, folder), "utf8"));
  test(`the ${examples.length} worked examples in ${file}`, () => {
    for (const { name, call, input, expect, rejects } of examples) {
      if (rejects) {
        assert.throws(() => rules[call](input), { field: rejects }, name);
        continue;
      }
      const result = rules[call](input);
      assertMatches(result, expect, name);
      if (!READS_ONLY.includes(call)) assert.ok(result.steps.length > 0, `${name} has no working`);
      assert.deepEqual(JSON.parse(JSON.stringify(result)), result, `${name} does not survive JSON`);
    }
  });
}
