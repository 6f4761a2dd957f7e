/** Things on the ground. Each is a part of its throw's entry, so Undo and a reload need nothing more. */

/** @import { ThingView } from "../../wasm/rules.mjs" */

import { retryOrReport } from "../../combat/ledger/retry.mjs";
import { revise } from "../../combat/ledger/write.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { beforeCardsGo, recentOfKind } from "../../combat/table/chat.mjs";
import { ledgerOfCopy } from "../../combat/table/fighters.mjs";
import { askReferee, ledgerStateOf, throwersOn } from "../../combat/table/referee.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { plural, t } from "../../core/language.mjs";
import { attempt, confirm, notify, Problem, unlessRefused } from "../../core/problems.mjs";
import { actorAt, ownActors } from "../../foundry/actors.mjs";
import { baseOfLevel } from "../../foundry/compat.mjs";
import { isWriterFor } from "../../foundry/writer.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";

/** @typedef {Omit<ThingView, "at"> & {at: ElevatedPoint, level: string | null}} Grounded */

/**
 * @param {Scene} scene
 * @param {TokenDocument[]} near  The tokens whose reach matters.
 * @returns {Grounded[]}  What lies there, as far as this user may know.
 */
export function thingsOn(scene, near) {
  const lit = recentOfKind("attack").flatMap(({ card }) => (Object(card.data).fuse ? card.id : []));
  if (throwersOn(scene).length === 0 && lit.length === 0) return [];
  return askReferee("showGround", { scene: scene.id, near: near.map(refOf), lit }).map((thing) => {
    // A flight that was stored without a floor came down on the base of its thrower's level.
    const { level: own, floor } = thing.flight;
    const { level, elevation } = floor ?? { level: own, elevation: baseOfLevel(scene, own) };
    return { ...thing, at: { ...thing.at, elevation }, level };
  });
}

/**
 * @param {TokenDocument} token
 * @returns {Grounded[]}
 */
export const withinReach = (token) => thingsOn(token.parent, [token]).filter(({ isInReach }) => isInReach);

/**
 * The tokens that are picking something up, which a second click must not do again.
 * @type {Set<TokenDocument>}
 */
const stooping = new Set();

/**
 * @param {TokenDocument} token
 * @returns {Promise<boolean>}  Whether it now holds a live grenade.
 */
export async function pickUp(token) {
  if (stooping.has(token)) return false;
  const things = withinReach(token);
  if (things.length === 0) throw new Problem("nothingInReach", { name: token.name });
  stooping.add(token);
  await takeStepFor(token, { pickUpAll: {} }).finally(() => stooping.delete(token));
  const left = withinReach(token);
  return things.some(({ id, danger }) => danger && !left.some((thing) => thing.id === id));
}

/** Gives every actor that this user owns its missiles back, wherever they lie. */
export async function collectAll() {
  let count = 0;
  for (const actor of ownActors().filter((own) => ledgerStateOf(own)?.unrecovered)) {
    const recoverable = askReferee("countRecoverable", actor.uuid);
    count += recoverable;
    if (recoverable > 0) await revise(actor, { recover: {} });
  }
  notify("info", plural("ground.pickedUp", count));
}

/** Takes everything off the ground of the scene in view, and gives it to nobody. */
export async function clearGround() {
  const { scene } = canvas;
  const count = scene ? thingsOn(scene, []).length : 0;
  if (!scene || count === 0) return notify("info", t("ground.isClear"));
  if (!(await confirm(t("ground.clear"), [plural("ground.willClear", count)], t("ground.clear")))) return;
  for (const actor of throwersOn(scene)) await revise(actor, { clear: scene.id });
}

/**
 * @param {TokenDocument} token  It has been deleted, and an unlinked one takes its ledger with it.
 * @param {number} [failures]
 */
function leaveThingsBehind(token, failures = 0) {
  const [heir, ledger] = [game.actors.get(token.actorId ?? ""), ledgerOfCopy(token)];
  if (token.actorLink || !ledger.stored || !heir || !isLoaded() || !isWriterFor(heir)) return;
  revise(heir, { inherit: { ledger, wasHidden: token.hidden } }).catch((error) => {
    retryOrReport(error, failures, () => leaveThingsBehind(token, failures + 1));
  });
}

export function keepMissilesInPlace() {
  Hooks.on("deleteToken", (token) => leaveThingsBehind(token));
  // Only the cards say where a Dodge or a scatter has sent a missile, so its entry is told before they are gone.
  beforeCardsGo((cards) => {
    for (const { card } of isLoaded() ? cards : []) {
      const placed = unlessRefused(() => askReferee("placeMissile", card.id));
      const actor = placed && actorAt(placed.actor);
      if (actor) attempt(() => revise(actor, { place: placed }));
    }
  });
}
