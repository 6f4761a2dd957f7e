/** The injury lab: every system side by side. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Setup } from "./figures.mjs" */

import { mightOf } from "../../combat/actor/physique.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { Problem, unlessRefused } from "../../core/problems.mjs";
import { selectedToken, targets } from "../../foundry/scene.mjs";
import { humanLocations } from "../../systems/shared/human.mjs";
import { mayInspect, partyOf } from "../../ui/cards/party.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { locationOptions, named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { template } from "../../ui/templates.mjs";
import { Window } from "../../ui/window.mjs";
import { victimOf } from "../wounds/_module.mjs";
import { csvOf, figureView } from "./chart.mjs";
import { DEFAULT_SETUP, figureFor } from "./figures.mjs";

const renderChart = template("features/lab/chart.hbs");

/** @typedef {{label: string, figures: Partial<Setup>}} LabWeapon */

/**
 * @param {TokenDocument} token
 * @returns {LabWeapon[]}  Its weapons whose damage rests on ST.
 */
function weaponsOf(token) {
  const sheet = requireSheet(token);
  return [...sheet.melee, ...sheet.ranged].flatMap(({ name, mode, damage }) => {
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
    return [{ label: mode ? `${name}, ${mode}` : name, figures }];
  });
}

/**
 * @param {Setup} setup
 * @param {TokenDocument | undefined} token  Its armor is that at the chosen location.
 */
function takeTarget(setup, token) {
  if (!token?.actor) {
    setup.body = {};
    return;
  }
  const { hp, hpScale, dr, ...body } = victimOf(token, { location: setup.location, type: setup.type, dr: null }).target;
  const bodyWeight = requireSheet(token).weight;
  Object.assign(setup, { hp, hpScale, dr: dr?.join("; "), body: { ...body, bodyWeight } });
}

/**
 * @param {Setup} setup
 * @returns {{weapons: LabWeapon[], target?: TokenDocument}}  The selected token attacks.
 */
function takeFromTokens(setup) {
  const attacker = selectedToken();
  const [target] = targets();
  if (target && !mayInspect(partyOf(target))) throw new Problem("notObserver", { name: target.name });
  const sheet = requireSheet(attacker);
  const weapons = weaponsOf(attacker);
  const { scale, table } = mightOf(actorOf(attacker), sheet);
  Object.assign(setup, {
    st: sheet.st,
    scale,
    table,
    names: [attacker.name, target?.name].filter(Boolean).join(" → "),
    ...weapons[0]?.figures,
  });
  takeTarget(setup, target);
  return { weapons, target };
}

/**
 * @param {Setup} setup
 * @param {LabWeapon[]} weapons
 * @returns {Field[]}
 */
function fieldsFor({ view }, weapons) {
  const viewField = select("view", terms("lab.view", ["severity", "heat", "lift", "damage", "hp", "cost", "realism"]));
  if (view === "realism") return [viewField];
  if (view !== "severity" && view !== "heat")
    return [viewField, select("against", terms("lab.against", ["st", "weight"]))];
  const weaponOptions = weapons.map(({ label }, index) => ({ value: String(index), label }));
  return [
    viewField,
    view === "heat" ? select("system", terms("system", choiceLists().system)) : numberField("st"),
    select("scale", terms("scale", choiceLists().scale)),
    select("table", orBlank(t("lab.ownTable"), terms("table", choiceLists().table))),
    ...(weapons.length > 0 ? [select("weapon", weaponOptions)] : []),
    select("stroke", terms("stroke", choiceLists().stroke), { label: t("lab.stroke") }),
    numberField("adds"),
    select("type", named(choiceLists().damageType)),
    textField("weaponWeight"),
    numberField("hp"),
    select("hpScale", terms("scale", choiceLists().scale)),
    select("location", locationOptions(humanLocations())),
    ...(view === "heat" ? [] : [textField("dr")]),
  ];
}

export function openLab() {
  const setup = { ...DEFAULT_SETUP, weapon: "0" };
  /** @type {ReturnType<typeof takeFromTokens>} */
  let taken = { weapons: [] };
  const chooser = new Chooser({
    values: setup,
    fields: () => fieldsFor(setup, taken.weapons),
    results: () => renderChart(figureView(figureFor(setup))),
    changed(name) {
      if (name === "weapon") Object.assign(setup, taken.weapons[Number(setup.weapon)].figures);
      if (["weapon", "type", "location"].includes(name)) takeTarget(setup, taken.target);
    },
    actions: {
      tokens() {
        taken = takeFromTokens(setup);
        setup.weapon = "0";
      },
      csv: () => foundry.utils.saveDataToFile(csvOf(figureFor(setup)), "text/csv", `heave-ho-${setup.view}.csv`),
    },
  });
  return new Window(chooser, {
    id: "lab",
    title: t("settings.lab.title"),
    icon: "fa-flask",
    position: { width: 940 },
  }).open();
}
