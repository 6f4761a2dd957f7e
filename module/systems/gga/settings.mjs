/** GGA's settings. Reading one that is not registered throws, and 1.0 has moved some. */

/**
 * @param {...string} keys  The setting's names in each version.
 * @returns {Foreign}  Undefined if it has none.
 */
export function ggaSetting(...keys) {
  const key = keys.find((name) => game.settings.settings.has(`gurps.${name}`));
  return key && game.settings.get("gurps", key);
}
