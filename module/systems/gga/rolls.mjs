/**
 * Success rolls through GGA, whether we or its sheet start them.
 *
 * GGA has no hooks for rolls, so we wrap three points: the action, which lasts until its dialog
 * closes; the adding of automatic modifiers; and the result, which comes just before its message.
 */

/** @import { Card } from "../../cards/card.mjs" */
/** @import { Adapter, Check, RollKind, RollPlan } from "../types.js" */

import { stampFor } from "../../cards/card.mjs";
import { isLoaded } from "../../engine.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { ID } from "../../id.mjs";
import { t } from "../../ui/language.mjs";
import { attempt, explain, warnOnce } from "../../ui/problems.mjs";
import { rollWithDice } from "../dice.mjs";
import { planSheetRoll } from "../sheet-rolls.mjs";
import { actionFor, ROLL_ACTIONS, sheetRollOf } from "./actions.mjs";
import { BucketLoan } from "./bucket.mjs";
import { conditionsFor, keptConditions, locationIn, replacedBy } from "./conditions.mjs";

/** @type {Underway | null} */
let underway = null;

/** GGA does not wait for its message. If that never comes, we stop expecting it after this long. */
export const MESSAGE_WAIT_MS = 5_000;

/** @type {{card: Card | null, arrived: () => void}[]} One for each message that GGA is about to create, in order. */
const unposted = [];

/** @param {Card | null} card @returns {Promise<void>}  Resolves when its message is being created. */
function expectMessage(card) {
  return new Promise((resolve) => {
    const timer = setTimeout(() => unposted[0]?.arrived(), MESSAGE_WAIT_MS);
    const arrived = () => {
      clearTimeout(timer);
      unposted.shift();
      resolve();
    };
    unposted.push({ card, arrived });
  });
}

/** Whether GGA's functions were all where we expect them. */
let isWrapped = false;

/** @returns {boolean} */
export const hasJoinedRolls = () => isWrapped;

/** A roll, from its start until it is made or cancelled. */
class Underway {
  loan = new BucketLoan();
  /** @type {Card | null} */
  card = null;
  /** @type {ApplicationV2 | null} */
  dialog = null;
  /** @type {Promise<unknown>} */
  ended = Promise.resolve();
  /** @type {Promise<void> | null} */
  posted = null;
  isRolled = false;
  /** Whether GGA's action has begun. Any that begins later is some other roll. */
  hasBegun = false;

  /** @param {Actor} actor @param {Check} check @param {RollPlan} plan @param {RollKind | null} taggedAs  Null if GGA finds no tags for it. */
  constructor(actor, check, plan, taggedAs) {
    this.request = { actor, check, plan, taggedAs };
  }

  fillBucket() {
    const { actor, check, plan, taggedAs } = this.request;
    const isReplaced = replacedBy(actor, check, plan.replaces?.() ?? {});
    // Where GGA takes a roll for another kind, it leaves out some modifiers and adds some that do not apply.
    const [added, due] = [conditionsFor(actor, check, taggedAs), conditionsFor(actor, check, check.kind)];
    const isIn = (/** @type {{label: string}[]} */ list, /** @type {string} */ text) =>
      list.some(({ label }) => label === text);
    const missed = due.filter(({ label }) => !isIn(added, label) && !isReplaced(label));
    this.loan.apply(
      [...plan.modifiers(), ...missed],
      (text) => isReplaced(text) || (isIn(added, text) && !isIn(due, text)),
    );
  }

  /** @param {() => Promise<unknown>} start @returns {Promise<unknown>}  What GGA's action returns. */
  async run(start) {
    const result = await withBucket(this, async () => {
      try {
        this.fillBucket();
        return await start();
      } finally {
        this.loan.end(this.isRolled);
      }
    });
    await this.posted;
    await attempt(() => this.request.plan.finish?.(this.card));
    return result;
  }
}

/**
 * All rolls share one bucket, so an earlier one gives way: its dialog closes, or it waits.
 * @param {Underway | null} roll
 * @param {() => Promise<unknown>} action
 * @returns {Promise<unknown>}
 */
async function withBucket(roll, action) {
  if (underway?.dialog) await Promise.allSettled([underway.ended, underway.dialog.close()]);
  const outer = underway;
  outer?.loan.end(false);
  underway = roll;
  const ended = action().finally(() => {
    underway = outer;
    if (!outer?.isRolled) outer?.fillBucket();
  });
  if (roll) roll.ended = ended;
  return ended;
}

