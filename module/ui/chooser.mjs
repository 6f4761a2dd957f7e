/** A few fields above the results that they change. It can sit in a window of ours or of the host's. */

/** @import { Field } from "./fields.mjs" */

import { t } from "../core/language.mjs";
import { attempt, explain } from "../core/problems.mjs";
import { actOnClick } from "./clicks.mjs";
import { delegate, element, redraw } from "./dom.mjs";
import { assertNumbers, fieldsHtml, readInto } from "./fields.mjs";
import { template } from "./templates.mjs";

const renderGroups = template("ui/groups.hbs");

/** @typedef {{legend: string, fields: Field[]}} FieldGroup */

/**
 * @typedef {object} ChooserSpec
 * @property {object} values  What the fields edit, in place.
 * @property {() => object} [shown]  What the fields show, where a blank stands for something.
 * @property {() => void} [prepare]  Called first in each redraw.
 * @property {() => string} [lead]  HTML above the fields, with actions as in `results`.
 * @property {() => Field[]} fields
 * @property {() => FieldGroup[]} [groups]  More fields, side by side under headings.
 * @property {() => string} results  HTML, in which `data-do` names one of `actions`.
 * @property {Record<string, (data: DOMStringMap) => unknown>} actions
 * @property {(name: string) => void} [changed]
 */

export class Chooser {
  element = element("div", "heave-ho heave-ho-chooser");
  #lead = element("div", "heave-ho-stack");
  #fields = element("div", "heave-ho-compact");
  #groups = element("div", "heave-ho-groups");
  #error = element("p", "heave-ho-error");
  #results = element("div", "heave-ho-stack");
  /** @type {Field[]} */
  #shownFields = [];
  #spec;

  /** @param {ChooserSpec} spec */
  constructor(spec) {
    this.#spec = spec;
    this.#error.role = "alert";
    this.element.append(this.#lead, this.#fields, this.#groups, this.#error, this.#results);
    // Typing redraws the results alone. A redraw on leaving a field would swallow the next click.
    delegate(this.element, "input", "[name]", (control) => {
      readInto(control, spec.values);
      spec.changed?.(control.getAttribute("name") ?? "");
      this.draw({ fields: control.matches("select, [type=checkbox]") });
    });
    delegate(this.element, "click", "[data-do]", ({ dataset }, click) => this.#act(dataset, click));
  }

  /**
   * @param {DOMStringMap} data
   * @param {MouseEvent} click
   */
  async #act(data, click) {
    if (this.element.ariaBusy) return;
    this.element.ariaBusy = "true";
    const note = this.element.appendChild(element("p", "heave-ho-under-way"));
    Object.assign(note, { role: "status", textContent: t("notice.underWay") });
    await actOnClick(click, () => attempt(() => this.#spec.actions[data.do ?? ""](data)));
    this.element.ariaBusy = null;
    note.remove();
    if (this.element.isConnected) this.draw();
  }

  #drawFields() {
    const usual = this.#spec.fields();
    const values = this.#spec.shown?.() ?? this.#spec.values;
    const groups = this.#spec.groups?.() ?? [];
    const views = groups.map(({ legend, fields }) => ({ legend, html: fieldsHtml(fields, values, { hints: false }) }));
    this.#shownFields = [...usual, ...groups.flatMap(({ fields }) => fields)];
    redraw(this.#groups, renderGroups({ groups: views }).trim());
    redraw(this.#fields, fieldsHtml(usual, values, { hints: false }));
  }

  /** A label can hold a figure, such as the range, which must follow what is being typed. */
  #relabelFields() {
    for (const { name, label } of this.#spec.fields()) {
      const control = [...this.#fields.querySelectorAll("input")].find((input) => input.name === name);
      if (label) control?.labels?.[0]?.replaceChildren(label);
    }
  }

  /** @param {{fields?: boolean}} [parts] */
  draw({ fields = true } = {}) {
    try {
      assertNumbers(this.#shownFields, this.#spec.values);
      this.#spec.prepare?.();
      if (fields) this.#drawFields();
      else this.#relabelFields();
      redraw(this.#lead, this.#spec.lead?.() ?? "");
      redraw(this.#results, this.#spec.results());
      this.#error.textContent = "";
    } catch (error) {
      redraw(this.#results, "");
      this.#error.textContent = explain(error);
    }
  }
}
