/** The one card of an exchange: who and what, a line for each step, the outcome, and what is open to this user. */

/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Button, Draft, Heading, Section } from "../../ui/cards/section.mjs" */
/** @import { Story } from "./folding.mjs" */
/** @import { AttackData } from "./kinds.mjs" */

import { listText, locationName, number, phraseOr, t } from "../../core/language.mjs";
import { isHiddenFromUser, mayInspect, nameOf, partyId, tokenOfParty } from "../../ui/cards/party.mjs";
import { stillOf } from "../../ui/cards/portraits.mjs";
import { isClosed, UNDO, WHOLE_UNDO } from "../../ui/cards/section.mjs";
import { template } from "../../ui/templates.mjs";
import { ATTACK, RANDOM, weaponNameOf } from "./kinds.mjs";
import { sectionsFor } from "./sections.mjs";

/** @typedef {Posted & {lead: Section, sections: Section[], counts: boolean}} Told  A step, with what it says. */

const renderStory = template("combat/cards/story.hbs");

/** Font Awesome's names for the faces of a die. */
const FACES = ["one", "two", "three", "four", "five", "six"];

/** More dice than this would crowd the figure out of its line. */
const MOST_DICE = 5;

/**
 * @param {Party} party
 * @returns {{image: string | null, initial: string, isPlayers: boolean}}
 */
function portraitOf(party) {
  const token = isHiddenFromUser(party) ? null : tokenOfParty(party);
  const initial = isHiddenFromUser(party) ? "?" : ([...nameOf(party)][0] ?? "");
  const art = token?.texture.src;
  return { image: art ? stillOf(art) : null, initial, isPlayers: Boolean(token?.actor.hasPlayerOwner) };
}

/**
 * @param {AttackData} attack
 * @returns {string | false}  How it was made, unless that was the plain way.
 */
function wayOf({ thrownWith, titlePhrase, title }) {
  if (thrownWith) return thrownWith !== "attack" && t(`maneuver.${thrownWith}`);
  return titlePhrase?.key !== "maneuver.attack" && phraseOr(titlePhrase, title);
}

/**
 * @param {Card<AttackData>} attack
 * @returns {Heading}
 */
function headingOf(attack) {
  const { by, data } = attack;
  const { location } = data;
  const details = [
    weaponNameOf(attack),
    // The maneuver is the attacker's secret too.
    mayInspect(by) && wayOf(data),
    location && location !== RANDOM && locationName(location),
  ];
  return {
    targets: data.missed ? [data.missed] : data.targets,
    details: details.flatMap((detail) => detail || []),
    isAtSpot: data.atSpot,
  };
}

/**
 * @param {Party} by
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
function facesOf({ message, lead: { rolled, showsDice } }) {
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
  const { icon = "fa-dice", short, title, verdict, rolled } = step.lead;
  return {
    icon,
    title: title ?? short?.title,
    name: hasSeveralVictims && nameOf(step.card.by),
    label: short ? short.title : title,
    faces: facesOf(step),
    roll: rolled && number(rolled.roll),
    against: rolled && t("card.against", { target: number(rolled.target) }),
    verdict: short?.verdict ?? verdict,
  };
}

/**
 * @param {Told[]} steps  Those that count.
 * @param {boolean} hasSeveralVictims
 * @returns {object[]}  One for each token that something became of.
 */
function resultsOf(steps, hasSeveralVictims) {
  /** @type {Map<string, {name: string | false, tone: string, texts: string[], effects: Set<string>}>} */
  const results = new Map();
  for (const { card, lead } of steps) {
    const [party = card.by] = lead.result?.over ?? [];
    const name = hasSeveralVictims && nameOf(party);
    const own = results.get(partyId(party)) ?? { name, tone: "spared", texts: [], effects: new Set() };
    if (lead.result) own.texts.push(lead.result.text);
    if (lead.result?.tone === "harm") own.tone = "harm";
    for (const effect of lead.effects ?? []) own.effects.add(effect);
    if (own.texts.length > 0) results.set(partyId(party), own);
  }
  return [...results.values()].map((own) => ({ ...own, effects: [...own.effects] }));
}

/**
 * @param {Section} section
 * @param {(button: Button) => boolean} keeps
 * @returns {Button[]}
 */
const buttonsOf = ({ buttons = [] }, keeps) => buttons.filter(keeps);

/** @param {Button} button */
const isMain = ({ isMinor }) => !isMinor;

/**
 * @param {Section} section
 * @param {Section} lead  Its step's own line says the rest of this one.
 * @returns {Section[]}
 */
