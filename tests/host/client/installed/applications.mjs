/** Handlebars helpers, version 1 applications, and the token HUD from a system's template. */
import Handlebars from "handlebars";
import $ from "jquery";
import { ApplicationV2 } from "../applications.mjs";
import { escapeHTML, Hooks, html } from "../core.mjs";
import { mergeObject } from "./utils.mjs";

const templates = new Map();
/** A template that has been loaded is also a partial, under its path. */
export function getTemplate(path, id = path) {
  if (!templates.has(id))
    templates.set(
      id,
      fetch(path.replace(/^\//, "")).then(async (response) => {
        if (!response.ok) throw new Error(`No template at ${path}`);
        const compiled = Handlebars.compile(await response.text(), { preventIndent: true });
        Handlebars.registerPartial(id, compiled);
        return compiled;
      }),
    );
  return templates.get(id);
}
export const loadTemplates = (paths) =>
  Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
export const renderTemplate = async (path, data) =>
  (await getTemplate(path))(data ?? {}, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });

export const registerHelpers = () =>
  Handlebars.registerHelper({
    localize: (key, ...rest) =>
      Object.keys(rest.at(-1).hash).length > 0
        ? game.i18n.format(String(key), rest.at(-1).hash)
        : game.i18n.localize(String(key)),
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    lte: (a, b) => a <= b,
    gte: (a, b) => a >= b,
    not: (a) => !a,
    and: (...all) => all.every(Boolean),
    or: (...all) => all.slice(0, -1).some(Boolean),
    checked: (is) => (is ? "checked" : ""),
    disabled: (is) => (is ? "disabled" : ""),
    ifThen: (is, a, b) => (is ? a : b),
    concat: (...all) => new Handlebars.SafeString(all.slice(0, -1).join("")),
    selectOptions: (choices, { hash: { selected, localize, valueAttr, labelAttr = "label" } }) =>
      new Handlebars.SafeString(
        Object.entries(choices ?? {})
          .map(([key, choice]) => {
            const [value, label] =
              typeof choice === "object" ? [choice[valueAttr ?? "value"] ?? key, choice[labelAttr]] : [key, choice];
            return `<option value="${escapeHTML(value)}" ${String(value) === String(selected) ? "selected" : ""}>${escapeHTML(localize ? game.i18n.localize(label) : label)}</option>`;
          })
          .join(""),
      ),
  });

let count = 0;
export class Application {
  static RENDER_STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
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
  constructor(options = {}) {
    this.options = mergeObject(this.constructor.defaultOptions, options);
    const { width, height, left, top } = this.options;
    Object.assign(this, { appId: (count += 1), _state: 0, _element: null, position: { width, height, left, top } });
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
    return this._state === 2;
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
  #call(verb, ...args) {
    for (let type = this.constructor; type.name; type = Object.getPrototypeOf(type))
      Hooks.callAll(verb + type.name, this, ...args);
  }
  render(force = false, options = {}) {
    this._render(force, options).catch((error) => {
      this._state = -3;
      console.error(error);
    });
    return this;
  }
  /** A redraw that is asked for during one is dropped. The hook gets the frame at first, and later only the inside. */
  async _render(force, options) {
    if ([-2, 1].includes(this._state) || (!force && this._state <= 0)) return;
    this._state = 1;
    const [element, data] = [this.element, await this.getData(this.options)];
    const inner = await this._renderInner(data);
    let drawn = inner;
    if (element.length > 0) this._replaceHTML(element, inner);
    else {
      if (this.popOut) (drawn = this.#frame()).find(".window-content").append(inner);
      this._injectHTML(drawn);
    }
    this.activateListeners(inner);
    if (this.popOut) this.setPosition(this.position);
    this.#call("render", drawn, data);
    this._state = 2;
  }
  async _renderInner(data) {
    return $((await renderTemplate(this.template, data)).trim());
  }
  #frame() {
    ui.windows[this.appId] = this;
    const frame = $(
      `<div id="${this.id}" class="app window-app themed theme-light ${this.options.classes.join(" ")}"><header class="window-header flexrow"><h4 class="window-title">${escapeHTML(this.title)}</h4><a class="header-button close">✕ Close</a></header><section class="window-content"></section></div>`,
    );
    frame.find("a.close").on("click", () => this.close());
    return frame;
  }
  _injectHTML(drawn) {
    this._element = drawn.appendTo("body");
  }
  _replaceHTML(element, inner) {
    if (this.popOut) element.find(".window-content").html(inner);
    else element.replaceWith((this._element = inner));
  }
  setPosition({ width, height, left, top } = {}) {
    const [frame] = this.element;
    if (!frame || !this.popOut) return undefined;
    if (width) frame.style.width = width === "auto" ? "" : `${width}px`;
    if (height === "auto" || this.options.height === "auto") frame.style.height = "";
    else if (height) frame.style.height = `${Math.min(height, innerHeight)}px`;
    const [x, y] = [innerWidth - frame.offsetWidth, innerHeight - frame.offsetHeight];
    Object.assign(this.position, {
      left: Math.clamp(left ?? this.position.left ?? (x - 300) / 2, 0, x),
      top: Math.clamp(top ?? this.position.top ?? y / 2, 0, y),
    });
    Object.assign(frame.style, { left: `${this.position.left}px`, top: `${this.position.top}px` });
    return this.position;
  }
  async close({ force } = {}) {
    if (!force && ![2, -3].includes(this._state)) return;
    this._state = -2;
    const { element } = this;
    this.#call("close", element);
    await new Promise((resolve) => element.slideUp(200, resolve));
    element.remove();
    delete ui.windows[this.appId];
    Object.assign(this, { _element: null, _state: -1 });
  }
}
export class FormDataExtended {
  object = {};
  constructor(form) {
    for (const field of form.querySelectorAll("input[name], select[name], textarea[name]")) {
      if (field.disabled || (field.type === "radio" && !field.checked)) continue;
      const isNumber = field.type === "number" || field.dataset.dtype === "Number";
      this.object[field.name] =
        field.type === "checkbox"
          ? field.checked
          : isNumber
            ? field.value === ""
              ? null
              : Number(field.value)
            : field.value;
    }
  }
}
export class FormApplication extends Application {
  /** Sheets of documents are never submitted. */
  activateListeners(inner) {
    this.form = inner.filter("form")[0] ?? inner.find("form")[0];
    if (!this.form || this instanceof ActorSheet || !game.system.documentTypes?.Item) return;
    this.form.onsubmit = async (event) => {
      event.preventDefault();
      await this._updateObject(event, new FormDataExtended(this.form).object);
      if (this.options.closeOnSubmit !== false) await this.close();
    };
    if (this.options.submitOnChange)
      inner.on("change", "input, select", (event) => this._updateObject(event, new FormDataExtended(this.form).object));
  }
  constructor(object = {}, options = {}) {
    super(options);
    this.object = object;
  }
  get isEditable() {
    return true;
  }
  getData() {
    return { object: this.object, options: this.options, title: this.title };
  }
}
export class ActorSheet extends FormApplication {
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
  static get defaultOptions() {
    return { ...super.defaultOptions, editable: true };
  }
  getData() {
    const { actor, options, title } = this;
    actor.apps[this.appId] = this;
    return {
      actor,
      document: actor,
      data: { ...actor.toObject(), system: actor.system },
      items: [],
      effects: [],
      cssClass: "editable",
      editable: true,
      owner: actor.isOwner,
      limited: false,
      options,
      title,
    };
  }
}

