/** A melee attack rolled from the game system's own sheet. It is untouched until the user picks one of our options. */

/** @import { RollPlan, SheetRoll } from "../../systems/types.js" */
/** @import { Maneuver } from "../../wasm/rules.mjs" */
/** @import { BlowChoices } from "./assess.mjs" */

import { stanceOf } from "../../combat/actor/stance.mjs";
import { finishSheetAttack, renderAttackRows, rowOf, stanceAfter } from "../../combat/exchange/attacking.mjs";
import { planSheetAttack } from "../../combat/exchange/sheet-attack.mjs";
import { modifiersIn, t } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { isSameRow } from "../../systems/shared/rows.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { armsOf, assessBlow } from "./assess.mjs";
import { blowCard } from "./perform.mjs";
import { blowFields, blowText, blowView } from "./rows.mjs";

/**
 * @param {SheetRoll} roll
 * @returns {RollPlan | null}
 */
export function planSheetBlow(roll) {
  const { kind, token, weapon } = roll;
  const arm = kind === "melee" && armsOf(token).find(({ row }) => isSameRow(row, weapon));
  /** @type {BlowChoices} */
  const choices = { location: null, deceptive: null };
  const first = arm && unlessRefused(() => assessBlow(token, arm, choices));
  if (!first) return null;
  let blow = first;
  /** @type {Maneuver | null} */
  let picked = null;

  const takenManeuver = () => {
    const { maneuver } = stanceOf(token);
    return blow.options.rows.some((row) => row.maneuver === maneuver) ? maneuver : "attack";
  };
  const results = () => {
    const view = blowView(blow, picked);
    return renderAttackRows({
      ...view,
      notes: [blowText(blow), ...view.notes, ...(picked ? [] : [t("melee.dialogHint")])],
    });
  };

  return {
    modifiers: () => (picked ? modifiersIn(rowOf(blow, picked).modifiers, blow.units) : []),
    replaces: () => (picked ? blow.replaced : {}),
    card(rolled) {
      if (!picked) return planSheetAttack(roll)?.card(rolled) ?? null;
      return blowCard(blow, rowOf(blow, picked), rolled, { fromSheet: true, stance: stanceAfter(token, picked, true) });
    },
    finish: (card) => finishSheetAttack(token, blow.check, card),
    controls(changed) {
      const chooser = new Chooser({
        values: choices,
        prepare() {
          blow = assessBlow(token, arm, choices);
          changed();
        },
        fields: () => blowFields(token),
        results,
        changed() {
          picked ??= takenManeuver();
        },
        actions: {
          throw({ maneuver }) {
            picked = rowOf(blow, maneuver).maneuver;
          },
        },
      });
      chooser.draw();
      return chooser.element;
    },
  };
}
