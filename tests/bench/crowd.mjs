/** An exchange, a crowded scene with a long log, a change of turn, and memory over a long night. */

import { SYSTEMS } from "../installed-systems.mjs";
import { BASELINE, useBaseline } from "./baseline.mjs";
import { ownAndSystemTimes, ownTime, timeInTurns } from "./profile.mjs";
import { heapOf, report } from "./report.mjs";

const RULES = { wounds: { enabled: true } };

/** Runs in the page: `play()` is one exchange, from the throw to its wound and the Undo. */
function prepare() {
  const frame = () => new Promise((resolve) => setTimeout(resolve));
  // A user waits between clicks, so whatever a click has put off is counted too.
  const rest = async () => {
    while (!(await standIn.isIdle()) || document.querySelector(".heave-ho-busy"));
  };
  const press = async (text) => {
    const find = () =>
      [...document.querySelectorAll(".chat-message:nth-last-child(-n+2) button")].findLast((button) =>
        button.textContent.startsWith(text),
      );
    const count = game.messages.size;
    const isDone = () =>
      text === "Undo"
        ? /Undone|Apply wound/.test(document.querySelector(".chat-message:last-child").textContent)
        : game.messages.size > count;
    // A card ignores a click while its last one is under way.
    for (; !isDone(); await frame()) find()?.click();
  };
  // The last release has GGA ask about each roll, and this one asks about a javelin that was not readied.
  const answers = "[data-action=roll], [data-action=yes]";
  Hooks.on("renderDialogV2", (_, html) => setTimeout(() => html.querySelector(answers)?.click()));
  tokenNamed("Orc").setTarget(true);
  globalThis.play = async () => {
    standIn.queuedDice.push(3, 3, 3, 1);
    await game.modules.get("heave-ho").api.throw({ token: tokenNamed("Brunna") });
    for (const text of ["No defense", "Damage", "Apply wound", "Undo"]) {
      await rest();
      await press(text);
    }
    await rest();
  };
}

/** The exchanges that a page plays before it is timed. */
const WARM_UP = 9;

/** More rounds would lengthen the short log, and push waiting hits out of the long one. */
const ROUNDS = 5;

/** The next javelin is readied off the clock, since the last release had no such step. */
async function exchangeTime(page, timeOf = ownTime) {
  await page.evaluate(async () => {
    await tokenNamed("Brunna").setManeuver("ready");
    while (!(await standIn.isIdle()));
  });
  return timeOf(page, () => page.evaluate(() => play()));
}

/** Gives a table a log of copies of one exchange, whose hits all still wait for the GM. */
async function withLog(client, copies) {
  await client.page.evaluate(prepare);
  await client.page.evaluate(() => play());
  const sample = client.world.documents.ChatMessage.splice(0).slice(0, -1);
  const ids = new RegExp(sample.flatMap(({ _id, flags }) => [_id, flags["heave-ho"].card.id]).join("|"), "g");
  for (let copy = 0; copy < copies; copy += 1) {
    client.world.documents.ChatMessage.push(
      ...JSON.parse(JSON.stringify(sample).replace(ids, (id) => `n${copy}_${id}`)),
    );
  }
  await client.reload();
  await client.page.evaluate(async () => {
    while (!(await standIn.isIdle()));
  });
  await client.page.evaluate(prepare);
  // The browser compiles what runs often, so this page plays as much as a quiet one. Its hits must stay the newest.
  await client.page.evaluate(async (count) => {
    const kept = game.messages.size;
    for (let round = 0; round < count; round += 1) await play();
    await Promise.all(game.messages.contents.slice(kept).map((message) => message.delete()));
    await play();
  }, WARM_UP - 1);
  return client;
}

const tableWithLog = async (join, copies, tokens) =>
  (await withLog(await join({ gap: 3, rules: RULES, tokens }, "gm"), copies)).page;

const GOBLINS = Array.from({ length: 198 }, (_, index) => ({
  actor: "Goblin",
  name: `Goblin ${index}`,
  at: [20 + (index % 20), 2 + Math.floor(index / 20)],
}));

