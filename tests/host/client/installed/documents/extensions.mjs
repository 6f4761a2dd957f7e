/** What systems use, beyond what the module does, of the classes that the stand-in already has. */

import { Rectangle } from "pixi.js";
import { DELETE } from "../../../changes.mjs";
import { drawMessage } from "../../chat.mjs";
import { ChatMessage, Collection, collections, Document, Setting, TokenDocument, User } from "../../documents.mjs";
import { Token } from "../../token.mjs";
import { defineHidden, extend } from "../members.mjs";
import { doNothing } from "../stubs.mjs";
import { deepClone, duplicate, getProperty } from "../utils.mjs";

const V14_MESSAGE_MODES = { publicroll: "public", gmroll: "gm", blindroll: "blind", selfroll: "self" };

function extendCollection() {
  for (const name of ["map", "some", "every", "forEach", "reduce"]) {
    extend(Collection, {
      [name](...args) {
        return this.contents[name](...args);
      },
    });
  }
  extend(Collection, {
    getName(name) {
      return this.find((entry) => entry.name === name);
    },
  });
}

function extendDocument() {
  extend(Document, {
    get _id() {
      return this.id;
    },
    get apps() {
      if (!this._apps) defineHidden(this, { _apps: {} });
      return this._apps;
    },
    getFlag(scope, key) {
      return getProperty(this.flags[scope], key);
    },
    setFlag(scope, key, value) {
      return this.update({ flags: { [scope]: { [key]: value } } });
    },
    unsetFlag(scope, key) {
      return this.setFlag(scope, key, DELETE);
    },
    toObject() {
      return deepClone(this._source);
    },
    render(force) {
      for (const app of Object.values(this.apps)) app.render(force);
    },
    reset: doNothing,
    _preUpdate: doNothing,
    _preDelete: doNothing,
    _onCreate: doNothing,
    _onDelete: doNothing,
    _onUpdate(_changes, options) {
      if (options.render !== false) this.render(false);
    },
    // The last two are for a scene, whose class the stand-in keeps to itself.
    get templates() {
      return [];
    },
    updateEmbeddedDocuments(type, list) {
      return Promise.all(list.map((data) => collections[type].get(data._id).update(data)));
    },
  });
}

function extendSetting() {
  extend(Setting, {
    get key() {
      return this._source.key;
    },
    get value() {
      return JSON.parse(this._source.value);
    },
  });
}

function extendUser() {
  extend(User, {
    get isTrusted() {
      return this.isGM;
    },
    get isActiveGM() {
      return this === game.users.activeGM;
    },
    get avatar() {
      return CONST.DEFAULT_TOKEN;
    },
    get color() {
      return { css: "#ff0000" };
    },
    hasRole() {
      return this.isGM;
    },
    hasPermission() {
      return this.isGM;
    },
    broadcastActivity: doNothing,
  });
}

function extendTokenDocument() {
  extend(TokenDocument, {
    get texture() {
      return this._source.texture ?? { src: CONST.DEFAULT_TOKEN };
    },
    get layer() {
      return canvas.tokens;
    },
    get actorId() {
      return this._source.actorId;
    },
    get inCombat() {
      return Boolean(this.combatant);
    },
    clearMovementHistory() {
      return this.update({ _movementHistory: [] });
    },
    _onMovementRecorded: doNothing,
    // The stand-in has no senses but plain sight, so no token has any of its own.
    get sight() {
      return { enabled: false, range: 0, visionMode: "basic" };
    },
    _prepareDetectionModes: doNothing,
  });
}

function extendToken() {
  extend(Token, {
    get renderFlags() {
      return { set: doNothing };
    },
    get inCombat() {
      return this.document.inCombat;
    },
    get combatant() {
      return this.document.combatant;
    },
    get layer() {
      return canvas.tokens;
    },
    get scene() {
      return canvas.scene;
    },
    get x() {
      return this.document.x;
    },
    get y() {
      return this.document.y;
    },
    get hitArea() {
      return new Rectangle(0, 0, this.h, this.h);
    },
    getCenterPoint() {
      return this.center;
    },
    _canHover: () => false,
    _onCreate: doNothing,
    _onDelete: doNothing,
  });
}

function extendChatMessage() {
  const { create, getSpeaker } = ChatMessage;
  Object.assign(ChatMessage, {
    create(data, options) {
      const whisper = (data.whisper ?? []).map((user) => user.id ?? user);
      return create(duplicate({ ...data, whisper }), options);
    },
    get: (id) => collections.ChatMessage.get(id),
    getSpeaker({ token, actor } = {}) {
      return getSpeaker({ token: token?.document ?? token ?? undefined, actor: actor ?? undefined });
    },
    getWhisperRecipients: () => collections.User.filter((user) => user.isGM),
  });
  // GGA calls v13's method in v14 too.
  if (game.release.generation >= 14) {
    ChatMessage.applyRollMode = (data, mode) => ChatMessage.applyMode(data, V14_MESSAGE_MODES[mode] ?? mode);
  }
  extend(ChatMessage, {
    get speakerActor() {
      return collections.Token.get(this.speaker.token)?.actor ?? collections.Actor.get(this.speaker.actor) ?? null;
    },
    async renderHTML() {
      return drawMessage(this);
    },
  });
}

export function extendDocuments() {
  extendCollection();
  extendDocument();
  extendSetting();
  extendUser();
  extendTokenDocument();
  extendToken();
  extendChatMessage();
}
