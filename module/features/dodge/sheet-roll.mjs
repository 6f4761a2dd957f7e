/** Our fields in the game system's dialog, for a Dodge that was started from its sheet. */

/** @import { SheetRoll } from "../../combat/steps/from-sheet.mjs" */
/** @import { DefenseChoices } from "../../wasm/rules.mjs" */

import { requireSheet } from "../../combat/actor/sheet.mjs";
import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { isArete } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { locationOptions, select } from "../../ui/fields.mjs";
import { renderNotes } from "../../ui/templates.mjs";
import { defenseFields } from "./fields.mjs";

/**
 * @param {SheetRoll} roll
 * @returns {HTMLElement | null}
 */
export function defenseControls(roll) {
  const { token, link, step } = roll;
  if (link.kind !== "dodge" || isArete()) return null;
  /** @type {DefenseChoices} */
  const choices = { link, followsAttacks: true };
  const ask = () =>
    askReferee("defenseRows", { by: refOf(token), choices: { ...choices, checks: step.answers.earlier } });
  let view = ask();
  // The roll answers the attack that was open at the click, whatever comes while the dialog is.
  Object.assign(choices, { attack: view.attack, followsAttacks: false });
  const chooser = new Chooser({
    values: choices,
    shown: () => ({ ...view.usual, ...choices }),
    prepare() {
      view = ask();
      roll.choose({ defend: { ...choices } });
    },
    fields: () => [
      select("location", locationOptions(requireSheet(token).locations), { wide: true }),
      ...defenseFields(view),
    ],
    results() {
      const { total, objections, checkLabel, question } = view.linked ?? {};
      const buttons = checkLabel ? [{ action: "check", label: checkLabel }] : [];
      return renderNotes({ notes: [total], warnings: objections, buttons, steps: question ? [question] : [] });
    },
    actions: { check: () => roll.rollFirst(), step: runDrawnAction },
  });
  roll.redraw = () => chooser.draw();
  const hook = Hooks.on("updateActor", (actor) => {
    if (!chooser.element.isConnected) Hooks.off("updateActor", hook);
    else if (actor === token.actor) chooser.draw();
  });
  chooser.draw();
  return chooser.element;
}
