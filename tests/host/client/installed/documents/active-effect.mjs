/** The ActiveEffect that a system subclasses, and how its changes apply. */

import { Hooks } from "../../core.mjs";
import * as standIn from "../../documents.mjs";
import * as fields from "../data/fields.mjs";
import { TypeDataModel } from "../data/models.mjs";
import { deepClone, getProperty, setProperty } from "../utils.mjs";
import { commonFields, SystemDocument } from "./document.mjs";

const { AnyField, ArrayField, BooleanField, NumberField, ObjectField, SchemaField, SetField, StringField } = fields;

/** These are v14's types of change, in the order of v13's numbered modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const isV14 = () => game.release.generation >= 14;
const typeOf = (change) => change.type ?? CHANGE_TYPES[change.mode];

export const priorityOf = (change) => change.priority ?? 10 * CHANGE_TYPES.indexOf(typeOf(change));

function changesField(more) {
  const shared = { key: new StringField({ required: true }), priority: new NumberField() };
  return new ArrayField(new SchemaField({ ...shared, ...more }));
}

function parseOrKeep(value) {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Where no field describes the data, a change takes the type of the value that it changes. */
function applyWithoutField(current, type, value) {
  if (Array.isArray(current)) {
    const entries = [parseOrKeep(value)].flat();
    return type === "add" ? [...current, ...entries] : entries;
  }
  if (current === undefined || current === null) return parseOrKeep(value);
  const Field = { number: NumberField, string: StringField, boolean: BooleanField }[typeof current] ?? AnyField;
  return new Field().applyChange(current, null, { type, value });
}

/** Only v14 has this model. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static defineSchema() {
    return {
      changes: changesField({
        value: new AnyField(),
        type: new StringField({ initial: "add" }),
        phase: new StringField({ initial: "initial" }),
      }),
    };
  }
}

export class ActiveEffect extends SystemDocument(standIn.ActiveEffect) {
  static CHANGE_PHASES = { initial: {}, final: {} };

  static defineOwnFields() {
    const shared = {
      ...commonFields(),
      description: new StringField({ required: true }),
      origin: new StringField({ required: true, nullable: true }),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(new StringField()),
      duration: new ObjectField(),
      tint: new AnyField(),
    };
    if (isV14()) return { ...shared, showIcon: new NumberField({ initial: 1 }), start: new AnyField() };
    const changes = changesField({
      value: new StringField({ required: true }),
      mode: new NumberField({ initial: 2 }),
      // GGA 0.18 writes v14's `type` on v13 too. The stand-in honours it, which v13 is not known to do.
      type: new StringField(),
    });
    return { ...shared, changes };
  }

  /** Foundry v14 still takes v13's form of a change. */
  static migrateData(source) {
    if (!isV14()) return source;
    if (source.changes && !source.system?.changes) setProperty(source, "system.changes", source.changes);
    for (const change of source.system?.changes ?? []) {
      if (typeof change.mode === "number") change.type ??= CHANGE_TYPES[change.mode];
    }
    return source;
  }

  static _shimChanges(changes) {
    for (const change of changes) {
      Object.defineProperty(change, "mode", { get: () => CHANGE_TYPES.indexOf(change.type), configurable: true });
    }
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

  /** @returns The values that changed, by their paths. */
  static applyChange(actor, change) {
    const { key, value } = change;
    const type = typeOf(change);
    const current = getProperty(actor, key);
    if (type === "custom") {
      const changed = {};
      Hooks.call("applyActiveEffect", actor, change, current, parseOrKeep(value), changed);
      return changed;
    }
    const field = key.startsWith("system.") && actor.system.schema?.getField(key.slice("system.".length));
    const result = field ? field.applyChange(current, actor, { type, value }) : applyWithoutField(current, type, value);
    setProperty(actor, key, result);
    return { [key]: result };
  }

  apply(actor, change) {
    return ActiveEffect.applyChange(actor, change);
  }

  _initialize() {
    super._initialize();
    this.duration.startTime ??= this.start?.time;
    if (!isV14()) return;
    ActiveEffect._shimChanges(this.system.changes);
    this.duration.seconds ??= this.duration.value ?? undefined;
  }

  /** An actor's effect starts when it is created. */
  _preCreate() {
    if (this.parent?.documentName !== "Actor") return;
    const now = game.time.worldTime;
    if (isV14()) this.updateSource({ start: { time: now, ...this.start } });
    else this.updateSource({ "duration.startTime": this.duration.startTime ?? now });
  }

  /** In v13 a field of the same name hides this. */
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
    return this.parent?.documentName === "Actor" ? this.parent : (this.parent?.actor ?? null);
  }

  get isTemporary() {
    if (this.duration.seconds > 0) return true;
    return isV14() ? Boolean(this.duration.expiry) : this.statuses.size > 0;
  }

  testUserPermission(user, level) {
    return this.parent?.testUserPermission(user, level) ?? user.isGM;
  }

  /** The stand-in counts a duration only in seconds. */
  _prepareDuration() {
    const now = game.time.worldTime;
    const { seconds = null, startTime = now } = this.duration;
    return {
      ...this.duration,
      seconds,
      duration: seconds,
      remaining: seconds ? startTime + seconds - now : null,
      label: seconds ? `${seconds} s` : "None",
    };
  }

  updateDuration() {
    return this._prepareDuration();
  }
}
