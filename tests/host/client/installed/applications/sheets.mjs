/** Actors' sheets. The stand-in draws those that it has a base class for, and a list of items in place of any other. */

import { PlainWindow } from "../../applications.mjs";
import { escapeHTML, html } from "../../core.mjs";
import { ActorSheetV2 } from "./actor-sheet-v2.mjs";
import { FormApplication } from "./forms.mjs";

export class ActorSheet extends FormApplication {
  static get defaultOptions() {
    return { ...FormApplication.defaultOptions, editable: true, closeOnSubmit: false };
  }

  get actor() {
    return this.object;
  }

  get document() {
    return this.object;
  }

  get token() {
    return this.object.token;
  }

  get title() {
    return this.object.name;
  }

  get id() {
    return `sheet-${this.object.uuid.replaceAll(".", "-")}`;
  }

  getData() {
    const { actor, options, title } = this;
    actor.apps[this.appId] = this;
    const data = actor.toObject(false);
    return {
      actor,
      document: actor,
      data,
      items: data.items,
      effects: data.effects,
      cssClass: "editable",
      editable: true,
      owner: actor.isOwner,
      limited: actor.limited,
      options,
      title,
    };
  }

  /** A sheet's links and buttons work, but what is typed into its fields is not saved. */
  _updateObject() {}
}

export function registerActorSheet(scope, cls, { label, makeDefault = false, types } = {}) {
  const id = `${scope}.${cls.name}`;
  for (const type of types ?? Object.keys(game.model.Actor)) {
    CONFIG.Actor.sheetClasses[type][id] = { id, cls, label, default: makeDefault };
  }
}

function drawItems(actor) {
  const list = html(
    `<div class="item-list"><p>The stand-in cannot draw this sheet. Click an item to roll it.</p></div>`,
  );
  for (const item of actor.items.filter(({ roll }) => roll)) {
    const button = html(`<button type="button">${escapeHTML(item.name)}</button>`);
    button.onclick = (event) => item.roll(event);
    list.append(button);
  }
  return list;
}

export function sheetFor(actor) {
  const Sheet = Object.values(CONFIG.Actor.sheetClasses[actor.type]).findLast((entry) => entry.default)?.cls;
  if (Sheet?.prototype instanceof ActorSheet) return new Sheet(actor);
  if (Sheet?.prototype instanceof ActorSheetV2) return new Sheet({ document: actor });
  const position = { width: 300, left: 4, top: 4 };
  return new PlainWindow({ window: { title: actor.name }, position, draw: () => drawItems(actor) });
}
