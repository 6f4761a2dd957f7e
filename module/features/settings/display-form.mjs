/** Each user's choices for the range bands, the map and the cards. */

/** @import { DisplaySettings } from "../../core/settings.mjs" */
/** @import { Group } from "../../ui/form.mjs" */

import { catalog } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { isRefusal, Problem } from "../../core/problems.mjs";
import { DISPLAY_DEFAULTS, displaySettings, saveSettings } from "../../core/settings.mjs";
import { validate } from "../../core/validate.mjs";
import { isHero } from "../../systems/hosts.mjs";
import { checkbox, colorField, numberField } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";

/** @param {DisplaySettings} values */
function checkDisplay({ lineWidth, fillPercent }) {
  try {
    validate({ kind: "display", value: { lineWidth, fillPercent } });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // Both ranges are narrow, so the message gives the whole range in place of the one bound that was crossed.
    const bounds = catalog().displayBounds[error.field === "lineWidth" ? "lineWidth" : "fillPercent"];
    throw new Problem("between", { name: t(`field.${error.field}`), ...bounds });
  }
}

/** @returns {Group[]} */
function displayGroups() {
  const switches = isHero() ? ["bands"] : ["bands", "combatOnly", "shots", "labels", "woundChance"];
  const colorWords = isHero() ? "hero.color" : "band.name";
  const colors = Object.keys(DISPLAY_DEFAULTS.colors).map((kind) =>
    colorField(`colors.${kind}`, { label: t(`${colorWords}.${kind}`) }),
  );
  const extras = ["foldCards", "prompt", "animate", "hurtMarks"];
  return [
    { legend: t("settings.group.table"), fields: extras.map((name) => checkbox(name)) },
    { legend: t("settings.group.when"), fields: switches.map((name) => checkbox(name)) },
    {
      legend: t("settings.group.look"),
      compact: true,
      fields: [...colors, numberField("lineWidth"), numberField("fillPercent")],
    },
  ];
}

export function openDisplayForm() {
  return openForm({
    id: "display",
    title: t("settings.display.title"),
    values: displaySettings(),
    groups: displayGroups,
    buttons: [{ label: t("button.reset"), run: (values) => Object.assign(values, structuredClone(DISPLAY_DEFAULTS)) }],
    save(values) {
      checkDisplay(values);
      return saveSettings("display", values);
    },
  });
}
