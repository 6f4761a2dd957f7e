/** The one window for a turn: any weapon that a token has, and each maneuver, by the book or under ARETE. */

/** @import { sightOf } from "../../combat/table/sight.mjs" */
/** @import { ChooserSpec } from "../../ui/chooser.mjs" */
/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Window } from "../../ui/window.mjs" */
/** @import { AreteOptions, AttackChoices, AttackView, Declared, Toss } from "../../wasm/rules.mjs" */
/** @import { Picks } from "./choices.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { openGear } from "../../combat/gear/gear.mjs";
import { revise } from "../../combat/ledger/write.mjs";
import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { darknessField, darknessOf, setDarkness } from "../../combat/table/darkness.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { plural, t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { displaySettings, saveSettings } from "../../core/settings.mjs";
import { writeFlag } from "../../core/storage.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { pillsHtml, textField } from "../../ui/fields.mjs";
import { renderNotes } from "../../ui/templates.mjs";
import { openContestForm } from "../arete/_module.mjs";
import { previewBands } from "../bands/_module.mjs";
import { attackChoices, plainPicks, rememberedPicks, rememberPicks, sightFor } from "./choices.mjs";
import { declarationHtml, declaringFields } from "./declaration.mjs";
import { mainFields, moreLabel, rollFields, rowsHtml, runFields, stepperAction } from "./fields.mjs";
import { clearBurst, previewBurst } from "./marker.mjs";
import { throwingPage, weightLabel } from "./options-form.mjs";
import { SpotPicker } from "./spot.mjs";
import { coverFields, leadHtml, leftToGmHtml, maneuversHtml, turnsFields, unhandledNotes } from "./turn.mjs";

const NO_BANDS = { reach: null, further: null, forwardYards: null };

export class AttackPanel {
  /** @type {Picks & {declared?: Declared, options?: AreteOptions, cover?: string | null, sceneDarkness?: string | null}} */
  picks = plainPicks();

  /** @type {Window | null} */
  window = null;

  /** @type {AttackView} */
  #view;

  /** @type {ReturnType<typeof sightOf>} */
  #sight = { inTheWay: 0 };

  /** Whether the user has picked the weapon. Until then it follows the target. */
  #isPicked = false;

  #isMoreOpen = false;

  /** @type {number | null} */
  #openMenu = null;

  #spotPicker = new SpotPicker();

  /** @param {TokenDocument} token */
  constructor(token) {
    this.token = token;
    const { picks } = this;
    this.#view = this.#ask();
    const { arete, effort } = this.#view;
    picks.effort = effort;
    if (arete) Object.assign(picks, { declared: arete.declared, options: { fighting: arete.usualFighting } });
    this.chooser = new Chooser({
      values: picks,
      shown: () => this.#shown(),
      prepare: () => this.#prepare(),
      lead: () => this.#lead(),
      fields: () => this.#fields(),
      results: () => this.#results(),
      changed: (name) => this.#changed(name),
      actions: { ...this.#choosing(), ...this.#acting() },
    });
    this.element = this.chooser.element;
    this.element.classList.add("heave-ho-turn");
    for (const type of ["pointerover", "focusin", "pointerleave"]) {
      this.element.addEventListener(type, ({ target }) =>
        this.#preview(/** @type {HTMLElement} */ (target).closest(".heave-ho-row")),
      );
    }
  }

  /** @returns {{title: string, icon: string}} */
  get name() {
    const { title = "", icon = "" } = this.#view.weapon ?? {};
    return { title: t("throw.title", { title, name: this.token.name }), icon };
  }

  draw() {
    this.chooser.draw();
  }

  dispose() {
    this.#spotPicker.dispose();
    previewBands(null);
    clearBurst();
  }

  /** @returns {ChooserSpec["actions"]}  Those that change what the window shows. */
  #choosing() {
    const { token, picks } = this;
    /** @param {Partial<Picks>} changes */
    const change = (changes) => void Object.assign(picks, changes);
    /** @param {Partial<Picks>} changes  They come after the click, and so after its redraw. */
    const changeLater = (changes) => {
      change(changes);
      this.draw();
    };
    return {
      missile: ({ key = null }) => this.#pick(key),
      chip: ({ key = "" }) => Object.assign(picks.applies, { [key]: picks.applies[key] === false }),
      more: () => {
        this.#isMoreOpen = !this.#isMoreOpen;
      },
      menu: ({ menu }) => {
        this.#openMenu = this.#openMenu === Number(menu) ? null : Number(menu);
      },
      stepTo: stepperAction(picks),
      spot: () => void attempt(() => this.#spotPicker.pick(token, (spot) => changeLater({ spot, forDistance: false }))),
      cancel: () => this.#spotPicker.cancel(),
      token: () => change({ spot: null, forDistance: false }),
      distance: () => change({ spot: null, forDistance: true }),
      inTheWay: () => change({ figures: this.#sight.inTheWay }),
      kind: ({ kind }) => writeFlag(actorOf(token), "throwing", { [`corrections.${picks.missile}.kind`]: kind }),
      follow: () => saveSettings("display", { ...displaySettings(), followTurn: !displaySettings().followTurn }),
      gear: () => {
        const page = throwingPage(token, this.#view, { typed: picks.typed, retype: (typed) => changeLater({ typed }) });
        return this.#view.missile ? openGear(token, "throwing", page) : openGear(token, "sheet");
      },
    };
  }

  /** @returns {ChooserSpec["actions"]}  Those that do something at the table. */
  #acting() {
    const { token, picks } = this;
    return {
      throw: ({ maneuver }) => this.#attack({ maneuver }),
      toss: ({ toss }) => this.#attack({ toss: /** @type {Toss} */ (toss) }),
      mix: ({ mix }) => {
        const { maneuver, effort, run } = this.#view.mixes[Number(mix)];
        return this.#attack({ maneuver, effort, run });
      },
      step: (data) => {
        // The weapon that is being readied stays picked.
        this.#isPicked = true;
        return runDrawnAction(data);
      },
      maneuver: (data) => runDrawnAction(data).then((isTaken) => isTaken && this.#endTurn()),
      declare: () => takeStepFor(token, { declare: picks.declared ?? {} }).then((card) => card && this.#endTurn()),
      contest: () => openContestForm(token, picks.declared ?? {}),
      slam: () => adapter().maneuvers?.openSlam(token),
      recover: () => revise(actorOf(token), { recover: {} }),
    };
  }

  /** @param {string} name  Of a field that the user has edited. */
  #changed(name) {
    const { token, picks } = this;
    if (name === "missile") this.#pick(picks.missile ?? this.#view.weapon?.key ?? null);
    if (name === "sceneDarkness") attempt(() => setDarkness(token.parent, picks.sceneDarkness ?? null));
    // The scene keeps its darkness, so that is nothing set for this roll.
    delete picks.sceneDarkness;
    if (name !== "cover" || !this.#view.cover) return;
    const { target, from, to } = this.#view.cover;
    attempt(() => writeFlag(actorOf(token), "throwing", { [`cover.${target}`]: { kind: picks.cover, from, to } }));
  }

  /** @param {string | null} key  What was set for the last weapon may have no field under this one. */
  #hold(key) {
    const { picks } = this;
    Object.assign(picks, rememberedPicks(actorOf(this.token), key), {
      missile: key,
      shots: null,
      heldSeconds: null,
      hasHold: false,
      deceptive: null,
      rapid: false,
    });
    if (!picks.options) return;
    const { fighting, offHand, dualWeapon } = picks.options;
    picks.options = { fighting, offHand, dualWeapon };
    picks.location ??= this.#view.weapons.find((weapon) => weapon.key === key)?.location ?? null;
  }

  /** @param {string | null} key */
  #pick(key) {
    this.#isPicked = true;
    this.#hold(key);
    const weapon = this.#view.weapons.find((own) => own.key === key);
    if (!weapon || weapon.isFleeting) return;
    attempt(() => writeFlag(actorOf(this.token), "throwing", { [weapon.isMelee ? "lastMelee" : "last"]: key }));
  }

  /** @returns {AttackView} */
  #ask() {
    const { token, picks } = this;
    const by = refOf(token);
    this.#sight = sightFor(token, picks);
    if (!this.#isPicked && !picks.spot && !picks.forDistance) {
      const { key } = askReferee("usualWeapon", { by, choices: { sight: this.#sight } });
      if (key !== picks.missile) this.#hold(key);
    }
    return askReferee("attackRows", { by, choices: attackChoices(token, picks, this.#sight) });
  }

  #prepare() {
    this.#view = this.#ask();
    // A remembered aim may be spelled as an earlier target's sheet had it.
    this.picks.location = this.#view.location;
    this.window?.rename(this.name);
    this.#preview(this.element.querySelector(".heave-ho-row:hover"));
    if (this.#view.burst) previewBurst(this.token, this.#view.burst);
    else clearBurst();
  }

  /** @returns {object}  The picks, with what is stored elsewhere and the modifiers that count unless overruled. */
  #shown() {
    const ticked = Object.fromEntries(this.#view.overrulable.map(({ key }) => [key, true]));
    const stored = { cover: this.#view.cover?.kind, sceneDarkness: darknessOf(this.token.parent) || null };
    return { ...this.picks, ...stored, applies: { ...ticked, ...this.picks.applies } };
  }

  /** @returns {Field[]}  What is always in view. */
  #usualFields() {
    const view = this.#view;
    return [
      ...(view.missile?.source === "typed" ? [textField("weight", { wide: true, label: weightLabel(view) })] : []),
      ...(view.arete ? declaringFields(view.arete).usual : []),
      ...mainFields(this.picks, view),
      ...coverFields(view),
    ];
  }

  /** @returns {Field[]}  What More shows. */
  #moreFields() {
    const { token, picks } = this;
    const view = this.#view;
    return [
      ...runFields(token, view),
      ...turnsFields(view),
      ...(view.arete ? declaringFields(view.arete).more : []),
      ...(game.user.isGM && !view.arete ? [darknessField()] : []),
      ...rollFields(picks, view, this.#sight),
    ];
  }

  /** @returns {string} */
  #lead() {
    const lists = this.#usualFields().filter(({ options }) => options);
    return leadHtml(this.token, this.#view, {
      pills: pillsHtml(lists, this.#shown()),
      moreLabel: Boolean(this.#view.weapon?.key) && moreLabel(this.picks, this.#moreFields()),
      isMoreOpen: this.#isMoreOpen,
    });
  }

  /** @returns {Field[]} */
  #fields() {
    return [...this.#usualFields().filter(({ options }) => !options), ...(this.#isMoreOpen ? this.#moreFields() : [])];
  }

  /** @returns {{action: string, label: string}[]} */
  #buttons() {
    const { spot, forDistance } = this.picks;
    const { missile, rows, recoverable, takesDistance } = this.#view;
    const aims = [
      (spot || forDistance) && { action: "token", label: t("throw.atToken") },
      { action: "spot", label: t(spot ? "throw.moveSpot" : "throw.atSpot") },
      !forDistance && takesDistance && { action: "distance", label: t("throw.forDistance") },
    ];
    return [
      ...(missile && rows.length > 0 ? aims : []),
      recoverable > 0 && { action: "recover", label: plural("throw.recover", recoverable) },
    ].flatMap((button) => button || []);
  }

  /** @returns {string} */
  #results() {
    if (this.#spotPicker.isWaiting) {
      return renderNotes({ notes: [t("notice.pickSpot")], buttons: [{ action: "cancel", label: t("throw.cancel") }] });
    }
    const view = this.#view;
    const { missile } = view;
    const bystanders = missile && this.picks.figures === null ? this.#sight.inTheWay : 0;
    const rows = rowsHtml(view, {
      notes: [...unhandledNotes(this.token), ...view.notes],
      question: missile?.isUnsure && t("throw.unsure", { name: missile.name }),
      thrownKind: missile?.inferred?.missile === "weapon" ? "weapon" : "object",
      inTheWay: bystanders > 0 && plural("throw.inTheWay", bystanders),
      leftToGm: leftToGmHtml(view),
      buttons: this.#buttons(),
    });
    return rows + (view.arete ? declarationHtml(view.arete) : maneuversHtml(view, this.#openMenu));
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
    const made = structuredClone(picks);
    const isRemembered = this.#view.weapons.some(
      ({ key, isMelee, isFleeting }) => key === made.missile && !isMelee && !isFleeting,
    );
    if (!(await takeStepFor(token, { attack: { ...attackChoices(token, made), ...row } }))) return;
    if (isRemembered) await rememberPicks(actorOf(token), made);
    // A window that stays open keeps nothing that was for one roll alone.
    Object.assign(picks, plainPicks());
    this.#hold(made.missile);
    if (!this.#ask().blow) await this.#endTurn();
  }

  async #endTurn() {
    this.#isPicked = false;
    this.#openMenu = null;
    if (!displaySettings().followTurn) await this.window?.close();
  }
}
