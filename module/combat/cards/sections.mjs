/** The sections of some cards: the referee's, and those of the kinds that a feature draws by itself. */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { CardButton, Draft, RowView, Section } from "../../ui/cards/section.mjs" */
/** @import { Button, CardsView, Offer, StepView, VictimRow } from "../../wasm/rules.mjs" */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { ALL_HITS, noteRead } from "../../core/reading.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { isPlayedByUser } from "../../foundry/scene.mjs";
import { portraitOf } from "../../ui/cards/portraits.mjs";
import { isClosed, titleWith } from "../../ui/cards/section.mjs";
import { actorOfRef, isHiddenFromUser, isTellingAnyone, nameOf } from "../../ui/cards/tokens.mjs";
import { locationOptions, select } from "../../ui/fields.mjs";
import { runAction } from "../steps/actions.mjs";
import { isGenuine } from "../table/authors.mjs";
import { BATCH, descendantsOf, isRepeat, postedIn } from "../table/chat.mjs";
import { features } from "../table/features.mjs";
import { askReferee } from "../table/referee.mjs";

/**
 * @param {Button} button
 * @returns {CardButton}
 */
export function cardButton({ action, isForGm, ...button }) {
  const [request] = ("take" in action && action.take) || ("batch" in action && action.batch) || [];
  const actor = request && actorOfRef(request.by);
  if ("resolveAll" in action) noteRead(ALL_HITS);
  const isAnothers = Boolean(actor && !isPlayedByUser(actor) && !isForGm);
  return { ...button, ...("undo" in action && { undoes: "step" }), isAnothers, run: () => runAction(action) };
}

/**
 * @param {VictimRow} row
 * @returns {RowView}
 */
function rowView({ token, details, verdict }) {
  return { name: nameOf(token), portrait: portraitOf(token), details: details.join(" · "), verdict };
}

/**
 * @param {Offer} offer
 * @returns {Section}
 */
function offerSection({ picker, buttons, row, ...offer }) {
  const section = { ...offer, ...(row && { row: rowView(row) }), buttons: buttons.map(cardButton) };
  if (!picker) return section;
  const { key, picked, locations } = picker;
  const field = select(`locations.${key}`, locationOptions(locations.map((name) => ({ name }))), {
    label: t("field.location"),
  });
  return { ...section, fields: [field], values: { locations: { [key]: picked } } };
}

/** @returns {Section[]}  For a card whose author had no right to its step. */
export const forgedSections = () => [
  game.user.isGM ? { lines: [t("card.forged")], isClosing: true } : { hidesMessage: true },
];

/**
 * @param {StepView} view
 * @returns {Section[]}
 */
function sectionsOf({ headline, offers, closing, undo, isDormant, isForged, isInRow }) {
  if (isForged) return forgedSections();
  if (isDormant) return [{ hidesMessage: true }];
  return [
    ...(headline ? [{ ...headline, isInRow, buttons: headline.buttons.map(cardButton) }] : []),
    ...offers.map(offerSection),
    ...(undo ? [{ buttons: [cardButton(undo)] }] : []),
    ...(closing ? [{ lines: [closing], isClosing: true }] : []),
  ];
}

/**
 * @param {Section[]} sections  Of one card.
 * @returns {Section[]}  With no buttons or fields, if the card no longer counts.
 */
function closedIfVoid(sections) {
  if (!isClosed(sections)) return sections;
  const closed = sections.map(({ buttons: _buttons, fields: _fields, ...section }) => section);
  return closed.filter(({ title, lines, brief }) => title || brief?.title || lines?.length);
}

/**
 * One step that cannot be drawn must not take the rest of its exchange with it.
 * @param {Posted} posted
 * @param {Draft} draft
 * @returns {Section[]}
 */
function painted(posted, draft) {
  try {
    return features().flatMap(({ painters = [] }) => painters.flatMap((paint) => paint(posted, draft)));
  } catch (error) {
    console.warn(`${ID} | A card could not be drawn.`, error);
    return [{ lines: [t("card.damaged")] }];
  }
}

/**
 * @param {Posted[]} cards  Those that are drawn together.
 * @param {Draft} draft
 * @param {{isBatch?: boolean, isBrief?: boolean}} [options]
 * @returns {Omit<CardsView, "steps"> & {steps: Section[][]}}
 */
export function showCards(cards, draft, { isBatch = false, isBrief = false } = {}) {
  const ids = cards.map(({ card }) => card.id);
  const view = askReferee("showCards", {
    ids,
    locations: draft.locations,
    isForAnyone: isTellingAnyone(),
    isBatch,
    isBrief,
  });
  const steps = cards.map((posted, index) => {
    const own = sectionsOf(view.steps[index]);
    // Two users who click at once can post one step twice, and only the first card speaks for it.
    if (isRepeat(posted))
      return [{ lines: [t("undo.superseded")], isClosing: true, hidesMessage: posted.card.kind === "turn" }];
    return closedIfVoid([...painted(posted, draft), ...own]);
  });
  return { ...view, steps };
}

/**
 * @param {Posted} posted  One of a batch.
 * @param {Section[]} sections  Its own.
 * @returns {boolean}  Whether it is an attack whose answer has begun an exchange's card, which has its buttons from now on.
 */
function isToldElsewhere({ card, message }, sections) {
  const isFolded = card.kind === "attack" && displaySettings().foldCards && !isClosed(sections);
  return isFolded && descendantsOf(card).some((reply) => reply.message !== message && reply.message.isContentVisible);
}

/**
 * @param {Posted[]} cards  All by one token.
 * @returns {Section | null}  Null if this user may know of none of them.
 */
function summarise(cards) {
  const { steps: whole, undo } = showCards(cards, {}, { isBatch: true });
  const steps = whole.map((sections, place) =>
    isToldElsewhere(cards[place], sections) ? sections.slice(0, 1) : sections,
  );
  if (steps.flat().every(({ hidesMessage }) => hidesMessage)) return null;
  // A step that no longer counts gives no result, so that the card cannot contradict the sheet.
  const headed = steps.flatMap((sections) => (isClosed(sections) ? [] : sections.filter(({ title }) => title)));
  const notes = new Set(steps.flat().flatMap(({ title, lines = [] }) => (title ? [] : lines)));
  const buttons = steps.flat().flatMap(({ buttons = [] }) => buttons.filter(({ undoes }) => !undoes));
  /** @param {Section} section */
  const details = ({ lines = [] }) => lines.map((text) => ({ text, amount: null, applied: true }));
  return {
    title: nameOf(cards[0].card.by),
    lines: [
      ...headed.map(({ title, gist, brief, verdict }) => titleWith((brief?.heading && gist) || (title ?? ""), verdict)),
      ...notes,
    ],
    working: headed.flatMap((section) => [...details(section), ...(section.working ?? [])]),
    buttons: undo ? [...buttons, cardButton(undo)] : buttons,
  };
}

/**
 * @param {Posted} posted
 * @param {Draft} draft
 * @returns {Section[]}  Of a card that stands alone. A batch has one short section for each token.
 */
export function sectionsFor(posted, draft) {
  if (!BATCH.is(posted.card)) return showCards([posted], draft).steps[0];
  const [, ...gathered] = postedIn(posted.message);
  const known = gathered.filter((own) => isGenuine(own) && !isHiddenFromUser(own.card.by));
  const tokens = new Set(known.map(({ card }) => card.by.uuid));
  return [...tokens].flatMap((uuid) => summarise(known.filter(({ card }) => card.by.uuid === uuid)) ?? []);
}
