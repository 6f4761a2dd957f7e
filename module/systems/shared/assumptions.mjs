/** The kinds of thing that the self-check tests. */

import { t } from "../../core/language.mjs";
import { isKnownStatus } from "../../foundry/compat.mjs";
import { templateText } from "../../foundry/files.mjs";
import { globalAt } from "../../foundry/look-up.mjs";

/**
 * @typedef {object} Assumption
 * @property {string} name
 * @property {() => boolean | null | Promise<boolean | null>} holds  Null if it cannot be tested now.
 * @property {boolean} [isSetting]  Whether it is a choice of the GM's. It is named only while it switches a feature off.
 */

/**
 * @param {string} key
 * @param {Assumption["holds"]} holds
 * @returns {Assumption}
 */
export const behaviour = (key, holds) => ({ name: t(`selfCheck.of.${key}`), holds });

/**
 * @param {string} paths  From the global object, parted by spaces.
 * @returns {Assumption[]}
 */
export function functionsAt(paths) {
  return paths.split(/\s+/).map((name) => ({ name, holds: () => typeof globalAt(name) === "function" }));
}

/**
 * @param {string} namespace
 * @param {...string} keys  Its name in each version.
 * @returns {Assumption}
 */
export function settingAt(namespace, ...keys) {
  return {
    name: t("selfCheck.of.setting", { key: keys[0] }),
    holds: () => keys.some((key) => game.settings.settings.has(`${namespace}.${key}`)),
  };
}

/**
 * @param {string[]} ids
 * @returns {Assumption[]}
 */
export function statuses(ids) {
  return ids.map((id) => ({
    name: t("selfCheck.of.status", { id }),
    holds: () => isKnownStatus(id),
  }));
}

/**
 * @param {() => string[]} paths  Where the template is in each version.
 * @param {string} anchor
 * @returns {Assumption}
 */
export function templateHas(paths, anchor) {
  const holds = async () => {
    for (const path of paths()) {
      const text = await templateText(path);
      if (text?.toLowerCase().includes(anchor)) return true;
    }
    return false;
  };
  return { name: t("selfCheck.of.template", { anchor }), holds };
}
