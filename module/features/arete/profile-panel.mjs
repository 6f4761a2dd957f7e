/** The ARETE window: every derived figure, with its working. */

/** @import { Derived } from "../../wasm/rules.mjs" */

import { rollCheck } from "../../combat/exchange/defense.mjs";
import { rules } from "../../core/engine.mjs";
import { number, signed, stepTexts, t, workingLines } from "../../core/language.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { numberField } from "../../ui/fields.mjs";
import { template } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { holdButtons, holdText } from "./cards.mjs";
import { openFiguresForm } from "./figures-form.mjs";
import { holdsBy, holdsOn } from "./holds.mjs";
import { isArete } from "./switch.mjs";
import { warriorOf } from "./warrior.mjs";

const renderProfile = template("features/arete/profile.hbs");

/**
 * @param {Derived} figure
 * @returns {string}
 */
const labelOf = ({ key, name }) => t(`derived.${key}`, { name });

/**
 * @param {Derived} figure
 * @returns {object}
 */
function figureView(figure) {
  const { value, isModifier, rolls, steps } = figure;
  return {
    label: labelOf(figure),
    value: isModifier ? signed(value) : number(value, 2),
    rolls,
    lines: workingLines(steps),
  };
}

/** @param {TokenDocument} token */
export async function openProfilePanel(token) {
  const values = { wantedMove: /** @type {number | null} */ (null) };
  const profile = () => rules.areteProfile(warriorOf(token));
  const holds = () => [...holdsBy(token), ...holdsOn(token)];
  const results = () => {
    const { figures, warnings, weightLb } = profile();
    const inverse = rules.areteFighter({
      st: warriorOf(token).st ?? 10,
      weightLb,
      speed: 0,
      skill: 0,
      tactics: 0,
      ...values,
    });
    return renderProfile({
      warnings: stepTexts(warnings),
      notes:
        values.wantedMove === null
          ? []
          : [t("arete.inverse", { st: number(inverse.stForMove), pounds: number(inverse.weightForMove) })],
      holds: holds().map((hold) => ({ text: holdText(hold), buttons: holdButtons(hold) })),
      figures: figures.map(figureView),
    });
  };
  const chooser = new Chooser({
    values,
    fields: () => [numberField("wantedMove")],
    results,
    actions: {
      figures: () => openFiguresForm(token),
      hold: ({ hold, index }) => holdButtons(holds()[Number(hold)])[Number(index)].run(),
      roll({ index }) {
        const figure = profile().figures[Number(index)];
        return rollCheck({ token, attack: null }, { skill: labelOf(figure), level: figure.value }, adapter().roll);
      },
    },
  });
  await openTokenWindow(token, chooser, { id: "arete", icon: "fa-yin-yang", isOn: isArete });
}
