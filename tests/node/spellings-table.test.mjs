/** Spellings of our own, so that each parser is tested where the shared data is missing. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertMatches, rules } from "./built.mjs";

/** For each kind of text: a spelling, and its meaning or the cause of its refusal. */
const SPELLINGS = {
  range: [
    ["x0.8/x1.5", { basis: "st", half: 0.8, max: 1.5 }],
    ["×2/×3,5", { basis: "st", half: 2, max: 3.5 }],
    ["ST×4", { basis: "st", half: null, max: 4 }],
    ["Х1 / Х2", { basis: "st", half: 1, max: 2 }],
    ["35/70", { basis: "fixed", half: 35, max: 70, unit: "yard" }],
    ["1,100/2,300 yds", { half: 1100, max: 2300, unit: "yard" }],
    ["12/40 m", { half: 12, max: 40, unit: "metre" }],
    ["120/1.300", { half: 120, max: 1300 }],
    ["1.100/2.300 m", { half: 1100, max: 2300 }],
    ["1.300", "ambiguousNumber"],
    ["x3/9", "partlyMultiplied"],
    ["—", "empty"],
    ["Spécial", "special"],
    ["see B277", "pageReference"],
    ["a long way", "unreadable"],
  ],
  number: [
    ["1,5", { number: 1.5 }],
    [" 0.25 ", { number: 0.25 }],
    [",5", { number: 0.5 }],
    ["−2", { number: -2 }],
    ["– 2", { number: -2 }],
    ["+2", { number: 2 }],
    ["1/2", { number: 0.5 }],
    ["-1 1/2", { number: -1.5 }],
    ["2½", { number: 2.5 }],
    ["12 000", { number: 12000 }],
    ["1,500", "ambiguousNumber"],
    ["1.500", "ambiguousNumber"],
    ["1/0", "unreadable"],
    ["1 2", "unreadable"],
    ["2d", "unreadable"],
    ["--2", "unreadable"],
  ],
  weight: [
    ["7", { value: 7, unit: null, pounds: null }],
    ["3.25 lbs", { value: 3.25, unit: "lb", pounds: 3.25 }],
    ["1/4 lb", { pounds: 0.25 }],
    ["12 OZ", { unit: "oz", pounds: 0.75 }],
    ["3 lb 8 oz", { pounds: 3.5 }],
    ["4,5 kg", { value: 4.5, unit: "kg" }],
    ["6 КГ", { value: 6, unit: "kg" }],
    ["750 g", { value: 750, unit: "g" }],
    ["2.250 kg", "ambiguousNumber"],
    ["8 oz 3 lb", "severalValues"],
    ["n/a", "empty"],
  ],
  damage: [
    ["3d+2 cut", { base: null, dice: 3, adds: 2, type: "cut", divisor: 1 }],
    ["1d−3 imp", { dice: 1, adds: -3, type: "imp" }],
    ["4D6 CR", { dice: 4, adds: 0, type: "cr" }],
    ["thr+3 imp", { base: "thrust", dice: 0, adds: 3 }],
    ["sw-1 cr", { base: "swing", adds: -1 }],
    ["5d(3) pi++", { dice: 5, divisor: 3, type: "pi++" }],
    ["2d(0.5) pi-", { divisor: 0.5, type: "pi-" }],
    ["6d×4 cr ex", { dice: 6, multiplier: 4, flags: ["ex"] }],
    ["spec.", "special"],
    ["", "empty"],
  ],
  dr: [
    ["9", { dr: 9, alt: null, flexible: false, frontOnly: false }],
    ["3*", { dr: 3, flexible: true }],
    ["7/3", { dr: 7, alt: 3, flexible: false }],
    ["11/5*", { dr: 11, alt: 5, flexible: true }],
    ["6F", { dr: 6, frontOnly: true }],
    ["thick", "unreadable"],
  ],
  skill: [
    ["THROWING", { skill: "throwing", specialty: null }],
    ["Throwing Art", { skill: "throwingArt" }],
    ["Thrown Weapon (Harpoon)", { skill: "thrownWeapon", specialty: "harpoon" }],
    ["thrown weapon (axe/mace)", { skill: "thrownWeapon", specialty: "axeMace" }],
    ["Spear Thrower", { skill: "spearThrower" }],
    ["Акробатика", { skill: "acrobatics" }],
  ],
  location: [
    ["left hand", { part: "hand", side: "left" }],
    ["Rechter Arm", { part: "arm", side: "right" }],
    ["LINKER FLÜGEL", { part: "wing", side: "left" }],
    ["CRÁNEO", { part: "skull", side: null }],
    ["Cra\u0301neo", { part: "skull" }],
    ["Œil", { part: "eye" }],
    ["Fuß", { part: "foot" }],
    ["ШЕЯ", { part: "neck" }],
    ["Tail*", { part: "tail" }],
    ["Extremity", "ambiguousPart"],
  ],
  gridUnit: [
    ["Yards", { unit: "yard", yards: 1 }],
    ["ft", { unit: "foot", yards: 1 / 3 }],
    ["Mètres", { unit: "metre" }],
    ["км", { unit: "kilometre" }],
    ["mi", { unit: "mile", yards: 1760 }],
    ["parsecs", "notTactical"],
  ],
};

for (const [kind, rows] of Object.entries(SPELLINGS)) {
  test(`each spelling of a ${kind} gives its meaning, or its cause`, () => {
    for (const [text, meaning] of rows) {
      const read = () => rules.readText({ kind, text });
      if (typeof meaning === "string") assert.throws(read, { code: meaning, field: "text" }, text);
      else assertMatches(read(), meaning, text);
    }
  });
}
