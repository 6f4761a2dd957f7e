/** The cards of a flight: its release, each stop, each impact, and each way out. */

/** @import { Button, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { Flight, Release } from "./flight.mjs" */
/** @import { ImpactData, WayOutData } from "./kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { phraseOr, plural, stepText, t, workingLines } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { mayInspect, nameOf, owns, ownToken } from "../../ui/cards/party.mjs";
import { checkbox, numberField } from "../../ui/fields.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { courseOf, flightWithId, isInAir, saveFlight } from "./flight.mjs";
import { passBy, redirect, resolveStop, undoFlight } from "./impact.mjs";
import { haltId, hasFlown, startFlight } from "./pilot.mjs";
import { isOpened, openWallsForm, toggleOpening } from "./walls.mjs";
import { canAct, hasMissed, rollToHit, waysOut } from "./ways-out.mjs";
import { diceText, inchesText } from "./words.mjs";

/**
 * @param {Release} release
 * @returns {string}
 */
const missileName = ({ victim, name, namePhrase }) => (victim ? nameOf(victim) : phraseOr(namePhrase, name));

/**
 * @param {Flight} flight
 * @returns {Section[]}
 */
function waysOutSection(flight) {
  const { victim } = flight.release;
  if (!victim || !owns(victim)) return [];
  if (!canAct(ownToken(victim).actor)) return [{ lines: [t("wayOut.helpless", { name: nameOf(victim) })] }];
  const buttons = waysOut(flight);
  return buttons.length > 0 ? [{ lines: [t("wayOut.offer")], buttons }] : [];
}

/**
 * @param {Flight} flight
 * @returns {Button}
 */
function redirectButton(flight) {
  const run = async () => {
    const toward = await pickSpot(/** @type {Scene} */ (game.scenes.get(flight.release.scene)));
    if (toward) await redirect(flight, toward);
  };
  return { label: t("flight.redirect"), isMinor: true, run };
}

/**
 * @param {Flight} flight
 * @returns {string[]}
 */
function offMap(flight) {
  const { x, y } = courseOf(flight).pointAt(flight.atInches);
  const scene = game.scenes.get(flight.release.scene);
  return scene?.dimensions.sceneRect.contains(x, y) ? [] : [t("flight.offMap")];
}

/** @type {Painter<Release>} */
export function paintRelease({ card }) {
  const release = card.data;
  const flight = flightWithId(card.data.scene, card.id);
  const { velocity, segments, inches, steps } = rules.heroThrow(release.throw);
  const state = flight
    ? t(`flight.state.${flight.state}`, { distance: inchesText(flight.atInches) })
    : t(hasFlown(card) ? "flight.gone" : "flight.waitingForGm");
  const heading = {
    title: t(release.throw.knockbackInches === undefined ? "flight.title" : "flight.knockback", {
      name: missileName(release),
    }),
    lines: [
      plural("flight.figures", segments, { velocity, distance: inchesText(inches) }, 2),
      state,
      ...(flight ? offMap(flight) : []),
    ],
    working: workingLines([
      ...(release.victim && mayInspect(release.victim) ? release.steps : []),
      ...(mayInspect(card.by) ? steps : []),
    ]),
  };
  if (!flight) {
    return [
      {
        ...heading,
        buttons: game.user.isGM && !hasFlown(card) ? [{ label: t("flight.start"), run: () => startFlight(card) }] : [],
      },
    ];
  }
  if (flight.state === "undone") return [heading];
  const hurry = { label: t("flight.hurry"), run: () => saveFlight(flight, { hurried: true }) };
  const undo = { label: t("undo.button"), isMinor: true, run: () => undoFlight(flight) };
  const buttons = game.user.isGM ? [...(flight.state === "flying" ? [hurry, redirectButton(flight)] : []), undo] : [];
  return [{ ...heading, buttons }, ...(flight.state === "flying" ? waysOutSection(flight) : [])];
}

/**
 * @param {Flight} flight
 * @param {string} id
 * @returns {Section}  A stop that the GM has dealt with.
 */
function pastStop(flight, id) {
  const passed = /** @type {Foreign} */ (flight.passed.find((/** @type {Foreign} */ { halt }) => halt === id));
  if (!passed) {
    return {
      title: t(haltId(flight) === id ? "flight.lands" : "flight.goesBy", { name: missileName(flight.release) }),
      lines:
        haltId(flight) === id ? [t(`flight.state.${flight.state}`, { distance: inchesText(flight.atInches) })] : [],
    };
  }
  const wall =
    passed.breaks && game.user.isGM ? game.scenes.get(flight.release.scene)?.walls.get(passed.key) : undefined;
  return {
    title: t("flight.hits", { name: missileName(flight.release), distance: inchesText(passed.atInches) }),
    lines: [
      t(passed.breaks ? "flight.broke" : "flight.stopped", {
        dice: diceText(passed.dice),
        obstacleDice: diceText(passed.obstacleDice),
      }),
    ],
    buttons: wall
      ? [{ label: t(isOpened(wall) ? "flight.closeWall" : "flight.openWall"), run: () => toggleOpening(wall) }]
      : [],
  };
}

