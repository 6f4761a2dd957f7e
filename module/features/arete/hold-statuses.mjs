/** Keeps a status on both fighters in a hold, and lets go for a holder who has left or dropped. */

import { isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { attempt } from "../../core/problems.mjs";
import { jobQueue } from "../../core/waiting.mjs";
import { addStatuses, setStatuses } from "../../foundry/compat.mjs";
import { isWriterFor, tokenAt, tokenOf } from "../../foundry/scene.mjs";
import { applyEffect } from "./effects.mjs";
import { recordedHoldsBy, stateOfHold } from "./holds.mjs";
import { isArete } from "./switch.mjs";

/** They are ours, because GGA's own status for a grapple would add its penalty to the hold's. */
const HOLDING = `${ID}-holding`;
const HELD = `${ID}-held`;

/** @param {Scene} scene */
async function tend(scene) {
  const tokens = scene.tokens.contents;
  const holds = isArete() ? tokens.flatMap(recordedHoldsBy).map((hold) => ({ ...hold, ...stateOfHold(hold) })) : [];
  const lasting = holds.filter(({ lasts }) => lasts);
  // A status is the actor's, and a linked actor may have several tokens.
  const holding = lasting.filter(({ isGrip }) => isGrip).map(({ holder }) => tokenAt(holder)?.actor);
  const held = lasting.map(({ target }) => tokenAt(target)?.actor);
  for (const token of tokens) {
    const { actor } = token;
    if (!actor || !isWriterFor(actor)) continue;
    // Without a record of its end, a hold would come back when its holder did.
    for (const { id } of holds.filter(({ holder, lasts }) => holder === token.uuid && !lasts)) {
      await applyEffect(token, "releases", id, { arete: { released: id } });
    }
    await setStatuses(actor, [HOLDING], holding.includes(actor));
    await setStatuses(actor, [HELD], held.includes(actor));
  }
}

const enqueue = jobQueue();

/** @param {Scene | null | undefined} scene */
function schedule(scene) {
  if (scene && isLoaded()) enqueue(scene, () => attempt(() => tend(scene)));
}

/** @param {Actor | null} actor */
const onActorChanged = (actor) => void (isArete() && actor && schedule(tokenOf(actor)?.parent));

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
  for (const hook of ["updateToken", "deleteToken"]) Hooks.on(hook, (token) => isArete() && schedule(token.parent));
  Hooks.on(`${ID}.settingsChanged`, (key) => key === "rules" && schedule(canvas.scene));
}
