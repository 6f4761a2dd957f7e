/** What the Throw window shows, for any weapon that a token has. */

/** @import { sightOf } from "../../combat/table/sight.mjs" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { AttackChoices, AttackView, Toss } from "../../wasm/rules.mjs" */

import { handsHtml } from "../../combat/actor/hands.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { openSheetForm } from "../../combat/actor/sheet-form.mjs";
import { revise } from "../../combat/ledger/write.mjs";
import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { plural, t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { displaySettings, saveSettings } from "../../core/settings.mjs";
import { writeFlag } from "../../core/storage.mjs";
import { centreOf, combatOf, targetsOf } from "../../foundry/scene.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { orBlank, select, textField } from "../../ui/fields.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { renderNotes, template } from "../../ui/templates.mjs";
import { previewBands } from "../bands/_module.mjs";
import { attackChoices, plainPicks, rememberedPicks, rememberPicks } from "./choices.mjs";
import { mainFields, rollFields, rollSummary, rowsHtml, stepperAction, steppersHtml } from "./fields.mjs";
import { unrecovered } from "./ground.mjs";
import { clearBurst, previewBurst } from "./marker.mjs";
import { openOptionsForm, weightLabel } from "./options-form.mjs";

const renderLead = template("features/throw/lead.hbs");

const NO_BANDS = { reach: null, further: null, forwardYards: null };

export class ThrowPanel {
  picks = plainPicks();

  /** @type {AttackView} */
  #view;

  /** @type {ReturnType<typeof sightOf>} */
  #sight = { inTheWay: 0 };

  /** Whether the user has picked the weapon. Until then it follows the target. */
  #isPicked = false;

  /** Whether the list of all weapons has been asked for. */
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
    const { picks } = this;
    this.#view = this.#ask();
    picks.effort = this.#view.paidEffort ?? picks.effort;
    this.chooser = new Chooser({
      values: picks,
      shown: () => {
        const ticked = Object.fromEntries(this.#view.overrulable.map(({ key }) => [key, true]));
        return { ...picks, applies: { ...ticked, ...picks.applies } };
      },
      prepare: () => this.#prepare(),
      lead: () => this.#lead(),
      fields: () => this.#fields(),
      more: { summary: () => rollSummary(picks), fields: () => rollFields(picks, this.#view, this.#sight) },
      results: () => this.#results(),
      changed: (name) => name === "missile" && this.#pick(picks.missile),
      actions: {
        missile: ({ key = null }) => this.#pick(key),
        step: (data) => {
          // The weapon that is being readied stays picked.
          this.#isPicked = true;
          return runDrawnAction(data);
        },
        other: () => {
          this.#wantsList = true;
        },
        throw: ({ maneuver }) => this.#attack({ maneuver }),
        toss: ({ toss }) => this.#attack({ toss: /** @type {Toss} */ (toss) }),
        stepTo: stepperAction(picks),
        mix: ({ mix }) => {
          const { maneuver, effort, run } = this.#view.mixes[Number(mix)];
          return this.#attack({ maneuver, effort, run });
        },
        // The window stays in use while the spot is awaited.
        spot: () => void attempt(() => this.#pickSpot()),
        cancel: () => this.#picking?.abort(),
        token: () => Object.assign(picks, { spot: null, forDistance: false }),
        distance: () => Object.assign(picks, { spot: null, forDistance: true }),
        inTheWay: () => Object.assign(picks, { figures: this.#sight.inTheWay }),
        options: () => openOptionsForm(token, picks, this.#view, () => this.draw()),
        kind: ({ kind }) => writeFlag(actorOf(token), "throwing", { [`corrections.${picks.missile}.kind`]: kind }),
        follow: () => saveSettings("display", { ...displaySettings(), followTurn: !displaySettings().followTurn }),
        figures: () => openSheetForm(token),
        recover: () => revise(actorOf(token), { recover: {} }),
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
    Object.assign(this.picks, rememberedPicks(actorOf(this.token), key), {
      missile: key,
      shots: null,
      heldSeconds: null,
      hasHold: false,
      deceptive: null,
    });
  }

  /** @param {string | null} key */
  #pick(key) {
    this.#isPicked = true;
    this.#hold(key);
    const slot = this.#view.weapons.find((weapon) => weapon.key === key)?.isMelee ? "lastMelee" : "last";
    if (key && !this.#ask().missile?.isFleeting)
      attempt(() => writeFlag(actorOf(this.token), "throwing", { [slot]: key }));
  }

  async #pickSpot() {
    if (this.#picking) return;
    const picking = new AbortController();
    /** @param {Point | null} spot */
    const pointed = (spot) => {
      Object.assign(this.picks, { spot, forDistance: false });
      this.draw();
    };
    const start = centreOf(targetsOf(this.token)[0] ?? this.token);
    const picked = pickSpot(this.token.parent, { start, pointed, signal: picking.signal });
    this.#picking = picking;
    this.draw();
    const spot = await picked;
    if (this.#picking !== picking) return;
    this.#picking = null;
    pointed(spot);
  }

  /** @returns {AttackView} */
  #ask() {
    const { token, picks } = this;
    const choices = attackChoices(token, picks);
    const isUsual = !this.#isPicked && !picks.spot && !picks.forDistance;
    this.#sight = choices.sight;
    const view = askReferee("attackRows", {
      by: refOf(token),
      choices: isUsual ? { ...choices, weapon: null } : choices,
    });
    if (!isUsual || view.weapon === picks.missile) return view;
    this.#hold(view.weapon);
    return askReferee("attackRows", { by: refOf(token), choices: attackChoices(token, picks) });
  }

  #prepare() {
    this.#view = this.#ask();
    // A remembered aim may be spelled as an earlier target's sheet had it.
    this.picks.location = this.#view.location;
    this.#preview(this.element.querySelector(".heave-ho-row:hover"));
    if (this.#view.burst) previewBurst(this.token, this.#view.burst);
    else clearBurst();
  }

  /** @returns {boolean} */
  get #isListed() {
    return this.#wantsList || !this.#view.weapons.some(({ key, button }) => button && key === this.picks.missile);
  }

  /** @returns {string} */
  #lead() {
    const buttons = this.#view.weapons.filter(({ button }) => button);
    const missiles = buttons.map(({ key, button }) => ({ key, label: button, isChosen: key === this.picks.missile }));
    const weapons = renderLead({ ...this.#view, missiles, isListed: this.#isListed });
    return weapons + handsHtml(this.#view.hands) + steppersHtml(this.#view);
  }

  /** @returns {Field[]} */
  #fields() {
    const view = this.#view;
    const options = view.weapons.map(({ key, label }) => ({ value: key, label }));
    const list = select("missile", view.weapon ? options : orBlank(t("throw.pick"), options), { wide: true });
    return [
      ...(this.#isListed ? [list] : []),
      ...(view.missile?.source === "typed" ? [textField("weight", { wide: true, label: weightLabel(view) })] : []),
      ...mainFields(this.token, this.picks, view),
    ];
  }

  /** @returns {{action: string, label: string, pressed?: string}[]} */
  #buttons() {
    const { spot, forDistance } = this.picks;
    const { missile, rows } = this.#view;
    // In a fight a missile has to be fetched.
    const count = combatOf(this.token) ? 0 : unrecovered(this.token.actor);
    const aims = [
      (spot || forDistance) && { action: "token", label: t("throw.atToken") },
      { action: "spot", label: t(spot ? "throw.moveSpot" : "throw.atSpot") },
      !forDistance && !missile?.isShot && { action: "distance", label: t("throw.forDistance") },
    ];
    return [
      ...(missile && rows.length > 0 ? aims : []),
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
    const { missile } = this.#view;
    const bystanders = missile && this.picks.figures === null ? this.#sight.inTheWay : 0;
    return rowsHtml(this.#view, {
      question: missile?.isUnsure && t("throw.unsure", { name: missile.name }),
      thrownKind: missile?.inferred?.missile === "weapon" ? "weapon" : "object",
      inTheWay: bystanders > 0 && plural("throw.inTheWay", bystanders),
      buttons: this.#buttons(),
    });
  }

  /** @param {HTMLElement | null} hovered */
  #preview(hovered) {
    const { rows, mixes, bands } = this.#view;
    const row =
      mixes[Number(hovered?.dataset.mix)] ?? rows.find(({ maneuver }) => maneuver === hovered?.dataset.maneuver);
    const { spot, floor } = this.#sight;
    const aim = spot && floor && { ...spot, elevation: floor.elevation };
    previewBands({ token: this.token, ...(row?.bands ?? bands ?? NO_BANDS), spot: aim });
  }

  /** @param {AttackChoices} row  What the row or the mix that was clicked changes. */
  async #attack(row) {
    const { token, picks } = this;
    const made = { ...picks };
    const isRemembered = this.#view.missile?.isFleeting === false;
    if (!(await takeStepFor(token, { attack: { ...attackChoices(token, picks), ...row } }))) return;
    if (isRemembered) await rememberPicks(actorOf(token), made);
    if (!displaySettings().followTurn) return this.close();
    // A window that stays open keeps nothing that was for one roll alone.
    Object.assign(picks, plainPicks());
    this.#isPicked = false;
    this.#hold(made.missile);
  }
}
