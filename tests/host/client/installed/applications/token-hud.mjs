/** The token HUD, which a system may draw from a template of its own. */

import { ApplicationV2 } from "../../applications.mjs";
import { Hooks } from "../../core.mjs";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.mjs";

const ICONS = ["up", "down", "visibility", "effects", "combat"];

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
    return {
      icons: Object.fromEntries(ICONS.map((name) => [name, `icons/svg/${name}.svg`])),
      statusEffects,
      elevation: this.document.elevation,
      isGM: game.user.isGM,
      canConfigure: game.user.isGM,
      canToggleCombat: true,
      combatClass: this.document.inCombat ? "active" : "",
    };
  }

  /** Draws a token's HUD into the stand-in's own form. */
  async fill(token, element) {
    this.object = token;
    this.element = element;
    element.innerHTML = await this._renderHTML();
    element.onclick = (event) => this.#onClick(event);
    Hooks.callAll("renderTokenHUD", this, element, {}, {});
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    const { action, palette, statusId } = target?.dataset ?? {};
    if (action === "togglePalette") {
      this.element.querySelector(`.palette[data-palette=${palette}]`).classList.toggle("active");
    } else if (action === "effect") {
      this.actor.toggleStatusEffect(statusId);
    } else {
      this.options.actions?.[action]?.call(this, event, target);
    }
  }
}
