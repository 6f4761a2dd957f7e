/** Data models, with which a system describes its own data. */

// biome-ignore-all lint/complexity/noThisInStatic: each of a system's subclasses has its own schema

import { defineHidden } from "../members.mjs";
import { deepClone, expandObject, mergeObject } from "../utils.mjs";
import { SchemaField } from "./fields.mjs";
import { toPlain } from "./plain.mjs";

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  static defineSchema() {
    return {};
  }

  static get schema() {
    if (!Object.hasOwn(this, "_schema")) this._schema = new SchemaField(this.defineSchema());
    return this._schema;
  }

  static migrateData(source) {
    return source;
  }

  static cleanData(source = {}, options = {}) {
    this.migrateData(source);
    return this.schema.clean(source, options);
  }

  /** With `isClean`, the model shares `data` with its parent's source. */
  constructor(data = {}, { parent = null, isClean = false, ...options } = {}) {
    defineHidden(this, { parent, _source: isClean ? data : this.constructor.cleanData(toPlain(data)) });
    this._configure(options);
    this._initialize();
  }

  _configure() {}

  /** What a field makes of the source shares it, since it is clean by now. */
  _initialize() {
    this.constructor.schema.initialize(this._source, this, { isClean: true }, this);
  }

  get schema() {
    return this.constructor.schema;
  }

  reset() {
    this._initialize();
  }

  updateSource(changes) {
    const cleaned = this.constructor.cleanData(expandObject(toPlain(changes)), { partial: true });
    mergeObject(this._source, cleaned);
    this.reset();
    return cleaned;
  }

  clone(changes = {}) {
    return new this.constructor(mergeObject(this.toObject(), changes), { parent: this.parent });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.constructor.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}

  prepareDerivedData() {}

  _preCreate() {}

  _preUpdate() {}

  _onUpdate() {}
}
