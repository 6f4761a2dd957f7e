/** What systems use of `game` and `canvas`, beyond what the module does. */

import { connection } from "../connection.mjs";
import { Hooks, i18n, translations } from "../core.mjs";
import { Collection, collections } from "../documents.mjs";
import { Combat } from "./documents/combat.mjs";
import { doNothing } from "./stubs.mjs";
import { getProperty } from "./utils.mjs";

const EMPTY_COLLECTIONS = ["items", "journal", "macros", "packs", "folders"];

const defineGetter = (owner, name, get) => Object.defineProperty(owner, name, { get, configurable: true });

/** Lists each type of a document, with the defaults that template.json gives it. */
function modelOf(documentName, manifest, template) {
  const { types = [], templates = {}, ...byType } = template[documentName] ?? {};
  const model = {};
  for (const type of [...Object.keys(manifest.documentTypes?.[documentName] ?? {}), ...types]) {
    const { templates: included = [], ...own } = byType[type] ?? {};
    model[type] = Object.assign({}, ...included.map((name) => templates[name]), own);
  }
  return model;
}

/** Systems pass keys that are not text, and further arguments, and Foundry lets them. */
function makeLenientI18n() {
  const { localize, format } = i18n;
  i18n.translations = translations;
  i18n.has = (key) => typeof key === "string" && typeof getProperty(translations, key) === "string";
  i18n.localize = (key) => (typeof key === "string" ? localize(key) : key);
  // A value that is missing from a system's own string is no fault of the module's.
  i18n.format = (key, data = {}) =>
    String(key).startsWith("HEAVEHO.")
      ? format(key, data)
      : i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => data[name]);
  return i18n;
}

function makeSocket() {
  const listeners = [];
  connection.onSocket = ({ name, data }) => {
    for (const listener of listeners) if (listener.name === name) listener.run(data);
  };
  return {
    on: (name, run) => listeners.push({ name, run }),
    emit: (name, data) => connection.emit(name, data),
  };
}

function makeClock(settings) {
  let previous = 0;
  const onChange = (now) => {
    Hooks.callAll("updateWorldTime", now, now - previous, {});
    previous = now;
  };
  settings.register("core", "time", { scope: "world", default: 0, onChange });
  Hooks.once("setup", () => {
    previous = settings.get("core", "time");
  });
  return {
    get worldTime() {
      return settings.get("core", "time");
    },
    advance(seconds) {
      return settings.set("core", "time", this.worldTime + seconds);
    },
  };
}

export function extendGame(game, { manifest, template, users, canvas }) {
  Object.assign(game, {
    system: { ...manifest, isInstalled: true },
    model: { Actor: modelOf("Actor", manifest, template), Item: modelOf("Item", manifest, template) },
    data: { users: users.map((user) => ({ ...user, role: CONST.USER_ROLES[user.isGM ? "GAMEMASTER" : "PLAYER"] })) },
    world: { id: "table" },
    userId: connection.userId,
    canvas,
    i18n: makeLenientI18n(),
    keyboard: { isModifierActive: () => false },
    socket: makeSocket(),
    time: makeClock(game.settings),
  });
  for (const name of EMPTY_COLLECTIONS) game[name] = new Collection();
  game.settings.register("core", "gridDiagonals", { scope: "world", default: 1 });
  game.settings.register("core", Combat.CONFIG_SETTING, { scope: "world", default: { skipDefeated: false } });
  game.settings.storage = new Map([["world", collections.Setting]]);
  Hooks.once("ready", () => {
    game.ready = true;
  });

  defineGetter(collections.User, "players", () => collections.User.filter((user) => !user.isGM));
  defineGetter(collections.Scene, "current", () => canvas.scene);
  defineGetter(collections.Combat, "active", () => game.combat);
  defineGetter(collections.Combat, "viewed", () => game.combat);
  collections.Combat.render = doNothing;
}

export function extendCanvas(canvas) {
  const { tokens } = canvas;
  defineGetter(tokens, "ownedTokens", () => tokens.placeables.filter((token) => token.isOwner));
  defineGetter(tokens, "objects", () => ({ children: tokens.placeables }));
  tokens.activate = doNothing;
  tokens._sendToBackOrBringToFront = doNothing;
  canvas.regions = { viewedDocuments: () => [] };
  canvas.perception = { update: doNothing };
}
