/** What every attack shares, from its card to its damage. */

/** @import { Feature } from "../types.js" */

import { engineReady } from "../../core/engine.mjs";
import { onLostCard } from "../../ui/cards/post.mjs";
import { painterOf } from "../../ui/cards/section.mjs";
import { ATTACK, BATCH, CHECK, DAMAGE, DEFENSE, LOCATION } from "../cards/kinds.mjs";
import { showCardsInLog } from "../cards/log.mjs";
import { watchLedgers } from "../ledger/watch.mjs";
import { ACT, paintAct } from "./acts.mjs";
import { paintAttack } from "./attack-card.mjs";
import { paintBatch } from "./batch.mjs";
import { completeCards, takeBackUnposted } from "./costs.mjs";
import { paintDamage, paintDamageButtons } from "./damage.mjs";
import { paintCheck, paintDefense, paintDefenseOffers } from "./defense-cards.mjs";
import { paintFragments } from "./fragments.mjs";
import { watchExchanges } from "./lapses.mjs";
import { paintLocation } from "./location.mjs";
import { paintUndo } from "./undo.mjs";

/** @type {Feature} */
export const exchange = {
  init() {
    showCardsInLog();
    watchLedgers();
    watchExchanges();
    engineReady.then(completeCards);
    onLostCard(takeBackUnposted);
  },
  painters: [
    painterOf(ATTACK, paintAttack),
    painterOf(ATTACK, paintDefenseOffers),
    painterOf(ATTACK, paintDamageButtons),
    painterOf(LOCATION, paintLocation),
    painterOf(CHECK, paintCheck),
    painterOf(DEFENSE, paintDefense),
    painterOf(DAMAGE, paintDamage),
    painterOf(DAMAGE, paintFragments),
    painterOf(ACT, paintAct),
    painterOf(BATCH, paintBatch),
  ],
};

/** @type {Feature} */
export const undoing = { painters: [paintUndo] };
