/** A document that a system can subclass: its schema, its source, and the preparation of its data. */

// biome-ignore-all lint/complexity/noThisInStatic: each of a system's subclasses has its own type and schema

import { merge, randomID } from "../../../changes.mjs";
import { Collection, TokenDocument } from "../../documents.mjs";
import { AnyField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields.mjs";
import { resolveOperators } from "../data/operators.mjs";
import { toPlain } from "../data/plain.mjs";
import { defineHidden } from "../members.mjs";
import { deepClone, duplicate, mergeObject } from "../utils.mjs";
import { classOf, EMBEDDED, withWrites } from "./writes.mjs";

/** The fields that actors, items and effects share. */
export function commonFields(image) {
  return {
    img: new StringField({ initial: image }),
    sort: new NumberField({ initial: 0 }),
    folder: new AnyField({ initial: null }),
    ownership: new ObjectField(),
    _stats: new ObjectField({ initial: () => ({ systemVersion: game.system.version }) }),
  };
}

/** A system describes a type's data with a model, or else gives its defaults in template.json. */
function cleanSystemData(documentName, type, system, options) {
  const model = CONFIG[documentName].dataModels?.[type];
  if (model) return model.cleanData(system, options);
  const defaults = game.model[documentName]?.[type];
  return defaults && !options.partial ? merge(deepClone(defaults), duplicate(system)) : system;
}

function cleanById(documentName, sources, options) {
  const byId = {};
  for (const source of sources) {
    const _id = source._id ?? randomID();
    byId[_id] = classOf(documentName).cleanData({ ...source, _id }, options);
  }
  return byId;
}

/** Builds on one of the stand-in's own document classes. */
export const SystemDocument = (Base) =>
  class extends withWrites(Base) {
    static metadata = {};

    /** The types of document that this one keeps inside its own source. */
    static nestedTypes = [];

    static get documentName() {
      return this.type;
    }

    static get implementation() {
      return classOf(this.type);
    }

    static defineSchema() {
      return {
        _id: new StringField({ required: true, nullable: true }),
        name: new StringField(),
        type: new StringField({ initial: "base" }),
        flags: new ObjectField(),
        ...this.defineOwnFields(),
      };
    }

    static get schema() {
      if (!Object.hasOwn(this, "_schema")) this._schema = new SchemaField(this.defineSchema());
      return this._schema;
    }

    static migrateData(source) {
      return source;
    }

    static _addDataFieldMigration() {
      return false;
    }

    static cleanData(source, options = {}, knownType = "base") {
      this.migrateData(source);
      const cleaned = this.schema.clean(source, options);
      if (source.system || !options.partial) {
        cleaned.system = cleanSystemData(this.type, source.type ?? knownType, source.system ?? {}, options);
      }
      if (source._parent) cleaned._parent = source._parent;
      for (const type of this.nestedTypes) {
        const { collection, store } = EMBEDDED[type];
        // A world may begin with a list, as Foundry exports it. Later writes lie on top of that, by id.
        const listed = Array.isArray(source[collection]) ? cleanById(type, source[collection], options) : null;
        if (listed || source[store]) cleaned[store] = listed ? merge(listed, source[store] ?? {}) : source[store];
      }
      return cleaned;
    }

    static fromSource(source, context) {
      return new this(source, context);
    }

    /** The stand-in makes an unlinked token's actor with the token as `context`. */
    constructor(data = {}, context = {}) {
      const token = context instanceof TokenDocument ? context : null;
      super(data, token);
      const { parent = null, isClean = false } = token ? { isClean: true } : context;
      defineHidden(this, { _source: isClean ? data : this.constructor.cleanData(toPlain(data)), _owner: parent });
      this._configure();
      if (token) return;
      this._initialize();
      // A stored document is prepared later, by whatever holds it.
      if (!isClean && (!this.id || parent)) this.prepareData();
    }

    _configure() {}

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

    canUserModify(user) {
      return this.testUserPermission(user, "OWNER");
    }

    _initialize() {
      const { type, system = {} } = this._source;
      const model = CONFIG[this.documentName].dataModels?.[type];
      this.schema.initialize(this._source, this, {}, this);
      this.system = model ? new model(system, { parent: this, isClean: true }) : deepClone(system);
      for (const nestedType of this.constructor.nestedTypes) this.#initializeNested(nestedType);
    }

    /** A nested document keeps its identity from one preparation to the next. */
    #initializeNested(type) {
      const { collection, store } = EMBEDDED[type];
      if (!Object.hasOwn(this, collection)) defineHidden(this, { [collection]: new Collection() });
      const documents = this[collection];
      const sources = this._source[store] ?? {};
      for (const id of [...documents.keys()]) if (!sources[id]) documents.delete(id);
      for (const [id, source] of Object.entries(sources)) {
        if (!source?.type) continue;
        if (documents.has(id)) {
          documents.get(id)._source = source;
          documents.get(id)._initialize();
        } else {
          documents.set(id, new (classOf(type))(source, { parent: this, isClean: true }));
        }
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

    toObject(source = true) {
      const { _parent, _items, _effects, ...stored } = this._source;
      const data = source ? deepClone(stored) : this.schema.toObject(this);
      if (!source) data.system = this.system.toObject?.(false) ?? deepClone(this.system);
      for (const collection of ["items", "effects"]) {
        if (this[collection]) data[collection] = this[collection].map((inner) => inner.toObject(source));
      }
      return data;
    }

    toJSON() {
      return this.toObject();
    }

    clone(changes = {}, { keepId = false, parent = this.parent } = {}) {
      const data = mergeObject(this.toObject(), changes);
      if (!keepId) data._id = null;
      return new this.constructor(data, { parent });
    }

    _cleanChanges(changes) {
      return this.constructor.cleanData(resolveOperators(changes, this._source), { partial: true }, this.type);
    }

    updateSource(changes) {
      const cleaned = this._cleanChanges(changes);
      merge(this._source, duplicate(cleaned));
      this.prepare();
      return cleaned;
    }
  };
