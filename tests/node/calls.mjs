/** One good input for every call. */

const here = { x: 50, y: 50 };
const there = { x: 950, y: 50 };
const grid = { kind: "square", size: 100, distance: 1, yardsPerUnit: 1 };
const legs = [{ from: { x: -250, y: 50 }, to: here }];
const from = { cells: [here] };
const reach = { halfDamage: 10, max: 20, takesRun: true };
const rolled = { roll: 10, target: 12 };
const listed = (name) => [{ name, level: 12, points: 2 }];
const heroVictim = { con: 10, stun: 30, takesStun: true, canBeStunned: true, statuses: ["prone"] };
const javelin = {
  st: 12,
  range: "x1/x2",
  damage: "1d imp",
  skill: { name: "Throwing", overDx: 1 },
  rules: {},
  might: {},
};
const cut = {
  system: "conditional",
  blow: { damage: 6, type: "cut" },
  target: { hp: 10, dr: [2], traits: listed("Unliving") },
};
const swing = { ...cut, system: "plus24", blow: { st: 12, kind: "swing", type: "cut" } };
const slope = { across: 1, rise: 0 };
const duelist = { blow: swing.blow, body: { hp: 10 }, ht: 10, skill: 12 };
const wound = { location: "Torso", part: "torso", severity: -2 };
const locations = [{ name: "Torso", roll: "3-18", ruling: {} }];
const hold = { kind: "lock", twoHands: true };
const warrior = {
  st: 10,
  dx: 10,
  speed: 5,
  stance: {},
  rules: { lethalPercents: [100] },
  held: [hold],
  gear: [{ weight: 2, count: 1 }],
  skills: listed("Judo"),
  traits: listed("Alertness"),
  weapons: [{ level: 12, parries: true }],
  used: [{ action: "dodge", limb: "body", count: 1 }],
};
const patient = { ht: 10, hp: 10 };
const loss = { id: "a", part: "torso", points: 6, left: 4, knockback: 1 };
const modifiers = [{ label: "Shock", amount: -1 }];

