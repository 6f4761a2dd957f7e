/** Adjusting a hit before it is applied, and correcting one afterwards. */

/** @import { Strike } from "./blow.mjs" */

import { requireSheet } from "../../combat/actor/sheet.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { Problem, unlessRefused } from "../../core/problems.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { checkbox, locationOptions, named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { previewWound } from "./apply.mjs";
import { victimOf } from "./blow.mjs";
import { isWound, previewLoss } from "./loss.mjs";
import { lossText, woundText } from "./words.mjs";

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {string}
 */
function resultOf(token, strike) {
  return isWound(strike) ? woundText(previewWound(token, strike)) : lossText(previewLoss(token, strike));
}

/**
 * @param {TokenDocument} first  The victim, unless the user picks another.
 * @param {Strike} strike
 * @param {(token: TokenDocument, strike: Strike) => Promise<unknown>} apply
 */
export function openStrikeForm(first, strike, apply) {
  const tokens = first.parent.tokens.contents.filter(({ actor }) => actor?.isOwner && adapter().supports(actor));
  /**
   * @param {string} uuid
   * @returns {TokenDocument}
   */
  const tokenFor = (uuid) => {
    const token = tokenAt(uuid);
    if (!token) throw new Problem("tokenGone", { name: first.name });
    return token;
  };
  return openForm({
    id: "strike",
    title: t("wound.adjustTitle"),
    values: {
      victim: first.uuid,
      ...strike,
      location: victimOf(first, strike).location,
      ignoresDr: strike.divisor === null,
      divisor: strike.divisor ?? 1,
    },
    saveLabel: t(isWound(strike) ? "wound.apply" : "loss.apply"),
    groups({ victim, ...typed }) {
      const token = tokenFor(victim);
      const preview = unlessRefused(() =>
        resultOf(token, { ...typed, divisor: typed.ignoresDr ? null : typed.divisor }),
      );
      return [
        {
          legend: t("wound.theHit"),
          compact: true,
          fields: [
            select(
              "victim",
              tokens.map(({ uuid, name }) => ({ value: uuid, label: name })),
            ),
            select("location", locationOptions(requireSheet(token).locations)),
            numberField("points"),
            select("type", orBlank(t("wound.noType"), named(choiceLists().damageType))),
            numberField("divisor"),
            numberField("blastYards"),
            ...["halfDamage", "fromFront", "tightBeam", "ignoresDr"].map((name) => checkbox(name)),
          ],
        },
        {
          legend: t("wound.theBody"),
          note: t("wound.preview", { wound: preview ?? t("dodge.unknown") }),
          compact: true,
          fields: [
            textField("dr", { placeholder: victimOf(token, { ...typed, dr: null }).target.dr?.join("; ") }),
            select("tolerance", orBlank(t("wound.asSheet"), terms("tolerance", choiceLists().tolerance))),
            numberField("vulnerability"),
            numberField("damageReduction"),
          ],
        },
      ];
    },
    async save({ victim, ignoresDr, ...typed }) {
      const token = tokenFor(victim);
      const own = { ...typed, divisor: ignoresDr ? null : (typed.divisor ?? 1) };
      // A correction undoes the old wound first, so the new one must be known to be good.
      resultOf(token, own);
      await apply(token, token === first ? own : { insteadOf: first.uuid, ...own });
    },
  });
}
