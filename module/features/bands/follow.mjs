/** Keeps the bands on the selected token. They are redrawn only on a change, at most once a frame. */

/** @import { Reach } from "../../wasm/rules.mjs" */

import { features } from "../../combat/features.mjs";
import { engineReady, isLoaded, rules } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { distance, signed, t } from "../../core/language.mjs";
import { isRefusal } from "../../core/problems.mjs";
import { displaySettings } from "../../core/settings.mjs";
import {
  centreOf,
  combatOf,
  footprintOf,
  gridOf,
  isSeen,
  legsOf,
  sightFrom,
  targets,
  unitsOf,
} from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { Layer } from "../../ui/layer.mjs";
import { drawBands } from "./draw.mjs";

/**
 * @typedef {object} Subject
 * @property {TokenDocument} token
 * @property {Reach | null} reach
 * @property {Reach | null} further
 * @property {number | null} forwardYards  A run-up that counts in every direction.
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
   * What an open Throw window shows.
   * @type {Subject | null}
   */
  preview: null,
  /**
   * The selected token's; undefined once it is out of date.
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

/** @param {Subject | null} subject  Null goes back to the selected token's own bands. */
export function previewBands(subject) {
  if (
    JSON.stringify({ ...subject, token: subject?.token.uuid }) ===
    JSON.stringify({ ...state.preview, token: state.preview?.token.uuid })
  ) {
    return;
  }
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
function sightOf(token, position) {
  const from = game.user.isGM ? position : token._source;
  // One sweep for each cell entered is enough to follow a drag.
  const key = [
    token.id,
    from === token._source,
    from.elevation,
    ...[from.x, from.y].map((pixels) => Math.round(pixels / token.parent.grid.size)),
  ].join();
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
    const middle = { x: (points[index] + points[next]) / 2, y: (points[index + 1] + points[next + 1]) / 2 };
    const isEdgeOn =
      Math.abs(
        (points[index] - centre.x) * (middle.y - centre.y) - (points[index + 1] - centre.y) * (middle.x - centre.x),
      ) < 1e4;
    const length = isEdgeOn ? 0 : Math.hypot(middle.x - centre.x, middle.y - centre.y);
    if (length > most) {
      furthest = middle;
      most = length;
    }
  }
  return furthest;
}

/**
 * @param {Subject} subject
 * @param {Reach} reach
 */
function draw({ token, further, forwardYards }, reach) {
  const units = unitsOf(token.parent);
  if (units.fault === "notTactical") return Layer.clear("bands");
  const dragged = state.ghost?._original === token.object ? state.ghost?.document : undefined;
  const layer = Layer.named("bands");
  const sight = sightOf(token, dragged ?? token._source);
  const shared = {
    grid: gridOf(token.parent),
    from: footprintOf(token, dragged),
    legs: legsOf(token, dragged),
    table: adapter().rangeTable(),
    reach,
    forwardYards,
  };
  const { bands } = rules.bands({ ...shared, further, labelToward: labelPoint(sight, centreOf(token)) });
  layer.begin(sight);
  const { hovered } = state;
  if (hovered && hovered !== token.object && isSeen(hovered)) {
    const { yards, penalty, zone } = rules.measure({ ...shared, to: footprintOf(hovered.document) });
    const key = { full: "hover", half: "hoverHalf", beyond: "hoverBeyond" }[zone ?? "full"];
    const rowsAbove = -(hovered.h / 2 / layer.pixel + 12) / 18;
    layer.label(
      t(`band.${key}`, { distance: distance(yards, units), penalty: signed(penalty) }),
      hovered.center,
      "#ffffff",
      [rowsAbove],
    );
  }
  drawBands(layer, bands, units);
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
    // The Throw window names a field that cannot be read. Selecting a token should not nag.
    if (!isRefusal(error)) throw error;
  }
}

/** @param {Partial<typeof state>} changes */
function change(changes) {
  const wasShown = Boolean(state.preview ?? state.selected);
  Object.assign(state, changes);
  if (wasShown || state.selected === undefined) schedule();
}

export function followTokens() {
  /**
   * @param {string[]} hooks
   * @param {(...args: Foreign[]) => void} listener
   */
  const on = (hooks, listener) => hooks.map((hook) => Hooks.on(hook, listener));
  const sheetChanges = [
    "updateActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
  ];
  on(["controlToken", `${ID}.settingsChanged`, ...sheetChanges], () => change({ selected: undefined }));
  on(["createWall", "updateWall", "deleteWall", "updateScene"], () => change({ sight: null }));
  on(["canvasReady", "canvasTearDown"], () => change({ selected: undefined, ghost: null, hovered: null, sight: null }));
  on(["targetToken", "recordToken", "sightRefresh"], () => change({}));
  Hooks.on("updateToken", (token) =>
    change(token.object && canvas.tokens.controlled.includes(token.object) ? { selected: undefined, sight: null } : {}),
  );
  Hooks.on("hoverToken", (token, isHovered) => change({ hovered: isHovered ? token : null }));
  Hooks.on("refreshToken", (token) => void (token.isPreview && change({ ghost: token })));
  Hooks.on("destroyToken", (token) => {
    if (token === state.ghost) change({ ghost: null });
    if (token === state.hovered) change({ hovered: null });
  });
  Hooks.on("canvasPan", (_, { scale }) => void (scale !== state.zoom && change({ zoom: scale })));
  engineReady.then(schedule);
}
