/** A table of two GMs and two players, and the steps that each can take. */

import { character } from "../../host/worlds/characters.mjs";
import { Client, compile, USERS } from "./client.mjs";
import { Clock, Server } from "./network.mjs";

export const START = { hp: 30, fp: 12, javelins: 5 };

const PAGE = compile();

const LOCATIONS = [
  { where: "Torso", penalty: "0", roll: "3-12", dr: 0 },
  { where: "Right Arm", penalty: "-2", roll: "13-18", dr: 0 },
];

function actor(name, owner) {
  const gear = [["Javelin", START.javelins, 2]];
  const { system } = character(name, { hp: START.hp, ht: START.fp, gear, locations: LOCATIONS });
  const sheet = { ...system, encumbrance: {}, currentdodge: 9 };
  return [name, { name, owner, system: sheet, flags: {}, effects: [], place: { x: 0, y: 0 } }];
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
    this.settings = { version: 1, wounds };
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

/** Throws a javelin, which hits. */
export async function attack(client, by, target, { fp = 0, location = null } = {}) {
  const { ATTACK, partyOf, recordCard, rollWithDice, withChange } = client.module;
  const data = {
    title: "",
    weapon: "Javelin",
    threat: "thrown",
    targets: [partyOf(client.token(target))],
    atSpot: false,
    location,
    result: { hit: true, outcome: "success", steps: [] },
    damage: { dice: "2d", type: "cr", divisor: 1, explosive: false },
    muscle: null,
    maneuver: "attack",
    halfDamage: false,
    steps: [],
  };
  const card = (rolled) => withChange(ATTACK.create(client.token(by), { ...data, rolled }), { used: "Javelin", fp });
  return rollWithDice([], { level: 18 }, { modifiers: () => [], card, finish: recordCard });
}

/** Dodges against 10. A feverish dodge and drop costs 1 FP, and leaves the defender prone. */
export function dodge(client, attackCard, name, { isCostly = false } = {}) {
  const { assertOpen, defenseCard, partyOf, recordCard, rollWithDice, withChange } = client.module;
  const token = client.token(name);
  assertOpen(attackCard, partyOf(token), "defense");
  const check = { kind: "dodge", level: 10 };
  const card = (rolled) => {
    const own = defenseCard({ token, attack: attackCard }, check, rolled, { location: null, steps: [] });
    return isCostly ? withChange(own, { fp: 1, statuses: ["prone"] }) : own;
  };
  return rollWithDice([], check, { modifiers: () => [], card, finish: recordCard });
}

export async function rollDamage(client, attackCard, points) {
  const { DAMAGE, postCard } = client.module;
  const { damage, targets, location } = attackCard.data;
  const data = { ...damage, hits: [points], targets, location, logarithmic: null, halfDamage: false, steps: [] };
  const card = DAMAGE.create(client.token(attackCard.by.name), data, { parent: attackCard.id });
  await postCard(card);
  return card;
}

/** Applies a damage card as a wound, or else as lost HP. */
export async function applyDamage(client, damageCard) {
  const { applyFigure, ownVictims } = client.module;
  for (const { token, hits } of ownVictims(damageCard)) {
    for (const figure of hits) await applyFigure(token, damageCard, figure);
  }
}

/** Takes the step back of a retreat, which rests on its defense. */
export function stepBack(client, defenseCard) {
  const token = client.token(defenseCard.by.name);
  const move = client.module.moveBy(token, { x: 100, y: 0 });
  const step = { deed: `${defenseCard.id}~step`, parent: defenseCard.id, phrase: { key: "step" }, icon: "" };
  return client.module.act(token, { ...step, change: { move } });
}

/** The buttons that this user sees on a card. */
export function buttonsOn(client, id) {
  const { cardWithId, sectionsFor } = client.module;
  return sectionsFor(cardWithId(id), {}).flatMap(({ buttons = [] }) => buttons);
}
