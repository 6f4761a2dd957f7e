/** Where a defender picks a defense under ARETE: on the attack's card, and in the Dodge window. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Button, Section } from "../../ui/cards/section.mjs" */
/** @import { AreteDefense } from "../../wasm/rules.mjs" */

import { declineDefense } from "../../combat/exchange/defense.mjs";
import { againstText, renderDefenseRows } from "../../combat/exchange/defense-cards.mjs";
import { number, percent, plural, stepTexts, t, workingText } from "../../core/language.mjs";
import { ownToken } from "../../ui/cards/party.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { defensesAgainst, respond } from "./defense.mjs";
import { circumstanceFields, paceFields } from "./fields.mjs";
import { isArete } from "./switch.mjs";
import { declaredBy } from "./turn.mjs";
import { defenseLabel, defenseName } from "./words.mjs";

/**
 * @param {Party} target
 * @param {Card<AttackData>} attack
 * @param {AreteDefense} row
 * @returns {Button}
 */
export function defenseButton(target, attack, row) {
  const hint = [defenseName(row), ...stepTexts(row.objections)].join("\n");
  return {
    label: defenseLabel(row),
    hint,
    chance: row.chance,
    isBarred: row.objections.length > 0,
    run: () => respond(ownToken(target), attack, row),
  };
}

/**
 * @param {Card<AttackData>} attack
 * @param {Party} target
 * @returns {Section}
 */
export function offerDefenses(attack, target) {
  const { rows, offered, best } = defensesAgainst(ownToken(target), attack);
  const shown = offered.map((index) => rows[index]);
  const first = best === null ? null : rows[best];
  const objections = shown.flatMap((row) => stepTexts(row.objections));
  return {
    lines: first ? [] : [...new Set(objections)],
    buttons: [
      ...shown.map((row) => ({ ...defenseButton(target, attack, row), primary: row === first })),
      { label: t("defense.none"), primary: !first, run: () => declineDefense(ownToken(target), attack, null) },
      { label: t("defense.options"), run: () => openDefensePanel(ownToken(target), () => attack) },
    ],
  };
}

/**
 * @param {AreteDefense} row
 * @returns {object}
 */
function rowView(row) {
  return {
    action: "respond",
    label: plural("assault.withLeft", row.left, { name: defenseName(row) }),
    figure: t("dodge.chance", { target: number(row.target), chance: percent(row.chance) }),
    barred: row.objections.length > 0,
    hint: workingText([...row.steps, ...row.modifiers, ...row.objections]),
  };
}

/**
 * @param {TokenDocument} token
 * @param {() => Card<AttackData> | null} current  The attack to answer.
 */
export async function openDefensePanel(token, current) {
  let attack = current();
  const values = { declared: declaredBy(token) };
  const rows = () => defensesAgainst(token, attack, values.declared).rows;
  const notes = () => (attack ? [againstText(attack)] : []);
  const chooser = new Chooser({
    values,
    prepare() {
      attack = current();
    },
    fields: () => [...paceFields(token), ...circumstanceFields(token)],
    results: () => renderDefenseRows({ notes: notes(), isWide: true, groups: [rows().map(rowView)] }),
    actions: {
      async respond({ index }) {
        const card = await respond(token, attack, rows()[Number(index)], structuredClone(values));
        if (card) await app.close();
      },
    },
  });
  const app = await openTokenWindow(token, chooser, { id: "dodge", icon: "fa-person-running", isOn: isArete });
}
