/**
 * Documents for a system that declares data models: actors, items and effects. An actor keeps its items under `_items`,
 * and an item its effects under `_effects`, by id, so that one merges like any other field. Null is a deleted one.
 */
import { DELETE, merge, randomID } from "../../changes.mjs";
import { connection } from "../connection.mjs";
import { Hooks } from "../core.mjs";
import * as base from "../documents.mjs";
import { fields, hide, isPlain, mapValues, plain, TypeDataModel } from "./models.mjs";
import { deepClone, duplicate, expandObject, getProperty, mergeObject, setProperty } from "./utils.mjs";

const { AnyField, ArrayField, BooleanField, NumberField, ObjectField, SchemaField, SetField, StringField } = fields;
const { Collection, collections } = base;
const isV14 = () => game.release.generation >= 14;
export const classOf = (type) => CONFIG[type].documentClass;
const NESTED = { items: "_items", effects: "_effects" };

/** Both versions' ways to delete and to replace become the stand-in's own. */
const operators = (changes) =>
  Object.fromEntries(
    Object.entries(changes).map(([key, value]) =>
      key.startsWith("-=")
        ? [key.slice(2), DELETE]
        : [key.replace(/^==/, ""), isPlain(value) && !value.__delete ? operators(value) : value],
    ),
  );
