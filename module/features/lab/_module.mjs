/** The injury lab: every system side by side. */

/** @import { Taken } from "./tokens.mjs" */

import { t } from "../../core/language.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { template } from "../../ui/templates.mjs";
import { Window } from "../../ui/window.mjs";
import { figureView } from "./chart.mjs";
import { csvOf } from "./csv.mjs";
import { pairingGroups, viewFields } from "./fields.mjs";
import { figureFor } from "./figures.mjs";
import { defaultSetup } from "./setup.mjs";
import { bodyFrom, takeFromTokens } from "./tokens.mjs";

const renderChart = template("features/lab/chart.hbs");

/** A change to one of these makes the target someone other than its token. */
const TARGETS_OWN = ["hp", "hpScale", "dr"];

/** A change to one of these changes which of a token's armor counts. */
const BLOWS_OWN = ["weapon", "type", "location"];

export function openLab() {
  const setup = { ...defaultSetup(), weapon: "0" };
  /** @type {Taken} */
  let taken = { weapons: [] };
  const groups = () => pairingGroups(setup, taken.weapons);

  /** @param {string} name */
  function changed(name) {
    if (name === "weapon") {
      const { figures, level } = taken.weapons[Number(setup.weapon)];
      Object.assign(setup, figures);
      setup.attacker.skill = level;
    }
    if (TARGETS_OWN.includes(name)) taken.target = undefined;
    if (TARGETS_OWN.includes(name) || /^(st$|attacker\.|target\.)/.test(name)) setup.names = "";
    if (taken.target && BLOWS_OWN.includes(name)) Object.assign(setup, bodyFrom(setup, taken.target));
  }

  function exportCsv() {
    const inputs = [{ legend: t("settings.lab.title"), fields: viewFields(setup) }, ...groups()];
    foundry.utils.saveDataToFile(csvOf(figureFor(setup), inputs, setup), "text/csv", `heave-ho-${setup.view}.csv`);
  }

  const chooser = new Chooser({
    values: setup,
    fields: () => viewFields(setup),
    groups,
    results: () => renderChart(figureView(figureFor(setup))),
    changed,
    actions: {
      tokens() {
        taken = takeFromTokens(setup);
        setup.weapon = "0";
      },
      csv: exportCsv,
    },
  });
  return new Window(chooser, {
    id: "lab",
    title: t("settings.lab.title"),
    icon: "fa-flask",
    position: { width: 1040 },
  }).open();
}
