/** Sample characters of our own, in the shape that GGA 0.18 gives an imported sheet. */

const list = (rows) =>
  Object.fromEntries(rows.map((row, index) => [String(index).padStart(5, "0"), { contains: {}, notes: "", ...row }]));

/** GGA works a row's level or DR out afresh from the figure that was imported. */
const imported = (rows, field) => list(rows.map((row) => ({ import: String(row[field]), ...row })));

/** GGA keeps a penalty and a roll as text. */
const HUMANOID = [
  { where: "Eye", penalty: "-9", roll: "-" },
  { where: "Skull", penalty: "-7", roll: "3-4" },
  { where: "Face", penalty: "-5", roll: "5" },
  { where: "Right Leg", penalty: "-2", roll: "6-7" },
  { where: "Right Arm", penalty: "-2", roll: "8" },
  { where: "Torso", penalty: "0", roll: "9-10" },
  { where: "Groin", penalty: "-3", roll: "11" },
  { where: "Left Arm", penalty: "-2", roll: "12" },
  { where: "Left Leg", penalty: "-2", roll: "13-14" },
  { where: "Hand", penalty: "-4", roll: "15" },
  { where: "Foot", penalty: "-4", roll: "16" },
  { where: "Neck", penalty: "-5", roll: "17-18" },
  { where: "Vitals", penalty: "-3", roll: "-" },
];

export const thrown = (name, level, damage, range, more) => ({
  name,
  mode: "Thrown",
  level,
  damage,
  range,
  shots: "T",
  rof: "1",
  st: "6",
  acc: "",
  bulk: "-2",
  halfd: "",
  max: "",
  ...more,
});
export const melee = (name, mode, level, damage, more) => ({
  name,
  mode,
  level,
  damage,
  reach: "1",
  parry: String(3 + Math.floor(level / 2)),
  block: "",
  baseParryPenalty: -4,
  st: "",
  ...more,
});

export function character(
  name,
  {
    st = 10,
    dx = 10,
    iq = 10,
    ht = 10,
    will = iq,
    hp = st,
    speed = (dx + ht) / 4,
    move = Math.floor(speed),
    ...rest
  } = {},
) {
  const {
    thrust = "1d-2",
    swing = "1d",
    size = 0,
    load = 0,
    dr = {},
    skills = {},
    traits = [],
    gear = [],
    player,
    flags,
    weight = 160,
  } = rest;
  const dodge = Math.floor(speed) + 3;
  const attributes = { ST: st, DX: dx, IQ: iq, HT: ht, WILL: will, PER: iq };
  // A skull has DR of its own, and the vitals lie behind the torso's armor.
  const usualDr = { Skull: 2, Vitals: dr.Torso };
  const locations = HUMANOID.map((row) => ({ ...row, dr: dr[row.where] ?? usualDr[row.where] ?? 0 }));
  const system = {
    attributes: Object.fromEntries(Object.entries(attributes).map(([key, value]) => [key, { import: value, value }])),
    HP: { value: hp, max: hp },
    FP: { value: ht, max: ht },
    basicmove: { value: String(move) },
    basicspeed: { value: String(speed) },
    thrust,
    swing,
    liftingmoving: { basiclift: `${Math.round((st * st) / 5)} lb` },
    traits: { sizemod: size < 0 ? String(size) : `+${size}`, weight: `${weight} lb` },
    additionalresources: { bodyplan: "humanoid" },
    encumbrance: list(
      [0, 1, 2, 3, 4].map((level) => ({
        level,
        move: Math.max(1, Math.floor(move * (1 - level / 5))),
        dodge: dodge - level,
        current: level === load,
      })),
    ),
    conditions: { usermods: [], posture: "standing", maneuver: "undefined" },
    conditionalinjury: { RT: { value: 4, points: 0 }, injury: { severity: "", daystoheal: 0 } },
    ads: list(traits.map((trait) => (typeof trait === "string" ? { name: trait } : trait))),
    skills: imported(
      Object.entries(skills).map(([skill, level]) => ({ name: skill, level, type: "SKILL" })),
      "level",
    ),
    melee: imported(rest.melee ?? [], "level"),
    ranged: imported(rest.ranged ?? [], "level"),
    equipment: {
      carried: list(
        gear.map(([item, count, pounds, notes = ""]) => ({
          name: item,
          count,
          weight: pounds,
          notes,
          carried: true,
          equipped: true,
        })),
      ),
      other: {},
    },
    hitlocations: imported(rest.locations ?? locations, "dr"),
  };
  return { name, type: "character", system, player, ...(flags && { flags }) };
}

export const hurler = (more) =>
  character("Brunna", {
    st: 16,
    dx: 14,
    ht: 14,
    will: 13,
    thrust: "1d+1",
    swing: "2d+2",
    weight: 180,
    player: true,
    dr: { Torso: 2 },
    skills: {
      "Thrown Weapon (Spear)": 16,
      "Thrown Weapon (Axe/Mace)": 14,
      Throwing: 14,
      Spear: 14,
      Jumping: 14,
      Acrobatics: 12,
      Tactics: 12,
      "First Aid/TL3": 12,
      "Sports (Javelin)": 15,
    },
    melee: [melee("Spear", "Thrust", 14, "1d+3 imp")],
    ranged: [
      thrown("Javelin", 16, "1d+2 imp", "24/40", { acc: "3", bulk: "-4" }),
      thrown("Hatchet", 14, "2d+2 cut", "24/40", { acc: "1", st: "8" }),
      thrown("Blasting Pot", 14, "2d cr ex", "x2.5", { shots: "1", st: "" }),
    ],
    gear: [
      ["Javelin", 3, 2],
      ["Hatchet", 1, 2],
      ["Blasting Pot", 2, 3],
      ["Iron Skillet", 1, 6],
    ],
    // Her hatchet would otherwise be offered first at short range.
    flags: { "heave-ho": { throwing: { version: 1, last: "k_weapon_Javelin_Thrown" } } },
    ...more,
  });

