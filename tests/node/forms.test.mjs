import assert from "node:assert/strict";
import { test } from "node:test";
import { catalog, choiceLists } from "../../module/core/catalog.mjs";
import { startEngine } from "../../module/core/engine.mjs";
import { WORLD_DEFAULTS } from "../../module/core/settings.mjs";
import { BLANK_SPORT } from "../../module/core/sports.mjs";
import { SWITCH_ROWS } from "../../module/core/switches.mjs";
import { validate } from "../../module/core/validate.mjs";
import { withPreset } from "../../module/features/settings/presets.mjs";
import { checkRules } from "../../module/features/settings/rules-check.mjs";
import { INJURY_TYPES } from "../../module/systems/gga/damage.mjs";
import { getProperty, setProperty } from "../host/changes.mjs";
import { rules } from "./built.mjs";
import { readJson } from "./project.mjs";

globalThis.foundry = { utils: { getProperty } };
await startEngine(Promise.resolve({ all: rules }), Promise.resolve());

const words = readJson("lang/en.json").HEAVEHO;

function rulesWith(changes) {
  const values = structuredClone(WORLD_DEFAULTS);
  for (const [path, value] of Object.entries(changes)) setProperty(values, path, value);
  return values;
}

test("the switches that go to the rules as they are have the rules' defaults", () => {
  const { defaults } = catalog();
  for (const group of ["throwing", "dodging", "hero"]) assert.deepEqual(WORLD_DEFAULTS[group], defaults[group]);
  assert.deepEqual({ ...WORLD_DEFAULTS.wounds, ...defaults.wounds }, WORLD_DEFAULTS.wounds);
  assert.deepEqual(BLANK_SPORT, defaults.sport);
});

test("a list of choices is whole, in order, and spelt as the calls take it", () => {
  assert.deepEqual(choiceLists().damageType, INJURY_TYPES);
  assert.deepEqual(choiceLists().critical, ["normal", "double", "triple", "maximum", "halfDr"]);
});

test("every switch has a label, and depends only on a checkbox", () => {
  for (const { path, kind, label, needs } of SWITCH_ROWS) {
    const key = label ?? `field.${path.split(".").at(-1)}`;
    if (kind !== "list") assert.equal(typeof getProperty(words, key), "string", path);
    if (needs) assert.equal(typeof getProperty(WORLD_DEFAULTS, needs), "boolean", path);
  }
});

test("a preset sets the house rules, keeps the rest, and passes the check", () => {
  const kept = { ruleset: "hero", sports: [], "strength.table": "kyos", "map.unknownUnitYards": 2 };
  const current = rulesWith({ ...kept, "dodging.flinch": true, "arete.enabled": true });
  assert.deepEqual(withPreset("core", current), rulesWith(kept));
  assert.equal(withPreset("book", current).throwing.runUp, false);
  assert.equal(withPreset("variants", current).dodging.bobbing, "hard");
  for (const preset of ["book", "core", "variants"]) checkRules(withPreset(preset, current));
});

test("a wrong switch is refused by its own path", () => {
  for (const [field, value, code] of [
    ["throwing.skillDistance", "far", "unknownChoice"],
    ["strength.hpScale", "mine", "unknownChoice"],
    ["wounds.mooksDropAt", "soon", "notFinite"],
    ["sports.2.toHit", 1, "tooLarge"],
    ["sports.1.runRelief", 0.5, "notWhole"],
    ["arete.close", 1, "tooLarge"],
    ["arete.lethality.level3", 101, "tooLarge"],
    ["knockback.breakfallRate", -1, "tooSmall"],
    ["map.unknownUnitYards", null, "tooSmall"],
  ]) {
    assert.throws(() => checkRules(rulesWith({ [field]: value })), { field, code });
  }
});

test("the last of thousands of sports is refused by its row", () => {
  const sports = Array.from({ length: 3000 }, () => ({ ...BLANK_SPORT }));
  sports[2999].offArc = 1;
  assert.throws(() => checkRules(rulesWith({ sports })), { field: "sports.2999.offArc" });
});

test("each form's refusal names its own control", () => {
  const spear = { level: 10, range: "x1" };
  for (const [kind, value, field, code] of [
    ["sheet", { figures: { st: -1 } }, "figures.st", "tooSmall"],
    ["sheet", { skills: [{ level: 1.5 }] }, "skills.0.level", "notWhole"],
    ["sheet", { weapons: [spear, { ...spear, range: "far" }] }, "weapons.1.range", "unreadable"],
    ["physique", { dr: ["", "thick"] }, "dr", "unreadable"],
    ["body", { rulings: [{}, { penalty: 21 }] }, "rulings.1.penalty", "tooLarge"],
    ["areteFigures", { tactics: -1 }, "tactics", "tooSmall"],
    ["areteFigures", { arms: [{ level: 10_001 }] }, "arms.0.level", "tooLarge"],
    ["heroSheet", { massKg: 1e39 }, "massKg", "needsStr"],
    ["heroSheet", { dcv: 10_001 }, "dcv", "tooLarge"],
    ["walls", { scene: {}, own: { def: -1 } }, "own.def", "tooSmall"],
    ["worldRules", { techniques: [{ name: "Curveball", defense: 1 }] }, "techniques.0.defense", "tooLarge"],
    ["throwOptions", { objects: [{ weight: "heavy" }] }, "objects.0.weight", "unreadable"],
    ["woundDays", { days: -1 }, "days", "tooSmall"],
    ["care", { kind: "firstAid", roll: 19 }, "roll", "tooLarge"],
    ["display", { lineWidth: 11, fillPercent: 0 }, "lineWidth", "tooLarge"],
  ]) {
    assert.throws(() => validate({ kind, value }), { field, code });
  }
});
