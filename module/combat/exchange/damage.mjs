/** The Damage button on an attack card, and the damage card that it makes. */

/** @import { Critical, Step } from "../../wasm/rules.mjs" */
/** @import { Card, Party } from "../../ui/cards/card.mjs" */
/** @import { Painter, Section } from "../../ui/cards/view.mjs" */
/** @import { DamageRoll } from "../../systems/types.js" */
/** @import { AttackData } from "./attack-card.mjs" */
/** @import { Standing } from "./state.mjs" */

import { rules } from "../../core/engine.mjs";
import { t, workingLines } from "../../core/language.mjs";
import { harmOf, withAreteHarm } from "../../features/arete/harm.mjs";
import { RANDOM } from "../../features/throw/choices.mjs";
import { isArete } from "../../systems/game.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { sheetDamage } from "../../systems/sheet-rolls.mjs";
import { mayInspect, nameOf, newCard, owns, ownToken, partyOf, postCard } from "../../ui/cards/card.mjs";
import { addPainter } from "../../ui/cards/view.mjs";
import { select, terms } from "../../ui/fields.mjs";
import { repliesTo } from "../cards/thread.mjs";
import { damageText } from "./attack-card.mjs";
import { rollLocation } from "./location.mjs";
import { logarithmicBlow, logarithmicText, rollLogarithmic } from "./logarithmic.mjs";
import { allowsNoDefense, isCritical, standingsOf, undamagedAttackBy } from "./state.mjs";

/**
 * @typedef {object} DamageDetails
 * @property {number[]} hits  The points of each.
 * @property {import("./logarithmic.mjs").LogarithmicBlow | null} logarithmic  In place of points.
 * @property {boolean} halfDamage
 * @property {Party[]} targets
 * @property {Step[]} steps
 * @property {boolean} fromSheet
 * @property {{lethalPercent: number, factor: number}} [harm]  Under ARETE.
 */

/** @typedef {DamageRoll & DamageDetails} DamageData */

const CRITICALS = ["normal", "double", "triple", "maximum", "halfDr"];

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
  const aimed = standing ? standing.location : data.result.strayed ? null : data.location;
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

/** @param {Card<AttackData>} attack @param {DamageData} planned @param {Critical} critical */
async function rollDamage(attack, planned, critical) {
  const [token, damage] = [ownToken(attack.by), isArete() ? await withAreteHarm(attack, planned) : planned];
  const cardWith = (/** @type {Partial<DamageData>} */ rolled) =>
    newCard("damage", token, { ...damage, ...rolled }, { parent: attack.id });
  const maneuver = attack.data.thrownWith ?? attack.data.maneuver;
  if (!damage.logarithmic) return adapter().rollDamage(token, damage, (hits) => cardWith({ hits }), maneuver);
  const { logarithmic, rolls } = await rollLogarithmic(damage.logarithmic, critical === "maximum");
  await postCard(cardWith({ logarithmic }), rolls);
}

/** @param {Card<AttackData>} attack @param {Standing | undefined} standing @param {Critical} critical @returns {Section} */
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
  const isRolled = repliesTo(attack, "damage").some(({ card }) => card.data.targets[0]?.uuid === standing?.target.uuid);
  const run = () => rollDamage(attack, damage, critical);
  const primary = !isRolled && (standing ? standing.state === "struck" : attack.data.atSpot || allowsNoDefense(attack));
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
function paintButtons({ card }, draft) {
  if (!owns(card.by) || !(card.data.result.hit || card.data.atSpot)) return [];
  const standings = standingsOf(card);
  const sections = (standings.length > 0 ? standings : [undefined]).map((standing) =>
    damageSection(card, standing, isCritical(card) && isArete() ? "double" : (draft.critical ?? "normal")),
  );
  if (allowsNoDefense(card) && card.data.damage)
    sections[0].fields = [select("critical", terms("critical", CRITICALS))];
  return sections.filter(({ buttons, lines }) => buttons ?? lines);
}

/** @type {Painter<DamageData>} */
function paintDamage({ card, message }) {
  const { hits, type, targets, location, halfDamage, steps, fromSheet, logarithmic } = card.data;
  if (fromSheet && !card.parent) return [];
  const target = targets.map(nameOf).join(", ");
  const where = target
    ? t(location ? "damage.atLocation" : "damage.at", { target, location })
    : location && t("damage.location", { location });
  const rolled =
    logarithmic && mayInspect(card.by) && `${t(`system.${logarithmic.system}`)}: ${logarithmicText(logarithmic)}`;
  const lines = [rolled, where, halfDamage && t("damage.half")].filter((line) => typeof line === "string");
  const isShownByHost = !message.content.includes("heave-ho-fallback") && (fromSheet || mayInspect(card.by));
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

/** @type {import("../../systems/sheet-rolls.mjs").DamageReader} */
function readSheetDamage(by, damage, target, id) {
  const last = by && !id ? undamagedAttackBy(by) : null;
  // Damage that is rolled at someone else does not belong to that attack.
  const isAtOther = target && last?.data.targets.length && last.data.targets.every(({ uuid }) => uuid !== target.uuid);
  const attack = isAtOther ? null : last;
  const standing = attack ? standingsOf(attack).find(({ state }) => state !== "avoided") : undefined;
  const aimed = standing?.location === RANDOM ? null : standing?.location;
  /** @type {DamageData} */
  const data = {
    ...damage,
    location: damage.location ?? aimed ?? null,
    halfDamage: attack?.data.halfDamage ?? false,
    targets: standing ? [standing.target] : target ? [partyOf(target)] : [],
    logarithmic: null,
    steps: [],
    fromSheet: true,
    ...(attack?.data.arete && { harm: harmOf(attack) }),
  };
  return newCard("damage", by, data, { parent: attack?.id, id });
}

export function registerDamage() {
  addPainter("attack", paintButtons);
  addPainter("damage", paintDamage);
  sheetDamage.read = readSheetDamage;
}
