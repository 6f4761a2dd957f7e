/** The Hero system's attack: a dialog, a card for the roll to hit, and a card for the damage roll. */

import { PlainWindow } from "../client/applications.mjs";
import { escapeHTML, Hooks, html } from "../client/core.mjs";
import { applyHit, offerImpact, rollFaces, sumOf } from "./damage.mjs";
import { HERO_SYSTEM } from "./id.mjs";

async function rollToHit(actor, item) {
  const [attacker] = actor.getActiveTokens();
  const targetData = [];
  for (const target of game.user.targets) {
    const toHitRollTotal = 11 + actor.system.characteristics.ocv.value - sumOf(await rollFaces(3));
    const hit = toHitRollTotal >= target.actor.system.characteristics.dcv.value ? "Hit" : "Miss";
    targetData.push({ id: target.id, uuid: target.document.uuid, toHitRollTotal, result: { hit } });
  }
  const attack = {
    attackerActorId: actor.id,
    attackerTokenUuid: attacker.document.uuid,
    itemName: item.name,
    itemJsonStr: JSON.stringify({ item }),
    targetData,
    targetIds: targetData.filter(({ result }) => result.hit === "Hit").map(({ id }) => id),
  };
  const results = targetData.map(({ result }) => result.hit).join();
  const content = `<div class="hero chat-card item-all-in-one-tohit-apply-card">${escapeHTML(item.name)}: ${results}
    <button class="roll-damage">Roll its dice</button></div>`;
  await ChatMessage.create({ content, speaker: ChatMessage.getSpeaker({ actor }), flags: { [HERO_SYSTEM]: attack } });
}

/** Its card copies the flags of the roll to hit. That of a Grab has nothing to apply, so a Grab leaves no effects. */
async function rollDamage({ flags, speaker }) {
  const { item } = JSON.parse(flags[HERO_SYSTEM].itemJsonStr);
  const isGrab = item.system.XMLID === "GRAB";
  const { str } = fromUuidSync(flags[HERO_SYSTEM].attackerTokenUuid).actor.system.characteristics;
  const faces = await rollFaces(isGrab ? Math.floor(str.value / 5) : item.system.LEVELS);
  const buttons = (isGrab ? [] : flags[HERO_SYSTEM].targetIds).map(
    (id) => `<button class="apply-damage" data-highlight-token="${id}" data-faces="${faces}">Apply</button>`,
  );
  const content = `<div class="hero chat-card damage-card2">${faces.join(", ")}
    <div data-visibility="gm">${buttons.join("")}</div></div>`;
  await ChatMessage.create({ content, speaker, flags: { [HERO_SYSTEM]: flags[HERO_SYSTEM] } });
}

function applyDamage({ flags }, { highlightToken, faces }) {
  const { actor } = fromUuidSync(flags[HERO_SYSTEM].attackerTokenUuid);
  const { item } = JSON.parse(flags[HERO_SYSTEM].itemJsonStr);
  return applyHit(actor, item, canvas.scene.tokens.get(highlightToken), faces.split(",").map(Number));
}

/** On Foundry 13 it is a V1 application, which hands jQuery to its hook. */
export async function openAttackDialog(actor, item) {
  const draw = () => {
    const form = html(
      `<form><p>${escapeHTML(item.name)}</p><footer class="sheet-footer"><button type="submit" name="roll">Roll to Hit</button></footer></form>`,
    );
    form.onchange = () => console.error("The system's form was submitted by a change that is not its own");
    form.onsubmit = (event) => {
      event.preventDefault();
      app.close();
      rollToHit(actor, item);
    };
    return form;
  };
  const app = Object.assign(new PlainWindow({ window: { title: "Attack" }, position: { width: 300 }, draw }), {
    data: { actor },
  });
  await app.render({ force: true });
  if (game.release.generation >= 14) Hooks.callAll("renderItemAttackFormApplicationV2", app, app.element);
  else Hooks.callAll("renderItemAttackFormApplication", app, { jquery: "3", 0: app.element });
}

export function listenToCards() {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    element.addEventListener("click", ({ target }) => {
      if (target.matches("button.roll-damage")) rollDamage(message);
      if (target.matches("button.apply-damage")) applyDamage(message, target.dataset);
      if (target.matches("button.roll-knockback")) offerImpact(target.dataset);
    });
    queueMicrotask(() => element.querySelector(`[data-visibility="${game.user.isGM ? "!gm" : "gm"}"]`)?.remove());
  });
}
