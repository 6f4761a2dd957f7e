/** A dot on each token that is hurt, and the words for it on the one that is pointed at. */

/** @import { Hurt, HurtMark } from "../../wasm/rules.mjs" */

import { askReferee } from "../../combat/table/referee.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { isBookkeeping, withCopies } from "../../foundry/actors.mjs";
import { whenSheetPartChanges } from "../../foundry/changes.mjs";
import { isSeen, isSystemsOwn } from "../../foundry/scene.mjs";
import { adapter, heroAdapter, isHero } from "../../systems/hosts.mjs";
import { ownSheet } from "../../systems/shared/own-sheet.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { keepDrawn } from "../../ui/drawing.mjs";

/**
 * The dot fills as it reddens, so that colour is not its only sign.
 * @type {Record<Hurt, {color: string, fill: number}>}
 */
const DOTS = {
  unhurt: { color: "#ffffff", fill: 0 },
  scratched: { color: "#f0e442", fill: 0.35 },
  hurt: { color: "#ffb640", fill: 0.55 },
  badlyHurt: { color: "#ff8a65", fill: 0.8 },
  nearDeath: { color: "#ff6b6b", fill: 1 },
};

/** In pixels of the screen. */
const RADIUS = 5;

/**
 * Each actor's mark, until it changes. A scene may have hundreds.
 * @type {WeakMap<Actor, {points: ReturnType<typeof pointsOf>, mark: HurtMark | null}>}
 */
let known = new WeakMap();

/** @type {Token | null} */
let pointedAt = null;

/**
 * @param {Actor} actor
 * @returns {{points: number, full: number} | null}
 */
function pointsOf(actor) {
  const pool = isHero() ? heroAdapter().pool(actor, "body") : adapter().pool(actor, "hp");
  const full = pool && (isHero() ? pool.most : (ownSheet(actor).figures.maxHp ?? pool.most));
  return pool && full ? { points: pool.value, full } : null;
}

/**
 * @param {TokenDocument} token
 * @returns {HurtMark | null}
 */
function knownMarkOf(token) {
  const { actor } = token;
  if (!actor) return null;
  if (!known.has(actor)) {
    const points = pointsOf(actor);
    const mark = points && unlessRefused(() => askReferee("showHurt", { token: refOf(token), ...points }));
    known.set(actor, { points, mark });
  }
  return known.get(actor)?.mark ?? null;
}

/** @returns {(HurtMark & {token: Token})[]} */
function findMarks() {
  return (displaySettings().hurtMarks ? canvas.tokens.placeables : []).flatMap((token) => {
    const mark = knownMarkOf(token.document);
    return mark ? [{ ...mark, token }] : [];
  });
}

const marks = keepDrawn({
  name: "hurt",
  isOverTokens: true,
  find: findMarks,
  paint(layer, found) {
    for (const { token, level, figures } of found) {
      if (token.document.object !== token || !isSeen(token)) continue;
      const { color, fill } = DOTS[level];
      const at = { x: token.center.x + 0.42 * token.w, y: token.center.y - 0.42 * token.h };
      const radius = RADIUS * layer.pixel;
      layer.lines
        .lineStyle({ width: 1.5 * layer.pixel, color })
        .beginFill(0x15151a)
        .drawCircle(at.x, at.y, radius);
      layer.lines
        .endFill()
        .lineStyle({ width: 0 })
        .beginFill(color)
        .drawCircle(at.x, at.y, fill * radius)
        .endFill();
      if (token !== pointedAt) continue;
      const words = [t(`hurt.${level}`), figures].filter(Boolean).join(" · ");
      layer.label(
        words,
        { x: token.center.x, y: token.center.y + token.h / 2, elevation: token.document.elevation },
        color,
        [1.6, 2.6, 3.6],
      );
    }
  },
});

function forgetAll() {
  known = new WeakMap();
  marks.forget();
}

/** @param {Actor} actor  An item or an effect of its may have changed its full HP. Most, such as statuses, do not. */
function forgetIfPointsDiffer(actor) {
  for (const own of withCopies(actor).filter((copy) => known.has(copy))) {
    const [before, now] = [known.get(own)?.points, pointsOf(own)];
    if (before?.points === now?.points && before?.full === now?.full) continue;
    known.delete(own);
    marks.forget();
  }
}

export function markTheHurt() {
  Hooks.on("updateActor", (actor, changes) => {
    if (isBookkeeping(changes)) return;
    for (const changed of withCopies(actor)) known.delete(changed);
    marks.forget();
  });
  whenSheetPartChanges(forgetIfPointsDiffer);
  Hooks.on("updateToken", ({ actor }, changes) => void (actor && !isSystemsOwn(changes) && known.delete(actor)));
  for (const hook of ["canvasReady", "updateChatMessage", `${ID}.settingsChanged`]) Hooks.on(hook, forgetAll);
  // An injury can reach the ledger before the card that says it is secret.
  Hooks.on("createChatMessage", (message) => void (message.isContentVisible || forgetAll()));
  Hooks.on("hoverToken", (token, isHovered) => {
    pointedAt = isHovered ? token : null;
    marks.redraw();
  });
  Hooks.on("refreshToken", (token) => void (token.isPreview || marks.redraw()));
  marks.follow([]);
}
