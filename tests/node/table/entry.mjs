/** The part of the module that a simulated client runs. It is bundled once, and started afresh for each page load. */

import { conditionOf } from "../../../module/combat/actor/condition.mjs";
import { plightOf } from "../../../module/combat/actor/plight.mjs";
import * as kinds from "../../../module/combat/cards/kinds.mjs";
import { sectionsFor } from "../../../module/combat/cards/sections.mjs";
import * as thread from "../../../module/combat/cards/thread.mjs";
import { exchange, undoing } from "../../../module/combat/exchange/_module.mjs";
import { act } from "../../../module/combat/exchange/acts.mjs";
import * as costs from "../../../module/combat/exchange/costs.mjs";
import { defenseCard } from "../../../module/combat/exchange/defense.mjs";
import { voidingOf } from "../../../module/combat/exchange/lapses.mjs";
import * as state from "../../../module/combat/exchange/state.mjs";
import * as undo from "../../../module/combat/exchange/undo.mjs";
import { useFeatures } from "../../../module/combat/features.mjs";
import * as entries from "../../../module/combat/ledger/entries.mjs";
import { moveBy } from "../../../module/combat/ledger/moves.mjs";
import * as write from "../../../module/combat/ledger/write.mjs";
import { startEngine } from "../../../module/core/engine.mjs";
import { Problem } from "../../../module/core/problems.mjs";
import { dodging } from "../../../module/features/dodge/_module.mjs";
import { wounds } from "../../../module/features/wounds/_module.mjs";
import * as apply from "../../../module/features/wounds/apply.mjs";
import { resolveAll } from "../../../module/features/wounds/batch.mjs";
import { undoDeed } from "../../../module/features/wounds/deeds.mjs";
import { applyFigure } from "../../../module/features/wounds/loss.mjs";
import { rollDue } from "../../../module/features/wounds/owed.mjs";
import { restAll } from "../../../module/features/wounds/rest.mjs";
import { ownVictims } from "../../../module/features/wounds/victims.mjs";
import { rollWithDice } from "../../../module/systems/shared/dice.mjs";
import { partyOf } from "../../../module/ui/cards/party.mjs";
import { postCard } from "../../../module/ui/cards/post.mjs";

export function start(rules) {
  useFeatures([exchange, dodging, wounds, undoing]);
  exchange.init();
  return {
    ready: startEngine(Promise.resolve({ all: rules, released: rules }), Promise.resolve()),
    ...apply,
    ...costs,
    ...entries,
    ...kinds,
    ...state,
    ...thread,
    ...undo,
    ...write,
    act,
    applyFigure,
    conditionOf,
    defenseCard,
    moveBy,
    ownVictims,
    Problem,
    partyOf,
    plightOf,
    postCard,
    resolveAll,
    restAll,
    rollDue,
    rollWithDice,
    sectionsFor,
    undoDeed,
    voidingOf,
  };
}
