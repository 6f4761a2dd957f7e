/** A drawing that stays on the map. It is worked out again only on a change, and painted at most once a frame. */

import { engineReady, isLoaded } from "../core/engine.mjs";
import { ID } from "../core/id.mjs";
import { areDiceRolling, diceLanded } from "../foundry/dice-so-nice.mjs";
import { isSystemsOwn } from "../foundry/scene.mjs";
import { Layer } from "./layer.mjs";

/** Any of these may change what there is to draw. */
const ALWAYS = ["canvasReady", "createToken", "deleteToken", `${ID}.settingsChanged`];

/**
 * @template Mark
 * @param {object} spec
 * @param {string} spec.name  Its layer's.
 * @param {boolean} [spec.isOverTokens]
 * @param {() => Mark[]} spec.find
 * @param {(layer: Layer, marks: Mark[]) => void} spec.paint  It checks what this user can see.
 * @returns {{follow: (hooks: string[]) => void, forget: () => void, redraw: () => void, marks: () => Mark[]}}  The hooks are those that change its marks.
 */
export function keepDrawn({ name, isOverTokens, find, paint }) {
  /** @type {Mark[]} */
  let marks = [];
  let isStale = true;
  let isDue = false;
  let zoom = 0;
  const draw = () => {
    isDue = false;
    if (!isLoaded() || !canvas.ready) return;
    const hadMarks = marks.length > 0;
    // A new mark would tell how a roll came out.
    if (isStale && areDiceRolling()) diceLanded().then(redraw);
    else if (isStale) {
      marks = find();
      isStale = false;
    }
    if (!hadMarks && marks.length === 0) return;
    const layer = Layer.named(name, { isOverTokens });
    layer.begin(null);
    paint(layer, marks);
  };
  const redraw = () => {
    if (isDue || (!isStale && marks.length === 0)) return;
    isDue = true;
    requestAnimationFrame(draw);
  };
  const forget = () => {
    isStale = true;
    redraw();
  };
  /** @param {string[]} hooks */
  const follow = (hooks) => {
    for (const hook of [...ALWAYS, ...hooks]) Hooks.on(hook, forget);
    Hooks.on("updateToken", (_, changes) => void (isSystemsOwn(changes) || forget()));
    Hooks.on("sightRefresh", redraw);
    Hooks.on("canvasPan", (_, { scale }) => {
      if (scale !== zoom) redraw();
      zoom = scale;
    });
    engineReady.then(forget);
  };
  return { follow, forget, redraw, marks: () => marks };
}
