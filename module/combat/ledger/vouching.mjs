/** When the lead GM vouches for cards: on loading, and after whatever can take a token from a player. */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { isLeadGm, onWriterChanged } from "../../foundry/writer.mjs";
import { redrawAllCards } from "../../ui/cards/view.mjs";
import { registerVouched, vouchFor } from "../table/authors.mjs";
import { allCards } from "../table/chat.mjs";
import { retryOrReport } from "./retry.mjs";

const enqueue = jobQueue();

/** @param {number} [failures] */
function vouch(failures = 0) {
  if (!isLoaded() || !game.user.isGM) return;
  enqueue(vouch, async () => {
    // Any GM may be the lead by the next change, and must have judged the cards before it.
    const genuine = allCards();
    if (isLeadGm()) await vouchFor(genuine).catch((error) => retryOrReport(error, failures, () => vouch(failures + 1)));
  });
}

/**
 * @param {unknown} _
 * @param {object} changes  Foundry may put an operator before a field's name.
 */
const onUpdate = (_, changes) =>
  void (Object.keys(changes).some((key) => /ownership|actorId|actorLink/.test(key)) && vouch());

export function keepCardsVouchedFor() {
  registerVouched(() => isLoaded() && !game.user.isGM && redrawAllCards());
  for (const hook of ["deleteToken", "deleteActor", "deleteScene", "deleteUser"]) Hooks.on(hook, () => vouch());
  for (const hook of ["updateActor", "updateToken"]) Hooks.on(hook, onUpdate);
  onWriterChanged(vouch);
  engineReady.then(() => vouch());
}
