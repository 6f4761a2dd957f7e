/** GGA's settings. Reading one that is not registered throws, and 1.0 has moved some. */

/** @import { DamageRules } from "../../wasm/rules.mjs" */

/**
 * @param {...string} keys  The setting's names in each version.
 * @returns {Foreign}  Undefined if it has none.
 */
export function ggaSetting(...keys) {
  const key = keys.find((name) => game.settings.settings.has(`gurps.${name}`));
  return key && game.settings.get("gurps", key);
}

/** @returns {DamageRules} */
export function damageRules() {
  return {
    isForGmAlone: Boolean(ggaSetting("only-gms-open-add", "damage.only-gms-open-add")),
    hasLocations: ggaSetting("combat-location-modifiers") !== false,
    hasDivisors: ggaSetting("combat-apply-divisor") !== false,
    hasBluntTrauma: ggaSetting("combat-blunt-trauma") !== false,
  };
}
