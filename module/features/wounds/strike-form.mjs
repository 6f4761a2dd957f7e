/** Adjusting a hit before it is applied, and correcting one afterwards. */

/** @import { HitPreview, Strike, TokenRef } from "../../wasm/rules.mjs" */

import { requireSheet } from "../../combat/actor/sheet.mjs";
import { undo } from "../../combat/steps/actions.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { cardWithId } from "../../combat/table/chat.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { t } from "../../core/language.mjs";
import { Problem, unlessRefused } from "../../core/problems.mjs";
import { selectedToken, tokenAt } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { ownToken, refOf } from "../../ui/cards/tokens.mjs";
import { checkbox, locationOptions, named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { situationOf } from "./host-dialog.mjs";

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {HitPreview}
 */
const previewOn = (token, strike) => askReferee("showHit", { victim: refOf(token), strikes: [strike] }).hits[0];

/**
 * @param {TokenDocument} first  The victim, unless the user picks another.
 * @param {Strike} strike
 * @param {(token: TokenDocument, strike: Strike) => Promise<unknown>} apply
 */
function openStrikeForm(first, strike, apply) {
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
  const { location, isWound } = previewOn(first, strike);
  return openForm({
    id: "strike",
    title: t("wound.adjustTitle"),
    values: {
      victim: first.uuid,
      ...strike,
      location,
      ignoresDr: strike.divisor === null,
      divisor: strike.divisor ?? 1,
    },
    saveLabel: t(isWound ? "wound.apply" : "loss.apply"),
    groups({ victim, ...typed }) {
      const token = tokenFor(victim);
      const preview = unlessRefused(() =>
        previewOn(token, { ...typed, divisor: typed.ignoresDr ? null : typed.divisor }),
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
          note: t("wound.preview", { wound: preview?.result ?? t("dodge.unknown") }),
          compact: true,
          fields: [
            textField("dr", { placeholder: preview?.dr }),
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
      askReferee("checkHit", { victim: refOf(token), strikes: [own] });
      await apply(token, token === first ? own : { ...own, insteadOf: own.insteadOf ?? first.uuid });
    },
  });
}

/**
 * Opens the game system's own dialog, or else our form.
 * @param {{token: TokenRef | null, damage: string}} request
 */
export async function adjustHit({ token: ref, damage }) {
  const token = ownToken(ref ?? refOf(selectedToken()));
  const { lands, open, hits, suitsHostDialog } = askReferee("showHit", { victim: refOf(token), damage });
  if (!lands) throw new Problem("noLongerLands", { name: token.name });
  if (open.length === 0) throw new Problem("alreadyApplied");
  const posted = suitsHostDialog && cardWithId(damage);
  if (posted && (await adapter().applyInHost(posted, token, situationOf(hits[0]), open))) return;
  await openStrikeForm(token, hits[0].strike, (victim, strike) =>
    takeStepFor(victim, { injure: { damage, figure: open[0], strike } }),
  );
}

/** @param {{token: TokenRef, injury: string, damage: string, figure: number, strike: Strike}} request */
export function correctInjury({ token: ref, injury, damage, figure, strike: applied }) {
  const token = ownToken(ref);
  return openStrikeForm(token, applied, async (victim, strike) => {
    const isTaken =
      victim !== token && askReferee("showHit", { victim: refOf(victim), damage }).applied.includes(figure);
    if (isTaken) throw new Problem("alreadyApplied");
    if (!(await undo({ steps: [{ actor: token.actor.uuid, id: injury }] }))) throw new Problem("notCorrected");
    await takeStepFor(victim, { injure: { damage, figure, strike } });
  });
}
