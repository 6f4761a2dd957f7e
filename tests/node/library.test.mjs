/** The characters and ranged rows of the public GCS library, which are read where they are found. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { goblin } from "../host/worlds/characters.mjs";
import { noData, readDataLines } from "../shared-data.mjs";
import { rules } from "./built.mjs";
import { readerOf } from "./table/reader.mjs";

const options = { skip: noData };
const library = noData ? null : await readerOf(readDataLines("library/actors.jsonl.gz"));

const isRow = ({ key }) => /^k_(weapon|melee)_/.test(key);
const isUnranged = ({ isShot, listed }) => isShot && !/^[\d,/]+$/.test(listed.range);

/** Runs `check` on every actor, and lists each one that it fails for. */
function assertForAll(check) {
  const failures = library.tokens.flatMap((token) => {
    try {
      check(token, library.requireSheet(token));
      return [];
    } catch (error) {
      return [`${token.name}: ${error.message}`];
    }
  });
  assert.deepEqual(failures, []);
}

test("every actor's figures, traits and damage lines are read", options, () => {
  assertForAll((token, sheet) => {
    assert.deepEqual(sheet.unreadable, []);
    assert.deepEqual(library.woundsOf(token).sites, []);
    for (const { key, isMelee } of library.attackRows(token).weapons.filter(isRow)) {
      const { rows, notes, warnings, missile } = library.attackRows(token, { weapon: key });
      // A shot whose range is blank or a formula is rolled from the sheet, and needs none.
      if (!isMelee && isUnranged(missile)) continue;
      assert.ok(rows.length > 0, `${key}: ${warnings}`);
      const isTold = rows[0].damage || notes.some((note) => note.startsWith("Left to you"));
      assert.ok(isTold || isMelee || !/\w/.test(missile.listed.damage), key);
    }
  });
});

test("every ranged row is offered, and every plain throw equals its sheet", options, () => {
  assertForAll((token, sheet) => {
    const weapons = library.attackRows(token).weapons.filter((weapon) => isRow(weapon) && !weapon.isMelee);
    assert.equal(weapons.length, sheet.ranged.length);
    for (const { key } of weapons) {
      const { missile, rows } = library.attackRows(token, { weapon: key });
      if (isUnranged(missile)) continue;
      const { range, damage } = missile.listed;
      const { halfDamage, max } = rows[0].bands.reach;
      const yards = range.replaceAll(",", "").split("/").map(Number);
      if (yards.every((figure) => figure > 0)) assert.deepEqual([halfDamage, max].slice(-yards.length), yards, key);
      // A spell's row gives the dice for each point of energy.
      const listed = missile.energy ? damage.split("/")[0] : damage;
      if (rows[0].damage) assert.equal(rows[0].damage.split(" ")[0], rules.hitDamage({ damage: listed }).dice, key);
    }
  });
});

test("every actor defends from each side, and is never better off from the flank", options, () => {
  assertForAll((token, sheet) => {
    const targetOf = ({ figure }) => Number.parseInt(figure.replace("−", "-"), 10) || 0;
    const dodgeFrom = (bearing) => library.defenseRows(token, { bearing }).groups[0].map(targetOf);
    const front = dodgeFrom("front");
    assert.equal(front.length, sheet.locations.length);
    for (const bearing of ["left", "right", "rear"]) {
      assert.ok(
        dodgeFrom(bearing).every((target, index) => target <= front[index]),
        bearing,
      );
    }
  });
});

test("every actor can be wounded in each location", options, () => {
  assertForAll((token, { locations }) => {
    for (const location of [null, ...locations.map(({ name }) => name)]) {
      const { result, fault } = library.hitOn(token, { location, type: "imp", points: 5000, divisor: 1 });
      assert.match(result ?? fault, /\(−?\d+\)$/, location);
    }
  });
});

