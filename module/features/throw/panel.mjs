/** What the Throw window shows, for any weapon that a token has. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Arm, Blow } from "../melee/assess.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Choices } from "./choices.mjs" */
/** @import { Loadout } from "./loadout.mjs" */

import { samePlaceIn } from "../../combat/actor/body.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { openSheetForm } from "../../combat/actor/sheet-form.mjs";
import { unrecovered } from "../../combat/actor/thrown.mjs";
import { locationsOf, targetOf } from "../../combat/exchange/aim.mjs";
import { renderAttackRows } from "../../combat/exchange/attacking.mjs";
import { recoverMissiles } from "../../combat/ledger/write.mjs";
import { plural, signed, t } from "../../core/language.mjs";
import { attempt, explain, isRefusal, unlessRefused } from "../../core/problems.mjs";
import { displaySettings, saveSettings } from "../../core/settings.mjs";
import { writeFlag } from "../../core/storage.mjs";
import { centreOf } from "../../foundry/scene.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { textField } from "../../ui/fields.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { renderNotes, template } from "../../ui/templates.mjs";
import { previewBands } from "../bands/_module.mjs";
import { armsOf, assessBlow, blowFields, blowText, blowView, strike, usualArm } from "../melee/_module.mjs";
import { assess } from "./assess.mjs";
import { plainChoices, rememberedChoices } from "./choices.mjs";
import { unspentEffort } from "./effort.mjs";
import { previewSpot } from "./landing.mjs";
import { BY_WEIGHT, loadoutOf, usualMissile } from "./loadout.mjs";
import { clearBurst } from "./marker.mjs";
import { weaponButtons, weaponField } from "./missile-list.mjs";
import { openOptionsForm, weightLabel } from "./options-form.mjs";
import { performThrow } from "./perform.mjs";
import { rollFields, rollSummary, shownChoices } from "./roll-fields.mjs";
import { aimText, choiceFields, choicesOfMix, rowsView } from "./rows.mjs";
import { bandsOf } from "./usual.mjs";

const renderLead = template("features/throw/lead.hbs");

export class ThrowPanel {
  /** @type {Loadout} */
  #loadout;
  /** @type {Assessment | null} */
  #assessment = null;
  /** @type {Arm[]} */
  #arms;
  /** @type {Blow | null} */
  #blow = null;
  /** Whether the user has picked the weapon. */
  #isPicked = false;
  /**
   * Why there are no rows.
   * @type {{notes?: string[], warnings?: string[]}}
   */
  #instead = {};
  /** Whether the list of all missiles has been asked for. */
  #wantsList = false;
  /**
   * Set while a spot is awaited.
   * @type {AbortController | null}
   */
  #picking = null;
  close = () => {};

