/** The Will roll for Extra Effort, and its card. */

/** @import { Rolled } from "../../systems/types.js" */
/** @import { Card, Kind } from "../../ui/cards/card.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { EffortResult, Step } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "./assess.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { rollLines } from "../../combat/cards/read.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { modifiersIn, stepText, t, workingLines } from "../../core/language.mjs";
import { rollDirectly } from "../../systems/hosts.mjs";
import { cardKind } from "../../ui/cards/card.mjs";
import { mayInspect } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";

/** @typedef {{rolled: Rolled, result: EffortResult, steps: Step[]}} EffortData */

/** @type {Kind<EffortData>} */
export const EFFORT = cardKind("effort");

/**
 * Rolls, and pays what the effort costs. Through the host, the roll would use up the modifiers that the user has set
 * for the attack, or close its open dialog.
 * @param {Assessment} assessment
 * @returns {Promise<Card<EffortData> | null>}
 */
export function rollEffort({ token, loadout, options }) {
  const steps = options.effort?.steps ?? [];
  return rollDirectly(
    token,
    { kind: "will", label: t("effort.label"), level: loadout.sheet.will },
    {
      modifiers: () => modifiersIn(steps),
      card: ({ roll, target }) =>
        EFFORT.create(token, { rolled: { roll, target }, result: rules.resolveEffort({ roll, target }), steps }),
      async finish(card) {
        const { fpCost: fp = 0, hpCost: hp = 0 } = card?.data.result ?? {};
        if (card && (fp || hp)) await record(actorOf(token), card.id, { fp, hp });
      },
    },
  );
}

/** @type {Painter<EffortData>} */
export function paintEffort({ card, message }) {
  const { rolled, result, steps } = card.data;
  const heading = { title: t("effort.title"), verdict: verdictOf(result.outcome) };
  if (!mayInspect(card.by)) return [heading];
  return [
    {
      ...heading,
      lines: [...rollLines(message, rolled), ...result.steps.map((step) => stepText(step))],
      working: workingLines(steps),
    },
  ];
}
