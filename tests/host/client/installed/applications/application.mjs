/** Foundry's first kind of window, which is built on jQuery. */

import $ from "jquery";
import { escapeHTML, Hooks } from "../../core.mjs";
import { mergeObject } from "../utils.mjs";
import { renderTemplate } from "./templates.mjs";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const SIDEBAR_WIDTH = 300;
const CLOSING_MS = 200;

let count = 0;

export class Application {
  static RENDER_STATES = STATES;

  static get defaultOptions() {
    return {
      classes: [],
      popOut: true,
      id: "",
      title: "",
      width: null,
      height: null,
      tabs: [],
      dragDrop: [],
      scrollY: [],
    };
  }

  _state = STATES.NONE;
  _element = null;

  constructor(options = {}) {
    this.options = mergeObject(this.constructor.defaultOptions, options);
    const { width, height, left, top } = this.options;
    this.position = { width, height, left, top };
    count += 1;
    this.appId = count;
  }

  get id() {
    return this.options.id || `app-v1-${this.appId}`;
  }

  get element() {
    return this._element ?? $(`#${this.id}`);
  }

  get template() {
    return this.options.template;
  }

  get popOut() {
    return this.options.popOut;
  }

  get rendered() {
    return this._state === STATES.RENDERED;
  }

  get title() {
    return game.i18n.localize(this.options.title);
  }

  getData() {
    return {};
  }

  activateListeners() {}

  bringToTop() {}

  _getHeaderButtons() {
    return [];
  }

  /** A hook is called for this class and for each that it extends. */
  #callHooks(verb, ...args) {
    for (let type = this.constructor; type.name; type = Object.getPrototypeOf(type)) {
      Hooks.callAll(`${verb}${type.name}`, this, ...args);
    }
  }

  render(force = false, options = {}) {
    this._render(force, options).catch((error) => {
      this._state = STATES.ERROR;
      console.error(error);
    });
    return this;
  }

  /** A redraw that is asked for during one is dropped. The hook gets the frame at first, and later only the inside. */
  async _render(force) {
    if (this._state === STATES.CLOSING || this._state === STATES.RENDERING) return;
    if (!force && !this.rendered) return;
    this._state = STATES.RENDERING;
    const { element } = this;
    const data = await this.getData(this.options);
    const inner = await this._renderInner(data);
    const isFirst = element.length === 0;
    const drawn = isFirst && this.popOut ? this.#buildFrame(inner) : inner;
    if (isFirst) this._injectHTML(drawn);
    else this._replaceHTML(element, inner);
    this.activateListeners(inner);
    if (this.popOut) this.setPosition(this.position);
    this.#callHooks("render", drawn, data);
    this._state = STATES.RENDERED;
  }

  async _renderInner(data) {
    const markup = await renderTemplate(this.template, data);
    return $(markup.trim());
  }

  #buildFrame(inner) {
    const frame = $(`<div id="${this.id}" class="app window-app themed theme-light ${this.options.classes.join(" ")}">
      <header class="window-header flexrow"><h4 class="window-title">${escapeHTML(this.title)}</h4>
      <a class="header-button close">✕ Close</a></header><section class="window-content"></section></div>`);
    frame.find("a.close").on("click", () => this.close());
    frame.find(".window-title").on("pointerdown", ({ target, pointerId }) => {
      target.setPointerCapture(pointerId);
      target.onpointermove = ({ buttons, movementX, movementY }) => {
        if (buttons) this.setPosition({ left: this.position.left + movementX, top: this.position.top + movementY });
      };
    });
    frame.find(".window-content").append(inner);
    ui.windows[this.appId] = this;
    return frame;
  }

  _injectHTML(drawn) {
    this._element = drawn.appendTo("body");
  }

  _replaceHTML(element, inner) {
    if (this.popOut) {
      element.find(".window-content").html(inner);
    } else {
      element.replaceWith(inner);
      this._element = inner;
    }
  }

  setPosition({ width, height, left, top } = {}) {
    const [frame] = this.element;
    if (!frame || !this.popOut) return undefined;
    if (width) frame.style.width = width === "auto" ? "" : `${width}px`;
    if (height === "auto" || this.options.height === "auto") frame.style.height = "";
    else if (height) frame.style.height = `${Math.min(height, innerHeight)}px`;
    const spareWidth = innerWidth - frame.offsetWidth;
    const spareHeight = innerHeight - frame.offsetHeight;
    this.position.left = Math.clamp(left ?? this.position.left ?? (spareWidth - SIDEBAR_WIDTH) / 2, 0, spareWidth);
    this.position.top = Math.clamp(top ?? this.position.top ?? spareHeight / 2, 0, spareHeight);
    frame.style.left = `${this.position.left}px`;
    frame.style.top = `${this.position.top}px`;
    return this.position;
  }

  async close({ force = false } = {}) {
    if (!force && !this.rendered && this._state !== STATES.ERROR) return;
    this._state = STATES.CLOSING;
    const { element } = this;
    this.#callHooks("close", element);
    await element.slideUp(CLOSING_MS).promise();
    element.remove();
    delete ui.windows[this.appId];
    this._element = null;
    this._state = STATES.CLOSED;
  }
}
