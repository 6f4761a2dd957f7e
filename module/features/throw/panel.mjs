/** The Throw window. */

/** @import { Entry } from "../../combat/ledger/entries.mjs" */
/** @import { RangedAttack } from "../../systems/types.js" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Choices } from "./choices.mjs" */
/** @import { Loadout, Missile } from "./loadout.mjs" */

import { samePlaceIn } from "../../combat/actor/body.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { openSheetForm } from "../../combat/actor/sheet-form.mjs";
import { locationsOf, targetOf } from "../../combat/exchange/aim.mjs";
import { entriesOf } from "../../combat/ledger/entries.mjs";
import { recoverMissiles } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { number, plural, t } from "../../core/language.mjs";
import { attempt, explain, isRefusal, unlessRefused } from "../../core/problems.mjs";
import { writeFlag } from "../../core/storage.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { orBlank, select, textField } from "../../ui/fields.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { previewBands } from "../bands/_module.mjs";
import { assess } from "./assess.mjs";
import { plainChoices, rememberedChoices } from "./choices.mjs";
import { unspentEffort } from "./effort.mjs";
import { BY_WEIGHT, loadoutOf, shownMissiles, usualMissile } from "./loadout.mjs";
import { openOptionsForm, weightLabel } from "./options-form.mjs";
import { performThrow } from "./perform.mjs";
import { choiceFields, choicesOfMix, renderThrowRows, rowsView } from "./rows.mjs";

/**
 * @param {RangedAttack} row
 * @param {Missile[]} all
 * @returns {string}  Its name, with as much more as tells it from the other rows.
 */
function rowName(row, all) {
  const twins = all.flatMap((other) => (other.row && other.row !== row && other.name === row.name ? [other.row] : []));
  const hasSameMode = twins.some(({ mode }) => mode === row.mode);
  return [row.name, twins.length > 0 && row.mode, hasSameMode && row.damage].filter(Boolean).join(", ");
}

/**
 * @param {Missile} missile
 * @param {Loadout} loadout
 * @returns {string}
 */
function missileLabel({ name, source, count, row, figures }, { missiles, weightUnit }) {
  if (source === "typed") return t("throw.byWeight");
  let full = row ? rowName(row, missiles) : name;
  if (source === "item") full = t("throw.item", { name, weight: weightText(figures.weight, weightUnit) });
  return count === null || (source === "item" && count === 1) ? full : plural("throw.count", count, { name: full });
}

/**
 * @param {string | number | null | undefined} weight
 * @param {Loadout["weightUnit"]} bareUnit
 * @returns {string}  With its unit.
 */
function weightText(weight, bareUnit) {
  const read = unlessRefused(() => rules.readText({ kind: "weight", text: weight ?? "" }));
  if (!read || !("value" in read)) return String(weight);
  return t("unit.distance", { value: number(read.value, 2), unit: t(`weightSymbol.${read.unit ?? bareUnit}`) });
}

/**
 * @param {Actor} actor
 * @returns {Entry[]}  The throws that used a missile up.
 */
const unrecovered = (actor) => entriesOf(actor).filter((entry) => entry.used && !entry.isRecovered);

class ThrowPanel {
  /** @type {Loadout} */
  #loadout;
  /** @type {Assessment | null} */
  #assessment = null;
  /**
   * Why there are no rows.
   * @type {{notes?: string[], warnings?: string[]}}
   */
  #instead = {};
  close = () => {};

