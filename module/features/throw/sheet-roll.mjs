/** Our rows and fields in the game system's dialog, for an attack that was started from its sheet. */

/** @import { SheetRoll } from "../../combat/steps/from-sheet.mjs" */
/** @import { Toss } from "../../wasm/rules.mjs" */

import { showCards } from "../../combat/cards/sections.mjs";
import { cardWithId } from "../../combat/table/chat.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { t } from "../../core/language.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { attackChoices, plainPicks } from "./choices.mjs";
import { mainFields, rowsHtml, runFields, stepperAction, steppersHtml } from "./fields.mjs";

/**
 * @param {SheetRoll} roll
 * @returns {HTMLElement | null}
 */
export function attackControls(roll) {
  const { token, link, step } = roll;
  if (link.kind !== "melee" && link.kind !== "ranged") return null;
  const picks = plainPicks();
  /** @type {string | null} */
  let maneuver = null;
  /** @type {Toss | null} */
  let toss = null;
  const choices = () => ({ ...attackChoices(token, picks), link, maneuver, toss });
  const ask = () => askReferee("attackRows", { by: refOf(token), choices: choices(), earlier: step.answers.earlier });
  let view = ask();

  const results = () => {
    const isEffortDue = roll.roll().first !== null;
    const effort = step.answers.earlier
      .flatMap((id) => cardWithId(id) ?? [])
      .filter(({ message }) => message.isContentVisible);
    const told = showCards(effort, {}).steps.map(([{ title, lines = [] }]) => `${title}: ${lines.at(-1)}`);
    const hint =
      !maneuver && !toss && t(view.missile && !view.missile.isShot ? "throw.dialogHint" : "melee.dialogHint");
    const aim = [view.aim, view.distance].filter(Boolean).join(": ");
    const others = {
      notes: [aim, ...view.notes, hint, ...told].filter(Boolean),
      warnings: isEffortDue ? [...view.warnings, t("throw.effortPending")] : view.warnings,
      tosses: view.tosses.map((row) => ({ ...row, pressed: String(row.toss === toss) })),
      mixes: step.answers.earlier.length > 0 ? [] : view.mixes,
      buttons: isEffortDue ? [{ action: "effort", label: t("throw.rollEffort") }] : [],
    };
    return rowsHtml(view, others, maneuver);
  };

  const chooser = new Chooser({
    values: picks,
    prepare() {
      view = ask();
      picks.effort = view.effort;
      roll.choose({ attack: choices() });
    },
    lead: () => steppersHtml(view),
    fields() {
      // The game system asks for the shots itself, and an effort that has been paid for cannot be changed.
      const fixed = ["shots", ...(view.isEffortRolled ? ["effort"] : [])];
      return [...mainFields(picks, view), ...runFields(token, view)].filter(({ name }) => !fixed.includes(name));
    },
    results,
    changed() {
      if (!toss) maneuver ??= view.chosen;
    },
    actions: {
      throw(data) {
        [maneuver, toss] = [data.maneuver ?? null, null];
      },
      toss(data) {
        [maneuver, toss] = [null, /** @type {Toss} */ (data.toss)];
      },
      stepTo: stepperAction(picks),
      mix({ mix }) {
        const { effort, run, maneuver: own } = view.mixes[Number(mix)];
        Object.assign(picks, { effort, run });
        [maneuver, toss] = [own, null];
      },
      effort: () => roll.rollFirst(),
    },
  });
  roll.redraw = () => chooser.draw();
  chooser.draw();
  return chooser.element;
}
