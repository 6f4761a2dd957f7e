/** What the module takes for granted of Foundry, tested without changing the world. */

/** @import { Assumption } from "../../systems/shared/assumptions.mjs" */

import { isLoaded, rules } from "../../core/engine.mjs";
import { applyMessageMode, deletion, messageMode } from "../../foundry/compat.mjs";
import { centreOf, gridOf, sightFrom, tokenAt } from "../../foundry/scene.mjs";
import { behaviour, functionsAt, templateHas } from "../../systems/shared/assumptions.mjs";
import { facesOf } from "../../systems/shared/dice.mjs";

const FUNCTIONS = `foundry.applications.api.DialogV2.confirm foundry.applications.api.DialogV2.wait
  foundry.helpers.media.VideoHelper.hasVideoExtension game.video.createThumbnail foundry.applications.handlebars.getTemplate
  foundry.applications.instances.get foundry.canvas.containers.PreciseText
  foundry.canvas.rendering.filters.VisionMaskFilter.create foundry.utils.escapeHTML ui.chat.scrollBottom
  foundry.utils.randomID foundry.utils.saveDataToFile foundry.utils.setProperty fromUuidSync ChatMessage.getSpeaker
  CONFIG.canvasTextStyle.clone CONFIG.Actor.documentClass.prototype.toggleStatusEffect
  CONFIG.Token.documentClass.prototype.getOccupiedGridSpaceOffsets CONFIG.Token.documentClass.prototype.move
  PIXI.Graphics.prototype.beginFill`;

/**
 * An assumption that needs a token on the scene, and stays untested without one.
 * @param {string} name
 * @param {(token: TokenDocument) => boolean} test
 * @returns {Assumption}
 */
function tokenBehaviour(name, test) {
  return behaviour(name, () => {
    const token = canvas.ready ? canvas.tokens.placeables[0]?.document : undefined;
    return token ? test(token) : null;
  });
}

/** @returns {boolean} */
function hasLayerFunctions() {
  const needed = [
    canvas.interface.grid.addHighlightLayer,
    canvas.interface.createScrollingText,
    canvas.app.ticker.add,
    canvas.controls.addChild,
    canvas.canvasCoordinatesFromClient,
    canvas.visibility.testVisibility,
  ];
  return needed.every((member) => typeof member === "function");
}

/**
 * @param {TokenDocument} token
 * @returns {boolean}
 */
function rulerAgrees(token) {
  const { grid } = token.parent;
  const { x, y } = centreOf(token);
  const ends = [
    { x, y },
    { x: x + 7 * grid.size, y: y + 3 * grid.size },
  ].map((end) => (grid.isGridless ? end : grid.getCenterPoint(end)));
  const [from, to] = ends.map((end) => ({ cells: [{ x: end.x, y: end.y }] }));
  const { yards } = rules.measure({ grid: { ...gridOf(token.parent), yardsPerUnit: 1 }, from, to });
  return Math.abs(yards - grid.measurePath(ends).distance) < 0.01;
}

/** @returns {Assumption[]} */
export function foundryAssumptions() {
  return [
    behaviour("rules", () => isLoaded() && rules.planThrow({ st: 10, range: "x2" }).max === 20),
    behaviour("generation", () => [13, 14].includes(game.release.generation)),
    ...functionsAt(FUNCTIONS),
    behaviour("rollMode", () => {
      applyMessageMode({});
      return typeof messageMode() === "string";
    }),
    behaviour("deletion", () => Object.values(deletion("flags", "key"))[0] !== undefined),
    behaviour("dice", async () => facesOf(await new Roll("3d6").evaluate({ allowInteractive: false })).length === 3),
    behaviour("displace", () => CONFIG.Token.movement.actions.displace?.teleport === true),
    templateHas(() => Object.values(CONFIG.Token.hudClass.PARTS).map(({ template }) => template), "col left"),
    tokenBehaviour("layers", hasLayerFunctions),
    tokenBehaviour("uuid", (token) => !token.actor || tokenAt(token.uuid) === token),
    tokenBehaviour("history", (token) => Array.isArray(token.movementHistory)),
    tokenBehaviour("sweep", (token) => sightFrom(token).points.length >= 6),
    tokenBehaviour("ruler", rulerAgrees),
  ];
}
