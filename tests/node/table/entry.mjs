/** The part of the module that a simulated client runs. It is bundled once, and started afresh for each page load. */

import { combat } from "../../../module/combat/_module.mjs";
import { requireSheet } from "../../../module/combat/actor/sheet.mjs";
import { sectionsFor } from "../../../module/combat/cards/sections.mjs";
import { revise } from "../../../module/combat/ledger/write.mjs";
import { runAction } from "../../../module/combat/steps/actions.mjs";
import { takeStep, takeStepFor } from "../../../module/combat/steps/step.mjs";
import * as chat from "../../../module/combat/table/chat.mjs";
import { useFeatures } from "../../../module/combat/table/features.mjs";
import { askReferee } from "../../../module/combat/table/referee.mjs";
import { startEngine } from "../../../module/core/engine.mjs";
import { Problem } from "../../../module/core/problems.mjs";
import { keepHoldStatuses } from "../../../module/features/arete/hold-statuses.mjs";
import { heroThrowing } from "../../../module/features/hero/_module.mjs";
import { release } from "../../../module/features/hero/release.mjs";
import { followTurns } from "../../../module/features/turn/changes.mjs";
import { followReordering } from "../../../module/features/turn/reordering.mjs";
import { restAll } from "../../../module/features/wounds/rest.mjs";
import { refOf } from "../../../module/ui/cards/tokens.mjs";

export function start(rules) {
  useFeatures([combat, heroThrowing]);
  for (const init of [combat.init, heroThrowing.init, keepHoldStatuses, followReordering, followTurns]) init();
  return {
    ready: startEngine(Promise.resolve({ all: rules, released: rules }), Promise.resolve()),
    ...chat,
    askReferee,
    Problem,
    refOf,
    release,
    requireSheet,
    restAll,
    revise,
    runAction,
    sectionsFor,
    takeStep,
    takeStepFor,
  };
}
