/** What ARETE adds to the attack window: the turn's declaration, in the article's order. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { DeclarationView } from "../../wasm/rules.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { checkbox, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { renderNotes, renderWorking } from "../../ui/templates.mjs";
import { declarationFields } from "../dodge/_module.mjs";

/**
 * @param {string} name  One of `AreteOptions`.
 * @returns {Field}
 */
function optionField(name) {
  const [path, { projectile, tactic, fighting }] = [`options.${name}`, choiceLists()];
  if (name === "missile")
    return select(path, orBlank(t("dodge.asRead"), terms("flying", projectile)), { label: t("assault.flying") });
  if (name === "tactic")
    return select(path, orBlank(t("maneuver.attack"), terms("tactic", tactic)), { unset: t("turn.unset.tactic") });
  if (name === "fighting") return select(path, terms("fighting", fighting));
  return name === "damage" ? textField(path) : checkbox(path);
}

/**
 * @param {DeclarationView} view
 * @returns {{usual: Field[], more: Field[]}}
 */
export function declaringFields(view) {
  const { speed, allOut, circumstances } = declarationFields(view);
  const approach = select("declared.approach", terms("approach", ["stand", "close", "withdraw"]));
  const options = view.options.map(optionField);
  const tactic = options.filter(({ name }) => name === "options.tactic");
  return {
    usual: [approach, allOut, ...tactic],
    more: [speed, ...circumstances, ...options.filter((field) => !tactic.includes(field))],
  };
}

/**
 * @param {DeclarationView} view
 * @returns {string}  HTML, whose buttons need the actions `declare` and `contest`.
 */
export function declarationHtml({ summary, working, isInCombat }) {
  const actions = isInCombat ? ["declare", "contest"] : ["contest"];
  return renderNotes({
    notes: summary ? [summary] : [],
    working: renderWorking({ lines: working }),
    buttons: actions.map((action) => ({ action, label: t(`assault.${action}`) })),
  });
}