  /** @param {TokenDocument} token */
  constructor(token) {
    this.token = token;
    this.#loadout = loadoutOf(token);
    this.#arms = armsOf(token);
    this.choices = plainChoices(undefined);
    this.#holdUsual();
    this.choices.effort = unspentEffort(token)?.data.percent ?? this.choices.effort;
    this.chooser = new Chooser({
      values: this.choices,
      shown: () => shownChoices(this.choices, this.#blow ?? this.#assessment),
      prepare: () => this.#assess(),
      lead: () => this.#lead(),
      fields: () => this.#fields(),
      more: {
        summary: () => rollSummary(this.choices),
        fields: () => rollFields(this.choices, this.#blow ?? this.#assessment),
      },
      results: () => this.#results(),
      changed: (name) => name === "missile" && this.#pick(this.choices.missile),
      actions: {
        missile: ({ key = null }) => this.#pick(key),
        other: () => {
          this.#wantsList = true;
        },
        throw: ({ maneuver }) => this.#throw(maneuver, {}),
        mix: ({ mix }) => this.#takeMix(Number(mix)),
        // The window stays in use while the spot is awaited.
        spot: () => void attempt(() => this.#pickSpot()),
        cancel: () => this.#picking?.abort(),
        token: () => Object.assign(this.choices, { spot: null, forDistance: false }),
        distance: () => Object.assign(this.choices, { spot: null, forDistance: true }),
        inTheWay: () => Object.assign(this.choices, { figures: this.#assessment?.line?.figures.length }),
        options: () => openOptionsForm(token, this.choices, () => this.draw()),
        kind: ({ kind }) =>
          writeFlag(actorOf(token), "throwing", { [`corrections.${this.choices.missile}.kind`]: kind }),
        follow: () => saveSettings("display", { ...displaySettings(), followTurn: !displaySettings().followTurn }),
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
    const picking = this.#picking;
    this.#picking = null;
    picking?.abort();
    previewBands(null);
    clearBurst();
  }

  /** @param {string | null} key */
  #hold(key) {
    Object.assign(this.choices, rememberedChoices(this.#loadout, key), { missile: key, shots: null, deceptive: null });
  }

  /** @param {string | null} key */
  #pick(key) {
    this.#isPicked = true;
    this.#hold(key);
    const slot = this.#arm ? "lastMelee" : "last";
    if (key) attempt(() => writeFlag(actorOf(this.token), "throwing", { [slot]: key }));
  }

  /** Until the user picks one, it is a melee weapon if that reaches the target, and otherwise the usual missile. */
  #holdUsual() {
    const melee = unlessRefused(() => usualArm(this.token));
    const missile = usualMissile(this.#loadout, true);
    const key = (melee?.reaches ? melee.arm : (missile ?? melee?.arm))?.key ?? null;
    if (key !== this.choices.missile) this.#hold(key);
  }

  /** @returns {Arm | undefined} */
  get #arm() {
    return this.#arms.find(({ key }) => key === this.choices.missile);
  }

  async #pickSpot() {
    if (this.#picking) return;
    const picking = new AbortController();
    /** @param {Point | null} spot */
    const pointed = (spot) => {
      Object.assign(this.choices, { spot, forDistance: false });
      this.draw();
    };
    const start = centreOf(targetOf(this.token) ?? this.token);
    const picked = pickSpot(this.token.parent, { start, pointed, signal: picking.signal });
    this.#picking = picking;
    this.draw();
    const spot = await picked;
    if (this.#picking !== picking) return;
    this.#picking = null;
    pointed(spot);
  }

  #assess() {
    this.#loadout = loadoutOf(this.token, this.choices.typed);
    this.#arms = armsOf(this.token);
    this.#assessment = null;
    this.#blow = null;
    if (!this.#isPicked && !this.choices.spot && !this.choices.forDistance) this.#holdUsual();
    const missile = this.#loadout.missiles.find(({ key }) => key === this.choices.missile);
    // A remembered aim may be spelled as an earlier target's sheet had it.
    const place = samePlaceIn(locationsOf(targetOf(this.token)), this.choices.location);
    if (place) this.choices.location = place.name;
    try {
      if (this.#arm) {
        this.#blow = assessBlow(this.token, this.#arm, this.choices);
      } else if (!missile) {
        this.#instead = { notes: this.#isPicked ? [] : [t("throw.nothing", { name: this.token.name })] };
      } else if (missile.key === BY_WEIGHT && !this.choices.weight) {
        this.#instead = { notes: [t("throw.typeWeight")] };
      } else {
        this.#assessment = assess(this.token, this.#loadout, missile, this.choices);
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#instead = { warnings: [explain(error)] };
    }
    this.#preview(this.element?.querySelector(".heave-ho-row:hover") ?? null);
    if (this.#assessment && this.choices.spot) previewSpot(this.#assessment);
    else clearBurst();
  }

  /** @returns {boolean} */
  get #isListed() {
    return this.#wantsList || !weaponButtons(this.#loadout, this.#arms).some(({ key }) => key === this.choices.missile);
  }

  /** @returns {string} */
  #lead() {
    const penalty = this.#assessment?.measurement?.penalty;
    return renderLead({
      aim: this.#blow ? blowText(this.#blow) : this.#assessment && aimText(this.#assessment),
      penalty: penalty && signed(penalty),
      missiles: weaponButtons(this.#loadout, this.#arms).map((own) => ({
        ...own,
        isChosen: own.key === this.choices.missile,
      })),
      isListed: this.#isListed,
    });
  }

  /** @returns {Field[]} */
  #fields() {
    const { missile } = this.choices;
    const isChosen = this.#loadout.missiles.some(({ key }) => key === missile);
    return [
      ...(this.#isListed ? [weaponField(this.#loadout, this.#arms, missile)] : []),
      ...(missile === BY_WEIGHT ? [textField("weight", { wide: true, label: weightLabel(this.#loadout) })] : []),
      ...(this.#arm ? blowFields(this.token) : []),
      ...(isChosen ? choiceFields(this.token, this.#loadout, this.choices, this.#assessment) : []),
    ];
  }

  /** @returns {{action: string, label: string, pressed?: string}[]} */
  #buttons() {
    const { spot, forDistance } = this.choices;
    const count = unrecovered(actorOf(this.token)).length;
    const aims = [
      (spot || forDistance) && { action: "token", label: t("throw.atToken") },
      { action: "spot", label: t(spot ? "throw.moveSpot" : "throw.atSpot") },
      !forDistance &&
        this.#assessment?.missile.kind !== "shot" && { action: "distance", label: t("throw.forDistance") },
    ];
    return [
      ...(this.#assessment ? aims : []),
      { action: "options", label: t("throw.options") },
      { action: "follow", label: t("throw.follow"), pressed: String(displaySettings().followTurn) },
      { action: "figures", label: t("throw.figures") },
      count > 0 && { action: "recover", label: plural("throw.recover", count) },
    ].flatMap((button) => button || []);
  }

  /** @returns {string} */
  #results() {
    if (this.#picking) {
      return renderNotes({ notes: [t("notice.pickSpot")], buttons: [{ action: "cancel", label: t("throw.cancel") }] });
    }
    const missile = this.#loadout.missiles.find(({ key }) => key === this.choices.missile);
    const figures = this.choices.figures === null ? (this.#assessment?.line?.figures.length ?? 0) : 0;
    if (this.#blow) return renderAttackRows({ ...blowView(this.#blow), buttons: this.#buttons() });
    return renderAttackRows({
      question: missile?.isUnsure && t("throw.unsure", { name: missile.name }),
      inTheWay: figures > 0 && plural("throw.inTheWay", figures),
      ...(this.#assessment ? rowsView(this.#assessment) : this.#instead),
      buttons: this.#buttons(),
    });
  }

  /** @param {HTMLElement | null} hovered */
  #preview(hovered) {
    if (!this.#assessment) return previewBands({ token: this.token, reach: null, further: null, forwardYards: null });
    const { missile, options } = this.#assessment;
    const mix = options.mixes[Number(hovered?.dataset.mix)];
    const choices = { ...this.choices, ...(mix && choicesOfMix(this.#assessment, mix)) };
    const assessment = mix ? assess(this.token, this.#loadout, missile, choices) : this.#assessment;
    previewBands(bandsOf(assessment, choices, mix?.maneuver ?? hovered?.dataset.maneuver));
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
    if (this.#arm) {
      if (await strike(assessBlow(this.token, this.#arm, this.choices), maneuver)) this.#done();
      return;
    }
    if (!this.#assessment) return;
    const choices = { ...this.choices, ...changes };
    const assessment = assess(this.token, loadoutOf(this.token, choices.typed), this.#assessment.missile, choices);
    if (await performThrow(assessment, choices, maneuver, this.choices)) this.#done();
  }

  /** A window that stays open keeps nothing that was for one roll alone. */
  #done() {
    if (!displaySettings().followTurn) return this.close();
    const { missile } = this.choices;
    Object.assign(this.choices, plainChoices(undefined));
    this.#loadout = loadoutOf(this.token);
    this.#isPicked = false;
    this.#hold(missile);
  }
}