export function diffObject(original, other) {
  const changed = Object.entries(other).flatMap(([key, value]) => {
    if (value?.__delete) return key in original ? [[key, value]] : [];
    if (!isPlain(value) || !isPlain(original[key]))
      return JSON.stringify(value) === JSON.stringify(original[key]) ? [] : [[key, value]];
    const inner = diffObject(original[key], value);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(changed);
}

/** @param define  Gives the fields beyond `_id`, `name`, `type` and `flags`. */
export const modelled = (Base, define) =>
  class extends Base {
    static metadata = {};
    static get documentName() {
      return this.type;
    }
    static get implementation() {
      return classOf(this.type);
    }
    static get schema() {
      if (!Object.hasOwn(this, "_schema"))
        this._schema = new SchemaField({
          _id: new StringField({ required: true, nullable: true }),
          name: new StringField(),
          type: new StringField({ initial: "base" }),
          flags: new ObjectField(),
          ...define(),
        });
      return this._schema;
    }
    static migrateData(source) {
      return source;
    }
    static _addDataFieldMigration() {
      return false;
    }
    static cleanData(source, options = {}, type = source.type ?? "base") {
      this.migrateData(source);
      const [out, model] = [this.schema.clean(source, options), CONFIG[this.type].dataModels?.[source.type ?? type]];
      if (source.system || !options.partial)
        out.system = model ? model.cleanData(source.system ?? {}, options) : (source.system ?? {});
      for (const key of ["_parent", "_items", "_effects"]) if (source[key]) out[key] = source[key];
      for (const [name, key] of Object.entries(NESTED)) {
        if (!Array.isArray(source[name]) || (name === "effects" && this.type !== "Item")) continue;
        const inner = classOf(name === "items" ? "Item" : "ActiveEffect");
        out[key] = Object.fromEntries(
          source[name]
            .map(({ _id, ...data }) => inner.cleanData({ ...data, _id: _id ?? randomID() }, options))
            .map((own) => [own._id, own]),
        );
      }
      return out;
    }
    static fromSource(source, context) {
      return new this(source, context);
    }
    static async create(data, options) {
      return (await this.createDocuments([data].flat(), options))[0];
    }
    static async createDocuments(list, { parent = null, ...options } = {}) {
      const drafts = [];
      for (const given of list) {
        const data = expandObject(plain({ ...(given._source ? given.toObject() : given) }));
        if (!options.keepId) data._id = null;
        const draft = new (classOf(this.type))(deepClone(data), { parent });
        if (
          (await draft._preCreate(data, options, game.user)) !== false &&
          Hooks.call(`preCreate${this.type}`, draft, data, options, game.user.id)
        )
          drafts.push(draft);
      }
      const sources = drafts.map(({ _source }) => duplicate({ ..._source, _id: _source._id ?? randomID() }));
      if (parent?._nests(this.type))
        return parent._writeNested(
          this.type,
          "create",
          Object.fromEntries(sources.map((own) => [own._id, own])),
          options,
        );
      const made = [];
      for (const data of sources)
        made.push(
          collections[this.type].get(
            await connection.modify({
              action: "create",
              type: this.type,
              data: { ...data, ...(parent && { _parent: parent.token?.id ?? parent.id }) },
            }),
          ),
        );
      parent?._onCreateDescendantDocuments?.(parent, this.type, made, sources, options, game.user.id);
      return made;
    }
    static updateDocuments(list, { parent, ...options } = {}) {
      return parent.updateEmbeddedDocuments(this.type, list, options);
    }
    static async deleteDocuments(ids, { parent } = {}) {
      return Promise.all(
        ids.map((id) => (parent?.getEmbeddedCollection(this.type) ?? collections[this.type]).get(id).delete()),
      );
    }

    /** The second argument is a token when the stand-in makes that token's actor, and fills it afterwards. */
    constructor(data = {}, context = {}) {
      super(data, context instanceof base.TokenDocument ? context : null);
      const source =
        context.isClean || (this.token instanceof base.TokenDocument && this.constructor.type === "Actor")
          ? data
          : this.constructor.cleanData(plain(data));
      hide(this, {
        _source: source,
        _owner: context instanceof base.TokenDocument ? null : (context.parent ?? null),
        _apps: {},
      });
      if (!source.type) return;
      this._initialize();
      if (!context.isClean && (!source._id || context.parent)) this.prepareData();
    }
    get parent() {
      return this._owner ?? super.parent ?? null;
    }
    get schema() {
      return this.constructor.schema;
    }
    get isEmbedded() {
      return Boolean(this.parent);
    }
    get pack() {
      return null;
    }
    _initialize() {
      const model = CONFIG[this.constructor.type].dataModels?.[this._source.type];
      this.schema.initialize(this._source, this, this);
      this.system = model
        ? new model(this._source.system, { parent: this, isClean: true })
        : deepClone(this._source.system ?? {});
    }
    /** A nested document keeps its identity from one preparation to the next. */
    _syncNested(name, type) {
      if (!Object.hasOwn(this, name)) hide(this, { [name]: new Collection() });
      const sources = this._source[NESTED[name]] ?? {};
      for (const id of [...this[name].keys()]) if (!sources[id]) this[name].delete(id);
      for (const [id, source] of Object.entries(sources)) {
        if (source && this[name].has(id)) hide(this[name].get(id), { _source: source })._initialize();
        else if (source) this[name].set(id, new (classOf(type))(source, { parent: this, isClean: true }));
      }
    }
    prepare() {
      this._initialize();
      this.prepareData();
    }
    reset() {
      this.prepare();
    }
    prepareData() {
      this.system.prepareBaseData?.();
      this.prepareBaseData();
      this.prepareEmbeddedDocuments();
      this.system.prepareDerivedData?.();
      this.prepareDerivedData();
    }
    prepareBaseData() {}
    prepareEmbeddedDocuments() {}
    prepareDerivedData() {}
    _preCreate() {}
    canUserModify(user) {
      return this.testUserPermission(user, "OWNER");
    }
    toObject(source = true) {
      const { _parent, _items, _effects, ...own } = this._source;
      const out = source
        ? deepClone(own)
        : { ...this.schema.toObject(this), system: this.system.toObject?.(false) ?? deepClone(this.system) };
      for (const name of Object.keys(NESTED))
        if (this[name]) out[name] = this[name].map((inner) => inner.toObject(source));
      return out;
    }
    toJSON() {
      return this.toObject();
    }
    clone(changes = {}, { keepId = false, parent = this.parent } = {}) {
      return new this.constructor(
        { ...mergeObject(this.toObject(), changes), ...(!keepId && { _id: null }) },
        { parent },
      );
    }
    #clean(changes) {
      return this.constructor.cleanData(operators(expandObject(plain({ ...changes }))), { partial: true }, this.type);
    }
    updateSource(changes) {
      const cleaned = this.#clean(changes);
      merge(this._source, duplicate(cleaned));
      this.prepare();
      return cleaned;
    }
    /** @returns What an update would change, after its hooks have had their say. */
    async _changes(data, options) {
      const changes = { ...this.#clean(data), _id: this.id };
      if ((await this._preUpdate(changes, options, game.user)) === false) return null;
      if (!Hooks.call(`preUpdate${this.documentName}`, this, changes, options, game.user.id)) return null;
      const diff = diffObject(this._source, duplicate(this.#clean(changes)));
      return Object.keys(diff).length > 0 ? diff : null;
    }
    async update(data, given = {}) {
      if (!this.id) throw new Error(`You must provide an _id for every object in the update data Array.`);
      const options = { render: true, ...given };
      if (this.parent?._nests?.(this.documentName))
        return (await this.parent.updateEmbeddedDocuments(this.documentName, [{ ...data, _id: this.id }], given))[0];
      const diff = await this._changes(data, options);
      return diff
        ? (await connection.modify({ action: "update", ...this._address(diff), options })) && this
        : undefined;
    }
    async delete(options = {}) {
      if (this.parent?._nests?.(this.documentName))
        await this.parent._writeNested(this.documentName, "delete", { [this.id]: null }, options);
      else await super.delete();
      return this;
    }
    _address(data) {
      return { type: this.documentName, id: this.id, data };
    }
    _nests() {
      return false;
    }
    getEmbeddedCollection(type) {
      return this[{ Item: "items", ActiveEffect: "effects", Combatant: "combatants" }[type] ?? type];
    }
    getEmbeddedDocument(type, id) {
      return this.getEmbeddedCollection(type).get(id);
    }
    createEmbeddedDocuments(type, list, options) {
      return classOf(type).createDocuments(list, { ...options, parent: this });
    }
    deleteEmbeddedDocuments(type, ids, options) {
      return classOf(type).deleteDocuments(ids, { ...options, parent: this });
    }
    async updateEmbeddedDocuments(type, list, given = {}) {
      const [options, diffs, done] = [{ render: true, ...given }, {}, []];
      for (const data of list) {
        const document = this.getEmbeddedDocument(type, data._id);
        if (!this._nests(type)) done.push(await document.update(data, given));
        else diffs[data._id] = await document._changes(data, options);
      }
      return this._nests(type)
        ? this._writeNested(
            type,
            "update",
            Object.fromEntries(Object.entries(diffs).filter(([, diff]) => diff)),
            options,
          )
        : done.filter(Boolean);
    }
    async _writeNested(type, action, byId, options) {
      if (Object.keys(byId).length === 0) return [];
      await connection.modify({
        action: "update",
        ...this._address({ [type === "Item" ? "_items" : "_effects"]: byId }),
        options,
        nested: { type, action, byId, parent: this.uuid },
      });
      return Object.keys(byId).map((id) => this.getEmbeddedDocument(type, id));
    }
    /** Called before a nested write is merged. @returns What to do after it. */
    _hearNested({ type, action, byId, parent: uuid }, options, userId) {
      const parent = fromUuidSync(uuid);
      const before = mapValues(byId, (_, id) => parent.getEmbeddedDocument(type, id));
      return () => {
        for (const [id, data] of Object.entries(byId)) {
          const document = parent.getEmbeddedDocument(type, id) ?? before[id];
          const args = [...(action === "delete" ? [] : [data]), { ...options, parent }, userId];
          document[`_on${action.capitalize()}`](...args);
          Hooks.callAll(action + type, document, ...args.slice(action === "create" ? 1 : 0));
        }
      };
    }
  };

const common = (img) => ({
  img: new StringField({ initial: img }),
  sort: new NumberField({ initial: 0 }),
  folder: new AnyField({ initial: null }),
  ownership: new ObjectField(),
  _stats: new ObjectField(),
});

export class Actor extends modelled(base.Actor, () => ({
  ...common("icons/svg/mystery-man.svg"),
  prototypeToken: new ObjectField(),
})) {
  static get TYPES() {
    return ["base", ...Object.keys(game.system.documentTypes.Actor)];
  }
  _initialize() {
    super._initialize();
    this._syncNested("items", "Item");
    mergeObject(this.prototypeToken, { name: this.name, texture: { src: this.img } }, { overwrite: false });
    hide(this, {
      statuses: new Set(),
      overrides: {},
      tokenActiveEffectChanges: {},
      _completedActiveEffectPhases: new Set(),
    });
  }
  _nests(type) {
    return type === "Item";
  }
  _address(data) {
    return this.token ? { type: "Token", id: this.token.id, data: { delta: data } } : super._address(data);
  }
  prepareData() {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }
  prepareEmbeddedDocuments() {
    for (const item of this.items) item.prepareData();
    for (const effect of this.effects) effect.prepare();
    this.applyActiveEffects("initial");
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
  get itemTypes() {
    return mapValues(game.system.documentTypes.Item, (_, type) => this.items.filter((item) => item.type === type));
  }
  get sheet() {
    return { render() {}, rendered: false };
  }
  getActiveTokens(_linked, asDocuments) {
    return super.getActiveTokens().map((token) => (asDocuments ? token.document : token));
  }
  async toggleStatusEffect(id, { active, overlay } = {}) {
    const draft = await ActiveEffect.fromStatusEffect(id);
    const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    if (existing.length > 0)
      return (
        Boolean(active) ||
        !(await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map((effect) => effect.id),
        ))
      );
    if (overlay) draft.updateSource({ "flags.core.overlay": true });
    return active === false ? undefined : ActiveEffect.create(draft, { parent: this });
  }
}

export class Item extends modelled(base.Document, () => common("icons/svg/item-bag.svg")) {
  static type = "Item";
  _initialize() {
    super._initialize();
    this._syncNested("effects", "ActiveEffect");
  }
  _nests(type) {
    return type === "ActiveEffect";
  }
  _address(data) {
    return this.parent._address({ _items: { [this.id]: data } });
  }
  get actor() {
    return this.parent instanceof Actor ? this.parent : null;
  }
  get isOwned() {
    return Boolean(this.actor);
  }
  get transferredEffects() {
    return this.effects.filter(({ transfer }) => transfer);
  }
  getRollData() {
    return this.system;
  }
  testUserPermission(user, level) {
    return this.parent?.testUserPermission(user, level) ?? user.isGM;
  }
}

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
export const ACTIVE_EFFECT_MODES = Object.fromEntries(MODES.map((name, mode) => [name.toUpperCase(), mode]));
const change = (more) =>
  new ArrayField(new SchemaField({ key: new StringField({ required: true }), priority: new NumberField(), ...more }));

/** Only v14 has it. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    return {
      changes: change({
        value: new AnyField(),
        type: new StringField({ initial: "add" }),
        phase: new StringField({ initial: "initial" }),
      }),
    };
  }
}

export class ActiveEffect extends modelled(base.ActiveEffect, () => ({
  ...common(undefined),
  description: new StringField({ required: true }),
  origin: new StringField({ required: true, nullable: true }),
  disabled: new BooleanField(),
  transfer: new BooleanField({ initial: true }),
  statuses: new SetField(new StringField()),
  duration: new ObjectField(),
  tint: new AnyField(),
  ...(isV14()
    ? { showIcon: new NumberField({ initial: 1 }), start: new AnyField() }
    : { changes: change({ value: new StringField({ required: true }), mode: new NumberField({ initial: 2 }) }) }),
})) {
  static CHANGE_PHASES = { initial: {}, final: {} };
  /** v14 takes v13's form of a change, and still answers to it. */
  static migrateData(source) {
    if (!isV14()) return source;
    if (source.changes && !source.system?.changes) setProperty(source, "system.changes", source.changes);
    for (const own of source.system?.changes ?? []) if (typeof own.mode === "number") own.type ??= MODES[own.mode];
    return source;
  }
  static _shimChanges(changes) {
    for (const own of changes)
      Object.defineProperty(own, "mode", { get: () => MODES.indexOf(own.type), configurable: true });
  }
  static async fromStatusEffect(id) {
    const status = Object.values(CONFIG.statusEffects).find((entry) => entry.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}"`);
    return new ActiveEffect.implementation({
      ...deepClone(status),
      name: game.i18n.localize(status.name),
      statuses: [id, ...(status.statuses ?? [])],
    });
  }
  static applyChange(actor, { key, value, mode, type = MODES[mode] }) {
    const field = (key.startsWith("system.") && actor.system.schema.getField(key.slice(7))) || new AnyField();
    const result = field.applyChange(getProperty(actor, key), actor, { type, value });
    setProperty(actor, key, result);
    return { [key]: result };
  }
  apply(actor, own) {
    return ActiveEffect.applyChange(actor, own);
  }
  _initialize() {
    super._initialize();
    if (isV14()) ActiveEffect._shimChanges(this.system.changes);
    this.duration.startTime ??= this.start?.time;
    if (isV14()) this.duration.seconds ??= this.duration.value ?? undefined;
  }
  _preCreate() {
    if (this.parent instanceof Actor)
      this.updateSource(
        isV14()
          ? { start: { time: game.time.worldTime, ...this.start } }
          : { "duration.startTime": this.duration.startTime ?? game.time.worldTime },
      );
  }
  get changes() {
    return this.system.changes;
  }
  get isSuppressed() {
    return false;
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get target() {
    return this.parent instanceof Actor ? this.parent : (this.parent?.actor ?? null);
  }
  get isTemporary() {
    return this.duration.seconds > 0 || (isV14() ? Boolean(this.duration.expiry) : this.statuses.size > 0);
  }
  /** Only seconds count. */
  _prepareDuration() {
    const { seconds = null, startTime = game.time.worldTime } = this.duration;
    return {
      ...this.duration,
      seconds,
      duration: seconds,
      remaining: seconds ? startTime + seconds - game.time.worldTime : null,
      label: seconds ? `${seconds} s` : "None",
    };
  }
  updateDuration() {
    return this._prepareDuration();
  }
}

export function fromUuidSync(uuid) {
  const parts = typeof uuid === "string" ? uuid.split(".") : [];
  let document = collections[parts[0]]?.get(parts[1]);
  for (let at = 2; document && at < parts.length; at += 2)
    document =
      parts[at] === "Actor"
        ? document.actor
        : (document.getEmbeddedCollection?.(parts[at]) ?? collections[parts[at]])?.get(parts[at + 1]);
  return document ?? null;
}
