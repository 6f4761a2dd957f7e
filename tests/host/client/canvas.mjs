/** The canvas, in real PIXI 7. It paints only after a change, because tests have no GPU. */

import * as PIXI from "pixi.js";
import { Hooks, strict } from "./core.mjs";
import { floorOf } from "./floor.mjs";
import { isRough } from "./rough.mjs";
import { makeScrollingText } from "./scrolling-text.mjs";
import { sweep } from "./sweep.mjs";

const board = document.querySelector("#board");
export const app = new PIXI.Application({
  resizeTo: board,
  autoStart: false,
  antialias: !isRough,
  resolution: isRough ? 0.2 : 1,
  autoDensity: true,
  backgroundColor: 0x0b0b0d,
});
PIXI.Ticker.system.stop();
// Foundry's ticker always runs, and paints. This one runs only while something listens to it.
app.ticker.remove(app.render, app);
app.ticker.autoStart = true;
board.append(app.view);
Object.assign(app.stage, {
  eventMode: "static",
  hitArea: new PIXI.Rectangle(-1e6, -1e6, 2e6, 2e6),
});

export const paints = { count: 0, frame: 0 };

/** All that a paint does but for the pixels, which take a quarter of a test's time without a GPU. */
function layOut() {
  const parent = app.stage.enableTempParent();
  app.stage.updateTransform();
  app.stage.disableTempParent(parent);
  // PIXI looks for the target of a click in what it painted last.
  app.renderer.objectRenderer.lastObjectRendered = app.stage;
}

function invalidate() {
  paints.frame ||= requestAnimationFrame(() => {
    paints.frame = 0;
    paints.count += 1;
    if (isRough) layOut();
    else app.render();
  });
}

// Whoever redraws anything begins by clearing it.
const { clear } = PIXI.Graphics.prototype;
PIXI.Graphics.prototype.clear = function () {
  invalidate();
  return clear.call(this);
};

