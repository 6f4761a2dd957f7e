/** Fills the lab's fields from the selected token and its target. */

/** @import { Setup } from "./setup.mjs" */

import { mightOf } from "../../combat/actor/physique.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { rules } from "../../core/engine.mjs";
import { Problem, unlessRefused } from "../../core/problems.mjs";
import { selectedToken, targets } from "../../foundry/scene.mjs";
import { mayInspect, partyOf } from "../../ui/cards/party.mjs";
import { victimOf } from "../wounds/_module.mjs";

/** @typedef {{label: string, level: number, figures: Partial<Setup>}} LabWeapon */

/**
 * @typedef {object} Taken
 * @property {LabWeapon[]} weapons
 * @property {TokenDocument} [target]  While its HP and DR are in the fields.
 */

/**
 * @param {TokenDocument} token
 * @returns {LabWeapon[]}  Its weapons whose damage rests on ST.
 */
function weaponsOf(token) {
  const sheet = requireSheet(token);
  return [...sheet.melee, ...sheet.ranged].flatMap(({ name, mode, damage, level }) => {
    const hit = unlessRefused(() =>
      rules.hitDamage({ damage, mode, st: sheet.st, might: mightOf(actorOf(token), sheet) }),
    );
    if (!hit?.muscle) return [];
    const weight = sheet.items.find((item) => item.name === name)?.weight;
    const figures = {
      stroke: hit.muscle.kind,
      adds: hit.muscle.adds,
      type: hit.type ?? "cr",
      weaponWeight: weight ? String(weight) : null,
    };
    return [{ label: mode ? `${name}, ${mode}` : name, level, figures }];
  });
}

/**
 * @param {Setup} setup
 * @param {TokenDocument} token  Its armor is that at the chosen location.
 * @returns {Pick<Setup, "hp" | "hpScale" | "dr" | "body">}
 */
export function bodyFrom({ location, type }, token) {
  const { hp, hpScale = "basic", dr, ...body } = victimOf(token, { location, type, dr: null }).target;
  return { hp, hpScale, dr: dr?.join("; ") ?? null, body: { ...body, bodyWeight: requireSheet(token).weight } };
}

/**
 * @param {TokenDocument} token
 * @returns {Setup["target"]}
 */
function fighterFrom(token) {
  const { st, dx, ht, dodge } = requireSheet(token);
  return { st, ht, skill: weaponsOf(token)[0]?.level ?? dx, defense: dodge };
}

/**
 * @param {Setup} setup
 * @returns {Taken}  The selected token attacks.
 */
export function takeFromTokens(setup) {
  const attacker = selectedToken();
  const target = targets().find(({ actor }) => actor);
  if (target && !mayInspect(partyOf(target))) throw new Problem("notObserver", { name: target.name });
  const weapons = weaponsOf(attacker);
  const { scale, table } = mightOf(actorOf(attacker), requireSheet(attacker));
  const { st, ...fighter } = fighterFrom(attacker);
  Object.assign(setup, { st, scale, table, body: {}, ...weapons[0]?.figures });
  const { hp, dr } = bodyFrom(setup, attacker);
  setup.attacker = { ...fighter, hp, dr };
  setup.names = [attacker.name, target?.name].filter(Boolean).join(" → ");
  if (target) Object.assign(setup, bodyFrom(setup, target), { target: fighterFrom(target) });
  return { weapons, target };
}