/** A row's chance to hit and its mean damage, as the window words them. It is null if it is not allowed. */
function prospectOf({ rows }) {
  const { chance, damage, objections } = rows.find(({ maneuver }) => maneuver === "attack") ?? {};
  const [, dice, adds = 0, times = 1] = /^(\d+)d([+-]\d+)?(?:[x×](\d+))?/.exec(damage) ?? [];
  if (objections || !dice || / ex\b/.test(damage)) return null;
  const mean = (3.5 * dice + Number(adds)) * times * (damage.includes("halved") ? 0.5 : 1);
  return { chance: Number.parseFloat(chance), mean };
}

for (const yards of [1, 10]) {
  test(`at ${yards} yd, no other weapon beats the first on both chance and damage`, options, async (context) => {
    const actors = readDataLines("library/actors.jsonl.gz").flatMap((actor, row) => [
      { ...actor, place: { x: 0, y: 500 * row } },
      { ...goblin(), name: `Foe ${row}`, place: { x: 100 * yards, y: 500 * row } },
    ]);
    const { tokens, attackRows, refOf } = await readerOf(actors);
    const beaten = [];
    let compared = 0;
    for (let place = 0; place < tokens.length; place += 2) {
      const ask = (weapon) => attackRows(tokens[place], { weapon, sight: { targets: [refOf(tokens[place + 1])] } });
      const view = ask(null);
      const first = prospectOf(view);
      for (const { key } of first ? view.weapons.filter(isRow) : []) {
        const other = prospectOf(ask(key));
        compared += Number(other !== null);
        if (other?.chance > first.chance && other.mean > first.mean)
          beaten.push([tokens[place].name, view.weapon.key, key]);
      }
    }
    context.diagnostic(`${compared} weapons compared`);
    assert.ok(compared > 100);
    assert.deepEqual(beaten, []);
  });
}

const SPECIALTIES = ["Axe/Mace", "Dart", "Disc", "Harpoon", "Knife", "Shuriken", "Spear", "Stick"];
const SKILLS = ["Throwing", "Spear Thrower", "Sling", "Bolas", "Lasso", "Net", "Cloak"]
  .concat(SPECIALTIES.map((specialty) => `Thrown Weapon (${specialty})`))
  .map((name) => ({ name, level: 12 }));

/** Reads the library's ranged rows with some columns replaced, and gives the share of each result. */
function ratesWith(replaced, context) {
  const rows = readDataLines("library/ranged-rows.jsonl");
  const sheet = { st: 13, dx: 10, might: { thrust: "1d", swing: "2d-1" }, skills: SKILLS };
  const listed = rows.map(({ truth: _, ...columns }) => ({ ...columns, ...replaced }));
  const { weapons } = rules.readArsenal({ ...sheet, weapons: listed });
  const read = rows.map((row, index) => ({ ...row, weapon: weapons[index] }));
  const rate = (name, among, holds) => {
    const count = among.filter(holds).length;
    context.diagnostic(`${name}: ${count} of ${among.length}`);
    return count / among.length;
  };
  const thrown = read.filter(({ truth }) => truth.thrown);
  const others = read.filter(({ truth }) => !truth.thrown);
  const isThrow = ({ weapon }) => weapon.missile !== "shot";
  const isRight = ({ weapon, truth }) => truth.skills.includes(weapon.skill?.name) && weapon.stroke === truth.stroke;
  return {
    asked: rate("Rows that are asked about", read, ({ weapon }) => weapon.unsure),
    found: rate("Thrown rows read as throws", thrown, isThrow),
    mistaken: rate("Others read as throws", others, isThrow),
    right: rate("Throws with the right skill and stroke", thrown, isRight),
  };
}

test("thrown rows are told from the rest, with their skill and stroke", options, (context) => {
  const { asked, found, mistaken, right } = ratesWith({}, context);
  assert.ok(asked <= 0.05 && found >= 0.98 && mistaken <= 0.01 && right >= 0.95);
});

test("they are still told without Shots and mode, which a stat block lacks", options, (context) => {
  const { found, mistaken, right } = ratesWith({ shots: "", mode: "" }, context);
  assert.ok(found > 0.95 && mistaken < 0.05 && right > 0.95);
});
