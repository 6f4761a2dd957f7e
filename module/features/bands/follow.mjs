/** Keeps the bands on the selected token. They are redrawn only on a change, at most once a frame. */

/** @import { Units } from "../../core/language.mjs" */
/** @import { Measurement, Reach } from "../../wasm/rules.mjs" */

import { features } from "../../combat/table/features.mjs";
import { lineOfFire } from "../../combat/table/line-of-fire.mjs";
import { engineReady, isLoaded, rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { distance, signed, t } from "../../core/language.mjs";
import { isRefusal, Problem } from "../../core/problems.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { SHEET_PART_HOOKS } from "../../foundry/changes.mjs";
import {
  centreOf,
  combatOf,
  footprintOf,
  gridOf,
  isSeen,
  legsOf,
  sightFrom,
  targets,
  targetsOf,
  unitsOf,
} from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { PLAIN_COLOR } from "../../ui/colors.mjs";
import { LABEL_HEIGHT, Layer } from "../../ui/layer.mjs";
import { drawBands } from "./draw.mjs";
import { drawLine } from "./line.mjs";

/** A side of the view that spans less than this with the viewer, in square pixels, is the edge of a shadow. */
const EDGE_ON_AREA = 1e4;

/** The gap between a hovered token and the middle of its label, in pixels of the screen. */
const HOVER_GAP = 12;

const HOVER_WORDS = { full: "band.hover", half: "band.hoverHalf", beyond: "band.hoverBeyond" };

/** Any of these may change the selected token's own bands. */
const SHEET_HOOKS = [
  "updateActor",
  ...SHEET_PART_HOOKS,
  "updateCombat",
  "deleteCombat",
  "createCombatant",
  "deleteCombatant",
];

/**
 * @typedef {object} Subject
 * @property {TokenDocument} token
 * @property {Reach | null} reach
 * @property {Reach | null} further
 * @property {number | null} forwardYards  A run-up that counts in every direction.
 * @property {ElevatedPoint | null} [spot]  What it aims at, in place of the user's target.
 */

/**
 * @param {TokenDocument} token
 * @returns {Subject | null}  The bands that it has by itself.
 */
function usualSubject(token) {
  return features().flatMap((feature) => feature.bandsFor?.(token) ?? [])[0] ?? null;
}

const state = {
  /**
   * What an open attack window shows.
   * @type {Subject | null}
   */
  preview: null,
  /**
   * The selected token's bands. This is undefined once they are out of date.
   * @type {Subject | null | undefined}
   */
  selected: undefined,
  /**
   * The clone that a drag moves.
   * @type {Token | null}
   */
  ghost: null,
  /** @type {Token | null} */
  hovered: null,
  /** @type {{key: string, polygon: SightPolygon} | null} */
  sight: null,
  zoom: 0,
  frame: 0,
};

function schedule() {
  state.frame ||= requestAnimationFrame(redrawBands);
}

/**
 * @param {Subject | null} subject
 * @returns {string}  It is the same for two subjects that would be drawn alike.
 */
const fingerprint = (subject) => JSON.stringify({ ...subject, token: subject?.token.uuid });

/** @param {Subject | null} subject  Null goes back to the selected token's own bands. */
export function previewBands(subject) {
  if (fingerprint(subject) === fingerprint(state.preview)) return;
  state.preview = subject;
  schedule();
}

/** @returns {Subject | null} */
function currentSubject() {
  if (state.preview?.token.parent === canvas.scene) return state.preview;
  if (state.selected !== undefined) return state.selected;
  const [token, ...others] = canvas.tokens.controlled;
  const { bands, combatOnly } = displaySettings();
  const isWanted = bands && token?.isOwner && others.length === 0 && (!combatOnly || combatOf(token.document));
  state.selected = null;
  if (isWanted) state.selected = usualSubject(token.document);
  return state.selected;
}

/**
 * A player's bands are clipped by what the real token sees, or a drag would map unseen rooms.
 * @param {TokenDocument} token
 * @param {TokenPosition} position
 * @returns {SightPolygon}
 */
function sightFor(token, position) {
  const from = game.user.isGM ? position : token._source;
  // One sweep for each cell entered is enough to follow a drag.
  const column = Math.round(from.x / token.parent.grid.size);
  const row = Math.round(from.y / token.parent.grid.size);
  const key = [token.id, from === token._source, from.elevation, column, row].join();
  if (state.sight?.key !== key) state.sight = { key, polygon: sightFrom(token, from) };
  return state.sight.polygon;
}

/**
 * @param {PIXI.Polygon} sight
 * @param {Point} centre
 * @returns {Point}  The target, or else the longest view.
 */
function labelPoint({ points }, centre) {
  const [target] = targets();
  if (target) return centreOf(target);
  let furthest = centre;
  let most = 0;
  for (let index = 0; index < points.length; index += 2) {
    const next = (index + 2) % points.length;
    const x = points[index];
    const y = points[index + 1];
    const middle = { x: (x + points[next]) / 2, y: (y + points[next + 1]) / 2 };
    const area = Math.abs((x - centre.x) * (middle.y - centre.y) - (y - centre.y) * (middle.x - centre.x));
    if (area < EDGE_ON_AREA) continue;
    const length = Math.hypot(middle.x - centre.x, middle.y - centre.y);
    if (length > most) {
      furthest = middle;
      most = length;
    }
  }
  return furthest;
}

/**
 * @param {Layer} layer
 * @param {Token} hovered
 * @param {Measurement} measurement
 * @param {Units} units
 */
function labelHovered(layer, hovered, { yards, penalty, zone }, units) {
  const text = t(HOVER_WORDS[zone ?? "full"], { distance: distance(yards, units), penalty: signed(penalty) });
  const pixelsAbove = hovered.h / 2 / layer.pixel + HOVER_GAP;
  layer.label(
    text,
    hovered.center,
    PLAIN_COLOR,
    [0, 1, 2, 3].map((row) => -pixelsAbove / LABEL_HEIGHT - row),
  );
}

/**
 * @param {Subject} subject
 * @param {Reach} reach
 */
function draw({ token, further, forwardYards, spot }, reach) {
  const units = unitsOf(token.parent);
  if (units.fault === "notTactical") return Layer.clear("bands");
  const dragged = state.ghost?._original === token.object ? state.ghost?.document : undefined;
  const layer = Layer.named("bands");
  const sight = sightFor(token, dragged ?? token._source);
  const shared = {
    grid: gridOf(token.parent),
    from: footprintOf(token, dragged),
    legs: legsOf(token, dragged),
    table: adapter().rangeTable(),
    reach,
    forwardYards,
  };
  const labelToward = spot ? { x: spot.x, y: spot.y } : labelPoint(sight, centreOf(token));
  const { bands } = rules.bands({ ...shared, further, labelToward });
  layer.begin(sight);
  const { hovered } = state;
  if (hovered && hovered !== token.object && isSeen(hovered)) {
    const measurement = rules.measure({ ...shared, to: footprintOf(hovered.document) });
    labelHovered(layer, hovered, measurement, units);
  }
  const aim = spot ?? targetsOf(token).at(0);
  drawBands(layer, bands, units, !aim);
  if (aim) drawLine(layer, lineOfFire(token, aim, dragged));
}

function redrawBands() {
  state.frame = 0;
  if (!isLoaded() || !canvas.ready) return;
  try {
    const subject = currentSubject();
    if (subject?.reach) draw(subject, subject.reach);
    else Layer.clear("bands");
  } catch (error) {
    Layer.clear("bands");
    // The attack window names a field that cannot be read. Selecting a token should not nag.
    if (!isRefusal(error) && !(error instanceof Problem)) throw error;
  }
}

/** @param {Partial<typeof state>} changes */
function change(changes) {
  const wasShown = Boolean(state.preview ?? state.selected);
  Object.assign(state, changes);
  if (wasShown || state.selected === undefined) schedule();
}

/**
 * @param {string[]} hooks
 * @param {() => void} listener
 */
function on(hooks, listener) {
  for (const hook of hooks) Hooks.on(hook, listener);
}

export function followTokens() {
  on(["controlToken", `${ID}.settingsChanged`, ...SHEET_HOOKS], () => change({ selected: undefined }));
  on(["createWall", "updateWall", "deleteWall", "updateScene"], () => change({ sight: null }));
  on(["canvasReady", "canvasTearDown"], () => change({ selected: undefined, ghost: null, hovered: null, sight: null }));
  on(["targetToken", "recordToken", "sightRefresh"], () => change({}));
  Hooks.on("updateToken", (token) => {
    const isSelected = token.object && canvas.tokens.controlled.includes(token.object);
    change(isSelected ? { selected: undefined, sight: null } : {});
  });
  Hooks.on("hoverToken", (token, isHovered) => change({ hovered: isHovered ? token : null }));
  Hooks.on("refreshToken", (token) => {
    if (token.isPreview) change({ ghost: token });
  });
  Hooks.on("destroyToken", (token) => {
    if (token === state.ghost) change({ ghost: null });
    if (token === state.hovered) change({ hovered: null });
  });
  Hooks.on("canvasPan", (_, { scale }) => {
    if (scale !== state.zoom) change({ zoom: scale });
  });
  engineReady.then(schedule);
}
