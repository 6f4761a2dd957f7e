/** One seeded history of random clicks on a bad network. */

import assert from "node:assert/strict";
import { seeded } from "../../seeded.mjs";
import { readJson } from "../project.mjs";
import { click, edit, fillLedger, passTurn } from "./clicks.mjs";
import { Forger } from "./forger.mjs";
import { checkTable, honestState, kindsIn } from "./invariants.mjs";
import { entriesOf } from "./ledgers.mjs";
import { ServerRecord } from "./record.mjs";
import { NAMES, PLACES, Table, undo } from "./table.mjs";

const MOMENTS = 12;
/** One history in so many goes on through a compaction. */
export const LONG_EVERY = 7;
const HOUR = 3_600_000;
const [UNFINISHED] = readJson("lang/en.json").HEAVEHO.notice.unfinished.split("{");

const RULE_SETS = [{}, { wounds: { enabled: true } }, { arete: { enabled: true } }, { ruleset: "hero" }];
const SEATINGS = [
  ["gm", "assistant", "ann"],
  ["gm", "ann", "bo"],
  ["gm", "gm 2", "ann"],
  ["gm", "ann", "ann 2"],
  ["gm", "assistant", "ann", "bo"],
];

/** A click may be refused, or lose its write. Any other failure is a fault. */
async function attempt(client, action) {
  try {
    if (!client.isGone) await action(client);
  } catch (error) {
    if (!(error.isNetwork || error instanceof client.module.Problem)) client.table.faults.push(error);
  }
}

function schedule(table, forger, moments) {
  const { clock, random } = table;
  const seats = Object.keys(table.clients);
  let time = clock.now;
  let hasReloaded = false;
  for (let moment = 0; moment < moments; moment += 1) {
    time += random.pick([0, 300, 900, 1500]);
    const act = (seat, action) => clock.at(time, () => attempt(table.clients[seat], action));
    const seat = random.pick(seats);
    // Someone who owns each actor must stay to see a typed figure, so only one page reloads.
    if (!hasReloaded && random.chance(0.04)) {
      hasReloaded = true;
      clock.at(time, () => table.reload(seat, random.pick([50, 1000])));
    } else if (random.chance(0.12)) act("gm", edit);
    else {
      act(seat, click);
      if (random.chance(0.3)) act(random.pick(seats), click);
    }
    if (random.chance(0.05)) clock.at(time, () => forger.forge());
  }
  // Whoever has been hurt by now may owe a roll on its turn.
  if (random.chance(0.5))
    clock.at(time + 1500, () => attempt(table.clients.gm, (gm) => passTurn(gm, random.pick([1, 2]))));
}

async function play(table, forger, moments, lostShare) {
  table.server.drops = () => table.random.chance(lostShare);
  schedule(table, forger, moments);
  await table.quiet();
  table.server.drops = () => false;
  // A change that was given up on has been reported, and is completed on the next load.
  for (const [seat, { notices }] of Object.entries(table.clients)) {
    if (notices.some((text) => text.startsWith(UNFINISHED))) table.reload(seat, 0);
    await table.quiet();
  }
}

async function checkForgeries(table, forger) {
  const before = honestState(table);
  for (let count = 0; count < 3; count += 1) forger.forge();
  await table.quiet();
  if (table.random.chance(0.15)) table.reload("gm", 0);
  await table.quiet();
  assert.deepEqual(table.faults, []);
  assert.deepEqual(honestState(table), before, "a forger changes nothing of anyone else's");
}

/** Every GM converts the orc at once, and then one converts it back. */
async function checkConversion(table) {
  const [way, back] = table.settings.wounds.enabled ? ["toHp", "toWounds"] : ["toWounds", "toHp"];
  const convert = (convert) => (client) => client.module.takeStepFor(client.token("Orc"), { convert });
  const conversions = () =>
    entriesOf(table.server.world.actors.Orc).filter(({ facts }) => facts.some((fact) => fact.converted));
  const [before, count] = [table.stateOf("Orc"), conversions().length];
  for (const client of Object.values(table.clients).filter(({ user }) => user.isGM)) attempt(client, convert(way));
  await table.quiet();
  assert.ok(conversions().length <= count + 1, "two GMs make one conversion");
  if (conversions().length <= count) return;
  const { gm } = table.clients;
  attempt(gm, convert(back));
  await table.quiet();
  assert.deepEqual(table.stateOf("Orc"), before, "converting back gives what was taken");
  attempt(gm, () =>
    gm.module.takeStep({ by: gm.module.refOf(null), choice: { reportConversion: { way, entries: [] } } }),
  );
  await table.quiet();
}

/** Each change can be undone, newest first, so a GM who clicks nothing else can empty every ledger. */
async function undoEverything(table) {
  const { gm } = table.clients;
  // A hold is accepted again for as long as it lasts.
  const lastOf = (name) =>
    entriesOf(gm.token(name).actor).findLast(({ slot }) => !["accepts", "releases"].includes(slot?.name));
  for (const name of NAMES) {
    for (let last = lastOf(name); last; last = lastOf(name)) {
      attempt(gm, () => undo(gm, name, last.id));
      await table.quiet();
      assert.notEqual(lastOf(name)?.id, last.id, "each Undo takes something back");
    }
  }
  for (const name of table.settings.ruleset === "hero" ? [] : NAMES) {
    assert.deepEqual(table.server.world.actors[name].place, PLACES[name], `${name} is back in its place`);
  }
}

/**
 * @param page The module to run, if not the present one.
 * @returns The kinds of card, fact and field that it has stored.
 */
export async function playHistory(seed, page) {
  const random = seeded(seed);
  const longest = random.pick([0, 100, 500, 500]);
  const table = new Table({
    random,
    page,
    delay: () => (random.next() * longest) / 2,
    skew: () => random.pick([0, -HOUR / 2, HOUR / 2, -4000, 120_000]),
    rules: RULE_SETS[seed % RULE_SETS.length],
    seats: random.pick(SEATINGS),
  });
  const [record, forger] = [new ServerRecord(table.server), new Forger(table)];
  const lostShare = random.pick([0, 0.05, 0.15]);
  await table.quiet();
  await play(table, forger, MOMENTS, lostShare);
  const isLong = seed % LONG_EVERY === 0;
  if (isLong) {
    attempt(table.clients.gm, fillLedger);
    await table.quiet();
    await play(table, forger, MOMENTS / 2, lostShare);
  }
  if (!table.settings.ruleset && random.chance(0.3)) await checkConversion(table);
  checkTable(table, record);
  await checkForgeries(table, forger);
  const kinds = kindsIn(table);
  if (!isLong && random.chance(0.3)) {
    await undoEverything(table);
    checkTable(table, record);
  }
  return kinds;
}
