import assert from "node:assert/strict";
import { test } from "node:test";
import { number, phraseOr, plural, workingText } from "../../module/core/language.mjs";
import { getProperty } from "../host/changes.mjs";
import { rules } from "./built.mjs";

const HEAVEHO = {
  days: { one: "{count} день", few: "{count} дня", many: "{count} дней", other: "{count} дня (дробь)" },
  left: { other: "осталось {count}" },
  human: { RightArm: "Правая рука" },
  defense: { named: "{kind}: {name}", parry: "Парирование" },
  step: { aim: { one: "{turns} ход", few: "{turns} хода", other: "{turns} ходов" }, location: "В {location}" },
  unit: { yards: "ярд" },
};
const localize = (key) => getProperty({ HEAVEHO }, key);
globalThis.game = {
  i18n: {
    lang: "ru",
    has: (key) => typeof localize(key) === "string",
    localize,
    format: (key, data) => localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
  },
};

test("a count takes its language's form, by the figure that is shown", () => {
  assert.deepEqual(
    [1, 3, 5, 21, 1.04, 1.5].map((count) => plural("days", count)),
    ["1 день", "3 дня", "5 дней", "21 день", "1 день", "1,5 дня (дробь)"],
  );
  assert.equal(plural("left", 1), "осталось 1");
  assert.deepEqual(
    [1, 2, 5].map((turns) => workingText({ key: "aim", values: { turns } })),
    ["1 ход", "2 хода", "5 ходов"],
  );
});

test("our own words are translated where they are shown, and a sheet's are left alone", () => {
  assert.equal(workingText({ key: "location", values: { location: "Right Arm" } }), "В Правая рука");
  assert.equal(workingText({ key: "location", values: { location: "Arm 2" } }), "В Arm 2");
  const phrase = { key: "defense.named", values: { kind: { key: "defense.parry" }, name: "Axe" } };
  assert.equal(phraseOr(phrase, ""), "Парирование: Axe");
  assert.equal(phraseOr(undefined, "Parry: Axe"), "Parry: Axe");
});

const wound = (location, severity = -2) => ({ id: location, wound: { location, part: "arm", severity, quiet: true } });
const sitesAfter = (...records) => rules.condition({ patient: { ht: 10, hp: 10 }, records }).sites;

test("two spellings of one location are one wound site, under its first key", () => {
  for (const name of ["Rechter Arm", "Bras droit", "Brazo derecho", "Правая рука", "arm (R)"]) {
    const sites = sitesAfter(wound("Right Arm"), wound(name, -1));
    assert.deepEqual(
      sites.map(({ key, severity }) => [key, severity]),
      [["Right Arm", -1]],
    );
  }
});

test("stored care finds its site by either spelling", () => {
  for (const site of ["Right Arm", "Rechter Arm"]) {
    const care = { id: "care", care: { kind: "setSeverity", site, amount: -4 } };
    const sites = sitesAfter(wound("Left Arm", 0), wound("Right Arm"), wound("Rechter Arm"), care);
    assert.deepEqual(
      sites.map(({ severity }) => severity),
      [0, -4],
    );
  }
});

test("the distinct locations of an odd body stay distinct", () => {
  const arms = ["Arm", "Arm 1", "Arm 2", "Arm3", "Arm4", "Right Arm", "Upper Right Arm", "Right Pincer", "Arm 右"];
  const others = ["Right Foreleg", "Right Hindleg", "Left Head", "Right Head", "Head 1 Eye", "Head 2 Eye", "Stalk"];
  const names = [...arms, ...others];
  assert.equal(sitesAfter(...names.map((name) => wound(name))).length, names.length);
  assert.equal(names[rules.findPlace({ name: "Brazo 2", names }).index], "Arm 2");
  assert.equal(names[rules.findPlace({ name: "Rechtes Hinterbein", names }).index], "Right Hindleg");
  assert.equal(rules.findPlace({ name: "Arm 5", names }).index, null);
});

test("a figure that rounds to nothing has no sign", () => {
  assert.deepEqual([number(-0), number(-0.04), number(-0.4, 0), number(-0.06)], ["0", "0", "0", "−0,1"]);
});
