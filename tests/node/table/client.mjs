/**
 * One user's page, without a browser: the module's own source, over the documents of `documents.mjs`. Each client has
 * its own copy of the world, which follows the server's late.
 */

import { readFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { DELETE, expand, getProperty, merge, setProperty } from "../../host/changes.mjs";
import { readJson } from "../project.mjs";
import { Actor, collection, combatFor, messageFor, sceneFor, tokenFor, userFor } from "./documents.mjs";
import { applyWrite, Wire } from "./network.mjs";

/** Eve has no page. She writes to the server by herself. */
export const USERS = [
  { id: "gm", isGM: true },
  { id: "assistant", isGM: true },
  { id: "ann", isGM: false },
  { id: "bo", isGM: false },
  { id: "eve", isGM: false },
];

/** A seat is a user's id, with a 2 after it for a second tab. */
const SEATS = ["gm", "gm 2", "assistant", "ann", "ann 2", "bo"];

const STATUSES = `shock1 shock2 shock3 shock4 stun kneel prone sleeping reeling disabled dead bleed agony mild_pain
  moderate_pain moderate_pain2 severe_pain terrible_pain stunned knockedOut heave-ho-holding heave-ho-held`.split(
  /\s+/,
);
const CONFIG = { statusEffects: STATUSES.map((id) => ({ id, name: id })) };
const GURPS = { ModifierBucket: { modifierStack: { modifierList: [] }, applyMods() {} } };
const GLOBALS = `game, Hooks, ui, IntersectionObserver, foundry, CONFIG, ChatMessage, Roll, fromUuidSync, setTimeout, Date,
  document, window, localStorage, _del, GURPS, canvas, console`;

/** The rules keep what they have parsed for their page, so each seat has its own. */
async function loadRulesForSeats() {
  const folder = new URL("../../../dist/heave-ho/module/wasm/", import.meta.url);
  const module = new WebAssembly.Module(readFileSync(new URL("rules_bg.wasm", folder)));
  const load = async (seat, place) => {
    const rules = await import(new URL(`rules.mjs?${place}`, folder));
    rules.initSync({ module });
    return [seat, rules];
  };
  return Object.fromEntries(await Promise.all(SEATS.map(load)));
}

const RULES = await loadRulesForSeats();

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

const flattened = (words, prefix) =>
  Object.entries(words).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flattened(value, `${prefix}${key}.`),
  );
const WORDS = new Map(flattened(readJson("lang/en.json"), ""));

const ENGLISH = {
  lang: "en",
  has: (key) => WORDS.has(key),
  localize: (key) => WORDS.get(key) ?? key,
  format: (key, data) => ENGLISH.localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
};

const turnStateOf = ({ round, turn, combatant }) => ({ round, turn, combatantId: combatant.id });

export class Client {
  isGone = false;
  notices = [];
  queuedDice = [];
  #listeners = new Map();
  #settings = new Map();

