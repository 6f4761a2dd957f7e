/** The forms behind the Wounds window's buttons. */

/** @import { CareKind, SiteState } from "../../wasm/rules.mjs" */

import { samePlaceIn } from "../../combat/actor/body.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { locationName, t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { LIGHTEST_WOUND, UNHURT } from "../../core/severity.mjs";
import { validate } from "../../core/validate.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { showDice } from "../../ui/cards/post.mjs";
import { checkbox, locationOptions, numberField, select, terms } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { addWound, giveCare } from "./care.mjs";
import { HOURS_IN_A_DAY, restAll, restParty } from "./rest.mjs";
import { severityOptions } from "./words.mjs";

/** @param {TokenDocument} token */
export function openAddForm(token) {
  const { locations } = requireSheet(token);
  const fields = [
    select("location", locationOptions(locations)),
    select("severity", severityOptions(LIGHTEST_WOUND)),
    checkbox("callsForRolls"),
  ];
  return openForm({
    id: "care",
    title: t("wounds.add"),
    values: {
      location: (samePlaceIn(locations, "Torso") ?? locations[0]).name,
      severity: "-4",
      callsForRolls: false,
    },
    groups: () => [{ legend: token.name, fields }],
    save: ({ location, severity, callsForRolls }) =>
      addWound(token, location, Number(severity), { quiet: !callsForRolls }),
  });
}

/**
 * @param {TokenDocument} token
 * @param {SiteState} site
 */
export function openEditForm(token, site) {
  return openForm({
    id: "care",
    title: t("wounds.edit"),
    values: { severity: String(site.severity), days: site.days },
    groups: () => [
      {
        legend: locationName(site.location),
        note: t("wounds.editNote"),
        fields: [select("severity", severityOptions(UNHURT)), numberField("days")],
      },
    ],
    async save({ severity, days }) {
      validate({ kind: "woundDays", value: { days: days ?? Number.NaN } });
      const actor = actorOf(token);
      const newDays = days === site.days ? null : days;
      if (Number(severity) !== site.severity) {
        await giveCare(actor, token, { kind: "setSeverity", site: site.key, amount: Number(severity), days: newDays });
      } else if (newDays !== null) {
        await giveCare(actor, token, { kind: "setDays", site: site.key, amount: newDays });
      }
    },
  });
}

/** @returns {CareKind[]}  Those that the world's rules allow. */
export function treatments() {
  const { firstAid, medicalCare } = worldSettings().wounds;
  return /** @type {CareKind[]} */ ([
    "heal",
    ...(firstAid ? ["firstAid"] : []),
    ...(medicalCare ? ["physician", "surgery"] : []),
  ]);
}

/**
 * @param {TokenDocument} token
 * @param {SiteState} site
 */
export function openTreatForm(token, site) {
  return openForm({
    id: "care",
    title: t("wounds.treat"),
    values: { kind: /** @type {CareKind} */ ("heal"), amount: 1, skill: 10, roll: /** @type {number | null} */ (null) },
    groups: ({ kind }) => [
      {
        legend: locationName(site.location),
        fields: [
          select("kind", terms("care.kind", treatments())),
          ...(kind === "heal" || kind === "firstAid"
            ? [numberField("amount", { label: t("care.hp"), hint: t("care.hpHint") })]
            : []),
          ...(kind === "heal" ? [] : [numberField("skill", { label: t("care.skill") }), numberField("roll")]),
        ],
      },
    ],
    async save({ kind, amount, skill, roll }) {
      validate({ kind: "care", value: { kind, amount, skill, roll } });
      const dice = kind !== "heal" && roll === null ? await rollDice("3d6") : null;
      const care = { kind, site: site.key, amount, skill, roll: kind === "heal" ? null : (dice?.total ?? roll) };
      if (dice) await showDice(token, [dice]);
      await giveCare(actorOf(token), token, care, { rolls: dice ? [dice] : [] });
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
      validate({ kind: "care", value: { kind: "rest", amount } });
      if (!token || wholeParty) return restParty(amount, token?.actor);
      return restAll([actorOf(token)], amount * HOURS_IN_A_DAY);
    },
  });
}
