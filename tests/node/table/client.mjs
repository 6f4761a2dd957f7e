/**
 * One user's page, without a browser: the module's own source, over as little of Foundry as its ledger and
 * exchange use. Each client has its own copy of the world, which follows the server's late.
 */

import { buildSync } from "esbuild";
import { DELETE, getProperty, setProperty } from "../../host/changes.mjs";
import { makeGrid } from "../../host/client/grid.mjs";
import { rules } from "../built.mjs";
import { readJson } from "../project.mjs";
import { applyWrite, Wire } from "./network.mjs";

export const USERS = [
  { id: "gm", isGM: true },
  { id: "assistant", isGM: true },
  { id: "ann", isGM: false },
  { id: "bo", isGM: false },
];

const STATUSES = "shock1 shock2 shock3 shock4 stun kneel prone sleeping reeling disabled dead bleed agony".split(" ");
const PAINS = "mild_pain moderate_pain moderate_pain2 severe_pain terrible_pain".split(" ");
const CONFIG = { statusEffects: [...STATUSES, ...PAINS].map((id) => ({ id, name: id })) };
const WORDS = readJson("lang/en.json");
const GRID = makeGrid({ type: 1, size: 100, distance: 1, diagonals: 0, units: "yd" });
const GURPS = { ModifierBucket: { modifierStack: { modifierList: [] }, applyMods() {} } };
const GLOBALS = `game, Hooks, ui, IntersectionObserver, foundry, CONFIG, ChatMessage, Roll, fromUuidSync, setTimeout, Date, document, _del, GURPS,
  canvas, console`;

/** Compiles the module. Each call of the result is a page with a copy of its own. */
export function compile(edit = (source) => source) {
  const { outputFiles } = buildSync({
    entryPoints: ["tests/node/table/entry.mjs"],
    bundle: true,
    format: "iife",
    globalName: "bundle",
    write: false,
  });
  return new Function(`{ ${GLOBALS} }`, `${edit(outputFiles[0].text)}; return bundle;`);
}

const collection = (contents) => ({
  contents,
  get: (id) => contents.find((document) => document.id === id),
  [Symbol.iterator]: () => contents.values(),
});

const ENGLISH = {
  lang: "en",
  has: (key) => typeof getProperty(WORDS, key) === "string",
  localize: (key) => getProperty(WORDS, key) ?? key,
  format: (key, data) => ENGLISH.localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
  getListFormatter: (options) => new Intl.ListFormat("en", options),
};

