/** The Defend window: each of a token's defenses, with its number and its chance. */

/** @import { DefenseChoices, DefenseRowView, DefenseView } from "../../wasm/rules.mjs" */

import { handsHtml } from "../../combat/actor/hands.mjs";
import { switchTrait, traitsHtml } from "../../combat/actor/traits.mjs";
import { gearButton, openGear } from "../../combat/gear/gear.mjs";
import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { t } from "../../core/language.mjs";
import { isArete } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { renderNotes, template } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { declarationFields, defenseFields } from "./fields.mjs";

const renderLead = template("features/dodge/lead.hbs");
const renderRows = template("features/dodge/rows.hbs");

/**
 * @param {DefenseView} view
 * @returns {{first: DefenseRowView[], folded: DefenseRowView[][]}}  What can answer the attack, and the Dodges of other parts.
 */
function sorted({ groups: [dodges = [], ...guards], arete, usual }) {
  if (arete) return { first: [dodges, ...guards].flat(), folded: [] };
  const dodge = dodges.find(({ location }) => location === usual.location);
  const named = dodge ? [{ ...dodge, label: t("defense.named", { kind: t("defense.dodge"), name: dodge.label }) }] : [];
  return { first: [...named, ...guards.flat()], folded: [dodges] };
}

/**
 * @param {DefenseView} view
 * @returns {string}  The attack, the defenses against it, and what is in hand.
 */
function lead(view) {
  const rows = view.locationRoll ? [] : sorted(view).first;
  return renderLead({ against: view.against, rows, gear: gearButton() }) + handsHtml(view.hands);
}

/**
 * @param {TokenDocument} token
 * @param {DefenseView} view
 * @returns {string}
 */
function results(token, view) {
  if (view.locationRoll) return renderNotes({ notes: view.notes, steps: [view.locationRoll] });
  return renderRows({ ...view, groups: sorted(view).folded }) + traitsHtml(token, view.traits);
}

/**
 * @param {TokenDocument} token
 * @param {DefenseChoices} [given]  Without an attack, the window follows the last one on the token that is still open.
 */
export async function openDodgePanel(token, given) {
  /** @type {DefenseChoices} */
  const choices = { followsAttacks: true, ...given };
  const ask = () => askReferee("defenseRows", { by: refOf(token), choices });
  let view = ask();
  const isByBook = !view.arete;
  choices.declared = view.arete?.declared;
  const chooser = new Chooser({
    values: choices,
    shown: () => ({ ...view.usual, ...choices }),
    prepare() {
      const { attack } = view;
      view = ask();
      if (view.attack === attack) return;
      // What was said of the last attacker does not hold for the next.
      delete choices.bearing;
      delete choices.unseen;
      view = ask();
    },
    lead: () => lead(view),
    fields: () => (view.arete ? Object.values(declarationFields(view.arete)).flat() : defenseFields(view)),
    results: () => results(token, view),
    actions: {
      async defend({ row }) {
        const defend = { ...structuredClone(choices), attack: view.attack, followsAttacks: false, row: Number(row) };
        if (await takeStepFor(token, { defend })) await app.close();
      },
      step: runDrawnAction,
      trait: ({ kind }) => switchTrait(token, kind),
      gear: () => openGear(token, game.user.isGM && isByBook ? "body" : "sheet"),
    },
  });
  const isOn = () => isArete() !== isByBook;
  const app = await openTokenWindow(token, chooser, { id: "dodge", icon: "fa-shield-halved", isOn });
}
