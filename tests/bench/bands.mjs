/** Range bands on a scene with 2,000 walls, a target and 50 missiles on the ground. */

import { hurler, orc, thrown } from "../host/worlds/characters.mjs";
import { heapOf, report, timeOf } from "./report.mjs";

const WALLS = Array.from({ length: 2000 }, (_, index) => {
  const x = 20.3 + (index % 50) * 4;
  const y = 20.3 + Math.floor(index / 50) * 5;
  return { c: [x, y, x + 0.4, y + 0.3] };
});

const MISSILES = 50;

const worldFor = (range) => ({
  actors: [hurler({ ranged: [thrown("Javelin", 16, "1d imp", range)], gear: [["Javelin", MISSILES + 1, 0.1]] }), orc()],
  // Missiles that are not used up leave the ground when their ledger is folded.
  rules: { missiles: { useUp: true } },
  scene: {
    cells: [240, 240],
    walls: WALLS,
    tokens: [
      { actor: "Brunna", at: [122, 122] },
      { actor: "Orc", at: [126, 122] },
    ],
  },
});

/** Runs in the page. It misses once, and copies that throw until the ground around the target is strewn. */
async function strew(count) {
  const token = tokenNamed("Brunna");
  tokenNamed("Orc").setTarget(true);
  standIn.queuedDice.push(6, 5, 5);
  await game.modules.get("heave-ho").api.throw({ token });
  const sample = Object.values(token.actor.flags["heave-ho"].ledger.entries).at(-1);
  const [{ lying: first }] = sample.facts;
  const { flight } = first;
  const entries = {};
  for (let index = 1; index < count; index += 1) {
    // They lie between two rows of walls, where the thrower sees them all.
    const at = { x: flight.to.x + 100 * (index % 7), y: flight.to.y + 25 * Math.floor(index / 7) };
    const lying = { ...first, flight: { ...flight, at } };
    entries[foundry.utils.randomID()] = { ...sample, at: sample.at - index, facts: [{ lying }] };
  }
  await token.actor.update({ "flags.heave-ho.ledger.entries": entries });
}

/** Runs in the page. Each missile is drawn as two shapes. */
const areAllDrawn = (count) =>
  canvas.controls.getChildByName("heave-ho.ground")?.children[0].geometry.graphicsData.length >= 2 * count;

/** Runs in the page. Each frame's callbacks are run at once, and the stand-in's own painting is held back. */
function startDrag() {
  const token = tokenNamed("Brunna");
  token.control();
  const ghost = token.clone();
  globalThis.queued = [];
  globalThis.dragFrame = (step) => {
    const { requestAnimationFrame } = globalThis;
    Object.assign(standIn.paints, { frame: -1 });
    globalThis.requestAnimationFrame = (callback) => queued.push(callback);
    ghost.document.x = token.document.x + 100 * (1 + (step % 4));
    Hooks.callAll("refreshToken", ghost, {});
    for (const callback of queued.splice(0)) callback();
    globalThis.requestAnimationFrame = requestAnimationFrame;
  };
}

async function dragging(join, range) {
  const client = await join(worldFor(range));
  await client.page.evaluate(strew, MISSILES);
  await client.page.waitForFunction(areAllDrawn, MISSILES);
  await client.page.evaluate(startDrag);
  await client.page.waitForFunction(
    () => canvas.interface.grid.getHighlightLayer("heave-ho.bands") && !standIn.paints.frame,
  );
  return { ...client, frame: await client.page.evaluate(`(${timeOf})(dragFrame)`) };
}

function highlightCells() {
  const token = tokenNamed("Brunna");
  const cells = new PIXI.Graphics();
  for (let i = 22; i <= 222; i += 1) {
    for (let j = 22; j <= 222; j += 1) {
      const { distance } = canvas.grid.measurePath([token.center, canvas.grid.getCenterPoint({ i, j })]);
      if (distance <= 100) {
        cells
          .beginFill(0xffffff, 0.1)
          .drawRect(j * 100, i * 100, 100, 100)
          .endFill();
      }
    }
  }
}

/** Has the wasm's glue list the referee's calls by name. */
function listCalls(page) {
  return page.route("**/wasm/rules.mjs", async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/function referee\((\w+)[^{]*\{/, "$& globalThis.calls?.push($1);");
    return route.fulfill({ response, body });
  });
}

/** The map is redrawn too, with calls of its own. */
async function countCallsForRows(join) {
  const client = await join({}, "player", listCalls);
  await client.setTarget("Orc");
  const panel = await client.hud("Brunna", "Attack");
  await panel.getByLabel("Location").waitFor();
  await client.page.evaluate(() => void Object.assign(globalThis, { calls: [] }));
  await client.choose(panel, "Location", "Face");
  return client.page.evaluate(() => calls.filter((name) => name === "attackRows").length);
}

export async function benchBands(join) {
  const { page, frame } = await dragging(join, "60/100");
  const baseline = await page.evaluate(`(${timeOf})(${highlightCells}, 1, 5)`);
  report("A drag frame, 100-yard band", {
    value: frame,
    baseline,
    against: "cell by cell",
    goal: "under 2 ms and ×0.1",
    met: frame < 2 && frame <= baseline / 10,
  });

  const heapAfter = async (frames) => {
    await page.evaluate((count) => Array.from({ length: count }, (_, step) => dragFrame(step)).length, frames);
    return heapOf(page);
  };
  const before = await heapAfter(1000);
  const after = await heapAfter(10_000);
  report("Memory after 10,000 redraws", {
    value: after,
    baseline: before,
    against: "before",
    unit: "MB",
    goal: "at most ×1.02",
    met: after <= before * 1.02,
  });

  const short = await dragging(join, "24/40");
  const long = await dragging(join, "240/400");
  report("A drag frame, 400-yard band", {
    value: long.frame,
    baseline: short.frame,
    against: "a 40-yard one",
    goal: "at most ×2",
    met: long.frame <= 2 * short.frame,
  });

  const idle = await short.page.evaluate(async () => {
    let frames = 0;
    const { requestAnimationFrame } = globalThis;
    globalThis.requestAnimationFrame = (callback) => ++frames && requestAnimationFrame(callback);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return frames;
  });
  report("Frames asked for in an idle second", { value: idle, unit: "frames", goal: "none", met: idle === 0 });
  const calls = await countCallsForRows(join);
  report("Calls to redraw all rows of the Throw window", {
    value: calls,
    unit: "calls",
    goal: "one",
    met: calls === 1,
  });
}
