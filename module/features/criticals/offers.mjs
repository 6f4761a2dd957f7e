/** What a critical roll offers to whoever it befalls. */

/** @import { AttackData, DefenseData } from "../../combat/cards/kinds.mjs" */
/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { CriticalQuery, Mishap } from "../../wasm/rules.mjs" */

import { hostStatuses } from "../../combat/actor/marks.mjs";
import { ATTACK, DAMAGE, knownLocation } from "../../combat/cards/kinds.mjs";
import { cardOfKind } from "../../combat/cards/thread.mjs";
import { act, hasDone } from "../../combat/exchange/acts.mjs";
import { countingReplies } from "../../combat/exchange/counting.mjs";
import { allowsNoDefense } from "../../combat/exchange/gather.mjs";
import { isCurrent, standingsOf } from "../../combat/exchange/state.mjs";
import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { combatOf, turnOf } from "../../foundry/scene.mjs";
import { tokenOfParty } from "../../ui/cards/party.mjs";
import { isRolled, ownTable, rollOnTable } from "./table.mjs";

/** @type {Record<Mishap, string>} */
const ICONS = { falls: "fa-person-falling", offBalance: "fa-scale-unbalanced", unready: "fa-hand" };

/**
 * @param {TokenDocument} token
 * @param {Mishap} mishap
 * @param {string} weapon
 * @returns {Change | null}  Null for one that lasts a turn, outside a combat.
 */
function changeFor(token, mishap, weapon) {
  if (mishap === "falls") return { statuses: hostStatuses(["prone"]) };
  const turn = turnOf(token);
  const combat = combatOf(token);
  if (!turn || !combat) return null;
  return mishap === "offBalance" ? { offBalance: turn } : { grip: { name: weapon, combat: combat.id, isReady: false } };
}

/**
 * @param {Card} cause  The card of the roll.
 * @param {Card<AttackData>} attack
 * @param {Pick<CriticalQuery, "rolledFor" | "outcome" | "location" | "guard">} roll
 * @returns {Section[]}
 */
function offer(cause, attack, roll) {
  if (!roll.outcome.startsWith("critical") || !isCurrent(attack)) return [];
  const { threat, weapon, weaponPhrase } = attack.data;
  const query = { ...roll, threat, weapon: weaponPhrase ? "unarmed" : weapon, isArete: Boolean(attack.data.arete) };
  const { table, page, isDefenders, mishaps } = rules.critical(query);
  const token = tokenOfParty(isDefenders ? cause.by : attack.by);
  const deed = `${cause.id}~mishap`;
  if (!token?.actor.isOwner || hasDone(token.actor, deed)) return [];
  const name = isDefenders ? (roll.guard ?? "") : weapon;
  /** @type {Button[]} */
  const buttons = mishaps.flatMap((mishap) => {
    const change = changeFor(token, mishap, name);
    if (!change) return [];
    const phrase = { key: `mishap.${mishap}`, values: { name } };
    const run = () => act(token, { deed, parent: cause.id, phrase, icon: ICONS[mishap], change });
    return [{ label: t(phrase.key, phrase.values), hint: t(`mishapHint.${mishap}`), run }];
  });
  if (table && !isRolled(cause)) {
    const label = ownTable(table)?.name ?? t("criticalRoll.button", { table: t(`criticalTable.${table}`), page });
    buttons.unshift({ label, primary: mishaps.length > 0, run: () => rollOnTable(token, cause, { table, page }) });
  }
  return buttons.length > 0 ? [{ buttons }] : [];
}

/** @type {Painter<AttackData>} */
export function paintAfterAttack({ card }) {
  const { result, isFragments } = card.data;
  const isOpenHit = allowsNoDefense(card) && countingReplies(card, DAMAGE).length === 0;
  if (isFragments || !(isOpenHit || result.outcome === "criticalFailure")) return [];
  const struck = standingsOf(card)[0]?.location ?? card.data.location;
  return offer(card, card, {
    rolledFor: "attack",
    outcome: result.outcome,
    location: knownLocation(struck),
  });
}

/** @type {Painter<DefenseData>} */
export function paintAfterDefense({ card }) {
  const { kind, outcome, weapon } = card.data;
  const attack = cardOfKind(card.parent, ATTACK);
  if (!attack || !outcome || kind === "none" || kind === "rollWithBlow") return [];
  return offer(card, attack, { rolledFor: kind, outcome, guard: weapon });
}
