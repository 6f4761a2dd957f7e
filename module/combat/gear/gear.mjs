/** The gear: one form for all that is permanent about an actor, with a tab for each area of its flags. */

/** @import { Group } from "../../ui/form.mjs" */

import { t } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { flagUpdate } from "../../core/storage.mjs";
import { openForm } from "../../ui/form.mjs";
import { template } from "../../ui/templates.mjs";
import { actorOf } from "../actor/sheet.mjs";
import { features } from "../table/features.mjs";
import { figuresPage } from "./figures.mjs";
import { physiquePage } from "./physique.mjs";

/**
 * @template [Values=Foreign]
 * @typedef {object} GearPage
 * @property {string} area  That of the flags which it edits. It also finds its tab's name in the language file.
 * @property {Values} values  No two pages share a key.
 * @property {Group[]} groups
 * @property {(values: Values) => Record<string, unknown>} changes  What to store. It throws for a refused value.
 * @property {(values: Values) => void} [saved]
 */

const renderButton = template("combat/gear/gear.hbs");

/** @returns {string}  HTML, which asks for the action `gear`. */
export const gearButton = () => renderButton({});

/** @param {GearPage} page */
const tabOf = ({ area }) => t(`gear.tab.${area}`);

/**
 * @param {GearPage} page
 * @param {Record<string, unknown>} all
 * @returns {object}
 */
const valuesFor = (page, all) => Object.fromEntries(Object.keys(page.values).map((key) => [key, all[key]]));

/**
 * @param {Actor} actor
 * @param {GearPage} page
 * @param {object} values
 * @returns {Record<string, unknown>}
 */
function updateFor(actor, page, values) {
  try {
    return flagUpdate(actor, page.area, page.changes(values));
  } catch (error) {
    // Fields on several tabs have one name, such as "damage".
    throw Object.assign(Object(error), { tab: tabOf(page) });
  }
}

/**
 * @param {TokenDocument} token
 * @param {string} area  That of the tab to open at.
 * @param {GearPage} [own]  A page in place of the usual one for that area.
 */
export function openGear(token, area, own) {
  // A figure that the rules refuse may spoil other tabs, and the first tab is where it is overruled.
  const others = [physiquePage, ...features().flatMap(({ gearPage }) => gearPage ?? [])];
  const usual = [figuresPage(token), ...others.flatMap((pageOf) => unlessRefused(() => pageOf(token)) ?? [])];
  const pages = usual.map((page) => (own && page.area === area ? own : page));
  return openForm({
    id: "gear",
    title: t("gear.title", { name: token.name }),
    tab: tabOf(pages.find((page) => page.area === area) ?? pages[0]),
    values: /** @type {Record<string, unknown>} */ (Object.assign({}, ...pages.map(({ values }) => values))),
    groups: () => pages.flatMap((page) => page.groups.map((group) => ({ ...group, tab: tabOf(page) }))),
    async save(all) {
      const actor = actorOf(token);
      // A tab that was left alone must not undo what someone else has saved there meanwhile.
      const edited = pages.filter((page) => JSON.stringify(valuesFor(page, all)) !== JSON.stringify(page.values));
      const updates = edited.map((page) => updateFor(actor, page, valuesFor(page, all)));
      if (edited.length > 0) await actor.update(Object.assign({}, ...updates));
      for (const page of edited) page.saved?.(valuesFor(page, all));
    },
  });
}
