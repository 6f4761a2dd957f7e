/** The parts of the attack window that are about the turn: who aims at whom, the chips, and the other maneuvers. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { AttackView } from "../../wasm/rules.mjs" */

import { handsHtml } from "../../combat/actor/hands.mjs";
import { gearButton } from "../../combat/gear/gear.mjs";
import { number, t } from "../../core/language.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { orBlank, pillsHtml, select, terms } from "../../ui/fields.mjs";
import { renderNotes, template } from "../../ui/templates.mjs";
import { steppersHtml } from "./fields.mjs";

const renderLead = template("features/throw/lead.hbs");
const renderManeuvers = template("features/throw/maneuvers.hbs");

/**
 * @param {AttackView} view
 * @returns {Field[]}
 */
export function coverFields({ cover }) {
  const unset = t("field.cover");
  return cover ? [select("cover", orBlank(t("cover.none"), terms("cover", cover.kinds)), { unset })] : [];
}

/**
 * @param {AttackView} view
 * @returns {Field[]}  For a fight that is played without the tracker, or a count that needs mending.
 */
export function turnsFields({ turnCounts, isMelee }) {
  const options = turnCounts.map((count) => ({ value: String(count), label: number(count) }));
  const label = t(isMelee ? "turn.evaluated" : "field.turns");
  return options.length === 0 ? [] : [select("turns", orBlank(t("turn.asCounted"), options), { label })];
}

/**
 * @param {TokenDocument} token
 * @param {AttackView} view
 * @param {{pills: string, moreLabel: string | false, isMoreOpen: boolean}} circumstances
 * @returns {string}  HTML.
 */
export function leadHtml(token, view, circumstances) {
  const chosen = view.weapon?.key;
  const withChips = view.weapons.filter(({ button }) => button);
  const options = view.weapons.map(({ key, label }) => ({ value: key, label }));
  const list = select("missile", orBlank(t(withChips.length > 0 ? "throw.other" : "throw.pick"), options), {
    label: t("throw.weapon"),
  });
  const hasChip = withChips.some(({ key }) => key === chosen);
  return renderLead({
    ...circumstances,
    aim: view.distance ? `${token.name} → ${view.aim}` : (view.aim ?? token.name),
    figures: [view.distance, view.penalty, view.blow].filter(Boolean).join(" · "),
    isPinned: displaySettings().followTurn,
    gear: gearButton(),
    weapons: withChips.map(({ key, button }) => ({ key, label: button, isChosen: key === chosen })),
    weaponList: pillsHtml([list], { missile: hasChip ? null : chosen }),
    hands: handsHtml(view.hands),
    steppers: steppersHtml(view),
    chips: view.chips,
  });
}

/**
 * @param {AttackView} view
 * @param {number | null} opened  The place of the menu that is open.
 * @returns {string}  HTML.
 */
export function maneuversHtml({ maneuvers }, opened) {
  const menus = maneuvers.map((menu, place) => ({
    ...menu,
    only: menu.buttons.length === 1 && menu.buttons[0],
    isOpen: place === opened,
  }));
  return renderManeuvers({ menus, open: menus.find(({ isOpen }) => isOpen) });
}

/**
 * @param {TokenDocument} token
 * @returns {string[]}  A word on the game system's maneuver, if the rules leave that to the GM.
 */
export function unhandledNotes(token) {
  const { maneuvers } = adapter();
  const id = maneuvers?.idOn(token) ?? "";
  return maneuvers?.unhandled.includes(id) ? [t(`turn.unhandled.${id}`)] : [];
}

/**
 * @param {AttackView} view
 * @returns {string}  HTML for the end of the list of ways to strike, which names those that have no row.
 */
export function leftToGmHtml({ isMelee, arete }) {
  const buttons = adapter().maneuvers ? [{ action: "slam", label: t("turn.slam") }] : [];
  return isMelee && !arete ? renderNotes({ notes: [t("turn.leftToGm")], buttons }) : "";
}
