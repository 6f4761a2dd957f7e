/** A table of two GMs and two players, and the steps that each can take. */

import { character, melee, thrown } from "../../host/worlds/characters.mjs";
import { Client, compile, USERS } from "./client.mjs";
import { Clock, Server } from "./network.mjs";

export const START = { hp: 30, fp: 12, javelins: 5 };

const PAGE = compile();

const LOCATIONS = [
  { where: "Torso", penalty: "0", roll: "3-12", dr: 0 },
  { where: "Right Arm", penalty: "-2", roll: "13-18", dr: 0 },
];

/** They stand beside each other, so that each can strike or throw at either of the others. */
export const PLACES = { Ada: { x: 0, y: 0 }, Bram: { x: 100, y: 0 }, Orc: { x: 0, y: 100 } };

function actor(name, owner) {
  const { system } = character(name, {
    hp: START.hp,
    ht: START.fp,
    gear: [["Javelin", START.javelins, 2]],
    locations: LOCATIONS,
    ranged: [thrown("Javelin", 16, "3d-2 cr", "24/40")],
    melee: [melee("Club", "Swing", 16, "3d-2 cr", owner ? {} : { parry: "No" })],
  });
  const sheet = { ...system, encumbrance: {}, currentdodge: 9 };
  return [name, { name, owner, system: sheet, flags: {}, effects: [], place: PLACES[name] }];
}

const WORLD = JSON.stringify({
  actors: Object.fromEntries([actor("Ada", "ann"), actor("Bram", "bo"), actor("Orc", null)]),
  messages: [],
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
    users = USERS.map(({ id }) => id),
    world = JSON.parse(WORLD),
  }) {
    this.random = random;
    this.delay = delay;
    this.page = page;
    this.settings = { version: 1, wounds, missiles: { useUp: true, extraEffort: true } };
    this.server = new Server(world);
    for (const id of users) this.clients[id] = new Client(this, id, { skew: skew() });
  }

  quiet() {
    return this.clock.runUntilQuiet();
  }

  /** The page is gone at once, and is back after `ms`. */
  reload(id, ms) {
    const { skew, isGone } = this.clients[id];
    if (isGone) return;
    const comeBack = () => {
      this.clients[id] = new Client(this, id, { skew });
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

const WEAPONS = { Javelin: "k_weapon_Javelin_Thrown", Club: "k_melee_Club_Swing_0" };

/** Attacks, and hits. Gives the attack's card. */
export function attack(client, by, target, { weapon = "Javelin", ...choices } = {}) {
  const { refOf, takeStepFor } = client.module;
  const sight = { targets: [refOf(client.token(target))] };
  client.queuedDice = [3, 3, 3];
  return takeStepFor(client.token(by), { attack: { weapon: WEAPONS[weapon], sight, ...choices } });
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
