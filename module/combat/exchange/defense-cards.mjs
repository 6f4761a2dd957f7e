/** Where each defender stands on an attack's card, and the cards of a defense. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Draft, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { AttackData, CheckData, DefenseData } from "../cards/kinds.mjs" */
/** @import { Standing } from "./state.mjs" */

import { locationName, phraseOr, t, workingLines } from "../../core/language.mjs";
import { selectedToken, tokenAt } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { mayInspect, nameOf } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { template } from "../../ui/templates.mjs";
import { rollLines } from "../cards/read.mjs";
import { ruleSet } from "../features.mjs";
import { RANDOM } from "./aim.mjs";
import { rollLocation } from "./location.mjs";
import { allowsNoDefense, standingsOf } from "./state.mjs";

/** The rows of a defender's window. */
export const renderDefenseRows = template("combat/exchange/defense-rows.hbs");

/**
 * @param {Card<AttackData>} attack
 * @param {Standing} standing
 * @param {Draft} draft
 * @returns {Section}
 */
function sectionFor(attack, standing, draft) {
  const { target, state, location, defense } = standing;
  const token = tokenAt(target.uuid);
  const name = nameOf(target);
  if (allowsNoDefense(attack) && !defense) return { lines: [t("defense.critical")] };
  if (state !== "waiting") return { lines: [t(`defense.${state}`, { name })] };
  if (!token) return { lines: [t("notice.tokenGone", { name })] };
  if (!token.actor.isOwner || !adapter().supports(token.actor)) return { lines: [t("defense.waiting", { name })] };
  if (location !== RANDOM) return ruleSet().offerDefenses(attack, standing, draft);
  return {
    buttons: [{ label: t("locationRoll.button"), primary: true, run: () => rollLocation(attack, target, target) }],
  };
}

/** @type {Painter<AttackData>} */
export function paintDefenseOffers({ card }, draft) {
  const sections = standingsOf(card).map((standing) => sectionFor(card, standing, draft));
  if (sections.length > 0 || !card.data.result.hit || card.data.atSpot) return sections;
  if (allowsNoDefense(card)) return [{ lines: [t("defense.critical")] }];
  return [{ buttons: [{ label: t("defense.selected"), run: () => ruleSet().openDefenses(selectedToken(), card) }] }];
}

/** @type {Painter<DefenseData>} */
export function paintDefense({ card, message }) {
  const { kind, location, rolled, outcome, steps } = card.data;
  const label = phraseOr(card.data.labelPhrase, card.data.label);
  const verdict = verdictOf(outcome ?? "failure", kind === "rollWithBlow" ? "soften" : "avoid");
  if (!mayInspect(card.by)) return [{ title: t(`defense.${kind}`), verdict }];
  const title =
    kind === "dodge" && location ? t("defense.named", { kind: label, name: locationName(location) }) : label;
  return [{ title, verdict, lines: rollLines(message, rolled), working: workingLines(steps) }];
}

/** @type {Painter<CheckData>} */
export function paintCheck({ card: { by, data }, message }) {
  const lines = mayInspect(by) ? rollLines(message, data.rolled) : [];
  return [
    {
      title: t("defense.checkTitle", { skill: phraseOr(data.labelPhrase, data.label) }),
      verdict: verdictOf(data.outcome),
      lines,
    },
  ];
}
