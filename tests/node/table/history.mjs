/** One seeded history of random clicks on a bad network, and what must hold once it has gone quiet. */

import assert from "node:assert/strict";
import { getProperty } from "../../host/changes.mjs";
import { seeded } from "../../seeded.mjs";
import { rules } from "../built.mjs";
import { readJson } from "../project.mjs";
import { allEntries, entriesOf, factsIn } from "./ledgers.mjs";
import { attack, PATHS, PLACES, START, Table, undo } from "./table.mjs";

const NAMES = ["Ada", "Bram", "Orc"];
const SHOCKS = ["shock1", "shock2", "shock3", "shock4"];
const MOMENTS = 16;
const [UNFINISHED] = readJson("lang/en.json").HEAVEHO.notice.unfinished.split("{");

const buttonsOf = (client, cards) =>
  cards.flatMap((posted) => client.module.sectionsFor(posted, {})).flatMap(({ buttons = [] }) => buttons);

/** Clicks something that this user can see, and mostly the next step. */
function click(client, random) {
  const { allRecentCards, restAll } = client.module;
  const own = random.pick(client.tokens.filter(({ isOwner }) => isOwner));
  const cards = allRecentCards();
  if (cards.length > 0 && random.chance(0.15)) {
    return buttonsOf(client, [random.pick(cards)])
      .find(({ undoes }) => undoes)
      ?.run();
  }
  if (cards.length > 0 && random.chance(0.05)) return restAll([own.actor], random.pick([1, 48]));
  const steps = buttonsOf(client, cards.slice(-4)).filter(({ isMinor }) => !isMinor);
  if (steps.length > 0) return random.pick(steps).run();
  if (!random.chance(cards.length > 0 ? 0.4 : 1)) return;
  const target = random.pick(NAMES.filter((name) => name !== own.name));
  const weapon = random.pick(["Javelin", "Club"]);
  return attack(client, own.name, target, {
    weapon,
    effort: weapon === "Javelin" ? random.pick([null, 5]) : null,
    location: random.pick([null, "Right Arm"]),
  });
}

/** A click may be refused, or lose its write. Any other failure is a fault. */
async function attempt(client, action) {
  try {
    if (!client.isGone) await action();
  } catch (error) {
    if (!(error.isNetwork || error instanceof client.module.Problem)) client.table.faults.push(error);
  }
}

function schedule(table) {
  const { clock, random } = table;
  const ids = Object.keys(table.clients);
  let time = clock.now + 600;
  let reloadedAt = 0;
  for (let moment = 0; moment < MOMENTS; moment += 1) {
    time += random.pick([0, 200, 600, 1200]);
    const id = random.pick(ids);
    const act = (action, user = id) =>
      clock.at(time, () => attempt(table.clients[user], () => action(table.clients[user])));
    // Someone who owns each actor must stay to see a typed figure, so reloads do not overlap.
    if (random.chance(0.06) && time > reloadedAt + 6000) {
      reloadedAt = time;
      clock.at(time, () => table.reload(id, random.pick([50, 1000])));
    } else if (random.chance(0.06)) {
      const figure = 20 + moment;
      act((client) => random.pick(client.actors.filter(({ isOwner }) => isOwner)).update({ [PATHS.hp]: figure }));
    } else {
      act((client) => click(client, random));
      if (random.chance(0.3)) act((client) => click(client, random), random.pick(ids));
    }
  }
}

/** A typed figure stands for the hits that the sheet held at that moment, and sets a new start. */
function followTyping(table, starts) {
  table.server.onWrite = ({ type, actor, data }) => {
    const typed = type === "update" && !data.flags ? getProperty(data, PATHS.hp) : undefined;
    const held = table.server.world.actors[actor]?.flags["heave-ho"]?.ledger.counted?.actor?.k_hp?.lost ?? 0;
    if (typed !== undefined) starts[actor].hp = typed + held;
  };
}

/** The wounds that follow from some entries. */
function conditionFrom(entries) {
  const records = entries.flatMap((entry) => {
    const [wound, roll, care] = ["wound", "woundRoll", "care"].map((kind) => factsIn([entry], kind)[0]);
    return wound || roll || care ? { id: entry.id, wound: wound?.wound, answer: roll?.answer, care } : [];
  });
  return rules.condition({ patient: { hp: START.hp, ht: START.fp }, rules: {}, records });
}

function expectedStatuses(entries) {
  const set = new Set();
  for (const { statuses = [], cleared = [] } of entries) {
    // The end of a shock is the end of any milder one.
    const worst = SHOCKS.findLastIndex((status) => cleared.includes(status));
    for (const status of [...cleared, ...SHOCKS.slice(0, worst + 1)]) set.delete(status);
    for (const status of statuses) set.add(status);
  }
  const shock = SHOCKS.findLast((status) => set.has(status));
  const ids = { reeling: "reeling", crippled: "disabled", dead: "dead" };
  const lasting = conditionFrom(entries).statuses.map((status) => ids[status]);
  const shown = [...set].filter((status) => !SHOCKS.includes(status) || status === shock);
  return [...new Set([...shown, ...lasting])].sort();
}

