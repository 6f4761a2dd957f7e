/** The Actor that a system subclasses. */

import * as standIn from "../../documents.mjs";
import { sheetFor } from "../applications/sheets.mjs";
import { ObjectField } from "../data/fields.mjs";
import { mapValues } from "../data/plain.mjs";
import { defineHidden } from "../members.mjs";
import { mergeObject } from "../utils.mjs";
import { ActiveEffect, priorityOf } from "./active-effect.mjs";
import { commonFields, SystemDocument } from "./document.mjs";

export class Actor extends SystemDocument(standIn.Actor) {
  static nestedTypes = ["Item"];

  static get TYPES() {
    return ["base", ...Object.keys(game.model.Actor)];
  }

  static getDefaultArtwork() {
    return { img: CONST.DEFAULT_TOKEN, texture: { src: CONST.DEFAULT_TOKEN } };
  }

  static defineOwnFields() {
    return { ...commonFields(CONST.DEFAULT_TOKEN), prototypeToken: new ObjectField() };
  }

  _initialize() {
    // What an unlinked token stores of its actor is not cleaned until that is built.
    const model = this.token && CONFIG.Actor.dataModels[this._source.type];
    if (model) this._source.system = model.cleanData(this._source.system);
    super._initialize();
    mergeObject(this.prototypeToken, { name: this.name, texture: { src: this.img } }, { overwrite: false });
    defineHidden(this, {
      statuses: new Set(),
      overrides: {},
      tokenActiveEffectChanges: {},
      _completedActiveEffectPhases: new Set(),
    });
  }

  /** An unlinked token stores the changes to its actor. */
  _addressUpdate(data) {
    return this.token ? { type: "Token", id: this.token.id, data: { delta: data } } : super._addressUpdate(data);
  }

  prepareData() {
    super.prepareData();
    if (game.release.generation >= 14) this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    for (const item of this.items) item.prepareData();
    for (const effect of this.effects) effect.prepare();
    this.applyActiveEffects("initial");
  }

  /** A change has a phase only in v14. */
  applyActiveEffects(phase) {
    const effects = [...this.allApplicableEffects()].filter(({ active }) => active);
    for (const status of effects.flatMap(({ statuses }) => [...statuses])) this.statuses.add(status);
    const due = effects
      .flatMap((effect) => effect.changes.map((change) => ({ effect, change })))
      .filter(({ change }) => change.key && (change.phase ?? "initial") === phase)
      .sort((first, second) => priorityOf(first.change) - priorityOf(second.change));
    for (const { effect, change } of due) mergeObject(this.overrides, effect.apply(this, change));
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects() {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  get inCombat() {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get isToken() {
    return Boolean(this.token);
  }

  get itemTypes() {
    return mapValues(game.model.Item, (_, type) => this.items.filter((item) => item.type === type));
  }

  get limited() {
    return this.getUserLevel(game.user) === CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED;
  }

  get sheet() {
    if (!this._sheet) defineHidden(this, { _sheet: sheetFor(this) });
    return this._sheet;
  }

  getUserLevel(user) {
    const levels = Object.entries(CONST.DOCUMENT_OWNERSHIP_LEVELS);
    const [, level] = levels.findLast(([name]) => this.testUserPermission(user, name));
    return level;
  }

  getRollData() {
    return this.system;
  }

  getActiveTokens(_linked, asDocuments) {
    return super.getActiveTokens().map((token) => (asDocuments ? token.document : token));
  }

  getDependentTokens() {
    return this.token ? [this.token] : standIn.collections.Token.filter(({ actorId }) => actorId === this.id);
  }

  async getTokenDocument() {
    return new standIn.TokenDocument({ actorId: this.id, actorLink: true });
  }

  addEffect(data) {
    return ActiveEffect.create(data, { parent: this });
  }

  async toggleStatusEffect(id, { active, overlay = false } = {}) {
    const draft = await ActiveEffect.fromStatusEffect(id);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (existing.length > 0) {
      if (active) return true;
      const ids = existing.map((effect) => effect.id);
      await this.deleteEmbeddedDocuments("ActiveEffect", ids);
      return false;
    }
    if (active === false) return undefined;
    if (overlay) draft.updateSource({ "flags.core.overlay": true });
    return this.addEffect(draft);
  }
}
