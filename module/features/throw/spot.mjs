/** Waiting for the user to pick a spot on the map, while the attack window stays in use. */

import { centreOf, targetsOf } from "../../foundry/scene.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";

export class SpotPicker {
  /** @type {AbortController | null} */
  #picking = null;

  get isWaiting() {
    return this.#picking !== null;
  }

  /**
   * @param {TokenDocument} token
   * @param {(spot: Point | null) => void} pointed  It is called for each move of the pointer, and for the result.
   */
  async pick(token, pointed) {
    if (this.#picking) return;
    const picking = new AbortController();
    this.#picking = picking;
    const start = centreOf(targetsOf(token)[0] ?? token);
    const spot = await pickSpot(token.parent, { start, pointed, signal: picking.signal });
    if (this.#picking !== picking) return;
    this.#picking = null;
    pointed(spot);
  }

  cancel() {
    this.#picking?.abort();
  }

  /** Stops without a result. */
  dispose() {
    this.cancel();
    this.#picking = null;
  }
}
