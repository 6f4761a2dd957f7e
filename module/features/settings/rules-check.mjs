/** Refuses settings that the rules could not use, whether typed or imported. */

/** @import { WorldSettings } from "../../core/settings.mjs" */

import { rules } from "../../core/engine.mjs";
import { Problem } from "../../core/problems.mjs";
import { checkAs } from "../../ui/form.mjs";

/**
 * Lets the rules judge what was typed, by using it.
 * @param {WorldSettings} values
 */
export function checkRules(values) {
  if (!["gurps", "hero"].includes(values.ruleset)) throw new Problem("importWrongType", { path: "ruleset" });
  const { wounds, strength } = values;
  checkAs("throwing.", () => rules.planThrow({ st: 10, range: "x1", rules: values.throwing }));
  checkAs("dodging.", () => rules.dodge({ base: 8, location: "Torso", rules: values.dodging }));
  checkAs("strength.scale", () => rules.strength({ st: 10, strengthScale: strength.scale }));
  checkAs("strength.hpScale", () => rules.strength({ st: 10, strengthScale: strength.hpScale }));
  checkAs("strength.table", () => rules.strength({ st: 10, damageTable: strength.table }));
  checkAs("wounds.system", () =>
    rules.injury({ system: wounds.system, blow: { damage: 1, type: "cr" }, target: { hp: 10 } }),
  );
  checkAs("wounds.mooksDropAt", () =>
    rules.condition({ patient: { ht: 10, hp: 10, dropsAt: Number(wounds.mooksDropAt) }, records: [] }),
  );
  for (const [index, sport] of values.sports.entries()) {
    checkAs(`sports.${index}.`, () => rules.planThrow({ st: 10, range: "x1", sport }));
  }
  for (const name of /** @type {const} */ (["acrobaticsRate", "breakfallRate"])) {
    checkAs(`knockback.${name}`, () => rules.heroWayOut({ way: "acrobatics", rate: values.knockback[name] }));
  }
  const { enabled: _, lethality, ...penalties } = values.arete;
  checkAs("arete.", () => rules.areteProfile({ st: 10, rules: penalties }));
  for (const [level, percent] of Object.entries(lethality)) {
    checkAs(`arete.lethality.${level}`, () => rules.areteProfile({ st: 10, rules: { lethalPercents: [percent] } }));
  }
  const grid = {
    kind: /** @type {const} */ ("gridless"),
    size: 1,
    distance: 1,
    yardsPerUnit: values.map.unknownUnitYards ?? 0,
  };
  checkAs("map.unknownUnitYards", () => rules.blast({ grid, at: { x: 0, y: 0 }, radius: 0, tokens: [] }));
}
