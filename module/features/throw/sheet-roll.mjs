/**
 * A ranged attack rolled from the game system's own sheet. A throw's range penalty becomes ours, so that
 * it agrees with the bands; nothing else changes until the user picks one of our options.
 */

/** @import { Rolled, RollPlan, SheetRoll } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Maneuver } from "../../wasm/rules.mjs" */
/** @import { EffortData } from "./effort.mjs" */
/** @import { Loadout, Missile } from "./loadout.mjs" */

import { ATTACK } from "../../combat/cards/kinds.mjs";
import { finishSheetAttack, renderAttackRows, rowOf, stanceAfter } from "../../combat/exchange/attacking.mjs";
import { planSheetAttack } from "../../combat/exchange/sheet-attack.mjs";
import { modifiersIn, stepText, t } from "../../core/language.mjs";
import { confirmDespite, unlessRefused } from "../../core/problems.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { isSameRow } from "../../systems/shared/rows.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { assess } from "./assess.mjs";
import { plainChoices } from "./choices.mjs";
import { isSecret, objectionsToEffort, rollEffort, unspentEffort } from "./effort.mjs";
import { land } from "./landing.mjs";
import { loadoutOf } from "./loadout.mjs";
import { throwCard } from "./perform.mjs";
import { aimText, choiceFields, choicesOfMix, rowsView } from "./rows.mjs";

/** @implements {RollPlan} */
class SheetThrow {
  /**
   * Null until the user picks an option.
   * @type {Maneuver | null}
   */
  #picked = null;
  /** @type {Card<EffortData> | null} */
  #effort;
  /** What the roll will be. Extra Effort counts only once it has succeeded. */
  #assessment;
  /**
   * A shot is all the host's own until the user picks an option.
   * @type {RollPlan | null}
   */
  #plainShot;
  #redraw = () => {};
  /** @type {() => unknown} */
  #cancel = () => {};

  /**
   * @param {SheetRoll} roll
   * @param {Loadout} loadout
   * @param {Missile} missile
   */
  constructor(roll, loadout, missile) {
    const { token } = roll;
    this.token = token;
    this.#plainShot = missile.kind === "shot" ? planSheetAttack(roll) : null;
    this.#effort = this.#plainShot ? null : unspentEffort(token);
    // The host asks for the shots itself, and adds their bonus.
    this.choices = { ...plainChoices(missile), shots: 1, effort: this.#effort?.data.percent ?? null };
    this.assessWith = (/** @type {string | number | null} */ effort) =>
      assess(token, loadout, missile, { ...this.choices, effort });
    this.#assessment = this.assessWith(this.#boost);
  }

  /** @returns {number | null}  The percent that the effort was rolled for, if it worked. */
  get #boost() {
    return this.#effort?.data.result.boosted ? (this.#effort.data.percent ?? null) : null;
  }

