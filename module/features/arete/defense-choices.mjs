/** Where a defender picks a defense under ARETE: on the attack's card, and in the Dodge window. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Button, Section } from "../../ui/cards/section.mjs" */
/** @import { Response } from "../../wasm/rules.mjs" */

import { declineDefense } from "../../combat/exchange/defense.mjs";
import { renderDefenseRows } from "../../combat/exchange/defense-cards.mjs";
import { number, percent, plural, stepText, t, workingText } from "../../core/language.mjs";
import { nameOf, ownToken } from "../../ui/cards/party.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { bestOf, respond, responsesTo } from "./defense.mjs";
import { circumstanceFields, paceFields } from "./fields.mjs";
import { isArete } from "./switch.mjs";
import { declaredBy } from "./turn.mjs";
import { responseLabel, responseName } from "./words.mjs";

/**
 * @param {Party} target
 * @param {Card<AttackData>} attack
 * @param {Response} row
 * @returns {Button}
 */
export function responseButton(target, attack, row) {
  const hint = [responseName(row), ...row.objections.map((step) => stepText(step))].join("\n");
  return {
    label: responseLabel(row),
    hint,
    isBarred: row.objections.length > 0,
    run: () => respond(ownToken(target), attack, row),
  };
}

/**
 * @param {Card<AttackData>} attack
 * @param {Party} target
 * @returns {Section}
 */
export function offerResponses(attack, target) {
  const rows = responsesTo(ownToken(target), attack);
  const best = ["parry", "block", "dodge", "rollWithBlow"].flatMap(
    (action) => bestOf(rows.filter(({ used }) => used.action === action)) ?? [],
  );
  const shown = best.filter(
    ({ objections }) => !objections.some(({ key }) => key === "notCrushing" || key === "tooFastToParry"),
  );
  const first = bestOf(
    shown.filter(({ used, objections }) => used.action !== "rollWithBlow" && objections.length === 0),
  );
  return {
    lines: first ? [] : [...new Set(shown.flatMap(({ objections }) => objections.map((step) => stepText(step))))],
    buttons: [
      ...shown.map((row) => ({ ...responseButton(target, attack, row), primary: row === first })),
      { label: t("defense.none"), primary: !first, run: () => declineDefense(ownToken(target), attack, null) },
      { label: t("defense.options"), run: () => openResponsePanel(ownToken(target), () => attack) },
    ],
  };
}

/**
 * @param {Response} row
 * @returns {object}
 */
function rowView(row) {
  return {
    action: "respond",
    label: plural("assault.withLeft", row.left, { name: responseName(row) }),
    figure: t("dodge.chance", { target: number(row.target), chance: percent(row.chance) }),
    barred: row.objections.length > 0,
    hint: workingText([...row.steps, ...row.modifiers, ...row.objections]),
  };
}

/**
 * @param {TokenDocument} token
 * @param {() => Card<AttackData> | null} current  The attack to answer.
 */
export async function openResponsePanel(token, current) {
  let attack = current();
  const values = { declared: declaredBy(token) };
  const rows = () => responsesTo(token, attack, values.declared);
  const notes = () => (attack ? [t("dodge.against", { weapon: attack.data.weapon, name: nameOf(attack.by) })] : []);
  const chooser = new Chooser({
    values,
    prepare() {
      attack = current();
    },
    fields: () => [...paceFields(token), ...circumstanceFields(token)],
    results: () => renderDefenseRows({ notes: notes(), isWide: true, groups: [rows().map(rowView)] }),
    actions: {
      respond: async ({ index }) =>
        (await respond(token, attack, rows()[Number(index)], structuredClone(values))) && app.close(),
    },
  });
  const app = await openTokenWindow(token, chooser, { id: "dodge", icon: "fa-person-running", isOn: isArete });
}
