import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { WORKING_COUNTS } from "../../module/core/language.mjs";
import { getProperty } from "../host/changes.mjs";
import { rules } from "./built.mjs";
import { alternatives, builtDeclarations } from "./declarations.mjs";
import { ROOT_URL, readJson, readText } from "./project.mjs";

const words = readJson("lang/en.json").HEAVEHO;

function sources(folder, ending) {
  const files = readdirSync(new URL(folder, ROOT_URL), { recursive: true }).filter((file) => ending.test(file));
  return files.map((file) => readText(folder + file)).join("\n");
}

const FORMS = ["zero", "one", "two", "few", "many", "other"];

const script = sources("module/", /\.(mjs|hbs)$/);
const referee = sources("crates/rules/src/referee/", /\.rs$/);
const missing = (source, pattern, group = "") =>
  [...source.matchAll(pattern)]
    .map(([, key]) => group + key)
    .filter((key) => typeof getProperty(words, key) !== "string");

const { types } = builtDeclarations();
const choicesOf = (type) => alternatives(type, types).map(({ choice }) => choice);
const isPlural = (entry) =>
  typeof entry?.other === "string" && Object.keys(entry).every((form) => FORMS.includes(form));
const formsOf = (entry) => (isPlural(entry) ? Object.values(entry) : [entry]);

/** The groups whose strings are looked up with a count, and so may have plural forms. */
const COUNTED = /^(step|cause|care\.done)\./;
const isWorded = (key) =>
  typeof getProperty(words, key) === "string" || (COUNTED.test(key) && isPlural(getProperty(words, key)));
const unworded = (keys) => keys.filter((key) => !isWorded(key));

/** The groups of the language file that word each list of choices. */
const WORDED = {
  AllOut: ["allOut"],
  Arc: ["arc"],
  ArmorKind: ["armor.kind"],
  BandKind: ["band"],
  Bearing: ["bearing"],
  Bobbing: ["bobbing"],
  CareKind: ["care.kind", "care.done"],
  Cause: ["cause"],
  Check: ["check"],
  CommonThing: ["thing"],
  ContestKind: ["contest.kind"],
  Cover: ["cover"],
  Critical: ["critical"],
  CriticalTable: ["criticalTable"],
  DamageBasis: ["stroke"],
  DamageTable: ["table"],
  DamageType: ["damageType"],
  DefenseCost: ["defenseCost"],
  Direction: ["hero.direction"],
  Effect: ["effect"],
  Fighting: ["fighting"],
  FigureKey: ["derived"],
  GuardKind: ["defense"],
  HeroObject: ["hero.object"],
  Jump: ["jump"],
  Link: ["link"],
  LossGrade: ["loss", "result.loss", "result.lossWord"],
  Maneuver: ["maneuver"],
  Material: ["material"],
  Mishap: ["mishap", "mishapHint"],
  Missile: ["missile"],
  Mobility: ["mobility"],
  MookLimit: ["mookLimit"],
  Outcome: ["outcome", "hit", "avoid", "soften"],
  Part: ["part"],
  Projectile: ["flying"],
  RunBonus: ["hero.runBonus"],
  Scale: ["scale"],
  ScatterDirection: ["direction"],
  SkillDistance: ["skillDistance"],
  Status: ["status"],
  LineKey: ["step"],
  Stroke: ["stroke"],
  System: ["system", "lab.short"],
  Tactic: ["tactic"],
  Toss: ["toss.row", "toss.unlit", "toss.title"],
  Tolerance: ["tolerance"],
  Trait: ["trait"],
  WeightUnit: ["weightSymbol"],
  WayOut: ["wayOut.name", "wayOut.cost"],
};

/** Lists of which the interface words only some choices: the group, and the choices that it never shows. */
const PARTLY_WORDED = {
  Action: ["defense", ["attack"]],
  // A defense with both hands has its weapon's name, and the head and body never parry.
  Limb: ["limb", ["bothHands", "head", "body"]],
  WeightUnit: ["weightUnit", ["oz", "g", "tn"]],
};

test("every list of choices that the interface shows has its words", () => {
  const whole = Object.entries(WORDED).flatMap(([type, groups]) =>
    groups.flatMap((group) => choicesOf(type).map((choice) => `${group}.${choice}`)),
  );
  const partial = Object.entries(PARTLY_WORDED).flatMap(([type, [group, hidden]]) =>
    choicesOf(type)
      .filter((choice) => !hidden.includes(choice))
      .map((choice) => `${group}.${choice}`),
  );
  assert.deepEqual(unworded([...whole, ...partial]), []);
});

