/** The form that starts a Quick Contest against the user's targets. */

/** @import { ContestKind, Declared } from "../../wasm/rules.mjs" */

import { takeStepFor } from "../../combat/steps/step.mjs";
import { t } from "../../core/language.mjs";
import { targetsOf } from "../../foundry/scene.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { numberField, select, terms } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";

/**
 * @param {TokenDocument} token
 * @param {Declared} declared
 */
export function openContestForm(token, declared) {
  const fields = [
    select("kind", terms("contest.kind", ["evade", "withdraw", "runaround", "takedown"])),
    numberField("space"),
  ];
  return openForm({
    id: "contest",
    title: t("contest.title", { name: token.name }),
    intro: t("contest.intro"),
    values: {
      kind: /** @type {ContestKind} */ (declared.approach === "withdraw" ? "withdraw" : "evade"),
      space: /** @type {number | null} */ (null),
    },
    groups: () => [{ legend: t("assault.contest"), fields }],
    saveLabel: t("arete.roll"),
    save: ({ kind, space }) =>
      takeStepFor(token, { contest: { kind, foes: targetsOf(token).map(refOf), space: space ?? 0, declared } }),
  });
}
