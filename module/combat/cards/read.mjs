/** The card on a message: ours, or one that is worked out from the game system's own. */

/** @import { Rolled, SheetDamage } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { DamageData } from "./kinds.mjs" */

import { t } from "../../core/language.mjs";
import { host } from "../../systems/hosts.mjs";
import { isCard, stampOn } from "../../ui/cards/card.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { DAMAGE } from "./kinds.mjs";

/**
 * @param {SheetDamage} rolled
 * @returns {DamageData}  As it stands when it answers no attack.
 */
export function damageFromSheet({ damage, target }) {
  return {
    ...damage,
    halfDamage: false,
    targets: target ? [partyOf(target)] : [],
    logarithmic: null,
    steps: [],
    fromSheet: true,
  };
}

/**
 * @param {ChatMessage} message
 * @returns {Card | null}
 */
export function cardOn(message) {
  const stamp = stampOn(message);
  if (stamp) return isCard(stamp) ? stamp : null;
  const rolled = host().damageOn?.(message);
  if (rolled) return DAMAGE.create(rolled.by, damageFromSheet(rolled), { id: message.id });
  return host().cardOn?.(message) ?? null;
}

/**
 * @param {ChatMessage} message
 * @param {Rolled | null} rolled
 * @returns {string[]}  The roll, unless the game system's own text already gives it.
 */
export function rollLines(message, rolled) {
  return rolled && !host().showsRoll?.(message) ? [t("card.rolled", rolled)] : [];
}