function checkActor(table, name, start) {
  const actor = table.server.world.actors[name];
  const entries = entriesOf(actor);
  const sum = (amount) => entries.reduce((total, entry) => total + (amount(entry) ?? 0), 0);
  const { severity } = conditionFrom(entries);
  const expected = {
    hp: start.hp - sum(({ hp }) => hp),
    fp: start.fp - sum(({ fp }) => fp),
    javelins: Math.max(0, start.javelins - sum(({ used }) => Number(Boolean(used)))),
    severity: severity === -7 ? "" : severity,
    statuses: expectedStatuses(entries),
  };
  assert.deepEqual(table.stateOf(name), expected, `${name}'s totals follow from its entries`);
  const accumulations = factsIn(entries, "woundRoll").filter(({ answer }) => answer.check === "accumulation");
  const rolls = [...accumulations.map(({ answer }) => answer), ...factsIn(entries, "roll")];
  assert.equal(new Set(rolls.map(({ to, check }) => `${to} ${check}`)).size, rolls.length, "no roll counts twice");
  const places = [PLACES[name], ...factsIn(entries, "moved").flatMap(({ from, to }) => [from, to])];
  assert.ok(
    places.some(({ x, y }) => x === actor.place.x && y === actor.place.y),
    `${name} stands where a step that counts has left it`,
  );
}

/** Holds the cards and the ledgers together. */
function checkExchanges(client) {
  const { allRepliesTo, askReferee, recentOfKind } = client.module;
  const counts = ({ id }) => askReferee("showCards", { ids: [id] }).steps[0].closing === null;
  const entries = client.actors.flatMap(entriesOf);
  const hasEntry = ({ id }) => entries.some((entry) => entry.id === id);
  for (const { card } of recentOfKind("attack")) {
    const replies = (kind) => allRepliesTo(card).flatMap((reply) => (reply.card.kind === kind ? reply.card : []));
    const [defenses, rolls] = [replies("defense").filter(counts), replies("damage").filter(counts)];
    const injuries = entries.filter(({ parent }) => replies("damage").some(({ id }) => id === parent));
    assert.ok(Math.max(defenses.length, rolls.length, injuries.length) <= 1, "no step counts twice");
    assert.ok(
      injuries.every(({ parent }) => parent === rolls[0]?.id),
      "an injury rests on the damage that counts",
    );
    assert.ok(injuries.length === 0 || !defenses[0]?.data.avoided, "an avoided hit injures nobody");
  }
  for (const { card } of client.messages.flatMap(client.module.postedIn).filter((own) => own.card.change)) {
    assert.equal(hasEntry(card), counts(card), `a step (${card.kind}) costs what it says, for as long as it counts`);
  }
}

function viewOf(client) {
  const ids = client.messages.flatMap(client.module.postedIn).map(({ card }) => card.id);
  const { steps } = client.module.askReferee("showCards", { ids });
  return JSON.stringify([client.world.actors, steps.map(({ closing }) => closing)]);
}

/** Each change can be undone, newest first, so a GM who clicks nothing else can empty every ledger. */
async function undoEverything(table) {
  const client = table.clients.assistant;
  for (const actor of client.actors) {
    for (let last = entriesOf(actor).at(-1); last; last = entriesOf(actor).at(-1)) {
      attempt(client, () => undo(client, actor.name, last.id));
      await table.quiet();
      assert.notEqual(entriesOf(actor).at(-1)?.id, last.id, "each Undo takes something back");
    }
  }
}

/** @param page The module to run, if not the present one. */
export async function playHistory(seed, page) {
  const random = seeded(seed);
  const longest = random.pick([0, 100, 500, 500]);
  const table = new Table({
    random,
    page,
    delay: () => (random.next() * longest) / 2,
    skew: () => random.pick([0, 0, -4000, 700, 90_000]),
    wounds: { enabled: random.chance(0.5) },
  });
  const dropped = random.pick([0, 0.05, 0.15]);
  table.server.drops = () => random.chance(dropped);
  const starts = Object.fromEntries(NAMES.map((name) => [name, { ...START }]));
  followTyping(table, starts);
  schedule(table);
  await table.quiet();

  // A change that was given up on has been reported, and is completed on the next load.
  table.server.drops = () => false;
  for (const [id, { notices }] of Object.entries(table.clients)) {
    if (notices.some((text) => text.startsWith(UNFINISHED))) table.reload(id, 0);
  }
  await table.quiet();

  assert.deepEqual(table.faults, []);
  const views = Object.values(table.clients).map(viewOf);
  assert.equal(new Set(views).size, 1, "every client agrees");
  for (const name of NAMES) checkActor(table, name, starts[name]);
  checkExchanges(table.clients.gm);
  const changes = table.clients.gm.actors.flatMap(allEntries);

  await undoEverything(table);
  for (const name of NAMES) {
    assert.deepEqual(
      table.stateOf(name),
      { ...starts[name], severity: "", statuses: [] },
      `${name} is as at the start`,
    );
    assert.deepEqual(table.server.world.actors[name].place, PLACES[name], `${name} is back in its place`);
  }
  return changes;
}