/** @type {Painter<{scene: string}>} */
export function paintStop({ card, message }, draft) {
  const flight = flightWithId(card.data.scene, card.parent);
  if (!flight || !message.author?.isGM) return [{ lines: [t("flight.gone")] }];
  if (!isInAir(flight) || haltId(flight) !== card.id) return [pastStop(flight, card.id)];
  if (flight.state !== "halted") {
    return [{ lines: [t("flight.state.flying", { distance: inchesText(flight.atInches) })] }];
  }
  const ruling = { bounces: Boolean(draft.bounces), cutSegments: draft.cutSegments ?? 0 };
  const { next, obstacle } = unlessRefused(() => courseOf(flight, ruling)) ?? courseOf(flight);
  const isImpact = next.kind === "impact";
  const name = missileName(flight.release);
  const title = t(isImpact ? "flight.hits" : "flight.lands", { name, distance: inchesText(next.atInches) });
  const hit = isImpact && obstacle.character && owns(flight.by) ? [{ buttons: rollToHit(flight) }] : [];
  const dice = t("flight.dice", { velocity: next.velocity, dice: diceText(next.dice) });
  if (!game.user.isGM) return [{ title, lines: [t("flight.waitingForGm")] }, ...hit, ...waysOutSection(flight)];
  const isMissed = isImpact && obstacle.character && hasMissed(flight);
  const apply = {
    label: t(isImpact ? "flight.applyImpact" : "flight.applyLanding"),
    primary: !isMissed,
    run: () => resolveStop(flight, ruling),
  };
  const spare = { label: t("flight.spare"), isMinor: true, run: () => saveFlight(flight, { state: "landed" }) };
  if (!isImpact) {
    return [{ title, lines: [dice, ...offMap(flight)], buttons: [apply, spare] }, ...waysOutSection(flight)];
  }
  const scene = /** @type {Scene} */ (game.scenes.get(card.data.scene));
  const wall = scene.walls.get(obstacle.key);
  return [
    {
      title,
      lines: [
        ...(isMissed ? [t("flight.missed")] : []),
        dice,
        t(next.breaks ? "flight.willBreak" : "flight.willStop", {
          ...obstacle,
          ...(obstacle.character && flight.release.target && { name: nameOf(flight.release.target) }),
          dice: diceText(next.obstacleDice),
        }),
      ],
      fields: wall && [checkbox("bounces"), numberField("cutSegments")],
      buttons: [
        apply,
        { label: t("flight.miss"), primary: isMissed, isMinor: !isMissed, run: () => passBy(flight) },
        ...(wall ? [{ label: t("flight.changeWall"), isMinor: true, run: () => openWallsForm(scene, [wall]) }] : []),
        redirectButton(flight),
      ],
    },
    ...hit,
    ...waysOutSection(flight),
  ];
}

/** @type {Painter<ImpactData>} */
export function paintImpact({ card: { by, data } }) {
  const title = t("flight.impact", { name: nameOf(by), dice: diceText(data.dice) });
  if (!mayInspect(by)) return [{ title }];
  const lines = [
    t("flight.taken", data),
    data.stuns && t("flight.stunned"),
    data.knocksOut && t("flight.knockedOut"),
    !data.isApplied && t("flight.notApplied"),
  ];
  return [{ title, lines: lines.filter((line) => typeof line === "string"), working: workingLines(data.steps) }];
}

/** @type {Painter<WayOutData>} */
export function paintWayOut({ card: { by, data } }) {
  const { way, roll, target, succeeded, steps } = data;
  const rolled =
    roll !== null && (way === "hit" ? game.user.isGM : mayInspect(by)) ? [t("card.rolled", { roll, target })] : [];
  const verdict = {
    text: t(succeeded ? "outcome.success" : "outcome.failure"),
    tone: succeeded ? /** @type {const} */ ("good") : /** @type {const} */ ("bad"),
  };
  return [
    {
      title: t(`wayOut.name.${way}`),
      verdict,
      lines: [...rolled, ...steps.map((step) => stepText(step)), t(`wayOut.cost.${way}`)],
    },
  ];
}
