/** The further globals of a system that declares data models, such as the Hero system. */
import Handlebars from "handlebars";
import { DELETE } from "../../changes.mjs";
import { ApplicationV2 } from "../applications.mjs";
import { drawMessage } from "../chat.mjs";
import { escapeHTML, Hooks } from "../core.mjs";
import { ChatMessage, collections, Document, TokenDocument, User } from "../documents.mjs";
import { Token } from "../token.mjs";
import { FormDataExtended } from "./applications.mjs";
import { Combat, Combatant } from "./combat.mjs";
import { NumericTerm, OperatorTerm, RollTerm } from "./dice.mjs";
import { extend } from "./documents.mjs";
import { DataModel, fields, isPlain, TypeDataModel } from "./models.mjs";
import {
  ACTIVE_EFFECT_MODES,
  ActiveEffect,
  ActiveEffectTypeDataModel,
  Actor,
  diffObject,
  fromUuidSync,
  Item,
} from "./typed.mjs";
import { getProperty } from "./utils.mjs";

const nothing = () => {};
/** A class with every static member, for what is only extended or registered: vision, templates, sheets, the sidebar. */
const anything = () =>
  new Proxy(
    class {
      constructor(data) {
        Object.assign(this, isPlain(data) && data);
      }
    },
    {
      get: (target, key) =>
        key in target || typeof key === "symbol" || key === "then" ? target[key] : (target[key] = anything()),
    },
  );
const stubs = (names) => Object.fromEntries(names.split(" ").map((name) => [name, anything()]));
const numbered = (names, first = 0) => Object.fromEntries(names.split(" ").map((name, index) => [name, first + index]));

