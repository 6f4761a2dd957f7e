/** A scene's grid and tokens, as the plain data that the rules measure. */

/** @import { Units } from "../core/language.mjs" */
/** @import { Cause, Footprint, Grid, Leg, PathWall } from "../wasm/rules.mjs" */

import { rules } from "../core/engine.mjs";
import { isRefusal, Problem } from "../core/problems.mjs";
import { MAP, noteRead, placeOf } from "../core/reading.mjs";
import { worldSettings } from "../core/settings.mjs";
import { sweepLevel, visionOrigin } from "./compat.mjs";
import { longBodyOf } from "./neighbours.mjs";

/** In the order of Foundry's GRID_TYPES and GRID_DIAGONALS. */
const KINDS = /** @type {const} */ (["gridless", "square", "hexRows", "hexRows", "hexColumns", "hexColumns"]);
const DIAGONALS = /** @type {const} */ ([
  "equidistant",
  "exact",
  "approximate",
  "rectilinear",
  "alternating1",
  "alternating2",
  "illegal",
]);

/** In the order of Foundry's WALL_DIRECTIONS. */
const BLOCKED_SIDES = /** @type {const} */ ([undefined, "left", "right"]);

/**
 * @param {Scene} scene
 * @returns {Units & {fault: Cause | null}}  With the reason, if the unit is assumed.
 */
export function unitsOf({ grid }) {
  const label = grid.units.trim();
  try {
    const reading = /** @type {{yards: number}} */ (rules.readText({ kind: "gridUnit", text: grid.units }));
    return { label, yardsPerUnit: reading.yards, fault: null };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { label, yardsPerUnit: worldSettings().map.unknownUnitYards, fault: error.code };
  }
}

/**
 * @param {Scene} scene
 * @returns {Grid}
 */
export function gridOf(scene) {
  const { type, size, distance } = scene.grid;
  const diagonals = KINDS[type] === "square" ? DIAGONALS[scene.grid.diagonals ?? 0] : undefined;
  return { kind: KINDS[type], size, distance, diagonals, yardsPerUnit: unitsOf(scene).yardsPerUnit };
}

/**
 * @param {WallDocument} wall
 * @returns {PathWall}
 */
export function segmentOf({ c: [x0, y0, x1, y1], dir }) {
  return { from: { x: x0, y: y0 }, to: { x: x1, y: y1 }, blocks: BLOCKED_SIDES[dir] };
}

/**
 * @param {TokenDocument} token
 * @param {TokenPosition} [position]
 * @returns {Point}
 */
export function centreOf(token, position = token._source) {
  noteRead(token.uuid);
  noteRead(placeOf(token));
  const { x, y } = token.getCenterPoint(position);
  return { x, y };
}

/**
 * @param {Scene} scene
 * @param {Point} point
 * @returns {Point}  The centre of its cell, if there is a grid.
 */
export function cellCentre({ grid }, point) {
  const { x, y } = grid.isGridless ? point : grid.getCenterPoint(point);
  return { x, y };
}

/**
 * @param {TokenDocument} token
 * @param {TokenPosition} position
 * @returns {{points: Point[], size: number}}  Some point in each cell that it takes, and its width in cells.
 */
function spaceOf(token, position) {
  const { grid } = token.parent;
  const pivot = centreOf(token, position);
  const body = longBodyOf(token);
  if (body) {
    const { points } = rules.bodyPoints({
      ...body,
      grid: gridOf(token.parent),
      pivot,
      rotation: token._source.rotation,
    });
    return { points, size: Math.min(body.width, body.length) };
  }
  const offsets = grid.isGridless ? [] : token.getOccupiedGridSpaceOffsets(position);
  // In v14 a cell is listed once for each layer of the token's depth.
  const points = offsets.map(({ i, j }) => grid.getCenterPoint({ i, j }));
  return { points: points.length > 0 ? points : [pivot], size: Math.min(position.width, position.height) };
}

/**
 * @param {TokenDocument} token
 * @param {TokenPosition} [position]
 * @returns {Footprint}
 */
export function footprintOf(token, position = token._source) {
  const { points, size } = spaceOf(token, position);
  const centres = points.map((point) => cellCentre(token.parent, point));
  const cells = [...new Map(centres.map((centre) => [`${centre.x} ${centre.y}`, centre])).values()];
  return { cells, size, elevation: position.elevation };
}

/**
 * @param {ElevatedPoint} spot
 * @returns {Footprint}
 */
export const spotFootprint = ({ x, y, elevation }) => ({ cells: [{ x, y }], elevation });

/** @returns {Combatant[]}  Those of every combat, started or not. */
export const allCombatants = () => game.combats.contents.flatMap(({ turns }) => turns);

/**
 * Foundry's own `token.combatant` looks only in the encounter that this user is viewing.
 * @param {TokenDocument} token
 * @returns {Combatant | null}  Its place in a started combat, the same for every user. An active combat comes first.
 */
export function combatantOf(token) {
  const started = game.combats.contents.filter((combat) => combat.started);
  const places = started.flatMap(({ turns }) => turns.filter((own) => own.tokenId === token.id && own.token === token));
  return places.find(({ parent }) => parent.active) ?? places[0] ?? null;
}

