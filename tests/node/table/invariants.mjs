/** What must hold of a table once it has gone quiet. */

import assert from "node:assert/strict";
import { rules } from "../built.mjs";
import { allEntries, entriesOf, factsIn, slotOf } from "./ledgers.mjs";
import { NAMES, PLACES, POTIONS, START } from "./table.mjs";

const SHOCKS = ["shock1", "shock2", "shock3", "shock4"];
const [HOLDING, HELD] = ["heave-ho-holding", "heave-ho-held"];
/** The manual Hero adapter's. */
const FULL_STUN = 20;

export const honestCards = (client) =>
  client.messages.filter(({ author }) => author.id !== "eve").flatMap(client.module.postedIn);

/** The wounds that follow from some entries. */
function conditionFrom(entries) {
  const records = entries.flatMap((entry) => {
    const [wound, roll, care] = ["wound", "woundRoll", "care"].map((kind) => factsIn([entry], kind)[0]);
    return wound || roll || care ? { id: entry.id, wound: wound?.wound, answer: roll?.answer, care } : [];
  });
  return rules.condition({ patient: { hp: START.hp, ht: START.fp }, rules: {}, records });
}

function expectedStatuses(entries, condition) {
  const set = new Set();
  for (const { statuses = [], cleared = [] } of entries) {
    // The end of a shock is the end of any milder one.
    const worst = SHOCKS.findLastIndex((status) => cleared.includes(status));
    for (const status of [...cleared, ...SHOCKS.slice(0, worst + 1)]) set.delete(status);
    for (const status of statuses) set.add(status);
  }
  const shock = SHOCKS.findLast((status) => set.has(status));
  const ids = { reeling: "reeling", crippled: "disabled", dead: "dead" };
  const lasting = condition.statuses.map((status) => ids[status]);
  const shown = [...set].filter((status) => !SHOCKS.includes(status) || status === shock);
  return [...new Set([...shown, ...lasting])].sort();
}

/**
 * How many fewer of a thing a fighter's entries leave it. Picking up its own undoes only a throw that was counted. One
 * that was not counted is charged once another has taken the thing.
 */
function lostOf(record, name, thing) {
  const entries = record.counting(name);
  const takenBack = factsIn(entries, "took").map(({ from }) => from.id);
  const used = entries.filter((entry) => entry.used === thing && !takenBack.includes(entry.id));
  const counting = NAMES.flatMap(record.counting, record).map(({ id }) => id);
  const charged = entries
    .filter((entry) => factsIn([entry], "lying").some((lying) => lying.name === thing))
    .filter(({ takers }) => takers?.some(({ step, isCharged }) => isCharged && counting.includes(step.id)));
  return used.length + charged.length - entries.filter(({ gained }) => gained === thing).length;
}

/** A thing has one taker at most, and the potions on all sheets follow from the entries. */
function checkThings(table, record) {
  const all = NAMES.flatMap(record.counting, record);
  const taken = factsIn(all, "took").map(({ from }) => from.id);
  assert.equal(new Set(taken).size, taken.length, "nothing is taken twice");
  const compacted = NAMES.flatMap(record.compacted, record).flatMap((entry) => factsIn([entry], "took"));
  for (const id of taken.filter((own) => !compacted.some(({ from }) => from.id === own)))
    assert.ok(
      all.some((entry) => entry.id === id),
      "what is taken was let go of",
    );
  for (const name of NAMES) {
    const rows = Object.values(table.server.world.actors[name].system.equipment.carried).filter(
      (row) => row.name === "Potion",
    );
    const expected = (name === "Ada" ? POTIONS : 0) - lostOf(record, name, "Potion");
    assert.ok(rows.length <= 1, `${name} has one row for its potions`);
    assert.equal(rows[0]?.count ?? 0, Math.max(0, expected), `${name}'s potions follow from its entries`);
  }
}

