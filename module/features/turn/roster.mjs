/** The GM's roster: who is hurt, who is out, who owes what, and an attack for each NPC. */

/** @import { TokenRef } from "../../wasm/rules.mjs" */

import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { darknessField, darknessOf, setDarkness } from "../../combat/table/darkness.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { t } from "../../core/language.mjs";
import { attempt, Problem } from "../../core/problems.mjs";
import { actorTokensInView, allCombatants, combatOf, targets, tokenAt } from "../../foundry/scene.mjs";
import { isArete } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { openLiveWindow } from "../../ui/live-window.mjs";
import { template } from "../../ui/templates.mjs";
import { openAftermath } from "../aftermath/_module.mjs";
import { openAttackWindow } from "../throw/_module.mjs";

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
  const { scene } = canvas;
  const values = { sceneDarkness: null };
  const chooser = new Chooser({
    values,
    shown: () => ({ sceneDarkness: (scene && darknessOf(scene)) || null }),
    fields: () => (scene && !isArete() ? [darknessField()] : []),
    changed: () => scene && attempt(() => setDarkness(scene, values.sceneDarkness)),
    results: () => renderRoster(askReferee("showRoster", { tokens: tokensInOrder(), targets: targets().map(refOf) })),
    actions: {
      step: runDrawnAction,
      window({ token: uuid }) {
        const token = tokenAt(uuid);
        return token && openAttackWindow(token);
      },
      aftermath: openAftermath,
    },
  });
  const position = { width: 460, left: 110, top: 12 };
  await openLiveWindow(chooser, { id: "roster", icon: "fa-list-check", title: t("roster.title"), position });
}
