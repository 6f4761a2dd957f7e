/** The window where the GM chooses the world's rules. */

/** @import { WorldSettings } from "../../core/settings.mjs" */

import { t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { completedRules, saveSettings, worldSettings } from "../../core/settings.mjs";
import { openForm } from "../../ui/form.mjs";
import { markSwitchedOn, offerHpForWounds, offerWoundsForHp } from "../wounds/_module.mjs";
import { exampleFor } from "./examples.mjs";
import { withPreset } from "./presets.mjs";
import { MESSY, ruleGroups } from "./rule-groups.mjs";
import { checkRules } from "./rules-check.mjs";
import { exportRules, importRules } from "./transfer.mjs";

/** @param {WorldSettings} values */
export async function saveRules(values) {
  checkRules(values);
  const wasWounding = worldSettings().wounds.enabled;
  if (values.wounds.enabled && !wasWounding) await markSwitchedOn();
  await saveSettings("rules", completedRules(values));
  if (values.wounds.enabled !== wasWounding) {
    attempt(async () => void (await (wasWounding ? offerHpForWounds() : offerWoundsForHp())));
  }
}

/**
 * Fills in the form, which the GM can still look over before saving.
 * @param {WorldSettings} values
 */
async function importInto(values) {
  const imported = await importRules();
  if (!imported) return;
  checkRules(imported);
  Object.assign(values, imported);
}

export function openRulesForm() {
  return openForm({
    id: "rules",
    title: t("settings.rules.title"),
    values: { ...worldSettings(), messy: "", preset: /** @type {Parameters<typeof withPreset>[0] | null} */ (null) },
    groups: (values) =>
      ruleGroups(values).map((group) => ({
        ...group,
        fields: group.fields.map((field) => ({ ...field, example: exampleFor(field, values) })),
      })),
    buttons: [
      { label: t("settings.export"), run: exportRules },
      { label: t("settings.import"), run: importInto },
    ],
    save: saveRules,
    changed(name, values) {
      if (name === "preset" && values.preset) Object.assign(values, withPreset(values.preset, values));
      if (name !== "messy" || !values.messy) return;
      Object.assign(values.strength, { hpScale: "basic" }, MESSY[values.messy]);
      Object.assign(values.wounds, { enabled: true, system: "conditional" });
    },
  });
}
