/** A blast, from its roll to the last victim's injury. */

import { ownTime, timeInTurns } from "./profile.mjs";
import { report } from "./report.mjs";

/** The cells around the orc, nearest first. */
const CELLS = Array.from({ length: 81 }, (_, index) => [(index % 9) - 4, Math.floor(index / 9) - 4])
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
  .slice(1);

/** Runs in the page: `burst()` throws the pot at the orc, rolls it, and resolves every NPC. */
function prepare() {
  const rest = async () => {
    while (!(await standIn.isIdle()) || document.querySelector(".heave-ho-busy"));
  };
  const press = async (text) => {
    await rest();
    const buttons = [...document.querySelectorAll(".chat-message:last-child button")];
    buttons.find((button) => button.textContent.startsWith(text)).click();
    await rest();
  };
  Hooks.on("renderDialogV2", (_, html) => setTimeout(() => html.querySelector("[data-action=yes]")?.click()));
  tokenNamed("Orc").setTarget(true);
  globalThis.burst = async () => {
    standIn.queuedDice.push(2, 2, 2);
    await game.modules.get("heave-ho").api.throw({ token: tokenNamed("Brunna"), weapon: "Blasting Pot" });
    await press("No defense");
    standIn.queuedDice.push(6, 6);
    await press("Roll the blast");
    await press("Resolve");
  };
}

export async function benchBlast(join) {
  const tableOf = async (count) => {
    const goblin = ([across, down], index) => ({
      actor: "Goblin",
      name: `Goblin ${index}`,
      at: [14 + across, 12 + down],
    });
    const { page } = await join({ tokens: CELLS.slice(0, count - 1).map(goblin) }, "gm");
    await page.evaluate(prepare);
    return page;
  };
  const blast = await timeInTurns({
    makePair: async () => ({ plain: await tableOf(5), burdened: await tableOf(50) }),
    time: (page) => ownTime(page, () => page.evaluate(() => burst())),
    rounds: 1,
  });
  report("A blast among 50, rolled and resolved", {
    ...blast,
    against: "5",
    goal: "at most ×12",
    met: blast.value <= 12 * blast.baseline,
  });
}
