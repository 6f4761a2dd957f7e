/** The Dodge window: each of a token's defenses, with its number and its chance. */

/** @import { DefenseChoices, DefenseView } from "../../wasm/rules.mjs" */

import { handsHtml } from "../../combat/actor/hands.mjs";
import { switchTrait, traitsHtml } from "../../combat/actor/traits.mjs";
import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { t } from "../../core/language.mjs";
import { isArete } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { renderNotes, template } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { openBodyForm } from "./body-form.mjs";
import { declarationFields, defenseFields } from "./fields.mjs";

const renderLead = template("features/dodge/lead.hbs");
const renderRows = template("features/dodge/rows.hbs");

/**
 * @param {DefenseView} view
 * @returns {string}  The attack, the Dodge that answers it, any Parry or Block that is better, and what is in hand.
 */
function lead({ against, groups: [dodges, guards = []], locationRoll, hands }) {
  const dodge = dodges
    .filter(({ aimed }) => aimed)
    .map((row) => ({ ...row, label: t("defense.named", { kind: t("defense.dodge"), name: row.label }) }));
  const rows = locationRoll ? [] : [...dodge, ...guards.filter(({ isBest }) => isBest)];
  return (against ? renderLead({ against, rows }) : "") + handsHtml(hands);
}

/**
 * @param {TokenDocument} token
 * @param {DefenseView} view
 * @returns {string}
 */
function results(token, view) {
  if (view.locationRoll) return renderNotes({ notes: view.notes, steps: [view.locationRoll] });
  const buttons = game.user.isGM && !view.arete ? [{ action: "body", label: t("dodge.body") }] : [];
  return renderRows({ ...view, isWide: Boolean(view.arete), buttons }) + traitsHtml(token, view.traits);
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
      body: () => openBodyForm(token),
    },
  });
  const isOn = () => isArete() !== isByBook;
  const app = await openTokenWindow(token, chooser, { id: "dodge", icon: "fa-person-running", isOn });
}