/** @returns {BucketEntry[]}  What the user has put in the bucket. */
export function userEntries() {
  return (underway?.loan ?? new BucketLoan()).userEntries();
}

/** @type {Adapter["roll"]} */
export async function rollThroughGga(token, check, plan) {
  const actor = /** @type {Actor} */ (token.actor);
  // GGA silently drops a roll whose level is 0.
  if (!isWrapped || check.level < 1)
    return rollWithDice(keptConditions(token, check, plan.replaces?.() ?? {}), check, plan);
  const { action, taggedAs } = actionFor(actor, check);
  const roll = new Underway(actor, check, plan, taggedAs);
  await roll.run(() => GURPS.performAction(action, actor));
  return roll.card;
}

/** @param {Foreign} action @param {Actor} actor @returns {Underway | null} */
function joinSheetRoll(action, actor) {
  try {
    const check = sheetRollOf(action, actor);
    const plan = check && planSheetRoll(check);
    return (
      plan &&
      Object.assign(new Underway(actor, check, plan, action.type === "attribute" && action.mod ? null : check.kind), {
        hasBegun: true,
      })
    );
  } catch (error) {
    warnOnce(explain(error));
    return null;
  }
}

/** @param {(request: Foreign) => unknown} original @param {Foreign} request @returns {unknown} */
function onAction(original, request) {
  const { action, actor } = request;
  if (!isLoaded() || !actor?.isOwner || request.calcOnly || action.calcOnly) return original(request);
  if (underway && !underway.hasBegun) {
    underway.hasBegun = true;
    return original(request);
  }
  const start = async () => original(request);
  const roll = joinSheetRoll(action, actor);
  if (roll) return roll.run(start);
  return underway ? withBucket(null, start) : original(request);
}

/** @param {(...args: unknown[]) => Promise<unknown>} original @param {...unknown} args */
async function onTaggedModifiers(original, ...args) {
  const result = await original(...args);
  if (underway && !underway.isRolled) underway.fillBucket();
  return result;
}

/** @param {(...args: unknown[]) => unknown} original @param {...Foreign} args */
function onResult(original, ...args) {
  const [{ rtotal, finaltarget, targetmods }, , , isOwnRoll] = args;
  if (isOwnRoll && underway && !underway.isRolled) {
    underway.isRolled = true;
    const location = targetmods.map((/** @type {BucketEntry} */ { desc }) => locationIn(desc)).find(Boolean) ?? null;
    try {
      underway.card = underway.request.plan.card({ roll: rtotal, target: finaltarget, location });
    } catch (error) {
      warnOnce(explain(error));
    }
    underway.posted = expectMessage(underway.card);
  } else if (isOwnRoll) expectMessage(null);
  return original(...args);
}

/** @param {ChatMessage} message */
function onMessage(message) {
  const [next] = unposted;
  // A damage card has that class too, and a weapon can roll its damage by itself.
  if (!next || message.flags[ID] || message.flags.gurps?.transfer || !message.content.includes("roll-message")) return;
  if (next.card) message.updateSource(stampFor(next.card));
  next.arrived();
}

/** @param {ApplicationV2} app @param {HTMLElement} html */
function onDialog(app, html) {
  const [roll, anchor] = [underway, html.querySelector(".cr-container")];
  if (!roll || !anchor || roll.dialog) return;
  roll.dialog = app;
  attempt(() => {
    const controls = roll.request.plan.controls?.(
      () => underway === roll && roll.fillBucket(),
      () => app.close(),
    );
    if (controls) anchor.after(controls);
    app.setPosition({ height: "auto" });
  });
}

export function joinGgaRolls() {
  const wrapped = [
    ...ROLL_ACTIONS.map((name) => wrap(`GURPS.actionFuncs.${name}`, onAction, { keepsKind: true })),
    wrap("CONFIG.Actor.documentClass.prototype.addTaggedRollModifiers", onTaggedModifiers),
    wrap("GURPS.setLastTargetedRoll", onResult),
  ];
  isWrapped = wrapped.every(Boolean);
  if (!isWrapped && game.user.isGM) warnOnce(t("notice.hostChanged", { part: t("hostPart.rolls") }));
  Hooks.on("preCreateChatMessage", onMessage);
  Hooks.on("renderDialogV2", onDialog);
}
