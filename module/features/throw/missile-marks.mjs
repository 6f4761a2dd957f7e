/** Draws missiles: in the air for a moment, and then on the ground. */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { CardEvent, Flying } from "../../wasm/rules.mjs" */
/** @import { Grounded } from "./ground.mjs" */

import { cardWithId, postedIn } from "../../combat/table/chat.mjs";
import { onCardEvents } from "../../combat/table/events.mjs";
import { ID } from "../../core/id.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { WALL_HOOKS } from "../../foundry/changes.mjs";
import { isLevelInView } from "../../foundry/compat.mjs";
import { animate, FLIGHT_MS, prefersStillness } from "../../ui/animate.mjs";
import { HARM_COLOR, PLAIN_COLOR } from "../../ui/colors.mjs";
import { keepDrawn } from "../../ui/drawing.mjs";
import { drawMissile, headingOf } from "../../ui/missile-art.mjs";
import { keepMissilesInPlace, thingsOn } from "./ground.mjs";
import { drawReach } from "./marker.mjs";

/** The top of a flight's arc, as a share of its length. */
const ARC = 0.15;

/** A missile that tumbles turns this many times on its way. */
const TURNS = 3;

/**
 * The attacks whose missiles are in the air on this screen.
 * @type {Set<string>}
 */
const inAir = new Set();

/** A card of one of these kinds may move a thing, as a Dodge or a blast may. */
const PLACING_KINDS = ["landing", "act", "catch"];

/** An edit with one of these fields takes a thing off the ground, or puts it back. */
const PLACING_FIELDS = ["isRecovered", "isCleared", "takers", "liesAt"];

/**
 * @param {[string, Foreign]} entry  Its id, and what has changed in it.
 * @returns {boolean}
 */
function movesMissiles([id, edit]) {
  if (edit?.undone) return cardWithId(id)?.card.kind !== "injury";
  const isOfThing = edit?.facts?.some?.((/** @type {Foreign} */ fact) => fact?.lying || fact?.took);
  return !edit || isOfThing || PLACING_FIELDS.some((field) => edit[field]);
}

/** @returns {Grounded[]}  Each is in reach if it is in that of a selected token. */
function findGrounded() {
  const selected = canvas.tokens.controlled.map(({ document }) => document);
  const things = canvas.scene ? thingsOn(canvas.scene, selected) : [];
  return things.filter(({ level }) => isLevelInView(level));
}

const ground = keepDrawn({
  name: "ground",
  // A missile that has hit lies under its target.
  isOverTokens: true,
  find: () => whileUnchanged(findGrounded),
  paint(layer, things) {
    for (const { id, label, flight, at, danger } of things) {
      if (inAir.has(id) || !layer.shows(at)) continue;
      if (danger) drawReach(layer, danger);
      // It lies askew, so that it shows beside a token that stands on it.
      drawMissile(layer, flight.shape, at, headingOf(flight.from, at) + 0.6);
      if (label) layer.label(label, at, danger ? HARM_COLOR : PLAIN_COLOR, [1.2, 2.2, -1.2, -2.2, 3.2]);
    }
  },
});

/**
 * @param {Posted} posted
 * @returns {boolean}
 */
function placesMissile({ card }) {
  if (card.kind === "defense") return Object(card.data).avoided;
  return card.kind === "damage" ? Boolean(Object(card.data).blast) : PLACING_KINDS.includes(card.kind);
}

/** @param {Flying} flying */
async function fly({ attack: id, flight: { shape, floor }, from, to }) {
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

/** @param {CardEvent} event */
function flyFor({ flying }) {
  if (!flying || !canvas.ready || !displaySettings().animate || prefersStillness()) return;
  const { scene, level, floor } = flying.flight;
  if (canvas.scene?.id === scene && [level, floor?.level ?? level].some(isLevelInView)) fly(flying);
}

export function showMissiles() {
  keepMissilesInPlace();
  ground.follow(["deleteChatMessage", "controlToken", "deleteCombat", ...WALL_HOOKS]);
  // A missile comes with an entry of a ledger, moves with a card, and goes with a mark on an entry.
  Hooks.on("createChatMessage", (message) => postedIn(message).some(placesMissile) && ground.forget());
  Hooks.on("updateActor", (_, { flags }) => {
    const ledger = flags?.[ID]?.ledger;
    const edits = Object.entries(ledger?.entries ?? {});
    if (ledger?.summaries || edits.some(movesMissiles)) ground.forget();
  });
  // A fuse counts down with the turns.
  Hooks.on("updateCombat", () => ground.marks().some(({ danger }) => danger) && ground.forget());
  onCardEvents(flyFor);
}