export function addTypedGlobals() {
  const isV14 = game.release.generation >= 14;
  const FilePicker = { browse: async () => ({ files: [] }), createDirectory: nothing };
  const TextEditor = { enrichHTML: async (text) => text };
  Object.assign(foundry.utils, {
    diffObject,
    isPlainObject: isPlain,
    logCompatibilityWarning: nothing,
    isEmpty: (value) => Object.keys(value ?? {}).length === 0,
    hasProperty: (object, path) => getProperty(object, path) !== undefined,
    deleteProperty: (object, path) =>
      delete ((path.includes(".") ? getProperty(object, path.replace(/\.[^.]*$/, "")) : object) ?? {})[
        path.split(".").at(-1)
      ],
    parseUuid: (uuid) =>
      uuid && {
        uuid,
        type: uuid.split(".").at(-2),
        id: uuid.split(".").at(-1),
        primaryId: uuid.split(".")[1],
        embedded: uuid.split(".").slice(2),
      },
    debounce(run, ms) {
      let timer;
      return function (...args) {
        clearTimeout(timer);
        timer = setTimeout(() => run.apply(this, args), ms);
      };
    },
  });
  foundry.abstract = { DataModel, TypeDataModel, Document };
  foundry.data = {
    fields,
    PrototypeToken: class {},
    ...(isV14 && {
      ActiveEffectTypeDataModel,
      operators: { ForcedDeletion: { create: () => DELETE }, ForcedReplacement: { create: (value) => value } },
    }),
  };
  Object.assign(foundry.dice.terms, { NumericTerm, OperatorTerm, RollTerm });
  Object.assign(foundry.canvas, stubs("perception sources layers geometry"), {
    rendering: { ...foundry.canvas.rendering, shaders: anything() },
  });
  Object.assign(foundry.canvas.placeables, { Token, MeasuredTemplate: anything() });
  Object.assign(foundry.documents, { ActiveEffect, Actor, Item, RegionDocument: anything() });
  foundry.documents.collections.CompendiumCollection = anything();
  const { applications } = foundry;
  Object.assign(applications, { sidebar: anything(), ui: stubs("SceneNavigation") });
  Object.assign(applications.sheets, {
    ActorSheetV2: class extends ApplicationV2 {},
    ItemSheetV2: class extends ApplicationV2 {},
  });
  Object.assign(applications.ux, {
    FormDataExtended,
    DragDrop: anything(),
    TextEditor: { ...TextEditor, implementation: TextEditor },
  });
  applications.apps.FilePicker = { implementation: FilePicker };
  Object.assign(globalThis, {
    Actor,
    Item,
    ActiveEffect,
    Combat,
    Combatant,
    FilePicker,
    FormDataExtended,
    fromUuidSync,
    fromUuid: async (uuid) => fromUuidSync(uuid),
  });

  for (const documentClass of [Actor, Item, ActiveEffect, Combat, Combatant])
    Object.assign(CONFIG[documentClass.type], { documentClass, dataModels: {} });
  Object.assign(CONFIG.Canvas, { layers: { templates: {} }, visionModes: {}, detectionModes: {} });
  Object.assign(CONFIG, {
    ChatMessage: { documentClass: ChatMessage },
    Region: {},
    MeasuredTemplate: { defaults: {} },
    compatibility: {},
    specialStatusEffects: { DEFEATED: "dead" },
    time: { turnTime: 0, roundTime: 0 },
  });
  Object.assign(CONST, {
    ACTIVE_EFFECT_MODES,
    ACTIVE_EFFECT_SHOW_ICON: numbered("NEVER CONDITIONAL ALWAYS"),
    CHAT_MESSAGE_STYLES: numbered("OTHER OOC IC EMOTE"),
    DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
    GRID_DIAGONALS: numbered("EQUIDISTANT EXACT"),
    GRID_TYPES: numbered("GRIDLESS SQUARE HEXODDR HEXEVENR HEXODDQ HEXEVENQ"),
    TEXT_ANCHOR_POINTS: numbered("CENTER BOTTOM TOP"),
    TOKEN_DISPLAY_MODES: { NONE: 0, HOVER: 30, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: numbered("SECRET HOSTILE NEUTRAL FRIENDLY", -2),
    TOKEN_SHAPES: { ELLIPSE_1: 0, RECTANGLE_1: 4 },
  });

  let then = 0;
  const onTime = (now) => {
    Hooks.callAll("updateWorldTime", now, now - then, {});
    then = now;
  };
  game.settings.register("core", "time", { scope: "world", default: 0, onChange: onTime });
  game.settings.register("core", "gridDiagonals", { scope: "world", default: 1 });
  game.settings.register("core", Combat.CONFIG_SETTING, { scope: "world", default: { skipDefeated: false } });
  game.time = {
    get worldTime() {
      return game.settings.get("core", "time");
    },
    advance: (delta) => game.settings.set("core", "time", game.time.worldTime + delta),
  };
  game.keybindings.get = () => [];
  Hooks.once("setup", () => {
    then = game.time.worldTime;
  });
  Hooks.once("ready", () => Object.assign(game, { ready: true, userId: game.user.id }));
  Object.defineProperty(collections.Scene, "current", { get: () => canvas.scene });
  Object.defineProperties(collections.Combat, { viewed: { get: () => game.combat }, render: { value: nothing } });
  Object.assign(canvas, { regions: { viewedDocuments: () => [] }, perception: { update: nothing } });
  Object.assign(canvas.tokens, { activate: nothing, _sendToBackOrBringToFront: nothing });
  canvas.interface.createScrollingText = nothing;

  extend(User, {
    get isActiveGM() {
      return this === game.users.activeGM;
    },
    get color() {
      return { css: "#ff0000" };
    },
    broadcastActivity: nothing,
  });
  extend(Document, {
    reset: nothing,
    get templates() {
      return [];
    },
    updateEmbeddedDocuments: (type, list) =>
      Promise.all(list.map((data) => collections[type].get(data._id).update(data))),
  });
  extend(TokenDocument, {
    get disposition() {
      return this._source.disposition;
    },
    clearMovementHistory() {
      return this.update({ _movementHistory: [] });
    },
    _onMovementRecorded: nothing,
  });
  extend(Token, {
    _canHover: () => false,
    get layer() {
      return canvas.tokens;
    },
    get scene() {
      return canvas.scene;
    },
    getCenterPoint() {
      return this.center;
    },
  });
  const { getSpeaker } = ChatMessage;
  ChatMessage.get = (id) => collections.ChatMessage.get(id);
  ChatMessage.getSpeaker = ({ token, actor } = {}) =>
    getSpeaker({ token: token?.document ?? token ?? undefined, actor: actor ?? undefined });
  extend(ChatMessage, {
    get speakerActor() {
      return collections.Token.get(this.speaker.token)?.actor ?? collections.Actor.get(this.speaker.actor) ?? null;
    },
    async renderHTML() {
      return drawMessage(this);
    },
  });
  Handlebars.registerHelper({
    numberInput: (value, { hash }) =>
      new Handlebars.SafeString(
        `<input type="number" value="${escapeHTML(value ?? "")}" ${Object.entries(hash)
          .filter(([, own]) => own !== false && own !== undefined)
          .map(([key, own]) => `${key}="${escapeHTML(own)}"`)
          .join(" ")}>`,
      ),
    radioBoxes: (name, choices, { hash }) =>
      new Handlebars.SafeString(
        Object.entries(choices ?? {})
          .map(
            ([key, label]) =>
              `<label><input type="radio" name="${escapeHTML(name)}" value="${escapeHTML(key)}" ${String(hash.checked) === key ? "checked" : ""}>${escapeHTML(label)}</label>`,
          )
          .join(""),
      ),
  });
}
