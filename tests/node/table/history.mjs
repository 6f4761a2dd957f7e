/** One seeded history of random clicks on a bad network, and what must hold once it has gone quiet. */

import assert from "node:assert/strict";
import { getProperty } from "../../host/changes.mjs";
import { seeded } from "../../seeded.mjs";
import { applyDamage, attack, dodge, PATHS, rollDamage, START, stepBack, Table } from "./table.mjs";

const NAMES = ["Ada", "Bram", "Orc"];
const SHOCKS = ["shock1", "shock2", "shock3", "shock4"];
const MOMENTS = 16;

/** Each step that this user could click now. */
function openSteps(client, random) {
  const { ATTACK, DAMAGE, exchangeOf, isOpen, recentCards, resolveAll, ownVictims } = client.module;
  const owns = ({ name }) => client.token(name).isOwner;
  const steps = [];
  for (const { card } of recentCards(ATTACK).slice(-2)) {
    const [standing] = exchangeOf(card).standings;
    const { name } = standing.target;
    if (owns(standing.target) && isOpen(standing, "defense")) {
      steps.push(() => dodge(client, card, name, { isCostly: random.chance(0.5) }));
    }
    if (owns(card.by) && isOpen(standing, "damage")) {
      steps.push(() => rollDamage(client, card, random.pick([2, 4, 7, 16])));
    }
    if (owns(standing.target) && standing.defense) steps.push(() => stepBack(client, standing.defense.card));
    const injury = owns(standing.target) && standing.open.find(({ step }) => step === "injury");
    if (!injury) continue;
    const damage = client.module.cardOfKind(injury.damage, DAMAGE);
    const isResolved = client.user.isGM && random.chance(0.3);
    steps.push(() => (isResolved ? resolveAll(ownVictims(damage)) : applyDamage(client, damage)));
  }
  return steps;
}

/** The Undo that this user sees for each change, and for each step that changed nothing. */
function undoButtons(client, cards) {
  const sections = cards.flatMap((posted) => client.module.paintUndo(posted, {}));
  return sections.flatMap(({ buttons = [] }) => buttons);
}

