/** The Grabs that a holder loses by being knocked back, whether as our flight or by the game system's own button. */

/** @import { Flight } from "./flight.mjs" */

import { takeStepFor } from "../../combat/steps/step.mjs";
import { cardOn } from "../../combat/table/chat.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { attempt } from "../../core/problems.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { isLeadGm } from "../../foundry/writer.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { KNOCKBACK_IMPACT } from "../../systems/shared/knockback-cards.mjs";

/**
 * @param {ActorToken} holder
 * @returns {NonNullable<Flight["grab"]["dropped"]>}  Those that it has on others.
 */
export function grabsBy(holder) {
  return holder.parent.tokens.contents.flatMap(({ uuid, actor }) => {
    if (!actor || heroAdapter().grabberOf(actor) !== holder.actor.uuid) return [];
    const { held, holding } = heroAdapter().grabEffects(actor, holder.actor);
    return { uuid, held: held.map((effect) => effect.toObject()), holding: holding.map((effect) => effect.toObject()) };
  });
}

/** @param {ChatMessage} message */
async function onMessage(message) {
  const card = isLoaded() && isLeadGm() && message.author?.isGM ? cardOn(message) : null;
  if (!KNOCKBACK_IMPACT.is(card)) return;
  const { scene, token } = message.speaker;
  const holder = tokenAt(`Scene.${scene ?? canvas.scene?.id}.Token.${token}`);
  if (!holder) return;
  const grabs = grabsBy(holder);
  const sides = [
    { side: holder, ends: grabs.flatMap(({ holding }) => holding) },
    ...grabs.map(({ uuid, held }) => ({ side: tokenAt(uuid), ends: held })),
  ];
  for (const { side, ends } of sides) {
    if (side) await takeStepFor(side, { heroEffect: { cause: card.id, name: "letsGo", ends } });
  }
}

export const endGrabsOnKnockback = () =>
  Hooks.on("createChatMessage", (message) => void attempt(() => onMessage(message)));
