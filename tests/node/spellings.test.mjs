import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { readSheets } from "../host/worlds/sheets.mjs";
import { DATA, noData, readData } from "../shared-data.mjs";
import { assertMatches, rules } from "./built.mjs";

const camel = (name) => name?.replace(/_(.)/g, (_, letter) => letter.toUpperCase()) ?? null;
const UNITS = {
  yd: "yard",
  m: "metre",
  ft: "foot",
  mi: "mile",
  km: "kilometre",
  cm: "centimetre",
  hero_inch: "heroInch",
};

/** For each list: the kind of text, and its meaning in our words. */
const LISTS = {
  ranges: ["range", (means) => ({ ...means, unit: UNITS[means.unit] })],
  weights: ["weight", ({ value, unit, lb }) => ({ value, unit, pounds: lb })],
  damage: [
    "damage",
    ({ base, add, per_die, mult, divisor, ...same }) => ({
      ...same,
      base: { thr: "thrust", sw: "swing" }[base] ?? null,
      adds: add,
      perDie: per_die,
      multiplier: mult,
      divisor: divisor === "inf" ? null : divisor,
    }),
  ],
  dr: ["dr", ({ dr, alt, flexible, front_only, note }) => ({ dr, alt, flexible, frontOnly: front_only, note })],
  skills: ["skill", ({ skill, specialty }) => ({ skill: camel(skill), specialty: camel(specialty) })],
  hit_locations: ["location", (means) => means],
  grid_units: ["gridUnit", ({ unit, yards }) => ({ unit: UNITS[unit], yards })],
};

/** The data calls this ambiguous. As a decimal, its maximum would be short of its half-damage range. */
const SETTLED = { "150/1.850": { basis: "fixed", half: 150, max: 1850, unit: "yd" } };

for (const [list, [kind, translate]] of Object.entries(LISTS)) {
  test(`real spellings of ${list} give their meaning, or a cause`, { skip: noData }, () => {
    const faults = readData("spellings.json")[list].flatMap(({ text, means: listed }) => {
      const means = SETTLED[text] ?? listed;
      try {
        if (typeof means === "string") assert.throws(() => rules.readText({ kind, text }), { field: "text", text });
        else assertMatches(rules.readText({ kind, text }), translate(means));
        return [];
      } catch (error) {
        return [`${JSON.stringify(text)}: ${error.message}`];
      }
    });
    assert.deepEqual(faults, []);
  });
}

test("every real weapon row is planned, or refused by a cause more exact than unreadable", { skip: noData }, () => {
  const weapons = readData("gga/thrown-weapons.json");
  const refused = weapons.flatMap(({ name, range }) => {
    try {
      const figures = range.match(/[\d.]+/g)?.map((figure) => figure * (range.includes("x") ? 10 : 1));
      assert.equal(rules.planThrow({ st: 10, range }).max, figures.at(-1), name);
      return [];
    } catch (error) {
      assert.equal(error.field, "range", `${name}: ${error.message}`);
      return [error.code];
    }
  });
  assert.ok(refused.length < weapons.length / 4);
  assert.ok(!refused.includes("unreadable"));
});

test("every hit location of the real sheets is classified, but for those that must be asked about", {
  skip: noData,
}, () => {
  const names = readSheets(join(DATA, "gga")).actors.flatMap(({ system }) =>
    Object.values(system.hitlocations).map(({ where }) => where),
  );
  const { dodges } = rules.defenseOptions({ defender: {}, locations: [...new Set(names)].map((name) => ({ name })) });
  assert.ok(dodges.length > 20);
  assert.deepEqual(
    dodges.filter(({ fault }) => fault).map(({ fault }) => [fault.text, fault.code]),
    [["Extremity", "ambiguousPart"]],
  );
});
