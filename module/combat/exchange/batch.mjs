/** The card that gathers many steps, with one short section for each token. */

/** @import { Posted } from "../cards/thread.mjs" */
/** @import { Section } from "../../ui/cards/view.mjs" */

import { t } from "../../core/language.mjs";
import { isHiddenFromUser, nameOf } from "../../ui/cards/card.mjs";
import { addPainter, sectionsFor } from "../../ui/cards/view.mjs";
import { isGenuine, postedIn } from "../cards/thread.mjs";
import { undo } from "./undo.mjs";

/** @param {Posted[]} steps  All by one token. @returns {Section} */
function summarise(steps) {
  const sections = steps.flatMap((posted) => sectionsFor(posted, {}));
  const headed = sections.filter(({ title }) => title);
  const buttons = sections.flatMap((section) => section.buttons ?? []);
  const others = buttons.filter(({ label }) => label !== t("undo.button"));
  const undoAll = async () => {
    for (const { card } of steps.toReversed()) await undo(card);
  };
  const notes = new Set(sections.filter(({ title }) => !title).flatMap(({ lines = [] }) => lines));
  const details = (/** @type {Section} */ { lines = [] }) =>
    lines.map((text) => ({ text, amount: null, applied: true }));
  return {
    title: nameOf(steps[0].card.by),
    lines: [
      ...headed.map(({ title, verdict }) =>
        verdict ? t("card.summary", { title, verdict: verdict.text }) : String(title),
      ),
      ...notes,
    ],
    working: headed.flatMap((section) => [...details(section), ...(section.working ?? [])]),
    buttons:
      others.length < buttons.length ? [...others, { label: t("undo.button"), isMinor: true, run: undoAll }] : others,
  };
}

export function registerBatchCard() {
  addPainter("batch", ({ message }) => {
    const steps = postedIn(message)
      .slice(1)
      .filter((posted) => isGenuine(posted) && !isHiddenFromUser(posted.card.by));
    const tokens = new Set(steps.map(({ card }) => card.by.uuid));
    return [...tokens].map((uuid) => summarise(steps.filter(({ card }) => card.by.uuid === uuid)));
  });
}
