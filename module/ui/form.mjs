/** A window of fields with a Save button. A refused value is named, and what was typed stays. */

/** @import { Field } from "./fields.mjs" */

import { number, t } from "../core/language.mjs";
import { explain, fieldName, isRefusal } from "../core/problems.mjs";
import { delegate, element, redraw } from "./dom.mjs";
import { assertNumbers, fieldsHtml, readInto } from "./fields.mjs";
import { template } from "./templates.mjs";
import { Window } from "./window.mjs";

const renderForm = template("ui/form.hbs");

/** A longer list is shown a page at a time, because each row has many controls. */
const PAGE_ROWS = 25;

/**
 * @typedef {object} Group
 * @property {string} legend
 * @property {Field[]} fields
 * @property {string} [note]
 * @property {string} [tab]  The name of the tab that it is under. A group with none stands above the tabs.
 * @property {boolean} [compact]  Whether labels stand above small fields, without hints.
 * @property {string} [list]  The path of an array. The fields are then those of each row.
 * @property {object} [blank]  The values of a new row.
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
 * @property {string} [tab]  The one that it opens at.
 * @property {string} [saveLabel]
 * @property {{label: string, run: (values: Values) => unknown}[]} [buttons]  Each may change the values.
 */

/**
 * @param {Field[]} fields
 * @param {string} list
 * @param {number} index
 * @returns {Field[]}
 */
const inRow = (fields, list, index) => fields.map((field) => ({ ...field, name: `${list}.${index}.${field.name}` }));

/**
 * @param {unknown} error
 * @returns {string}  With the number of the row at fault, if that is in a list.
 */
function explainWithRow(error) {
  const index = isRefusal(error) ? /[.[](\d+)\]?\./.exec(error.field)?.[1] : undefined;
  return index ? t("notice.inRow", { row: number(Number(index) + 1), message: explain(error) }) : explain(error);
}

/** @template {object} Values */
class Form {
  element = element("form", "standard-form heave-ho-form");

  /**
   * A row on the page that is shown, for each list's path.
   * @type {Map<string, number>}
   */
  #shownRows = new Map();

  /** @type {string | undefined} */
  #tab;

