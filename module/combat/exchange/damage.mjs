/** The Damage button on an attack card, and the damage card that it makes. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { Critical, Maneuver } from "../../wasm/rules.mjs" */
/** @import { AttackData, DamageData } from "../cards/kinds.mjs" */
/** @import { Standing } from "./state.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { listText, locationName, plural, signed, t, workingLines } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { adapter, host } from "../../systems/hosts.mjs";
import { mayInspect, nameOf, owns, ownToken } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { plainVerdict } from "../../ui/cards/section.mjs";
import { ATTACK, aimedLocation, DAMAGE, knownLocation, RANDOM } from "../cards/kinds.mjs";
import { cardOfKind } from "../cards/thread.mjs";
import { ruleSet } from "../features.mjs";
import { allowsNoDefense, isCritical } from "./gather.mjs";
import { rollLocation } from "./location.mjs";
import { logarithmicBlow, logarithmicText, rollLogarithmic } from "./logarithmic.mjs";
import { damageText, extraText, rollExtras } from "./riders.mjs";
import { awaitingDamage, exchangeOf, isOpen, openStep, standingOf } from "./state.mjs";

/**
 * @param {Card<AttackData>} attack
 * @param {Standing | undefined} standing
 * @param {Critical} critical
 * @returns {DamageData | null}  Before it is rolled; null if the weapon has no damage that can be read.
 */
function damageFor(attack, standing, critical) {
  const { by, data } = attack;
  if (!data.damage) return null;
  const { muscle, multiplier, ...damage } = rules.hitDamage({
    damage: damageText(data.damage),
    maneuver: data.maneuver,
    muscle: data.muscle,
    critical,
  });
  const aimed = standing ? standing.location : aimedLocation(attack);
  const logarithmic = logarithmicBlow(ownToken(by), data.weapon, { muscle, multiplier });
  const { hit: first = 0, count = 1 } = openStep(standing ?? exchangeOf(attack), "damage") ?? {};
  return {
    ...damage,
    flags: data.riders?.flags,
    hits: [],
    first,
    // A logarithmic roll is the dice of one hit.
    covers: logarithmic ? 1 : count,
    logarithmic,
    location: knownLocation(aimed),
    halfDamage: data.halfDamage,
    targets: standing ? [standing.target] : [],
    fromSheet: false,
  };
}

/**
 * @param {Card<AttackData>} attack
 * @returns {Maneuver}  The one whose bonus its damage has.
 */
const maneuverIn = ({ data }) => data.thrownWith ?? data.maneuver;

/**
 * @param {Card<AttackData>} attack
 * @param {DamageData} damage
 * @returns {string}  What a click would roll, with whatever the host would add to it.
 */
function rollText(attack, damage) {
  if (damage.logarithmic) return damageText({ ...damage, dice: logarithmicText(damage.logarithmic) });
  const bonus = adapter().damageBonus(ownToken(attack.by), damage, maneuverIn(attack));
  const text = damageText(damage);
  return bonus === 0 ? text : t("damage.modified", { damage: text, bonus: signed(bonus) });
}

/**
 * @param {Card<AttackData>} attack
 * @param {DamageData} planned
 * @param {Critical} critical
 */
async function rollDamage(attack, planned, critical) {
  const token = ownToken(attack.by);
  const [target] = planned.targets;
  const step = openStep(target ? standingOf(attack, target) : exchangeOf(attack), "damage");
  if (!step || step.hit !== planned.first) throw new Problem("stepTaken");
  const count = planned.covers ?? 1;
  const extras = await rollExtras(attack.data.riders, count);
  const damage = { ...planned, ...(await ruleSet().adjustDamage(attack, planned)), extras };
  /** @param {Partial<DamageData>} rolled */
  const cardWith = (rolled) => DAMAGE.create(token, { ...damage, ...rolled }, { parent: attack.id });
  if (!damage.logarithmic) {
    return adapter().rollDamage(token, damage, (hits) => cardWith({ hits }), { count, maneuver: maneuverIn(attack) });
  }
  const { logarithmic, rolls } = await rollLogarithmic(damage.logarithmic, critical === "maximum");
  await postCard(cardWith({ logarithmic }), rolls);
}

/**
 * @param {Card<AttackData>} attack
 * @param {Standing | undefined} standing
 * @returns {Button[]}  One for each usual result of the Critical Hit Table.
 */