  get #isEffortDue() {
    return Boolean(this.choices.effort) && !this.#effort;
  }

  /** @returns {Maneuver} */
  get #maneuver() {
    const host = adapter();
    const own = this.#assessment.options.rows.find(
      ({ maneuver }) => host.hostManeuver({ maneuver }) === host.maneuverOf(this.token),
    );
    return this.#picked ?? own?.maneuver ?? "attack";
  }

  get #row() {
    const row = rowOf(this.#assessment, this.#maneuver);
    return this.#picked ? row : { ...row, modifiers: row.rangeModifiers };
  }

  modifiers() {
    if (this.#plainShot && !this.#picked) return [];
    const { check, units } = this.#assessment;
    // The host rolls against the sheet's level, which a correction or a sport skill replaces.
    const amount = this.#picked && check.weapon ? check.level - check.weapon.level : 0;
    const shift = amount === 0 ? [] : [{ label: t("throw.toLevel", { level: check.level }), amount }];
    return [...shift, ...modifiersIn(this.#row.modifiers, units)];
  }

  replaces() {
    if (this.#plainShot && !this.#picked) return {};
    const { replaced } = this.#assessment;
    return this.#picked ? { ...replaced, aim: replaced.aim || this.#row.losesAim } : { range: replaced.range };
  }

  /** @param {Rolled} rolled */
  card(rolled) {
    if (this.#plainShot && !this.#picked) return this.#plainShot.card(rolled);
    const maneuver = this.#maneuver;
    const stance = this.#picked || maneuver !== "attack" ? stanceAfter(this.token, maneuver) : null;
    return throwCard(this.#assessment, this.#row, rolled, {
      parent: this.#effort?.id ?? null,
      fromSheet: true,
      stance,
    });
  }

  /** @param {Card | null} card */
  async finish(card) {
    await finishSheetAttack(this.token, this.#assessment.check, card);
    if (ATTACK.is(card)) await land(this.#assessment, this.#row, card, false);
  }

  rollFirst() {
    return this.#isEffortDue ? this.#rollEffort() : null;
  }

  /** @returns {Promise<boolean>}  Whether the throw is still as planned, as far as the user may know. */
  async #rollEffort() {
    const planned = this.assessWith(this.choices.effort);
    const objections = objectionsToEffort(planned);
    if (!(await confirmDespite(objections, "throw"))) return false;
    this.#effort = await rollEffort(planned);
    if (!this.#effort?.data.result.throws) {
      await this.#cancel();
      return false;
    }
    this.#redraw();
    return this.#effort.data.result.boosted || isSecret(this.#effort);
  }

  /** @returns {string} */
  #results() {
    const isDue = this.#isEffortDue;
    const known = this.#effort && !isSecret(this.#effort) ? this.#effort : null;
    const view = rowsView(known ? this.#assessment : this.assessWith(this.choices.effort), this.#picked);
    view.notes.unshift(aimText(this.#assessment));
    if (!this.#picked) view.notes.push(t(this.#plainShot ? "melee.dialogHint" : "throw.dialogHint"));
    if (isDue) view.warnings.push(t("throw.effortPending"));
    if (known) view.notes.push(`${t("effort.title")}: ${stepText(known.data.result.steps[0])}`);
    const buttons = isDue ? [{ action: "effort", label: t("throw.rollEffort") }] : [];
    return renderAttackRows({ ...view, mixes: this.#effort ? [] : view.mixes, buttons });
  }

  /**
   * @param {() => void} changed
   * @param {() => unknown} cancel
   */
  controls(changed, cancel) {
    const chooser = new Chooser({
      values: this.choices,
      prepare: () => {
        this.#assessment = this.assessWith(this.#boost);
        changed();
      },
      fields: () => {
        const fields = choiceFields(this.token, this.#assessment.loadout, this.choices, this.#assessment);
        return fields.filter(({ name }) => !(name === "effort" && this.#effort) && name !== "shots");
      },
      results: () => this.#results(),
      changed: () => {
        this.#picked = this.#maneuver;
      },
      actions: {
        throw: ({ maneuver }) => {
          this.#picked = rowOf(this.#assessment, maneuver).maneuver;
        },
        mix: ({ mix: index }) => {
          const mix = this.assessWith(this.choices.effort).options.mixes[Number(index)];
          Object.assign(this.choices, choicesOfMix(this.#assessment, mix));
          this.#picked = mix.maneuver;
        },
        effort: () => this.#rollEffort(),
      },
    });
    this.#cancel = cancel;
    this.#redraw = () => chooser.draw();
    chooser.draw();
    return chooser.element;
  }
}

/**
 * @param {SheetRoll} roll
 * @returns {RollPlan | null}  Null unless it is a ranged attack that we can read.
 */
export function planSheetThrow(roll) {
  const { kind, token, weapon } = roll;
  if (kind !== "ranged") return null;
  return unlessRefused(() => {
    const loadout = loadoutOf(token);
    const missile = loadout.missiles.find(({ row }) => isSameRow(row, weapon));
    return missile ? new SheetThrow(roll, loadout, missile) : null;
  });
}
