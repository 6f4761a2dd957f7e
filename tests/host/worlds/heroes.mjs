/** Sample Hero characters of our own, and a street to throw them down. */

import { HERO_SYSTEM } from "../hero/id.mjs";
import { buildWorld } from "./build.mjs";

const item = (name, XMLID, system, type = "power") => ({
  name,
  type,
  isActive: true,
  system: { XMLID, ...system },
});

/** @param limitation  The id of a modifier that makes it conditional. */
export function armor(name, pd, limitation) {
  const modifier = { XMLID: limitation, BASECOST: -1, OPTIONID: "RARE", OPTION_ALIAS: "Bullets" };
  return item(name, "ARMOR", { PDLEVELS: pd, EDLEVELS: 0, MODIFIER: limitation ? [modifier] : [] });
}

/** Armor that works on a roll of 11 or less. */
export const unsureArmor = (name, pd) =>
  item(name, "ARMOR", {
    PDLEVELS: pd,
    EDLEVELS: 0,
    MODIFIER: [{ XMLID: "ACTIVATIONROLL", BASECOST: -1, OPTION: "11", OPTIONID: "11", OPTION_ALIAS: "11-" }],
  });

/** @param option  BODYONLY or BODYORSTUN. */
export const ablativeArmor = (name, pd, option) =>
  item(name, "ARMOR", {
    PDLEVELS: pd,
    EDLEVELS: 0,
    MODIFIER: [{ XMLID: "ABLATIVE", BASECOST: -1, OPTION: option, OPTIONID: option, OPTION_ALIAS: option }],
  });

export const nightvision = () => item("Nightvision", "NIGHTVISION", {});

export function reduction(name, percent) {
  const option = `LVL${percent}NORMAL`;
  return item(name, "DAMAGEREDUCTION", { INPUT: "Physical", OPTION: option, OPTIONID: option, OPTION_ALIAS: name });
}

export const negation = (name, classes) =>
  item(name, "DAMAGENEGATION", { ADDER: [{ XMLID: "PHYSICAL", LEVELS: classes }] });

export function vulnerability(name, option) {
  const system = { INPUT: "Falls", MODIFIER: [{ XMLID: "MULTIPLIER", OPTIONID: option, OPTION_ALIAS: option }] };
  return item(name, "VULNERABILITY", system, "disadvantage");
}

function hero(name, scores, { items = [], player = false } = {}) {
  const all = {
    str: 10,
    dex: 10,
    con: 10,
    ocv: 3,
    dcv: 3,
    spd: 2,
    pd: 2,
    ed: 2,
    body: 10,
    stun: 20,
    leaping: 2,
    ...scores,
  };
  const characteristics = Object.fromEntries(Object.entries(all).map(([key, value]) => [key, { value, max: value }]));
  const system = { is5e: true, characteristics, CHARACTER: { CHARACTER_INFO: { WEIGHT: 220.46 } } };
  return { name, type: player ? "pc" : "npc", system, items, player };
}

export const brick = (more) =>
  hero(
    "Girder",
    { str: 55, dex: 20, con: 28, ocv: 7, dcv: 7, spd: 4, pd: 25, body: 20, stun: 70 },
    {
      player: true,
      items: [
        item("Wallop", "ENERGYBLAST", { LEVELS: 12, INPUT: "PD" }),
        item("Wrecking ball", "CUSTOMPOWER", { WEIGHT: "110.23" }, "equipment"),
      ],
      ...more,
    },
  );

export const thug = (more) =>
  hero(
    "Magpie",
    { str: 20, dex: 14, con: 18, ocv: 5, dcv: 5, spd: 2, pd: 5, body: 12, stun: 40, flight: 10 },
    {
      items: [
        item("Padded suit", "ARMOR", { PDLEVELS: 3, EDLEVELS: 3 }),
        item("Acrobatics", "ACROBATICS", { roll: "13-" }, "skill"),
        item("Breakfall", "BREAKFALL", { roll: "13-" }, "skill"),
        item("Gale", "ENERGYBLAST", { LEVELS: 8, INPUT: "ED", MODIFIER: [{ XMLID: "DOUBLEKB", BASECOST: 0.75 }] }),
      ],
      ...more,
    },
  );

/** The same character in the sixth edition, which has Damage Negation and no power called Armor. */
export function inSixthEdition({ system, items, ...actor }) {
  const converted = (own) => (own.XMLID === "ARMOR" ? { ...own, XMLID: "FORCEFIELD" } : own);
  return {
    ...actor,
    system: { ...system, is5e: false },
    items: items.map((own) => ({ ...own, system: converted(own.system) })),
  };
}

/**
 * Girder holds Magpie, 13½″ from a brick wall. The fight opens in Segment 12, on Girder's DEX. The
 * system's knockback is off unless a test asks for it, as is its new tracker.
 */
export function heroWorld({
  hasKnockback = false,
  tracker = "old",
  actors = [brick(), thug()],
  tokens = [],
  isHeld = true,
  settings,
  scene,
  ...world
} = {}) {
  const cast = [
    { actor: "Girder", at: [3, 18], rotation: 270 },
    { actor: "Magpie", at: [4, 18], rotation: 90 },
  ];
  const street = {
    name: "Street",
    map: "street",
    cells: [48, 26],
    grid: { distance: 2, units: "m", diagonals: 1 },
    walls: [{ c: [18, 12, 18, 24] }],
    combat: true,
  };
  const built = buildWorld({
    system: HERO_SYSTEM,
    version: "4.3.17",
    actors,
    scenes: [{ ...street, tokens: [...cast, ...tokens], ...scene }],
    settings: {
      ...(hasKnockback && { [`${HERO_SYSTEM}.knockback`]: true }),
      ...(tracker === "new" && {
        [`${HERO_SYSTEM}.alphaTesting`]: true,
        [`${HERO_SYSTEM}.singleCombatantTracker`]: true,
      }),
      ...settings,
    },
    ...world,
  });
  const { Token, Combat, ActiveEffect, Actor } = built.documents;
  const victim = Token[1];
  // An unlinked token keeps its actor's effects itself.
  const victimId = victim.actorLink ? victim.actorId : victim._id;
  const victimUuid = victim.actorLink
    ? `Actor.${victim.actorId}`
    : `Scene.${victim._parent}.Token.${victim._id}.Actor.${victim.actorId}`;
  // A Grab whose squeeze has been applied is two effects with flags, and no status.
  const grab = [
    {
      _id: "grabbed000000000",
      _parent: victimId,
      name: "Grabbed",
      flags: { [HERO_SYSTEM]: { grabberByUuid: `Actor.${Actor[0]._id}` } },
    },
    {
      _id: "grabbing00000000",
      _parent: Actor[0]._id,
      name: "Grabbing",
      flags: { [HERO_SYSTEM]: { targetUuids: [victimUuid] } },
    },
  ];
  if (isHeld) ActiveEffect.push(...grab);
  for (const combat of Combat) {
    Object.assign(combat, {
      // Girder has three Phases before Segment 12, and each of the others has one.
      turn: 3 + (Token.length - 1),
      flags: tracker === "new" ? { [HERO_SYSTEM]: { currentSegment: 12, actingPriority: 20.5 } } : {},
    });
  }
  return built;
}
