/** A table of two GMs and three players, and the steps that each can take. */

import { LEVELS } from "../../host/changes.mjs";
import { character, melee, thrown } from "../../host/worlds/characters.mjs";
import { Client, compile, USERS } from "./client.mjs";
import { Clock, Server } from "./network.mjs";

export const NAMES = ["Ada", "Bram", "Orc"];
export const START = { hp: 30, fp: 12, javelins: 5 };
/** Only Ada starts with any, so that the others need a new row. */
export const POTIONS = 9;

const PAGE = compile();

const LOCATIONS = [
  { where: "Torso", penalty: "0", roll: "3-12", dr: 0 },
  { where: "Right Arm", penalty: "-2", roll: "13-18", dr: 0 },
];

/** Three stand beside each other, so that each can strike or throw at the other two. Eve's imp takes no part. */
export const PLACES = {
  Ada: { x: 0, y: 0 },
  Bram: { x: 100, y: 0 },
  Orc: { x: 0, y: 100 },
  Imp: { x: -3000, y: -3000 },
};

function actor(name, owner) {
  const { system } = character(name, {
    weight: 20,
    hp: START.hp,
    ht: START.fp,
    gear: [["Javelin", START.javelins, 2], ...(name === "Ada" ? [["Potion", POTIONS, 1]] : [])],
    skills: { Acrobatics: 12, "First Aid": 14, Throwing: 16 },
    locations: LOCATIONS,
    ranged: [
      thrown("Javelin", 16, "3d-2 cr", "24/40"),
      thrown("Bomb", 16, "2d [1d] cr ex", "10/20"),
      thrown("Grenade", 16, "2d cr ex", "10/20", { notes: "Fuse 1" }),
      thrown("Gun", 16, "1d pi", "99/999", { mode: "", shots: "30(3)", rof: "3", rcl: "1" }),
      thrown("Launcher", 16, "1d cr ex", "99/999", { mode: "", shots: "30(3)", rof: "2", rcl: "6" }),
    ],
    melee: [melee("Club", "Swing", 16, "3d-2 cr", owner ? {} : { parry: "No" })],
  });
  const sheet = { ...system, encumbrance: {}, currentdodge: 9 };
  return [
    name,
    {
      name,
      ownership: owner ? { [owner]: LEVELS.OWNER } : {},
      system: sheet,
      flags: {},
      effects: [],
      place: PLACES[name],
    },
  ];
}

const ACTORS = JSON.stringify(
  Object.fromEntries([actor("Ada", "ann"), actor("Bram", "bo"), actor("Orc", null), actor("Imp", "eve")]),
);

const worldOf = (actors) => ({
  actors,
  messages: [],
  users: Object.fromEntries(USERS.map(({ id }) => [id, { flags: {} }])),
  settings: {},
  scene: { flags: {} },
  combat: { round: 1, turn: 0, order: Object.keys(actors).slice(0, 3), flags: {} },
});

/** Where each total is in an actor's data. */
export const PATHS = {
  hp: "system.HP.value",
  fp: "system.FP.value",
  javelins: "system.equipment.carried.00000.count",
};

export class Table {
  clock = new Clock();
  clients = {};
  /** Errors that neither the network nor a refused click explains. */
  faults = [];

  constructor({
    random,
    delay,
    wounds = {},
    skew = () => 0,
    page = PAGE,
    rules = {},
    seats = ["gm", "assistant", "ann", "bo"],
    actors = JSON.parse(ACTORS),
  }) {
    this.random = random;
    this.delay = delay;
    this.page = page;
    this.settings = { version: 1, wounds, missiles: { useUp: true, extraEffort: true }, ...rules };
    this.server = new Server(worldOf(actors));
    for (const seat of seats) this.clients[seat] = new Client(this, seat, { skew: skew() });
  }

  quiet() {
    return this.clock.runUntilQuiet();
  }

  /** The page is gone at once, and is back after `ms`. */
  reload(id, ms) {
    const { skew, storage, isGone } = this.clients[id];
    if (isGone) return;
    this.clients[id].dispatch("pagehide");
    const comeBack = () => {
      this.clients[id] = new Client(this, id, { skew, storage });
    };
    this.server.disconnect(this.clients[id], () => this.clock.at(this.clock.now + ms, comeBack));
  }

  /** An actor as the server holds it. */
  stateOf(name) {
    const { system, effects } = this.server.world.actors[name];
    return {
      hp: system.HP.value,
      fp: system.FP.value,
      javelins: system.equipment.carried["00000"].count,
      severity: system.conditionalinjury.injury.severity,
      statuses: effects.map(({ status }) => status).sort(),
    };
  }
}

const WEAPONS = {
  Javelin: "k_weapon_Javelin_Thrown",
  Club: "k_melee_Club_Swing_0",
  Bomb: "k_weapon_Bomb_Thrown",
  Grenade: "k_weapon_Grenade_Thrown",
  Potion: "k_item_Potion",
  Gun: "k_weapon_Gun_",
  Launcher: "k_weapon_Launcher_",
};

/** Attacks, and hits unless the dice say otherwise. Gives the attack's card. */
export function attack(client, by, target, { weapon = "Javelin", dice = [3, 3, 3], sight: more, ...choices } = {}) {
  const { refOf, takeStepFor } = client.module;
  const sight = { targets: [refOf(client.token(target))], ...more };
  client.queuedDice = [...dice];
  return takeStepFor(client.token(by), { attack: { weapon: WEAPONS[weapon] ?? weapon, sight, ...choices } });
}

/** Rolls from 1 to 16 points for an attack. Gives the damage card. */
export function rollDamage(client, attackCard, points) {
  const above = points - 1;
  client.queuedDice = [0, 5, 10].map((before) => 1 + Math.max(0, Math.min(5, above - before)));
  return client.module.takeStepFor(client.token(attackCard.by.name), { damage: { cause: attackCard.id } });
}

/** The buttons that this user sees on a card. */
export function buttonsOn(client, id) {
  const { cardWithId, sectionsFor } = client.module;
  return sectionsFor(cardWithId(id), {}).flatMap(({ buttons = [] }) => buttons);
}

export const press = (client, id, label) =>
  buttonsOn(client, id)
    .findLast((button) => button.label.startsWith(label))
    .run();

export const undo = (client, name, id) =>
  client.module.runAction({ undo: { steps: [{ actor: `Actor.${name}`, id }] } });
