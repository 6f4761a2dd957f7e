/** Each user's choices for the range bands. */

import { t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { DISPLAY_DEFAULTS, displaySettings, saveSettings } from "../../core/settings.mjs";
import { isHero } from "../../systems/hosts.mjs";
import { checkbox, colorField, numberField } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";

/**
 * @param {string} name
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
function assertBetween(name, value, min, max) {
  if (value === null || !(value >= min && value <= max)) {
    throw new Problem("between", { name: t(`field.${name}`), min, max });
  }
}

export function openDisplayForm() {
  const names = isHero() ? "hero.color" : "band.name";
  const colors = Object.keys(DISPLAY_DEFAULTS.colors).map((kind) =>
    colorField(`colors.${kind}`, { label: t(`${names}.${kind}`) }),
  );
  return openForm({
    id: "display",
    title: t("settings.display.title"),
    values: displaySettings(),
    groups: () => [
      {
        legend: t("settings.group.when"),
        fields: (isHero() ? ["bands"] : ["bands", "combatOnly", "shots", "labels", "woundChance"]).map((name) =>
          checkbox(name),
        ),
      },
      {
        legend: t("settings.group.look"),
        compact: true,
        fields: [...colors, numberField("lineWidth"), numberField("fillPercent")],
      },
    ],
    buttons: [{ label: t("button.reset"), run: (values) => Object.assign(values, structuredClone(DISPLAY_DEFAULTS)) }],
    save: (values) => {
      assertBetween("lineWidth", values.lineWidth, 1, 10);
      assertBetween("fillPercent", values.fillPercent, 0, 50);
      return saveSettings("display", values);
    },
  });
}
