/** Our lost HP beside the installed GGA's own damage calculator. docs/fight.md lists where they differ on purpose. */

import { character } from "../host/worlds/characters.mjs";
import { isInstalled } from "../installed-systems.mjs";
import { rules } from "../node/built.mjs";
import { seeded } from "../seeded.mjs";
import { duel, expect, test } from "./table.mjs";

test.skip(!isInstalled("gurps"), "HEAVE_HO_SYSTEMS names no installed GGA.");

const BODIES = { Brunna: 16, Orc: 11, Cat: 4, Ogre: 35 };
const TYPES = ["burn", "cor", "cr", "cut", "fat", "imp", "pi-", "pi", "pi+", "pi++", "tox"];
const ROLES = { Arm: "limb", Leg: "limb", Hand: "extremity", Foot: "extremity", Torso: "chest", Groin: "groin" };
const LOCATIONS = Object.values(character("").system.hitlocations).map(({ where }) => where);

function hitsFrom(seed, count) {
  const { pick, chance, next } = seeded(seed);
  return Array.from({ length: count }, () => ({
    body: pick(Object.keys(BODIES)),
    points: 1 + Math.floor(next() * 40),
    type: pick(TYPES),
    location: pick(LOCATIONS),
    tolerance: pick([null, null, "unliving", "homogenous", "diffuse"]),
    divisor: pick([1, 1, 1, 2, 3, 5, 10, 0.5, 0.2, null]),
    dr: pick([0, 0, 1, 2, 4, 7, 12]),
    isFlexible: chance(0.3),
    isHalved: chance(0.15),
    isTightBeam: chance(0.3),
    vulnerability: pick([null, null, null, 2, 3]),
  }));
}

/** Runs in the page. */
async function askGga(hits) {
  const { CompositeDamageCalculator } = await import(
    foundry.utils.getRoute("systems/gurps/module/damage/damagecalculator.js")
  );
  return hits.map((hit) => {
    const { points: damage, type, location, tolerance, divisor, dr, vulnerability } = hit;
    const actor = game.actors.getName(hit.body);
    const damageModifier = type === "burn" && hit.isTightBeam ? "tbb" : "";
    const data = { damage, damageType: type, damageModifier, armorDivisor: divisor ?? -1, hitlocation: location };
    const calculator = Object.assign(new CompositeDamageCalculator(actor, [data]), {
      userEnteredDR: dr,
      isFlexibleArmor: hit.isFlexible,
      isRangedHalfDamage: hit.isHalved,
      isInjuryTolerance: tolerance !== null,
      injuryToleranceType: tolerance,
      isVulnerable: vulnerability !== null,
      vulnerabilityMultiple: vulnerability,
    });
    return { ...hit, theirs: calculator.pointsToApply, through: calculator.penetratingDamage };
  });
}

function askRules(hit) {
  const { points: damage, location, tolerance, divisor, vulnerability, isHalved: halfDamage } = hit;
  const type = hit.type === "burn" && hit.isTightBeam ? "burn tbb" : hit.type;
  const blow = { damage, type, location, armorDivisor: divisor, ignoresDr: divisor === null, halfDamage };
  const target = { hp: BODIES[hit.body], dr: [`${hit.dr}${hit.isFlexible ? "*" : ""}`], tolerance, vulnerability };
  return { ...hit, ours: rules.hpInjury({ system: "conditional", blow, target }).lost };
}

const DELIBERATE = {
  "what gets through does at least 1": ({ ours, theirs, through }) => through > 0 && theirs === 0 && ours === 1,
  "fatigue damage takes no location's multiplier or cap": ({ ours, type, ...hit }) =>
    type === "fat" && ours === askRules({ ...hit, type, location: "Torso" }).ours && hit.location !== "Torso",
  "a diffuse body takes no more from blunt trauma than from any blow": ({ ours, through, tolerance }) =>
    tolerance === "diffuse" && through === 0 && (ours === 1 || ours === 2),
};

test("10,000 seeded hits cost the same HP as by GGA's own calculator", async ({ table }) => {
  const actors = Object.entries(BODIES).map(([name, hp]) => character(name, { hp }));
  // GGA 1.0 takes a part's role from its row, where 0.18 has a table.
  for (const row of actors.flatMap(({ system }) => Object.values(system.hitlocations)))
    row.role = ROLES[row.where.split(" ").at(-1)];
  const gm = await table(duel({ actors })).join("gm");
  const results = (await gm.page.evaluate(askGga, hitsFrom("calculator", 10_000))).map(askRules);
  let differing = results.filter(({ ours, theirs }) => ours !== theirs);
  console.log(`${results.length - differing.length} of ${results.length} hits agree.`);
  for (const [reason, explains] of Object.entries(DELIBERATE)) {
    console.log(`${differing.filter(explains).length} differ, because ${reason}.`);
    differing = differing.filter((hit) => !explains(hit));
  }
  expect(differing).toEqual([]);
});
