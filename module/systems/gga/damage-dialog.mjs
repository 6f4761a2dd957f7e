/** GGA's Apply Damage dialog. We fill it in; and under Conditional Injury a wound replaces its loss of HP. */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { HostLoss, Strike } from "../../wasm/rules.mjs" */
/** @import { Adapter, DialogHit, Guest, HitSituation } from "../types.js" */

import { isLoaded } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { attempt, explain, warnOfHostChange } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { isRecord } from "../../core/storage.mjs";
import { tokenOf } from "../../foundry/scene.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { element, elementOf, paragraph } from "../../ui/dom.mjs";
import { flagsIn, hitsOn, injuryType } from "./damage.mjs";

/**
 * Where a dialog's damage came from.
 * @typedef {object} Origin
 * @property {string} id  That of the damage card.
 * @property {number[]} indexes  Which of its hits.
 * @property {number} uses  How often the dialog has applied them.
 * @property {TokenDocument} [token]  The victim, if a card's own button opened the dialog.
 * @property {string[]} flags  The damage modifiers on our card, of which GGA keeps only one.
 * @property {string} type  The dialog forgets the type of damage when a wounding modifier is typed in.
 */

/**
 * The dialog keeps no trace of the card that its damage came from.
 * @type {WeakMap<object, Origin>}
 */
const origins = new WeakMap();

/**
 * The damage that was last dropped on a token.
 * @type {Foreign[] | null}
 */
let dropped = null;

/** @type {Adapter["applyInHost"]} */
export async function openDamageDialog({ card, message }, token, situation, open) {
  const hits = hitsOn(message)
    .filter((_, index) => open.includes(index))
    .map((hit) => ({ ...hit, hitlocation: situation.location, token: token.object }));
  if (hits.length === 0) return false;
  const dialog = new GURPS.ApplyDamageDialog(token.actor, hits);
  origins.set(dialog, { ...originOf(hits, { card, message }), token });
  fillIn(dialog, situation);
  dialog.render(true);
  return true;
}

/**
 * @param {Foreign} dialog
 * @param {Omit<HitSituation, "location">} situation
 */
function fillIn({ _calculator: calculator }, { halfDamage, blastYards, drFactor }) {
  calculator.isRangedHalfDamage = halfDamage;
  if (drFactor !== 1) calculator.userEnteredDR = Math.floor(calculator.DR * drFactor);
  if (blastYards > 0) Object.assign(calculator, { isExplosion: true, hexesFromExplosion: blastYards });
}

/**
 * @param {Foreign[]} hits
 * @param {Posted} [source]  The damage card that they are on.
 * @returns {Origin}
 */
function originOf(hits, source) {
  const ids = source ? hitsOn(source.message).map(({ id }) => id) : [];
  return {
    id: source?.card.id ?? foundry.utils.randomID(),
    indexes: hits.map(({ id }) => ids.indexOf(id)),
    uses: 0,
    flags: (isRecord(source?.card.data) && source.card.data.flags) || [],
    type: hits[0]?.damageType ?? "dmg",
  };
}

/**
 * @param {Foreign} dialog
 * @returns {boolean}  Whether a wound should replace what it does.
 */
function shouldWound({ _calculator: calculator }) {
  const isInjury = calculator.applyTo === "HP" && calculator.damageType !== "kb";
  return isLoaded() && worldSettings().wounds.enabled && isInjury;
}

/** The dialog has taken range, blast and the armor divisor into its figures already. */
const SETTLED = {
  divisor: 1,
  drFactor: null,
  logarithmic: null,
  blastYards: null,
  carrierPenetrated: null,
  lethalPercent: null,
  insteadOf: null,
};

/** Injury that is applied as it stands, past all armor. */
const AS_IT_STANDS = { type: null, dr: "0", tolerance: null, vulnerability: 1, damageReduction: null, wounding: null };

/**
 * @param {Foreign} calculator
 * @param {Foreign} hit
 * @param {Origin} origin
 * @returns {Omit<Strike, keyof typeof SETTLED>}
 */
function workedOut(calculator, hit, origin) {
  const location = calculator.hitLocation;
  if (hit.isBluntTraumaInjury && hit.bluntTrauma !== null) {
    return { ...AS_IT_STANDS, points: hit.bluntTrauma, location, wounding: 1 };
  }
  const isTypedIn = calculator.damageType === "User Entered";
  const hasOwnModifier = isTypedIn || calculator.damageType === "none" || !calculator.useLocationModifiers;
  return {
    points: hit.effectiveDamage,
    type: injuryType(isTypedIn ? origin.type : calculator.damageType) ?? null,
    flags: [...flagsIn(calculator.damageModifier), ...origin.flags],
    location,
    dr: `${calculator.effectiveDR}${calculator.isFlexibleArmor && calculator.useBluntTrauma ? "*" : ""}`,
    wounding: hasOwnModifier ? calculator.woundingModifier : null,
    addedWounding: calculator.additionalWoundModifier,
    tolerance: calculator.isInjuryTolerance ? calculator.injuryToleranceType : null,
    vulnerability: calculator.effectiveVulnerabilityMultiple > 1 ? calculator.effectiveVulnerabilityMultiple : null,
    damageReduction: calculator.useDamageReduction ? calculator.damageReductionLevel : null,
  };
}

