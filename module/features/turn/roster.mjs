/** The GM's roster: who is hurt, who is out and who owes what. */

/** @import { TokenRef } from "../../wasm/rules.mjs" */

import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { actorTokensInView, allCombatants, combatOf } from "../../foundry/scene.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { openLiveWindow } from "../../ui/live-window.mjs";
import { template } from "../../ui/templates.mjs";
import { openAftermath } from "../aftermath/_module.mjs";

const renderRoster = template("features/turn/roster.hbs");

/** @returns {TokenRef[]}  Those in the scene's combat in their order, and then everyone else there. */
function tokensInOrder() {
  const fighting = allCombatants().flatMap(({ token }) =>
    token?.parent === canvas.scene && combatOf(token) ? token : [],
  );
  return [...new Set([...fighting, ...actorTokensInView()])].map(refOf);
}

export async function openRoster() {
  if (!game.user.isGM) throw new Problem("gmOnly");
  const chooser = new Chooser({
    values: {},
    fields: () => [],
    results: () => renderRoster(askReferee("showRoster", { tokens: tokensInOrder() })),
    actions: { step: runDrawnAction, aftermath: openAftermath },
  });
  const position = { width: 420, left: 110, top: 12 };
  await openLiveWindow(chooser, { id: "roster", icon: "fa-list-check", title: t("roster.title"), position });
}
