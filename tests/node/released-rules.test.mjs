/** Later builds may only add to the released calls. Change a stored answer only to correct a wrong result. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { loadRules } from "../../dist/heave-ho/module/rules.mjs";
import { assertMatches } from "./built.mjs";
import { alternatives, builtDeclarations } from "./declarations.mjs";
import { readJson, readText } from "./project.mjs";

const rules = await loadRules();

const RELEASE = "tests/fixtures/release-0.1.0";
const released = readJson(`${RELEASE}/calls.json`);
const answers = readText(`${RELEASE}/answers.jsonl`).trim().split("\n").map(JSON.parse);
const built = builtDeclarations();

const isOptional = (field) => field.endsWith("?");
const nameOf = (field) => field.replace("?", "");

/** Compares the released types with `types`. An input must take all that it took, and a result give all that it gave. */
class Comparison {
  constructor(types, isInput) {
    this.types = types;
    this.isInput = isInput;
  }

  /** @returns A sentence for each way in which the type `now` breaks a user of the type `before`. */
  breaks(before, now, path) {
    const olds = alternatives(before, released.types);
    const news = alternatives(now, this.types);
    const canBeNull = (options) => options.some(({ plain }) => plain === "null");
    if (!this.isInput && canBeNull(news) && !canBeNull(olds)) return [`${path} can now be null`];
    return olds.flatMap((old) => {
      const tries = news.map((next) => this.#alternativeBreaks(old, next, path)).filter(Boolean);
      const closest = tries.sort((one, other) => one.length - other.length)[0];
      return closest ?? [`${path} can no longer be ${JSON.stringify(old)}`];
    });
  }

  /** @returns Null if the two are not of one kind. */
  #alternativeBreaks(old, next, path) {
    if (old.fields) return next.fields ? this.#fieldBreaks(old.fields, next.fields, path) : null;
    if (old.items) return next.items ? this.breaks(old.items, next.items, `${path}[]`) : null;
    const isNarrowedText = !this.isInput && old.plain === "string" && next.choice !== undefined;
    return isNarrowedText || (old.plain === next.plain && old.choice === next.choice) ? [] : null;
  }

  #fieldBreaks(olds, news, path) {
    const find = (fields, field) => Object.keys(fields).find((other) => nameOf(other) === nameOf(field));
    const changed = Object.keys(olds).flatMap((old) => {
      const next = find(news, old);
      const place = `${path}.${nameOf(old)}`;
      if (!next) return [`${place} is gone`];
      if (this.isInput && isOptional(old) && !isOptional(next)) return [`${place} is now required`];
      if (!this.isInput && !isOptional(old) && isOptional(next)) return [`${place} can now be missing`];
      return this.breaks(olds[old], news[next], place);
    });
    const demanded = Object.keys(news).filter((next) => this.isInput && !isOptional(next) && !find(olds, next));
    return [...changed, ...demanded.map((field) => `${path}.${field} is new, so it must be optional`)];
  }
}

function breaksIn(call, types) {
  const before = released.calls[call];
  const now = built.calls[call];
  return [
    ...new Comparison(types, true).breaks(before.input, now.input, "input"),
    ...new Comparison(types, false).breaks(before.result, now.result, "result"),
  ];
}

/** The release offered mixes that had next to no chance, or that another beat on both cost and chance. */
function corrected(answer) {
  if (!answer.mixes) return answer;
  const likely = answer.mixes.filter(({ chance }) => chance >= 0.01);
  const isBeaten = (mix) =>
    likely.some((other) => other.defense === mix.defense && other.fpCost <= mix.fpCost && other.chance > mix.chance);
  return { ...answer, mixes: likely.filter((mix) => !isBeaten(mix)) };
}

for (const call of Object.keys(released.calls)) {
  test(`${call} keeps its released fields, choices and answers`, () => {
    assert.deepEqual(breaksIn(call, built.types), []);
    const own = answers.filter((stored) => stored.call === call);
    assert.ok(own.length > 1);
    for (const { input, answer, refusal } of own) {
      const place = `${call}(${JSON.stringify(input)})`;
      if (refusal) assert.throws(() => rules[call](input), refusal, place);
      else assertMatches(rules[call](input), corrected(answer), place);
    }
  });
}

test("every released type can still be imported by its name", () => {
  const lost = released.names.filter((name) => !built.types[name]);
  assert.deepEqual(lost, []);
});

test("a renamed field, a new required field and a lost choice are each noticed", () => {
  const breaksWith = (changes) => breaksIn("judge", { ...built.types, ...changes });
  assert.deepEqual(breaksWith({ Rolled: { dice: "number", target: "number" } }), [
    "input.roll is gone",
    "input.dice is new, so it must be optional",
  ]);
  assert.deepEqual(breaksWith({ Outcome: '"criticalSuccess" | "success" | "failure"' }), [
    'result.outcome can no longer be {"choice":"criticalFailure"}',
  ]);
});
