/** GGA's Apply Damage dialog: a V1 application, which hands jQuery to its hook and redraws on every edit. */

import { PlainWindow } from "../client/applications.mjs";
import { escapeHTML, Hooks, html } from "../client/core.mjs";
import { DamageTables } from "./damage.mjs";
import { isV1, rowsOf } from "./rows.mjs";

/** It knows the wounding modifier of each type, but of no location. */
function makeCalculator(actor, hits) {
  const locations = rowsOf(actor.system.hitlocations);
  const [{ damageType, damageModifier, hitlocation, armorDivisor }] = hits;
  if (isV1() && !hits[0].token) throw new TypeError("GGA 1.0 cannot show a major wound without the hit's token");
  const divisorOfRange = () => (calculator.isRangedHalfDamage ? 2 : 1);
  const calculator = {
    viewId: hits.length === 1 ? 0 : "all",
    damageType: DamageTables.translate(damageType) ?? "none",
    damageModifier,
    applyTo: { fat: "FP", ctrl: "ctrl" }[damageType] ?? "HP",
    hitLocation: locations.find(({ where }) => where.toLowerCase() === hitlocation?.toLowerCase())?.where ?? "Torso",
    showApplyAction: actor.hasPlayerOwner,
    useLocationModifiers: true,
    useBluntTrauma: true,
    userEnteredWoundModifier: 1,
    additionalWoundModifier: 0,
    effectiveVulnerabilityMultiple: 1,
    get woundingModifier() {
      if (calculator.damageType === "User Entered") return calculator.userEnteredWoundModifier;
      return DamageTables.woundModifiers[calculator.damageType]?.multiplier ?? 1;
    },
    get DR() {
      return calculator.userEnteredDR ?? locations.find(({ where }) => where === calculator.hitLocation).dr;
    },
    get effectiveDR() {
      return Math.floor(calculator.DR / (armorDivisor || 1));
    },
    calculators: hits.map(({ damage }) => ({
      basicDamage: damage,
      get effectiveDamage() {
        return Math.floor(damage / (calculator.isExplosion ? 3 * calculator.hexesFromExplosion : divisorOfRange()));
      },
    })),
    get pointsToApply() {
      const multiplier = calculator.woundingModifier + calculator.additionalWoundModifier;
      const injury = (hit) => Math.floor(Math.max(0, hit.effectiveDamage - calculator.effectiveDR) * multiplier);
      return calculator.calculators.reduce((sum, hit) => sum + injury(hit), 0);
    },
  };
  return calculator;
}

/** The calculator's field behind each control, by the control's name or id. */
const FIELDS = {
  hitlocation: "hitLocation",
  woundmodifier: "damageType",
  "user-entered-woundmod": "userEnteredWoundModifier",
  addmodifier: "additionalWoundModifier",
  adddamagemodifier: "damageModifier",
  "specials-range12D": "isRangedHalfDamage",
};

function radios(name, values, picked) {
  const radio = (value) =>
    `<label><input type="radio" name="${name}" value="${escapeHTML(value)}" ${value === picked ? "checked" : ""}>${escapeHTML(value)}</label>`;
  return `<div>${values.map(radio).join(" ")}</div>`;
}

function buttons(prefix, label) {
  const kinds = { publicly: "", secretly: " quietly", keep: " and stay", "secretly-keep": " quietly and stay" };
  const button = ([kind, how]) => `<button type="button" id="${prefix}-${kind}">${label}${how}</button>`;
  return `<div style="display:flex;flex-wrap:wrap;gap:4px">${Object.entries(kinds).map(button).join("")}</div>`;
}

export class ApplyDamageDialog {
  timesToApply = 1;

  constructor(actor, damage) {
    this.actor = actor;
    this._calculator = makeCalculator(actor, [damage].flat());
    this.window = new PlainWindow({
      window: { title: "Apply Damage" },
      position: { width: 640 },
      draw: () => this.#draw(),
    });
  }

  #options() {
    const calculator = this._calculator;
    const locations = rowsOf(this.actor.system.hitlocations).map(({ where }) => where);
    const types = [...Object.keys(DamageTables.woundModifiers), "none", "User Entered"];
    const input = (label, id, type) =>
      `<label>${label} <input id="${id}" type="${type}" style="width:50px" value="${escapeHTML(calculator[FIELDS[id]] ?? "")}"></label>`;
    return `${radios("hitlocation", locations, calculator.hitLocation)}${radios("woundmodifier", types, calculator.damageType)}
      <p>${input("Multiplier", "user-entered-woundmod", "number")} ${input("Added", "addmodifier", "number")}
      ${input("Marks", "adddamagemodifier", "text")}
      <label><input id="specials-range12D" type="checkbox" ${calculator.isRangedHalfDamage ? "checked" : ""}>½D</label></p>
      <ul id="result-effects"><li>Shock, from the HP lost</li></ul>
      <div class="apply-results">${buttons("apply-injury", "Injure")}</div>`;
  }

  #draw() {
    const isSimple = game.settings.get("gurps", isV1() ? "damage.simple-add" : "combat-simple-damage");
    const root = html(
      `<div><div class="gga-app">${buttons("apply", "Take off")}${isSimple ? "" : this.#options()}</div></div>`,
    );
    root.onchange = ({ target: { id, name, type, value, checked } }) => {
      this._calculator[FIELDS[name || id]] = { checkbox: checked, number: Number(value) }[type] ?? value;
      this.updateUI();
    };
    root.onclick = ({ target: { id } }) => {
      // A handler that returned false would cancel a click on a radio button.
      if (id.startsWith("apply-")) this.#submit(id);
    };
    return root;
  }

  /** While all of several hits are in view, there is no table of results to pass on. */
  async #submit(id) {
    const { calculators, pointsToApply, viewId } = this._calculator;
    const keepOpen = id.endsWith("keep");
    const isPublic = !id.includes("secretly");
    if (!id.includes("injury")) return this.resolveInjury(keepOpen, calculators[0].basicDamage, isPublic);
    for (let times = 0; times < this.timesToApply; times += 1) {
      await this.resolveInjury(keepOpen, pointsToApply, isPublic, viewId === "all" ? undefined : "<table></table>");
    }
  }

  async render() {
    await this.window.render({ force: true });
    Hooks.callAll("renderApplyDamageDialog", this, { jquery: "3", 0: this.window.element }, {});
  }

  get rendered() {
    return this.window.rendered;
  }

  setPosition(position) {
    this.window.setPosition(position);
  }

  updateUI() {
    if (this.rendered) this.render();
  }

  close() {
    return this.window.close();
  }

  async resolveInjury(keepOpen, injury) {
    const { value, damage } = this.actor.system.HP;
    await this.actor.update(isV1() ? { "system.HP.damage": damage + injury } : { "system.HP.value": value - injury });
    if (!keepOpen) await this.close();
  }
}
