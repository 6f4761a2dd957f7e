/** The Wounds window. */

/** @import { Condition, SiteState } from "../../wasm/rules.mjs" */

import { conditionOf } from "../../combat/actor/condition.mjs";
import { statusesOf } from "../../combat/actor/marks.mjs";
import { openPhysiqueForm } from "../../combat/actor/physique-form.mjs";
import { plightOf } from "../../combat/actor/plight.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { switchTrait, traitsHtml, traitsOf } from "../../combat/actor/traits.mjs";
import { align } from "../../combat/ledger/align.mjs";
import { locationName, number, optional, plural, t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { LIGHTEST_WOUND } from "../../core/severity.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { template } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { addWound } from "./care.mjs";
import { recentDeeds, undoDeed } from "./deeds.mjs";
import { fatigueWound } from "./fatigue.mjs";
import { figureOf } from "./figure.mjs";
import { openAddForm, openEditForm, openRestForm, openTreatForm } from "./forms.mjs";
import { rollDue } from "./owed.mjs";
import { dueText, severityOptions, woundText } from "./words.mjs";

const renderSites = template("features/wounds/sites.hbs");

/**
 * @param {TokenDocument} token
 * @param {SiteState} site
 * @returns {object}
 */
function siteView(token, site) {
  const { key, location, days, severity, effect, crippled, destroyed, bleeding, repeats } = site;
  const details = [
    plural("wounds.days", days),
    key === "" && optional(`wounds.means.${effect}`),
    destroyed ? t("wounds.destroyed") : crippled && t("wounds.crippled"),
    bleeding && t("status.bleeding"),
  ];
  return {
    location: locationName(location),
    wound: woundText(site),
    effect,
    track: severityOptions(LIGHTEST_WOUND).map(({ value }) => Number(value) <= severity),
    details: details.filter(Boolean).join(" · "),
    repeats: repeats.map((roll) => dueText(token, roll)),
  };
}

/**
 * @param {TokenDocument} token
 * @param {Condition} condition
 * @returns {string}
 */
function results(token, { sites, robustness, statuses: lasting, bloodLost }) {
  const { enabled, fatigue } = worldSettings().wounds;
  const { hp, maxHp } = requireSheet(token);
  const statuses = enabled ? lasting : statusesOf(actorOf(token));
  const notes = [
    enabled ? t("wounds.robustness", { robustness }) : t("loss.left", { hp: number(hp), max: number(maxHp) }),
    enabled && sites.length === 0 && t("wounds.none"),
    statuses.map((status) => t(`status.${status}`)).join(" · "),
    bloodLost > 0 && t("wounds.bloodLost", { fp: bloodLost }),
  ];
  const actions = [
    enabled && "add",
    (sites.length > 0 || hp < maxHp) && "rest",
    enabled && fatigue && fatigueWound(token) && "fatigue",
    "physique",
  ];
  return renderSites({
    notes: notes.filter(Boolean),
    figure: figureOf(token, sites),
    sites: sites.map((site) => siteView(token, site)),
    due: plightOf(actorOf(token)).rolls.map((roll) => dueText(token, roll)),
    deeds: recentDeeds(actorOf(token)),
    buttons: actions.filter(Boolean).map((action) => ({ action, label: t(`wounds.${action}`) })),
  });
}

/** @param {TokenDocument} token */
export async function openWoundsPanel(token) {
  // Importing a sheet again can reset the game system's tracker.
  await align(actorOf(token));
  let condition = conditionOf(actorOf(token));
  /** @param {DOMStringMap} data */
  const siteAt = ({ site }) => condition.sites[Number(site)];
  const chooser = new Chooser({
    values: {},
    prepare() {
      condition = conditionOf(actorOf(token));
    },
    fields: () => [],
    results: () => results(token, condition) + traitsHtml(token, traitsOf(token).wounds),
    actions: {
      due: ({ index }) => rollDue(token, plightOf(actorOf(token)).rolls[Number(index)], adapter().roll),
      repeat: (data) => rollDue(token, { ...siteAt(data).repeats[Number(data.index)], repeats: true }, adapter().roll),
      treat: (data) => openTreatForm(token, siteAt(data)),
      edit: (data) => openEditForm(token, siteAt(data)),
      undo: ({ id = "" }) => undoDeed(actorOf(token), id),
      add: () => openAddForm(token),
      rest: () => openRestForm(token),
      trait: ({ kind }) => switchTrait(token, kind),
      physique: () => openPhysiqueForm(token),
      async fatigue() {
        const wound = fatigueWound(token);
        if (wound) await addWound(token, null, wound.severity, { quiet: false, id: wound.id });
      },
    },
  });
  const { enabled } = worldSettings().wounds;
  await openTokenWindow(token, chooser, {
    id: "wounds",
    icon: "fa-heart-crack",
    isOn: () => worldSettings().wounds.enabled === enabled,
  });
}
