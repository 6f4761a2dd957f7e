/**
 * Creating, updating and deleting a system's documents, with the life-cycle methods and hooks of each.
 *
 * An actor's items and an item's effects are nested: they are stored in the parent's source, by id, so a write to one
 * is an update of the parent. Null marks one that was deleted. Other embedded documents are stored on their own.
 */

// biome-ignore-all lint/complexity/noThisInStatic: each of a system's subclasses has its own type

import { DELETE, randomID, replacement } from "../../../changes.mjs";
import { connection } from "../../connection.mjs";
import { Hooks } from "../../core.mjs";
import { collections } from "../../documents.mjs";
import { mapValues, toPlain } from "../data/plain.mjs";
import { deepClone, diffObject, duplicate, expandObject, isEmpty, isPlainObject } from "../utils.mjs";

export const EMBEDDED = {
  Item: { collection: "items", store: "_items" },
  ActiveEffect: { collection: "effects", store: "_effects" },
  Combatant: { collection: "combatants" },
};

export const classOf = (type) => CONFIG[type].documentClass;

const isNestedIn = (parent, type) => Boolean(parent?.constructor.nestedTypes?.includes(type));

/** @returns The source to store, or null if the system or a hook refuses it. */
async function draftSource(type, given, parent, options) {
  const data = expandObject(toPlain(given._source ? given : { ...given }));
  if (!options.keepId) data._id = null;
  const draft = new (classOf(type))(deepClone(data), { parent });
  if ((await draft._preCreate(data, options, game.user)) === false) return null;
  if (!Hooks.call(`preCreate${type}`, draft, data, options, game.user.id)) return null;
  return duplicate({ ...draft._source, _id: draft.id ?? randomID() });
}

/** @returns What an update would change, or null if that is nothing or if the system or a hook refuses it. */
async function draftChanges(document, data, options) {
  const changes = { ...document._cleanChanges(data), _id: document.id };
  if ((await document._preUpdate(changes, options, game.user)) === false) return null;
  if (!Hooks.call(`preUpdate${document.documentName}`, document, changes, options, game.user.id)) return null;
  const { _id, ...cleaned } = duplicate(document._cleanChanges(changes));
  const difference = options.diff === false ? cleaned : diffObject(document._source, cleaned);
  return isEmpty(difference) ? null : difference;
}

/** With `recursive: false`, each field that is given replaces the stored one, and the server notes the system's version. */
function draftReplacement(document, data) {
  const { _id, ...cleaned } = duplicate(document.constructor.cleanData(toPlain(data)));
  cleaned._stats.systemVersion = game.system.version;
  const lists = document.constructor.nestedTypes.map((type) => [EMBEDDED[type].collection, DELETE]);
  const fields = mapValues(cleaned, (value) => (isPlainObject(value) ? replacement(value) : value));
  return { ...fields, ...Object.fromEntries(lists) };
}

async function writeNested(parent, type, action, byId, options) {
  if (isEmpty(byId)) return [];
  await connection.modify({
    action: "update",
    ...parent._addressUpdate({ [EMBEDDED[type].store]: byId }),
    options,
    nested: { type, action, byId, parent: parent.uuid },
  });
  return Object.keys(byId).map((id) => parent.getEmbeddedDocument(type, id));
}

export const withWrites = (Base) =>
  class extends Base {
    static async create(data, options) {
      const [created] = await this.createDocuments([data].flat(), options);
      return created;
    }

    static async createDocuments(list, { parent = null, ...options } = {}) {
      const { type } = this;
      const sources = [];
      for (const data of list) {
        const source = await draftSource(type, data, parent, options);
        if (source) sources.push(source);
      }
      if (isNestedIn(parent, type)) {
        const byId = Object.fromEntries(sources.map((source) => [source._id, source]));
        return writeNested(parent, type, "create", byId, options);
      }
      const created = [];
      for (const source of sources) {
        const data = parent ? { ...source, _parent: parent.token?.id ?? parent.id } : source;
        const id = await connection.modify({ action: "create", type, data });
        created.push(collections[type].get(id));
      }
      parent?._onCreateDescendantDocuments?.(parent, type, created, sources, options, game.user.id);
      return created;
    }

    static updateDocuments(list, { parent, ...options } = {}) {
      if (parent) return parent.updateEmbeddedDocuments(this.type, list, options);
      return Promise.all(list.map((data) => collections[this.type].get(data._id).update(data, options)));
    }

    static async deleteDocuments(ids, { parent } = {}) {
      const collection = parent?.getEmbeddedCollection(this.type) ?? collections[this.type];
      return Promise.all(ids.map((id) => collection.get(id).delete()));
    }

    _preCreate(...args) {
      return this.system._preCreate?.(...args);
    }

    _preUpdate(...args) {
      return this.system._preUpdate?.(...args);
    }

    _onUpdate(...args) {
      this.system._onUpdate?.(...args);
      super._onUpdate(...args);
    }

    /** Names the stored document that an update of this one changes. */
    _addressUpdate(data) {
      return { type: this.documentName, id: this.id, data };
    }

    async update(data, givenOptions = {}) {
      if (!this.id) throw new Error("You must provide an _id for every object in the update data Array.");
      if (isNestedIn(this.parent, this.documentName)) {
        const list = [{ ...data, _id: this.id }];
        const [updated] = await this.parent.updateEmbeddedDocuments(this.documentName, list, givenOptions);
        return updated;
      }
      const options = { render: true, ...givenOptions };
      const changes =
        options.recursive === false ? draftReplacement(this, data) : await draftChanges(this, data, options);
      if (!changes) return undefined;
      const id = await connection.modify({ action: "update", ...this._addressUpdate(changes), options });
      return id && this;
    }

    async delete(options = {}) {
      if (isNestedIn(this.parent, this.documentName)) {
        await writeNested(this.parent, this.documentName, "delete", { [this.id]: null }, options);
      } else {
        await super.delete();
      }
      return this;
    }

    getEmbeddedCollection(type) {
      return this[EMBEDDED[type]?.collection ?? type];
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

    async updateEmbeddedDocuments(type, list, givenOptions = {}) {
      if (!isNestedIn(this, type)) {
        const updated = [];
        for (const data of list) {
          updated.push(await this.getEmbeddedDocument(type, data._id).update(data, givenOptions));
        }
        return updated.filter(Boolean);
      }
      const options = { render: true, ...givenOptions };
      const byId = {};
      for (const data of list) {
        const changes = await draftChanges(this.getEmbeddedDocument(type, data._id), data, options);
        if (changes) byId[data._id] = changes;
      }
      return writeNested(this, type, "update", byId, options);
    }

    /**
     * Every client calls this before it merges a nested write, while a deleted document can still be found.
     * @returns A function that announces the write once it has been merged.
     */
    _hearNested({ type, action, byId, parent: parentUuid }, givenOptions, userId) {
      const parent = fromUuidSync(parentUuid);
      const options = { ...givenOptions, parent };
      const before = mapValues(byId, (_, id) => parent.getEmbeddedDocument(type, id));
      return () => {
        for (const [id, data] of Object.entries(byId)) {
          const document = parent.getEmbeddedDocument(type, id) ?? before[id];
          if (action === "delete") document._onDelete(options, userId);
          else document[`_on${action.capitalize()}`](data, options, userId);
          if (action === "update") Hooks.callAll(`update${type}`, document, data, options, userId);
          else Hooks.callAll(`${action}${type}`, document, options, userId);
        }
        if (options.render !== false) parent.render(false);
      };
    }
  };
