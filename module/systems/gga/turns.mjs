/**
 * All of GGA's rolls share one bucket, and a roll holds it for as long as its confirmation dialog is open.
 * So a roll of ours closes an earlier dialog of its own kind, and sets one of the other kind aside until it is done.
 */

import { withEmptyBucket } from "./bucket.mjs";

/** @typedef {"success" | "damage"} TurnKind */

/**
 * One roll's hold on the bucket.
 * @typedef {object} Turn
 * @property {TurnKind} kind
 * @property {boolean} isOurs
 * @property {ApplicationV2 | null} dialog  Its dialog, until that is answered.
 * @property {Promise<unknown>} ended
 * @property {Promise<unknown> | null} resumed  Settles when the bucket is its own again.
 * @property {((dialog: ApplicationV2, anchor: Element) => void) | null} onDialog
 */

/**
 * GGA's dialogs have no id or class of their own.
 * @type {Record<TurnKind, string>}
 */
const ANCHORS = { success: ".cr-container", damage: ".cr-damage-container" };

/** @type {Set<Turn>} */
const turns = new Set();

/** @returns {boolean}  Whether what is in the bucket belongs to a damage roll. */
export function isBucketOfDamage() {
  const newest = [...turns].at(-1);
  return newest?.kind === "damage" && newest.dialog !== null;
}

/**
 * @param {Turn[]} waiting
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
 * @param {Turn[]} waiting
 * @param {() => Promise<unknown>} action
 * @returns {Promise<unknown>}
 */
function setAside(waiting, action) {
  setWaiting(waiting, true);
  const ended = withEmptyBucket(action).finally(() => setWaiting(waiting, false));
  for (const turn of waiting) turn.resumed = Promise.allSettled([ended]);
  return ended;
}

/**
 * @param {Pick<Turn, "kind" | "isOurs">} roll  Two rolls that we have no part in are left to GGA.
 * @param {(turn: Turn) => Promise<unknown>} action
 * @returns {Promise<unknown>}  What the action returns.
 */
export async function inTurn({ kind, isOurs }, action) {
  const rivals = [...turns].filter((other) => other.dialog && (isOurs || other.isOurs));
  const closing = rivals.filter((other) => other.kind === kind);
  const waiting = rivals.filter((other) => other.kind !== kind);
  if (closing.length > 0) await Promise.allSettled(closing.flatMap(({ ended, dialog }) => [ended, dialog?.close()]));

  /** @type {Turn} */
  const turn = { kind, isOurs, dialog: null, ended: Promise.resolve(), resumed: null, onDialog: null };
  turns.add(turn);
  const running = waiting.length > 0 ? setAside(waiting, () => action(turn)) : action(turn);
  turn.ended = running.finally(() => turns.delete(turn));
  return turn.ended;
}

/**
 * @param {ApplicationV2} dialog
 * @param {HTMLElement} html
 */
function onRenderDialog(dialog, html) {
  const turn = [...turns].findLast(({ kind }) => html.querySelector(ANCHORS[kind]));
  const anchor = turn && html.querySelector(ANCHORS[turn.kind]);
  if (!anchor || turn.dialog) return;
  turn.dialog = dialog;
  // GGA makes the whole roll, and any that follow from it, before the dialog closes.
  for (const button of html.querySelectorAll("button[data-action=roll], button[data-action=cancel]")) {
    button.addEventListener("click", () => {
      turn.dialog = null;
    });
  }
  turn.onDialog?.(dialog, anchor);
}

export function followDialogs() {
  Hooks.on("renderDialogV2", onRenderDialog);
}
