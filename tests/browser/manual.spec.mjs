import { readFileSync } from "node:fs";
import { practiceWorld } from "../host/worlds/practice.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, throwAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";

const EXAMPLES = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
const isForSequencer = (code) => code.includes("new Sequence()");

/** Runs in the page. In place of Sequencer, it notes each call of a chain. */
function recordSequences() {
  globalThis.sequenced = [];
  globalThis.Sequence = class {};
  for (const method of ["effect", "file", "atLocation", "stretchTo", "missed", "play"]) {
    Sequence.prototype[method] = function (value) {
      sequenced.push([method, value?.name ?? value]);
      return this;
    };
  }
}

test("each example on the API page returns what its comment says", async ({ table }) => {
  const examples = EXAMPLES.filter((code) => !isForSequencer(code));
  expect(examples.length).toBeGreaterThan(4);
  const player = await table(duel({ gap: 5 })).join("player");
  await player.select("Brunna");
  await player.target("Orc");
  for (const code of examples) {
    expect(await player.page.evaluate(`(async () => {${code}})()`), code).toEqual(
      JSON.parse(/return .*; \/\/ (.*)/.exec(code)[1]),
    );
  }
  await expect(player.card("Throw (All-Out Strong)")).toContainText(/Hatchet at Orc\s*Aimed at: Face/);
});

test("the Sequencer macro on the API page plays one effect, from thrower to target", async ({ table }) => {
  const clients = await bothAt(table(duel()));
  for (const { page } of clients) {
    await page.evaluate(recordSequences);
    await page.evaluate(EXAMPLES.find(isForSequencer));
  }
  const [player, gm] = clients;
  await throwAt(player, "Orc");
  await expect(gm.card("Javelin at Orc")).toBeVisible();
  const calls = await player.page.evaluate(() => sequenced);
  expect(Object.fromEntries(calls)).toMatchObject({ atLocation: "Brunna", stretchTo: "Orc", missed: false });
  expect(calls.filter(([method]) => method === "play")).toHaveLength(1);
  expect(await gm.page.evaluate(() => sequenced)).toEqual([]);
});

test("the manual's running throw, on the practice table @pictured", async ({ table }) => {
  const player = await table(practiceWorld()).join("player");
  await player.menu("Scene", "Yard (squares)");
  await player.page.evaluate(() => standIn.pan({ x: 3600, y: 2600, scale: 0.136 }));
  await player.drag("Brunna", [3, 0]);
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await expect(maneuverRow(panel, "allOutStrong")).toContainText("Max 58 yd");
  await player.shoot("throw");
});
