/** Marks whoever is out as defeated in the tracker, and takes that mark off again when they come round. */

import { retryOrReport } from "../../combat/ledger/retry.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { flagUpdate, readFlag } from "../../core/storage.mjs";
import { isDefeatedDead } from "../../foundry/neighbours.mjs";
import { allCombatants } from "../../foundry/scene.mjs";
import { isLeadGm } from "../../foundry/writer.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";

/**
 * Where another module takes the mark for death, someone who has only passed out must not get it.
 * @param {TokenDocument} token
 * @returns {boolean}
 */
function isDefeated(token) {
  const view = unlessRefused(() => askReferee("showDefeat", refOf(token)));
  return (isDefeatedDead() ? view?.isDead : view?.isOut) ?? false;
}

/**
 * The mark and the note that it is ours are one write. So what the GM sets by hand, either way, is left alone.
 * @param {Combatant} combatant
 * @param {number} [failures]
 */
async function mark(combatant, failures = 0) {
  const { actor, token } = combatant;
  if (!actor || !token || !adapter().supports(actor)) return;
  const isOut = worldSettings().fight.marksDefeated && isDefeated(token);
  const isOurs = readFlag(combatant, "out").isMarked === true;
  if (isOut === isOurs || (isOut && combatant.defeated)) return;
  try {
    await combatant.update({ defeated: isOut, ...flagUpdate(combatant, "out", { isMarked: isOut }) });
  } catch (error) {
    retryOrReport(error, failures, () => mark(combatant, failures + 1));
  }
}

/** @param {(combatant: Combatant) => boolean} isConcerned */
function markEach(isConcerned) {
  if (!isLoaded() || !isLeadGm()) return;
  for (const combatant of allCombatants().filter(isConcerned)) mark(combatant);
}

export function markTheDefeated() {
  for (const hook of ["createActiveEffect", "deleteActiveEffect"]) {
    Hooks.on(hook, ({ parent }) => markEach(({ actor }) => actor?.uuid === parent?.uuid));
  }
  // A status may have changed while the last mark was on its way.
  Hooks.on("updateCombatant", (updated) => markEach((combatant) => combatant === updated));
  const markAll = () => markEach(() => true);
  Hooks.on(`${ID}.settingsChanged`, markAll);
  // Someone may have dropped while no GM was there.
  Hooks.once("combatTurnChange", markAll);
  Hooks.on("combatTurnChange", (_, prior, current) =>
    markEach(({ id }) => id === prior.combatantId || id === current.combatantId),
  );
}
