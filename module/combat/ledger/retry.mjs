/** Writes that nobody is waiting for, which are tried again before anyone is told. */

import { t } from "../../core/language.mjs";
import { explain, isRefusal, Problem, warnOnce } from "../../core/problems.mjs";

/** How long to wait before each further try. */
const RETRY_MS = [1_000, 2_000, 4_000, 8_000, 15_000, 30_000];

/**
 * @param {unknown} error
 * @param {number} failures  How many tries failed before this one.
 * @param {() => unknown} retry
 */
export function retryOrReport(error, failures, retry) {
  const mayPass = !isRefusal(error) && !(error instanceof Problem);
  if (mayPass && failures < RETRY_MS.length) setTimeout(retry, RETRY_MS[failures]);
  else warnOnce(t("notice.unfinished", { cause: explain(error) }));
}
