/** A few fields above the results that they change. It can sit in a window of ours or of the host's. */

/** @import { Field } from "./fields.mjs" */

import { attempt, explain } from "../core/problems.mjs";
import { delegate, element, redraw } from "./dom.mjs";
import { assertNumbers, fieldsHtml, readInto } from "./fields.mjs";

/**
 * @typedef {object} ChooserSpec
 * @property {object} values  What the fields edit, in place.
 * @property {() => object} [shown]  What the fields show, where a blank stands for something.
 * @property {() => void} [prepare]  Called first in each redraw.
 * @property {() => Field[]} fields
 * @property {() => string} results  HTML, in which `data-do` names one of `actions`.
 * @property {Record<string, (data: DOMStringMap) => unknown>} actions
 * @property {(name: string) => void} [changed]
 */

export class Chooser {
  element = element("div", "heave-ho heave-ho-chooser");
  #fields = element("div", "heave-ho-compact");
  #error = element("p", "heave-ho-error");
  #results = element("div", "heave-ho-stack");
  /** @type {Field[]} */
  #shownFields = [];
  #spec;

  /** @param {ChooserSpec} spec */
  constructor(spec) {
    this.#spec = spec;
    this.#error.role = "alert";
    this.element.append(this.#fields, this.#error, this.#results);
    // Typing redraws the results alone. A redraw on leaving a field would swallow the next click.
    delegate(this.#fields, "input", "[name]", (control) => {
      readInto(control, spec.values);
      spec.changed?.(control.getAttribute("name") ?? "");
      this.draw({ fields: control.matches("select, [type=checkbox]") });
    });
    delegate(this.#results, "click", "[data-do]", ({ dataset }) => this.#act(dataset));
  }

  /** @param {DOMStringMap} data */
  async #act(data) {
    if (this.element.ariaBusy) return;
    this.element.ariaBusy = "true";
    await attempt(() => this.#spec.actions[data.do ?? ""](data));
    this.element.ariaBusy = null;
    if (this.element.isConnected) this.draw();
  }

  /** @param {{fields?: boolean}} [parts] */
  draw({ fields = true } = {}) {
    try {
      assertNumbers(this.#shownFields, this.#spec.values);
      this.#spec.prepare?.();
      if (fields) {
        this.#shownFields = this.#spec.fields();
        const values = this.#spec.shown?.() ?? this.#spec.values;
        redraw(this.#fields, fieldsHtml(this.#shownFields, values, { hints: false }));
      }
      redraw(this.#results, this.#spec.results());
      this.#error.textContent = "";
    } catch (error) {
      redraw(this.#results, "");
      this.#error.textContent = explain(error);
    }
  }
}
