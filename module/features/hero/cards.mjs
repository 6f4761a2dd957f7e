/** The cards for a flight's release, its impacts and its ways out. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { CardButton, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { Flight, Release } from "./flight.mjs" */
/** @import { WayOutData } from "./kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { phraseOr, t, workingLines, workingTexts } from "../../core/language.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { mayInspect, nameOf } from "../../ui/cards/tokens.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { courseOf, isAtHidden } from "./course.mjs";
import { flightWithId, hasFlown, saveFlight, sceneOf } from "./flight.mjs";
import { redirect, undoFlight } from "./impact.mjs";
import { startFlight } from "./pilot.mjs";
import { waysOutSections } from "./ways-out.mjs";
import { figuresText, inchesText } from "./words.mjs";

/**
 * @param {Release} release
 * @returns {string}
 */
export const missileName = ({ victim, name, namePhrase }) => (victim ? nameOf(victim) : phraseOr(namePhrase, name));

/**
 * @param {Flight} flight
 * @returns {string}
 */
export const stateText = ({ state, atInches }) => t(`flight.state.${state}`, { distance: inchesText(atInches) });

/**
 * @param {Flight} flight
 * @returns {CardButton}
 */
export function redirectButton(flight) {
  const run = async () => {
    const toward = await pickSpot(sceneOf(flight));
    if (toward) await redirect(flight, toward);
  };
  return { label: t("flight.redirect"), isMinor: true, run };
}

/**
 * @param {Flight} flight
 * @returns {string[]}
 */
export function offMapLines(flight) {
  const { x, y } = courseOf(flight).here;
  return sceneOf(flight).dimensions.sceneRect.contains(x, y) ? [] : [t("flight.offMap")];
}

/**
 * @param {Card<Release>} card
 * @param {string[]} progress  The lines that say how far it has come.
 * @returns {Section}
 */
function releaseHeading({ by, data: release }, progress) {
  const thrown = rules.heroThrow(release.throw);
  const isKnockback = release.throw.knockbackInches !== undefined;
  const massSteps = release.victim && mayInspect(release.victim) ? release.steps : [];
  const throwSteps = mayInspect(by) ? thrown.steps : [];
  const title = t(isKnockback ? "flight.knockback" : "flight.title", { name: missileName(release) });
  const targets = release.target ? [release.target] : [];
  return {
    title,
    icon: "fa-bullseye",
    lines: [figuresText(thrown), ...progress],
    brief: { title: figuresText(thrown), heading: { targets, details: [title], isAtSpot: false }, notes: progress },
    working: workingLines([...massSteps, ...throwSteps]),
  };
}

/**
 * @param {Card<Release>} card
 * @returns {Section}  A release whose flight has not begun, or is no longer on record.
 */
function releaseWithoutFlight(card) {
  if (hasFlown(card)) return releaseHeading(card, [t("flight.gone")]);
  const buttons = game.user.isGM ? [{ label: t("flight.start"), run: () => startFlight(card) }] : [];
  return { ...releaseHeading(card, [t("flight.waitingForGm")]), buttons };
}

/**
 * @param {Flight} flight
 * @returns {CardButton[]}
 */
function flightControls(flight) {
  if (!game.user.isGM || flight.state === "undone") return [];
  /** @type {CardButton} */
  const undo = {
    undoes: "all",
    label: t("undo.button"),
    hint: t("flight.undoHint"),
    isMinor: true,
    run: () => undoFlight(flight),
  };
  if (flight.state !== "flying") return [undo];
  const hurry = { label: t("flight.hurry"), run: () => saveFlight(flight, { hurried: true }) };
  return [hurry, redirectButton(flight), undo];
}

/** @type {Painter<Release>} */
export function paintRelease({ card }) {
  const flight = flightWithId(card.data.scene, card.id);
  if (!flight) return [releaseWithoutFlight(card)];
  const state = !game.user.isGM && isAtHidden(flight) ? t("flight.waitingForGm") : stateText(flight);
  const heading = releaseHeading(card, [state, ...offMapLines(flight)]);
  const waysOut = flight.state === "flying" ? waysOutSections(flight) : [];
  return [{ ...heading, buttons: flightControls(flight) }, ...waysOut];
}

/** @type {Painter<WayOutData>} */
export function paintWayOut({ card: { id, by, parent, data } }) {
  const { way, roll, target, succeeded, steps, cost } = data;
  if (flightWithId(tokenAt(by.uuid)?.parent.id ?? "", parent)?.refused?.includes(id)) {
    return [{ title: t(`wayOut.name.${way}`), verdict: { text: t("wayOut.refused"), tone: "bad" } }];
  }
  // The number to hit would give away the target's DCV.
  const maySeeRoll = way === "hit" ? game.user.isGM : mayInspect(by);
  const rolled = roll !== null && maySeeRoll ? [t("card.rolled", { roll, target })] : [];
  const notes = [...workingTexts(steps), ...(cost ? [t(`wayOut.spent.${cost}`)] : [])];
  return [
    {
      title: t(`wayOut.name.${way}`),
      icon: way === "hit" ? "fa-crosshairs" : "fa-person-running",
      brief: {
        rolled: roll !== null && target !== null && maySeeRoll ? { roll, target } : undefined,
        notes: way === "hit" ? [] : notes,
      },
      verdict: {
        text: t(`${way === "hit" ? "hit" : "outcome"}.${succeeded ? "success" : "failure"}`),
        tone: succeeded ? "good" : "bad",
      },
      lines: [...rolled, ...notes, t(`wayOut.cost.${way}`)],
    },
  ];
}
