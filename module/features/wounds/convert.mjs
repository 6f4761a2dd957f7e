/** Switching between lost HP and wounds, for every actor at once, with a preview and an Undo. */

/** @import { StepRef, Way } from "../../wasm/rules.mjs" */

import { takeStep } from "../../combat/steps/step.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { t } from "../../core/language.mjs";
import { confirmHtml } from "../../core/problems.mjs";
import { refOf, refOfActor } from "../../ui/cards/tokens.mjs";
import { template } from "../../ui/templates.mjs";
import { ownCharacters } from "./rest.mjs";

const renderPreview = template("features/wounds/conversion.hbs");

/**
 * @param {Way} way
 * @returns {Promise<boolean>}  Whether anyone has anything to convert.
 */
async function offer(way) {
  const rows = ownCharacters().flatMap((actor) => askReferee("showConversion", { by: refOfActor(actor), way }) ?? []);
  if (rows.length === 0) return false;
  const content = renderPreview({ text: t(`convert.${way}.text`), rows });
  if (!(await confirmHtml(t(`convert.${way}.title`), content, t(`convert.${way}.yes`)))) return true;
  /** @type {StepRef[]} */
  const entries = [];
  try {
    // An unlinked copy sees its base actor's HP and wounds through its own, so the copies go first.
    for (const actor of ownCharacters().toReversed()) {
      const card = await takeStep({ by: refOfActor(actor), choice: { convert: way } });
      if (card) entries.unshift({ actor: actor.uuid, id: card.id });
    }
  } finally {
    // What was done before a failure has been stored, so it needs its Undo.
    if (entries.length > 0) await takeStep({ by: refOf(null), choice: { reportConversion: { way, entries } } });
  }
  return true;
}

export const offerWoundsForHp = () => offer("toWounds");

export const offerHpForWounds = () => offer("toHp");
