/** The hooks that tell other modules of a throw, a defense and an injury. They give nothing that the card hides. */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */

import { ATTACK, DEFENSE } from "../../combat/cards/kinds.mjs";
import { cardOfKind, isRepeat } from "../../combat/cards/thread.mjs";
import { ID } from "../../core/id.mjs";
import { isHiddenFromUser, mayInspect, tokenOfParty } from "../../ui/cards/party.mjs";
import { LOSS, WOUND } from "../wounds/_module.mjs";

/**
 * @param {Party | undefined} party
 * @returns {TokenDocument | null}
 */
const knownToken = (party) => (party && !isHiddenFromUser(party) ? tokenOfParty(party) : null);

/** @param {Posted} posted */
export function announce(posted) {
  const { card, message } = posted;
  if (isRepeat(posted)) return;
  const shared = { token: knownToken(card.by), message, isAuthor: message.author?.isSelf ?? false };
  if (ATTACK.is(card) && (card.data.thrownWith || card.data.arete) && card.data.threat !== "melee") {
    const { weapon, targets, missed, atSpot, flight, result } = card.data;
    const target = knownToken(missed ?? targets[0]);
    const spot = atSpot && !missed ? (flight?.to ?? null) : null;
    Hooks.callAll(`${ID}.throw`, { ...shared, weapon, target, spot, hit: result.hit });
  } else if (DEFENSE.is(card)) {
    const attacker = knownToken(cardOfKind(card.parent, ATTACK)?.by);
    Hooks.callAll(`${ID}.defense`, { ...shared, attacker, kind: card.data.kind, avoided: card.data.avoided });
  } else if (WOUND.is(card)) {
    const { location, effect, severity } = card.data;
    Hooks.callAll(`${ID}.injury`, { ...shared, location, effect, ...(mayInspect(card.by) && { severity }) });
  } else if (LOSS.is(card)) {
    const { location, hp, fp } = card.data;
    Hooks.callAll(`${ID}.injury`, { ...shared, location, effect: null, ...(mayInspect(card.by) && { hp, fp }) });
  }
}