function offerIn(section, lead) {
  const { lines, fields, values, buttons, isEarly, isSpent } = section;
  const main = buttonsOf(section, isMain);
  if (section === lead) return main.length > 0 ? [{ buttons: main }] : [];
  const saysSomething = main.length > 0 || (Boolean(lines?.length) && !isSpent);
  return saysSomething ? [{ lines, fields, values, buttons, isEarly }] : [];
}

/**
 * @param {Told[]} steps  Those that count.
 * @returns {{open: Section[], early: Section[]}}  What is offered or awaited, and the buttons that can wait.
 */
function openSections(steps) {
  const offered = steps.flatMap(({ lead, sections }) => sections.flatMap((section) => offerIn(section, lead)));
  const hasNextStep = offered.some(({ buttons, isEarly }) => !isEarly && buttons?.some(({ primary }) => primary));
  const early = offered.filter(({ isEarly }) => isEarly && hasNextStep);
  return { open: offered.filter((section) => !early.includes(section)), early };
}

/**
 * @param {Told} step
 * @returns {Section}  All that it says, with its minor buttons, for under Working.
 */
function detailsOf({ card, lead, sections }) {
  const own = sections.filter((section) => section === lead || !section.buttons?.some(isMain));
  const title = lead.title ?? lead.short?.title;
  return {
    title: title && t("undo.step", { name: nameOf(card.by), title }),
    verdict: lead.verdict ?? lead.short?.verdict,
    lines: own.flatMap(({ lines = [] }) => lines),
    working: sections.flatMap(({ working = [] }) => working),
    buttons: own.flatMap((section) => buttonsOf(section, (button) => !isMain(button))),
    layout: { place: "folded" },
  };
}

/**
 * @param {Story} story
 * @param {Draft} draft
 * @param {boolean} isNewest  An older exchange that is over shows only its outcome.
 * @returns {Section[]}
 */
export function tellExchange({ opening: { card: opening }, steps: posted }, draft, isNewest) {
  const all = posted.flatMap((step) => {
    const sections = sectionsFor(step, draft);
    const counts = !isClosed(sections);
    return sections.length > 0 ? [{ ...step, sections, lead: sections[0], counts }] : [];
  });
  const own = all.find(({ card }) => card === opening);
  const heading = ATTACK.is(opening) ? headingOf(opening) : (own?.lead.heading ?? { targets: [], details: [] });
  const named = [opening.by, ...heading.targets].map(partyId);
  // Nothing else on the card may show that a hidden token was among those caught.
  const known = all.filter(({ card }) => !isHiddenFromUser(card.by) || named.includes(partyId(card.by)));
  const steps = known.filter(({ counts }) => counts);
  const others = new Set(steps.map(({ card }) => partyId(card.by)).filter((id) => id !== partyId(opening.by)));
  // The steps of any other story have names in their own words.
  const hasSeveralVictims =
    ATTACK.is(opening) && (others.size > 1 || opening.data.targets.length > 1 || opening.data.atSpot);
  const { open, early } = openSections(steps);
  const results = resultsOf(steps, hasSeveralVictims);
  const isOver = !isNewest && results.length > 0 && !open.some(({ buttons }) => buttons?.some(isMain));
  const withLines = isOver
    ? []
    : steps.filter(({ lead }) => (lead.title || lead.short) && (lead.rolled || !lead.result || lead.short));
  const closing = own?.sections.find(({ isClosing }) => isClosing);
  const html = renderStory({
    ...headerOf(opening.by, heading),
    lines: withLines.map((step) => lineOf(step, hasSeveralVictims && partyId(step.card.by) !== partyId(opening.by))),
    notes: closing?.lines ?? (isOver ? [] : steps.flatMap(({ lead }) => lead.notes ?? [])),
    results,
  });
  const details = known.map(detailsOf);
  // The newest step that this user can take back is the likeliest to be a slip.
  const minor = details.flatMap(({ buttons = [] }) => buttons);
  const undo = minor.find(({ id }) => id === WHOLE_UNDO) ?? minor.findLast(({ id }) => id === UNDO);
  return [
    { layout: { html, place: "body" } },
    ...open.map((section) => ({ ...section, layout: /** @type {const} */ ({ place: "body" }) })),
    ...early.map((section) => ({ ...section, layout: /** @type {const} */ ({ place: "folded" }) })),
    ...details,
    { buttons: undo ? [undo] : [], layout: { place: "footer" } },
  ];
}
