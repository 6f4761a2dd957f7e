/** Later builds may only add to the released calls. Change a stored answer only to correct a wrong result. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadRules } from "../../dist/heave-ho/module/rules.mjs";
import { RELEASED_ANSWERS, RELEASED_INPUTS } from "../release.mjs";
import { assertMatches } from "./built.mjs";
import { alternatives, builtDeclarations } from "./declarations.mjs";
import { readText } from "./project.mjs";

const rules = await loadRules();
const built = builtDeclarations();

const isOptional = (field) => field.endsWith("?");
const nameOf = (field) => field.replace("?", "");
const findField = (fields, field) => Object.keys(fields).find((other) => nameOf(other) === nameOf(field));

/** Compares the released types with `types`. An input must take all that it took. */
class Comparison {
  constructor(types) {
    this.types = types;
  }

  /** @returns A sentence for each way in which the type `now` breaks a user of the type `before`. */
  breaks(before, now, path) {
    const news = alternatives(now, this.types);
    return alternatives(before, RELEASED_INPUTS.types).flatMap((old) => {
      const tries = news.map((next) => this.#alternativeBreaks(old, next, path)).filter(Boolean);
      const closest = tries.sort((one, other) => one.length - other.length)[0];
      return closest ?? [`${path} can no longer be ${JSON.stringify(old)}`];
    });
  }

  /** @returns Null if the two are not of one kind. */
  #alternativeBreaks(old, next, path) {
    if (old.fields) return next.fields ? this.#fieldBreaks(old.fields, next.fields, path) : null;
    if (old.items) return next.items ? this.breaks(old.items, next.items, `${path}[]`) : null;
    return old.plain === next.plain && old.choice === next.choice ? [] : null;
  }

  #fieldBreaks(olds, news, path) {
    const changed = Object.keys(olds).flatMap((old) => {
      const next = findField(news, old);
      const place = `${path}.${nameOf(old)}`;
      if (!next) return [`${place} is gone`];
      if (isOptional(old) && !isOptional(next)) return [`${place} is now required`];
      return this.breaks(olds[old], news[next], place);
    });
    const demanded = Object.keys(news).filter((next) => !isOptional(next) && !findField(olds, next));
    return [...changed, ...demanded.map((field) => `${path}.${field} is new, so it must be optional`)];
  }
}

const breaksIn = (call, types) =>
  new Comparison(types).breaks(RELEASED_INPUTS.inputs[call], built.calls[call].input, "input");

for (const call of Object.keys(RELEASED_INPUTS.inputs)) {
  test(`${call} takes its released input, and gives its released answers`, () => {
    assert.deepEqual(breaksIn(call, built.types), []);
    const own = RELEASED_ANSWERS.filter((stored) => stored.call === call);
    assert.ok(own.length > 1);
    for (const { input, answer, refusal } of own) {
      const place = `${call}(${JSON.stringify(input)})`;
      if (refusal) assert.throws(() => rules[call](input), refusal, place);
      else assertMatches(rules[call](input), answer, place);
    }
  });
}

test("loadRules gives the calls that the API page names, and no others", () => {
  const page = readText("docs/api.md");
  const named = Object.keys(built.calls).filter((call) => page.includes(`\`${call}\``));
  assert.deepEqual(Object.keys(rules).sort(), named.sort());
});

test("a renamed field, a new required field and a lost choice are each noticed", () => {
  const breaksWith = (call, changes) => breaksIn(call, { ...built.types, ...changes });
  assert.deepEqual(breaksWith("judge", { Rolled: { dice: "number", target: "number" } }), [
    "input.roll is gone",
    "input.dice is new, so it must be optional",
  ]);
  const fewer = built.types.Maneuver.replace('"allOutStrong" | ', "");
  assert.deepEqual(breaksWith("planThrow", { Maneuver: fewer }), [
    'input.maneuver can no longer be {"choice":"allOutStrong"}',
  ]);
});
