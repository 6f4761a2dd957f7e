/** The base of an actor's sheet that is an ApplicationV2. Its links and buttons work, but it has no menus or dragging. */

import { ApplicationV2 } from "../../applications.mjs";

export class ActorSheetV2 extends ApplicationV2 {
  /** The parts of the frame, which a system may add to. */
  window = {};

  get document() {
    return this.options.document;
  }

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  get isEditable() {
    return this.document.isOwner;
  }

  async _prepareContext() {
    const { document, isEditable: editable } = this;
    document.apps[this.id] = this;
    return { document, source: document._source, fields: document.schema.fields, editable, user: game.user };
  }

  _canDragStart() {}

  _canDragDrop() {}

  _onDragStart() {}

  _onDragOver() {}

  _onDrop() {}

  _createContextMenu() {}

  _onChangeForm() {}
}
