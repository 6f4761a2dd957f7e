/** How the Hero system applies a hit, and its own damage for knockback. Their card has no flags. */

import { DialogV2, getTemplate } from "../client/applications.mjs";
import { getActorDefensesVsAttack, getConditionalDefenses } from "./defense.mjs";
import { HERO_SYSTEM } from "./id.mjs";

export async function rollFaces(count) {
  return count > 0 ? (await new Roll(`${count}d6`).evaluate()).dice[0].results.map(({ result }) => result) : [];
}

export const sumOf = (faces) => faces.reduce((sum, face) => sum + face, 0);
const bodyOf = (faces) => sumOf(faces.map((face) => (face > 1) + (face > 5)));

async function takeOff(token, attack, faces) {
  const { actor } = token;
  const { ignoreDefenseIds } = await getConditionalDefenses(token);
  const { defenseValue, resistantValue } = getActorDefensesVsAttack(actor, attack, { ignoreDefenseIds });
  const through = (points) => Math.max(0, points - defenseValue - resistantValue);
  const stun = through(sumOf(faces) * (actor.statuses.has("knockedOut") ? 2 : 1));
  const body = through(bodyOf(faces));
  const { characteristics: own } = actor.system;
  if (game.settings.get(HERO_SYSTEM, "automation") === "all") {
    if (stun > own.con.value) await actor.toggleStatusEffect("stunned", { active: true });
    await actor.update({
      "system.characteristics.stun.value": own.stun.value - stun,
      "system.characteristics.body.value": own.body.value - body,
    });
  }
  return { stunDamageEffective: stun, bodyDamageEffective: body };
}

async function postCard(token, data) {
  const template = await getTemplate(`systems/${HERO_SYSTEM}/templates/chat/apply-damage-card.hbs`);
  const content = template(data, { allowProtoPropertiesByDefault: true });
  await ChatMessage.create({ content, speaker: ChatMessage.getSpeaker({ token }) });
}

async function rollKnockback(item, token, body) {
  const multiplier = item.system.MODIFIER?.some(({ XMLID }) => XMLID === "DOUBLEKB") ? 2 : 1;
  const inches = body * multiplier - sumOf(await rollFaces(2));
  if (inches >= 0) await token.actor.toggleStatusEffect("prone", { active: true });
  return {
    useKnockBack: true,
    knockbackTags: multiplier === 1 ? [] : [{ value: `${multiplier}x to base KB` }],
    knockbackResultTotal: inches,
    isUnmoved: inches < 0,
  };
}

/** The damage is taken off before the card exists. A hit that rolls no BODY has no section on knockback. */
export async function applyHit(actor, item, token, faces) {
  const hasKnockback = game.settings.get(HERO_SYSTEM, "knockback") && bodyOf(faces) > 0;
  const knockback = hasKnockback ? await rollKnockback(item, token, bodyOf(faces)) : {};
  const taken = await takeOff(token, item, faces);
  await postCard(token, { actor, item, targetTokenDocument: token, ...taken, ...knockback });
}

export function offerImpact({ targetTokenId, knockbackResultTotal }) {
  const token = canvas.scene.tokens.get(targetTokenId);
  const item = { name: "Knockback", system: { INPUT: "PD" } };
  const callback = async (_, button) => {
    const faces = await rollFaces(Number(button.form.elements.knockbackDice.value));
    await postCard(token, { item, isKnockBack: true, ...(await takeOff(token, item, faces)) });
  };
  return DialogV2.wait({
    window: { title: "Impact" },
    content: `<input name="knockbackDice" aria-label="Dice" value="${Math.floor(knockbackResultTotal / 2)}">`,
    buttons: [{ action: "normal", label: "Roll the impact", callback }],
  });
}
