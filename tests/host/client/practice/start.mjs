/** What a practice world has beyond a test's. */

import { connection } from "../connection.mjs";
import { html } from "../core.mjs";
import { acceptActors } from "./drop.mjs";
import { LESSONS } from "./lessons.mjs";
import { forgetDismissal, startLesson } from "./strip.mjs";
import { showTurnOrder } from "./turn-order.mjs";

export function startPractice(lesson) {
  const reset = html(`<button type="button" id="reset-world">Reset this world</button>`);
  reset.onclick = () => {
    forgetDismissal();
    connection.reset();
  };
  document.querySelector("#end-turn").before(reset);
  showTurnOrder();
  acceptActors();
  startLesson(LESSONS[lesson]);
}