  /** @param {TokenDocument} token */
  constructor(token) {
    this.token = token;
    this.#loadout = loadoutOf(token);
    const missile = usualMissile(this.#loadout);
    this.choices = { ...plainChoices(missile), ...rememberedChoices(this.#loadout, missile?.key ?? null) };
    this.choices.effort = unspentEffort(token)?.data.percent ?? this.choices.effort;
    this.chooser = new Chooser({
      values: this.choices,
      prepare: () => this.#assess(),
      fields: () => this.#fields(),
      results: () => this.#results(),
      changed: (name) => name === "missile" && this.#switchMissile(),
      actions: {
        throw: ({ maneuver }) => this.#throw(maneuver, {}),
        mix: ({ mix }) => this.#takeMix(Number(mix)),
        spot: async () =>
          Object.assign(this.choices, { spot: this.choices.spot ? null : await pickSpot(token.parent) }),
        options: () => openOptionsForm(token, this.choices, this.#assessment, () => this.draw()),
        kind: ({ kind }) =>
          writeFlag(actorOf(token), "throwing", { [`corrections.${this.choices.missile}.kind`]: kind }),
        figures: () => openSheetForm(token),
        recover: () => recoverMissiles(actorOf(token), unrecovered(actorOf(token))),
      },
    });
    this.element = this.chooser.element;
    for (const type of ["pointerover", "focusin", "pointerleave"]) {
      this.element.addEventListener(type, ({ target }) =>
        this.#preview(/** @type {HTMLElement} */ (target).closest(".heave-ho-row")),
      );
    }
  }

  draw() {
    this.chooser.draw();
  }

  dispose() {
    previewBands(null);
  }

  #switchMissile() {
    const { missile } = this.choices;
    Object.assign(this.choices, rememberedChoices(this.#loadout, missile), { shots: null });
    if (missile) attempt(() => writeFlag(actorOf(this.token), "throwing", { last: missile }));
  }

  #assess() {
    this.#loadout = loadoutOf(this.token, this.choices.typed);
    this.#assessment = null;
    const missile = shownMissiles(this.#loadout).find(({ key }) => key === this.choices.missile);
    // A remembered aim may be spelled as an earlier target's sheet had it.
    const place = samePlaceIn(locationsOf(targetOf(this.token)), this.choices.location);
    if (place) this.choices.location = place.name;
    try {
      if (!missile) {
        this.#instead = { notes: usualMissile(this.#loadout) ? [] : [t("throw.nothing", { name: this.token.name })] };
      } else if (missile.key === BY_WEIGHT && !this.choices.weight) this.#instead = { notes: [t("throw.typeWeight")] };
      else this.#assessment = assess(this.token, this.#loadout, missile, this.choices);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#instead = { warnings: [explain(error)] };
    }
    this.#preview(this.element?.querySelector(".heave-ho-row:hover") ?? null);
  }

  /** @returns {Field[]} */
  #fields() {
    const missiles = shownMissiles(this.#loadout);
    const options = missiles.map((missile) => ({ value: missile.key, label: missileLabel(missile, this.#loadout) }));
    const isChosen = missiles.some(({ key }) => key === this.choices.missile);
    return [
      select("missile", isChosen ? options : orBlank(t("throw.pick"), options), { wide: true }),
      ...(this.choices.missile === BY_WEIGHT
        ? [textField("weight", { wide: true, label: weightLabel(this.#loadout) })]
        : []),
      ...(isChosen ? choiceFields(this.token, this.#loadout, this.choices, this.#assessment) : []),
    ];
  }

  /** @returns {string} */
  #results() {
    const count = unrecovered(actorOf(this.token)).length;
    const buttons = [
      { action: "options", label: t("throw.options") },
      { action: "figures", label: t("throw.figures") },
    ];
    if (this.#assessment) {
      buttons.unshift({ action: "spot", label: t(this.choices.spot ? "throw.atToken" : "throw.atSpot") });
    }
    if (count > 0) buttons.push({ action: "recover", label: plural("throw.recover", count) });
    const missile = this.#loadout.missiles.find(({ key }) => key === this.choices.missile);
    return renderThrowRows({
      question: missile?.isUnsure && t("throw.unsure", { name: missile.name }),
      ...(this.#assessment ? rowsView(this.#assessment) : this.#instead),
      buttons,
    });
  }

  /** @param {HTMLElement | null} hovered */
  #preview(hovered) {
    if (!this.#assessment) return previewBands({ token: this.token, reach: null, further: null, forwardYards: null });
    const { missile, options } = this.#assessment;
    const mix = options.mixes[Number(hovered?.dataset.mix)];
    const choices = { ...this.choices, ...(mix && choicesOfMix(this.#assessment, mix)) };
    const { rows } = mix ? assess(this.token, this.#loadout, missile, choices).options : options;
    /** @param {string | undefined} name */
    const rowFor = (name) => rows.find(({ maneuver }) => maneuver === name);
    const row = rowFor(mix?.maneuver ?? hovered?.dataset.maneuver);
    const { plan, forwardYards } = row ?? rows[0];
    // A typed run-up, or a twirl, counts in whichever direction the throw goes.
    const isFixed =
      choices.run !== null ||
      this.#loadout.arsenal.sports.some(({ sport }) => sport.twirl && sport.skill === choices.sport);
    const further = row ? null : (rowFor("allOutStrong")?.plan.standing ?? null);
    previewBands({ token: this.token, reach: plan.standing, further, forwardYards: isFixed ? forwardYards : null });
  }

  /** @param {number} index */
  async #takeMix(index) {
    const mix = this.#assessment?.options.mixes[index];
    if (mix && this.#assessment) await this.#throw(mix.maneuver, choicesOfMix(this.#assessment, mix));
  }

  /**
   * @param {string | undefined} maneuver
   * @param {Partial<Choices>} changes
   */
  async #throw(maneuver, changes) {
    if (!this.#assessment) return;
    const choices = { ...this.choices, ...changes };
    const assessment = assess(this.token, loadoutOf(this.token, choices.typed), this.#assessment.missile, choices);
    if (await performThrow(assessment, choices, maneuver, this.choices)) this.close();
  }
}

/** @param {TokenDocument} token */
export async function openThrowPanel(token) {
  const panel = new ThrowPanel(token);
  const app = await openTokenWindow(token, panel, { id: "throw", icon: "fa-bullseye" });
  panel.close = () => void app.close();
}
