/** The traits that the rules have found on a sheet, each with a switch. */

/** @import { CountedTrait, Scope } from "../../wasm/rules.mjs" */

import { listText, number, plural, signed, t } from "../../core/language.mjs";
import { writeFlag } from "../../core/storage.mjs";
import { template } from "../../ui/templates.mjs";
import { ownPhysique } from "./physique.mjs";
import { actorOf } from "./sheet.mjs";

const renderTraits = template("combat/actor/traits.hbs");

/** The traits whose level is no bonus, and that have words of their own for it. */
const UNSIGNED = ["vulnerability", "damageReduction", "regeneration", "rapidHealing"];

/**
 * @param {Scope} scope
 * @returns {string[]}
 */
function scopeLines({ only, except, source }) {
  return [
    only.length > 0 && t("traits.only", { types: listText(only) }),
    except.length > 0 && t("traits.except", { types: listText(except) }),
    source !== null && t("traits.source", { source }),
  ].filter((line) => typeof line === "string");
}

/**
 * @param {CountedTrait} found
 * @returns {string}
 */
function nameOf({ kind, level }) {
  const name = t(`trait.${kind}`);
  if (level === null) return name;
  if (UNSIGNED.includes(kind)) return t(`traits.${kind}`, { name, level: number(level) });
  return t("traits.bonus", { name, level: signed(level) });
}

/**
 * @param {TokenDocument} token
 * @param {CountedTrait[]} found
 * @returns {string}  HTML, whose buttons ask for the action `trait`. It is empty if there are none.
 */
export function traitsHtml(token, found) {
  const { uncounted } = ownPhysique(actorOf(token));
  const rows = found.map((trait) => ({
    kind: trait.kind,
    name: nameOf(trait),
    scope: scopeLines(trait.scope).join(" "),
    isCounted: !uncounted.includes(trait.kind),
  }));
  const summary = plural("traits.summary", rows.filter(({ isCounted }) => isCounted).length);
  return rows.length > 0 ? renderTraits({ summary, rows }) : "";
}

/**
 * @param {TokenDocument} token
 * @param {string | undefined} kind
 */
export function switchTrait(token, kind) {
  const actor = actorOf(token);
  const { uncounted } = ownPhysique(actor);
  const others = uncounted.filter((own) => own !== kind);
  return writeFlag(actor, "physique", { uncounted: others.length < uncounted.length ? others : [...others, kind] });
}
