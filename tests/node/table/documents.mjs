/** As little of Foundry's documents as the ledger, the exchange and a Hero flight use. */

import { getProperty, LEVELS } from "../../host/changes.mjs";
import { makeGrid } from "../../host/client/grid.mjs";

const GRID = makeGrid({ type: 1, size: 100, distance: 1, diagonals: 0, units: "yd" });
const MAP = { x: -5000, y: -5000, width: 10_000, height: 10_000, contains: () => true };

export const collection = (contents) => ({
  contents,
  get: (id) => contents.find((document) => document.id === id),
  [Symbol.iterator]: () => contents.values(),
});

export class Actor {
  documentName = "Actor";
  type = "character";
  token = null;

  constructor(client, source) {
    this.client = client;
    this.source = source;
    this.id = source.name;
    this.name = source.name;
    this.uuid = `Actor.${source.name}`;
    this.system = source.system;
    this.flags = source.flags;
  }

  get hasPlayerOwner() {
    return Object.values(this.source.ownership).includes(LEVELS.OWNER);
  }

  get isOwner() {
    return this.testUserPermission(this.client.user, "OWNER");
  }

  testUserPermission(user, level) {
    return user.isGM || this.source.ownership[user.id] >= LEVELS[level];
  }

  get statuses() {
    return new Set(this.source.effects.map(({ status }) => status));
  }

  get effects() {
    const effects = this.source.effects.map(({ id, status }) => ({
      id,
      name: status,
      flags: {},
      statuses: new Set([status]),
      delete: () => this.client.send({ type: "deleteEffect", actor: this.id, data: { id } }),
    }));
    return collection(effects);
  }

  /** Unless it is told not to, Foundry leaves out each value that this client already holds. */
  update(changes, { diff = true } = {}) {
    this.client.beforeUpdating(this, changes);
    const sent = Object.entries(changes).filter(([path, value]) => !diff || getProperty(this.source, path) !== value);
    return this.client.send({ type: "update", actor: this.id, data: Object.fromEntries(sent) });
  }

  async toggleStatusEffect(status, { active }) {
    const existing = this.effects.contents.filter(({ name }) => name === status);
    if (!active) return Promise.all(existing.map((effect) => effect.delete()));
    const data = { id: this.client.randomID(), status };
    if (existing.length === 0) await this.client.send({ type: "addEffect", actor: this.id, data });
  }

  async updateParentOf() {}

  getActiveTokens() {
    return [{ actor: this, document: this.client.token(this.name) }];
  }
}

export function tokenFor(actor, scene) {
  const { name, client } = actor;
  return {
    documentName: "Token",
    id: name,
    name,
    actor,
    actorId: name,
    uuid: `Scene.field.Token.${name}`,
    parent: scene,
    actorLink: true,
    flags: {},
    hidden: false,
    width: 1,
    height: 1,
    movementHistory: [],
    get isOwner() {
      return actor.isOwner;
    },
    get _source() {
      return { width: 1, height: 1, elevation: 0, rotation: 0, ...actor.source.place };
    },
    getCenterPoint: ({ x, y }) => ({ x: x + 50, y: y + 50 }),
    getOccupiedGridSpaceOffsets: () => [],
    move: ([{ x, y }]) => client.send({ type: "move", actor: name, data: { x, y } }),
  };
}

export function userFor(client, user, isSelf) {
  return {
    ...user,
    name: user.id,
    isSelf,
    flags: client.world.users[user.id].flags,
    targets: new Set(),
    get active() {
      return client.active.includes(user.id);
    },
    update: (data) => client.send({ type: "user", id: user.id, data }),
  };
}

export const sceneFor = (client) => ({
  id: "field",
  uuid: "Scene.field",
  grid: GRID,
  walls: collection([]),
  dimensions: { sceneRect: MAP },
  flags: client.world.scene.flags,
  isOwner: client.user.isGM,
  update: (data) => client.send({ type: "scene", data }),
});

/** Its `order` has the names of its combatants. */
export function combatFor(client) {
  const source = client.world.combat;
  const combat = {
    id: "fight",
    started: true,
    active: true,
    flags: source.flags,
    isOwner: client.user.isGM,
    get round() {
      return source.round;
    },
    get turn() {
      return source.turn;
    },
    get turns() {
      return source.order.map((name) => combatants[name]);
    },
    get combatant() {
      return combatants[source.order[source.turn]];
    },
    update: (data) => client.send({ type: "combat", data }),
  };
  const combatantFor = (token) => ({ id: token.id, token, tokenId: token.id, actor: token.actor, parent: combat });
  const combatants = Object.fromEntries(client.tokens.map((token) => [token.name, combatantFor(token)]));
  return combat;
}

export const messageFor = (client, source) => ({
  ...source,
  _source: source,
  whisper: source.whisper ?? [],
  blind: false,
  author: client.users.find(({ id }) => id === source.author),
  isContentVisible:
    !source.whisper?.length || source.whisper.includes(client.user.id) || source.author === client.user.id,
});
