/** Foundry's tours. As there, a step whose element is missing is an error. */

import { escapeHTML, html, i18n } from "./core.mjs";

export class Tour {
  #box = null;

  constructor(config) {
    this.config = config;
  }

  get steps() {
    return this.config.steps.filter(({ restricted }) => !restricted || game.user.isGM);
  }

  async start() {
    this.#show(0);
  }

  exit() {
    this.#box?.remove();
    document.querySelector(".tour-focus")?.classList.remove("tour-focus");
  }

  #show(index) {
    this.exit();
    const step = this.steps[index];
    if (!step) return;
    if (step.selector) document.querySelector(step.selector).classList.add("tour-focus");
    const title = escapeHTML(i18n.localize(step.title));
    this.#box = html(`<aside class="tour tour-${step.tooltipDirection ?? "CENTER"}" role="dialog" aria-label="${title}">
      <h3>${title}</h3><p>${i18n.localize(step.content)}</p>
      <footer><span>${index + 1} / ${this.steps.length}</span><button type="button">Exit</button><button type="button">Next</button></footer></aside>`);
    const [exit, next] = this.#box.querySelectorAll("button");
    exit.onclick = () => this.exit();
    next.onclick = () => this.#show(index + 1);
    document.body.append(this.#box);
  }
}

export class Tours extends Map {
  register(namespace, id, tour) {
    const key = `${namespace}.${id}`;
    if (this.has(key)) throw new Error(`Tour "${key}" has already been registered`);
    this.set(key, tour);
  }
}