/**
 * @param {Foreign} dialog
 * @param {boolean} isDirect  The upper button applies the hits in view as they stand; the lower one works all of them out.
 * @returns {DialogHit[]}
 */
function hitsIn(dialog, isDirect) {
  const calculator = dialog._calculator;
  const origin = origins.get(dialog) ?? originOf([]);
  return calculator.calculators.flatMap((/** @type {Foreign} */ hit, /** @type {number} */ index) => {
    if (isDirect && calculator.viewId !== "all" && calculator.viewId !== index) return [];
    const place = origin.indexes[index] >= 0 ? origin.indexes[index] : index;
    const strike = isDirect
      ? { ...AS_IT_STANDS, points: hit.basicDamage, location: null }
      : workedOut(calculator, hit, origin);
    const points = isDirect ? hit.basicDamage : hit.pointsToApply;
    return { figure: origin.uses > 0 ? null : place, strike: { ...SETTLED, ...strike }, points };
  });
}

/**
 * Each call is one more time that the dialog's hits are applied.
 * @param {Guest} guest
 * @param {Foreign} dialog
 * @param {TokenDocument} token
 * @param {{isDirect: boolean, isQuiet: boolean}} button
 */
async function applyWounds(guest, dialog, token, { isDirect, isQuiet }) {
  const origin = origins.get(dialog) ?? originOf([]);
  const hits = hitsIn(dialog, isDirect);
  origins.set(dialog, { ...origin, uses: origin.uses + 1 });
  await guest.wounds.apply(token, origin.id, hits, isQuiet);
}

/**
 * @param {Guest} guest
 * @param {Foreign} dialog
 * @returns {boolean}  Whether our card will offer the shock and the rolls for its damage.
 */
function isFollowedUp(guest, dialog) {
  const origin = origins.get(dialog);
  const token = origin?.token ?? tokenOf(dialog.actor);
  return Boolean(origin && token && guest.wounds.isStep(token, origin.id));
}

/**
 * @param {DialogHit[]} hits
 * @param {"hp" | "fp"} pool
 * @param {number} sum  What the dialog takes off. One that was typed over cannot be shared out, and goes on the first.
 * @returns {HostLoss[]}
 */
function lossesOf(hits, pool, sum) {
  const isShared = hits.reduce((total, { points }) => total + points, 0) === sum;
  return hits.map(({ points }, place) => {
    const isMerged = !isShared && place > 0;
    return { hp: 0, fp: 0, isMerged, ...(!isMerged && { [pool]: isShared ? points : sum }) };
  });
}

/** @type {Record<string, "hp" | "fp">} */
const POOLS = { HP: "hp", FP: "fp" };

/**
 * GGA writes the total that it last saw less the injury, which loses any hit that is still on its way.
 * @param {Actor} actor
 * @param {() => Promise<unknown>} apply  Another module's wrapper may wait first, so other updates can come between.
 * @param {() => Promise<void>} write  Runs in place of that update.
 * @returns {Promise<unknown>}
 */
async function withOurWrite(actor, apply, write) {
  const restore = () => Reflect.deleteProperty(actor, "update");
  const update = actor.update.bind(actor);
  actor.update = async (changes, options) => {
    if (!/^system\.[HF]P\.\w+$/.test(Object.keys(changes).join())) return update(changes, options);
    restore();
    await write();
    return actor;
  };
  try {
    return await apply();
  } finally {
    restore();
  }
}

/**
 * Lets GGA work the points out and announce them, and takes them off through the ledger.
 * @param {Guest} guest
 * @param {Foreign} dialog
 * @param {() => Promise<unknown>} apply
 * @param {{points: number, isDirect: boolean, isQuiet: boolean}} button
 */
async function applyPoints(guest, dialog, apply, { points, isDirect, isQuiet }) {
  const origin = origins.get(dialog);
  const token = origin?.token ?? tokenOf(dialog.actor);
  const pool = POOLS[dialog._calculator.applyTo];
  if (!origin || !token || !pool || !isLoaded()) return apply();
  const hits = hitsIn(dialog, isDirect);
  // Damage that is dragged onto a token again is applied again, as it is without this module.
  const mayApply =
    !origin.token ||
    (await attempt(() => {
      guest.wounds.assertOpen(token, origin.id, hits);
      return true;
    }));
  if (!mayApply) return dialog.close();
  origins.set(dialog, { ...origin, uses: origin.uses + 1 });
  if (!isFollowedUp(guest, dialog)) return apply();
  const takeLosses = () => guest.wounds.takeLosses(token, origin.id, hits, lossesOf(hits, pool, points), isQuiet);
  await attempt(() => withOurWrite(dialog.actor, apply, takeLosses));
}

