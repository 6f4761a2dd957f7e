/** Keeps a status on both fighters in a hold, and lets go for a holder who has left or dropped. */

/** @import { Choice } from "../../wasm/rules.mjs" */

import { align } from "../../combat/ledger/align.mjs";
import { retryOrReport } from "../../combat/ledger/retry.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee, holdersOn } from "../../combat/table/referee.mjs";
import { HELD, HOLDING } from "../../combat/table/setup.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { addStatuses } from "../../foundry/compat.mjs";
import { tokenAt, tokenOf } from "../../foundry/scene.mjs";
import { isWriterFor, onWriterChanged } from "../../foundry/writer.mjs";
import { isArete } from "../../systems/hosts.mjs";

/**
 * @param {TokenDocument | null} token
 * @param {Choice} choice
 */
async function takeAsWriter(token, choice) {
  if (token?.actor && isWriterFor(token.actor)) await takeStepFor(token, choice);
}

/** @param {Scene} scene */
async function tend(scene) {
  const holders = isArete() ? holdersOn(scene) : [];
  for (const token of holders) await takeAsWriter(token, { letGo: {} });
  const holds = isArete() ? askReferee("showHolds", scene.id) : [];
  const inHolds = holds.flatMap(({ holder, target }) => [holder, target]);
  for (const token of new Set([...holders, ...inHolds.map(tokenAt)])) await takeAsWriter(token, { acceptHolds: {} });
  for (const { uuid, actor } of scene.tokens.contents) {
    const isConcerned = inHolds.includes(uuid) || actor?.statuses.has(HOLDING) || actor?.statuses.has(HELD);
    if (actor && isConcerned) await align(actor);
  }
}

const enqueue = jobQueue();

/**
 * @param {Scene | null | undefined} scene
 * @param {number} [failures]
 */
function schedule(scene, failures = 0) {
  if (!scene || !isLoaded()) return;
  const retry = () => schedule(scene, failures + 1);
  enqueue(scene, () => tend(scene).catch((error) => retryOrReport(error, failures, retry)));
}

/** @param {Scene | undefined} scene */
function scheduleIfAnyHold(scene) {
  if (isLoaded() && isArete() && holdersOn(scene).length > 0) schedule(scene);
}

/** @param {Actor | null} actor */
const onActorChanged = (actor) => void (isArete() && actor && scheduleIfAnyHold(tokenOf(actor)?.parent));

/** @param {TokenDocument} token */
function onTokenDeleted({ parent, actorLink, actorId }) {
  if (!isArete() || !isLoaded()) return;
  schedule(parent);
  // A linked actor outlasts its token, and so would its status.
  const actor = actorLink ? game.actors.get(actorId ?? "") : undefined;
  if (actor?.statuses.has(HOLDING) || actor?.statuses.has(HELD)) align(actor);
}

function addHoldStatuses() {
  if (!isArete()) return;
  addStatuses([
    { id: HOLDING, name: "HEAVEHO.areteEffect.holding", img: "icons/svg/combat.svg", hud: false },
    { id: HELD, name: "HEAVEHO.areteEffect.held", img: "icons/svg/net.svg", hud: false },
  ]);
}

export function keepHoldStatuses() {
  // A game system may replace the list of statuses as late as `ready`.
  for (const hook of [`${ID}.ready`, `${ID}.settingsChanged`]) Hooks.on(hook, addHoldStatuses);
  Hooks.on("updateActor", onActorChanged);
  Hooks.on("createActiveEffect", ({ parent }) => onActorChanged(parent?.documentName === "Actor" ? parent : null));
  Hooks.on("updateToken", ({ parent }) => scheduleIfAnyHold(parent));
  Hooks.on("deleteToken", onTokenDeleted);
  const tendSceneInView = () => scheduleIfAnyHold(canvas.scene ?? undefined);
  for (const hook of [`${ID}.ready`, "canvasReady"]) Hooks.on(hook, tendSceneInView);
  onWriterChanged(tendSceneInView);
  Hooks.on(`${ID}.settingsChanged`, (key) => key === "rules" && schedule(canvas.scene));
}
