/** Puts the referee's keys and numbers into the viewer's language. */

/** @import { Saying } from "../../wasm/rules.mjs" */

import {
  distance,
  hasText,
  inUnits,
  listText,
  locationName,
  number,
  optional,
  percent,
  plural,
  pluralKey,
  signed,
  t,
  workingText,
} from "../../core/language.mjs";
import { fieldName, refusalText } from "../../core/problems.mjs";
import { statusName } from "../../foundry/compat.mjs";
import { adapter } from "../../systems/hosts.mjs";

/** @type {{[Kind in Saying["say"]]: (saying: Extract<Saying, {say: Kind}>) => string}} */
const SAYINGS = {
  key({ key, values, count }) {
    // A stored card may have a key that a later version has dropped.
    if (!hasText(count ? pluralKey(key, ...count) : key)) return key;
    return count ? plural(key, count[0], values, count[1]) : t(key, values);
  },
  number: ({ value, decimals }) => number(value, decimals),
  signed: ({ value }) => signed(value),
  percent: ({ chance }) => percent(chance),
  distance: ({ yards, units }) => distance(yards, units),
  length: ({ yards, units }) => inUnits(yards, units),
  location: ({ name }) => locationName(name),
  line: ({ line, units }) => workingText(line, units),
  list: ({ items }) => listText(items),
  joined: ({ items, by }) => items.join(by),
  status({ id }) {
    const [own] = Object.entries(adapter().statusIds).find(([, hosts]) => hosts === id) ?? [];
    return own ? t(`status.${own}`) : statusName(id);
  },
  fault: ({ fault }) => refusalText(optional(`field.${fieldName(fault.field)}`) ?? fault.field, fault),
};

/**
 * @param {Foreign} value  Parsed JSON, which is changed in place.
 * @returns {Foreign}  With a string for each of its sayings.
 */
export function worded(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(worded);
  for (const key in value) {
    const part = value[key];
    if (typeof part === "object" && part !== null) value[key] = worded(part);
  }
  return value.say && Object.hasOwn(SAYINGS, value.say) ? Reflect.get(SAYINGS, value.say)(value) : value;
}