/**
 * @param {Guest} guest
 * @param {Foreign} dialog
 * @param {(...args: unknown[]) => Promise<unknown>} original
 * @param {Foreign[]} args
 */
async function onResolve(guest, dialog, original, args) {
  const token = tokenOf(dialog.actor);
  const [keepOpen, injury, isPublic] = args;
  // Only the lower button passes its table of results, which is undefined while all hits are in view.
  const isDirect = args.length < 4;
  if (!shouldWound(dialog) || !token) {
    return applyPoints(guest, dialog, () => original(...args), {
      points: Number(injury),
      isDirect,
      isQuiet: !isPublic,
    });
  }
  const isSound = await attempt(() => guest.wounds.preview(token, hitsIn(dialog, isDirect)));
  // A refused figure stays in the dialog, to be mended.
  if (!isSound) return;
  await attempt(() => applyWounds(guest, dialog, token, { isDirect, isQuiet: !isPublic }));
  if (!keepOpen) await dialog.close();
}

/**
 * @param {Foreign} dialog
 * @returns {HTMLElement}
 */
function woundButton(dialog) {
  const button = Object.assign(element("button", "heave-ho-primary"), {
    type: "button",
    textContent: t("wound.apply"),
  });
  button.addEventListener("click", async () => {
    button.disabled = true;
    // It is as quiet as GGA's own first button for this actor.
    const isPublic = dialog._calculator.showApplyAction;
    for (let times = 0; times < dialog.timesToApply; times += 1) await dialog.resolveInjury(false, 0, isPublic, null);
    button.disabled = false;
  });
  return button;
}

/**
 * Tells a dialog that GGA has opened by itself what the exchange knows.
 * @param {Guest} guest
 * @param {Foreign} dialog
 */
function joinExchange(guest, dialog) {
  const hits = dropped ?? [];
  const source = guest.exchange
    .recentDamage()
    .findLast(({ message }) => hitsOn(message).some(({ id }) => id === hits[0]?.id));
  const origin = originOf(hits, source);
  origins.set(dialog, origin);
  dropped = null;
  const token = tokenOf(dialog.actor);
  const situation = token && guest.wounds.situation(token, origin.id);
  if (!situation) return;
  if (situation.location) dialog._calculator.hitLocation = situation.location;
  fillIn(dialog, situation);
  // It may ignore a redraw that is asked for during one.
  setTimeout(() => dialog.updateUI());
}

/**
 * @param {Guest} guest
 * @param {Foreign} dialog
 * @param {TokenDocument} token
 * @returns {string[]}  The wounds that it would cause, or the figure that is refused.
 */
function previewLines(guest, dialog, token) {
  try {
    return guest.wounds.preview(token, hitsIn(dialog, false));
  } catch (error) {
    return [explain(error)];
  }
}

/**
 * @param {Guest} guest
 * @param {Foreign} dialog
 * @param {Foreign} html  jQuery.
 */
function onRender(guest, dialog, html) {
  if (!isLoaded()) return;
  if (!origins.has(dialog)) joinExchange(guest, dialog);
  const root = elementOf(html);
  root.querySelector(".heave-ho")?.remove();
  // Our card offers shock and the rolls that are due in place of these buttons.
  if (shouldWound(dialog) || isFollowedUp(guest, dialog)) root.querySelector("#result-effects")?.remove();
  if (!shouldWound(dialog)) return;
  const anchor =
    root.querySelector(".apply-results") ?? (root.matches(".gga-app") ? root : root.querySelector(".gga-app"));
  if (!anchor) return warnOfHostChange("damageDialog");
  const box = element("div", "heave-ho");
  const token = tokenOf(dialog.actor);
  const lines = token ? [t("wound.replacesHp"), ...previewLines(guest, dialog, token)] : [t("wound.needsToken")];
  box.append(...lines.map(paragraph));
  if (token) box.append(woundButton(dialog));
  anchor.append(box);
  // The simple dialog has a fixed height.
  setTimeout(() => dialog.rendered && dialog.setPosition({ height: "auto" }));
}

/** @param {Guest} guest */
export function joinGgaDamageDialog(guest) {
  wrap("CONFIG.Actor.documentClass.prototype.handleDamageDrop", function (original, damage, ...rest) {
    dropped = [damage].flat();
    // The dialog of 1.0 fails on a major wound unless the hit names its token, which GGA's own Apply leaves out.
    const named = dropped.map((hit) => ({ token: tokenOf(this)?.object, ...hit }));
    return original(Array.isArray(damage) ? named : named[0], ...rest);
  });
  const isWrapped = wrap(
    "GURPS.ApplyDamageDialog.prototype.resolveInjury",
    function (original, ...args) {
      return onResolve(guest, this, original, args);
    },
    { replaces: true },
  );
  if (!isWrapped && game.user.isGM) {
    warnOfHostChange("damageDialog");
  }
  Hooks.on("renderApplyDamageDialog", (dialog, html) => onRender(guest, dialog, html));
}
