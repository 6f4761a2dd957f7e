/** Draws missiles: in the air for a moment, and then on the ground. */

/** @import { AttackData, Flight } from "../../combat/cards/kinds.mjs" */
/** @import { Card, Posted } from "../../ui/cards/card.mjs" */
/** @import { Grounded } from "./ground.mjs" */

import { ATTACK, DEFENSE, LANDING } from "../../combat/cards/kinds.mjs";
import { cardOfKind, cardWithId, onNewCards } from "../../combat/cards/thread.mjs";
import { t } from "../../core/language.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { isLevelInView } from "../../foundry/compat.mjs";
import { animate, FLIGHT_MS, prefersStillness } from "../../ui/animate.mjs";
import { isInSight } from "../../ui/cards/party.mjs";
import { PLAIN_COLOR } from "../../ui/colors.mjs";
import { keepDrawn } from "../../ui/drawing.mjs";
import { drawMissile, headingOf } from "./art.mjs";
import { restingPlace } from "./flight.mjs";
import { groundedBy, isBeside } from "./ground.mjs";

/** The top of a flight's arc, as a share of its length. */
const ARC = 0.15;

/** A missile that tumbles turns this many times on its way. */
const TURNS = 3;

/**
 * The attacks whose missiles are in the air on this screen.
 * @type {Set<string>}
 */
const inAir = new Set();

/** @returns {(Grounded & {isInReach: boolean})[]} */
function findGrounded() {
  const tokens = canvas.scene?.tokens.contents ?? [];
  // Two tokens of one actor share its missiles.
  const found = new Map(tokens.flatMap((token) => groundedBy(token).map((own) => [own.entry.id, own])));
  const held = canvas.tokens.controlled.map(({ document }) => document);
  const reached = held.flatMap((token) => groundedBy(token).filter((own) => isBeside(token, own)));
  const inView = [...found.values()].filter(({ level }) => isLevelInView(level));
  return inView.map((own) => ({
    ...own,
    isInReach: reached.some(({ entry }) => entry.id === own.entry.id),
  }));
}

const ground = keepDrawn({
  name: "ground",
  // A missile that has hit lies under its target.
  isOverTokens: true,
  find: () => whileUnchanged(findGrounded),
  paint(layer, missiles) {
    for (const { entry, lying, at, isInReach } of missiles) {
      if (inAir.has(entry.id) || !layer.shows(at)) continue;
      // It lies askew, so that it shows beside a token that stands on it.
      drawMissile(layer, lying.flight.shape, at, headingOf(lying.flight.from, at) + 0.6);
      if (isInReach) layer.label(t("ground.label", { name: lying.name }), at, PLAIN_COLOR, [1.2, 2.2, -1.2, -2.2, 3.2]);
    }
  },
});

/**
 * @param {Card<AttackData>} attack
 * @param {Flight} flight
 * @param {Point} from
 * @param {Point} to
 */
async function fly({ id }, { shape, floor }, from, to) {
  const rise = ARC * Math.hypot(to.x - from.x, to.y - from.y);
  if (rise === 0) return;
  /** @param {number} share */
  const pointAt = (share) => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share - 4 * rise * share * (1 - share),
  });
  inAir.add(id);
  ground.redraw();
  await animate(FLIGHT_MS, (layer, progress) => {
    const at = pointAt(progress);
    const angle = shape === "tumbling" ? 2 * Math.PI * TURNS * progress : headingOf(at, pointAt(progress + 0.01));
    if (layer.shows({ ...at, elevation: floor?.elevation })) drawMissile(layer, shape, at, angle);
  });
  inAir.delete(id);
  ground.redraw();
}

/** @param {Posted} posted */
function flyFor({ card }) {
  const attack = ATTACK.is(card) ? card : cardOfKind(card.parent, ATTACK);
  const flight = attack?.data.flight;
  const { scene } = canvas;
  if (!attack || !flight || !canvas.ready || scene?.id !== flight.scene) return;
  if (!displaySettings().animate || prefersStillness() || !cardWithId(attack.id)?.message.isContentVisible) return;
  if (![flight.level, flight.floor?.level ?? flight.level].some(isLevelInView)) return;
  const { targets, missed, atSpot } = attack.data;
  if (![attack.by, ...targets, ...(missed ? [missed] : [])].every(isInSight)) return;
  if (card === attack && !atSpot) fly(attack, flight, flight.from, flight.at);
  if (LANDING.is(card)) fly(attack, flight, flight.from, card.data.at);
  if (DEFENSE.is(card)) fly(attack, flight, flight.at, restingPlace(scene, attack, flight));
}

export function showMissiles() {
  ground.follow(["updateActor", "createChatMessage", "deleteChatMessage", "controlToken"]);
  onNewCards(flyFor);
}