const BOW_AND_KNIFE = [
  thrown("Short Bow", 15, "1d-1 imp", "110/165", { mode: "Shoot", shots: "1(2)", acc: "1" }),
  thrown("Small Knife", 13, "1d-2 imp", "5/11"),
];

const REVOLVER = thrown("Revolver", 13, "2d-1 pi", "120/1300", {
  mode: "",
  shots: "6(3i)",
  rof: "3",
  rcl: "2",
  acc: "2",
});

export const archer = (more) =>
  character("Ilvane", {
    st: 11,
    dx: 13,
    iq: 12,
    ht: 11,
    thrust: "1d-1",
    swing: "1d+1",
    weight: 135,
    player: true,
    skills: { Bow: 15, Shortsword: 13, Judo: 13, Acrobatics: 13, Tactics: 12, "Thrown Weapon (Knife)": 13 },
    melee: [melee("Shortsword", "Swing", 13, "1d+1 cut")],
    ranged: BOW_AND_KNIFE,
    gear: [
      ["Short Bow", 1, 2],
      ["Small Knife", 2, 0.5],
    ],
    ...more,
  });

export const guard = (more) =>
  character("Dorrec", {
    st: 13,
    dx: 12,
    iq: 11,
    ht: 13,
    thrust: "1d",
    swing: "2d-1",
    weight: 190,
    player: true,
    dr: { Torso: 5, Skull: 6, "Left Arm": 2, "Right Arm": 2 },
    skills: { Broadsword: 16, Shield: 14, Karate: 13, "Guns/TL5 (Pistol)": 13, "First Aid/TL5": 14 },
    melee: [
      melee("Broadsword", "Swing", 16, "2d cut"),
      melee("Karate", "Punch", 13, "1d cr", { reach: "C" }),
      melee("Shield", "Bash", 14, "1d cr", { parry: "", block: "10" }),
    ],
    ranged: [REVOLVER],
    gear: [["Revolver", 1, 2]],
    ...more,
  });

/** Dorrec, with a grenade that bursts as it lands and one that has a fuse. */
export const grenadier = () =>
  guard({
    ranged: [
      REVOLVER,
      thrown("Grenade", 12, "2d cr ex [1d cut]", "x3.5"),
      thrown("Stick Grenade", 12, "3d cr ex", "x2.5"),
    ],
    gear: [
      ["Revolver", 1, 2],
      ["Grenade", 2, 1],
      ["Stick Grenade", 2, 1.5, "Fuse 2-3"],
    ],
  });

/** Ilvane, with two missile spells and potions to toss. */
export const mage = () =>
  archer({
    ranged: [
      ...BOW_AND_KNIFE,
      thrown("Fireball", 14, "1d burn/point", "25/50", { mode: "", shots: "", st: "", acc: "1" }),
      thrown("Explosive Fireball", 14, "1d burn ex/2 points", "25/50", { mode: "", shots: "", st: "", acc: "1" }),
    ],
    gear: [
      ["Short Bow", 1, 2],
      ["Small Knife", 2, 0.5],
      ["Healing Potion", 2, 0.5, "Heals 1d HP."],
    ],
  });

/** The thrower of T Bone's article, who gives his ST, Move and javelin. The other figures are ours. */
export const conrad = () =>
  character("Conrad", {
    st: 16,
    dx: 12,
    ht: 12,
    will: 14,
    move: 7,
    thrust: "1d+1",
    swing: "2d+2",
    weight: 210,
    player: true,
    skills: { "Thrown Weapon (Spear)": 14 },
    ranged: [thrown("Javelin", 14, "1d+2 imp", "24/40", { acc: "3", bulk: "-4" })],
    gear: [["Javelin", 4, 2]],
  });

export const orc = (more) =>
  character("Orc", {
    st: 12,
    dx: 11,
    ht: 12,
    thrust: "1d-1",
    swing: "1d+2",
    weight: 200,
    load: 1,
    dr: { Torso: 2, "Left Arm": 1, "Right Arm": 1 },
    skills: { "Axe/Mace": 13, Shield: 12, "Thrown Weapon (Axe/Mace)": 12, Tactics: 10, Wrestling: 12 },
    melee: [melee("Axe", "Swing", 13, "1d+4 cut"), melee("Buckler", "Bash", 12, "1d-1 cr", { parry: "", block: "9" })],
    ranged: [thrown("Throwing Axe", 12, "1d+4 cut", "12/18", { acc: "2", bulk: "-3", st: "11" })],
    gear: [["Throwing Axe", 2, 4]],
    ...more,
  });

export const goblin = (more) =>
  character("Goblin", {
    st: 8,
    dx: 12,
    thrust: "1d-3",
    swing: "1d-2",
    size: -1,
    weight: 70,
    melee: [melee("Knife", "Stab", 12, "1d-3 imp")],
    ...more,
  });

export const giant = () =>
  character("Hill Giant", {
    st: 32,
    ht: 12,
    move: 7,
    thrust: "3d+1",
    swing: "6d-1",
    size: 2,
    weight: 4000,
    skills: { Throwing: 12 },
    melee: [melee("Tree Trunk", "Swing", 12, "6d+2 cr")],
    flags: {
      "heave-ho": {
        throwing: { version: 1, objects: [{ name: "Boulder", weight: "80 lb", damage: null, radius: null }] },
      },
    },
  });