const compare = (plain, burdened, time = exchangeTime) =>
  timeInTurns({ makePair: async () => ({ plain: await plain(), burdened: await burdened() }), time, rounds: ROUNDS });

/** A table of two tokens. */
async function quietTable(join, before) {
  const { page } = await join({ gap: 3, rules: RULES }, "gm", before);
  await page.evaluate(prepare);
  for (let round = 0; round < WARM_UP; round += 1) await page.evaluate(() => play());
  return page;
}

export async function benchExchange(join) {
  const exchange = await compare(
    () => quietTable(join, useBaseline),
    () => quietTable(join),
  );
  report("An exchange's script", {
    ...exchange,
    against: BASELINE,
    goal: "at most ×0.5",
    met: exchange.value <= 0.5 * exchange.baseline,
  });
}

const EXCHANGES_BESIDE_GGA = 20;

/** GGA's share is only a dozen of the profiler's samples in an exchange, and differs by a tenth between tables. */
const TABLES_BESIDE_GGA = 6;

export async function benchBesideGga(_, joinInstalled) {
  const gga = SYSTEMS.find(({ manifest }) => manifest.id === "gurps");
  if (!gga) return console.log("Skipped the exchange beside GGA's own script: HEAVE_HO_SYSTEMS does not name GGA.");
  const means = { value: 0, baseline: 0 };
  const count = TABLES_BESIDE_GGA * EXCHANGES_BESIDE_GGA;
  for (let table = 0; table < TABLES_BESIDE_GGA; table += 1) {
    const page = await quietTable(joinInstalled);
    for (let round = 0; round < EXCHANGES_BESIDE_GGA; round += 1) {
      const [own, system] = await exchangeTime(page, ownAndSystemTimes);
      means.value += own / count;
      means.baseline += system / count;
    }
    await page.close();
  }
  report("An exchange's script, on the installed GGA", {
    ...means,
    against: `that of GGA ${gga.manifest.version} itself`,
    goal: "at most ×8",
    met: means.value <= 8 * means.baseline,
  });
}

export async function benchTurns(join) {
  const passTurns = (page) =>
    page.evaluate(async () => {
      for (let turn = 0; turn < 10; turn += 1) {
        await game.combat.nextTurn();
        while (!(await standIn.isIdle()));
      }
    });
  const tableOf = (count) => async () => {
    const { page } = await join({ rules: { arete: { enabled: true } }, tokens: GOBLINS.slice(0, count - 2) }, "gm");
    await page.waitForFunction(() => game.combat.turns.every(({ initiative }) => initiative !== null));
    await passTurns(page);
    return page;
  };
  const turn = await compare(
    tableOf(20),
    tableOf(200),
    async (page) => (await ownTime(page, () => passTurns(page))) / 10,
  );
  report("A change of turn under ARETE, among 200 tokens", {
    ...turn,
    against: "20 tokens",
    goal: "at most ×2",
    met: turn.value <= 2 * turn.baseline,
  });
}

export async function benchCrowd(join) {
  const crowd = await compare(
    () => quietTable(join),
    () => tableWithLog(join, 667, GOBLINS),
  );
  report("An exchange's script, with 200 tokens and 2,000 cards", {
    ...crowd,
    against: "2 tokens and under 60",
    goal: "at most ×1.2",
    met: crowd.value <= 1.2 * crowd.baseline,
  });
}

export async function benchNight(join) {
  const quiet = await join({ gap: 3, rules: RULES }, "gm");
  await quiet.page.evaluate(prepare);
  const night = (exchanges, changes) =>
    quiet.page.evaluate(
      async ([count, views]) => {
        for (let round = 0; round < count; round += 1) {
          await play();
          // The log and the javelins on the ground are the world's own data, which stays until a user clears it away.
          await Promise.all(game.messages.contents.map((message) => message.delete()));
          if (round % 20 === 19) document.querySelector("[aria-label='Collect thrown missiles']").click();
          while (!(await standIn.isIdle()));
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