function criticalButtons(attack, standing) {
  const results = choiceLists().critical.filter((critical) => critical !== "normal");
  return results.flatMap((critical) => {
    const damage = damageFor(attack, standing, critical);
    if (!damage) return [];
    return [
      {
        label: t(`critical.${critical}`),
        hint: rollText(attack, damage),
        run: () => rollDamage(attack, damage, critical),
      },
    ];
  });
}

/**
 * @param {Card<AttackData>} attack
 * @param {Standing | undefined} standing
 * @param {Critical} critical
 * @returns {Section}
 */
function damageSection(attack, standing, critical) {
  if (standing?.location === RANDOM) {
    // The target's owners have this button in their own section.
    if (owns(standing.target) && standing.state === "waiting") return {};
    return {
      buttons: [
        { label: t("locationRoll.button"), primary: true, run: () => rollLocation(attack, standing.target, attack.by) },
      ],
    };
  }
  const damage = damageFor(attack, standing, critical);
  if (!damage) return standing?.state === "struck" && !attack.data.arete ? { lines: [t("damage.none")] } : {};
  const run = () => rollDamage(attack, damage, critical);
  const primary = standing ? standing.state === "struck" : attack.data.atSpot || allowsNoDefense(attack);
  const label = plural("damage.button", damage.covers ?? 1, { damage: rollText(attack, damage) });
  return {
    isEarly: !primary,
    buttons: [
      {
        label: attack.data.targets.length > 1 && standing ? `${label}: ${nameOf(standing.target)}` : label,
        primary,
        run,
      },
      ...(allowsNoDefense(attack) ? criticalButtons(attack, standing) : []),
    ],
  };
}

/** @type {Painter<AttackData>} */
export function paintDamageButtons({ card }) {
  if (!owns(card.by)) return [];
  const exchange = exchangeOf(card);
  const standings = isOpen(exchange, "damage") ? [undefined] : awaitingDamage(exchange);
  if (standings.length === 0) return [];
  const critical = (isCritical(card) && ruleSet().criticalEffect) || "normal";
  const sections = standings.map((standing) => damageSection(card, standing, critical));
  return sections.filter(({ buttons, lines }) => buttons ?? lines);
}

/**
 * @param {Card<DamageData>} damage
 * @returns {string[]}  Damage that the host has rolled by itself has none of the attack's extras, and says so.
 */
function extraLines({ parent, by, data }) {
  if (data.extras) {
    return data.extras.map(({ link, hits, type }) =>
      t(`link.${link}`, { damage: t("damage.points", { points: hits.join(", "), type }) }),
    );
  }
  const unrolled = mayInspect(by) ? cardOfKind(parent, ATTACK)?.data.riders?.extras : [];
  return (unrolled ?? []).map((extra) => t("damage.unrolled", { extra: extraText(extra) }));
}

/** @type {Painter<DamageData>} */
export function paintDamage({ card, message }) {
  const { hits, type, targets, halfDamage, steps, fromSheet, logarithmic, isDoubled } = card.data;
  const location = card.data.location && locationName(card.data.location);
  if (fromSheet && !card.parent) return [];
  const target = listText(targets.map(nameOf));
  const where = target
    ? t(location ? "damage.atLocation" : "damage.at", { target, location })
    : location && t("damage.location", { location });
  const rolled =
    logarithmic && mayInspect(card.by) && `${t(`system.${logarithmic.system}`)}: ${logarithmicText(logarithmic)}`;
  const lines = [
    rolled,
    where,
    halfDamage && t("damage.half"),
    isDoubled && t("damage.doubled", { points: hits.join(", ") }),
    ...extraLines(card),
  ].filter((line) => typeof line === "string");
  const isShownByHost = host().showsRoll?.(message) && (fromSheet || mayInspect(card.by));
  const verdict = plainVerdict(
    logarithmic
      ? t("damage.faces", { faces: logarithmic.dice.join(", ") })
      : t("damage.points", { points: hits.join(", "), type: type ?? "" }),
  );
  return [
    {
      ...(!isShownByHost && { title: t("damage.title"), verdict }),
      icon: "fa-burst",
      short: { title: t("damage.title"), verdict },
      showsDice: mayInspect(card.by),
      lines,
      notes: extraLines(card),
      working: mayInspect(card.by) ? workingLines(steps) : [],
    },
  ];
}
