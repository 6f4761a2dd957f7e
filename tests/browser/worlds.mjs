/** Worlds, rules and actors that several files of tests start from. */

import { archer, guard, orc } from "../host/worlds/characters.mjs";
import { heroWorld } from "../host/worlds/heroes.mjs";
import { duel } from "./table.mjs";

/** The rules with wounds switched on. */
export const WOUNDS = { wounds: { enabled: true } };

/** A duel at five yards, with wounds on. `wounds` sets more of their switches. */
export function wounding(options = {}, wounds = {}) {
  return duel({ gap: 5, ...options, rules: { ...options.rules, wounds: { enabled: true, ...wounds } } });
}

/** Dorrec, whose turn it is, between two orcs that face him. `traits` and `hp` are his. */
export function swordplay({ gap = 1, traits, hp, foeHp, more = [], ...options } = {}) {
  const tokens = [
    { actor: "Dorrec", at: [10, 12], rotation: 270, disposition: 1 },
    { actor: "Orc", at: [10 + gap, 12], rotation: 90, disposition: -1 },
    { actor: "Orc", name: "Orc 2", at: [10 + gap, 13], rotation: 90, disposition: -1 },
    ...more,
  ];
  return duel({
    actors: [guard({ traits, hp }), orc({ hp: foeHp }), archer()],
    scene: { tokens, cells: [30, 24] },
    ...options,
  });
}

/** The Hero street out of combat, where a flight does not wait for Segments to pass. */
export function street({ scene, ...options } = {}) {
  return heroWorld({ scene: { combat: false, ...scene }, ...options });
}

/** Brunna and the orc in a game system that the module cannot read. Her spear is typed into our form. */
export function manualActors() {
  const weapons = [{ name: "Spear", level: 14, range: "x1/x2", damage: "thr+3 imp", thrown: true }];
  return [
    { name: "Brunna", type: "pc", system: {}, player: true, flags: { "heave-ho": { sheet: { version: 1, weapons } } } },
    { name: "Orc", type: "npc", system: {} },
  ];
}

/** Adds a scene that nobody views, with an unlinked orc for each of these changes to its actor. */
export function withCopiesElsewhere(world, deltas) {
  const { Scene, Token } = world.documents;
  const orc = Token.find(({ name }) => name === "Orc");
  Scene.push({ ...Scene[0], _id: "elsewhere", name: "Elsewhere" });
  Token.push(...deltas.map((delta, index) => ({ ...orc, _id: `copy${index}`, _parent: "elsewhere", delta })));
  return world;
}

/** What a token stores of a hit for 4 HP and its shock. */
export function hitDelta({ isCounted, isShown }) {
  const hit = { at: 1, hp: 4, statuses: ["shock4"], found: [], keeper: "token", ...(isShown && { shown: "done" }) };
  const ledger = { version: 2, entries: { hit }, ...(isCounted && { counted: { token: { k_hp: { lost: 4 } } } }) };
  return { flags: { "heave-ho": { ledger } }, ...(isCounted && { system: { HP: { value: 8 } } }) };
}
