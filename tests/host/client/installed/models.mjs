/** Data models and their fields. A source is cleaned as Foundry's documentation says, but never validated. */
import { deepClone, expandObject, getType, mergeObject } from "./utils.mjs";

export const isPlain = (value) => getType(value) === "Object";
export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
export const hide = (owner, members) =>
  Object.defineProperties(
    owner,
    mapValues(members, (value) => ({ value, writable: true, configurable: true, enumerable: false })),
  );
/** A copy in which each model is its source, and each set an array. */
export const plain = (value) =>
  value?._source && value.toObject
    ? value.toObject()
    : Array.isArray(value) || value instanceof Set
      ? [...value].map(plain)
      : isPlain(value)
        ? mapValues(value, plain)
        : value;

class DataField {
  static defaults = {};
  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false }, this.constructor.defaults, options);
  }
  /** With `partial`, what is left out stays out. */
  clean(value, options = {}) {
    if (value?.__delete || (value === null && this.nullable)) return value;
    if (value !== null && value !== undefined) return this._cast(value, options);
    if (this.initial !== undefined) return typeof this.initial === "function" ? this.initial() : this.initial;
    return !this.required ? undefined : this.nullable ? null : this._cast(this.empty, {});
  }
  _cast(value) {
    return value;
  }
  initialize(value) {
    return deepClone(value);
  }
  toObject(value) {
    return deepClone(value);
  }
  applyChange(value, _model, { type, value: raw }) {
    const delta = this instanceof NumberField ? Number(raw) : this._cast(raw, {});
    const method = this[`_applyChange${type.capitalize()}`];
    return method ? this.clean(method.call(this, value, delta)) : value;
  }
  _applyChangeAdd(value, delta) {
    return value + delta;
  }
  _applyChangeSubtract(value, delta) {
    return value - delta;
  }
  _applyChangeMultiply(value, delta) {
    return value * delta;
  }
  _applyChangeOverride(_value, delta) {
    return delta;
  }
  _applyChangeUpgrade(value, delta) {
    return Math.max(value, delta);
  }
  _applyChangeDowngrade(value, delta) {
    return Math.min(value, delta);
  }
}
class StringField extends DataField {
  static defaults = { empty: "" };
  _cast(value) {
    return String(value).trim();
  }
}
class NumberField extends DataField {
  static defaults = { nullable: true, empty: 0 };
  _cast(value) {
    if (value === "" && this.nullable) return null;
    return Math.clamp(
      this.integer ? Math.round(Number(value)) : Number(value),
      this.min ?? -Infinity,
      this.max ?? Infinity,
    );
  }
}
class BooleanField extends DataField {
  static defaults = { required: true, initial: false };
  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}
class ObjectField extends DataField {
  static defaults = { required: true };
  _cast(value) {
    return isPlain(value) ? value : {};
  }
}
class ArrayField extends DataField {
  static defaults = { required: true, empty: [] };
  constructor(element, options) {
    super(options);
    this.element = element;
  }
  _cast(value) {
    return (isPlain(value) ? Object.values(value) : [value].flat()).map((entry) => this.element.clean(entry));
  }
  initialize(value, model) {
    return value?.map((entry) => this.element.initialize(entry, model));
  }
  toObject(value) {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }
}
class SetField extends ArrayField {
  initialize(value, model) {
    return new Set(super.initialize(value, model));
  }
}
class SchemaField extends DataField {
  static defaults = { required: true };
  constructor(own, options) {
    super(options);
    this.fields = mapValues(own, (field, name) => Object.assign(field, { name }));
    this.entries = Object.entries(this.fields);
  }
  getField(path) {
    return path.split(".").reduce((field, key) => field?.fields?.[key], this);
  }
  _cast(value, options) {
    const [given, out] = [isPlain(value) ? value : {}, {}];
    for (const [key, field] of this.entries) {
      const cleaned = options.partial && given[key] === undefined ? undefined : field.clean(given[key], options);
      if (cleaned !== undefined) out[key] = cleaned;
    }
    return out;
  }
  initialize(value, model, into = {}) {
    for (const [key, field] of this.entries)
      Object.defineProperty(into, key, {
        value: field.initialize(value?.[key], model),
        writable: true,
        configurable: true,
        enumerable: true,
      });
    return into;
  }
  toObject(value) {
    return value && mapValues(this.fields, (field, key) => field.toObject(value[key]));
  }
}
class EmbeddedDataField extends SchemaField {
  constructor(model, options) {
    super(model.defineSchema(), options);
    this.model = model;
  }
  _cast(value, options) {
    if (isPlain(value)) this.model.migrateData(value);
    return super._cast(value, options);
  }
  initialize(value, parent) {
    return value && hide(new this.model(value, { parent, isClean: true }), { schema: this });
  }
}
export const fields = {
  DataField,
  AnyField: DataField,
  StringField,
  HTMLField: StringField,
  NumberField,
  BooleanField,
  ObjectField,
  ArrayField,
  SetField,
  SchemaField,
  EmbeddedDataField,
};

export class DataModel {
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
  constructor(data = {}, { parent = null, isClean = false } = {}) {
    hide(this, { parent, _source: isClean ? data : this.constructor.cleanData(plain(data)) });
    this.reset();
  }
  get schema() {
    return this.constructor.schema;
  }
  reset() {
    this.constructor.schema.initialize(this._source, this, this);
  }
  updateSource(changes) {
    const cleaned = this.constructor.cleanData(expandObject(plain(changes)), { partial: true });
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
}
