/** A layer of our own on the canvas, which shows a player nothing that their tokens cannot see. */

import { ID } from "../core/id.mjs";
import { isSeen } from "../foundry/scene.mjs";

/** The height of a label's line, in pixels of the screen. */
export const LABEL_HEIGHT = 20;

/** A label's width is estimated from these, in pixels of the screen. */
const LETTER_WIDTH = 7;
const LABEL_MARGIN = 12;

/** @typedef {{x: number, y: number, width: number, height: number}} Box  By its centre. */

/** @typedef {{isOverTokens?: boolean}} Height  Labels are always over the tokens. */

/** Where a label may go when its own place is taken, in lines below it. */
const NEARBY_ROWS = [0, -1, 1, -2, 2, -3, 3, -4, 4];

/** @type {Map<string, Layer>} */
const layers = new Map();

export class Layer {
  #labels = new PIXI.Container();
  #clip = new PIXI.Graphics();
  #plates = new PIXI.Graphics();
  /** @type {SightPolygon | null} */
  #sight = null;
  /**
   * These are the places of the labels that show. Asking a text for its width would paint it.
   * @type {Box[]}
   */
  #placed = [];
  /**
   * The tokens that labels keep clear of, once a label has asked.
   * @type {Box[] | null}
   */
  #tokens = null;
  lines = new PIXI.Graphics();

  /**
   * @param {string} name
   * @param {Height} [height]
   * @returns {Layer}  The one on this canvas. It is destroyed with the scene.
   */
  static named(name, height = {}) {
    const known = layers.get(name);
    if (known && !known.lines.destroyed) return known;
    const layer = new Layer(name, height);
    layers.set(name, layer);
    return layer;
  }

  /** @param {string} name */
  static clear(name) {
    const layer = layers.get(name);
    if (layer && !layer.lines.destroyed) layer.begin(null);
  }

  /**
   * Token art erases whatever is on the grid's highlight layer, so only lines on the ground go there.
   * @param {string} name
   * @param {Height} height
   */
  constructor(name, { isOverTokens = false }) {
    const above = Object.assign(new PIXI.Container(), { name: `${ID}.${name}`, eventMode: "none" });
    canvas.controls.addChild(above);
    // Nothing promises that Foundry clears a module's children from that layer.
    Hooks.once("canvasTearDown", () => {
      layers.delete(name);
      if (!above.destroyed) above.destroy({ children: true });
    });
    const ground = isOverTokens ? above : canvas.interface.grid.addHighlightLayer(`${ID}.${name}`);
    ground.eventMode = "none";
    for (const child of [this.lines, this.#clip]) ground.addChild(child);
    for (const child of [this.#plates, this.#labels]) above.addChild(child);
    // This layer lies above the fog. The filter hides what is in line of sight but too dark to see.
    const mask = foundry.canvas.rendering.filters.VisionMaskFilter;
    if (mask && !game.user.isGM && canvas.visibility.tokenVision) this.lines.filters = [mask.create()];
  }

  /** The size of one pixel of the screen, on the canvas. */
  get pixel() {
    return 1 / canvas.stage.scale.x;
  }

  /**
   * Starts a drawing.
   * @param {SightPolygon | null} sight  What it is clipped to.
   */
  begin(sight) {
    this.lines.clear();
    this.#plates.clear();
    this.#placed = [];
    this.#tokens = null;
    for (const label of this.#labels.children) label.visible = false;
    if (sight === this.#sight) return;
    this.#sight = sight;
    this.#clip.clear();
    if (sight) this.#clip.beginFill(0xffffff).drawPolygon(sight.points).endFill();
    this.lines.mask = sight && this.#clip;
  }

  /**
   * @param {Point & {elevation?: number}} at
   * @returns {boolean}
   */
  shows({ x, y, elevation = this.#sight?.origin.elevation ?? 0 }) {
    if (this.#sight && !this.#sight.contains(x, y)) return false;
    if (game.user.isGM || !canvas.visibility.tokenVision) return true;
    return canvas.visibility.testVisibility({ x, y, elevation }, { tolerance: 0 });
  }

  /** @returns {PIXI.Text}  Texts are kept and reused, because each owns a texture. */
  #nextLabel() {
    if (this.#placed.length === this.#labels.children.length) {
      const style = Object.assign(CONFIG.canvasTextStyle.clone(), { fontSize: 14, strokeThickness: 3 });
      this.#labels.addChild(new foundry.canvas.containers.PreciseText("", style)).anchor.set(0.5, 0.5);
    }
    return /** @type {PIXI.Text} */ (this.#labels.children[this.#placed.length]);
  }

  /**
   * @param {Box} box
   * @returns {boolean}  Whether it is clear of every label, and of every token that this user sees.
   */
  #isFree({ x, y, width, height }) {
    this.#tokens ??= canvas.tokens.placeables
      .filter(isSeen)
      .map(({ center, w, h }) => ({ x: center.x, y: center.y, width: w, height: h }));
    /** @param {Box} other */
    const isApart = (other) =>
      Math.abs(other.y - y) >= 0.495 * (other.height + height) || Math.abs(other.x - x) >= (other.width + width) / 2;
    return this.#placed.every(isApart) && this.#tokens.every(isApart);
  }

  /**
   * Adds a label on a plate, at its full size on screen, unless it is out of sight or there is no room for it.
   * @param {string} text
   * @param {Point & {elevation?: number}} at  Without an elevation, it is level with the eyes that the drawing is for.
   * @param {string} color
   * @param {number[]} [rows]  The lines above or below `at` to try, in order.
   */
  label(text, at, color, rows = NEARBY_ROWS) {
    if (!this.shows(at)) return;
    const width = (text.length * LETTER_WIDTH + LABEL_MARGIN) * this.pixel;
    const height = LABEL_HEIGHT * this.pixel;
    const box = rows
      .map((row) => ({ x: at.x, y: at.y + row * height, width, height }))
      .find((own) => this.#isFree(own));
    if (!box) return;
    this.#plates
      .beginFill(0x15151a, 0.8)
      .drawRoundedRect(box.x - width / 2, box.y - 0.45 * height, width, 0.9 * height, 0.45 * height)
      .endFill();
    const label = Object.assign(this.#nextLabel(), { text, tint: color, visible: true });
    label.position.set(box.x, box.y);
    label.scale.set(this.pixel);
    this.#placed.push(box);
  }

  /**
   * Draws a line in a dark casing, so that it shows on any map.
   * @param {(lines: PIXI.Graphics) => void} trace
   * @param {{color: string, width: number}} style  The width is in pixels of the screen.
   */
  stroke(trace, { color, width }) {
    trace(this.lines.lineStyle({ width: (width + 2) * this.pixel, color: 0x000000, alpha: 0.6, join: "bevel" }));
    trace(this.lines.lineStyle({ width: width * this.pixel, color, join: "bevel" }));
  }
}
