/** The frame of every Heave-Ho window. */

import { ID } from "../core/id.mjs";
import { keepKeysIn } from "./dom.mjs";

/**
 * What a window shows. It draws and redraws its own element.
 * @typedef {object} Content
 * @property {HTMLElement} element
 * @property {() => void} draw
 * @property {() => void} [dispose]
 */

export class Window extends foundry.applications.api.ApplicationV2 {
  /**
   * Foundry names a window's hooks after its class, whose own name the build shortens.
   * @override
   */
  static name = "HeaveHoWindow";

  /** @override */
  static DEFAULT_OPTIONS = { classes: [ID, "heave-ho-window"] };

  #content;
  #title;

  /** Foundry keeps a window on screen only when it is told to place it. */
  #growth = new ResizeObserver(() => requestAnimationFrame(() => this.rendered && this.setPosition()));

  /** @type {[string, number][]} */
  #hooks = [];

  /**
   * @param {Content} content
   * @param {{id: string, title: string, icon: string, position: object}} frame
   */
  constructor(content, { id, title, icon, position }) {
    super({ id: `${ID}-${id}`, window: { title, icon: `fa-solid ${icon}` }, position });
    this.#content = content;
    this.#title = title;
    keepKeysIn(content.element);
  }

  /**
   * Shows the window, in place of any other with its id.
   * @returns {Promise<this>}
   */
  async open() {
    await foundry.applications.instances.get(this.id)?.close();
    await this.render({ force: true });
    // Not on a field, which would switch off the keys that target and move tokens.
    this.#content.element.focus({ preventScroll: true });
    return this;
  }

  /** @param {{title: string, icon: string}} name */
  rename({ title, icon }) {
    if (!this.rendered || title === this.#title) return;
    this.#title = title;
    this.render({ window: { title, icon: `fa-solid ${icon}` } });
  }

  /**
   * Listens to a hook until the window closes.
   * @param {string} hook
   * @param {(...args: Foreign[]) => void} listener
   */
  listen(hook, listener) {
    this.#hooks.push([hook, Hooks.on(hook, listener)]);
  }

  /** @override */
  async _renderHTML() {
    if (!this.rendered) this.#content.draw();
    this.#growth.observe(this.#content.element);
    return this.#content.element;
  }

  /**
   * @override
   * @param {unknown} result
   * @param {HTMLElement} content
   */
  _replaceHTML(result, content) {
    if (content.firstChild !== result) content.replaceChildren(/** @type {HTMLElement} */ (result));
  }

  /**
   * @override
   * @param {object} options
   */
  _onClose(options) {
    super._onClose(options);
    this.#growth.disconnect();
    for (const [hook, id] of this.#hooks.splice(0)) Hooks.off(hook, id);
    this.#content.dispose?.();
  }
}
