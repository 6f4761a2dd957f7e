/** `CONFIG` and `CONST`, as a system finds them. */

import { ChatMessage } from "../documents.mjs";
import { TEXT_ANCHOR_POINTS } from "../scrolling-text.mjs";
import { mapValues } from "./data/plain.mjs";
import { Die, Roll } from "./dice.mjs";
import { ActiveEffect, ActiveEffectTypeDataModel, CHANGE_TYPES } from "./documents/active-effect.mjs";
import { Actor } from "./documents/actor.mjs";
import { Combat } from "./documents/combat.mjs";
import { Combatant } from "./documents/combatant.mjs";
import { Item } from "./documents/item.mjs";

export const CONST = {
  ACTIVE_EFFECT_MODES: Object.fromEntries(CHANGE_TYPES.map((type, mode) => [type.toUpperCase(), mode])),
  ACTIVE_EFFECT_CHANGE_TYPES: Object.fromEntries(CHANGE_TYPES.map((type, mode) => [type, 10 * mode])),
  ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  GRID_DIAGONALS: { EQUIDISTANT: 0, EXACT: 1 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  KEYBINDING_PRECEDENCE: { NORMAL: 1 },
  TEXT_ANCHOR_POINTS,
  TOKEN_DISPLAY_MODES: { NONE: 0, HOVER: 30, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_SHAPES: { ELLIPSE_1: 0, RECTANGLE_1: 4 },
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
};

/** @param own The stand-in's `CONFIG`, which has only what the module uses. */
export function makeConfig(own) {
  const effectModels = game.release.generation >= 14 ? { base: ActiveEffectTypeDataModel } : {};
  return {
    ...own,
    ActiveEffect: { documentClass: ActiveEffect, dataModels: effectModels, expiryEvents: {} },
    Actor: { documentClass: Actor, dataModels: {}, sheetClasses: mapValues(game.model.Actor, () => ({})) },
    Canvas: { ...own.Canvas, layers: { templates: {} }, visionModes: {}, detectionModes: {} },
    ChatMessage: { ...("ChatMessage" in own && own.ChatMessage), documentClass: ChatMessage },
    Combat: { documentClass: Combat, dataModels: {} },
    Combatant: { documentClass: Combatant, dataModels: {} },
    Dice: { rolls: [Roll], terms: { d: Die } },
    Item: { documentClass: Item, dataModels: {}, compendiumIndexFields: [] },
    MeasuredTemplate: { defaults: {} },
    Region: {},
    TextEditor: { enrichers: [] },
    compatibility: {},
    debug: {},
    sounds: { dice: "" },
    specialStatusEffects: { DEFEATED: "dead" },
    time: { turnTime: 0, roundTime: 0 },
    ui: {},
  };
}
