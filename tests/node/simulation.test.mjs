/** The shared state under delay, lost writes, reloads, wrong clocks and a forger. HISTORIES sets how many are played. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "./table/client.mjs";
import { LONG_EVERY, playHistory } from "./table/history.mjs";

const USUAL_COUNT = 200;
const COUNT = Number(process.env.HISTORIES ?? USUAL_COUNT);
const FIRST = Number(process.env.FIRST_HISTORY ?? 0);

/** A full run must reach the cases that it is for: each kind of card, and these facts and fields of a ledger. */
const WANTED =
  `effort feint feintResistance blow prepared attack landing location check defense dive catch critical damage injury woundRoll act turn stance contest
  resistance care treatment conversion impact refund flight halt wayOut batch hp fp stun used statuses cleared undone
  restsOn gained takers took spent wound hit roll moved defended hold accepted released converted reverts dispute summaries`.split(
    /\s+/,
  );

test(`${COUNT} histories of random clicks each end in one right state`, async () => {
  const met = new Set();
  for (let seed = FIRST; seed < FIRST + COUNT; seed += 1) {
    const kinds = await playHistory(seed).catch((cause) => {
      throw new Error(`History ${seed} fails.`, { cause });
    });
    for (const kind of kinds) met.add(kind);
  }
  if (COUNT >= USUAL_COUNT) {
    assert.deepEqual(
      WANTED.filter((kind) => !met.has(kind)),
      [],
    );
  }
});

test("a forged card with the id of a compacted step does not have that step made again", async () => {
  for (const seed of [8_018_521, 9_017_974]) await assert.doesNotReject(playHistory(seed));
});

test("a status that the writer ends or begins during a Hero step's write is no side effect of that step", async () => {
  for (const seed of [20_025_755, 40_025_027]) await assert.doesNotReject(playHistory(seed));
});

test("a player's cards stay genuine if the GM's write for them is lost, and the GM reloads", async () => {
  for (const seed of [30_019_077, 30_038_953]) await assert.doesNotReject(playHistory(seed));
});

test("damage that came as its player lost the token can be applied once she has it back", async () => {
  await assert.doesNotReject(playHistory(50_008_089));
});

test("a crippling injury that outlasts its compacted rolls does not call for them again", async () => {
  await assert.doesNotReject(playHistory(50_017_282));
});

test("a status that an earlier writer set late is not taken for one set by hand", async () => {
  await assert.doesNotReject(playHistory(50_042_222));
});

test("a count that crosses the removal of its row is not lost", async () => {
  await assert.doesNotReject(playHistory(60_000_736));
});

test("a thing that was thrown uncounted leaves its sheet when another picks it up", async () => {
  await assert.doesNotReject(playHistory(61_009_333));
});

test("a former writer's late write leaves no twin status, no ended one and no stale taker", async () => {
  for (const seed of [61_009_900, 61_012_825, 61_010_809]) await assert.doesNotReject(playHistory(seed));
});

test("picking a thing up lapses with the injury that dropped it, even if that has no card", async () => {
  await assert.doesNotReject(playHistory(30_019_153));
});

/** Each takes one mend out of the bundle, and names the invariant that must then fail. */
const MUTATIONS = {
  "a card may have another user's id": {
    edits: { "return isOwnId && (": "return (" },
    failure: /a forger changes nothing|an honest \w+ is (genuine|rightful)/,
  },
  "a ledger is in the order of its writers' clocks": {
    edits: {
      "const { tracker: tracker2 } = adapter();": `const { tracker: tracker2 } = adapter();
        for (const entry of Object.values(entries)) if (entry.at) entry.at = Date.now();`,
      "seen: seenBy(message), ": "",
    },
    failure: /each hit can be applied once/,
    every: LONG_EVERY,
  },
  "a conversion has no slot": {
    edits: {
      "const { tracker: tracker2 } = adapter();": `const { tracker: tracker2 } = adapter();
        for (const entry of Object.values(entries)) if (entry.slot?.name === "conversion") delete entry.slot;`,
    },
    failure: /two GMs make one conversion/,
  },
  "a total is written as its own last value less the change": {
    edits: {
      "const start2 = startOf(actor, name, total);":
        "const start2 = total.value + (ledgerStateOf(actor)?.lost[name] ?? 0);",
    },
    failure: /totals follow from its entries/,
  },
};

function edited(source, edits) {
  return Object.entries(edits).reduce((text, [from, to]) => {
    assert.ok(text.includes(from), `the bundle has ${from}`);
    return text.replace(from, to);
  }, source);
}

for (const [name, { edits, failure, every = 1 }] of Object.entries(MUTATIONS)) {
  test(`the histories fail if ${name}`, async () => {
    const page = compile((source) => edited(source, edits));
    for (let seed = 0; seed < every * USUAL_COUNT; seed += every) {
      if (
        await playHistory(seed, page).then(
          () => false,
          ({ message }) => failure.test(message),
        )
      )
        return;
    }
    assert.fail("No history found it.");
  });
}
