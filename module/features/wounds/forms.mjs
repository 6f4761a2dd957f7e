/** The forms behind the Wounds window's buttons. */

/** @import { CareKind, CareOption, SiteView } from "../../wasm/rules.mjs" */

import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { t } from "../../core/language.mjs";
import { severityOptions } from "../../core/severity.mjs";
import { validate } from "../../core/validate.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { checkbox, locationOptions, numberField, select, terms } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { hoursOf, restAll, restParty } from "./rest.mjs";

/**
 * @param {TokenDocument} token
 * @param {string} usualLocation
 */
export function openAddForm(token, usualLocation) {
  const { locations } = requireSheet(token);
  /** @param {string} location  A limb is crippled by less than a body is, so a Severity has another name there. */
  const fieldsFor = (location) => {
    const names = askReferee("listSeverities", { token: refOf(token), location });
    const severities = severityOptions("lightest").map((own, index) => ({
      ...own,
      label: names[index] ?? own.label,
    }));
    return [select("location", locationOptions(locations)), select("severity", severities), checkbox("callsForRolls")];
  };
  return openForm({
    id: "care",
    title: t("wounds.add"),
    values: {
      location: usualLocation,
      severity: "-4",
      callsForRolls: false,
    },
    groups: ({ location }) => [{ legend: token.name, fields: fieldsFor(location) }],
    save: ({ location, severity, callsForRolls }) =>
      takeStepFor(token, { addWound: { location, severity: Number(severity), quiet: !callsForRolls } }),
  });
}

/**
 * @param {TokenDocument} token
 * @param {SiteView} site
 */
export function openEditForm(token, site) {
  return openForm({
    id: "care",
    title: t("wounds.edit"),
    values: { severity: String(site.severity), days: site.days },
    groups: () => [
      {
        legend: site.location,
        note: t("wounds.editNote"),
        fields: [select("severity", severityOptions("unhurt")), numberField("days")],
      },
    ],
    async save({ severity, days }) {
      validate({ kind: "woundDays", value: { days: days ?? Number.NaN } });
      const newDays = days === site.days ? null : days;
      if (Number(severity) !== site.severity) {
        await takeStepFor(token, {
          care: { kind: "setSeverity", site: site.key, amount: Number(severity), days: newDays },
        });
      } else if (newDays !== null) {
        await takeStepFor(token, { care: { kind: "setDays", site: site.key, amount: newDays } });
      }
    },
  });
}

/**
 * @param {TokenDocument} token
 * @param {SiteView} site
 * @param {CareOption[]} kinds
 */
export function openTreatForm(token, site, kinds) {
  return openForm({
    id: "care",
    title: t("wounds.treat"),
    values: { kind: /** @type {CareKind} */ ("heal"), amount: 1, skill: 10, roll: /** @type {number | null} */ (null) },
    groups: ({ kind }) => [
      {
        legend: site.location,
        fields: [
          select(
            "kind",
            terms(
              "care.kind",
              kinds.map((own) => own.kind),
            ),
          ),
          ...(kinds.some((own) => own.kind === kind && own.hasAmount)
            ? [numberField("amount", { label: t("care.hp"), hint: t("care.hpHint") })]
            : []),
          ...(kinds.some((own) => own.kind === kind && own.isRolled)
            ? [numberField("skill", { label: t("care.skill") }), numberField("roll")]
            : []),
        ],
      },
    ],
    async save({ kind, amount, skill, roll }) {
      validate({ kind: "care", value: { kind, amount, skill, roll } });
      await takeStepFor(token, { care: { kind, site: site.key, amount, skill, roll } });
    },
  });
}

/** @param {TokenDocument | null} token  Null for the whole party. */
export function openRestForm(token) {
  return openForm({
    id: "care",
    title: t("wounds.rest"),
    values: { amount: 1, wholeParty: !token },
    groups: () => [
      {
        legend: t("wounds.rest"),
        fields: [numberField("amount", { label: t("care.days") }), ...(token ? [checkbox("wholeParty")] : [])],
      },
    ],
    save({ amount, wholeParty }) {
      if (!token || wholeParty) return restParty(amount, token?.actor);
      return restAll([actorOf(token)], hoursOf(amount, "days"));
    },
  });
}
