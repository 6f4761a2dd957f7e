/** What the Hero system says an actor has against an impact. */

/** @import { HeroAdapter, HeroDefenses } from "../types.js" */

import { heroTables } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { warnOnce } from "../../core/problems.mjs";
import { importBeside } from "../../foundry/files.mjs";
import { onItems } from "../shared/items.mjs";
import { characteristic, usesDef } from "./sheet.mjs";

const CONDITIONS = ["ONLYAGAINSTLIMITEDTYPE", "CONDITIONALPOWER", "LIMITEDPOWER"];

/** A defense with one of these is rolled for at each hit. */
const ACTIVATIONS = ["EVERYPHASE", "ACTIVATIONROLL", "SECTIONAL_DEFENSES"];

/** @param {Actor} actor */
const defOf = (actor) => (usesDef(actor) ? characteristic(actor, "def") : null);

/** @returns {Promise<Foreign>}  The file is no part of the system's API, and may have moved. */
export function importDefenses() {
  return importBeside("herosystem6e.mjs", "utility/defense.mjs");
}

/**
 * The system takes its own knockback damage as such a blast too.
 * @param {Actor} actor
 * @returns {Foreign}  It is not saved.
 */
export function physicalBlast(actor) {
  const { HeroSystem6eItem } = game.herosystem6e.entities;
  /** @type {{key: string, xml: string}[]} */
  const powers = CONFIG.HERO[actor.is5e ? "powers5e" : "powers6e"];
  const xml = powers.find(({ key }) => key === "ENERGYBLAST")?.xml;
  const data = HeroSystem6eItem.itemDataFromXml(xml, actor);
  data.name = t("hero.impact");
  data.system.NAME = data.name;
  data.system.INPUT = "PD";
  return new HeroSystem6eItem(data, { parent: actor });
}

/**
 * @param {Foreign} item
 * @returns {boolean}
 */
const isVulnerability = (item) => item.system.XMLID === "VULNERABILITY";

/**
 * @param {Actor} actor
 * @returns {Foreign[]}  The items that count against some attacks only.
 */
function conditionalItems(actor) {
  /** @param {Foreign} item */
  const isLimited = (item) =>
    item.isActive && item.modifiers.some((/** @type {Foreign} */ { XMLID }) => CONDITIONS.includes(XMLID));
  return actor.items.contents.filter((item) => isVulnerability(item) || isLimited(item));
}

/**
 * @param {Actor} actor
 * @param {string[]} [ignored]  The ids of items that do not count. Otherwise they are those that the system's dialog leaves unticked.
 * @returns {Promise<{defenses: HeroDefenses, answer: Foreign}>}  The figures, and the system's answer that gave them.
 */
export async function systemDefenses(actor, ignored) {
  const system = await importDefenses();
  const blast = physicalBlast(actor);
  const conditional = conditionalItems(actor);
  const ignoreDefenseIds =
    ignored ??
    conditional.filter((item) => !system.defenseConditionalCheckedByDefault(item, blast)).map(({ id }) => id);
  const answer = system.getActorDefensesVsAttack(actor, blast, { ignoreDefenseIds });
  /** @type {{operation: string, value: number, defenseItemId: string}[]} */
  const tags = answer.defenseTags;
  const defenses = {
    // The system gives a fifth-edition vehicle its unused PD.
    defense: rules.heroDefense({ pd: answer.defenseValue + answer.resistantValue, def: defOf(actor), powers: [] })
      .defense,
    reductions: tags.filter(({ operation }) => operation === "pct").map(({ value }) => value),
    negation: answer.damageNegationValue,
    vulnerabilities: conditional
      .filter((item) => isVulnerability(item) && !ignoreDefenseIds.includes(item.id))
      .map(({ modifiers }) => String(modifiers[0]?.OPTIONID ?? "")),
    ablatives: tags.flatMap(({ operation, value, defenseItemId }) => {
      /** @type {Foreign} */
      const item = actor.items.get(defenseItemId);
      if (operation !== "add" || !item?.isAblativeDefense) return [];
      return { id: item.id, name: item.name, defense: value, countsStun: item.ablativeType === "BODYORSTUN" };
    }),
  };
  return { defenses, answer };
}

/**
 * @param {Actor} actor
 * @returns {number}  Its PD and armor, added up without the system's help.
 */
export function plainDefense(actor) {
  const powers = actor.items.contents
    .filter((item) => Number(item.system.PDLEVELS) && item.isActive)
    .map(({ system }) => ({ id: String(system.XMLID), pd: Number(system.PDLEVELS) }));
  return rules.heroDefense({ pd: characteristic(actor, "pd"), def: defOf(actor), powers }).defense;
}

/**
 * @param {Actor} actor
 * @param {string[]} [ignored]
 * @returns {Promise<HeroDefenses>}
 */
export async function defenses(actor, ignored) {
  try {
    return (await systemDefenses(actor, ignored)).defenses;
  } catch (error) {
    console.warn(`${ID} |`, error);
    warnOnce(t("notice.heroDefenses"));
    return { defense: plainDefense(actor) };
  }
}

/**
 * Has the system roll for each defense that needs it, as it does on a hit.
 * @param {Actor} actor
 * @param {string[]} ignored
 * @returns {Promise<string[]>}  The ids of those that fail.
 */
async function rollActivations(actor, ignored) {
  /** @type {(item: Foreign, ids: string[]) => boolean} */
  const has = (item, ids) => ids.some((id) => item.findModsByXmlid?.(id));
  /** @type {Foreign[]} */
  const unsure = actor.items.contents.filter(
    (item) => item.isActive && !ignored.includes(item.id) && has(item, [...ACTIVATIONS, "ABLATIVE"]),
  );
  if (unsure.length === 0) return [];
  const { getItemDefenseVsAttack } = await importDefenses();
  const { isActivatedForThisUse } = await importBeside("herosystem6e.mjs", "item/item-requires-roll.mjs");
  const { rollAblativeActivationCheck } = await importBeside("herosystem6e.mjs", "item/item.mjs");
  const blast = physicalBlast(actor);
  const failed = [];
  for (const item of unsure.filter(({ baseInfo }) => baseInfo.behaviors.includes("defense"))) {
    if (getItemDefenseVsAttack(item, blast, { attackDefenseVs: blast.attackDefenseVs }) === null) continue;
    const isOn =
      !has(item, ACTIVATIONS) || (await isActivatedForThisUse(item, { hitLocationNum: heroTables().impactLocation }));
    if (!isOn || !(await rollAblativeActivationCheck(item))) failed.push(item.id);
  }
  return failed;
}

/** @type {HeroAdapter["askDefenses"]} */
export async function askDefenses(token) {
  const { actor } = token;
  const ask = (await importDefenses().catch(() => null))?.getConditionalDefenses;
  if (!ask) return defenses(actor);
  try {
    const isPlain = conditionalItems(actor).length === 0;
    /** @type {string[] | null} */
    const ignored = isPlain ? [] : (await ask(token, physicalBlast(actor), null)).ignoreDefenseIds;
    return ignored && (await defenses(actor, [...ignored, ...(await rollActivations(actor, ignored))]));
  } catch (error) {
    // The Cancel button of the system's dialog ends in an error.
    console.warn(`${ID} |`, error);
    return null;
  }
}

/** @type {HeroAdapter["ablation"]} */
export function ablation(actor, id) {
  const item = actor.items.get(id);
  if (!item) return null;
  return { value: Number(item.system.ablative), ...onItems(actor, [item], "ablative", (ablative) => [{ ablative }]) };
}
