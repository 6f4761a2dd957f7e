/** A crowded scene with a long log, and memory over a long night. */

import { heapOf, report } from "./report.mjs";

const RULES = { wounds: { enabled: true } };

/** Runs in the page: `play()` is one exchange, from the throw to its wound and the Undo. */
function prepare() {
  const frame = () => new Promise((resolve) => setTimeout(resolve));
  const press = async (text) => {
    const find = () =>
      [...document.querySelectorAll(".chat-message:nth-last-child(-n+2) button")].findLast((button) =>
        button.textContent.startsWith(text),
      );
    const count = game.messages.size;
    const isDone = () =>
      text === "Undo"
        ? document.querySelector(".chat-message:last-child").textContent.includes("Undone")
        : game.messages.size > count;
    // A card ignores a click while its last one is under way.
    for (; !isDone(); await frame()) find()?.click();
  };
  tokenNamed("Orc").setTarget(true);
  globalThis.play = async () => {
    standIn.queuedDice.push(3, 3, 3, 1);
    await game.modules.get("heave-ho").api.throw({ token: tokenNamed("Brunna") });
    for (const text of ["No defense", "Damage", "Apply wound", "Undo"]) await press(text);
  };
}

const exchangeTime = (page) =>
  page.evaluate(async () => {
    const times = [];
    for (let round = 0; round < 9; round += 1) {
      const start = performance.now();
      await play();
      times.push(performance.now() - start);
    }
    return times.sort((a, b) => a - b)[4];
  });

/** The time that the module's own script takes, without the stand-in's and the browser's. */
async function ownTime(page, action) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  await action();
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;
  const own = new Set();
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const mark = ({ id, callFrame: { url }, children = [] }, isInside) => {
    const isOwn = url ? !url.includes("/host/") && /heave-ho|wasm:/.test(url) : isInside;
    if (isOwn) own.add(id);
    for (const child of children) mark(byId.get(child), isOwn);
  };
  mark(nodes[0], false);
  return samples.reduce((sum, id, index) => sum + (own.has(id) ? timeDeltas[index] : 0), 0) / 1000;
}

export async function benchCrowd(join) {
  const quiet = await join({ gap: 3, rules: RULES }, "gm");
  await quiet.page.evaluate(prepare);
  await exchangeTime(quiet.page);
  const baseline = (await ownTime(quiet.page, () => exchangeTime(quiet.page))) / 9;

  const tokens = Array.from({ length: 198 }, (_, index) => ({
    actor: "Goblin",
    name: `Goblin ${index}`,
    at: [20 + (index % 20), 2 + Math.floor(index / 20)],
  }));
  const crowd = await join({ gap: 3, rules: RULES, tokens }, "gm");
  await crowd.page.evaluate(prepare);
  await crowd.page.evaluate(() => play());
  const sample = crowd.world.documents.ChatMessage.splice(0);
  const ids = new RegExp(sample.flatMap(({ _id, flags }) => [_id, flags["heave-ho"].card.id]).join("|"), "g");
  for (let copy = 0; copy < 500; copy += 1) {
    crowd.world.documents.ChatMessage.push(
      ...JSON.parse(JSON.stringify(sample).replace(ids, (id) => `n${copy}_${id}`)),
    );
  }
  await crowd.reload();
  await crowd.page.evaluate(prepare);
  await crowd.page.evaluate(() => play());
  const value = (await ownTime(crowd.page, () => exchangeTime(crowd.page))) / 9;
  report("An exchange's script, with 200 tokens and 2,000 cards", {
    value,
    baseline,
    against: "2 tokens and under 80",
    goal: "at most ×4",
    met: value <= 4 * baseline,
  });
  await crowd.page.close();

  const night = (exchanges, changes) =>
    quiet.page.evaluate(
      async ([count, views]) => {
        for (let round = 0; round < count; round += 1) {
          await play();
          // The log itself would grow with any module.
          await Promise.all(game.messages.contents.map((message) => message.delete()));
        }
        for (let view = 0; view < views; view += 1) {
          standIn.view(canvas.scene);
          tokenNamed("Brunna").control();
          await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        }
        canvas.tokens.releaseAll();
        tokenNamed("Orc").setTarget(true);
      },
      [exchanges, changes],
    );
  await night(200, 10);
  const before = await heapOf(quiet.page);
  await night(1000, 50);
  const after = await heapOf(quiet.page);
  report("Memory after 1,000 exchanges and 50 scene changes", {
    value: after,
    baseline: before,
    against: "before",
    unit: "MB",
    goal: "at most ×1.1",
    met: after <= 1.1 * before,
  });
}