  /**
   * @param {FormSpec<Values>} spec
   * @param {() => unknown} close
   */
  constructor(spec, close) {
    this.spec = spec;
    this.#tab = spec.tab;
    this.values = structuredClone(spec.values);
    delegate(this.element, "input", "[name]", (control) => {
      readInto(control, this.values);
      spec.changed?.(control.getAttribute("name") ?? "", this.values);
      if (control.matches("input:not([type=checkbox])")) this.#drawNotes();
    });
    delegate(this.element, "change", "select, [type=checkbox]", () => this.draw());
    this.#onClick("[data-add]", ({ add }) => {
      const { list = "", blank } = spec.groups(this.values)[Number(add)];
      this.#shownRows.set(list, this.#rowsAt(list).length);
      this.#rowsAt(list).push(structuredClone(blank));
    });
    this.#onClick("[data-heave-ho-tab]", ({ heaveHoTab }) => {
      this.#tab = heaveHoTab;
    });
    this.#onClick("[data-turn]", ({ turn = "", index }) => this.#shownRows.set(turn, Number(index)));
    this.#onClick("[data-remove]", ({ remove, index }) => this.#rowsAt(remove).splice(Number(index), 1));
    this.#onClick("[data-button]", ({ button }) => spec.buttons?.[Number(button)].run(this.values));
    this.element.noValidate = true;
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#guard(async () => {
        assertNumbers(this.#allFields(), this.values);
        await spec.save(structuredClone(this.values));
        await close();
      });
    });
  }

  /**
   * @param {string} [list]  The path of a list among the values.
   * @returns {unknown[]}
   */
  #rowsAt(list = "") {
    return foundry.utils.getProperty(this.values, list);
  }

  /** @returns {Field[]}  With those of every row of each list, on any page. */
  #allFields() {
    return this.spec.groups(this.values).flatMap(({ list, fields }) => {
      return list ? this.#rowsAt(list).flatMap((_, index) => inRow(fields, list, index)) : fields;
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
      if (isRefusal(error)) this.#turnTo(error.field, Reflect.get(error, "tab"));
      const alert = this.element.querySelector("[role=alert]");
      if (alert) alert.textContent = explainWithRow(error);
      if (isRefusal(error)) this.#pointAt(error.field);
    } finally {
      this.element.ariaBusy = null;
    }
  }

  /**
   * @param {string} path  Of a field, which may be under another tab, or in a row on another page.
   * @param {string} [tab]  Its tab, if that is known.
   */
  #turnTo(path, tab) {
    const [, rowsPath, index] = /^([\w.]+?)[.[](\d+)/.exec(path) ?? [];
    const groups = this.spec.groups(this.values).filter((group) => !tab || group.tab === tab);
    const exact = groups.find(({ list, fields }) =>
      list ? list === rowsPath : fields.some(({ name }) => name === path),
    );
    const group = exact ?? groups.find(({ fields }) => fields.some(({ name }) => fieldName(name) === fieldName(path)));
    if (group?.list) this.#shownRows.set(group.list, Number(index) || 0);
    this.#tab = group?.tab ?? tab ?? this.#tab;
    if (group?.list || group?.tab || tab) this.draw();
  }

  /**
   * Marks the control at fault. A rule that was asked on saving may know it only by the last name of its path.
   * @param {string} path
   */
  #pointAt(path) {
    const controls = [...this.element.querySelectorAll("input"), ...this.element.querySelectorAll("select")];
    const exact = controls.find(({ name }) => name === path);
    const atFault = exact ?? controls.find(({ name }) => fieldName(name) === fieldName(path));
    for (const control of controls) control.ariaInvalid = control === atFault ? "true" : null;
    atFault?.focus();
  }

  /** Typing redraws only the groups' notes, so that the caret stays where it is. */
  #drawNotes() {
    const groups = this.spec.groups(this.values);
    for (const fieldset of this.element.querySelectorAll("fieldset")) {
      const note = fieldset.querySelector(":scope > .hint");
      if (note) note.textContent = groups[Number(fieldset.dataset.place)]?.note ?? "";
    }
  }

  /**
   * @param {Group} group
   * @returns {object}
   */
  #view(group) {
    const { list, fields, compact } = group;
    if (!list) return { ...group, fields: fieldsHtml(fields, this.values, { hints: !compact }) };
    const count = this.#rowsAt(list).length;
    const shown = Math.max(0, Math.min(this.#shownRows.get(list) ?? 0, count - 1));
    const start = shown - (shown % PAGE_ROWS);
    const end = Math.min(start + PAGE_ROWS, count);
    const rows = [];
    for (let index = start; index < end; index += 1) {
      rows.push({ index, html: fieldsHtml(inRow(fields, list, index), this.values, { hints: false }) });
    }
    const pages = count > PAGE_ROWS && {
      label: t("list.rows", { first: number(start + 1), last: number(end), count: number(count) }),
      previous: start - 1,
      next: end,
      isFirst: start === 0,
      isLast: end === count,
    };
    return { ...group, rows, pages };
  }

  draw() {
    const { intro, buttons, saveLabel = t("button.save") } = this.spec;
    const all = this.spec.groups(this.values);
    const names = [...new Set(all.flatMap(({ tab }) => tab ?? []))];
    const current = names.find((name) => name === this.#tab) ?? names[0];
    /** @param {string | undefined} tab */
    const under = (tab) => all.flatMap((group, place) => (group.tab === tab ? [{ ...this.#view(group), place }] : []));
    const tabs = names.map((name) => ({ name, isCurrent: name === current }));
    const view = {
      intro,
      groups: under(undefined),
      tabs,
      current,
      tabbed: current && under(current),
      buttons,
      saveLabel,
    };
    const scrolled = this.element.firstElementChild?.scrollTop ?? 0;
    redraw(this.element, renderForm(view));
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
