/** A layer of our own on the canvas, which shows a player nothing that their tokens cannot see. */

import { ID } from "../core/id.mjs";

/** The height of a label's line, in pixels of the screen. */
export const LABEL_HEIGHT = 18;

/** A label's width is estimated from these, in pixels of the screen. */
const LETTER_WIDTH = 7;
const LABEL_MARGIN = 6;

/** @type {Map<string, Layer>} */
const layers = new Map();

export class Layer {
  #labels = new PIXI.Container();
  #clip = new PIXI.Graphics();
  /** @type {SightPolygon | null} */
  #sight = null;
  /**
   * These are the places of the labels that show. Asking a text for its width would paint it.
   * @type {{x: number, y: number, width: number}[]}
   */
  #placed = [];
  lines = new PIXI.Graphics();

  /**
   * @param {string} name
   * @returns {Layer}  The one on this canvas; Foundry destroys it with the scene.
   */
  static named(name) {
    const known = layers.get(name);
    if (known && !known.lines.destroyed) return known;
    const layer = new Layer(name);
    layers.set(name, layer);
    return layer;
  }

  /** @param {string} name */
  static clear(name) {
    const layer = layers.get(name);
    if (layer && !layer.lines.destroyed) layer.begin(null);
  }

  /** @param {string} name */
  constructor(name) {
    const root = canvas.interface.grid.addHighlightLayer(`${ID}.${name}`);
    root.eventMode = "none";
    for (const child of [this.lines, this.#clip, this.#labels]) root.addChild(child);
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
    this.#placed = [];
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
  #shows({ x, y, elevation = this.#sight?.origin.elevation ?? 0 }) {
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
   * Adds a label at its full size on screen, unless it is out of sight or there is no room for it.
   * @param {string} text
   * @param {Point & {elevation?: number}} at  Without an elevation, it is level with the eyes that the drawing is for.
   * @param {string} color
   * @param {number[]} [rows]  The lines above or below `at` to try, in order.
   */
  label(text, at, color, rows = [0]) {
    if (!this.#shows(at)) return;
    const width = (text.length * LETTER_WIDTH + LABEL_MARGIN) * this.pixel;
    const height = LABEL_HEIGHT * this.pixel;
    /** @param {number} y */
    const isFree = (y) =>
      this.#placed.every(
        (other) => Math.abs(other.y - y) >= height * 0.99 || Math.abs(other.x - at.x) >= (other.width + width) / 2,
      );
    const y = rows.map((row) => at.y + row * height).find(isFree);
    if (y === undefined) return;
    const label = Object.assign(this.#nextLabel(), { text, tint: color, visible: true });
    label.position.set(at.x, y);
    label.scale.set(this.pixel);
    this.#placed.push({ x: at.x, y, width });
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
