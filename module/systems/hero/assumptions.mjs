/** What the module takes for granted of the Hero system, for the self-check. Nothing here rolls or writes. */

/** @import { Assumption } from "../shared/assumptions.mjs" */

import { heroTables } from "../../core/catalog.mjs";
import { isLoaded } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { behaviour, functionsAt, settingAt, statuses, templateHas } from "../shared/assumptions.mjs";
import { hero } from "./adapter.mjs";
import { isGrab } from "./attacks.mjs";
import { isDoneBy, readDamageCard } from "./damage-card.mjs";
import { importDefenses, physicalBlast, plainDefense, systemDefenses } from "./defenses.mjs";
import { HERO_SYSTEM } from "./id.mjs";
import { usesDef } from "./sheet.mjs";

const FUNCTIONS = `game.herosystem6e.entities.HeroSystem6eItem.itemDataFromXml
  CONFIG.Actor.documentClass.prototype.hasCharacteristic CONFIG.Actor.documentClass.prototype.getAutomatonSpecialPowers`;

/** A world can hold hundreds of actors, and the system is slow to give defenses. */
const ACTORS_COMPARED = 20;

/**
 * @param {string} file
 * @returns {string}
 */
const templatePath = (file) => `systems/${HERO_SYSTEM}/templates/${file}.hbs`;

/**
 * @param {...string} files
 * @returns {() => string[]}
 */
const templates =
  (...files) =>
  () =>
    files.map(templatePath);

/**
 * @param {Actor} actor
 * @returns {Promise<boolean>}  Whether the parts that we take from the system add up to its totals.
 */
async function defensesAgree(actor) {
  const { defenses, answer } = await systemDefenses(actor, []);
  /** @type {{operation: string, value: number, defenseItemId?: string}[]} */
  const tags = answer.defenseTags;
  /** @param {string} wanted */
  const totalOf = (wanted) => tags.reduce((sum, { operation, value }) => sum + (operation === wanted ? value : 0), 0);
  /** @param {string} itemId */
  const isArmor = (itemId) =>
    actor.items.contents.some(({ id, system }) => id === itemId && heroTables().armorPowers.includes(system.XMLID));
  // Our own sum needs the rules.
  const isPlain = isLoaded() && tags.every(({ defenseItemId }) => !defenseItemId || isArmor(defenseItemId));
  const { pd } = actor.system.characteristics;
  // The system leaves out of a character's own PD what its powers have added to it.
  const isUnchanged = tags.some(({ defenseItemId, value }) => !defenseItemId && value === pd.value);
  return (
    (usesDef(actor) || defenses.defense === totalOf("add")) &&
    defenses.negation === totalOf("subtract") &&
    answer.damageReductionValue === totalOf("pct") &&
    (!isPlain || !isUnchanged || defenses.defense === plainDefense(actor))
  );
}

/**
 * @param {Actor} actor
 * @returns {Promise<boolean>}  Whether figures put into the system's own template are read back.
 */
async function readsDamageCard(actor) {
  const template = await foundry.applications.handlebars.getTemplate(templatePath("chat/apply-damage-card"));
  const item = physicalBlast(actor);
  const figures = {
    item,
    actor,
    targetTokenDocument: { id: "target" },
    bodyDamageEffective: 4,
    stunDamageEffective: 21,
  };
  const knockback = {
    useKnockBack: true,
    knockbackTags: [{ value: "2x to base KB" }],
    knockbackResultTotal: 6,
    knockbackResultTotalWithShrinking: 6,
  };
  // Foundry's own rendering lets a template read a document's getters.
  const options = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };
  const hit = readDamageCard(template({ ...figures, ...knockback }, options));
  const impact = readDamageCard(template({ ...figures, isKnockBack: true }, options));
  if (!hit?.knockback || !impact?.isImpact || hit.isImpact || !isDoneBy(hit, item.name)) return false;
  const { inches, attacker, target } = hit.knockback;
  return [hit.body, hit.stun, hit.multiplier, inches, attacker, target].join() === `4,21,2,6,${actor.id},target`;
}

/**
 * @param {Actor[]} actors
 * @returns {boolean | null}
 */
function knowsGrabs(actors) {
  const maneuvers = actors.flatMap(({ items }) => items.contents).filter(({ type }) => type === "maneuver");
  return maneuvers.length > 0 ? maneuvers.every((item) => isGrab(item) === Boolean(item.isGrab)) : null;
}

/**
 * @param {string} key  The system's setting.
 * @param {(value: unknown) => boolean} allows
 * @returns {Assumption}
 */
function switchedOn(key, allows) {
  return {
    name: t(`selfCheck.of.heroSetting.${key}`),
    isSetting: true,
    holds: () => allows(game.settings.get(HERO_SYSTEM, key)),
  };
}

/** @returns {Assumption[]} */
export function heroAssumptions() {
  const actors = game.actors.contents.filter(({ isOwner }) => isOwner).slice(0, ACTORS_COMPARED);
  const combat = game.combats.contents.find(({ started }) => started);
  const hasActors = actors.length > 0;
  return [
    ...functionsAt(FUNCTIONS),
    behaviour("heroDefenses", async () => {
      if (!hasActors) return null;
      const agreements = await Promise.all(actors.map(defensesAgree));
      return agreements.every(Boolean);
    }),
    behaviour("heroConditional", async () => {
      const system = await importDefenses();
      return Boolean(system.getConditionalDefenses && system.defenseConditionalCheckedByDefault);
    }),
    behaviour("heroCard", () => (hasActors ? readsDamageCard(actors[0]) : null)),
    behaviour("heroGrab", () => knowsGrabs(actors)),
    behaviour("heroClock", () => (combat ? Number.isInteger(hero.clock(combat)?.segment) : null)),
    ...["automation", "knockback", "stunned"].map((key) => settingAt(HERO_SYSTEM, key)),
    switchedOn("knockback", (isOn) => Boolean(isOn) || !worldSettings().knockback.asThrow),
    switchedOn("automation", (value) => value === "all"),
    switchedOn("stunned", Boolean),
    ...statuses(["prone", "stunned", "knockedOut", "dead", "grab"]),
    templateHas(templates("chat/item-all-in-one-tohit-apply-card", "chat/item-toHit-card"), "tohit-"),
    templateHas(templates("chat/item-damage-card"), "damage-card2"),
    templateHas(templates("attack/item-attack-application-v2", "attack/item-attack-application"), 'name="roll"'),
  ];
}
