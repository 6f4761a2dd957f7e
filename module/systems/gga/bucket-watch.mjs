/** Telling our windows and cards of a change to the bucket. GGA stores it on the user too, but a slow link delays that. */

import { isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { bucketModifiers } from "./rolls.mjs";

export function watchBucket() {
  let last = "[]";
  // A roll redraws the bucket many times, and only the user's own entries change our numbers.
  Hooks.on("renderModifierBucket", () => {
    const now = isLoaded() ? JSON.stringify(bucketModifiers({ sources: [], onlyTargets: null })) : last;
    if (now === last) return;
    last = now;
    Hooks.callAll(`${ID}.modifiersChanged`);
  });
}
