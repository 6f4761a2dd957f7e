/** The card for a flight's stop, at an obstacle or at its landing. */

/** @import { CardButton, Draft, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { ImpactRuling } from "../../wasm/rules.mjs" */
/** @import { Course, NamedObstacle } from "./course.mjs" */
/** @import { Flight, Passed } from "./flight.mjs" */

import { t } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { plainVerdict } from "../../ui/cards/section.mjs";
import { isHiddenFromUser, isInSight, nameOf, owns } from "../../ui/cards/tokens.mjs";
import { checkbox, numberField } from "../../ui/fields.mjs";
import { missileName, offMapLines, redirectButton, stateText } from "./cards.mjs";
import { courseOf } from "./course.mjs";
import { flightWithId, isInAir, sceneOf } from "./flight.mjs";
import { passBy, resolveStop } from "./impact.mjs";
import { haltId } from "./pilot.mjs";
import { land } from "./victim.mjs";
import { isOpened, openWallsForm, toggleOpening } from "./walls.mjs";
import { hasMissed, rollToHit, waysOutSections } from "./ways-out.mjs";
import { diceText, inchesText } from "./words.mjs";

const LANDING_ICON = "fa-person-falling";

/**
 * A wall is left unnamed, because a player may not know that it is there.
 * @param {Flight} flight
 * @param {Pick<NamedObstacle, "key" | "atInches">} obstacle
 * @returns {string}
 */
function impactTitle({ release, met }, { key, atInches }) {
  const who = key === "target" ? release.target : met?.[key];
  const place = { name: missileName(release), distance: inchesText(atInches) };
  return who && isInSight(who) ? t("flight.hitsCharacter", { ...place, target: nameOf(who) }) : t("flight.hits", place);
}

/**
 * @param {Flight} flight
 * @param {Passed} passed
 * @returns {Section}
 */
function pastImpact(flight, passed) {
  const title = impactTitle(flight, passed);
  const dice = { dice: diceText(passed.dice), obstacleDice: diceText(passed.obstacleDice) };
  const lines = [t(passed.breaks ? "flight.broke" : "flight.stopped", dice)];
  const wall = sceneOf(flight).walls.get(passed.key);
  const verdict = plainVerdict(t(passed.breaks ? "flight.through" : "flight.stops"));
  const told = { title, icon: "fa-burst", brief: { title, verdict }, lines };
  if (!wall || !passed.breaks || !game.user.isGM || flight.state === "undone") return { ...told, buttons: [] };
  const label = t(isOpened(wall) ? "flight.closeWall" : "flight.openWall");
  return { ...told, buttons: [{ label, run: () => toggleOpening(wall) }] };
}

/**
 * @param {Flight} flight
 * @param {string} id  The id of the stop's card.
 * @returns {Section}  A stop that the GM has dealt with.
 */
function pastStop(flight, id) {
  const passed = flight.passed.find(({ halt }) => halt === id);
  if (passed) return pastImpact(flight, passed);
  const name = missileName(flight.release);
  if (haltId(flight) === id) {
    return { title: t("flight.lands", { name }), icon: LANDING_ICON, lines: [stateText(flight)] };
  }
  return { title: t("flight.goesBy", { name }), icon: "fa-wind", lines: [] };
}

/**
 * @param {Course} course
 * @returns {string}
 */
const diceLine = ({ next }) => t("flight.dice", { velocity: next.velocity, dice: diceText(next.dice) });

/**
 * @param {Flight} flight
 * @param {Course} course
 * @param {ImpactRuling} ruling
 * @returns {Section}  The GM's part of a landing.
 */
function landingControls(flight, course, ruling) {
  return {
    lines: [diceLine(course), ...offMapLines(flight)],
    buttons: [
      { label: t("flight.applyLanding"), primary: true, run: () => resolveStop(flight, ruling) },
      { label: t("flight.spare"), isMinor: true, run: () => land(flight) },
    ],
  };
}

/**
 * @param {Flight} flight
 * @param {Course} course
 * @param {NamedObstacle} obstacle
 * @param {ImpactRuling} ruling
 * @returns {Section}  The GM's part of an impact.
 */
function impactControls(flight, course, obstacle, ruling) {
  const isMissed = Boolean(obstacle.character) && hasMissed(flight);
  const name = obstacle.who ? nameOf(obstacle.who) : obstacle.name;
  const { def, body } = obstacle;
  const dice = diceText(course.next.obstacleDice);
  const lines = [
    diceLine(course),
    t(course.next.breaks ? "flight.willBreak" : "flight.willStop", { name, def, body, dice }),
  ];
  if (isMissed) lines.unshift(t("flight.missed"));

  const scene = sceneOf(flight);
  const wall = scene.walls.get(obstacle.key);
  /** @type {CardButton[]} */
  const buttons = [
    { label: t("flight.applyImpact"), primary: !isMissed, run: () => resolveStop(flight, ruling) },
    { label: t("flight.miss"), primary: isMissed, isMinor: !isMissed, run: () => passBy(flight) },
  ];
  if (wall) buttons.push({ label: t("flight.changeWall"), isMinor: true, run: () => openWallsForm(scene, [wall]) });
  buttons.push(redirectButton(flight));
  const fields = [checkbox(`${haltId(flight)}.bounces`), numberField(`${haltId(flight)}.cutSegments`)];
  return { lines, fields: wall && fields, buttons };
}

/**
 * @param {Flight} flight
 * @param {Draft} draft
 * @returns {Section[]}  The stop at which it is waiting.
 */
function currentStop(flight, draft) {
  // All of a flight's stops share one draft.
  const { bounces, cutSegments } = draft[haltId(flight)] ?? {};
  const ruling = { bounces: Boolean(bounces), cutSegments: cutSegments ?? 0 };
  const course = unlessRefused(() => courseOf(flight, ruling)) ?? courseOf(flight);
  const struck = course.isAtImpact ? course.obstacle : null;
  const title = struck ? impactTitle(flight, struck) : t("flight.lands", { name: missileName(flight.release) });

  /** @type {Section[]} */
  const sections = [{ title, icon: struck ? "fa-burst" : LANDING_ICON }];
  if (!game.user.isGM) sections.push({ lines: [t("flight.waitingForGm")] });
  else if (struck) sections.push(impactControls(flight, course, struck, ruling));
  else sections.push(landingControls(flight, course, ruling));
  if (struck?.who && owns(flight.by) && !isHiddenFromUser(struck.who))
    sections.push({ buttons: rollToHit(flight, struck.who) });
  return [...sections, ...waysOutSections(flight)];
}

/** @type {Painter<{scene: string}>} */
export function paintStop({ card, message }, draft) {
  const flight = flightWithId(card.data.scene, card.parent);
  if (!flight || !message.author?.isGM) return [{ lines: [t("flight.gone")] }];
  if (!isInAir(flight) || haltId(flight) !== card.id) {
    return [{ ...pastStop(flight, card.id), isClosing: flight.state === "undone" }];
  }
  if (flight.state !== "halted") return [{ lines: [stateText(flight)] }];
  return currentStop(flight, draft);
}
