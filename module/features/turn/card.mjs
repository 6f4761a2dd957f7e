/** The card that offers a fighter what it owes as its turn begins. It follows the ledger, and goes once nothing is left. */

/** @import { Kind } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter } from "../../ui/cards/section.mjs" */
/** @import { Status } from "../../wasm/rules.mjs" */

import { hostStatuses, statusesOf } from "../../combat/actor/marks.mjs";
import { plightThisTurn } from "../../combat/actor/plight.mjs";
import { unreadyWeapons } from "../../combat/actor/spent.mjs";
import { cardWithId, isRepeat } from "../../combat/cards/thread.mjs";
import { act, hasDone } from "../../combat/exchange/acts.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { optional, t } from "../../core/language.mjs";
import { attempt, unlessRefused } from "../../core/problems.mjs";
import { combatOf, isWriterFor, tokenAt, turnUnderWay } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { cardKind } from "../../ui/cards/card.mjs";
import { tokenOfParty } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { owedButtons } from "../wounds/_module.mjs";

/**
 * Its id is that of the turn.
 * @type {Kind<{}>}
 */
export const TURN = cardKind("turn", { isPrivate: () => true });

/**
 * @param {ActorToken} token
 * @param {string} turn
 * @returns {Button[]}  The ways to spend the turn on getting up, or on a fumbled weapon.
 */
function maneuverButtons(token, turn) {
  const { canRise, isOut } = plightThisTurn(token);
  const deed = `${turn}~maneuver`;
  if (isOut || hasDone(token.actor, deed)) return [];
  /**
   * @param {string} key
   * @param {Parameters<typeof act>[1]["change"]} change
   * @param {Record<string, string>} [values]
   * @returns {Button}
   */
  const button = (key, change, values = {}) => ({
    label: t(`turn.${key}`, values),
    hint: optional(`turn.hint.${key}`),
    run: () =>
      act(token, { deed, parent: turn, phrase: { key: `turn.done.${key}`, values }, icon: "fa-person", change }),
  });
  const combat = combatOf(token)?.id ?? "";
  const readying = unreadyWeapons(token).map((name) =>
    button("ready", { grip: { name, combat, isReady: true } }, { name }),
  );
  if (!canRise) return readying;
  /** @type {Status[]} */
  const down = statusesOf(token.actor).filter((status) => status === "prone" || status === "kneeling");
  const kneel = button("kneel", { statuses: hostStatuses(["kneeling"]), cleared: hostStatuses(["prone"]) });
  return [...(down.includes("prone") ? [kneel] : []), button("stand", { cleared: hostStatuses(down) }), ...readying];
}

/**
 * @param {ActorToken} token
 * @param {string} turn
 * @returns {Button[]}
 */
const buttonsFor = (token, turn) => [...owedButtons(token), ...maneuverButtons(token, turn)];

/** @type {Painter} */
export function paintTurn({ card, message }) {
  const token = tokenOfParty(card.by);
  const isOpen = token?.actor.isOwner && turnUnderWay(token) === card.id && !isRepeat({ card, message });
  const buttons = isOpen ? buttonsFor(token, card.id) : [];
  if (!token || buttons.length === 0) return [{ isFolded: true }];
  const chips = statusesOf(token.actor).map((status) => t(`status.${status}`));
  return [{ title: t("turn.title", { name: token.name }), chips, buttons }];
}

/** @param {Combat} combat */
async function offerTurn(combat) {
  const token = tokenAt(combat.turns[combat.turn ?? 0]?.token?.uuid);
  const turn = token && turnUnderWay(token);
  if (!token || !turn || cardWithId(turn) || !isWriterFor(token.actor) || !adapter().supports(token.actor)) return;
  if (unlessRefused(() => buttonsFor(token, turn).length)) {
    await postCard(TURN.create(token, {}, { id: turn }), [], { audience: "owners" });
  }
}

export function offerEachTurn() {
  Hooks.on("combatTurnChange", (combat) => void (isLoaded() && attempt(() => offerTurn(combat))));
}
