/** The Combatant that a system subclasses. */

import * as standIn from "../../documents.mjs";
import { BooleanField, NumberField, StringField } from "../data/fields.mjs";
import { SystemDocument } from "./document.mjs";

export class Combatant extends SystemDocument(standIn.Combatant) {
  static defineOwnFields() {
    return {
      tokenId: new StringField(),
      actorId: new StringField(),
      sceneId: new StringField(),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
      initiative: new NumberField({ required: true }),
    };
  }

  prepareDerivedData() {
    this.name ||= this.token?.name;
    this.actorId ??= this.token?.actorId;
    if (this.id) this.parent?.setupTurns();
  }

  get combat() {
    return this.parent;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  get hasPlayerOwner() {
    return Boolean(this.actor?.hasPlayerOwner);
  }

  get players() {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  testUserPermission(user, level) {
    return user.isGM || Boolean(this.actor?.testUserPermission(user, level));
  }

  _onDelete() {
    this.parent?.setupTurns();
  }
}