function checkTotals(table, record, name) {
  const [entries, state] = [record.counting(name), table.stateOf(name)];
  const sum = (amount) => entries.reduce((total, entry) => total + (amount(entry) ?? 0), 0);
  const lost = {
    hp: sum(({ hp }) => hp),
    fp: sum(({ fp }) => fp),
    javelins: lostOf(record, name, "Javelin"),
  };
  for (const [total, starts] of Object.entries(record.starts[name])) {
    const allowed = starts.map((start) => Math.max(total === "javelins" ? 0 : -Infinity, start - lost[total]));
    assert.ok(
      allowed.includes(state[total]),
      `${name}'s totals follow from its entries: ${total} ${state[total]}, not ${allowed}`,
    );
    if (total !== "javelins") assert.ok(state[total] <= START[total], `${name}'s ${total} are not above their maximum`);
  }
  const { stun = FULL_STUN, bodyLost = 0 } = table.server.world.actors[name].flags["heave-ho"]?.hero ?? {};
  assert.deepEqual([FULL_STUN - stun, bodyLost], [sum((entry) => entry.stun), sum(({ body }) => body)]);
}

function checkActor(table, record, name) {
  checkTotals(table, record, name);
  const [entries, { severity, statuses }] = [record.counting(name), table.stateOf(name)];
  const condition = conditionFrom(entries);
  // A Severity that is typed for someone who has never been wounded joins the ledger with the first wound.
  const isTypedOnly = table.server.world.actors[name].flags["heave-ho"]?.ledger?.mirrored === undefined;
  assert.deepEqual(
    { severity: isTypedOnly ? "" : severity, statuses: statuses.filter((id) => id !== HOLDING && id !== HELD) },
    { severity: condition.severity === -7 ? "" : condition.severity, statuses: expectedStatuses(entries, condition) },
    `${name}'s wounds and statuses follow from its entries`,
  );
  // The slot of a rest or a conversion follows the last that the ledger holds, so compacting frees the first one.
  const freed = record.compacted(name).filter(({ slot }) => ["rest", "conversion"].includes(slot?.of));
  const slots = entries.flatMap((entry) => (freed.includes(entry) ? [] : (slotOf(entry) ?? [])));
  assert.equal(new Set(slots).size, slots.length, "no step counts twice");
  const { place } = table.server.world.actors[name];
  const places = [PLACES[name], ...factsIn(entries, "moved").flatMap(({ from, to }) => [from, to])];
  const isThrown = table.settings.ruleset === "hero";
  assert.ok(
    isThrown || places.some(({ x, y }) => x === place.x && y === place.y),
    `${name} stands where a step has left it`,
  );
}

function checkHolds(table) {
  const holds = table.clients.gm.module.askReferee("showHolds", "field");
  for (const name of NAMES) {
    const has = (status) => table.stateOf(name).statuses.includes(status);
    const isAs = (side) => holds.some((hold) => hold[side].endsWith(name));
    assert.deepEqual([has(HOLDING), has(HELD)], [isAs("holder"), isAs("target")], `${name} shows its holds`);
  }
}

/** Holds the cards and the ledgers together. */
function checkExchanges({ clients: { gm } }, record) {
  const all = honestCards(gm).map(({ card }) => card);
  const cutOff = all.filter(
    (card) => record.isCutOff(card) || (record.hasCrossed(card) && !gm.module.cardWithId(card.id)),
  );
  const cards = all.filter((card) => !cutOff.includes(card));
  const { steps } = gm.module.askReferee("showCards", { ids: cards.map(({ id }) => id) });
  const viewOf = (card) => steps[cards.indexOf(card)];
  const counting = cards.filter((card) => viewOf(card).closing === null);
  const entries = NAMES.flatMap((name) => record.counting(name).map((entry) => ({ ...entry, name })));
  const compacted = NAMES.flatMap((name) => [
    ...record.compacted(name).map(({ id }) => id),
    ...record.summarised(name),
  ]);
  for (const card of cards) {
    assert.ok(!viewOf(card).isForged, `an honest ${card.kind} is rightful`);
    assert.ok(gm.module.cardWithId(card.id), `an honest ${card.kind} is genuine`);
    const hasEntry = entries.some(({ id }) => id === card.id);
    if (card.change)
      assert.equal(hasEntry, counting.includes(card), `a ${card.kind} costs what it says, while it counts`);
  }
  // A card that came just after its player lost the token is genuine once she has it back.
  const countsAgain = ({ id }) =>
    gm.module.cardWithId(id) && gm.module.askReferee("showCards", { ids: [id] }).steps[0].closing === null;
  const injuries = entries.filter(({ slot }) => slot?.name === "injury");
  for (const { id, parent, name } of injuries.filter((injury) => !compacted.includes(injury.id))) {
    const damage = [...counting, ...cutOff.filter(countsAgain)].find((card) => card.id === parent);
    assert.ok(damage, `injury ${id} rests on the damage that counts`);
    const isAvoiding = ({ kind, parent: attack, by, data }) =>
      kind === "defense" && attack === damage.parent && by.name === name && data.avoided;
    assert.ok(damage.data.blast || !counting.some(isAvoiding), "an avoided hit injures nobody");
  }
  for (const damage of counting.filter(
    ({ kind, data }) => kind === "damage" && data.targets.length > 0 && !data.blast,
  )) {
    const offered = viewOf(damage).offers.flatMap(({ buttons }) => buttons.flatMap(({ action }) => action.take ?? []));
    const isApplied = injuries.some(({ slot }) => slot.of === damage.id && slot.number === 0);
    const isAvoided = counting.some(
      ({ kind, parent, data }) => kind === "defense" && parent === damage.parent && data.avoided,
    );
    const isOffered = offered.some(({ choice }) => choice.injure?.figure === 0);
    if (isApplied || !(isAvoided || damage.data.first > 0 || cutOff.some(({ parent }) => parent === damage.id)))
      assert.equal(isOffered, !isApplied, "each hit can be applied once");
  }
}

