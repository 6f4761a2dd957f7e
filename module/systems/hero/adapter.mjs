/** The Hero system: release 4.3 with either tracker, and its unreleased branch. */

/** @import { HeroAdapter } from "../types.js" */

import { additiveEffect } from "../../foundry/compat.mjs";
import { importBeside } from "../../foundry/files.mjs";
import { combatantOf } from "../../foundry/scene.mjs";
import { ID } from "../../id.mjs";
import { t } from "../../ui/language.mjs";
import { warnOnce } from "../../ui/problems.mjs";
import { HERO_SYSTEM } from "../game.mjs";
import { activeItems, characteristic, readHeroSheet, usesDef } from "./sheet.mjs";

/** @returns {Promise<Foreign>}  The file is no part of the system's API, and may have moved. */
function importDefenses() {
  return importBeside("herosystem6e.mjs", "utility/defense.mjs");
}

/** Asks the system what would stop a physical blast, as it does for its own knockback. @param {Actor} actor */
export async function systemDefenses(actor) {
  const { HeroSystem6eItem } = game.herosystem6e.entities;
  const { xml } = CONFIG.HERO[actor.is5e ? "powers5e" : "powers6e"].find(
    (/** @type {Foreign} */ { key }) => key === "ENERGYBLAST",
  );
  const data = HeroSystem6eItem.itemDataFromXml(xml, actor);
  data.system.INPUT = "PD";
  const found = (await importDefenses()).getActorDefensesVsAttack(actor, new HeroSystem6eItem(data, { parent: actor }));
  return { defense: found.defenseValue + found.resistantValue, reductionPercent: found.damageReductionValue };
}

/** @type {HeroAdapter} */
export const hero = {
  read: readHeroSheet,

  async defenses(actor) {
    // The system gives a fifth-edition vehicle its unused PD.
    if (usesDef(actor)) return { defense: characteristic(actor, "def"), reductionPercent: 0 };
    try {
      return await systemDefenses(actor);
    } catch (error) {
      console.warn(`${ID} |`, error);
      warnOnce(t("notice.heroDefenses"));
      const armor = ["ARMOR", "FORCEFIELD"]
        .flatMap((id) => activeItems(actor, id))
        .map(({ system }) => Number(system.PDLEVELS) || 0);
      return { defense: armor.reduce((sum, pd) => sum + pd, characteristic(actor, "pd")), reductionPercent: 0 };
    }
  },

  isAutomated(actor) {
    const automation = game.settings.get(HERO_SYSTEM, "automation");
    return automation === "all" || (automation === "npcOnly" && actor.type === "npc");
  },

  poolUpdate(actor, change) {
    const changed = Object.entries(change).filter(([, points]) => points);
    return Object.fromEntries(
      changed.map(([key, points]) => [`system.characteristics.${key}.value`, characteristic(actor, key) + points]),
    );
  },

  clock(combat) {
    const flags = combat.flags[HERO_SYSTEM] ?? {};
    const priority =
      (flags.currentSegment === undefined ? null : flags.actingPriority) ?? combat.combatant?.initiative ?? 0;
    return { segment: combat.round * 12 + combat.segment, dex: Math.floor(priority) };
  },

  isHeld: ({ actor }) => actor !== null && hero.grabEffects(actor, undefined)[0].some(({ disabled }) => !disabled),

  grabberOf: (held) => hero.grabEffects(held, undefined)[0].at(-1)?.flags[HERO_SYSTEM]?.grabberByUuid ?? null,

  // The Grab maneuver sets these flags and no status. The token's HUD sets the status alone.
  grabEffects: (held, holder) => [
    held.effects.contents.filter(({ flags, statuses }) => flags[HERO_SYSTEM]?.grabberByUuid || statuses.has("grab")),
    holder?.effects.contents.filter(({ flags }) => String(flags[HERO_SYSTEM]?.targetUuids) === held.uuid) ?? [],
  ],

  async windUp(actor, flight) {
    const effect = {
      name: t("hero.windUp"),
      img: "icons/svg/downgrade.svg",
      flags: { [ID]: { windUp: { version: 1, flight } } },
    };
    await actor.createEmbeddedDocuments("ActiveEffect", [
      { ...effect, ...additiveEffect("system.characteristics.dcv.max", -5) },
    ]);
  },

  async abort(token, action) {
    const combatant = combatantOf(token);
    if (combatant && !combatant.abortEffect && combatant.parent.combatant?.token !== token)
      await combatant.parent.declareAbort?.(combatant, { toAction: action });
  },
};
