/** What every feature builds on: cards in the log, and actors that follow their ledgers. */

/** @import { Feature } from "./types.js" */

import { engineReady } from "../core/engine.mjs";
import { numberMessages } from "../foundry/chat-order.mjs";
import { keepOneWriter } from "../foundry/writer.mjs";
import { showCardsInLog } from "./cards/log.mjs";
import { watchForLapses } from "./ledger/lapses.mjs";
import { keepCardsVouchedFor } from "./ledger/vouching.mjs";
import { watchLedgers } from "./ledger/watch.mjs";
import { keepTakersOnRecord } from "./ledger/witness.mjs";
import { completeCards } from "./ledger/write.mjs";
import { followLedgerChanges } from "./table/referee.mjs";
import { woundSwitches } from "./table/setup.mjs";

export { exchangeForHost } from "./steps/from-sheet.mjs";

/** @type {Feature} */
export const combat = {
  init() {
    // What is known of a ledger must be forgotten before any other listener asks for it.
    followLedgerChanges();
    keepOneWriter();
    numberMessages(woundSwitches);
    keepCardsVouchedFor();
    showCardsInLog();
    watchLedgers();
    watchForLapses();
    keepTakersOnRecord();
    engineReady.then(completeCards);
  },
};
