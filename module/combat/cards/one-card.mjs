/** The one card of an exchange: who and what, a line for each step, the outcome, and what is open to this user. */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { CardButton, Draft, Section } from "../../ui/cards/section.mjs" */
/** @import { Heading, TokenRef } from "../../wasm/rules.mjs" */
/** @import { Story } from "./merging.mjs" */

import { listText, number, t } from "../../core/language.mjs";
import { portraitOf } from "../../ui/cards/portraits.mjs";
import { isClosed } from "../../ui/cards/section.mjs";
import { isHiddenFromUser, nameOf, uuidOf } from "../../ui/cards/tokens.mjs";
import { renderPortrait, template } from "../../ui/templates.mjs";
import { cardButton, showCards } from "./sections.mjs";

/** @typedef {Posted & {lead: Section, sections: Section[], counts: boolean}} Told  A step, with what it says. */

const renderStory = template("combat/cards/story.hbs", { portrait: renderPortrait });

/** Font Awesome's names for the faces of a die. */
const FACES = ["one", "two", "three", "four", "five", "six"];

/** More dice than this would crowd the figure out of its line. */
const MOST_DICE = 5;

/**
 * @param {TokenRef} by
 * @param {Heading} heading
 * @returns {object}
 */
function headerOf(by, { targets, details, isAtSpot }) {
  return {
    attacker: { name: nameOf(by), ...portraitOf(by) },
    target: targets[0] && portraitOf(targets[0]),
    targetNames: targets.length > 0 ? listText(targets.map(nameOf)) : isAtSpot && t("card.aSpot"),
    details: details.join(" · "),
  };
}

/**
 * @param {Told} step
 * @returns {string[]}  The faces of its dice, if this user may see them.
 */
function facesOf({ message, lead }) {
  const { rolled, showsDice } = lead.brief ?? {};
  const rolls = message.rolls.map(({ dice }) => dice.flatMap(({ results }) => results.map(({ result }) => result)));
  /** @param {number[]} faces */
  const isRolled = (faces) => faces.length === 3 && faces[0] + faces[1] + faces[2] === rolled?.roll;
  const faces = (showsDice ? rolls[0] : rolls.find(isRolled)) ?? [];
  return faces.length > MOST_DICE ? [] : faces.map((face) => FACES[face - 1]);
}

/**
 * @param {Told} step
 * @param {boolean} hasSeveralVictims
 * @returns {object}
 */
function lineOf(step, hasSeveralVictims) {
  const { icon, title, verdict, brief = {} } = step.lead;
  const { rolled } = brief;
  return {
    icon: icon ?? "fa-dice",
    title: title ?? brief.title,
    // Each side of a contest names itself.
    name: hasSeveralVictims && step.card.kind !== "resistance" && nameOf(step.card.by),
    label: brief.title ?? title,
    faces: facesOf(step),
    roll: rolled && number(rolled.roll),
    against: rolled && t("card.against", { target: number(rolled.target) }),
    verdict: brief.verdict ?? verdict,
  };
}

/**
 * @param {Told} step
 * @returns {boolean}  False for one that the outcome tells in full.
 */
function hasLine({ lead: { title, isInRow, brief = {} } }) {
  if (isInRow) return false;
  return typeof brief.title === "string" || (Boolean(title) && Boolean(brief.rolled || !brief.result));
}

/**
 * @param {Section} section
 * @param {(button: CardButton) => boolean} keeps
 * @returns {CardButton[]}
 */
const buttonsOf = ({ buttons = [] }, keeps) => buttons.filter(keeps);

/** @param {CardButton} button */
const isMain = ({ isMinor }) => !isMinor;

/**
 * @param {Section} section
 * @param {Section} lead  Its step's headline, of which only the buttons are repeated here.
 * @returns {Section[]}
 */
function offerIn(section, lead) {
  const { lines, fields, values, buttons, timing, row } = section;
  if (row) return [{ row, lines, buttons }];
  if (lead.isInRow) return [];
  const main = buttonsOf(section, isMain);
  if (section === lead) return main.length > 0 ? [{ buttons: main }] : [];
  const saysSomething = main.length > 0 || (Boolean(lines?.length) && timing !== "spent");
  return saysSomething ? [{ lines, fields, values, buttons, timing }] : [];
}

/**
 * Several steps can be open at once, as when damage is rolled before the defense.
 * @param {Section[]} sections
 * @returns {Section[]}  In which only the first next step is gold, and this user's own before another's.
 */
function withOneGold(sections) {
  const golden = sections.flatMap((section) => buttonsOf(section, ({ primary }) => Boolean(primary)));
  const first = golden.find(({ isAnothers }) => !isAnothers) ?? golden[0];
  return sections.map((section) => ({
    ...section,
    buttons: section.buttons?.map((button) => ({ ...button, primary: button === first })),
  }));
}

/**
 * @param {Told[]} steps  Those that count.
 * @returns {{open: Section[], early: Section[]}}  What is offered or awaited, and the buttons that can wait.
 */
function openSections(steps) {
  const offered = steps.flatMap(({ lead, sections }) => sections.flatMap((section) => offerIn(section, lead)));
  const hasNextStep = offered.some(
    ({ buttons, timing }) => timing !== "early" && buttons?.some(({ primary }) => primary),
  );
  const early = offered.filter(({ timing }) => timing === "early" && hasNextStep);
  return { open: withOneGold(offered.filter((section) => !early.includes(section))), early };
}

