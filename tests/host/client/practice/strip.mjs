/** The "do this next" strip. It names the next control, and puts a ring around it. */

import { app, canvas } from "../canvas.mjs";
import { html } from "../core.mjs";
import { queuedDice } from "../dice.mjs";

const WATCH_MS = 100;
const DISMISSED = `dismissed ${location.pathname}`;

const tokenNamed = (name) => canvas.tokens.placeables.find((token) => token.name === name);

/** @returns Where on the page a step's control is, if it is there. */
function boxOf({ token: name, find }) {
  if (find) return (find() || undefined)?.getBoundingClientRect();
  const token = tokenNamed(name);
  if (!token?.isOwner) return undefined;
  const { x, y } = app.stage.toGlobal(token.center);
  const width = token.w * app.stage.scale.x;
  return { left: x - width / 2, top: y - width / 2, width, height: width };
}

/** A control that is scrolled out of its window or the chat still has a place on the page. */
function isScrolledAway({ find }) {
  const control = find?.();
  const frame = control?.closest(".application, #chat-log")?.getBoundingClientRect();
  if (!frame) return false;
  const { top, bottom } = control.getBoundingClientRect();
  return top >= frame.bottom || bottom <= frame.top;
}

class Strip {
  #element = html(`<aside id="next-step" aria-label="Do this next"><strong>Do this next</strong><p role="status"></p>
    <small>The dice are loaded until the last step.</small>
    <button type="button" aria-label="Dismiss">✕</button></aside>`);
  #ring = html(`<div id="next-ring"></div>`);
  #current = null;

  constructor(steps) {
    this.steps = steps;
    this.timer = setInterval(() => this.#follow(), WATCH_MS);
    standIn.followStrip = () => this.#element.querySelector("small") && this.#follow();
    this.#element.querySelector("button").onclick = () => this.dismiss();
    document.body.append(this.#element, this.#ring);
  }

  #follow() {
    const step = this.steps.findLast(boxOf);
    this.#ring.hidden = !step || Boolean(step.isEnd) || isScrolledAway(step);
    if (!step) return;
    const { left, top, width, height } = boxOf(step);
    this.#ring.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
    this.#ring.classList.toggle("round", Boolean(step.token));
    if (step === this.#current) return;
    this.#current = step;
    this.#element.querySelector("p").textContent = step.text;
    if (step.dice || step.isEnd) queuedDice.splice(0, queuedDice.length, ...(step.dice ?? []));
    if (!step.isEnd) return;
    clearInterval(this.timer);
    this.#element.querySelector("small").remove();
  }

  dismiss() {
    clearInterval(this.timer);
    queuedDice.length = 0;
    this.#element.remove();
    this.#ring.remove();
    sessionStorage.setItem(DISMISSED, "yes");
  }
}

/** A reset brings the strip back. */
export const forgetDismissal = () => sessionStorage.removeItem(DISMISSED);

/** Only a GM can take every step. The table may open on a scene of the user's own sheets, which has no lesson. */
export function startLesson({ by, target, steps }) {
  if (!game.user.isGM || sessionStorage.getItem(DISMISSED)) return;
  const isOnScene = () => tokenNamed(by) && tokenNamed(target);
  const takePlaces = () => {
    // The note on loaded dice goes when the lesson ends.
    if (!isOnScene() || !document.querySelector("#next-step small")) return;
    tokenNamed(by).control();
    tokenNamed(target).setTarget(true);
  };
  const toScene = {
    text: `The first fight is in the yard, with ${by}. Pick it under Scene.`,
    find: () => !isOnScene() && document.querySelector("#toolbar [aria-label=Scene]"),
  };
  new Strip([toScene, ...steps]);
  takePlaces();
  Hooks.on("canvasReady", takePlaces);
}
