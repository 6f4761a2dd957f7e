/** Draws an ApplicationV2 from templates, and handles its form and its actions. */

import { FormDataExtended } from "./forms.mjs";
import { renderTemplate } from "./templates.mjs";

export const HandlebarsApplicationMixin = (Base) =>
  class extends Base {
    #queue = Promise.resolve();

    /** Drawing and closing wait for each other, as in Foundry. */
    #enqueue(run) {
      this.#queue = this.#queue.then(run, run);
      return this.#queue;
    }

    render(options) {
      return this.#enqueue(() => super.render(options || {}));
    }

    close() {
      return this.#enqueue(() => super.close());
    }

    async _prepareContext() {
      return {};
    }

    async _renderHTML() {
      const context = await this._prepareContext({});
      const parts = Object.values(this.constructor.PARTS).map(({ template }) => renderTemplate(template, context));
      return (await Promise.all(parts)).join("");
    }

    _replaceHTML(markup, content) {
      const { element } = this;
      const { form, actions } = this.options;
      content.innerHTML = markup;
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

    _onRender() {}
  };
