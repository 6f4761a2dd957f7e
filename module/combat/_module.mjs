/** What every feature builds on: cards in the log, and actors that follow their ledgers. */

/** @import { Feature } from "./types.js" */

import { engineReady } from "../core/engine.mjs";
import { showCardsInLog } from "./cards/log.mjs";
import { watchForLapses } from "./ledger/lapses.mjs";
import { watchLedgers } from "./ledger/watch.mjs";
import { completeCards } from "./ledger/write.mjs";
import { followLedgerChanges } from "./table/referee.mjs";

export { exchangeForHost } from "./steps/from-sheet.mjs";

/** @type {Feature} */
export const combat = {
  init() {
    // What is known of a ledger must be forgotten before any other listener asks for it.
    followLedgerChanges();
    showCardsInLog();
    watchLedgers();
    watchForLapses();
    engineReady.then(completeCards);
  },
};
