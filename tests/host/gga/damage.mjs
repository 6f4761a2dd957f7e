/** GGA's damage rolls and their cards. */

import { randomID } from "../changes.mjs";
import { escapeHTML } from "../client/core.mjs";
import { autoAdds, confirmed, post } from "./dialog.mjs";

const MULTIPLIERS = {
  burn: 1,
  cor: 1,
  cr: 1,
  cut: 1.5,
  fat: 1,
  imp: 2,
  "pi-": 0.5,
  pi: 1,
  "pi+": 1.5,
  "pi++": 2,
  tox: 1,
  dmg: 1,
  kb: 1,
};

export const DamageTables = {
  woundModifiers: Object.fromEntries(Object.entries(MULTIPLIERS).map(([type, multiplier]) => [type, { multiplier }])),
  translate: (name) => (name in MULTIPLIERS ? name : { cutting: "cut", injury: "dmg" }[name]),
};

async function rollHits(action, actor, count) {
  // The first signed number anywhere is the adds, and a fixed amount loses all that follows it.
  const [, dice, die] = /^(\d+)(d)?/.exec(action.formula);
  if (/[+-]\d+x/.test(action.formula)) throw new Error(`GGA cannot roll ${action.formula}`);
  const figure = (pattern) => (die ? pattern.exec(action.formula)?.[1] : undefined);
  const [adds = 0, times = 1, divisor = 0] = [/([+-]\d+)/, /[x*](\d+)/, /\((\S+)\)/].map(figure);
  const bonus = GURPS.ModifierBucket.currentSum() + Number(adds);
  GURPS.ModifierBucket.clear();
  const hits = [];
  while (hits.length < count) {
    const roll = await new Roll(die ? `${dice}d6` : dice).evaluate();
    hits.push({
      id: randomID(),
      attacker: actor.id,
      dice: action.formula,
      damage: Math.max(action.damagetype === "cr" ? 0 : 1, roll.total + bonus) * times,
      damageType: action.damagetype,
      damageModifier: action.extdamagetype,
      armorDivisor: Number(divisor),
      hitlocation: action.hitlocation ?? null,
      roll,
    });
  }
  return hits;
}

/** It rolls once for each name in `targets`. */
export async function damage({ action, actor, targets = [] }) {
  if (autoAdds()) await actor.addTaggedRollModifiers("", { action });
  const content = `<div class="cr-damage-container"><b id="cr-damage">${escapeHTML(action.orig)}</b></div>`;
  if ((await confirmed(content)) !== "roll") {
    GURPS.ModifierBucket.clear();
    return false;
  }
  const payload = await rollHits(action, actor, Math.max(1, targets.length));
  // The roll returns before its message has been put together.
  new DamageChat()._createChatMessage(actor, action, payload);
  return true;
}

export class DamageChat {
  _createChatMessage(actor, action, payload) {
    const lines = payload.map((hit) => `<div class="damage-message roll-message"><b>${hit.damage}</b> points</div>`);
    const where = action.hitlocation ? ` at ${action.hitlocation}` : "";
    const heading = escapeHTML(`Rolls ${action.formula} ${action.damagetype}${where}`);
    const [target] = game.user.targets;
    const button = target ? '<button type="button" class="apply-all">Open the damage dialog</button>' : "";
    return post(actor, {
      content: `<div class="damage-chat-message gga-chat-message">${heading}${lines.join("")}${button}</div>`,
      rolls: [payload[0].roll],
      "flags.gurps.transfer": { type: "damageItem", payload, userTarget: target?.id ?? null },
    });
  }
}

/** Only a GM has the button that sends a card's damage to its target. */
export function wireDamageCard(message, element) {
  const button = element.querySelector("button.apply-all");
  if (!button) return;
  const { payload, userTarget } = message.flags.gurps.transfer;
  if (game.user.isGM) button.onclick = () => canvas.tokens.get(userTarget).actor.handleDamageDrop(payload);
  else button.remove();
}
