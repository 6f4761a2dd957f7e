/** GGA's count of a token's attacks, parries and blocks in this turn, from which it takes the penalty for each further parry. */

/** @import { HostDice } from "../types.js" */

import { warnOfHostChange } from "../../core/problems.mjs";
import { importBeside } from "../../foundry/files.mjs";
import { weaponRollText } from "./actions.mjs";

/** @returns {Promise<Foreign>}  The class is no part of GGA's API, and may have moved. */
export async function importTokenActions() {
  const { TokenActions } = await importBeside("module/gurps.js", "token-actions.js");
  return TokenActions;
}

/** @type {HostDice["count"]} */
export async function countRoll(token, check) {
  const text = weaponRollText(check);
  if (!text || !token.object) return;
  const TokenActions = await importTokenActions().catch(() => null);
  if (!TokenActions) return warnOfHostChange("counts");
  const actions = await TokenActions.fromToken(token.object);
  await actions.consumeAction(undefined, `[@${token.actor?.id}@${text}]`, {});
}