export const HandlebarsApplicationMixin = (base) =>
  class extends base {
    async _prepareContext() {
      return {};
    }
    async _renderHTML() {
      const context = await this._prepareContext({});
      return (
        await Promise.all(
          Object.values(this.constructor.PARTS).map(({ template }) => renderTemplate(template, context)),
        )
      ).join("");
    }
    #queue = Promise.resolve();
    #inTurn(run) {
      return (this.#queue = this.#queue.catch(() => {}).then(run));
    }
    render(options) {
      return this.#inTurn(() => super.render(options === true ? { force: true } : options || {}));
    }
    close() {
      return this.#inTurn(() => super.close());
    }
    _onRender() {}
    _replaceHTML(markup, content) {
      content.innerHTML = markup;
      const {
        element,
        options: { form, actions },
      } = this;
      if (this.title) element.querySelector(".window-title").textContent = this.title;
      element.onsubmit = async (event) => {
        event.preventDefault();
        await form?.handler?.call(this, event, element, new FormDataExtended(element));
        if (form?.closeOnSubmit) await this.close();
      };
      element.onclick = (event) => {
        const target = event.target.closest("[data-action]");
        actions?.[target?.dataset.action]?.call(this, event, target);
      };
      this._onRender({}, {});
    }
  };
export class TokenHUD extends HandlebarsApplicationMixin(ApplicationV2) {
  static PARTS = { hud: { template: "templates/hud/token-hud.hbs" } };
  get document() {
    return this.object.document;
  }
  get actor() {
    return this.object.actor;
  }
  async _prepareContext() {
    const statusEffects = Object.values(CONFIG.statusEffects).map(({ id, img }) => ({
      id,
      src: img,
      cssClass: this.actor.statuses.has(id) ? "active" : "",
    }));
    const icons = Object.fromEntries(
      ["up", "down", "visibility", "effects", "combat"].map((name) => [name, `icons/svg/${name}.svg`]),
    );
    return {
      icons,
      statusEffects,
      elevation: this.document.elevation,
      isGM: game.user.isGM,
      canConfigure: game.user.isGM,
      canToggleCombat: true,
      combatClass: this.document.inCombat ? "active" : "",
    };
  }
  async fill(token, element) {
    Object.assign(this, { object: token, element });
    element.innerHTML = await this._renderHTML();
    element.onclick = (event) => {
      const target = event.target.closest("[data-action]");
      const { action, palette, statusId } = target?.dataset ?? {};
      if (action === "togglePalette")
        element.querySelector(`.palette[data-palette=${palette}]`).classList.toggle("active");
      else if (action === "effect") this.actor.toggleStatusEffect(statusId);
      else this.options.actions?.[action]?.call(this, event, target);
    };
    Hooks.callAll("renderTokenHUD", this, element, {}, {});
  }
}