/** The colour that is painted at a point of the page, as red, green and blue. */
export function colorAt({ x, y }) {
  app.render();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(app.view, -Math.floor(x * app.renderer.resolution), -Math.floor(y * app.renderer.resolution));
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

let parts = null;
let sight = [];

/** Sight reaches only so far up and down, and a point with no elevation is on the ground. */
function isInSight(polygon, { x, y, elevation = 0 }) {
  return polygon.contains(x, y) && Math.abs(elevation - polygon.origin.elevation) <= polygon.range;
}

function sightOf({ document }) {
  const polygon = sweep(document.getCenterPoint(document._source), "sight");
  return Object.assign(polygon, { range: document._source.sight?.range ?? Number.POSITIVE_INFINITY });
}

const tokens = Object.assign(new PIXI.Container(), {
  controlled: [],
  hover: null,
  placeables: [],
  get: (id) => tokens.placeables.find((token) => token.id === id),
  releaseAll() {
    for (const token of tokens.controlled.splice(0)) Hooks.callAll("controlToken", token, false);
  },
});

export const canvas = {
  ready: false,
  scene: null,
  grid: null,
  app,
  stage: app.stage,
  /** This lies above the tokens. Like them it outlasts a scene, and so does whatever a module leaves in it. */
  controls: new PIXI.Container(),
  canvasCoordinatesFromClient: (point) => ({ ...app.stage.toLocal(point) }),
  tokens,
  walls: { controlled: [] },
  interface: strict("canvas.interface", {
    createScrollingText: makeScrollingText(app, invalidate),
    // This lies above the fog, and under the art of tokens.
    grid: strict("canvas.interface.grid", {
      addHighlightLayer: (name) =>
        parts.highlights.getChildByName(name) ??
        parts.highlights.addChild(Object.assign(new PIXI.Graphics(), { name })),
      getHighlightLayer: (name) => parts.highlights.getChildByName(name),
    }),
  }),
  visibility: {
    get tokenVision() {
      return canvas.scene._source.tokenVision;
    },
    testVisibility: (point) =>
      game.user.isGM || !canvas.visibility.tokenVision || sight.some((polygon) => isInSight(polygon, point)),
  },
};

function refresh() {
  if (!canvas.ready) return;
  const { width, height } = canvas.scene._source;
  const eyes = tokens.controlled.length > 0 ? tokens.controlled : tokens.placeables.filter((token) => token.isOwner);
  const isLimited = !game.user.isGM && canvas.visibility.tokenVision;
  sight = isLimited ? eyes.map(sightOf) : [];
  parts.seen.clear().beginFill(0xffffff);
  for (const shape of isLimited ? sight : [new PIXI.Rectangle(0, 0, width, height)]) parts.seen.drawShape(shape);
  parts.walls.clear();
  for (const {
    _source: { c, door, ds, move },
  } of canvas.scene.walls) {
    const isOpen = ds === 1 || move === 0;
    parts.walls
      .lineStyle((isOpen ? 2 : 6) / app.stage.scale.x, door ? 0xc08a40 : 0x26221e, isOpen ? 0.6 : 1)
      .moveTo(c[0], c[1])
      .lineTo(c[2], c[3]);
  }
  for (const token of tokens.placeables) token.refresh();
  Hooks.callAll("sightRefresh");
}

function addToken(document) {
  document.object = new CONFIG.Token.objectClass(document);
  tokens.placeables.push(document.object);
  tokens.addChild(document.object.sprite);
}

function removeToken(token) {
  if (tokens.controlled.includes(token)) tokens.releaseAll();
  game.user.targets.delete(token);
  tokens.placeables.splice(tokens.placeables.indexOf(token), 1);
  token.document.object = null;
  token.destroy();
}

export function pan({ x, y, scale }) {
  const isZoom = scale !== app.stage.scale.x;
  app.stage.pivot.set(x, y);
  app.stage.scale.set(scale);
  app.stage.position.set(board.clientWidth / 2, board.clientHeight / 2);
  if (isZoom) refresh();
  invalidate();
  Hooks.callAll("canvasPan", canvas, { x, y, scale });
}

/** Whatever a module has added to the map is destroyed with the scene. */
export function view(scene, level = "ground") {
  if (canvas.ready) {
    canvas.ready = false;
    Hooks.callAll("canvasTearDown", canvas);
    for (const token of [...tokens.placeables]) removeToken(token);
    for (const child of app.stage.removeChildren()) {
      if (child !== tokens && child !== canvas.controls) child.destroy({ children: true });
    }
  }
  if (!scene) return;
  Object.assign(canvas, { scene, grid: scene.grid }, scene.levels && { level: scene.levels.get(level) });
  const map = new PIXI.Container();
  const highlights = new PIXI.Container();
  const walls = new PIXI.Graphics();
  const seen = new PIXI.Graphics();
  parts = { highlights, walls, seen };
  map.addChild(...floorOf(scene, app.renderer), walls, seen);
  map.mask = seen;
  app.stage.addChild(map, highlights, tokens, canvas.controls);
  for (const document of scene.tokens) addToken(document);
  const [left, top, width, height] = scene._source.flags.standIn?.view ?? [
    0,
    0,
    scene._source.width,
    scene._source.height,
  ];
  const scale = Math.min(board.clientWidth / width, board.clientHeight / height);
  pan({ x: left + width / 2, y: top + height / 2, scale });
  canvas.ready = true;
  refresh();
  Hooks.callAll("canvasReady", canvas);
}

Hooks.on("createToken", (document) => void (document.parent === canvas.scene && addToken(document)));
Hooks.on("deleteToken", (document) => void (document.object && removeToken(document.object)));
Hooks.on("updateToken", (document, _, { animation }) => document.object?.glide(animation?.duration));
for (const type of ["Token", "Wall", "ActiveEffect"]) {
  for (const action of ["create", "update", "delete"]) Hooks.on(action + type, refresh);
}
for (const hook of ["controlToken", "targetToken"]) Hooks.on(hook, refresh);
