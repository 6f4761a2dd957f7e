/** What the referee's buttons do, on a card or in a window. */

/** @import { ButtonAction, UndoQuery } from "../../wasm/rules.mjs" */

import { t } from "../../core/language.mjs";
import { confirm } from "../../core/problems.mjs";
import { markUndone } from "../ledger/write.mjs";
import { askReferee } from "../table/referee.mjs";
import { takeBatch } from "./batch.mjs";
import { openWindow, takeStep } from "./step.mjs";

/**
 * Takes steps back, with all that rests on them. It asks first if later steps would go too.
 * @param {UndoQuery} query
 */
async function undo(query) {
  const { later } = askReferee("planUndo", query);
  if (later.length > 0 && !(await confirm(t("undo.title"), [t("undo.alsoTakesBack"), ...later], t("undo.all")))) return;
  await markUndone(askReferee("planUndo", query).marks);
}

/** @param {ButtonAction} action */
export async function runAction(action) {
  if ("undo" in action) return undo(action.undo);
  if ("open" in action) return openWindow(action.open);
  if ("resolveAll" in action) return void (await takeBatch(askReferee("listResolutions", {})));
  if ("batch" in action) return void (await takeBatch(action.batch));
  for (const request of action.take) if (!(await takeStep(request))) return;
}

/**
 * For a button in a window, which holds its action as `data-step="{{json action}}"`.
 * @param {DOMStringMap} data
 */
export const runDrawnAction = ({ step = "" }) => runAction(JSON.parse(step));