  /** @param table Its `page` is the compiled module, and `random` its source of chance. */
  constructor(table, seat, { skew = 0, storage = new Map() } = {}) {
    const { server, clock, delay } = table;
    const [userId] = seat.split(" ");
    Object.assign(this, { table, seat, skew, storage, up: new Wire(clock, delay), down: new Wire(clock, delay) });
    this.active = [userId, ...[...server.clients].map(({ user }) => user.id)];
    this.world = JSON.parse(JSON.stringify(server.world));
    this.users = USERS.map((user) => userFor(this, user, user.id === userId));
    this.user = this.users.find(({ isSelf }) => isSelf);
    this.messages = this.world.messages.map((source) => messageFor(this, source));
    this.actors = Object.values(this.world.actors).map((source) => new Actor(this, source));
    this.scene = sceneFor(this);
    this.tokens = this.actors.map((actor) => tokenFor(actor, this.scene));
    this.scene.tokens = collection(this.tokens);
    this.combat = combatFor(this);
    this.module = table.page(this.#globals()).start(RULES[seat]);
    server.connect(this);
    this.#call("ready");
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

  /** What the browser tells the page, such as `pointerdown`. */
  dispatch(event) {
    this.#call(`window ${event}`);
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
    const { type, id, data } = write;
    const prior = turnStateOf(this.combat);
    applyWrite(this.world, write);
    const token = this.token(write.actor);
    if (type === "update") this.#call("updateActor", token.actor, data, {});
    if (type === "move") this.#call("updateToken", token, data, {});
    if (type === "addEffect") this.#call("createActiveEffect", { parent: token.actor });
    if (type === "deleteEffect") this.#call("deleteActiveEffect", { parent: token.actor });
    if (type === "user") this.#call("updateUser", collection(this.users).get(id), data);
    if (type === "setting") this.#settings.get(id)?.onChange?.();
    if (type === "scene") this.#call("updateScene", this.scene, data);
    if (type === "combat") {
      if (data.order) this.#call("updateCombatant", this.combat.combatant, { initiative: 0 });
      this.#call("updateCombat", this.combat, data);
      if ("turn" in data) this.#call("combatTurnChange", this.combat, prior, turnStateOf(this.combat));
    }
    if (type === "message") {
      this.messages.push(messageFor(this, data));
      this.#call("createChatMessage", this.messages.at(-1));
    }
  }

  /** Takes a message out of this client's log alone. */
  deleteMessage(message) {
    this.messages.splice(this.messages.indexOf(message), 1);
    this.#call("deleteChatMessage", message);
  }

  hearUsers(active) {
    if (this.isGone) return;
    const changed = this.users.filter((user) => user.active !== active.includes(user.id));
    this.active = active;
    for (const user of changed) this.#call("userConnected", user, user.active);
  }

  beforeUpdating(actor, changes) {
    this.#call("preUpdateActor", actor, expand(changes));
  }

  #game() {
    const { users, table, world } = this;
    return {
      user: this.user,
      users: {
        ...collection(users),
        get activeGM() {
          return users.find(({ isGM, active }) => isGM && active);
        },
      },
      actors: collection(this.actors),
      scenes: collection([this.scene]),
      combats: collection([this.combat]),
      messages: collection(this.messages),
      modules: new Map(),
      tables: new Map(),
      system: { id: table.settings.ruleset === "hero" ? "other" : "gurps" },
      release: { generation: 14 },
      settings: {
        settings: new Map(),
        register: (_, key, config) => this.#settings.set(key, config),
        get: (_, key) => (key === "rules" ? table.settings : world.settings[key]),
        set: (_, id, data) => this.send({ type: "setting", id, data }),
      },
      i18n: ENGLISH,
    };
  }

  /** As on v13, a message has the time of its author's clock. Its text is no part of any history. */
  #post({ flags, whisper }) {
    const source = {
      flags,
      whisper,
      content: "",
      rolls: [],
      id: this.randomID(),
      author: this.user.id,
      timestamp: this.now,
    };
    this.#call("preCreateChatMessage", { ...source, updateSource: (changes) => merge(source, expand(changes)) });
    return this.send({ type: "message", data: source });
  }

  #globals() {
    const client = this;
    const { clock, random, faults } = this.table;
    const on = (hook, listener) => this.#listeners.set(hook, [...(this.#listeners.get(hook) ?? []), listener]);
    const notify = (text) => this.notices.push(text);
    const documents = new Map([...this.actors, ...this.tokens].map((own) => [own.uuid, own]));
    return {
      game: this.#game(),
      Hooks: { on, once: on },
      IntersectionObserver: class {},
      ui: { notifications: { info: notify, warn: notify, error: notify } },
      foundry: {
        utils: { getProperty, setProperty, escapeHTML: String, randomID: () => this.randomID() },
        applications: { instances: new Map(), api: { ApplicationV2: Object, DialogV2: { confirm: async () => true } } },
      },
      CONFIG,
      ChatMessage: { create: (data) => this.#post(data), applyMode() {}, getSpeaker: () => ({}) },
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
      fromUuidSync: (uuid) => documents.get(uuid),
      // A redraw asks for no delay, and there is nothing here to draw.
      setTimeout: (event, ms) => ms && clock.at(clock.now + ms, () => this.isGone || event()),
      Date: { now: () => this.now },
      document: { querySelectorAll: () => [] },
      window: { addEventListener: (event, listener) => on(`window ${event}`, listener) },
      localStorage: {
        getItem: (key) => this.storage.get(key) ?? null,
        setItem: (key, value) => this.storage.set(key, value),
        removeItem: (key) => this.storage.delete(key),
      },
      _del: DELETE,
      GURPS,
      canvas: { ready: true, scene: this.scene, tokens: { controlled: [] } },
      console: { error: (_, error) => error.isNetwork || faults.push(error), warn() {} },
    };
  }
}
