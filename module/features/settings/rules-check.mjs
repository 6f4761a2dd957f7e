/** Refuses settings that the rules could not use, whether typed or imported. */

/** @import { WorldSettings } from "../../core/settings.mjs" */

import { Problem } from "../../core/problems.mjs";
import { GAMES, nestedByPath, SWITCH_ROWS } from "../../core/switches.mjs";
import { validate } from "../../core/validate.mjs";

/** A checkbox cannot hold a wrong value, and neither the game nor a roll table is the rules' to judge. */
const JUDGED_ROWS = SWITCH_ROWS.filter(({ kind }) => !["checkbox", "game", "rollTable"].includes(kind));

/**
 * @param {WorldSettings} values
 * @param {"worldRules" | "importedRules"} [form]
 */
export function checkRules(values, form = "worldRules") {
  if (!GAMES.includes(values.ruleset)) throw new Problem("importWrongType", { path: "ruleset" });
  const judged = nestedByPath(JUDGED_ROWS, ({ kind, path }) => {
    const value = foundry.utils.getProperty(values, path);
    return kind === "severity" ? Number(value) : value;
  });
  validate({ kind: form, value: judged });
}
