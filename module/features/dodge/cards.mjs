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
  const { dodges, guards, options } = assessDefenses(token, attack, plainPicks(token, attack));
  const { row } = dodges[index];
  /**
   * @param {Parameters<typeof defend>[3]} choose
   * @returns {Button["run"]}
   */
  const rolls = (choose) => () => defend(ownToken(target), attack, plainPicks(token, attack), choose, location);
  const guardButtons = [];
  for (const place of [options.bestParry, options.bestBlock]) {
    if (place === null) continue;
    const guard = guards[place];
    guardButtons.push({
      label: t("defense.guard", { kind: t(`defense.${guard.check.kind}`), target: number(guard.row.target) }),
      hint: guard.check.label,
      chance: guard.row.chance,
      run: rolls((fresh) => fresh.guards[place]),
    });
  }
  const lines = row.objections.map((step) => stepText(step));
  if (attack.data.targets.length > 1) lines.unshift(nameOf(target));
  const isAllowed = row.objections.length === 0;
  return {
    lines,
    fields: [select(`${key}.location`, locationOptions(table))],
    values: { [key]: { location } },
    buttons: [
      {
        label: t("defense.dodgeAt", {
          location: locationName(location),
          target: row.fault ? t("dodge.unknown") : number(row.target),
        }),
        primary: isAllowed,
        ...(!row.fault && { chance: row.chance }),
        run: rolls((fresh) => fresh.dodges[index]),
      },
      ...guardButtons,
      { label: t("defense.none"), primary: !isAllowed, run: () => declineDefense(ownToken(target), attack, location) },
      { label: t("defense.options"), run: () => openDodgePanel(ownToken(target), attack, location) },
    ],
  };
}
