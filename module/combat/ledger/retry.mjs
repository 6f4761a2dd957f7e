/** Writes that nobody is waiting for, which are tried again before anyone is told. */

import { t } from "../../core/language.mjs";
import { explain, isRefusal, Problem, warnOnce } from "../../core/problems.mjs";

/** How long to wait before each further try. */
const RETRY_MS = [1_000, 2_000, 4_000, 8_000, 15_000, 30_000];

/**
 * @param {unknown} error
 * @returns {boolean}  Whether another try may go better.
 */
export const mayPass = (error) => !isRefusal(error) && (!(error instanceof Problem) || error.cause !== undefined);

/**
 * @param {unknown} error
 * @param {number} failures  How many tries failed before this one.
 * @param {() => unknown} retry
 */
export function retryOrReport(error, failures, retry) {
  if (mayPass(error) && failures < RETRY_MS.length) setTimeout(retry, RETRY_MS[failures]);
  else warnOnce(t("notice.unfinished", { cause: explain(error) }));
}
