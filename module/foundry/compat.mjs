/** Every difference between Foundry v13 and v14. */

/** Of v14's ACTIVE_EFFECT_SHOW_ICON. */
const ALWAYS = 2;

const isV14 = () => game.release.generation >= 14;

/** @returns {string}  Who sees this user's rolls, in this version's words. */
export function messageMode() {
  const mode = game.settings.get("core", isV14() ? "messageMode" : "rollMode");
  // In character, a message's text would become a speech bubble.
  return mode === "ic" ? "public" : mode;
}

/**
 * Gives a new message the user's chosen visibility. An option of `create` may reach only a message with dice.
 * @param {object} data
 */
export function applyMessageMode(data) {
  ChatMessage[isV14() ? "applyMode" : "applyRollMode"](data, messageMode());
}

/** @returns {boolean}  Whether everyone sees the user's rolls. */
export const isRollingOpenly = () => ["public", "publicroll"].includes(messageMode());

/** @returns {boolean}  Whether the user's rolls are hidden from the user. */
export const isRollingBlind = () => ["blind", "blindroll"].includes(messageMode());

/**
 * @param {WallDocument} wall
 * @param {string | null} level
 * @returns {boolean}  There are no levels in v13.
 */
export const isOnLevel = (wall, level) => !level || (wall.includedInLevel?.(level) ?? true);

/**
 * @param {string} parent
 * @param {string} key
 * @returns {Record<string, unknown>}  An update that deletes a key.
 */
export function deletion(parent, key) {
  return isV14() ? { [`${parent}.${key}`]: _del } : { [`${parent}.-=${key}`]: null };
}

/**
 * @param {TokenDocument} token
 * @returns {object}  What makes a sweep use the token's level, not the viewed one.
 */
export function sweepLevel(token) {
  return isV14() ? { level: token.parent.levels?.get(token._source.level ?? "") } : {};
}

/**
 * @param {TokenDocument} token
 * @param {TokenPosition} [position]
 * @returns {ElevatedPoint}  Where it sees from. In v14 a token has a depth, so that is above its base.
 */
export function visionOrigin(token, position = token._source) {
  if (token.getVisionOrigin) return token.getVisionOrigin(position);
  const { x, y } = token.getCenterPoint(position);
  return { x, y, elevation: position.elevation };
}

/**
 * @param {Scene} scene
 * @param {string | null | undefined} level
 * @returns {number}  The elevation of its base. In v13 the only level is at 0.
 */
export const baseOfLevel = (scene, level) => scene.levels?.get(level ?? "")?.elevation.base ?? 0;

/**
 * @param {TokenDocument} token
 * @returns {number}  How far it is above its level's base, in the scene's units.
 */
export const heightOf = ({ parent, _source }) => Math.max(0, _source.elevation - baseOfLevel(parent, _source.level));

/**
 * @param {string | null | undefined} level
 * @returns {boolean}  There are no levels in v13, nor in what it stored.
 */
export const isLevelInView = (level) => !level || !isV14() || canvas.level?.id === level;

/**
 * The list is an array in v13 and an object in v14, but a game system may put either in its place.
 * @returns {{id: string, name?: string}[]}
 */
const knownStatuses = () => Object.values(CONFIG.statusEffects);

/**
 * @param {string} id
 * @returns {boolean}
 */
export const isKnownStatus = (id) => knownStatuses().some((status) => status.id === id);

/**
 * Turns statuses on or off, leaving out any that the game system lacks.
 * @param {Actor} actor
 * @param {string[]} ids
 * @param {boolean} active
 */
export async function setStatuses(actor, ids, active) {
  for (const id of ids) {
    if (actor.statuses.has(id) !== active && isKnownStatus(id)) await actor.toggleStatusEffect(id, { active });
  }
}

/**
 * Adds each status that the game system lacks.
 * @param {{id: string, name: string, img: string, hud: boolean}[]} statuses
 */
export function addStatuses(statuses) {
  const all = CONFIG.statusEffects;
  for (const status of statuses.filter(({ id }) => !isKnownStatus(id))) {
    if (Array.isArray(all)) all.push(status);
    else all[status.id] = status;
  }
}

/**
 * @param {string} key
 * @param {number} value
 * @returns {object}  The part of an ActiveEffect that adds to a field.
 */
export function additiveEffect(key, value) {
  const change = { key, value, priority: 20 };
  return isV14()
    ? { system: { changes: [{ ...change, type: "add" }] }, showIcon: ALWAYS }
    : { changes: [{ ...change, mode: 2 }] };
}

/**
 * @param {string} id
 * @returns {string}  The game system's own name for a status.
 */
export const statusName = (id) => game.i18n.localize(knownStatuses().find((own) => own.id === id)?.name ?? id);
