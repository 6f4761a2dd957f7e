/** The window where the GM chooses the world's rules. */

/** @import { WorldSettings } from "../../core/settings.mjs" */
/** @import { Preset } from "../../core/switch-types.js" */
/** @import { Group } from "../../ui/form.mjs" */

import { catalog } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { completedRules, saveSettings, worldSettings } from "../../core/settings.mjs";
import { openForm } from "../../ui/form.mjs";
import { markSwitchedOn, offerHpForWounds, offerWoundsForHp } from "../wounds/_module.mjs";
import { exampleFor } from "./examples.mjs";
import { withPreset } from "./presets.mjs";
import { ruleGroups } from "./rule-groups.mjs";
import { checkRules } from "./rules-check.mjs";
import { exportRules, importRules } from "./transfer.mjs";

/** @param {WorldSettings} values */
export async function saveRules(values) {
  checkRules(values);
  const wasWounding = worldSettings().wounds.enabled;
  if (values.wounds.enabled && !wasWounding) await markSwitchedOn();
  await saveSettings("rules", completedRules(values));
  if (values.wounds.enabled === wasWounding) return;
  // The form closes without waiting for the GM to answer the offer.
  const offerConversion = wasWounding ? offerHpForWounds : offerWoundsForHp;
  attempt(async () => {
    await offerConversion();
  });
}

/**
 * Fills in the form, which the GM can still look over before saving.
 * @param {WorldSettings} values
 */
async function importInto(values) {
  const imported = await importRules();
  if (imported) Object.assign(values, imported);
}

/** @typedef {WorldSettings & {preset: Preset | null, messy: string | null}} FormValues */

/**
 * @param {WorldSettings} values
 * @returns {Group[]}
 */
function groupsWithExamples(values) {
  return ruleGroups(values).map((group) => {
    const fields = group.fields.map((field) => ({ ...field, example: exampleFor(field, values) }));
    return { ...group, fields };
  });
}

/**
 * Sets the switches that a preset stands for, once it is picked.
 * @param {string} name  The field that changed.
 * @param {FormValues} values
 */
function applyPreset(name, values) {
  if (name === "preset" && values.preset) Object.assign(values, withPreset(values.preset, values));
  const messy = name === "messy" && catalog().messySolutions.find((solution) => solution.name === values.messy);
  if (messy) {
    Object.assign(values.strength, messy.strength);
    Object.assign(values.wounds, messy.wounds);
  }
}

export function openRulesForm() {
  /** @type {FormValues} */
  const values = { ...worldSettings(), preset: null, messy: null };
  return openForm({
    id: "rules",
    title: t("settings.rules.title"),
    values,
    groups: groupsWithExamples,
    buttons: [
      { label: t("settings.export"), run: exportRules },
      { label: t("settings.import"), run: importInto },
    ],
    save: saveRules,
    changed: applyPreset,
  });
}
