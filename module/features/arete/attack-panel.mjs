/** The Attack window: a turn's declaration, in the article's order, with its odds. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { AreteOptions, AttackChoices, AttackView, DeclarationView, Declared } from "../../wasm/rules.mjs" */

import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { isArete } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { checkbox, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { renderNotes, renderWorking } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { previewBands } from "../bands/_module.mjs";
import { declarationFields } from "../dodge/_module.mjs";
import {
  attackChoices,
  locationField,
  openThrowPanel,
  plainPicks,
  stepperAction,
  steppersHtml,
} from "../throw/_module.mjs";
import { openContestForm } from "./contest-form.mjs";

/**
 * @typedef {object} Declaring
 * @property {string} means  The key of a weapon or an unarmed method.
 * @property {Declared} declared
 * @property {string | null} location
 * @property {AreteOptions} options
 * @property {number | null} turns  The turns spent on Aim.
 * @property {number | null} shots
 * @property {number | null} energy
 * @property {number | null} heldSeconds
 * @property {boolean} hasHold
 * @property {boolean} more  Whether the rarer fields are shown.
 */

/** @typedef {AttackView & {arete: DeclarationView}} DeclaredAttack */

/**
 * @param {Declaring} values
 * @param {DeclaredAttack} view
 * @returns {Field[]}
 */
function fieldsFor({ more }, view) {
  const { pace, circumstances } = declarationFields(view.arete);
  const allMeans = view.arete.means.map(({ key, label }) => ({ value: key, label }));
  const mostShots = view.missile?.mostShots;
  const usual = [
    select("declared.approach", terms("approach", ["stand", "close", "withdraw"])),
    ...pace,
    select("means", allMeans, { wide: true }),
    { ...locationField(view), wide: true },
    ...(mostShots ? [numberField("shots", { label: t("throw.shots"), placeholder: mostShots })] : []),
    ...(view.missile?.source === "creature" ? [checkbox("hasHold", { wide: true })] : []),
    checkbox("more"),
  ];
  if (!more) return usual;
  const own = view.missile
    ? [
        numberField("turns"),
        select("options.missile", orBlank(t("dodge.asRead"), terms("flying", choiceLists().projectile))),
        checkbox("options.unaware"),
      ]
    : [select("options.tactic", orBlank(t("maneuver.attack"), terms("tactic", choiceLists().tactic)))];
  const unarmed = view.arete.isUnarmed ? ["oneHand", "awkward"] : [];
  return [
    ...usual,
    select("options.fighting", terms("fighting", choiceLists().fighting)),
    textField("options.damage"),
    ...circumstances,
    ...own,
    ...["offHand", "dualWeapon", ...unarmed].map((name) => checkbox(`options.${name}`)),
  ];
}

/**
 * @param {DeclaredAttack} view
 * @returns {string}
 */
function results({ arete, notes, warnings, tosses }) {
  const others = arete.isInCombat ? ["declare", "contest", "throw"] : ["contest", "throw"];
  const toss = tosses
    .slice(0, 1)
    .map(({ title, chance }) => ({ action: "toss", label: `${title}: ${chance}`, primary: true }));
  const roll = arete.rollLabel ? [{ action: "attack", label: arete.rollLabel, primary: toss.length === 0 }] : [];
  return renderNotes({
    notes: [arete.summary ?? [], notes].flat(),
    warnings: [...warnings, ...arete.objections],
    working: renderWorking({ lines: arete.working }),
    buttons: [...toss, ...roll, ...others.map((action) => ({ action, label: t(`assault.${action}`) }))],
  });
}

/** @param {TokenDocument} token */
export async function openAttackPanel(token) {
  /** @param {AttackChoices} choices */
  const ask = (choices) => /** @type {DeclaredAttack} */ (askReferee("attackRows", { by: refOf(token), choices }));
  let view = ask({});
  /** @type {Declaring} */
  const values = {
    means: view.arete.means[0].key,
    declared: view.arete.declared,
    location: null,
    options: { fighting: view.arete.usualFighting },
    turns: null,
    shots: null,
    energy: null,
    heldSeconds: null,
    hasHold: false,
    more: false,
  };
  const choices = () => {
    const { means, declared, options, more: _more, ...picks } = structuredClone(values);
    return { ...attackChoices(token, { ...plainPicks(), ...picks, missile: means }), declared, options };
  };
  const chooser = new Chooser({
    values,
    prepare() {
      view = ask(choices());
      previewBands(view.bands && { token, ...view.bands });
    },
    fields: () => fieldsFor(values, view),
    results: () => steppersHtml(view) + results(view),
    changed(name) {
      if (name !== "means") return;
      // What was set for the last method may have no field under this one.
      const { fighting, offHand, dualWeapon } = values.options;
      values.options = { fighting, offHand, dualWeapon };
      Object.assign(values, { shots: null, energy: null, heldSeconds: null, hasHold: false });
      values.location = view.arete.means.find(({ key }) => key === values.means)?.location ?? null;
    },
    actions: {
      async attack() {
        if (await takeStepFor(token, { attack: { ...choices(), maneuver: view.chosen } })) await app.close();
      },
      async toss() {
        if (await takeStepFor(token, { attack: { ...choices(), toss: view.tosses[0].toss } })) await app.close();
      },
      stepTo: stepperAction(values),
      async declare() {
        await takeStepFor(token, { declare: values.declared });
        await app.close();
      },
      contest: () => openContestForm(token, values.declared),
      async throw() {
        await app.close();
        await openThrowPanel(token);
      },
    },
  });
  const content = { element: chooser.element, draw: () => chooser.draw(), dispose: () => previewBands(null) };
  const app = await openTokenWindow(token, content, { id: "assault", icon: "fa-hand-fist", isOn: isArete });
}
