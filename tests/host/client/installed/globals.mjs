/** The `foundry` namespace, and the older globals that systems still use. */

import Handlebars from "handlebars";
import $ from "jquery";
import { ApplicationV2 } from "../applications.mjs";
import { Collection, classOf, Document, TokenDocument } from "../documents.mjs";
import { Token } from "../token.mjs";
import { ActorSheetV2 } from "./applications/actor-sheet-v2.mjs";
import { Application } from "./applications/application.mjs";
import { FormApplication, FormDataExtended } from "./applications/forms.mjs";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.mjs";
import { ActorSheet, registerActorSheet } from "./applications/sheets.mjs";
import { getTemplate, loadTemplates, renderTemplate } from "./applications/templates.mjs";
import { TokenHUD } from "./applications/token-hud.mjs";
import * as fields from "./data/fields.mjs";
import { DataModel, TypeDataModel } from "./data/models.mjs";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.mjs";
import { DiceTerm, Die, NumericTerm, OperatorTerm, Roll, RollTerm } from "./dice.mjs";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect.mjs";
import { Actor } from "./documents/actor.mjs";
import { Combat } from "./documents/combat.mjs";
import { Combatant } from "./documents/combatant.mjs";
import { Item } from "./documents/item.mjs";
import { fromUuid, fromUuidSync } from "./documents/uuid.mjs";
import { doNothing, stubClass, stubNamespace } from "./stubs.mjs";
import * as utils from "./utils.mjs";

const ActiveEffectConfig = stubClass();
const ContextMenu = stubClass();
const ItemSheet = stubClass();
const Ruler = stubClass();
const FilePicker = { browse: async () => ({ files: [] }), createDirectory: doNothing };
const TextEditor = { enrichHTML: async (text) => text };
const KeyboardManager = { MODIFIER_KEYS: { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" } };
const Localization = { localizeDataModel: doNothing, localizeSchema: doNothing };
/** Foundry's library for Markdown. Here a note is shown as it was typed. */
const showdown = {
  Converter: class {
    makeHtml(text) {
      return Handlebars.escapeExpression(text);
    }
  },
};
const isValidId = (id) => /^[a-zA-Z0-9]{16}$/.test(id);
class UnusedSheet extends ApplicationV2 {}
const unusedSheets = { registerSheet: doNothing, unregisterSheet: doNothing };

function applicationsNamespace(own) {
  return {
    ...own,
    api: { ...own.api, DocumentSheet: UnusedSheet, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig: unusedSheets, FilePicker: { implementation: FilePicker } },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    elements: { AbstractFormInputElement: class extends HTMLElement {} },
    hud: { TokenHUD },
    sheets: {
      ActiveEffectConfig,
      ActorSheet: ActorSheetV2,
      ActorSheetV2,
      ItemSheet: UnusedSheet,
      ItemSheetV2: UnusedSheet,
      journal: { JournalEntryPagePDFSheet: stubClass() },
    },
    sidebar: stubNamespace(),
    ui: { SceneNavigation: stubNamespace() },
    ux: {
      ContextMenu,
      DragDrop: class extends stubNamespace() {
        bind() {}
      },
      FormDataExtended,
      TextEditor: { ...TextEditor, implementation: TextEditor },
    },
  };
}

function canvasNamespace(own) {
  return {
    ...own,
    geometry: stubNamespace(),
    interaction: { Ruler },
    layers: stubNamespace(),
    perception: stubNamespace(),
    placeables: { Token, MeasuredTemplate: stubNamespace(), tokens: { TokenRuler: stubClass() } },
    rendering: { ...own.rendering, shaders: stubNamespace() },
    sources: stubNamespace(),
  };
}

function dataNamespace() {
  const shared = { fields: { ...fields }, PrototypeToken: stubClass(), validators: { isValidId } };
  if (game.release.generation < 14) return shared;
  return { ...shared, ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } };
}

/** @param own The stand-in's `foundry`, which has only what the module uses. */
function foundryNamespace(own) {
  return {
    ...own,
    abstract: { DataModel, TypeDataModel, Document },
    applications: applicationsNamespace(own.applications),
    appv1: { api: { Application, FormApplication }, sheets: { ActorSheet, ItemSheet } },
    canvas: canvasNamespace(own.canvas),
    data: dataNamespace(),
    dice: { Roll, terms: { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm } },
    documents: {
      ActiveEffect,
      Actor,
      Item,
      RegionDocument: stubNamespace(),
      TokenDocument,
      collections: {
        Actors: { ...unusedSheets, registerSheet: registerActorSheet },
        CompendiumCollection: stubNamespace(),
        Items: unusedSheets,
      },
    },
    helpers: { ...own.helpers, Localization, interaction: { KeyboardManager } },
    utils: { ...own.utils, ...utils, Collection, fromUuid },
  };
}

/** The stand-in draws no progress bar, so it shows no notice that has one. */
function withProgress(own) {
  const warn = (message, options) => (options?.progress ? { update: doNothing } : own.warn(message, options));
  return { ...own, warn, success: own.info, remove: doNothing };
}

function userInterface(own) {
  return {
    ...own,
    chat: { ...("chat" in own && own.chat), element: document.querySelector("#chat-log") },
    notifications: withProgress(own.notifications),
    combat: { render: doNothing },
    windows: {},
  };
}

export function defineGlobals() {
  Object.assign(globalThis, {
    foundry: foundryNamespace(foundry),
    ui: userInterface(ui),
    $,
    jQuery: $,
    Handlebars,
    ActiveEffect,
    ActiveEffectConfig,
    Actor,
    ActorSheet,
    Application,
    AudioHelper: { play: doNothing },
    Combat,
    Combatant,
    ContextMenu,
    DocumentSheet: ActorSheet,
    FilePicker,
    FormApplication,
    FormDataExtended,
    Item,
    ItemSheet,
    JournalEntryPage: stubClass(),
    JournalPDFPageSheet: stubClass(),
    KeyboardManager,
    Roll,
    Ruler,
    Sidebar: stubClass(),
    Token,
    TokenDocument,
    fromUuid,
    fromUuidSync,
    getDocumentClass: classOf,
    loadTemplates,
    renderTemplate,
    showdown,
  });
  if (game.release.generation >= 14) globalThis._replace = ForcedReplacement.create;
}
