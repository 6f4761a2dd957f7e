/** Where each defender stands on an attack's card, and the cards of a defense. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Draft, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { AttackData, CheckData, DefenseData } from "../cards/kinds.mjs" */
/** @import { Standing } from "./state.mjs" */

import { locationName, optional, phraseOr, plural, t, workingLines } from "../../core/language.mjs";
import { selectedToken } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { mayInspect, nameOf, partyId, tokenOfParty } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { template } from "../../ui/templates.mjs";
import { indexIn, tableOf } from "../actor/body.mjs";
import { ATTACK, aimedLocation, LOCATION, RANDOM, weaponNameOf } from "../cards/kinds.mjs";
import { rollLines } from "../cards/read.mjs";
import { cardOfKind, repliesTo } from "../cards/thread.mjs";
import { ruleSet } from "../features.mjs";
import { allowsNoDefense, hitsOf } from "./gather.mjs";
import { rollLocation } from "./location.mjs";
import { isOpen, standingsOf } from "./state.mjs";

/** The rows of a defender's window. */
export const renderDefenseRows = template("combat/exchange/defense-rows.hbs");

/**
 * @param {Card<AttackData>} attack
 * @returns {string}  What a defender's window says of the attack that it answers.
 */
export const againstText = (attack) => t("dodge.against", { weapon: weaponNameOf(attack), name: nameOf(attack.by) });

/**
 * @param {Card<AttackData>} attack
 * @param {Standing} standing
 * @param {Draft} draft
 * @returns {Section}
 */
function sectionFor(attack, standing, draft) {
  const { target, state, location, defense } = standing;
  const token = tokenOfParty(target);
  const name = nameOf(target);
  if (allowsNoDefense(attack) && !defense) {
    return { lines: [t("defense.critical")], isSpent: !isOpen(standing, "damage") };
  }
  if (state === "struck" && hitsOf(attack) > 1) {
    return { lines: [plural("defense.struckTimes", standing.hits, { name })], isSpent: !isOpen(standing, "damage") };
  }
  if (standing.isHelpless) return { lines: [t("defense.helpless", { name })], isSpent: !isOpen(standing, "damage") };
  if (state !== "waiting") return { lines: [t(`defense.${state}`, { name })], isSpent: state !== "secret" };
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

/**
 * A defender may overrule where a blow falls, but everyone is told.
 * @param {Card<DefenseData>} defense
 * @returns {string[]}
 */
function movedLines({ by, parent, data }) {
  const attack = cardOfKind(parent, ATTACK);
  const token = tokenOfParty(by);
  if (!attack || !token || !data.location || !adapter().supports(token.actor)) return [];
  const rolled = repliesTo(attack, LOCATION).find(({ card }) => partyId(card.data.target) === token.uuid);
  const struck = rolled ? rolled.card.data.location : aimedLocation(attack);
  if (struck === RANDOM) return [];
  const table = tableOf(token);
  const from = table[indexIn(table, struck)];
  const to = table[indexIn(table, data.location)];
  return from === to ? [] : [t("defense.moved", { from: locationName(from.name), to: locationName(to.name) })];
}

/** @type {Painter<DefenseData>} */
export function paintDefense({ card, message }) {
  const { kind, location, rolled, outcome, steps, avoided, avoids, landing } = card.data;
  const label = phraseOr(card.data.labelPhrase, card.data.label);
  const verdict = verdictOf(outcome ?? "failure", kind === "rollWithBlow" ? "soften" : "avoid");
  if (avoids && landing) verdict.text = t("defense.avoidsSome", { avoids, hits: avoids + landing });
  const moved = movedLines(card);
  const kindName = t(`defense.${kind}`);
  const word = avoided && optional(`result.${kind}`);
  /** @type {Section} */
  const told = {
    icon: kind === "dodge" ? "fa-person-running" : "fa-shield-halved",
    verdict,
    notes: moved,
    ...(word && { result: { text: word, word, tone: "spared" } }),
  };
  if (!rolled) return [{ ...told, title: kindName, verdict: undefined, lines: moved }];
  if (!mayInspect(card.by)) return [{ ...told, title: kindName, short: { title: kindName, verdict }, lines: moved }];
  return [
    {
      ...told,
      title: kind === "dodge" && location ? t("defense.named", { kind: label, name: locationName(location) }) : label,
      short: { title: kindName, verdict },
      rolled,
      lines: [...rollLines(message, rolled), ...moved],
      working: workingLines(steps),
    },
  ];
}

/** @type {Painter<CheckData>} */
export function paintCheck({ card: { by, data }, message }) {
  const lines = mayInspect(by) ? rollLines(message, data.rolled) : [];
  return [
    {
      title: t("defense.checkTitle", { skill: phraseOr(data.labelPhrase, data.label) }),
      verdict: verdictOf(data.outcome),
      ...(mayInspect(by) && { rolled: data.rolled }),
      lines,
    },
  ];
}
