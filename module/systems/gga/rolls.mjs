/**
 * Success rolls through GGA, whether we or its sheet start them.
 *
 * GGA has no hooks for rolls, so we wrap four points: the action, which lasts until the message is sent; its check of
 * whether the roll is allowed; the adding of automatic modifiers; and the result, which comes before the message.
 */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Modifier, Replaced, RollCheck } from "../../wasm/rules.mjs" */
/** @import { Adapter, Guest, HostDice, RollPlan, SheetPlan } from "../types.js" */
/** @import { Condition } from "./conditions.mjs" */
/** @import { Warnings } from "./warnings.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { attempt, explain, warnOfHostChange, warnOnce } from "../../core/problems.mjs";
import { diceLanded } from "../../foundry/dice-so-nice.mjs";
import { tokenOf } from "../../foundry/scene.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { isDialogWanted } from "../../ui/clicks.mjs";
import { targetWith } from "../shared/dice.mjs";
import { actionFor, linkOf, ROLL_ACTIONS, withoutShield } from "./actions.mjs";
import { BucketLoan, entriesAtClick, inert, intercept } from "./bucket.mjs";
import { bucketHolder, holdingBucket } from "./bucket-holds.mjs";
import { explainEntries, foreseeConditions, penaltiesToDx, withoutReplaced } from "./conditions.mjs";
import { countRoll } from "./counts.mjs";
import { isReplacedEntry, locationIn, modifierOf, sourceOf } from "./entries.mjs";
import { ExpectedMessage, isSuccessRollText } from "./messages.mjs";
import { taggingArguments } from "./tagging.mjs";
import { showAttackLimit, withoutAttackLimit, withoutFalseAlarm, withoutOldManeuver } from "./warnings.mjs";

/**
 * The rolls that have begun and have no result yet, oldest first. One that we have no part in has no `roll`.
 * @type {Set<{roll: Underway | null}>}
 */
const pending = new Set();

/** @returns {Underway | null}  The roll that GGA is working on. */
const underway = () => [...pending].at(-1)?.roll ?? null;

/** Whether GGA's functions were all where we expect them. */
let isWrapped = false;

/** @returns {boolean} */
export const hasJoinedRolls = () => isWrapped;

/**
 * @typedef {object} RollRequest
 * @property {Actor} actor
 * @property {RollCheck} check  As GGA knows it.
 * @property {RollPlan} plan
 * @property {SheetPlan} [sheetPlan]  The same plan, for a roll that was started from the sheet.
 * @property {boolean} isConfirmed  Whether it skips GGA's dialog.
 * @property {boolean} needsTagging  Whether GGA cannot tell from the action what kind of roll it is.
 */

/** A roll, from its start until it is made or cancelled. */
class Underway {
  /**
   * What GGA adds by itself, once it has said.
   * @type {Condition[] | null}
   */
  conditions = null;
  /** @type {Card | null} */
  card = null;
  /**
   * Set once it has been rolled.
   * @type {ExpectedMessage | null}
   */
  message = null;

  /** @param {RollRequest} request */
  constructor(request) {
    this.request = request;
    this.loan = new BucketLoan(request.isConfirmed ? entriesAtClick() : null);
    /** Whether GGA's action has begun. Any that begins later is some other roll. */
    this.hasBegun = Boolean(request.sheetPlan);
  }

  fillBucket() {
    const { actor, check, plan } = this.request;
    const { modifiers, replaced } = plan.roll();
    const automatic = this.conditions && [
      ...withoutReplaced(this.conditions, replaced),
      ...penaltiesToDx(actor, check),
    ];
    // Ours are untagged, because GGA clears tagged entries at the start of a roll.
    const ours = modifiers.map(({ amount, label }) => ({ modint: amount, desc: inert(label), tagged: false }));
    this.loan.apply([...(automatic ?? []), ...ours], (description) => isReplacedEntry(description, replaced));
  }

  /**
   * @param {BucketEntry[]} entries  All that GGA has added to the roll.
   * @returns {Modifier[]}  Without ours.
   */
  modifiersOfOthers(entries) {
    const others = entries.map((entry) => modifierOf(entry, null));
    // GGA sums two entries with one description, so an amount of ours may be part of one of the user's.
    for (const { label, amount } of this.request.plan.roll().modifiers) {
      const shared = others.find((other) => other.label === inert(label));
      if (shared) shared.amount -= amount;
    }
    return others.filter(({ amount, most }) => amount || most);
  }