/**
 * @param {Told} step
 * @returns {Section}  All that it says, with its minor buttons, for under Working.
 */
function detailsOf({ card, lead, sections }) {
  const own = sections.filter(
    (section) => section === lead || (!section.row && (lead.isInRow || !section.buttons?.some(isMain))),
  );
  const title = lead.title ?? lead.brief?.title;
  const name = nameOf(card.by);
  return {
    // A Hero step names its own token, and a flight's stop has none.
    title: title && (title.startsWith(name) ? title : t("undo.step", { name, title })),
    verdict: lead.verdict ?? lead.brief?.verdict,
    lines: own.flatMap(({ lines = [] }) => lines),
    working: sections.flatMap(({ working = [] }) => working),
    buttons: own.flatMap((section) => buttonsOf(section, (button) => lead.isInRow || !isMain(button))),
    layout: { place: "collapsed" },
  };
}

/**
 * The newest click that this user can take back is the likeliest to be a slip. It may have taken several steps.
 * @param {Told[]} steps
 * @returns {CardButton | undefined}
 */
function undoOfLastClick(steps) {
  /** @param {Told} step */
  const undosOf = ({ sections }) => sections.flatMap((section) => buttonsOf(section, ({ undoes }) => Boolean(undoes)));
  const whole = steps.flatMap(undosOf).find(({ undoes }) => undoes === "all");
  const last = steps.findLast((step) => undosOf(step).length > 0);
  if (whole || !last) return whole;
  /** @param {Told} step */
  const isAppliedWithIt = ({ card }) =>
    card.kind === "injury" &&
    last.card.kind === "injury" &&
    card.parent === last.card.parent &&
    card.by.uuid === last.card.by.uuid;
  const together = steps.filter((step) => step.counts && (step.message === last.message || isAppliedWithIt(step)));
  const undo = together.length > 1 && showCards(together, {}, { isBatch: true, isBrief: true }).undo;
  return undo ? cardButton(undo) : undosOf(last).at(-1);
}

/**
 * @param {Story} story
 * @param {Draft} draft
 * @param {boolean} isNewest  An older exchange that is over shows only its outcome.
 * @returns {Section[]}
 */
export function tellExchange({ opening: { card: opening }, steps: posted }, draft, isNewest) {
  const isAttack = opening.kind === "attack";
  const shown = showCards(posted, draft, { isBrief: !draft.wantsWorking });
  const all = posted.flatMap((step, index) => {
    const sections = shown.steps[index].filter(({ hidesMessage }) => !hidesMessage);
    return sections.length > 0 ? [{ ...step, sections, lead: sections[0], counts: !isClosed(sections) }] : [];
  });
  const own = all.find(({ card }) => card === opening);
  const heading = own?.lead.brief?.heading ?? { targets: [], details: [own?.lead.title ?? ""], isAtSpot: false };
  const named = [opening.by, ...heading.targets].map(uuidOf);
  // Nothing else on the card may show that a hidden token was among those caught.
  /** @param {TokenRef} ref */
  const isKnown = (ref) => !isHiddenFromUser(ref) || named.includes(uuidOf(ref));
  const known = all.filter(({ card }) => isKnown(card.by));
  const steps = known.filter(({ counts }) => counts);
  /** @param {Told} step */
  const isAnothers = ({ card }) => uuidOf(card.by) !== uuidOf(opening.by);
  const others = new Set(steps.filter(isAnothers).map(({ card }) => uuidOf(card.by)));
  // Hero steps already name their token, so add no prefix.
  const hasSeveralVictims = isAttack && (others.size > 1 || heading.targets.length > 1 || heading.isAtSpot);
  const { open, early } = openSections(steps);
  const results = shown.outcomes
    .filter(({ token }) => isKnown(token))
    .map(({ token, texts, effects, isHarm }) => ({
      name: hasSeveralVictims && nameOf(token),
      tone: isHarm ? "harm" : "spared",
      texts: [...new Set(texts)],
      effects: [...new Set(effects)],
    }));
  const hasOutcome = results.length > 0 || open.some(({ row }) => row?.verdict);
  const isOver = !isNewest && hasOutcome && !open.some(({ buttons }) => buttons?.some(isMain));
  const withLines = isOver ? [] : steps.filter(hasLine);
  const closing = own?.sections.find(({ isClosing }) => isClosing);
  const html = renderStory({
    ...headerOf(opening.by, heading),
    lines: withLines.map((step) => lineOf(step, hasSeveralVictims && isAnothers(step))),
    notes:
      closing?.lines ??
      (isOver ? [] : [...new Set(steps.flatMap(({ lead }) => (lead.isInRow ? [] : (lead.brief?.notes ?? []))))]),
    results,
  });
  const details = draft.wantsWorking ? known.map(detailsOf) : [];
  const undo = undoOfLastClick(known);
  return [
    { layout: { html, place: "body" } },
    ...open.map((section) => ({ ...section, layout: /** @type {const} */ ({ place: "body" }) })),
    ...early.map((section) => ({ ...section, layout: /** @type {const} */ ({ place: "collapsed" }) })),
    ...details,
    { buttons: undo ? [undo] : [], layout: { place: "footer" } },
  ];
}
