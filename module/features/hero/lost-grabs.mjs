/** The Grabs that end when someone is thrown or knocked back, whether as our flight or by the game system's own button. */

/** @import { Flight } from "./flight.mjs" */

import { takeStep } from "../../combat/steps/step.mjs";
import { cardOn } from "../../combat/table/chat.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { attempt } from "../../core/problems.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { isLeadGm } from "../../foundry/writer.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { KNOCKBACK_IMPACT } from "../../systems/shared/knockback-cards.mjs";
import { holderOf } from "./missiles.mjs";

/**
 * @param {Actor} victim
 * @param {Actor} [holder]
 * @returns {{held: object[], holding: object[]}}  The effects on both sheets, as a step can store them.
 */
function storedGrab(victim, holder) {
  const { held, holding } = heroAdapter().grabEffects(victim, holder);
  return { held: held.map((effect) => effect.toObject()), holding: holding.map((effect) => effect.toObject()) };
}

/**
 * @param {ActorToken} token
 * @returns {Flight["grab"]}  The Grab on it, and those that it has on others.
 */
export function grabsOf(token) {
  const holder = holderOf(token);
  const dropped = token.parent.tokens.contents.flatMap(({ uuid, actor }) =>
    actor && heroAdapter().grabberOf(actor) === token.actor.uuid ? { uuid, ...storedGrab(actor, token.actor) } : [],
  );
  return { ...storedGrab(token.actor, holder?.actor ?? undefined), holder: holder?.uuid, dropped };
}

/**
 * Ends Grabs by steps that an Undo of their cause takes back.
 * @param {string} cause
 * @param {string} moved  The UUID of the token that is thrown or knocked back.
 * @param {Flight["grab"]} grab
 */
async function endGrabs(cause, moved, grab) {
  for (const request of askReferee("listLostGrabs", { cause, moved, grab })) await takeStep(request);
}

/** @param {Flight} flight */
export async function endGrabsOfFlight({ id, by, release: { victim }, grab }) {
  if (victim) await endGrabs(id, victim.uuid, { ...grab, holder: grab.holder ?? by.uuid });
}

/** @param {ChatMessage} message */
async function onMessage(message) {
  const card = isLoaded() && isLeadGm() && message.author?.isGM ? cardOn(message) : null;
  if (!KNOCKBACK_IMPACT.is(card)) return;
  const { scene, token } = message.speaker;
  const moved = tokenAt(`Scene.${scene ?? canvas.scene?.id}.Token.${token}`);
  if (moved) await endGrabs(card.id, moved.uuid, grabsOf(moved));
}

export const endGrabsOnKnockback = () =>
  Hooks.on("createChatMessage", (message) => void attempt(() => onMessage(message)));
