/** The Damage button on an attack card, and the damage card that it makes. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { Critical } from "../../wasm/rules.mjs" */
/** @import { AttackData, DamageData } from "../cards/kinds.mjs" */
/** @import { Standing } from "./state.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { listText, locationName, t, workingLines } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { adapter, host } from "../../systems/hosts.mjs";
import { mayInspect, nameOf, owns, ownToken } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { select, terms } from "../../ui/fields.mjs";
import { DAMAGE } from "../cards/kinds.mjs";
import { ruleSet } from "../features.mjs";
import { RANDOM } from "./aim.mjs";
import { damageText } from "./attack-card.mjs";
import { allowsNoDefense, isCritical } from "./gather.mjs";
import { rollLocation } from "./location.mjs";
import { logarithmicBlow, logarithmicText, rollLogarithmic } from "./logarithmic.mjs";
import { exchangeOf, isOpen, standingOf } from "./state.mjs";

/**
 * @param {Card<AttackData>} attack
 * @param {Standing | undefined} standing
 * @param {Critical} critical
 * @returns {DamageData | null}  Before it is rolled; null if the weapon has no damage that can be read.
 */
function damageFor({ by, data }, standing, critical) {
  if (!data.damage) return null;
  const { muscle, multiplier, ...damage } = rules.hitDamage({
    damage: damageText(data.damage),
    maneuver: data.maneuver,
    muscle: data.muscle,
    critical,
  });
  const rolledAt = data.result.strayed ? null : data.location;
  const aimed = standing ? standing.location : rolledAt;
  return {
    ...damage,
    hits: [],
    logarithmic: logarithmicBlow(ownToken(by), data.weapon, { muscle, multiplier }),
    location: aimed === RANDOM ? null : aimed,
    halfDamage: data.halfDamage,
    targets: standing ? [standing.target] : [],
    fromSheet: false,
  };
}

/**
 * @param {Card<AttackData>} attack
 * @param {DamageData} planned
 * @param {Critical} critical
 */
async function rollDamage(attack, planned, critical) {
  const token = ownToken(attack.by);
  const [target] = planned.targets;
  if (!isOpen(target ? standingOf(attack, target) : exchangeOf(attack), "damage")) throw new Problem("stepTaken");
  const damage = await ruleSet().adjustDamage(attack, planned);
  /** @param {Partial<DamageData>} rolled */
  const cardWith = (rolled) => DAMAGE.create(token, { ...damage, ...rolled }, { parent: attack.id });
  const maneuver = attack.data.thrownWith ?? attack.data.maneuver;
  if (!damage.logarithmic) return adapter().rollDamage(token, damage, (hits) => cardWith({ hits }), maneuver);
  const { logarithmic, rolls } = await rollLogarithmic(damage.logarithmic, critical === "maximum");
  await postCard(cardWith({ logarithmic }), rolls);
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
  const label = t("damage.button", {
    damage: damageText(damage.logarithmic ? { ...damage, dice: logarithmicText(damage.logarithmic) } : damage),
  });
  return {
    buttons: [
      {
        label: attack.data.targets.length > 1 && standing ? `${label}: ${nameOf(standing.target)}` : label,
        primary,
        run,
      },
    ],
  };
}

/** @type {Painter<AttackData>} */
export function paintDamageButtons({ card }, draft) {
  if (!owns(card.by)) return [];
  const exchange = exchangeOf(card);
  const awaiting = exchange.standings.filter((own) => isOpen(own, "damage") || isOpen(own, "location"));
  const standings = isOpen(exchange, "damage") ? [undefined] : awaiting;
  if (standings.length === 0) return [];
  const critical = (isCritical(card) && ruleSet().criticalEffect) || (draft.critical ?? "normal");
  const sections = standings.map((standing) => damageSection(card, standing, critical));
  if (allowsNoDefense(card) && card.data.damage) {
    sections[0].fields = [select("critical", terms("critical", choiceLists().critical))];
  }
  return sections.filter(({ buttons, lines }) => buttons ?? lines);
}

/** @type {Painter<DamageData>} */
export function paintDamage({ card, message }) {
  const { hits, type, targets, halfDamage, steps, fromSheet, logarithmic } = card.data;
  const location = card.data.location && locationName(card.data.location);
  if (fromSheet && !card.parent) return [];
  const target = listText(targets.map(nameOf));
  const where = target
    ? t(location ? "damage.atLocation" : "damage.at", { target, location })
    : location && t("damage.location", { location });
  const rolled =
    logarithmic && mayInspect(card.by) && `${t(`system.${logarithmic.system}`)}: ${logarithmicText(logarithmic)}`;
  const lines = [rolled, where, halfDamage && t("damage.half")].filter((line) => typeof line === "string");
  const isShownByHost = host().showsRoll?.(message) && (fromSheet || mayInspect(card.by));
  const verdict = {
    text: logarithmic
      ? t("damage.faces", { faces: logarithmic.dice.join(", ") })
      : t("damage.points", { points: hits.join(", "), type: type ?? "" }),
    tone: /** @type {const} */ ("plain"),
  };
  return [
    {
      ...(!isShownByHost && { title: t("damage.title"), verdict }),
      lines,
      working: mayInspect(card.by) ? workingLines(steps) : [],
    },
  ];
}