test("every term that a step can mention has its words", () => {
  const { fields } = alternatives("Value", types).find((value) => value.fields?.term);
  assert.ok(choicesOf(fields.term).includes("part.eye"));
  assert.deepEqual(unworded(choicesOf(fields.term)), []);
});

test("every unarmed method has its words", () => {
  const { methods } = rules.areteProfile({ st: 10 });
  assert.ok(methods.includes("arm lock"));
  assert.deepEqual(unworded(methods.map((method) => `method.${method.replaceAll(" ", "-")}`)), []);
});

test("every step's words have a key, and the rules use every key", () => {
  const keys = choicesOf("LineKey");
  assert.deepEqual(
    Object.keys(words.step).filter((key) => !keys.includes(key)),
    [],
  );
  const used = new Set(sources("crates/rules/src/", /\.rs$/).match(/(?<=LineKey::)\w+/g));
  assert.deepEqual(
    keys.filter((key) => !used.has(key[0].toUpperCase() + key.slice(1))),
    // Only stored cards have the first, and the second stands for a stored key that this version lacks.
    ["narrowlyDies", "unknown"],
  );
});

test("every key that the module names is in the language file", () => {
  assert.deepEqual(missing(script, /\bt\(\s*"([\w.]+)"/g), []);
  assert.deepEqual(missing(script, /\bkey: "(\w+\.[\w.]+)"/g), []);
  assert.deepEqual(missing(script, /"HEAVEHO\.([\w.]+)"/g), []);
  assert.deepEqual(missing(script, /new Problem\(\s*"(\w+)"/g, "notice."), []);
  assert.deepEqual(missing(script, /warnOfHostChange\("(\w+)"/g, "hostPart."), []);
});

test("every key that the referee names is in the language file", () => {
  assert.ok(referee.includes('say!("undo.button")'));
  assert.deepEqual(missing(referee, /(?:say!|Phrase::key|Text::key)\(\s*"([\w.]+)"(?![^)]*\)\.counting)/g), []);
  assert.deepEqual(missing(referee, /refuse!\(\s*"(\w+)"/g, "notice."), []);
  const groups = [...referee.matchAll(/(?:Text::of|Badge::of|key_of)\(\s*"([\w.]+)"/g)].map(([, group]) => group);
  assert.deepEqual(
    groups.filter((group) => typeof getProperty(words, group) !== "object"),
    [],
  );
});

test("every string that is given a count has plural forms", () => {
  const named = [...`${script}${referee}`.matchAll(/\b(?:plural|count!)\(\s*"([\w.]+)"/g)].map(([, key]) => key);
  assert.ok(named.includes("wounds.days"));
  assert.deepEqual(
    named.filter((key) => !isPlural(getProperty(words, key))),
    [],
  );
  const steps = Object.keys(words.step).filter((key) => isPlural(words.step[key]));
  assert.deepEqual(steps.sort(), Object.keys(WORKING_COUNTS).sort());
  for (const [key, count] of Object.entries(WORKING_COUNTS))
    assert.ok(words.step[key].other.includes(`{${count}}`), key);
  assert.doesNotMatch(JSON.stringify(words), /\w\(e?s\)/);
});

test("every refusal is a whole sentence that names its field", () => {
  const fragments = Object.values(words.cause)
    .flatMap(formsOf)
    .filter((text) => !/\{name\}.*\.$/.test(text));
  assert.deepEqual(fragments, []);
});

/** Each string's placeholders, by its key. A plural is one entry, since languages differ in their forms. */
function placeholdersIn(entry, key = "") {
  if (typeof entry === "string" || isPlural(entry)) {
    return [[key, [...new Set(formsOf(entry).join().match(/{\w+}/g))].sort()]];
  }
  return Object.entries(entry).flatMap(([name, inner]) => placeholdersIn(inner, `${key}.${name}`));
}

for (const { path } of readJson("module.json").languages.filter(({ lang }) => lang !== "en")) {
  test(`${path} has the same keys and placeholders as the English`, () => {
    const translated = readJson(path).HEAVEHO;
    assert.deepEqual(Object.fromEntries(placeholdersIn(translated)), Object.fromEntries(placeholdersIn(words)));
  });
}

test("a hint is one of Foundry's tooltips, and not the browser's", () => {
  assert.doesNotMatch(script, /\stitle="/);
});
