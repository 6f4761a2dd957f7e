/** What a real game system needs of documents: flags, life-cycle methods, data preparation and effects. */
import { DELETE } from "../../changes.mjs";
import {
  ActiveEffect,
  Actor,
  ChatMessage,
  Collection,
  Combat,
  Combatant,
  collections,
  Document,
  TokenDocument,
  User,
} from "../documents.mjs";
import { Token } from "../token.mjs";
import { deepClone, duplicate, getProperty, mergeObject, setProperty } from "./utils.mjs";

export const extend = (type, members) =>
  Object.defineProperties(type.prototype, Object.getOwnPropertyDescriptors(members));
const nothing = () => {};

export function widenDocuments(template) {
  for (const name of ["map", "some", "every", "forEach", "reduce"])
    extend(Collection, {
      [name](...args) {
        return this.contents[name](...args);
      },
    });
  extend(Collection, {
    getName(name) {
      return this.find((entry) => entry.name === name);
    },
  });
  extend(Document, {
    get _id() {
      return this.id;
    },
    get img() {
      return this._img ?? this._source.img ?? "icons/svg/mystery-man.svg";
    },
    set img(value) {
      this._img = value;
    },
    get name() {
      return this._name ?? this._source.name;
    },
    set name(value) {
      this._name = value;
    },
    get documentName() {
      return this.constructor.type;
    },
    get apps() {
      return (this._apps ??= {});
    },
    getFlag(scope, key) {
      return getProperty(this.flags[scope], key);
    },
    setFlag(scope, key, value) {
      return this.update({ flags: { [scope]: { [key]: value } } });
    },
    unsetFlag(scope, key) {
      return this.update({
        flags: { [scope]: game.release.generation >= 14 ? { [key]: DELETE } : { [`-=${key}`]: null } },
      });
    },
    toObject() {
      return deepClone(this._source);
    },
    render(force) {
      for (const app of Object.values(this.apps)) app.render(force);
    },
    _preUpdate: nothing,
    _preDelete: nothing,
    _onCreate: nothing,
    _onDelete: nothing,
    _onUpdate(_changes, options) {
      if (options.render !== false) this.render(false);
    },
  });
  extend(User, {
    get isTrusted() {
      return this.isGM;
    },
    get avatar() {
      return "icons/svg/mystery-man.svg";
    },
    hasRole() {
      return this.isGM;
    },
    hasPermission() {
      return this.isGM;
    },
  });
  extend(ActiveEffect, {
    get changes() {
      return this._source.system?.changes ?? this._source.changes ?? [];
    },
    get disabled() {
      return this._source.disabled ?? false;
    },
    get duration() {
      return {};
    },
    get sort() {
      return 0;
    },
    get isTemporary() {
      return this.statuses.size > 0;
    },
    testUserPermission(user, level) {
      return this.parent.testUserPermission(user, level);
    },
  });
  const { types, templates, ...ofType } = template.Actor;
  const model = (type) => Object.assign({}, ...ofType[type].templates.map((name) => templates[name]));
  extend(Actor, {
    /** Foundry fills an actor's gaps from template.json, and prepares it afresh after each change. */
    prepare() {
      this.system = mergeObject(duplicate(model(this.type)), duplicate(this._source.system ?? {}));
      this.prepareData();
    },
    prepareData() {
      this.prepareBaseData();
      this.applyActiveEffects();
      this.prepareDerivedData();
    },
    prepareBaseData: nothing,
    prepareDerivedData: nothing,
    get appliedEffects() {
      return this.effects.filter((effect) => !effect.disabled);
    },
    applyActiveEffects() {
      for (const { key, value, type, mode } of this.effects
        .filter((effect) => !effect.disabled)
        .flatMap((effect) => effect.changes)) {
        const now = getProperty(this, key);
        const isAdd = type ? type === "add" : (mode ?? 2) === 2;
        setProperty(
          this,
          key,
          !isAdd
            ? value
            : Array.isArray(now)
              ? [...now, value]
              : typeof now === "number"
                ? now + Number(value)
                : (now ?? "") + value,
        );
      }
    },
    get items() {
      return new Collection();
    },
    get isToken() {
      return Boolean(this.token);
    },
    get limited() {
      return false;
    },
    get prototypeToken() {
      return { name: this.name, texture: { src: this.img } };
    },
    get _stats() {
      return { systemVersion: game.system.version };
    },
    get sheet() {
      return (this._sheet ??= new (Object.values(CONFIG.Actor.sheetClasses[this.type]).find(
        (entry) => entry.default,
      ).cls)(this));
    },
    getRollData() {
      return this.system;
    },
    getEmbeddedCollection(name) {
      return name === "Item" || name === "items" ? this.items : this.effects;
    },
    getUserLevel(user) {
      return [3, 2, 1].find((level) => this.testUserPermission(user, [0, "LIMITED", "OBSERVER", "OWNER"][level])) ?? 0;
    },
    async getTokenDocument() {
      return new TokenDocument({ actorId: this.id, actorLink: true });
    },
    addEffect(data) {
      return CONFIG.ActiveEffect.documentClass.create({
        statuses: [],
        ...duplicate(data),
        _parent: this.token?.id ?? this.id,
      });
    },
    createEmbeddedDocuments(_type, list) {
      return Promise.all(list.map((data) => this.addEffect(data)));
    },
    deleteEmbeddedDocuments(_type, ids) {
      return Promise.all(ids.map((id) => this.effects.get(id).delete()));
    },
    async toggleStatusEffect(id, { active } = {}) {
      const status = Object.values(CONFIG.statusEffects).find((entry) => entry.id === id);
      if (!status) throw new Error(`Invalid status ID "${id}"`);
      const existing = this.effects.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
      if (existing.length > 0) return active || !(await Promise.all(existing.map((effect) => effect.delete())));
      if (active === false) return undefined;
      return this.addEffect({
        ...status,
        name: game.i18n.localize(status.name),
        statuses: [id, ...(status.statuses ?? [])],
      });
    },
  });
  extend(TokenDocument, {
    get texture() {
      return { src: "icons/svg/mystery-man.svg" };
    },
    get layer() {
      return canvas.tokens;
    },
    get actorId() {
      return this._source.actorId;
    },
    get actorLink() {
      return this._source.actorLink;
    },
    get inCombat() {
      return Boolean(this.combatant);
    },
  });
  extend(Token, {
    _onCreate: nothing,
    _onDelete: nothing,
    get inCombat() {
      return this.document.inCombat;
    },
    get combatant() {
      return this.document.combatant;
    },
    get x() {
      return this.document.x;
    },
    get y() {
      return this.document.y;
    },
    get hitArea() {
      return new PIXI.Rectangle(0, 0, this.h, this.h);
    },
  });
  extend(Combatant, {
    get tokenId() {
      return this._source.tokenId;
    },
  });
  extend(Combat, {
    get combatants() {
      return new Collection(this.turns.map((entry) => [entry.id, entry]));
    },
    get isActive() {
      return this === game.combat;
    },
    get previous() {
      return {};
    },
  });
  Object.defineProperty(collections.Combat, "active", { get: () => game.combat });
  Object.defineProperty(collections.User, "players", { get: () => collections.User.filter((user) => !user.isGM) });

  const { create } = ChatMessage;
  const modes = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };
  Object.assign(ChatMessage, {
    create: ({ whisper, ...data }, options) =>
      create({ ...duplicate(data), whisper: (whisper ?? []).map((user) => user.id ?? user) }, options),
    getWhisperRecipients: () => collections.User.filter((user) => user.isGM),
    // GGA calls v13's method in v14 too.
    ...(game.release.generation >= 14 && {
      applyRollMode: (data, mode) => ChatMessage.applyMode(data, modes[mode] ?? mode),
    }),
  });
}
