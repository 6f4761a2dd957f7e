/** The world's switches, what its game system can do, and who is looking. */

/** @import { CriticalTable, HostTraits, Lookups, WorldRules } from "../../wasm/rules.mjs" */

import { ID } from "../../core/id.mjs";
import { displaySettings, worldSettings } from "../../core/settings.mjs";
import { isRollingOpenly } from "../../foundry/compat.mjs";
import { adapter, heroAdapter, isArete } from "../../systems/hosts.mjs";
import { humanLocations } from "../../systems/shared/human.mjs";
import { keptFor } from "./kept.mjs";

/** The statuses of a hold are ours, because GGA's own for a grapple would add its penalty to the hold's. */
export const HOLDING = `${ID}-holding`;
export const HELD = `${ID}-held`;

/** The setting that counts how many times wounds have been switched on. Version 0.1.0 stored the last time instead. */
export const WOUNDS_SINCE = "woundsSince";

/** @returns {number} */
export const woundSwitches = () => game.settings.get(ID, WOUNDS_SINCE)?.switches ?? 0;

/**
 * @param {CriticalTable} table
 * @returns {RollTable | undefined}  The GM's own.
 */
export const ownCriticalTable = (table) => game.tables.get(worldSettings().criticalTables[table] ?? "");

/** @returns {WorldRules} */
function worldRules() {
  const settings = worldSettings();
  const { wounds, arete } = settings;
  const { thirdEdition, lethality, ...penalties } = arete;
  return {
    ...settings,
    wounds: {
      ...wounds,
      mooksDropAt: wounds.mooksDropAt ? Number(wounds.mooksDropAt) : null,
      switches: woundSwitches(),
      since: game.settings.get(ID, WOUNDS_SINCE)?.timestamp,
    },
    arete: { enabled: isArete(), thirdEdition, figures: { ...penalties, lethalPercents: Object.values(lethality) } },
  };
}

/** @returns {HostTraits} */
function hostTraits() {
  const { statusIds, maneuvers, dice, tracksConditions, addsConditions, rangeTable, damageRules } = adapter();
  const tables = /** @type {CriticalTable[]} */ (Object.keys(worldSettings().criticalTables));
  return {
    statusIds,
    holdingId: HOLDING,
    heldId: HELD,
    heroStatusIds: heroAdapter().statusIds,
    maneuvers: maneuvers?.ids ?? [],
    locations: humanLocations(),
    rangeTable: rangeTable(),
    tracksConditions,
    addsConditions: addsConditions(),
    rollsDamage: dice?.canRollDamage() ?? false,
    damage: damageRules(),
    criticalTables: Object.fromEntries(tables.map((table) => [table, ownCriticalTable(table)?.name])),
  };
}

/** @type {Lookups["setup"]} */
export function setup() {
  const [settings, display] = [worldSettings(), displaySettings()];
  const viewer = {
    isGm: game.user.isGM,
    rollsOpenly: isRollingOpenly(),
    showsWoundChance: display.woundChance,
    hasBandsForShots: display.shots,
  };
  const tableNames = Object.values(settings.criticalTables).map((id) => game.tables.get(id ?? "")?.name);
  const ofHost = [adapter().dice?.canRollDamage(), ...tableNames];
  const inputs = [settings, woundSwitches(), ...Object.values(viewer), ...ofHost];
  return keptFor(settings, inputs, () => ({ rules: worldRules(), host: hostTraits(), viewer }));
}
