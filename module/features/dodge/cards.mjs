/** The book's defenses, as buttons on an attack's card. */

/** @import { RuleSet } from "../../combat/types.js" */
/** @import { Button } from "../../ui/cards/section.mjs" */
/** @import { Defenses } from "./assess.mjs" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { declineDefense } from "../../combat/exchange/defense.mjs";
import { locationName, number, stepTexts, t } from "../../core/language.mjs";
import { keyFor } from "../../core/storage.mjs";
import { nameOf, ownToken } from "../../ui/cards/party.mjs";
import { locationOptions, select } from "../../ui/fields.mjs";
import { assessDefenses, plainPicks } from "./assess.mjs";
import { openDodgePanel } from "./panel.mjs";
import { defend } from "./perform.mjs";

/**
 * @param {Defenses} plain
 * @param {number} index  That of the location which is struck.
 * @returns {Button[]}  The best defense with a retreat, or against a missile a dodge and drop.
 */
function evasionButtons({ token, attack, options }, index) {
  const way = options.canRetreat ? "retreat" : "drop";
  if (!options.canRetreat && !options.canDrop) return [];
  const picks = { ...plainPicks(token, attack), [way]: true };
  const evading = assessDefenses(token, attack, picks);
  const guard = way === "retreat" ? (evading.options.best[index]?.guard ?? null) : null;
  /** @param {Defenses} defenses */
  const choose = (defenses) => (guard === null ? defenses.dodges[index] : defenses.guards[guard]);
  const { check, row } = choose(evading);
  if (row.fault || row.objections.length > 0) return [];
  const label = t(`defense.with.${way}`, { kind: t(`defense.${check.kind}`), target: number(row.target) });
  const run = () => defend(token, attack, picks, choose, evading.dodges[index].location);
  return [{ label, hint: t(`defense.withHint.${way}`), chance: row.chance, run }];
}

/** @type {RuleSet["offerDefenses"]} */
export function offerDefenses(attack, { target, location: aimed }, draft) {
  const token = ownToken(target);
  const table = tableOf(token);
  const key = keyFor(target.uuid);
  const index = indexIn(table, draft[key]?.location ?? aimed);
  const { name: location } = table[index];
  const defenses = assessDefenses(token, attack, plainPicks(token, attack));
  const { dodges, guards, options } = defenses;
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
  const lines = stepTexts(row.objections);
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
      ...evasionButtons(defenses, index),
      { label: t("defense.none"), primary: !isAllowed, run: () => declineDefense(ownToken(target), attack, location) },
      { label: t("defense.options"), run: () => openDodgePanel(ownToken(target), attack, location) },
    ],
  };
}
