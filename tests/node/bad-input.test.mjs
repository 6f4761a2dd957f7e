import assert from "node:assert/strict";
import { test } from "node:test";
import { setProperty } from "../host/changes.mjs";
import { seeded } from "../seeded.mjs";
import { rules } from "./built.mjs";
import { GOOD_INPUTS } from "./calls.mjs";
import { builtDeclarations } from "./declarations.mjs";

const EXTREMES = [0, -1, 0.5, 1e-300, 10_000, -10_000, 1e6, 2 ** 31 - 1, 1 - 2 ** 31, 1e15, 1e308, -1e308];

const declared = builtDeclarations();

/** @returns Each field's name and its type without null, or null if the type is not an object. */
function fieldsOf(type) {
  const fields = declared.types[type];
  if (typeof fields !== "object") return null;
  return Object.entries(fields).map(([name, own]) => [name.replace("?", ""), own.replace(" | null", "")]);
}

/** Every field that the input has or could have, as its path and type. */
function pathsIn(value, type, path = "") {
  const inside = (key) => (path ? `${path}.${key}` : String(key));
  const children = Array.isArray(value)
    ? value.map((_, index) => [index, type.slice(0, -2)])
    : (value && fieldsOf(type)) || [];
  return children.flatMap(([key, own]) => [[inside(key), own], ...pathsIn(value[key], own, inside(key))]);
}

function changed(input, ...changes) {
  const copy = JSON.parse(JSON.stringify(input));
  for (const [path, value] of changes) setProperty(copy, path, value);
  return copy;
}

function wrongFor(type) {
  const never = [Symbol("odd"), 1n, Number.NaN, Number.POSITIVE_INFINITY];
  if (type === "number") return [...never, "12", true, {}];
  return [...never, type === "boolean" ? 1 : true, type.endsWith("[]") ? {} : [], "x".repeat(1001)];
}

const asField = (path) => path.replace(/\.(\d+)/g, "[$1]");

test("every call has a good input here", () => {
  assert.deepEqual([...Object.keys(GOOD_INPUTS), "referee"].sort(), Object.keys(rules).sort());
});

for (const [call, good] of Object.entries(GOOD_INPUTS)) {
  const paths = pathsIn(good, declared.calls[call].input);

  test(`${call} names each wrong or unknown field, and works afterwards`, () => {
    const expected = rules[call](good);
    for (const [path, type] of paths) {
      for (const wrong of wrongFor(type)) {
        assert.throws(() => rules[call](changed(good, [path, wrong])), { name: "Error", field: asField(path) }, path);
      }
    }
    for (const path of [
      "extraField",
      ...paths.filter(([, type]) => fieldsOf(type)).map(([own]) => `${own}.extraField`),
    ]) {
      assert.throws(() => rules[call](changed(good, [path, 1])), { code: "unknownField", field: asField(path) }, path);
    }
    assert.deepEqual(rules[call](good), expected);
  });

  test(`${call} gives finite figures or a refusal for extreme numbers`, () => {
    const numbers = paths.filter(([, type]) => type === "number" || type === "Written").map(([path]) => path);
    const { pick } = seeded(1998);
    const singles = numbers.flatMap((path) => EXTREMES.map((value) => [[path, value]]));
    const triples = Array.from({ length: numbers.length > 0 ? 60 : 0 }, () =>
      [1, 2, 3].map(() => [pick(numbers), pick(EXTREMES.slice(0, 7))]),
    );
    for (const changes of [...singles, ...triples]) {
      const where = JSON.stringify(changes);
      let result;
      try {
        result = rules[call](changed(good, ...changes));
      } catch (error) {
        assert.ok(error.name === "Error" && error.code && error.field, `${where}: ${error}`);
        continue;
      }
      JSON.stringify(result, (key, value) => {
        assert.ok(typeof value !== "number" || Number.isFinite(value), `${where}: ${key} is ${value}`);
        return value;
      });
    }
  });
}
