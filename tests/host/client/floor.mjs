/** A scene's ground and grid, drawn by hand. All sizes are in cells. */

import { Graphics, Rectangle, Sprite } from "pixi.js";
import { isRough } from "./rough.mjs";

/** The ground is painted once, into a picture of this many pixels a side at most. */
const PICTURE_PIXELS = 2048;

/** The same scatter on every load. */
function scatter(count, across, down, draw) {
  const fraction = (seed) => Math.abs(Math.sin(seed * 91.7) * 4375.85) % 1;
  for (let index = 1; index <= count; index += 1) {
    draw(fraction(index) * across, fraction(index + 0.37) * down, fraction(index + 0.71));
  }
}

function drawField({ rect, blot }, across, down) {
  rect(0x55703f, 0, 0, across, down);
  scatter(260, across, down, (x, y, size) => blot(size > 0.5 ? 0x648049 : 0x4a6438, x, y, 0.8 + 2.4 * size, 0.4));
  scatter(140, across, down, (x, y, size) => blot(size > 0.6 ? 0xd9d2a0 : 0x3c5630, x + 0.5, y, 0.09, 0.8));
}

function drawYard(pen, across, down) {
  const { rect, blot } = pen;
  drawField(pen, across, down);
  for (let x = 0; x < across; x += 0.5) blot(0x8b7551, x, 18.5 + 2 * Math.sin(x / 7), 1.9 + 0.3 * Math.sin(x * 2), 0.3);
  for (let y = 5.5; y < 19; y += 0.5) blot(0x8b7551, 20.5 - Math.sin(y / 3), y, 0.9, 0.3);
  for (let plank = 0; plank < 14; plank += 1) rect(plank % 2 ? 0x7a5a3a : 0x6f5134, 22, 2 + plank / 2, 10, 0.5);
  blot(0x9a8f68, 38, 28, 4.4, 1);
  blot(0x3f7391, 38, 28, 3.9, 1);
  const trees = [
    [5, 6],
    [9, 4],
    [13, 8],
    [6, 29],
    [11, 31],
    [17, 29],
    [39, 6],
    [43, 9],
    [30, 31],
  ];
  for (const [x, y] of trees) {
    blot(0x000000, x + 0.4, y + 0.4, 1.9, 0.25);
    blot(0x2f5428, x, y, 1.8, 1);
    blot(0x3f6b33, x - 0.4, y - 0.4, 1.1, 1);
  }
}

function drawStreet({ rect, blot }, across, down) {
  rect(0x7d7b76, 0, 0, across, down);
  rect(0x3b3d44, 0, 14, across, 9);
  for (let x = 0; x < across; x += 3) rect(0xc9b65a, x, 16.4, 1.5, 0.16);
  for (let y = 14.4; y < 22.5; y += 1.2) rect(0xb9bbbf, 11, y, 2.5, 0.6);
  for (let x = 0.5, block = 0; x < across; x += 9.5, block += 1) {
    rect([0x7a4a3e, 0x565e6b, 0x84745c][block % 3], x, 0, 8, 11.5);
    rect(0x000000, x + 0.5, 0, 7, 11, 0.2);
    rect(0xa5a8ad, x + 1.5 + (block % 3), 7.5, 1.6, 1.2);
    blot(0x35602d, x + 8.7, 24.5, 1, 1);
  }
}

const MAPS = { field: drawField, yard: drawYard, street: drawStreet };

function groundOf({ _source: { width, height, flags }, grid: { size } }, renderer) {
  const ground = new Graphics();
  if (isRough) return ground.beginFill(0x55703f).drawRect(0, 0, width, height);
  const pen = {
    rect(color, x, y, across, down, alpha = 1) {
      ground.beginFill(color, alpha).drawRect(x * size, y * size, across * size, down * size);
    },
    blot(color, x, y, radius, alpha) {
      ground.beginFill(color, alpha).drawEllipse(x * size, y * size, radius * size, 0.85 * radius * size);
    },
  };
  MAPS[flags.standIn?.map ?? "field"](pen, width / size, height / size);
  const resolution = PICTURE_PIXELS / Math.max(width, height);
  const texture = renderer.generateTexture(ground, { resolution, region: new Rectangle(0, 0, width, height) });
  ground.destroy();
  return new Sprite(texture).on("destroyed", () => texture.destroy(true));
}

function gridOf({ _source: { width, height }, grid }) {
  const lines = new Graphics().lineStyle({ width: 1, color: 0x000000, alpha: 0.09, native: true });
  const cells = grid.isGridless || isRough ? 0 : Math.min(80, (1.16 * Math.max(width, height)) / grid.size);
  for (let i = 0; i < cells; i += 1) {
    for (let j = 0; j < cells; j += 1) lines.drawPolygon(grid.getVertices({ i, j }));
  }
  return lines;
}

export const floorOf = (scene, renderer) => [groundOf(scene, renderer), gridOf(scene)];