function click(client, random) {
  const { allRecentCards, plightOf, restAll, rollDue, rollWithDice } = client.module;
  const own = random.pick(client.tokens.filter(({ isOwner }) => isOwner));
  const cards = allRecentCards();
  if (cards.length > 0 && random.chance(0.15)) return random.pick(undoButtons(client, [random.pick(cards)]))?.run();
  if (cards.length > 0 && random.chance(0.05)) return restAll([own.actor], random.pick([1, 48]));
  const [due] = plightOf(own.actor).rolls;
  if (due && random.chance(0.5)) return rollDue(own, due, (_, check, plan) => rollWithDice([], check, plan));
  const steps = openSteps(client, random);
  if (steps.length > 0) return random.pick(steps)();
  if (!random.chance(cards.length > 0 ? 0.4 : 1)) return;
  const target = random.pick(NAMES.filter((name) => name !== own.name));
  return attack(client, own.name, target, { fp: random.pick([0, 1]), location: random.pick([null, "Right Arm"]) });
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

function expectedStatuses(client, actor, entries) {
  const set = new Set();
  for (const { statuses = [], cleared = [] } of entries) {
    // The end of a shock is the end of any milder one.
    const worst = SHOCKS.findLastIndex((status) => cleared.includes(status));
    for (const status of [...cleared, ...SHOCKS.slice(0, worst + 1)]) set.delete(status);
    for (const status of statuses) set.add(status);
  }
  const shock = SHOCKS.findLast((status) => set.has(status));
  const ids = { reeling: "reeling", crippled: "disabled", dead: "dead" };
  const isWounded = entries.some(({ wound }) => wound);
  const lasting = isWounded ? client.module.conditionOf(actor).statuses.map((status) => ids[status]) : [];
  const shown = [...set].filter((status) => !SHOCKS.includes(status) || status === shock);
  return [...new Set([...shown, ...lasting])].sort();
}

function checkActor(table, name, start) {
  const client = table.clients.gm;
  const { actor } = client.token(name);
  const entries = client.module.entriesOf(actor);
  const sum = (amount) => entries.reduce((total, entry) => total + (amount(entry) ?? 0), 0);
  const isWounded = entries.some(({ wound }) => wound);
  const severity = isWounded ? client.module.conditionOf(actor).severity : -7;
  const expected = {
    hp: start.hp - sum(({ hp }) => hp),
    fp: start.fp - sum(({ fp }) => fp),
    javelins: Math.max(0, start.javelins - sum(({ used }) => Number(Boolean(used)))),
    severity: severity === -7 ? "" : severity,
    statuses: expectedStatuses(client, actor, entries),
  };
  assert.deepEqual(table.stateOf(name), expected, `${name}'s totals follow from its entries`);
  const rolls = entries.flatMap(({ answer }) => (answer?.check === "accumulation" ? [answer.to] : []));
  rolls.push(...entries.flatMap(({ answered }) => (answered ? [`${answered.to} ${answered.check}`] : [])));
  assert.equal(new Set(rolls).size, rolls.length, "no roll counts twice");
  const { x } = table.server.world.actors[name].place;
  const places = entries.flatMap(({ move }) => (move ? [move.from.x, move.to.x] : []));
  assert.ok([0, ...places].includes(x), `${name} stands where a step that counts has left it`);
}

/** Checks each attack from its cards and the ledgers alone, and not by asking the state machine. */
function checkExchanges(client) {
  const { ATTACK, DAMAGE, DEFENSE, entriesOf, recentCards, repliesTo, voidingOf } = client.module;
  const entries = client.actors.flatMap(entriesOf);
  const hasEntry = ({ id }) => entries.some((entry) => entry.id === id);
  for (const { card } of recentCards(ATTACK)) {
    const replies = (kind) => repliesTo(card, kind).map((posted) => posted.card);
    const defenses = replies(DEFENSE).filter((reply) => !voidingOf(reply));
    const rolls = replies(DAMAGE).filter((reply) => !voidingOf(reply));
    const injuries = entries.filter(({ parent }) => replies(DAMAGE).some(({ id }) => id === parent));
    assert.ok(Math.max(defenses.length, rolls.length, injuries.length) <= 1, "no step counts twice");
    assert.ok(
      injuries.every(({ parent }) => parent === rolls[0]?.id),
      "an injury rests on the damage that counts",
    );
    assert.ok(injuries.length === 0 || !defenses[0]?.data.avoided, "an avoided hit injures nobody");
    for (const step of [card, ...replies(DEFENSE)].filter(({ change }) => change)) {
      assert.equal(hasEntry(step), !voidingOf(step), "a step costs what it says, for as long as it counts");
    }
  }
}

function viewOf(client) {
  const { ATTACK, exchangeOf, recentCards } = client.module;
  // A page that has been reloaded lists its cards by their makers' clocks, and any other as they came.
  const attacks = recentCards(ATTACK).sort((a, b) => a.card.id.localeCompare(b.card.id));
  const exchanges = attacks.map(({ card }) => exchangeOf(card));
  return JSON.stringify([client.world.actors, exchanges], (key, value) => (key === "message" ? undefined : value));
}

/** A rest is stored before its card is posted. If that is lost, the Wounds window has its Undo. */
function restsWithoutCards({ actors, module }) {
  return actors.flatMap((actor) => {
    const rests = module.entriesOf(actor).filter(({ id, care }) => care && !module.cardWithId(id));
    return rests
      .filter(({ id }) => module.canUndo(actor, id))
      .map(({ id }) => ({ run: () => module.undoDeed(actor, id) }));
  });
}

/** Each change has an Undo, so a GM who clicks nothing else can empty every ledger. */
async function undoEverything(table) {
  const client = table.clients.assistant;
  const { allRecentCards, entriesOf } = client.module;
  for (let clicks = 0; client.actors.some((actor) => entriesOf(actor).length > 0); clicks += 1) {
    assert.ok(clicks < 100, "each Undo takes something back");
    const [button] = [...undoButtons(client, allRecentCards()), ...restsWithoutCards(client)];
    assert.ok(button, "each change has an Undo");
    attempt(client, button.run);
    await table.quiet();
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
    if (notices.some((text) => text.includes("unfinished"))) table.reload(id, 0);
  }
  await table.quiet();

  assert.deepEqual(table.faults, []);
  const views = Object.values(table.clients).map(viewOf);
  assert.equal(new Set(views).size, 1, "every client agrees");
  for (const name of NAMES) checkActor(table, name, starts[name]);
  checkExchanges(table.clients.gm);
  const changes = table.clients.gm.actors.flatMap(table.clients.gm.module.allEntries);

  await undoEverything(table);
  for (const name of NAMES) {
    assert.deepEqual(
      table.stateOf(name),
      { ...starts[name], severity: "", statuses: [] },
      `${name} is as at the start`,
    );
    assert.equal(table.server.world.actors[name].place.x, 0, `${name} is back in its place`);
  }
  return changes;
}
