/** Inputs at each limit of the rules. Run as a program, it prints what becomes of each, at the limit and just above. */

import { fileURLToPath } from "node:url";
import { rules } from "./built.mjs";
import { GOOD_INPUTS } from "./calls.mjs";
import { readText } from "./project.mjs";

const source = readText("crates/rules/src/limits.rs");

/** Each limit's value, by its name. */
export const LIMITS = Object.fromEntries(
  [...source.matchAll(/const (\w+): \w+ = (.+);/g)].map(([, name, value]) => [name, Number(value.replaceAll("_", ""))]),
);

const hit = (blow, target) => ({
  system: "conditional",
  blow: { damage: 6, type: "cr", ...blow },
  target: { hp: 10, ...target },
});
const grid = (sts, drs, strengthScale) => ({
  injury: hit({ damage: null, kind: "thrust", strengthScale }),
  sts,
  drs,
  means: true,
});
export const strongest = (dice) =>
  Array.from({ length: 11_000 }, (_, index) => index + 1).findLast((st) =>
    rules.strength({ st }).thrust.startsWith(`${dice}d`),
  );

const many = (count, entry) => Array(count).fill(entry);
const good = (call, changes) => ({ ...GOOD_INPUTS[call], ...changes });

/**
 * The limit, the call, the field and the input for a value. Where that value is not the limited figure itself, a last
 * function gives the highest one that is allowed.
 */
export const CASES = [
  ["TEXT_CHARS", "planThrow", "range", (length) => ({ st: 10, range: "x1".padEnd(length) })],
  ["POINTS", "planThrow", "st", (st) => ({ st, range: "x1" })],
  ["POINTS", "injury", "target.hp", (hp) => hit({}, { hp })],
  ["POINTS", "injury", "target.dr", (dr) => hit({}, { dr: [dr] })],
  ["POINTS", "injury", "blow.damage", (damage) => hit({ damage })],
  ["KYOS", "strength", "st", (st) => ({ st, strengthScale: "kyos" })],
  ["KYOS", "injury", "target.hp", (hp) => hit({}, { hp, hpScale: "kyos" })],
  ["HERO_STR", "heroThrow", "str", (str) => ({ str, massKg: 1 })],
  ["DICE", "injuryOdds", "blow.damage", (dice) => hit({ damage: `${dice}dx100` })],
  ["DICE", "injuryOdds", "blow.st", (st) => hit({ damage: null, kind: "thrust", st }), (most) => strongest(most)],
  ["LAYERS", "injury", "target.dr", (layers) => hit({}, { dr: Array(layers).fill(1) })],
  [
    "OBSTACLES",
    "heroThrow",
    "obstacles",
    (count) => ({ str: 500, massKg: 1, obstacles: Array(count).fill({ atInches: 1, def: 0, body: 0 }) }),
  ],
  ["FOLLOWED_HITS", "howManyHits", "hits", (hits) => good("howManyHits", { hits })],
  [
    "FOLLOWED_HP",
    "howManyHits",
    "hp",
    (hp) => good("howManyHits", { target: { ...GOOD_INPUTS.howManyHits.target, body: { hp } } }),
  ],
  ["CELLS", "injuryGrid", "sts", (count) => grid(Array(count).fill(10), Array(100).fill(1)), (most) => most / 100],
  [
    "CELL_DICE",
    "injuryGrid",
    "sts",
    (count) => grid(Array(count).fill(strongest(100)), Array(100).fill(1)),
    (most) => most / 100 / 100,
  ],
  ["LIST", "findPlace", "names", (count) => ({ name: "Arm", names: many(count, "Leg") })],
  ["LEVEL", "judge", "target", (target) => ({ roll: 10, target })],
  ["DEFENSE_MODIFIER", "dodge", "hindrance", (hindrance) => good("dodge", { hindrance })],
  ["WAY_OUT_RATE", "heroWayOut", "rate", (rate) => good("heroWayOut", { way: "breakfall", rate })],
  ["PERCENT", "planThrow", "extraEffortPercent", (extraEffortPercent) => good("planThrow", { extraEffortPercent })],
  ["YARDS", "blast", "radius", (radius) => good("blast", { radius })],
  ["PIXELS", "blast", "at", (x) => good("blast", { at: { x, y: 0 } })],
  ["POUNDS", "physique", "weight", (weight) => ({ weight })],
  ["KILOGRAMS", "heroThrow", "massKg", (massKg) => ({ massKg, knockbackInches: 1 })],
  [
    "OBSTACLES",
    "heroThrow",
    "slowings",
    (count) => ({ str: 500, massKg: 1, slowings: many(count, { atInches: 1, by: 0 }) }),
  ],
  [
    "LOCATIONS",
    "defenseOptions",
    "locations",
    (count) => good("defenseOptions", { locations: many(count, { name: "Arm" }) }),
  ],
  [
    "TOKEN_CELLS",
    "measure",
    "from.cells",
    (count) => good("measure", { from: { cells: many(count, { x: 50, y: 50 }) } }),
  ],
  ["SIZE_POWERS", "heroBody", "powers", (count) => good("heroBody", { powers: many(count, { id: "GROWTH" }) })],
  ["HERO_ADJUSTMENTS", "heroDamage", "reductions", (count) => good("heroDamage", { reductions: many(count, 1) })],
  [
    "HERO_ADJUSTMENTS",
    "heroDamage",
    "vulnerabilities",
    (count) => good("heroDamage", { vulnerabilities: many(count, "") }),
  ],
  ["WEAPONS", "areteProfile", "weapons", (count) => good("areteProfile", { weapons: many(count, { level: 12 }) })],
  [
    "ARETE_SKILLS",
    "areteProfile",
    "skills",
    (count) => good("areteProfile", { skills: many(count, { name: "Judo", level: 12 }) }),
  ],
  ["HITS", "owed", "losses", (count) => good("owed", { losses: many(count, GOOD_INPUTS.owed.losses[0]) })],
];

function refusalOf(call, input) {
  try {
    rules[call](input);
    return null;
  } catch ({ code, field, message }) {
    return { code, field, message };
  }
}

function tryCase([name, call, , input, highest = (most) => most]) {
  const most = highest(LIMITS[name]);
  // Beyond the whole numbers that a float can hold, adding one changes nothing.
  const above = Math.max(most + 1, most * (1 + 1e-15));
  return { at: refusalOf(call, input(most)), above: refusalOf(call, input(above)) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(CASES.map(tryCase)));
