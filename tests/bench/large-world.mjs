/** Loading and joining a world with 2,000 unlinked tokens on a scene that is not in view. */

import { hitDelta, withCopiesElsewhere } from "../browser/worlds.mjs";
import { ownTime, timeInTurns } from "./profile.mjs";
import { report } from "./report.mjs";

const ROUNDS = 4;
const JOINS = 20_000;

/** One token in ten has been hit, and nothing of that is left to do. */
const DELTAS = Array.from({ length: 2000 }, (_, index) =>
  index % 10 === 0 ? hitDelta({ isCounted: true, isShown: true }) : {},
);

/** From asking for the page until the rules are ready and each ledger has been looked at. */
async function loadTime(page) {
  await page.reload();
  return page.evaluate(async () => {
    while (!globalThis.standIn?.isReady) await new Promise((resolve) => setTimeout(resolve));
    await game.modules.get("heave-ho").api.ready;
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  });
}

/** The module's work on hearing of another user. It is too quick to sample, so the hook is called many times. */
async function joinTime(page) {
  const hear = (count) => {
    for (let call = 0; call < count; call += 1) Hooks.callAll("userConnected", game.users.get("player"), true);
  };
  return (await ownTime(page, () => page.evaluate(hear, JOINS))) / JOINS;
}

const countBuilt = (page) => page.evaluate(() => [...standIn.builtActors].filter((id) => id.startsWith("copy")).length);

export async function benchLargeWorld(join) {
  let built = 0;
  const compare = async (name, user, measure) => {
    const makePair = async () => {
      const [plain, burdened] = [await join({}, user), await join({}, user)];
      withCopiesElsewhere(burdened.world, DELTAS);
      for (const client of [plain, burdened]) await client.reload();
      return { plain: plain.page, burdened: burdened.page };
    };
    const time = async (page) => {
      const taken = await measure(page);
      built += await countBuilt(page);
      return taken;
    };
    const { baseline, value } = await timeInTurns({ makePair, time, rounds: ROUNDS });
    report(`${name}, with 2,000 tokens elsewhere`, {
      value,
      baseline,
      against: "a world with none",
      goal: "at most ×1.2",
      met: value <= 1.2 * baseline,
    });
  };
  await compare("The GM's loading", "gm", loadTime);
  await compare("A player's joining", "player", loadTime);
  await compare("The GM's work when a player joins", "gm", joinTime);
  report("Actors of those tokens that were built", { value: built, unit: "actors", goal: "none", met: built === 0 });
}
