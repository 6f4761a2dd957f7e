/** The members of `foundry.data.fields`. A field cleans its value, but never validates it. */

import { defineHidden } from "../members.mjs";
import { deepClone, isPlainObject } from "../utils.mjs";
import { mapValues } from "./plain.mjs";

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false }, this.constructor.defaults, options);
  }

  /** With the option `partial`, what is left out stays out. */
  clean(value, options = {}) {
    if (value?.__delete || (value === null && this.nullable)) return value;
    if (value !== null && value !== undefined) return this._cast(value, options);
    if (typeof this.initial === "function") return this.initial();
    if (this.initial !== undefined) return this.initial;
    if (!this.required) return undefined;
    return this.nullable ? null : this._cast(this.empty, {});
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

  applyChange(value, _model, change) {
    const apply = this[`_applyChange${change.type.capitalize()}`];
    return apply ? this.clean(apply.call(this, value, this._castChangeDelta(change.value))) : value;
  }

  _castChangeDelta(delta) {
    return this._cast(delta, {});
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

export class AnyField extends DataField {}

export class StringField extends DataField {
  static defaults = { empty: "" };

  _cast(value) {
    return String(value).trim();
  }
}

export class HTMLField extends StringField {}

export class NumberField extends DataField {
  static defaults = { nullable: true, empty: 0 };

  _cast(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.clamp(number, this.min ?? -Infinity, this.max ?? Infinity);
  }

  _castChangeDelta(delta) {
    return Number(delta);
  }
}

export class BooleanField extends DataField {
  static defaults = { required: true, initial: false };

  _cast(value) {
    if (typeof value === "string") return value === "true";
    return typeof value !== "object" && Boolean(value);
  }
}

export class ObjectField extends DataField {
  static defaults = { required: true };

  _cast(value) {
    return isPlainObject(value) ? value : {};
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true, empty: [] };

  constructor(element, options) {
    super(options);
    this.element = element;
  }

  _cast(value) {
    const entries = isPlainObject(value) ? Object.values(value) : [value].flat();
    return entries.map((entry) => this.element.clean(entry));
  }

  initialize(value, model) {
    return value?.map((entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && [...value].map((entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return new Set(super.initialize(value, model));
  }
}

export class SchemaField extends DataField {
  static defaults = { required: true };

  constructor(fields, options) {
    super(options);
    this.fields = fields;
    for (const [name, field] of Object.entries(fields)) field.name = name;
  }

  getField(path) {
    return path.split(".").reduce((field, key) => field?.fields?.[key], this);
  }

  _cast(value, options) {
    const given = isPlainObject(value) ? value : {};
    const cleaned = {};
    for (const [key, field] of Object.entries(this.fields)) {
      if (options.partial && given[key] === undefined) continue;
      const inner = field.clean(given[key], options);
      if (inner !== undefined) cleaned[key] = inner;
    }
    return cleaned;
  }

  /** Each field is defined and not assigned, because `target` may inherit a getter of the same name. */
  initialize(source, model, target = {}) {
    for (const [key, field] of Object.entries(this.fields)) {
      const value = field.initialize(source?.[key], model);
      Object.defineProperty(target, key, { value, writable: true, configurable: true, enumerable: true });
    }
    return target;
  }

  toObject(value) {
    return value && mapValues(this.fields, (field, key) => field.toObject(value[key]));
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  _cast(value, options) {
    if (isPlainObject(value)) this.model.migrateData(value);
    return super._cast(value, options);
  }

  initialize(source, parent) {
    if (!source) return source;
    const model = new this.model(source, { parent, isClean: true });
    defineHidden(model, { schema: this });
    return model;
  }
}
