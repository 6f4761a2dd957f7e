/** Draws an ApplicationV2 from templates, and handles its form and its actions. */

import { FormDataExtended } from "./forms.mjs";
import { renderTemplate } from "./templates.mjs";

export const HandlebarsApplicationMixin = (Base) =>
  class extends Base {
    #queue = Promise.resolve();
    #context;
    #options;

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

    async _prepareContext(options) {
      return (await super._prepareContext?.(options)) ?? {};
    }

    async _renderHTML() {
      this.#options = { isFirstRender: !this.rendered };
      this.#context = await this._prepareContext(this.#options);
      const parts = Object.values(this.constructor.PARTS).map(({ template }) =>
        renderTemplate(template, this.#context),
      );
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
        const action = actions[target?.dataset.action];
        (action?.handler ?? action)?.call(this, event, target);
      };
      element.onchange = (event) => this._onChangeForm?.(form, event);
      if (this.#options.isFirstRender) this._onFirstRender(this.#context, this.#options);
      this._onRender(this.#context, this.#options);
    }

    _onFirstRender() {}

    _onRender() {}
  };