  /**
   * @param {ApplicationV2} dialog
   * @param {Element} anchor
   */
  #addControls(dialog, anchor) {
    const changed = () => {
      if (underway() !== this) return;
      this.fillBucket();
      showTotal(anchor);
    };
    const { sheetPlan } = this.request;
    const controls = sheetPlan?.controls(changed, () => dialog.close());
    if (controls) anchor.after(controls);
    if (sheetPlan) holdRollButton(dialog, sheetPlan);
    showTotal(anchor);
    dialog.setPosition({ height: "auto" });
  }

  /**
   * @param {() => Promise<unknown>} start
   * @returns {Promise<unknown>}  What GGA's action returns.
   */
  async run(start) {
    const rolling = holdingBucket({ kind: "success", isOurs: true, isConfirmed: this.request.isConfirmed }, (hold) => {
      hold.onDialog = (dialog, anchor) => attempt(() => this.#addControls(dialog, anchor));
      hold.beforeRoll = () => {
        if (hold.isConfirmed) this.fillBucket();
        this.loan.noteSpent();
      };
      return asUnderway(this, async () => {
        try {
          this.fillBucket();
          return await start();
        } finally {
          await hold.resumed;
          this.loan.end(false);
        }
      });
    });
    // After the roll GGA saves its counts. If that fails, no message comes, and the user is told so below.
    const result = await rolling.catch((error) => (this.message ? false : Promise.reject(error)));
    if (await this.message?.settle()) this.card = this.message?.card ?? null;
    else if (this.message) this.loan.refund();
    // What the roll costs must not show on the token while its dice are in the air.
    await diceLanded();
    const { card } = this;
    if (card) await attempt(() => this.request.sheetPlan?.finish(card));
    return result;
  }
}

/**
 * Keeps the dialog's Roll back until the plan has made any roll that must come first.
 * @param {ApplicationV2} dialog
 * @param {SheetPlan} plan
 */
function holdRollButton(dialog, plan) {
  let isHeld = false;
  /** @param {Event} event */
  const hold = async (event) => {
    const button = /** @type {Element} */ (event.target).closest("button[data-action=roll]");
    const first = button && !isHeld ? plan.rollFirst() : null;
    if (!button || !(first || isHeld)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!first) return;
    isHeld = true;
    const goesOn = await attempt(() => first);
    isHeld = false;
    if (goesOn && dialog.rendered) /** @type {HTMLElement} */ (button).click();
  };
  dialog.element.addEventListener("click", hold, { capture: true });
}

/**
 * GGA keeps its dialog's total up to date only while its automatic modifiers are on, and leaves any ceiling out.
 * @param {Element} anchor
 */
function showTotal(anchor) {
  const level = Number(anchor.querySelector("#cr-target")?.textContent);
  const modifiers = GURPS.ModifierBucket.modifierStack.modifierList.map((entry) => modifierOf(entry, null));
  const change = targetWith(level, modifiers) - level;
  const texts = {
    "#cr-operator": change < 0 ? "-" : "+",
    "#cr-totalmods": Math.abs(change),
    "#cr-total": Math.max(3, level + change),
  };
  for (const [selector, text] of Object.entries(texts)) anchor.querySelector(selector)?.replaceChildren(String(text));
}

/**
 * A roll can begin inside another, as a weapon's own check does. It gets none of the other's modifiers.
 * @param {Underway | null} roll
 * @param {() => Promise<unknown>} action
 * @returns {Promise<unknown>}
 */
async function asUnderway(roll, action) {
  underway()?.loan.end(false);
  const place = { roll };
  pending.add(place);
  try {
    return await action();
  } finally {
    release(place);
  }
}

/**
 * Gives the bucket back to the roll before, if that still waits for its result.
 * @param {{roll: Underway | null}} place
 */
function release(place) {
  if (pending.delete(place)) underway()?.fillBucket();
}

/** @type {Adapter["conditions"]} */
export function automaticModifiers(token, check, replaced) {
  const actor = /** @type {Actor} */ (token.actor);
  const open = underway()?.request;
  const isOpen =
    open?.actor === actor && open.check.kind === check.kind && open.check.weapon?.name === check.weapon?.name;
  const conditions = (isOpen && underway()?.conditions) || foreseeConditions(actor, check);
  return [...withoutReplaced(conditions, replaced), ...penaltiesToDx(actor, check)]
    .map((condition) => modifierOf(condition, condition.source))
    .filter(({ amount, most }) => amount || most);
}

/**
 * @param {Replaced} replaced
 * @returns {Modifier[]}  What the user has put in the bucket for the next success roll.
 */
export function bucketModifiers(replaced) {
  const entries = bucketHolder() === "damage" ? [] : (underway()?.loan ?? new BucketLoan()).userEntries();
  return entries
    .filter(({ desc }) => !isReplacedEntry(desc, replaced))
    .map((entry) => modifierOf(entry, sourceOf(entry.desc)))
    .filter(({ amount, most }) => amount || most);
}

/**
 * GGA silently drops a roll whose level is 0.
 * @type {HostDice["canRoll"]}
 */
export const canRoll = ({ level }) => isWrapped && level >= 1;

/** @type {HostDice["roll"]} */
export async function rollThroughGga(token, plan) {
  const actor = /** @type {Actor} */ (token.actor);
  const { check, needsDialog } = plan.roll();
  const { action, isCounted } = actionFor(actor, check);
  const roll = new Underway({ actor, check, plan, isConfirmed: !needsDialog && !isDialogWanted(), needsTagging: true });
  await roll.run(() => GURPS.performAction(action, actor));
  if (roll.card && !isCounted) await countRoll(token, check);
  return roll.card;
}

