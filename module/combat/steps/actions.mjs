/** What the referee's buttons do, on a card or in a window. */

/** @import { ButtonAction, StepRequest, UndoQuery } from "../../wasm/rules.mjs" */

import { t } from "../../core/language.mjs";
import { confirm } from "../../core/problems.mjs";
import { markUndone } from "../ledger/write.mjs";
import { askReferee } from "../table/referee.mjs";
import { takeBatch } from "./batch.mjs";
import { openWindow, takeStep } from "./step.mjs";

/**
 * Takes steps back, with all that rests on them. It asks first if later steps would go too.
 * @param {UndoQuery} query
 * @returns {Promise<boolean>}  False if the user declines.
 */
export async function undo(query) {
  const { later } = askReferee("planUndo", query);
  const isWanted =
    later.length === 0 || (await confirm(t("undo.title"), [t("undo.alsoTakesBack"), ...later], t("undo.all")));
  if (isWanted) await markUndone(askReferee("planUndo", query).marks);
  return isWanted;
}

/**
 * @param {StepRequest[]} requests
 * @returns {Promise<boolean>}  Whether all were taken. It stops at the first that is not.
 */
async function takeInOrder(requests) {
  for (const request of requests) if (!(await takeStep(request))) return false;
  return true;
}

/**
 * @param {ButtonAction} action
 * @returns {Promise<unknown>}  False for an Undo or a step that did not happen.
 */
export async function runAction(action) {
  if ("undo" in action) return undo(action.undo);
  if ("open" in action) return openWindow(action.open);
  if ("resolveAll" in action) return takeBatch(askReferee("listResolutions", {}));
  if ("batch" in action) return takeBatch(action.batch);
  return takeInOrder(action.take);
}

/**
 * For a button in a window, which holds its action as `data-step="{{json action}}"`.
 * @param {DOMStringMap} data
 */
export const runDrawnAction = ({ step = "" }) => runAction(JSON.parse(step));
