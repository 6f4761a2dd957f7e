/** Fills the lab's fields from the selected token and its target. */

/** @import { BodyQuery, LabBody } from "../../wasm/rules.mjs" */
/** @import { Setup } from "./setup.mjs" */

import { requireSheet } from "../../combat/actor/sheet.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { Problem } from "../../core/problems.mjs";
import { selectedToken, targets } from "../../foundry/scene.mjs";
import { mayInspect, refOf } from "../../ui/cards/tokens.mjs";

/** @typedef {{label: string, level: number, figures: Partial<Setup>}} LabWeapon */

/**
 * @typedef {object} Taken
 * @property {LabWeapon[]} weapons
 * @property {TokenDocument} [target]  While its HP and DR are in the fields.
 */

/**
 * @param {TokenDocument} token
 * @param {Partial<Omit<BodyQuery, "token">>} [blow]
 * @returns {LabBody}
 */
const labBodyOf = (token, { location = null, type = null } = {}) =>
  askReferee("showBody", { token: refOf(token), location, type });

/**
 * @param {TokenDocument} token
 * @returns {LabWeapon[]}  Its weapons whose damage rests on ST.
 */
const weaponsOf = (token) =>
  labBodyOf(token).weapons.map(({ label, level, ...figures }) => ({ label, level, figures }));

/**
 * @param {Setup} setup
 * @param {TokenDocument} token  Its armor is that at the chosen location.
 * @returns {Pick<Setup, "hp" | "hpScale" | "dr" | "body">}
 */
export function bodyFrom(setup, token) {
  const { hp, hpScale = "basic", dr, ...body } = labBodyOf(token, setup).target;
  return { hp, hpScale, dr: dr?.join("; ") ?? null, body };
}

/**
 * @param {TokenDocument} token
 * @returns {Setup["target"]}
 */
function fighterFrom(token) {
  const { st, dx, ht } = requireSheet(token);
  return { st, ht, skill: weaponsOf(token)[0]?.level ?? dx, defense: labBodyOf(token).defense };
}

/**
 * @param {Setup} setup
 * @returns {Taken}  The selected token attacks.
 */
export function takeFromTokens(setup) {
  const attacker = selectedToken();
  const target = targets().find(({ actor }) => actor);
  if (target && !mayInspect(refOf(target))) throw new Problem("notObserver", { name: target.name });
  const weapons = weaponsOf(attacker);
  const { scale, table } = labBodyOf(attacker);
  const { st, ...fighter } = fighterFrom(attacker);
  Object.assign(setup, { st, scale, table, body: {}, ...weapons[0]?.figures });
  const { hp, dr } = bodyFrom(setup, attacker);
  setup.attacker = { ...fighter, hp, dr };
  setup.names = [attacker.name, target?.name].filter(Boolean).join(" → ");
  if (target) Object.assign(setup, bodyFrom(setup, target), { target: fighterFrom(target) });
  return { weapons, target };
}
