/**
 * All of GGA's rolls share one bucket, and a roll holds it for as long as its confirmation dialog is open.
 * So a roll of ours closes an earlier dialog of its own kind, and sets one of the other kind aside until it is done.
 */

import { t } from "../../core/language.mjs";
import { notify } from "../../core/problems.mjs";
import { wrap } from "../../foundry/wrap.mjs";
import { withEmptyBucket } from "./bucket.mjs";

/** @typedef {"success" | "damage"} HoldKind */

/**
 * One roll's hold on the bucket.
 * @typedef {object} BucketHold
 * @property {HoldKind} kind
 * @property {boolean} isOurs
 * @property {boolean} isConfirmed  Whether the user confirmed it by clicking our button, which showed its number.
 * @property {boolean} isAnswered  Whether GGA's question about it has had its answer.
 * @property {ApplicationV2 | null} dialog  Its dialog, until that is answered.
 * @property {(() => void) | null} beforeRoll  It runs once the roll is confirmed, just before GGA empties the bucket.
 * @property {Promise<unknown>} ended
 * @property {Promise<unknown> | null} resumed  Settles when the bucket is its own again.
 * @property {((dialog: ApplicationV2, anchor: Element) => void) | null} onDialog
 */

/**
 * GGA's dialogs have no id or class of their own, so each is known by a class in its content.
 * @type {Record<HoldKind, string>}
 */
const ANCHORS = { success: "cr-container", damage: "cr-damage-container" };

/** @type {Set<BucketHold>} */
const holds = new Set();

/** @returns {HoldKind | null}  The kind of roll whose open dialog holds the bucket. */
export function bucketHolder() {
  const newest = [...holds].at(-1);
  return newest?.dialog ? newest.kind : null;
}

/**
 * @param {BucketHold[]} waiting
 * @param {boolean} isWaiting
 */
function setWaiting(waiting, isWaiting) {
  for (const { dialog } of waiting) {
    if (!dialog?.rendered) continue;
    dialog.element.inert = isWaiting;
    dialog.element.classList.toggle("heave-ho-waiting", isWaiting);
  }
}

/**
 * @param {BucketHold[]} waiting
 * @param {() => Promise<unknown>} action
 * @returns {Promise<unknown>}
 */
function setAside(waiting, action) {
  setWaiting(waiting, true);
  const ended = withEmptyBucket(action).finally(() => setWaiting(waiting, false));
  for (const hold of waiting) hold.resumed = Promise.allSettled([ended]);
  return ended;
}

/**
 * @param {Pick<BucketHold, "kind" | "isOurs" | "isConfirmed">} roll  Two rolls that we have no part in are left to GGA.
 * @param {(hold: BucketHold) => Promise<unknown>} action
 * @returns {Promise<unknown>}  What the action returns.
 */
export async function holdingBucket(roll, action) {
  const { kind, isOurs } = roll;
  const rivals = [...holds].filter((other) => other.dialog && (isOurs || other.isOurs));
  const closing = rivals.filter((other) => other.kind === kind);
  const waiting = rivals.filter((other) => other.kind !== kind);
  if (closing.length > 0) {
    // No new dialog takes the old one's place, so nothing else would show what became of it.
    if (roll.isConfirmed) notify("info", t("notice.dialogClosed"));
    await Promise.allSettled(closing.flatMap(({ ended, dialog }) => [ended, dialog?.close()]));
  }

  /** @type {BucketHold} */
  const hold = {
    ...roll,
    isAnswered: false,
    dialog: null,
    beforeRoll: null,
    ended: Promise.resolve(),
    resumed: null,
    onDialog: null,
  };
  holds.add(hold);
  const running = waiting.length > 0 ? setAside(waiting, () => action(hold)) : action(hold);
  hold.ended = running.finally(() => holds.delete(hold));
  return hold.ended;
}

/**
 * @param {(anchor: string) => unknown} hasAnchor
 * @returns {BucketHold | undefined}  The roll that a dialog asks about.
 */
const holdAskedAbout = (hasAnchor) =>
  [...holds].findLast(({ kind, isAnswered }) => !isAnswered && hasAnchor(ANCHORS[kind]));

/**
 * GGA cannot skip its dialog for one roll, nor let a user switch it off. So we answer for a confirmed roll.
 * @param {(...args: unknown[]) => Promise<unknown>} original
 * @param {...Foreign} args
 * @returns {Promise<unknown>}  What the dialog would give.
 */
async function onDialogWait(original, ...args) {
  const [{ content, buttons = [] } = {}] = args;
  const hold = typeof content === "string" ? holdAskedAbout((anchor) => content.includes(anchor)) : undefined;
  const roll = hold?.isConfirmed && buttons.find((/** @type {Foreign} */ { action }) => action === "roll");
  if (!hold || !roll) return original(...args);
  hold.isAnswered = true;
  hold.beforeRoll?.();
  return (await roll.callback?.()) ?? roll.action;
}

/**
 * @param {ApplicationV2} dialog
 * @param {HTMLElement} html
 */
function onRenderDialog(dialog, html) {
  const hold = holdAskedAbout((anchor) => html.querySelector(`.${anchor}`));
  const anchor = hold && html.querySelector(`.${ANCHORS[hold.kind]}`);
  if (!anchor || hold.dialog) return;
  hold.dialog = dialog;
  // GGA makes the whole roll, and any that follow from it, before the dialog closes.
  for (const button of html.querySelectorAll("button[data-action=roll], button[data-action=cancel]")) {
    button.addEventListener("click", () => Object.assign(hold, { dialog: null, isAnswered: true }));
  }
  html.querySelector("button[data-action=roll]")?.addEventListener("click", () => hold.beforeRoll?.());
  hold.onDialog?.(dialog, anchor);
}

export function followDialogs() {
  wrap("foundry.applications.api.DialogV2.wait", onDialogWait);
  Hooks.on("renderDialogV2", onRenderDialog);
}