function checkFlights(table) {
  const flights = Object.values(table.server.world.scene.flags["heave-ho"]?.flights?.all ?? {});
  for (const { id, isRecalled, isPutBack, state } of flights.filter(({ by }) => by.name !== "Imp")) {
    assert.ok(isRecalled || state !== "flying", "a flight goes on to its next stop");
    const isOfFlight = ({ parent }) => parent?.startsWith(id);
    if (isRecalled)
      assert.ok(
        // An impact that has been compacted is past undoing.
        isPutBack && !NAMES.flatMap((name) => entriesOf(table.server.world.actors[name])).some(isOfFlight),
        "an undone flight costs nothing",
      );
  }
}

function stepsShownTo(client) {
  const ids = honestCards(client).map(({ card }) => card.id);
  return client.module.askReferee("showCards", { ids }).steps;
}

/** A player is told nothing of a blast's victim that she cannot see, so the GM's verdict stands in for hers. */
function verdictsOf(client, gmSteps) {
  const isWithheld = ({ isDormant, headline }) => isDormant && !headline;
  return JSON.stringify([
    client.module.allRecentCards().map(({ card }) => card.id),
    stepsShownTo(client).map((step, index) => (isWithheld(step) ? gmSteps[index] : step).closing),
  ]);
}

export function checkTable(table, record) {
  assert.deepEqual(table.faults, []);
  const gmSteps = stepsShownTo(table.clients.gm);
  const verdicts = Object.values(table.clients).map((client) => verdictsOf(client, gmSteps));
  assert.equal(new Set(verdicts).size, 1, "every client agrees");
  for (const name of NAMES) checkActor(table, record, name);
  checkThings(table, record);
  checkHolds(table);
  checkExchanges(table, record);
  checkFlights(table);
}

/** The three fighters, and what the GM may do on each honest card. A forger must change none of it. */
export function honestState({ server, clients: { gm } }) {
  const isHers = (label) => /Imp|Resolve (all|them)/.test(label);
  const shown = (posted) =>
    gm.module
      .sectionsFor(posted, {})
      .flatMap(({ buttons = [], isClosing }) => [isClosing ?? [], buttons.map(({ label }) => label)].flat());
  // The GM's page posts the halts of any flight, and so of one that is hers.
  const isOfHerFlight = ({ card }) => card.kind === "halt" && card.parent.endsWith("_eve");
  const cards = honestCards(gm)
    .filter((posted) => !isOfHerFlight(posted))
    .map((posted) => shown(posted).filter((label) => !isHers(label)));
  return structuredClone({ actors: NAMES.map((name) => server.world.actors[name]), cards });
}

export const kindsIn = ({ server, clients: { gm } }) => [
  ...honestCards(gm).map(({ card }) => card.kind),
  ...NAMES.flatMap((name) => allEntries(server.world.actors[name])).flatMap((entry) =>
    [entry, ...entry.facts].flatMap((part) => (typeof part === "string" ? part : Object.keys(part))),
  ),
  ...NAMES.flatMap((name) => Object.keys(server.world.actors[name].flags["heave-ho"]?.ledger ?? {})),
];
