/**
 * A defense rolled from the game system's own sheet. It answers the last open attack. Its number
 * changes only if the host shows its dialog, where our options and their total can be seen.
 */

/** @import { RollPlan, SheetRoll } from "../../systems/types.js" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { knownLocation, RANDOM } from "../../combat/cards/kinds.mjs";
import { recordCard } from "../../combat/exchange/costs.mjs";
import { skillName } from "../../combat/exchange/defense.mjs";
import { renderDefenseRows } from "../../combat/exchange/defense-cards.mjs";
import { openAttackOn, standingOf } from "../../combat/exchange/state.mjs";
import { locationName, modifiersIn, number, percent, stepTexts, t } from "../../core/language.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { locationOptions, select } from "../../ui/fields.mjs";
import { assessDefenses, plainPicks } from "./assess.mjs";
import { askAboutPart } from "./body-form.mjs";
import { pickFields, shownPicks } from "./fields.mjs";
import { cardWithCost, checksDue, rollChecksDue } from "./perform.mjs";

/**
 * @param {SheetRoll} roll
 * @returns {RollPlan | null}
 */
export function planSheetDefense(roll) {
  const { kind, token } = roll;
  if (kind !== "dodge" && kind !== "parry" && kind !== "block") return null;
  const attack = openAttackOn(token);
  const table = tableOf(token);
  const aimed = attack && standingOf(attack, partyOf(token)).location;
  const picks = { ...plainPicks(token, attack), location: table[indexIn(table, knownLocation(aimed))].name };
  let defenses = assessDefenses(token, attack, picks);
  let isShown = false;
  let isPlaced = false;
  let redraw = () => {};

  const dodge = () => defenses.dodges.find(({ location }) => location === picks.location) ?? defenses.dodges[0];
  const chosen = () => {
    if (kind === "dodge") return dodge();
    const guards = defenses.guards.filter(({ check }) => check.kind === kind);
    return guards.find(({ check }) => check.weapon?.name === roll.weapon?.name) ?? guards.at(0);
  };
  const steps = () => {
    const defense = chosen();
    if (!defense) return [];
    const { modifiers, stanceModifiers, shieldModifiers } = defense.row;
    if (isShown) return modifiers;
    return roll.addsShield ? [...shieldModifiers, ...stanceModifiers] : stanceModifiers;
  };
  const rollChecks = async () => {
    await rollChecksDue(defenses, dodge(), picks);
    redraw();
    return true;
  };
  const results = () => {
    const { row } = dodge();
    const location = locationName(dodge().location ?? picks.location);
    const [due] = checksDue(defenses, dodge(), picks);
    const buttons = [];
    if (due) buttons.push({ action: "check", label: t("dodge.rollFirst", { skill: skillName(due.check) }) });
    if (row.fault) buttons.push({ action: "ask", label: t("dodge.askTitle", { location }) });
    const total = t("dodge.total", { location, target: number(row.target), chance: percent(row.chance) });
    return renderDefenseRows({
      notes: [total],
      warnings: stepTexts(row.objections),
      buttons,
    });
  };

  return {
    modifiers: () => modifiersIn(steps()),
    replaces() {
      const { stance, shield } = defenses.replaced;
      return isShown ? defenses.replaced : { stance, shield: shield && roll.addsShield };
    },
    card(rolled) {
      const details = { location: isPlaced ? picks.location : null, steps: steps(), fromSheet: true };
      // A parry with no attack to answer still makes the next one harder.
      if (!attack && details.steps.length === 0 && kind !== "parry") return null;
      const defense = chosen() ?? dodge();
      const check = { ...roll, label: "", weapon: roll.weapon ?? defense.check.weapon };
      return cardWithCost(defenses, { ...defense, check }, rolled, details);
    },
    finish: recordCard,
    rollFirst: () => (checksDue(defenses, dodge(), picks).length > 0 ? rollChecks() : null),
    controls(changed) {
      // A random location is still to be rolled, unless the user names one.
      isShown = true;
      isPlaced = kind === "dodge" && aimed !== RANDOM;
      if (kind !== "dodge") {
        changed();
        return null;
      }
      const chooser = new Chooser({
        values: picks,
        shown: () => shownPicks(picks, defenses),
        prepare() {
          defenses = assessDefenses(token, attack, picks);
          changed();
        },
        fields: () => [select("location", locationOptions(table), { wide: true }), ...pickFields(defenses)],
        results,
        changed(name) {
          isPlaced ||= name === "location";
        },
        actions: {
          check: rollChecks,
          async ask() {
            const form = await askAboutPart(token, picks.location);
            form.listen("updateActor", () => chooser.draw());
          },
        },
      });
      redraw = () => chooser.draw();
      redraw();
      return chooser.element;
    },
  };
}
