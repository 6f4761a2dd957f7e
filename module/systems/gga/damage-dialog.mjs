/** GGA's Apply Damage dialog. We fill it in; and under Conditional Injury a wound replaces its loss of HP. */

/** @import { Adapter, DialogHit } from "../types.js" */

import { recentCards } from "../../cards/thread.mjs";
import { isLoaded } from "../../engine.mjs";
import { tokenOf } from "../../foundry/scene.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { worldSettings } from "../../settings/values.mjs";
import { DAMAGE_TYPES } from "../../terms.mjs";
import { t } from "../../ui/language.mjs";
import { attempt, Problem, warnOnce } from "../../ui/problems.mjs";
import { element } from "../../ui/templates.mjs";
import { dialogWounds } from "../sheet-rolls.mjs";
import { hitsOn } from "./damage.mjs";
import { ggaSetting } from "./settings.mjs";

/** @typedef {{id: string, indexes: number[], uses: number}} Origin  A damage card, and which of its hits. */

/** @type {WeakMap<object, Origin>} The dialog keeps no trace of the card that its damage came from. */
const origins = new WeakMap();

/** @type {Foreign[] | null} The damage that was last dropped on a token. */
let dropped = null;

/** @type {Adapter["applyInHost"]} */
export async function openDamageDialog(message, token, { location, halfDamage, blastYards }) {
  if (!game.user.isGM && ggaSetting("only-gms-open-add", "damage.only-gms-open-add")) throw new Problem("gmApplies");
  const hits = hitsOn(message).map((hit) => ({ ...hit, hitlocation: location }));
  if (hits.length === 0) return false;
  const dialog = new GURPS.ApplyDamageDialog(token.actor, hits);
  origins.set(dialog, originOf(hits));
  dialog._calculator.isRangedHalfDamage = halfDamage;
  if (blastYards > 0) Object.assign(dialog._calculator, { isExplosion: true, hexesFromExplosion: blastYards });
  dialog.render(true);
  return true;
}

/** @param {Foreign[]} hits @returns {Origin} */
function originOf(hits) {
  const source = recentCards("damage").findLast(({ message }) => hitsOn(message).some(({ id }) => id === hits[0]?.id));
  const ids = source ? hitsOn(source.message).map(({ id }) => id) : [];
  return { id: source?.card.id ?? foundry.utils.randomID(), indexes: hits.map(({ id }) => ids.indexOf(id)), uses: 0 };
}

/** @param {Foreign} dialog @returns {boolean}  Whether a wound should replace what it does. */
function shouldWound({ _calculator: calculator }) {
  return isLoaded() && worldSettings().wounds.enabled && calculator.applyTo === "HP";
}

/**
 * @param {Foreign} dialog
 * @param {number | null} direct  Injury that the user applies as it is, past all armor.
 * @param {Origin} origin
 * @returns {DialogHit[]}
 */
function hitsIn({ _calculator: calculator }, direct, origin) {
  const isViewed = (/** @type {number} */ index) => calculator.viewId === "all" || calculator.viewId === index;
  return calculator.calculators.flatMap((/** @type {Foreign} */ hit, /** @type {number} */ index) => {
    if (!isViewed(index)) return [];
    const place = origin.indexes[index] >= 0 ? origin.indexes[index] : index;
    return {
      hit: origin.uses > 0 ? `${place}x${origin.uses}` : String(place),
      points: direct === null ? hit.effectiveDamage : hit.basicDamage,
      type: direct === null && DAMAGE_TYPES.includes(calculator.damageType) ? calculator.damageType : null,
      location: direct === null ? calculator.hitLocation : null,
      dr: direct === null ? `${calculator.effectiveDR}${calculator.isFlexibleArmor ? "*" : ""}` : "0",
      tolerance: calculator.isInjuryTolerance ? calculator.injuryToleranceType : null,
      vulnerability: calculator.effectiveVulnerabilityMultiple || 1,
      damageReduction: calculator.useDamageReduction ? calculator.damageReductionLevel : null,
    };
  });
}

/** Each call is one more time that the dialog's hits are applied. @param {Foreign} dialog @param {number | null} direct */
async function applyWounds(dialog, direct) {
  const [token, origin] = [tokenOf(dialog.actor), origins.get(dialog) ?? originOf([])];
  if (!token) throw new Problem("tokenGone", { name: dialog.actor.name });
  origins.set(dialog, { ...origin, uses: origin.uses + 1 });
  await dialogWounds.apply?.(token, origin.id, hitsIn(dialog, direct, origin));
}

/**
 * @this {Foreign}
 * @param {(...args: unknown[]) => Promise<unknown>} original
 * @param {...Foreign} args
 */
async function onResolve(original, ...args) {
  if (!shouldWound(this) || !tokenOf(this.actor)) return original(...args);
  const [keepOpen, injury, , results] = args;
  await attempt(() => applyWounds(this, results ? null : injury));
  if (!keepOpen) await this.close();
}

/** @param {Foreign} dialog @returns {HTMLElement} */
function woundButton(dialog) {
  const button = Object.assign(element("button", "heave-ho-primary"), {
    type: "button",
    textContent: t("wound.apply"),
  });
  button.addEventListener("click", async () => {
    button.disabled = true;
    await attempt(async () => {
      for (let times = 0; times < dialog.timesToApply; times += 1) await applyWounds(dialog, null);
    });
    await dialog.close();
  });
  return button;
}

/** @param {Foreign} dialog @param {Foreign} html  jQuery. */
function onRender(dialog, html) {
  if (!isLoaded()) return;
  if (!origins.has(dialog)) {
    origins.set(dialog, originOf(dropped ?? []));
    dropped = null;
    if (recentCards("damage").some(({ card }) => card.id === origins.get(dialog)?.id && card.data.halfDamage)) {
      dialog._calculator.isRangedHalfDamage = true;
      // It may ignore a redraw that is asked for during one.
      setTimeout(() => dialog.updateUI());
    }
  }
  /** @type {HTMLElement} */
  const root = html.jquery ? html[0] : html;
  root.querySelector(".heave-ho")?.remove();
  if (!shouldWound(dialog)) return;
  const anchor =
    root.querySelector(".apply-results") ?? (root.matches(".gga-app") ? root : root.querySelector(".gga-app"));
  if (!anchor) return warnOnce(t("notice.hostChanged", { part: t("hostPart.damageDialog") }));
  const [box, token] = [element("div", "heave-ho"), tokenOf(dialog.actor)];
  const previews = token && dialogWounds.preview?.(token, hitsIn(dialog, null, origins.get(dialog) ?? originOf([])));
  const lines = previews ? [t("wound.replacesHp"), ...previews] : [t("wound.needsToken")];
  box.append(...lines.map((textContent) => Object.assign(element("p", ""), { textContent })));
  if (token) box.append(woundButton(dialog));
  anchor.append(box);
  // The simple dialog has a fixed height.
  setTimeout(() => dialog.rendered && dialog.setPosition({ height: "auto" }));
}

export function joinGgaDamageDialog() {
  wrap("CONFIG.Actor.documentClass.prototype.handleDamageDrop", (original, damage, ...rest) => {
    dropped = [damage].flat();
    return original(damage, ...rest);
  });
  if (!wrap("GURPS.ApplyDamageDialog.prototype.resolveInjury", onResolve) && game.user.isGM) {
    warnOnce(t("notice.hostChanged", { part: t("hostPart.damageDialog") }));
  }
  Hooks.on("renderApplyDamageDialog", onRender);
}
