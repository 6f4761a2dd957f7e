/** The rows of a sheet's lists, in either version of GGA. */

export const isV1 = () => game.system.version.startsWith("1.");

export const rowsOf = (list) =>
  Object.values(list ?? {}).flatMap((row) => [row, ...rowsOf(row.contains), ...rowsOf(row.collapsed)]);

export const fullName = ({ name, _displayName = name, mode }) => (mode ? `${_displayName} (${mode})` : _displayName);

export const POSTURES = ["prone", "kneel", "sit", "crawl", "crouch"];
