/** A window of fields with a Save button. A refused value is named, and what was typed stays. */

/** @import { Field } from "./fields.mjs" */

import { t } from "../core/language.mjs";
import { explain, fieldName, isRefusal } from "../core/problems.mjs";
import { delegate, element, redraw } from "./dom.mjs";
import { fieldsHtml, readInto } from "./fields.mjs";
import { template } from "./templates.mjs";
import { Window } from "./window.mjs";

const renderForm = template("ui/form.hbs");

/**
 * @typedef {object} Group
 * @property {string} legend
 * @property {Field[]} fields
 * @property {string} [note]
 * @property {boolean} [compact]  Labels above small fields, without hints.
 * @property {string} [list]  The path of an array. The fields are then those of each row.
 * @property {object} [blank]  A new row.
 * @property {string} [addLabel]
 */

/**
 * @template Values
 * @typedef {object} FormSpec
 * @property {string} id
 * @property {string} title
 * @property {string} [intro]
 * @property {Values} values  The starting values, which are copied.
 * @property {(values: Values) => Group[]} groups
 * @property {(values: Values) => unknown} save  It throws to keep the window open.
 * @property {(name: string, values: Values) => void} [changed]  It may change the other values.
 * @property {string} [saveLabel]
 * @property {{label: string, run: (values: Values) => unknown}[]} [buttons]  Each may change the values.
 */

/** @template {object} Values */
class Form {
  element = element("form", "standard-form heave-ho-form");

  /**
   * @param {FormSpec<Values>} spec
   * @param {() => unknown} close
   */
  constructor(spec, close) {
    this.spec = spec;
    this.values = structuredClone(spec.values);
    /** @param {string | undefined} list */
    const rowsOf = (list) => foundry.utils.getProperty(this.values, list ?? "");
    delegate(this.element, "input", "[name]", (control) => {
      readInto(control, this.values);
      spec.changed?.(control.getAttribute("name") ?? "", this.values);
      if (control.matches("input:not([type=checkbox])")) this.#drawNotes();
    });
    delegate(this.element, "change", "select, [type=checkbox]", () => this.draw());
    this.#onClick("[data-add]", ({ add }) => {
      const { list, blank } = spec.groups(this.values)[Number(add)];
      rowsOf(list).push(structuredClone(blank));
    });
    this.#onClick("[data-remove]", ({ remove, index }) => rowsOf(remove).splice(Number(index), 1));
    this.#onClick("[data-button]", ({ button }) => spec.buttons?.[Number(button)].run(this.values));
    this.element.noValidate = true;
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#guard(async () => {
        await spec.save(structuredClone(this.values));
        await close();
      });
    });
  }

  /**
   * @param {string} selector
   * @param {(data: DOMStringMap) => unknown} change
   */
  #onClick(selector, change) {
    delegate(this.element, "click", selector, ({ dataset }) =>
      this.#guard(async () => {
        await change(dataset);
        this.draw();
      }),
    );
  }

  /**
   * Runs one action at a time, and shows why it failed.
   * @param {() => Promise<void>} action
   */
  async #guard(action) {
    if (this.element.ariaBusy) return;
    this.element.ariaBusy = "true";
    try {
      await action();
    } catch (error) {
      /** @type {HTMLElement} */ (this.element.querySelector("[role=alert]")).textContent = explain(error);
      if (isRefusal(error)) this.#pointAt(error.field);
    } finally {
      this.element.ariaBusy = null;
    }
  }

  /** @param {string} path */
  #pointAt(path) {
    const controls = /** @type {HTMLInputElement[]} */ ([...this.element.querySelectorAll("[name]")]);
    const control =
      controls.find(({ name }) => name === path) ?? controls.find(({ name }) => fieldName(name) === fieldName(path));
    for (const other of controls) other.ariaInvalid = other === control ? "true" : null;
    control?.focus();
  }

  /** Typing redraws these alone, so that the caret stays where it is. */
  #drawNotes() {
    const groups = this.spec.groups(this.values);
    for (const [index, fieldset] of [...this.element.querySelectorAll("fieldset")].entries()) {
      const note = fieldset.querySelector(":scope > .hint");
      if (note) note.textContent = groups[index]?.note ?? "";
    }
  }

  /**
   * @param {Group} group
   * @returns {object}
   */
  #view(group) {
    const { list, fields, compact } = group;
    if (!list) return { ...group, fields: fieldsHtml(fields, this.values, { hints: !compact }) };
    const rows = foundry.utils
      .getProperty(this.values, list)
      .map((/** @type {object} */ _, /** @type {number} */ index) => {
        const own = fields.map((field) => ({ ...field, name: `${list}.${index}.${field.name}` }));
        return fieldsHtml(own, this.values, { hints: false });
      });
    return { ...group, rows };
  }

  draw() {
    const { intro, buttons, saveLabel = t("button.save") } = this.spec;
    const groups = this.spec.groups(this.values).map((group) => this.#view(group));
    const scrolled = this.element.firstElementChild?.scrollTop ?? 0;
    redraw(this.element, renderForm({ intro, groups, buttons, saveLabel }));
    this.element.firstElementChild?.scrollTo(0, scrolled);
  }
}

/**
 * @template {object} Values
 * @param {FormSpec<Values>} spec
 * @returns {Promise<Window>}
 */
export function openForm(spec) {
  const form = new Form(spec, () => window.close());
  /** @type {Window} */
  const window = new Window(form, { id: spec.id, title: spec.title, icon: "fa-sliders", position: { width: 540 } });
  return window.open();
}
