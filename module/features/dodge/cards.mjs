/** The defense buttons on an attack card, and the cards of a defense. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Section } from "../../ui/cards/view.mjs" */
/** @import { AttackData } from "../../combat/exchange/attack-card.mjs" */
/** @import { Standing } from "../../combat/exchange/state.mjs" */
/** @import { DefenseData } from "./perform.mjs" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { rollLocation } from "../../combat/exchange/location.mjs";
import { allowsNoDefense, standingsOf } from "../../combat/exchange/state.mjs";
import { number, stepText, t, workingLines } from "../../core/language.mjs";
import { keyFor } from "../../core/storage.mjs";
import { selectedToken, tokenAt } from "../../foundry/scene.mjs";
import { isArete } from "../../systems/game.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { mayInspect, nameOf, ownToken } from "../../ui/cards/card.mjs";
import { rollLines, verdictOf } from "../../ui/cards/verdict.mjs";
import { addPainter } from "../../ui/cards/view.mjs";
import { named, select } from "../../ui/fields.mjs";
import { offerResponses } from "../arete/defense-choices.mjs";
import { RANDOM } from "../throw/choices.mjs";
import { assessDefenses, plainPicks } from "./assess.mjs";
import { openDodgePanel } from "./panel.mjs";
import { declineDefense, defend } from "./perform.mjs";

/**
 * @param {Card<AttackData>} attack
 * @param {Standing} standing
 * @param {TokenDocument} token
 * @param {Record<string, Foreign>} draft
 * @returns {Section}
 */
function offerDefenses(attack, { target, location: aimed }, token, draft) {
  const [table, key] = [tableOf(token), keyFor(target.uuid)];
  const index = indexIn(table, draft[key]?.location ?? aimed);
  const { name: location } = table[index];
  const { dodges, guards } = assessDefenses(token, attack, plainPicks(token, attack));
  const { row } = dodges[index];
  /** @param {Parameters<typeof defend>[3]} choose @returns {Button["run"]} */
  const rolls = (choose) => () => defend(ownToken(target), attack, plainPicks(token, attack), choose, location);
  const guardButtons = ["parry", "block"].flatMap((kind) => {
    const allowed = guards.filter(({ check, row: own }) => check.kind === kind && own.objections.length === 0);
    // The best on the sheet may have parried already.
    const place = guards.indexOf(allowed.toSorted((a, b) => b.row.target - a.row.target)[0]);
    if (place < 0) return [];
    const label = t("defense.guard", { kind: t(`defense.${kind}`), target: number(guards[place].row.target) });
    return [{ label, hint: guards[place].check.label, run: rolls((fresh) => fresh.guards[place]) }];
  });
  const isAllowed = row.objections.length === 0;
  return {
    lines: [
      ...(attack.data.targets.length > 1 ? [nameOf(target)] : []),
      ...row.objections.map((step) => stepText(step)),
    ],
    fields: [select(`${key}.location`, named(table.map(({ name }) => name)))],
    values: { [key]: { location } },
    buttons: [
      {
        label: t("defense.dodgeAt", { location, target: row.fault ? t("dodge.unknown") : number(row.target) }),
        primary: isAllowed,
        run: rolls((fresh) => fresh.dodges[index]),
      },
      ...guardButtons,
      { label: t("defense.none"), primary: !isAllowed, run: () => declineDefense(ownToken(target), attack, location) },
      { label: t("defense.options"), run: () => openDodgePanel(ownToken(target), attack, location) },
    ],
  };
}

/** @param {Card<AttackData>} attack @param {Standing} standing @param {Record<string, Foreign>} draft @returns {Section} */
function sectionFor(attack, standing, draft) {
  const { target, state, location, defense } = standing;
  const [token, name] = [tokenAt(target.uuid), nameOf(target)];
  if (allowsNoDefense(attack) && !defense) return { lines: [t("defense.critical")] };
  if (state !== "waiting") return { lines: [t(`defense.${state}`, { name })] };
  if (!token) return { lines: [t("notice.tokenGone", { name })] };
  if (!token.actor.isOwner || !adapter().supports(token.actor)) return { lines: [t("defense.waiting", { name })] };
  if (location !== RANDOM)
    return isArete() ? offerResponses(attack, target) : offerDefenses(attack, standing, token, draft);
  return {
    buttons: [{ label: t("locationRoll.button"), primary: true, run: () => rollLocation(attack, target, target) }],
  };
}

/** @type {Painter<AttackData>} */
function paintOffers({ card }, draft) {
  const sections = standingsOf(card).map((standing) => sectionFor(card, standing, draft));
  if (sections.length > 0 || !card.data.result.hit || card.data.atSpot) return sections;
  if (allowsNoDefense(card)) return [{ lines: [t("defense.critical")] }];
  return [{ buttons: [{ label: t("defense.selected"), run: () => openDodgePanel(selectedToken(), card) }] }];
}

/** @type {Painter<DefenseData>} */
function paintDefense({ card, message }) {
  const { kind, label, location, rolled, outcome, steps } = card.data;
  const verdict = verdictOf(outcome ?? "failure", kind === "rollWithBlow" ? "soften" : "avoid");
  if (!mayInspect(card.by)) return [{ title: t(`defense.${kind}`), verdict }];
  const title = kind === "dodge" && location ? t("defense.named", { kind: label, name: location }) : label;
  return [{ title, verdict, lines: rollLines(message, rolled), working: workingLines(steps) }];
}

/** @type {Painter<{label: string, rolled: import("../../systems/types.js").Rolled, outcome: import("../../wasm/rules.mjs").Outcome}>} */
function paintCheck({ card: { by, data }, message }) {
  const lines = mayInspect(by) ? rollLines(message, data.rolled) : [];
  return [{ title: t("defense.checkTitle", { skill: data.label }), verdict: verdictOf(data.outcome), lines }];
}

export function registerDefenseCards() {
  addPainter("attack", paintOffers);
  addPainter("defense", paintDefense);
  addPainter("check", paintCheck);
}
