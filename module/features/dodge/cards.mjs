/** The book's defenses, as buttons on an attack's card. */

/** @import { RuleSet } from "../../combat/types.js" */
/** @import { Button } from "../../ui/cards/section.mjs" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { declineDefense } from "../../combat/exchange/defense.mjs";
import { locationName, number, stepText, t } from "../../core/language.mjs";
import { keyFor } from "../../core/storage.mjs";
import { nameOf, ownToken } from "../../ui/cards/party.mjs";
import { locationOptions, select } from "../../ui/fields.mjs";
import { assessDefenses, plainPicks } from "./assess.mjs";
import { openDodgePanel } from "./panel.mjs";
import { defend } from "./perform.mjs";

/** @type {RuleSet["offerDefenses"]} */
export function offerDefenses(attack, { target, location: aimed }, draft) {
  const token = ownToken(target);
  const table = tableOf(token);
  const key = keyFor(target.uuid);
  const index = indexIn(table, draft[key]?.location ?? aimed);
  const { name: location } = table[index];
  const { dodges, guards } = assessDefenses(token, attack, plainPicks(token, attack));
  const { row } = dodges[index];
  /**
   * @param {Parameters<typeof defend>[3]} choose
   * @returns {Button["run"]}
   */
  const rolls = (choose) => () => defend(ownToken(target), attack, plainPicks(token, attack), choose, location);
  const guardButtons = ["parry", "block"].flatMap((kind) => {
    const allowed = guards.filter(({ check, row: own }) => check.kind === kind && own.objections.length === 0);
    // The best on the sheet may have parried already.
    const place = guards.indexOf(allowed.toSorted((a, b) => b.row.target - a.row.target)[0]);
    if (place < 0) return [];
    const label = t("defense.guard", { kind: t(`defense.${kind}`), target: number(guards[place].row.target) });
    return [{ label, hint: guards[place].check.label, run: rolls((fresh) => fresh.guards[place]) }];
  });
  const isAllowed = row.objections.length === 0;
  return {
    lines: [
      ...(attack.data.targets.length > 1 ? [nameOf(target)] : []),
      ...row.objections.map((step) => stepText(step)),
    ],
    fields: [select(`${key}.location`, locationOptions(table))],
    values: { [key]: { location } },
    buttons: [
      {
        label: t("defense.dodgeAt", {
          location: locationName(location),
          target: row.fault ? t("dodge.unknown") : number(row.target),
        }),
        primary: isAllowed,
        run: rolls((fresh) => fresh.dodges[index]),
      },
      ...guardButtons,
      { label: t("defense.none"), primary: !isAllowed, run: () => declineDefense(ownToken(target), attack, location) },
      { label: t("defense.options"), run: () => openDodgePanel(ownToken(target), attack, location) },
    ],
  };
}
