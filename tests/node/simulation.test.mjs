/** The ledger and the exchange under delay, lost writes, reloads and wrong clocks. HISTORIES sets how many are played. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./table/client.mjs";
import { playHistory } from "./table/history.mjs";

const COUNT = Number(process.env.HISTORIES ?? 200);
const FIRST = Number(process.env.FIRST_HISTORY ?? 0);

/** A full run must reach the cases that it is for, so some entry of a ledger must have each of these fields and facts. */
const WANTED = "hp fp used statuses cleared undone restsOn wound woundRoll hit roll moved care defended".split(" ");

test(`${COUNT} histories of random clicks each end in one right state`, async () => {
  const met = new Set();
  for (let seed = FIRST; seed < FIRST + COUNT; seed += 1) {
    const entries = await playHistory(seed).catch((cause) => {
      throw new Error(`History ${seed} fails.`, { cause });
    });
    for (const part of entries.flatMap((entry) => [entry, ...entry.facts])) {
      for (const key of Object.keys(part)) met.add(key);
    }
  }
  const missed = WANTED.filter((key) => !met.has(key));
  if (COUNT >= 200) assert.deepEqual(missed, []);
});

test("the histories fail if a total is written as its own last value less the change", async () => {
  const oldWay = `function totalsFor(actor, allLost) {
    const before = ledgerStateOf(actor)?.lost ?? {};
    const update = {};
    for (const [name, lost] of Object.entries(allLost)) {
      const total = totalOf(actor, name);
      const change = lost - (before[name] ?? 0);
      if (change !== 0) Object.assign(update, total.update(total.value - change));
    }
    return { update, follow: async () => {} };
  }
  function unused(`;
  const page = compile((source) => source.replace("function totalsFor(", oldWay));
  const failures = [];
  for (let seed = 0; seed < 25; seed += 1) await playHistory(seed, page).catch(({ message }) => failures.push(message));
  assert.ok(failures.some((message) => /totals follow from its entries/.test(message)));
  assert.ok(failures.length < 25, "it is the races that fail, and not the stand-in for the old way");
});
