/** The text that a message of ours keeps, for a chat export or a world without the module. */

/** @import { Posted } from "../../ui/cards/card.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { storedText } from "../../ui/cards/post.mjs";
import { titleWith } from "../../ui/cards/section.mjs";
import { forAnyone, isHiddenFromUser, nameOf } from "../../ui/cards/tokens.mjs";
import { postedIn } from "../table/chat.mjs";
import { unposted } from "../table/referee.mjs";
import { showCards } from "./sections.mjs";

/**
 * @param {Posted} posted
 * @returns {string[]}
 */
function linesOf(posted) {
  const { title, verdict, gist } = unlessRefused(() => showCards([posted], {}, { isBrief: true }).steps[0][0]) ?? {};
  if (!title) return [];
  const heading = titleWith(title, verdict);
  const { by } = posted.card;
  return [by.uuid ? t("undo.step", { name: nameOf(by), title: heading }) : heading, ...(gist ? [gist] : [])];
}

/**
 * Every client holds a message's text, so it says only what everyone may know.
 * @param {ChatMessage} message  One that is about to be made.
 */
export function storeWhatHappened(message) {
  if (!isLoaded() || !message.content.includes("heave-ho-fallback")) return;
  const [own, ...gathered] = postedIn(message);
  if (!own) return;
  // The referee finds a card by its id, and this one is not in the log yet.
  unposted.push(own.card);
  try {
    const lines = forAnyone(() => {
      const told = gathered.length > 0 ? gathered.filter(({ card }) => !isHiddenFromUser(card.by)) : [own];
      return told.flatMap(linesOf);
    });
    if (lines.length > 0) message.updateSource({ content: storedText(lines) });
  } finally {
    unposted.pop();
  }
}