class Actor {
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
    this.hasPlayerOwner = Boolean(source.owner);
    this.isOwner = this.testUserPermission(client.user);
  }

  testUserPermission(user) {
    return user.isGM || user.id === this.source.owner;
  }

  get statuses() {
    return new Set(this.source.effects.map(({ status }) => status));
  }

  get effects() {
    const effects = this.source.effects.map(({ id, status }) => ({
      id,
      name: status,
      statuses: new Set([status]),
      delete: () => this.client.send({ type: "deleteEffect", actor: this.id, data: { id } }),
    }));
    return { contents: effects };
  }

  /** Unless it is told not to, Foundry leaves out each value that this client already holds. */
  update(changes, { diff = true } = {}) {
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

export class Client {
  isGone = false;
  notices = [];
  queuedDice = [];
  #listeners = new Map();
  #documents;

  /** @param table Its `page` is the compiled module, and `random` its source of chance. */
  constructor(table, userId, { skew = 0 } = {}) {
    const { server, clock, delay } = table;
    this.table = table;
    this.skew = skew;
    this.up = new Wire(clock, delay);
    this.down = new Wire(clock, delay);
    this.active = [userId, ...[...server.clients].map(({ user }) => user.id)];
    const client = this;
    this.users = USERS.map((user) => ({
      ...user,
      name: user.id,
      isSelf: user.id === userId,
      get active() {
        return client.active.includes(user.id);
      },
    }));
    this.user = Object.assign(
      this.users.find(({ isSelf }) => isSelf),
      { targets: new Set() },
    );
    this.world = JSON.parse(JSON.stringify(server.world));
    this.messages = this.world.messages.map((source) => this.#message(source));
    this.actors = Object.values(this.world.actors).map((source) => new Actor(this, source));
    const dimensions = { sceneRect: { x: -5000, y: -5000, width: 10_000, height: 10_000 } };
    this.scene = { id: "field", grid: GRID, walls: collection([]), dimensions };
    this.tokens = this.actors.map((actor) => this.#token(actor));
    this.scene.tokens = collection(this.tokens);
    this.#documents = new Map([...this.actors, ...this.tokens].map((own) => [own.uuid, own]));
    this.module = table.page(this.#globals()).start(rules);
    server.connect(this);
  }

  get now() {
    return this.table.clock.now + this.skew;
  }

  randomID() {
    const part = () => Math.floor(this.table.random.next() * 36 ** 6).toString(36);
    return `${part()}${part()}`.padEnd(12, "0");
  }

  token(name) {
    return this.tokens.find((token) => token.name === name);
  }

  #token(actor) {
    const { name, isOwner } = actor;
    return {
      id: name,
      name,
      actor,
      isOwner,
      uuid: `Scene.field.Token.${name}`,
      parent: this.scene,
      actorLink: true,
      flags: {},
      hidden: false,
      width: 1,
      height: 1,
      movementHistory: [],
      get _source() {
        return { width: 1, height: 1, elevation: 0, rotation: 0, ...actor.source.place };
      },
      getCenterPoint: ({ x, y }) => ({ x: x + 50, y: y + 50 }),
      getOccupiedGridSpaceOffsets: () => [],
      move: ([{ x, y }]) => this.send({ type: "move", actor: name, data: { x, y } }),
    };
  }

  #message(source) {
    return { ...source, author: this.users.find(({ id }) => id === source.author), isContentVisible: true };
  }

  /** A page that has been left neither sends nor hears anything. */
  send(write) {
    return new Promise((resolve, reject) => {
      if (this.isGone) return;
      const sent = JSON.parse(JSON.stringify(write));
      const answer = (refusal) => {
        if (this.isGone) return;
        if (refusal) reject(Object.assign(new Error(refusal), { isNetwork: true }));
        else resolve(true);
      };
      this.up.send(() => this.table.server.receive(this, sent, answer));
    });
  }

  #call(hook, ...args) {
    for (const listener of this.#listeners.get(hook) ?? []) listener(...args);
  }

  hear(write) {
    if (this.isGone) return;
    applyWrite(this.world, write);
    if (write.type === "update") this.#call("updateActor", this.token(write.actor).actor, write.data);
    if (write.type === "addEffect") this.#call("createActiveEffect", { parent: this.token(write.actor).actor });
    if (write.type !== "message") return;
    this.messages.push(this.#message(write.data));
    this.#call("createChatMessage", this.messages.at(-1));
  }

  hearUsers(active) {
    if (this.isGone) return;
    const hasChanged = active.toSorted().join() !== this.active.toSorted().join();
    this.active = active;
    if (hasChanged) this.#call("userConnected");
  }

  #game() {
    const { users, table } = this;
    const turns = this.tokens.map((token) => ({ token, tokenId: token.id, actor: token.actor }));
    const combat = { id: "fight", started: true, active: true, round: 1, turn: 0, turns };
    for (const turn of turns) turn.parent = combat;
    return {
      user: this.user,
      users: {
        contents: users,
        get activeGM() {
          return users.find(({ isGM, active }) => isGM && active);
        },
      },
      actors: collection(this.actors),
      scenes: collection([this.scene]),
      combats: collection([combat]),
      messages: collection(this.messages),
      modules: new Map(),
      tables: new Map(),
      system: { id: "gurps" },
      release: { generation: 14 },
      settings: { settings: new Map(), get: (_, key) => (key === "rules" ? table.settings : undefined) },
      i18n: ENGLISH,
    };
  }

  #globals() {
    const client = this;
    const { clock, random } = this.table;
    const on = (hook, listener) => this.#listeners.set(hook, [...(this.#listeners.get(hook) ?? []), listener]);
    const notify = (text) => this.notices.push(text);
    const post = (data) => {
      const source = { ...data, rolls: [], id: this.randomID(), author: this.user.id, timestamp: this.now };
      return this.send({ type: "message", data: source });
    };
    return {
      game: this.#game(),
      Hooks: { on },
      IntersectionObserver: class {},
      ui: { notifications: { info: notify, warn: notify, error: notify } },
      foundry: {
        utils: { getProperty, setProperty, escapeHTML: String, randomID: () => this.randomID() },
        applications: { instances: new Map(), api: { ApplicationV2: Object, DialogV2: { confirm: async () => true } } },
      },
      CONFIG,
      ChatMessage: { create: post, applyMode() {}, getSpeaker: ({ token }) => ({ alias: token.name }) },
      Roll: class {
        constructor(formula) {
          const face = () => ({ result: client.queuedDice.shift() ?? 1 + Math.floor(random.next() * 6) });
          this.dice = [{ results: Array.from({ length: Number.parseInt(formula, 10) }, face) }];
          this.total = this.dice[0].results.reduce((sum, { result }) => sum + result, 0);
        }

        async evaluate() {
          return this;
        }
      },
      fromUuidSync: (uuid) => this.#documents.get(uuid),
      // A redraw asks for no delay, and there is nothing here to draw.
      setTimeout: (event, ms) => ms && clock.at(clock.now + ms, () => this.isGone || event()),
      Date: { now: () => this.now },
      document: {},
      _del: DELETE,
      GURPS,
      canvas: { ready: true, tokens: { controlled: [] } },
      console: { error: (_, error) => error.isNetwork || this.table.faults.push(error) },
    };
  }
}