export const GOOD_INPUTS = {
  areteAttack: { attacker: warrior, foe: warrior, weapon: { level: 12, damage: "sw cut" }, given: modifiers },
  areteContest: { kind: "bodyStrike", challenger: rolled, foes: [rolled] },
  areteDefenses: { defender: warrior, blow: rolled, hostModifiers: modifiers },
  areteExchange: { attacker: { battleSkill: 12, roll: 9 }, defender: { battleSkill: 12, defense: "parry" } },
  areteFighter: { st: 10, weightLb: 150, speed: 5, skill: 12, tactics: 10 },
  areteInitiative: { sequence: 7, others: [7.1], dice: [3] },
  areteOrder: { sequences: [7, 6] },
  areteProfile: warrior,
  areteStray: { type: "imp", rolls: [9, 1] },
  bands: { grid, from, reach, further: reach, legs, labelToward: there },
  blast: { grid, at: here, radius: 3, tokens: [from] },
  bodyPoints: { grid, pivot: here, rotation: 90, width: 2, length: 3, ahead: 0, aside: 0 },
  catalog: {},
  condition: {
    patient,
    rules: { pain: true, bleeding: true },
    records: [
      { id: "a", wound },
      { id: "b", answer: { to: "a", check: "knockdown", ...rolled } },
      { id: "c", care: { kind: "rest", amount: 1 } },
    ],
  },
  critical: { rolledFor: "parry", outcome: "criticalFailure", threat: "melee", guard: "Axe" },
  defenseOptions: {
    defender: {
      dodge: 8,
      skills: listed("Acrobatics"),
      guards: [{ kind: "parry", level: 9 }],
      spent: { defenses: [{ guard: "parry" }] },
    },
    locations,
    attack: {},
    picks: {},
    rules: {},
    hostDodge: modifiers,
  },
  dodge: { base: 8, location: "Hand", ruling: {}, rules: { bobbing: "dx" } },
  findLocation: { name: "Face", locations },
  findPlace: { name: "Rechter Arm", names: ["Left Arm", "Right Arm"] },
  floorAt: { grid, at: there, elevation: 10, airborne: false, base: 0, others: [{ footprint: from }] },
  fragmentAttack: { yards: 4, size: 1, posture: "prone" },
  lineOfFire: {
    grid: { kind: "square", size: 100, distance: 1 },
    from,
    to: { cells: [there] },
    walls: [{ from: { x: 500, y: 0 }, to: { x: 500, y: 100 } }],
    others: [{ footprint: { cells: [{ x: 350, y: 50 }] } }],
  },
  heroBody: { weightLb: 200, powers: [{ id: "GROWTH", levels: 1 }], moves: [4] },
  heroCourse: {
    throw: { knockbackInches: 10, obstacles: [{ atInches: 1, def: 1, body: 1 }], slowings: [{ atInches: 1, by: 1 }] },
    line: { from: here, inch: { x: 100, y: 0 }, cellPixels: 100 },
    atInches: 2,
    sighted: [{ key: "wall", obstacle: { atInches: 6, def: 5, body: 3 } }],
    behind: ["door"],
    ruling: {},
    braced: {},
    clock: { thrown: { segment: 12, dex: 20 }, now: { segment: 13, dex: 10 } },
  },
  heroDamage: { faces: [3, 6], defense: 2 },
  heroKnockback: { victim: heroVictim, taken: { stun: 15, body: 3 }, lost: { stun: 5, body: 1 }, multiplier: 1 },
  heroPath: { grid, from: here, toward: there, legs, walls: [{ from: { x: 400, y: 0 }, to: { x: 400, y: 99 } }] },
  heroRedirect: { here, inchPixels: 100, slope, leftInches: 9, atInches: 6, toward: there },
  heroStrike: { ocv: 6, dcv: 3, dice: 2, faces: [3, 3, 3, 6, 5, 1, 1] },
  howManyHits: { attacker: duelist, target: duelist, hits: 3, rules: {} },
  heroTables: {},
  heroDefense: { pd: 4, powers: [{ id: "ARMOR", pd: 6 }] },
  heroGrab: { later: ["attackOnHeld"] },
  heroKnockbackLine: { from: here, attackers: [{ at: there, ocv: 6 }] },
  heroActionCost: { way: "grab", phase: { isOwn: false, hasAborted: false } },
  heroGrip: { yards: 1, isHeld: true, isHeldByAnother: false },
  rangePenalty: { yards: 10, table: "standard" },
  heroThrow: {
    str: 55,
    massKg: 100,
    thrown: { def: 8, body: 12 },
    obstacles: [{ atInches: 9, def: 1, body: 1 }],
    slowings: [{ atInches: 3, by: 1 }],
    rules: {},
  },
  heroWall: { own: { def: 7 }, scene: { material: "wood" } },
  heroWayEffect: { way: "grab", succeeded: true, slowedBy: 3, braced: {} },
  heroWayOut: { way: "movement", velocity: 9, inches: 2, fullMove: 4 },
  heroWaysOut: {
    flier: { acrobatics: 13, breakfall: 12, moves: [{ name: "tunneling", inches: 6 }], statuses: ["prone"] },
    next: "impact",
    velocity: 10,
    landingVelocity: 2,
    halted: true,
    braced: {},
  },
  hindrances: { statuses: ["shock2"], kind: "melee" },
  hpInjury: cut,
  lossEffects: { patient, loss },
  owed: { patient, left: 4, losses: [loss], answers: [{ to: "a", check: "balance", ...rolled }], bleeding: [60] },
  rest: { patient, left: 4, hours: 24, rolls: [10] },
  restLength: { amount: 30, unit: "minutes" },
  hitDamage: { damage: "1d+1 cut", st: 12, might: {}, muscle: { st: 12, kind: "swing", adds: 1 } },
  injury: cut,
  injuryDice: swing,
  injuryGrid: { injury: swing, sts: [10], drs: [0] },
  injuryOdds: swing,
  judge: rolled,
  measure: { grid, from, to: { cells: [there] }, legs, reach },
  physique: { weight: 150 },
  planThrow: javelin,
  readArsenal: {
    st: 10,
    dx: 10,
    skills: listed("Throwing"),
    traits: listed("Arm ST"),
    weapons: [{ name: "Spear" }],
    sports: [{ skill: "Throwing" }],
  },
  readTraits: { traits: listed("Fit") },
  readText: { kind: "range", text: "x1/x2" },
  realism: {},
  resolveCheck: { check: "bleeding", ...rolled },
  rollTarget: { level: 12, modifiers: [{ label: "Shock", amount: -2 }] },
  strength: { st: 12 },
  throwOptions: {
    throw: javelin,
    level: 12,
    fullMove: 5,
    aim: { yards: 40 },
    effort: { will: 10, fp: 10, maxFp: 10 },
    hostModifiers: modifiers,
  },
  totalDamage: { damage: "2d", faces: [1, 2] },
  validate: {
    worldRules: {
      throwing: {},
      sports: [{ skill: "Sports (Caber)" }],
      dodging: {},
      wounds: {},
      strength: {},
      arete: { lethality: { level1: 100, level2: 50, level3: 25, level4: 0 } },
      knockback: {},
      map: { unknownUnitYards: 1 },
    },
    display: { lineWidth: 2, fillPercent: 8 },
    walls: { scene: {}, own: {} },
    sheet: { figures: {}, skills: [{}], weapons: [{ level: 10, range: "x1" }] },
    physique: { dr: ["2"] },
    body: { rulings: [{}] },
    areteFigures: { arms: [{}] },
    heroSheet: {},
    throwOptions: { corrections: {}, objects: [{}] },
    woundDays: { days: 1 },
    care: { kind: "rest", amount: 1 },
  },
  woundFromPoints: { current: 4, max: 10 },
};
