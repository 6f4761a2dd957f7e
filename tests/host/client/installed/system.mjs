/** Loads an installed game system, unchanged, and gives it the globals that it expects. */
import Handlebars from "handlebars";
import $ from "jquery";
import { ApplicationV2, DialogV2, instances } from "../applications.mjs";
import { connection } from "../connection.mjs";
import { Hooks, html, i18n, translations } from "../core.mjs";
import { ActiveEffect, Actor, Collection, Combat, Combatant, Document, TokenDocument } from "../documents.mjs";
import { Token } from "../token.mjs";
import * as apps from "./applications.mjs";
import { DiceTerm, Die, Roll } from "./dice.mjs";
import { widenDocuments } from "./documents.mjs";
import { addTypedGlobals } from "./typed-system.mjs";
import { extendTypes, getProperty, utils } from "./utils.mjs";

/** A class that is only ever extended or registered. */
const stub = () =>
  class {
    static PARTS = {};
    static get defaultOptions() {
      return {};
    }
    constructor(data) {
      Object.assign(this, data?.constructor === Object && data);
    }
  };
const nothing = () => {};

/** @returns Its translations. */
export async function loadSystem(id, game, plain) {
  const get = async (path) => (await fetch(`systems/${id}/${path}`)).json();
  const manifest = await get("system.json");
  const isTyped = Boolean(manifest.documentTypes?.Item);
  const template = isTyped
    ? { Actor: { types: Object.keys(manifest.documentTypes.Actor) } }
    : await get("template.json");
  const sheetClasses = Object.fromEntries(template.Actor.types.map((type) => [type, {}]));
  const registerSheet = (scope, cls, { label, makeDefault }) => {
    for (const own of Object.values(sheetClasses))
      own[`${scope}.${cls.name}`] = { id: `${scope}.${cls.name}`, cls, label, default: makeDefault };
  };
  const unused = { registerSheet: nothing, unregisterSheet: nothing };
  const {
    Application,
    FormApplication,
    ActorSheet,
    TokenHUD,
    HandlebarsApplicationMixin,
    getTemplate,
    loadTemplates,
    renderTemplate,
  } = apps;
  const sockets = [];
  connection.onSocket = ({ name, data }) => {
    for (const [own, listener] of sockets) if (own === name) listener(data);
  };
  Object.assign(i18n, {
    translations,
    localize: (key) => {
      if (!i18n.has(key) && key?.startsWith?.("HEAVEHO.")) console.error(`No translation for ${key}`);
      return i18n.has(key) ? getProperty(translations, key) : key;
    },
    has: (key) => typeof key === "string" && typeof getProperty(translations, key) === "string",
  });
  Object.assign(game, {
    i18n,
    system: manifest,
    world: { id: "table" },
    model: {},
    canvas: plain.canvas,
    ...Object.fromEntries(
      ["items", "journal", "macros", "tables", "packs", "folders"].map((name) => [name, new Collection()]),
    ),
    keyboard: { isModifierActive: () => false },
    socket: {
      on: (name, listener) => sockets.push([name, listener]),
      emit: (name, data) => connection.emit(name, data),
    },
  });
  Object.defineProperties(plain.canvas.tokens, {
    ownedTokens: {
      get() {
        return this.placeables.filter((token) => token.isOwner);
      },
    },
    objects: {
      get() {
        return { children: this.placeables };
      },
    },
  });
  const CONFIG = {
    ...globalThis.CONFIG,
    ActiveEffect: { documentClass: ActiveEffect },
    Combatant: { documentClass: Combatant },
    Item: {},
    ui: {},
    time: {},
    debug: {},
    Dice: { rolls: [Roll], terms: { d: Die } },
    sounds: { dice: "" },
    TextEditor: { enrichers: [] },
  };
  CONFIG.Actor.sheetClasses = sheetClasses;
  const [ItemSheet, Ruler, ActiveEffectConfig, ContextMenu] = [stub(), stub(), stub(), stub()];
  const foundry = {
    utils: { ...globalThis.foundry.utils, ...utils },
    abstract: { DataModel: stub() },
    data: { fields: new Proxy({}, { get: stub }) },
    dice: { terms: { Die, DiceTerm } },
    canvas: { ...globalThis.foundry.canvas, interaction: { Ruler }, placeables: { tokens: { TokenRuler: stub() } } },
    appv1: { api: { Application, FormApplication }, sheets: { ActorSheet, ItemSheet } },
    documents: { collections: { Actors: { ...unused, registerSheet }, Items: unused } },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      hud: { TokenHUD },
      ux: { ContextMenu },
      apps: { DocumentSheetConfig: unused },
      sheets: { ActiveEffectConfig, journal: { JournalEntryPagePDFSheet: stub() } },
    },
  };
  Object.assign(globalThis, {
    $,
    jQuery: $,
    Handlebars,
    game,
    canvas: plain.canvas,
    CONFIG,
    foundry,
    Roll,
    Actor,
    ActiveEffect,
    Combat,
    Combatant,
    Token,
    TokenDocument,
    Application,
    FormApplication,
    ActorSheet,
    ItemSheet,
    ActiveEffectConfig,
    Ruler,
    ContextMenu,
    renderTemplate,
    loadTemplates,
    Item: class extends Document {},
    JournalEntryPage: stub(),
    DocumentSheet: ActorSheet,
    Sidebar: stub(),
    JournalPDFPageSheet: stub(),
    AudioHelper: { play: nothing },
    KeyboardManager: { MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } },
    ui: {
      notifications: globalThis.ui.notifications,
      windows: {},
      chat: { element: document.querySelector("#chat-log") },
      combat: { render: nothing },
    },
    CONST: {
      CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1 },
      DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
      KEYBINDING_PRECEDENCE: { NORMAL: 1 },
    },
  });
  extendTypes();
  widenDocuments(template);
  apps.registerHelpers();
  if (isTyped) addTypedGlobals();
  document.body.classList.add("game", `system-${id}`);
  document.querySelector("#chat-log").classList.add("themed", "theme-light", "chat-log");
  document.body.append(
    html(`<div id="ui-bottom"><div id="players"></div><div id="hotbar"></div></div>`),
    html(`<div id="ui-right"></div>`),
  );
  Hooks.on("renderChatMessageHTML", (message, element, data) =>
    Hooks.callAll("renderChatMessage", message, $(element), data),
  );
  const base = new URL(`systems/${id}/`, location.href);
  for (const path of manifest.styles)
    document.head.append(html(`<style>@import "${new URL(path, base)}" layer(system);</style>`));
  for (const path of manifest.scripts)
    await new Promise((onload) =>
      document.head.append(Object.assign(document.createElement("script"), { src: new URL(path, base), onload })),
    );
  for (const path of manifest.esmodules) await import(new URL(path, base).href);
  return get((manifest.languages.find(({ lang }) => lang === i18n.lang) ?? manifest.languages[0]).path);
}
