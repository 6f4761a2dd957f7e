/** The practice table: a yard with a walled storehouse, on each kind of grid. */

import { buildWorld, GRID_TYPES } from "./build.mjs";
import { conrad, giant, goblin, grenadier, hurler, mage, orc } from "./characters.mjs";
import { heroWorld } from "./heroes.mjs";

const WALLS = [
  { c: [22, 2, 32, 2] },
  { c: [32, 2, 32, 9] },
  { c: [32, 9, 22, 9] },
  { c: [22, 9, 22, 7] },
  { c: [22, 7, 22, 4], door: 1 },
  { c: [22, 4, 22, 2] },
  { c: [24, 26, 24, 32] },
];

const CAST = [
  { actor: "Brunna", at: [9, 17], rotation: 270 },
  { actor: "Orc", at: [35, 17], rotation: 90 },
  { actor: "Ilvane", at: [8, 22], rotation: 270 },
  { actor: "Orc", name: "Orc Scout", at: [19, 19], rotation: 90 },
  ...[0, 1, 2].map((index) => ({
    actor: "Goblin",
    name: `Goblin ${index + 1}`,
    at: [26 + 2 * index, 5],
    rotation: 90,
  })),
  { actor: "Hill Giant", at: [53, 22], size: 3, rotation: 90 },
  { actor: "Goblin", name: "Goblin 4", at: [53, 24], rotation: 90 },
  { actor: "Conrad", at: [5, 12], rotation: 270 },
];

const rulesOf = (rules) => ({ "heave-ho.rules": { version: 1, ...rules } });

/** @param sheets More actors. They are the player's, and get a scene of their own. */
export function practiceWorld({ sheets = [], dorrecAt = [12, 24], view = [3, 1, 38, 28], ...options } = {}) {
  const yard = (name, type) => ({
    name,
    map: "yard",
    view,
    cells: [72, 52],
    grid: { type },
    walls: WALLS,
    tokens: [...CAST, { actor: "Dorrec", at: dorrecAt, rotation: 270 }],
    combat: true,
  });
  const guests = sheets.map(({ name }, index) => ({ actor: name, at: [3 + 2 * (index % 2), 2 + 2 * index] }));
  const range = {
    name: "Your sheets",
    cells: [48, Math.max(32, 2 * sheets.length + 4)],
    tokens: [...guests, { actor: "Orc", at: [29, 14] }],
    combat: true,
  };
  return buildWorld({
    settings: rulesOf({ wounds: { enabled: true }, missiles: { sportSkills: true } }),
    actors: [
      hurler(),
      mage(),
      conrad(),
      grenadier(),
      orc(),
      goblin(),
      giant(),
      ...sheets.map((sheet) => ({ ...sheet, player: true })),
    ],
    scenes: [
      ...(sheets.length > 0 ? [range] : []),
      yard("Yard (gridless)", GRID_TYPES.gridless),
      yard("Yard (hexes)", GRID_TYPES.hexRows),
      yard("Yard (squares)", GRID_TYPES.square),
    ],
    ...options,
  });
}

function areteWorld(options) {
  const closeUp = { dorrecAt: [18, 19], view: [6, 12, 18, 13] };
  const world = practiceWorld({ ...options, ...closeUp, settings: rulesOf({ arete: { enabled: true } }) });
  // The module writes Turn Sequence wherever there is no initiative yet.
  for (const combatant of world.documents.Combatant) combatant.initiative = null;
  return world;
}

/** The worlds that `npm start` serves, by name. The table opens on the first, which is one of `firstSystem`. */
export function practiceWorlds({ firstSystem, generation, sheets }) {
  const street = {
    tokens: [{ actor: "Magpie", name: "Lookout", at: [23, 18], rotation: 90 }],
    scene: { view: [0, 5, 29, 21] },
  };
  const gurps = { ...practiceWorld({ generation, sheets, isNew: true }), lesson: "gurps" };
  const arete = { ...areteWorld({ generation, sheets, isNew: true }), lesson: "arete" };
  const hero = { ...heroWorld({ generation, isNew: true, hasKnockback: true, ...street }), lesson: "hero" };
  return firstSystem === hero.system.id ? { hero, gurps, arete } : { gurps, arete, hero };
}
