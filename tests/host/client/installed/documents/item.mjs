/** The Item that a system subclasses. Only an actor's items are stored. */

import { Document } from "../../documents.mjs";
import { commonFields, SystemDocument } from "./document.mjs";

export class Item extends SystemDocument(Document) {
  static type = "Item";
  static nestedTypes = ["ActiveEffect"];

  static defineOwnFields() {
    return commonFields("icons/svg/item-bag.svg");
  }

  _addressUpdate(data) {
    return this.parent._addressUpdate({ _items: { [this.id]: data } });
  }

  get actor() {
    return this.parent?.documentName === "Actor" ? this.parent : null;
  }

  get isOwned() {
    return Boolean(this.actor);
  }

  get transferredEffects() {
    return this.effects.filter(({ transfer }) => transfer);
  }

  getRollData() {
    return this.system;
  }

  testUserPermission(user, level) {
    return this.parent?.testUserPermission(user, level) ?? user.isGM;
  }
}
