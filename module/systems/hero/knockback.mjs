/** Joins the Hero system's attack dialog and its damage card. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { KnockbackData } from "../shared/knockback-cards.mjs" */
/** @import { Guest } from "../types.js" */

import { t } from "../../core/language.mjs";
import { attempt, warnOfHostChange } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { tokenAt, tokenOf } from "../../foundry/scene.mjs";
import { idOfHostCard } from "../../ui/cards/card.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { element, elementOf } from "../../ui/dom.mjs";
import { DECLARATION, KNOCKBACK, KNOCKBACK_IMPACT } from "../shared/knockback-cards.mjs";
import { attackOn, isRollToHit, messagesBefore } from "./attacks.mjs";
import { readDamageCard } from "./damage-card.mjs";
import { HERO_SYSTEM } from "./id.mjs";

const ROLL_BUTTONS = ["roll", "rollManualTarget", "executeMultiattack", "continueMultiattack"]
  .map((name) => `button[name="${name}"]`)
  .join();

/**
 * The dialogs whose box is ticked. They redraw often, and keep nothing of ours.
 * @type {WeakSet<object>}
 */
const ticked = new WeakSet();

/**
 * The actor whose roll to hit for knockback this user is waiting for.
 * @type {Actor | null}
 */
let declarer = null;

/**
 * @param {ChatMessage} impact
 * @returns {string | null}  The id of the latest hit that knocked its victim back.
 */
function hitBehind(impact) {
  /** @param {ChatMessage} chatMessage */
  const knockedBack = ({ content }) => readDamageCard(content)?.knockback?.target === impact.speaker.token;
  const hit = messagesBefore(impact).findLast(knockedBack);
  return hit ? idOfHostCard(hit) : null;
}

/**
 * @param {ChatMessage} message
 * @returns {Card | null}
 */
export function readCard(message) {
  const card = readDamageCard(message.content);
  if (!card) return null;
  const [id, { speaker }] = [idOfHostCard(message), message];
  if (card.isImpact) return KNOCKBACK_IMPACT.create(null, { fromSheet: true }, { id, parent: hitBehind(message) });
  const { knockback, stun, body, multiplier } = card;
  const tokenId = knockback?.target ?? speaker.token;
  const uuids = [speaker.scene, canvas.scene?.id].map((scene) => `Scene.${scene}.Token.${tokenId}`);
  /** @type {KnockbackData} */
  const data = {
    target: uuids.find(tokenAt) ?? uuids[0],
    attacker: knockback?.attacker ?? null,
    inches: knockback?.inches ?? null,
    body,
    stun,
    multiplier,
    fromSheet: true,
  };
  return KNOCKBACK.create(null, data, { id });
}

/**
 * @param {object} app
 * @returns {HTMLElement}
 */
function tickBox(app) {
  const isOn = game.settings.get(HERO_SYSTEM, "knockback");
  const label = element("label", "heave-ho heave-ho-tick");
  const box = Object.assign(element("input", ""), { type: "checkbox", checked: ticked.has(app), disabled: !isOn });
  box.addEventListener("change", (event) => {
    // The system would submit and redraw its form.
    event.stopPropagation();
    if (box.checked) ticked.add(app);
    else ticked.delete(app);
  });
  label.append(box, t(isOn ? "knockback.tick" : "knockback.tickOff"));
  return label;
}

/**
 * @param {Foreign} app
 * @param {Foreign} html  jQuery on Foundry 13.
 */
function onAttackDialog(app, html) {
  const root = elementOf(html);
  const buttons = [...root.querySelectorAll(ROLL_BUTTONS)];
  root.querySelector(".heave-ho")?.remove();
  if (!worldSettings().knockback.asThrow) return;
  const anchor = root.querySelector("footer.sheet-footer") ?? buttons[0];
  if (!anchor) return warnOfHostChange("heroDialog");
  anchor.before(tickBox(app));
  for (const button of buttons) {
    button.addEventListener("click", () => {
      declarer = ticked.has(app) ? app.data.actor : null;
    });
  }
}

/**
 * A declaration answers its own roll to hit, so that it is spent on that attack and no other.
 * @param {ChatMessage} message
 */
function declare(message) {
  if (!declarer || !message.author?.isSelf || !isRollToHit(message)) return;
  const { attackerActorId, attackerTokenUuid, targetData } = attackOn(message);
  if (attackerActorId !== declarer.id) return;
  const token = tokenAt(attackerTokenUuid) ?? tokenOf(declarer);
  const data = { attacker: attackerActorId, targets: targetData.flatMap(({ uuid }) => uuid ?? []) };
  declarer = null;
  attempt(() => postCard(DECLARATION.create(token, data, { parent: message.id })));
}

/** The system's dialog for an impact may be open already when the hit becomes a throw. */
function closeImpactDialogs() {
  for (const app of [...foundry.applications.instances.values()]) {
    if (app.rendered && app.element.querySelector('[name="knockbackDice"]')) app.close();
  }
}

/**
 * The system's own button rolls an impact of its own, which must not land as well as ours.
 * @param {Guest} guest
 * @param {ChatMessage} message
 * @param {HTMLElement} html
 */
function guardKnockbackButton(guest, message, html) {
  const card = readCard(message);
  if (!KNOCKBACK.is(card)) return;
  /** @param {Event} event */
  const block = (event) => {
    const isOnButton = /** @type {Element} */ (event.target).closest("button.roll-knockback");
    if (isOnButton && guest.knockback.isThrow(card)) event.stopImmediatePropagation();
  };
  html.addEventListener("click", block, { capture: true });
}

/** @param {Guest} guest */
export function joinHeroKnockback(guest) {
  Hooks.on("renderItemAttackFormApplicationV2", onAttackDialog);
  Hooks.on("renderItemAttackFormApplication", onAttackDialog);
  Hooks.on("renderChatMessageHTML", (message, html) => guardKnockbackButton(guest, message, html));
  Hooks.on("createChatMessage", (message) => {
    declare(message);
    if (message.author?.isSelf && guest.knockback.startsThrow(message)) closeImpactDialogs();
  });
}