/**
 * @param {Guest} guest
 * @param {(request: Foreign) => unknown} original
 * @param {Foreign} request  For a roll that a user has started in GGA.
 * @returns {Promise<unknown>}
 */
async function joinSheetRoll(guest, original, request) {
  const { action, actor } = request;
  const token = tokenOf(actor);
  const link = token && linkOf(action, actor);
  const plan = link && (await guest.exchange.planSheetRoll(token, link).catch((error) => warnOnce(explain(error))));
  if (link && plan === false) return false;
  if (!plan) {
    const start = async () => original(request);
    return holdingBucket({ kind: "success", isOurs: false, isConfirmed: false }, () => asUnderway(null, start));
  }
  const { check, replaced } = plan.roll();
  const roll = new Underway({
    actor,
    check: { ...check, weapon: link.weapon ?? null },
    plan,
    sheetPlan: plan,
    isConfirmed: false,
    needsTagging: action.type === "attribute" && Boolean(action.mod),
  });
  const hasShieldTwice = action.desc === "DB" && replaced.sources.includes("shield");
  return roll.run(async () => original({ ...request, action: hasShieldTwice ? withoutShield(action) : action }));
}

/**
 * @param {Guest} guest
 * @param {(request: Foreign) => unknown} original
 * @param {Foreign} request
 * @returns {unknown}
 */
function onAction(guest, original, request) {
  const { action, actor } = request;
  if (!isLoaded() || !actor?.isOwner || request.calcOnly || action.calcOnly) return original(request);
  const own = underway();
  if (!own || own.hasBegun) return joinSheetRoll(guest, original, request);
  own.hasBegun = true;
  return original(request);
}

/**
 * @param {(...args: unknown[]) => Promise<Warnings>} original
 * @param {...Foreign} args  The first is the action.
 * @returns {Promise<Warnings>}
 */
async function onCanRoll(original, ...args) {
  const request = ROLL_ACTIONS.includes(args[0]?.type) && underway()?.request;
  const all = await original(...args);
  if (!request) return all;
  const { isFurtherBlow, maneuver } = request.plan.roll();
  const others = maneuver ? withoutOldManeuver(all) : all;
  const warnings = isFurtherBlow ? withoutAttackLimit(others) : others;
  if (request.isConfirmed) showAttackLimit(warnings);
  return withoutFalseAlarm(warnings, request.actor, request.check);
}

/**
 * @param {(...args: unknown[]) => Promise<unknown>} original
 * @param {...unknown} args  The first is the roll's text, which a damage roll lacks.
 */
async function onTaggedModifiers(original, ...args) {
  const roll = underway();
  if (!roll || roll.conditions || !args[0]) return original(...args);
  const { actor, check, needsTagging } = roll.request;
  const { result, entries } = await intercept(() =>
    original(...(needsTagging ? taggingArguments(actor, check) : args)),
  );
  roll.conditions = explainEntries(actor, check, entries);
  roll.fillBucket();
  return result;
}

/**
 * @param {(...args: unknown[]) => unknown} original
 * @param {...Foreign} args
 */
function onResult(original, ...args) {
  const [{ rtotal, finaltarget, targetmods, rof }, , tokenId, isOwnRoll] = args;
  const place = isOwnRoll ? [...pending].at(-1) : undefined;
  const roll = place?.roll;
  if (roll) {
    const location = targetmods.map((/** @type {BucketEntry} */ { desc }) => locationIn(desc)).find(Boolean) ?? null;
    const modifiers = roll.modifiersOfOthers(targetmods);
    const rolled = { roll: rtotal, target: finaltarget, modifiers, location, fired: rof ? String(rof) : null };
    const card = roll.request.plan.card(rolled).catch((error) => void warnOnce(explain(error)));
    roll.message = new ExpectedMessage(
      ({ speaker, rolls, content }) =>
        speaker?.token === tokenId && rolls?.[0]?.total === rtotal && isSuccessRollText(content),
      async () => (await card) ?? null,
    );
    roll.loan.end(true);
  }
  // On a slow link the message is seconds away, and the next roll must not wait for it.
  if (place) release(place);
  return original(...args);
}

/** @param {Guest} guest */
export function joinGgaRolls(guest) {
  const wrapped = [
    ...ROLL_ACTIONS.map((name) => wrap(`GURPS.actionFuncs.${name}`, onAction.bind(null, guest), { keepsKind: true })),
    wrap("CONFIG.Actor.documentClass.prototype.addTaggedRollModifiers", onTaggedModifiers),
    wrap("CONFIG.Actor.documentClass.prototype.canRoll", onCanRoll),
    wrap("GURPS.setLastTargetedRoll", onResult),
  ];
  isWrapped = wrapped.every(Boolean);
  if (!isWrapped && game.user.isGM) warnOfHostChange("rolls");
}
