/** Each call that takes several lists, with all of them at one size and at ten times that. */

import { rules } from "../node/built.mjs";
import { GOOD_INPUTS } from "../node/calls.mjs";
import { report } from "./report.mjs";

const GOAL = 15;
const ROUNDS = 3;

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The rules drop the digits from a name, so these differ in their letters. */
const word = (index) => String(index).replace(/\d/g, (digit) => "bcdfghjklm"[digit]);
const listed = (count) => many(count, (index) => ({ name: `Lore ${word(index)}`, level: 12, points: 2 }));
const patient = (count) => ({ ht: 10, hp: 10, traits: listed(count), skills: listed(count) });
const { grid } = GOOD_INPUTS.measure;

function wounds(count) {
  const wound = { part: "arm", severity: -2, damageType: "cut", knockback: 1 };
  return many(count, (index) => ({ id: `w${index}`, wound: { ...wound, location: `Arm ${index}` } }));
}

const answers = (count) =>
  many(count, (index) => ({ id: `a${index}`, answer: { to: `w${index}`, check: "balance", roll: 9, target: 10 } }));

const care = (count, kind, more) =>
  many(count, (index) => ({ id: `c${index}`, care: { kind, amount: 0.001, ...more } }));

const warrior = (count) => ({
  st: 10,
  dx: 10,
  speed: 5,
  traits: listed(5 * count),
  skills: listed(5 * count),
  gear: many(count, () => ({ weight: "0.01 lb", count: 1 })),
  weapons: many(count, (index) => ({ name: `Sword ${index}`, level: 12, parries: true })),
  held: many(count, () => ({ kind: "grapple", location: "Left Leg", twoHands: false })),
  used: many(count, () => ({ action: "attack", limb: "hand", count: 1 })),
});

function footprint(count, left) {
  return { cells: many(count, (index) => ({ x: left + 100 * (index % 50), y: 100 * Math.floor(index / 50) })) };
}

/** The call, its lists, the smaller size, and the input for a size. */
const CASES = [
  [
    "condition",
    "records, traits, skills, sites and unanswered rolls",
    300,
    (count) => ({
      patient: patient(count),
      rules: { pain: true, bleeding: true },
      records: [...wounds(count), ...answers(count).reverse()],
    }),
  ],
  [
    "condition",
    "sites and treatments",
    100,
    (count) => ({
      patient: patient(0),
      records: [...wounds(count), ...care(count, "firstAid", { roll: 9, skill: 12 })],
    }),
  ],
  [
    "condition",
    "sites and rests",
    100,
    (count) => ({ patient: patient(0), records: [...wounds(count), ...care(count, "rest")] }),
  ],
  [
    "defenseOptions",
    "locations, guards, traits and skills",
    20,
    (count) => ({
      defender: {
        dodge: 8,
        traits: listed(10 * count),
        skills: listed(10 * count),
        guards: many(count, () => ({ kind: "parry", level: 9 })),
      },
      locations: many(count, (index) => ({ name: `Leg ${index}` })),
      attack: { bearing: "left" },
    }),
  ],
  [
    "readArsenal",
    "weapons, sports, traits and skills",
    200,
    (count) => ({
      st: 10,
      dx: 10,
      traits: listed(count),
      skills: listed(count),
      weapons: many(count, (index) => ({ name: "Spear", mode: "Thrown", skill: index % 2 ? "Lore b" : null })),
      sports: listed(count).map(({ name }) => ({ skill: name })),
    }),
  ],
  ["areteProfile", "weapons, holds, gear, traits and skills", 20, warrior],
  ["areteDefenses", "the same", 20, (count) => ({ defender: warrior(count), blow: { roll: 10, target: 12 } })],
  [
    "areteAttack",
    "the same",
    20,
    (count) => ({ ...GOOD_INPUTS.areteAttack, attacker: warrior(count), foe: warrior(count) }),
  ],
  [
    "throwOptions",
    "modifiers and those overruled",
    300,
    (count) => ({
      ...GOOD_INPUTS.throwOptions,
      hostModifiers: many(count, () => ({ label: "Cap", amount: 0, most: 9 })),
      ignore: many(count, () => "range"),
    }),
  ],
  [
    "heroCourse",
    "obstacles ahead and behind",
    500,
    (count) => ({
      throw: { str: 50, massKg: 1 },
      line: { from: { x: 0, y: 0 }, inch: { x: 200, y: 0 }, cellPixels: 100 },
      sighted: many(count, (index) => ({ key: `a${index}`, obstacle: { atInches: count - index, def: 9, body: 9 } })),
      behind: many(count, (index) => `b${index}`),
    }),
  ],
  ["measure", "two tokens' cells", 250, (count) => ({ grid, from: footprint(count, 0), to: footprint(count, 9000) })],
];

/** Milliseconds of CPU time for one call, which other work on the machine does not add to. */
function cpuTimeOf(call, input, calls) {
  const start = process.cpuUsage();
  for (let done = 0; done < calls; done += 1) rules[call](input);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / calls;
}

export function benchLists() {
  for (const [call, lists, size, inputOf] of CASES) {
    const small = inputOf(size);
    const large = inputOf(10 * size);
    rules[call](large);
    const rounds = many(ROUNDS, () => ({ small: cpuTimeOf(call, small, 10), large: cpuTimeOf(call, large, 1) }));
    // The compiler's and the collector's threads only ever add to a round.
    const baseline = Math.min(...rounds.map((round) => round.small));
    const value = Math.min(...rounds.map((round) => round.large));
    report(`${call}, with ten times the ${lists.replace("the ", "")}`, {
      value,
      baseline,
      against: "the smaller",
      goal: `at most ×${GOAL}`,
      met: value <= GOAL * baseline,
    });
  }
}
