/** The members of `foundry.data.fields`. A field cleans its value, but never validates it. */

import { defineHidden } from "../members.mjs";
import { deepClone, isPlainObject } from "../utils.mjs";
import { mapValues } from "./plain.mjs";

export class DataField {
  static defaults = {};

  constructor(options = {}) {
    Object.assign(this, { required: false, nullable: false }, this.constructor.defaults, options, { options });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** With the option `partial`, what is left out stays out. */
  clean(value, options = {}) {
    if (value?.__delete || (value === null && this.nullable)) return value;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  /** @param source The data of the model so far. */
  getInitialValue(source) {
    if (typeof this.initial === "function") return this.initial(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._cleanType(this._cast(this.empty), {});
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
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
    return this._cleanType(this._cast(delta), {});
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

export class JavaScriptField extends StringField {}

export class FilePathField extends StringField {
  static defaults = { nullable: true, initial: null };
}

export class DocumentIdField extends StringField {
  static defaults = { required: true, nullable: true, initial: null };
}

export class DocumentTypeField extends StringField {
  constructor(_documentClass, options) {
    super(options);
  }
}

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

export class IntegerSortField extends NumberField {
  static defaults = { required: true, integer: true, initial: 0 };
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

/** An object with any keys, whose values are all of one field. */
export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = element;
  }

  _cleanType(value, options) {
    return mapValues(value, (entry) => this.element.clean(entry, options));
  }

  initialize(value, model, options) {
    return value && mapValues(value, (entry) => this.element.initialize(entry, model, options));
  }

  toObject(value) {
    return value && mapValues(value, (entry) => this.element.toObject(entry));
  }
}

export class ArrayField extends DataField {
  static defaults = { required: true, empty: [] };

  constructor(element, options) {
    super(options);
    this.element = element;
  }

  _cast(value) {
    return isPlainObject(value) ? Object.values(value) : [value].flat();
  }

  _cleanType(entries) {
    return entries.map((entry) => this.element.clean(entry));
  }

  _applyChangeAdd(value, delta) {
    return [...value, ...delta];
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
    for (const [name, field] of Object.entries(fields)) Object.assign(field, { name, parent: this });
  }

  get(name) {
    return this.fields[name];
  }

  getField(path) {
    return path.split(".").reduce((field, key) => field?.fields?.[key], this);
  }

  _cast(value) {
    return isPlainObject(value) ? value : {};
  }

  _cleanType(given, { partial }) {
    const cleaned = {};
    for (const [key, field] of Object.entries(this.fields)) {
      if (partial && given[key] === undefined) continue;
      const inner = field.clean(given[key], { partial, source: cleaned });
      if (inner !== undefined) cleaned[key] = inner;
    }
    return cleaned;
  }

  /** Each field is defined and not assigned, because `target` may inherit a getter of the same name. */
  initialize(source, model, options, target = {}) {
    for (const [key, field] of Object.entries(this.fields)) {
      const value = field.initialize(source?.[key], model, options);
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

  _cleanType(value, options) {
    return this.model.cleanData(value, options);
  }

  initialize(source, parent) {
    if (!source) return source;
    const model = new this.model(source, { parent, isClean: true });
    defineHidden(model, { schema: this });
    return model;
  }
}

/** One of several models, chosen by the value's `type`. A change that names no type is left as it is. */
export class TypedSchemaField extends DataField {
  static defaults = { required: true };

  constructor(models, options) {
    super(options);
    this.types = mapValues(models, (model) => new EmbeddedDataField(model));
  }

  _cleanType(value, options) {
    return this.types[value.type]?.clean(value, options) ?? value;
  }

  initialize(value, model) {
    return this.types[value?.type]?.initialize(value, model) ?? value;
  }

  toObject(value) {
    return this.types[value?.type]?.toObject(value) ?? value;
  }
}