/**
 * @param {TokenDocument} token
 * @returns {Combat | null}  The started combat that it is in.
 */
export function combatOf(token) {
  return combatantOf(token)?.parent ?? null;
}

/**
 * The token's move this turn. Foundry records none outside a started combat.
 * @param {TokenDocument} token
 * @param {TokenPosition} [draggedTo]
 * @returns {Leg[]}
 */
export function legsOf(token, draggedTo) {
  if (!combatOf(token)) return [];
  noteRead(placeOf(token));
  const history = token.movementHistory;
  /** @type {Leg[]} */
  const legs = history.slice(1).map((waypoint, before) => ({
    from: centreOf(token, history[before]),
    to: centreOf(token, waypoint),
    teleport: Boolean(CONFIG.Token.movement.actions[waypoint.action]?.teleport),
  }));
  return draggedTo ? [...legs, { from: centreOf(token), to: centreOf(token, draggedTo) }] : legs;
}

/**
 * @param {TokenDocument} token
 * @param {TokenPosition} [position]
 * @returns {SightPolygon}  Its line of sight.
 */
export function sightFrom(token, position = token._source) {
  const origin = visionOrigin(token, position);
  return CONFIG.Canvas.polygonBackends.sight.create(origin, {
    type: "sight",
    useThreshold: true,
    ...sweepLevel(token),
  });
}

/**
 * @param {Token} token
 * @returns {boolean}  Whether this user may know that it is there.
 */
export function isSeen(token) {
  if (game.user.isGM) return true;
  // Any token may carry the eyes or the light that show it.
  noteRead(MAP);
  return token.visible && !token.document.isSecret;
}

/**
 * A token comes into sight or leaves it partway through a move, after the hooks of that update have run.
 * @param {() => void} listener
 * @returns {(token: Token) => void}  A listener for `refreshToken`, which passes on only those changes.
 */
export function whenSightChanges(listener) {
  /** @type {WeakMap<Token, boolean>} */
  const wasVisible = new WeakMap();
  let isDue = false;
  return (token) => {
    if (game.user.isGM || token.isPreview || wasVisible.get(token) === token.visible) return;
    wasVisible.set(token, token.visible);
    // A new scene or an opened door shows many tokens at once, and one call serves them all.
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      listener();
    });
  };
}

/** @returns {TokenDocument[]}  The tokens that this user has targeted and can see. */
export function targets() {
  return [...game.user.targets].filter(isSeen).map((token) => token.document);
}

/**
 * @param {TokenDocument} token
 * @returns {TokenDocument[]}  The others that this user has targeted on its scene.
 */
export const targetsOf = (token) => targets().filter((target) => target !== token && target.parent === token.parent);

/**
 * @param {unknown} uuid
 * @returns {ActorToken | null}  Null if it or its actor is gone.
 */
export function tokenAt(uuid) {
  const token = typeof uuid === "string" && uuid.includes(".Token.") ? fromUuidSync(uuid, { strict: false }) : null;
  if (!token?.actor) return null;
  noteRead(String(uuid));
  noteRead(token.actor.uuid);
  // An unlinked token's actor changes with the one that it is a copy of.
  noteRead(`Actor.${token.actor.id}`);
  return token;
}

/** @returns {ActorToken[]}  Those on the scene in view that have an actor. */
export const actorTokensInView = () => (canvas.scene?.tokens.contents ?? []).flatMap(({ uuid }) => tokenAt(uuid) ?? []);

/**
 * @param {Actor} actor
 * @returns {TokenDocument | null}  The token that a roll from its sheet belongs to.
 */
export function tokenOf(actor) {
  if (actor.token) return actor.token;
  const tokens = canvas.ready ? actor.getActiveTokens().filter((token) => token.actor === actor) : [];
  return (tokens.find((token) => canvas.tokens.controlled.includes(token)) ?? tokens[0])?.document ?? null;
}

/** @returns {TokenDocument} */
export function selectedToken() {
  const [token] = canvas.ready ? canvas.tokens.controlled : [];
  if (!token) throw new Problem("selectToken");
  return token.document;
}

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether it is this user's to play. A GM owns all, but leaves a player's own to that player.
 */
export function isPlayedByUser(actor) {
  /** @param {User} user */
  const isItsPlayer = (user) => user.active && !user.isGM && actor.testUserPermission(user, "OWNER");
  return game.user.isGM ? !game.users.contents.some(isItsPlayer) : actor.isOwner;
}

/**
 * @param {Scene} scene
 * @param {number} yards
 * @returns {number}
 */
export const pixelsIn = (scene, yards) => (yards / unitsOf(scene).yardsPerUnit / scene.grid.distance) * scene.grid.size;

/**
 * @param {Record<string, Foreign>} changes  Of a token.
 * @returns {boolean}  Whether they are only the game system's notes, as GGA makes for each roll.
 */
export const isSystemsOwn = ({ _id, flags, ...others }) =>
  Object.keys(others).length === 0 && Object.keys(flags ?? {}).every((scope) => scope === game.system.id);
