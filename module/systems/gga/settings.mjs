/** GGA's settings. Reading one that is not registered throws, and 1.0 has moved some. */

/** @import { DamageRules } from "../../wasm/rules.mjs" */

/**
 * @param {...string} keys  The setting's names, newest first. 1.0 keeps some old ones only to seed the new.
 * @returns {Foreign}  Undefined if it has none.
 */
export function ggaSetting(...keys) {
  const key = keys.find((name) => game.settings.settings.has(`gurps.${name}`));
  return key && game.settings.get("gurps", key);
}

/** @returns {DamageRules} */
export function damageRules() {
  return {
    isForGmAlone: Boolean(ggaSetting("damage.only-gms-open-add", "only-gms-open-add")),
    hasLocations: ggaSetting("damage.location-modifiers", "combat-location-modifiers") !== false,
    hasDivisors: ggaSetting("damage.apply-divisor", "combat-apply-divisor") !== false,
    hasBluntTrauma: ggaSetting("damage.blunt-trauma", "combat-blunt-trauma") !== false,
  };
}
