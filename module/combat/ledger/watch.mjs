/** Keeps each actor that this user owns in line with its ledger, whoever wrote to it and whatever was cut short. */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { ownActors } from "../../foundry/scene.mjs";
import { align } from "./align.mjs";
import { allEntries } from "./entries.mjs";
import { beginHandover } from "./handover.mjs";
import { noteTypedTotals } from "./totals.mjs";

function alignAll() {
  if (!isLoaded()) return;
  for (const actor of ownActors()) align(actor);
}

/**
 * @param {Actor} actor
 * @param {Record<string, Foreign>} changes
 */
function onUpdate(actor, changes) {
  if (!isLoaded() || !actor.isOwner) return;
  noteTypedTotals(actor, changes, allEntries(actor));
  if (changes.flags?.[ID]?.ledger) align(actor);
}

export function watchLedgers() {
  Hooks.on("updateActor", onUpdate);
  // The writer may have left in the middle of a change.
  Hooks.on("userConnected", alignAll);
  Hooks.on(`${ID}.settingsChanged`, (key) => key === "rules" && alignAll());
  engineReady.then(() => {
    alignAll();
    beginHandover(alignAll);
  });
}
