/** Particular races between clients, each with 200 ms between a client and the server. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../seeded.mjs";
import { Client } from "./table/client.mjs";
import { applyDamage, attack, buttonsOn, PATHS, rollDamage, START, Table } from "./table/table.mjs";

const UNHURT = { ...START, severity: "", statuses: [] };
const WOUNDS = { enabled: true };

async function slowTable(wounds) {
  const table = new Table({ random: seeded("races"), delay: () => 200, wounds });
  await table.quiet();
  return table;
}

/** Starts each action 200 ms after the one before, and waits for all to end. A lost write is no failure here. */
async function inTurn(table, ...actions) {
  const results = [];
  for (const [index, action] of actions.entries()) {
    table.clock.at(table.clock.now + 200 * index, async () => {
      results[index] = await action().catch((error) => error.isNetwork || table.faults.push(error));
    });
  }
  await table.quiet();
  assert.deepEqual(table.faults, []);
  return results;
}

/** Lets one turn of `inTurn` pass. */
const pause = async () => {};

/** Ada hits the orc. Gives the damage card. */
async function hit(table, points) {
  const { ann } = table.clients;
  const [card] = await inTurn(table, () => attack(ann, "Ada", "Orc"));
  const [damage] = await inTurn(table, () => rollDamage(ann, card, points));
  return damage;
}

const actorOf = (client, name) => client.token(name).actor;
const entriesOf = (client, name) => client.module.entriesOf(actorOf(client, name));
const undo = (client, id) =>
  buttonsOn(client, id)
    .find((button) => button.id === "undo")
    .run();

function dropOnce(table, isDropped) {
  table.server.drops = (write) => {
    if (isDropped(write)) table.server.drops = () => false;
    return isDropped(write);
  };
}

test("two hits applied in a row both count, and undoing both restores the start", async () => {
  const table = await slowTable();
  const { gm } = table.clients;
  const cards = [await hit(table, 4), await hit(table, 5)];
  await inTurn(table, ...cards.map((card) => () => applyDamage(gm, card)));
  assert.equal(table.stateOf("Orc").hp, START.hp - 9);
  const undos = entriesOf(gm, "Orc").map(
    ({ id }) =>
      () =>
        gm.module.takeBack(actorOf(gm, "Orc"), id),
  );
  await inTurn(table, ...undos);
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("of two different rolls for one deed, one counts whole", async () => {
  const table = await slowTable();
  const lose = (client, change) => () => {
    const orc = actorOf(client, "Orc");
    return client.module.record(orc, client.module.idForDeed(orc, "impact").id, change);
  };
  await inTurn(table, lose(table.clients.gm, { hp: 20, fp: 8 }), lose(table.clients.assistant, { hp: 8 }));
  assert.deepEqual(table.stateOf("Orc"), { ...UNHURT, hp: START.hp - 20, fp: START.fp - 8 });
});

test("when two GMs resolve one hit, a defense that counts as avoiding it leaves no wound", async () => {
  const table = await slowTable(WOUNDS);
  const damage = await hit(table, 16);
  const resolve = (client, face) => () => {
    client.queuedDice.push(face, face, face);
    return client.module.resolveAll(client.module.ownVictims(damage));
  };
  await inTurn(table, resolve(table.clients.gm, 2), resolve(table.clients.assistant, 5));
  const { module } = table.clients.bo;
  assert.equal(module.exchangeOf({ id: damage.parent }).standings[0].state, "avoided");
  assert.ok(module.allEntries(actorOf(table.clients.bo, "Orc")).some(({ wound }) => wound));
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("a throw that a GM and its player both undo gives one javelin back", async () => {
  const table = await slowTable();
  const { gm, ann } = table.clients;
  dropOnce(table, ({ type }) => type === "update");
  const [card] = await inTurn(table, () => attack(ann, "Ada", "Orc", { fp: 1 }));
  assert.deepEqual(table.stateOf("Ada"), { ...UNHURT, javelins: START.javelins - 1, fp: START.fp - 1 });
  await inTurn(
    table,
    () => undo(gm, card.id),
    () => undo(ann, card.id),
  );
  assert.deepEqual(table.stateOf("Ada"), UNHURT);
});

test("of several shocks at once the worst is shown, once, though a write is lost", async () => {
  const table = await slowTable(WOUNDS);
  const { gm, assistant } = table.clients;
  const cards = [await hit(table, 3), await hit(table, 7), await hit(table, 7)];
  await inTurn(table, () => applyDamage(gm, cards[0]));
  assert.deepEqual(table.stateOf("Orc").statuses, ["shock1"]);
  dropOnce(table, ({ type }) => type === "deleteEffect");
  await inTurn(
    table,
    () => applyDamage(gm, cards[1]),
    () => applyDamage(assistant, cards[2]),
  );
  assert.deepEqual(table.stateOf("Orc").statuses, ["shock2"]);
  assert.equal(gm.module.recentCards({ name: "wound", is: () => true }).length, 3);
});

test("a wound whose card a reload has lost is completed, and undone from its damage card", async () => {
  const table = await slowTable(WOUNDS);
  const damage = await hit(table, 7);
  table.reload("assistant", 60_000);
  await inTurn(
    table,
    () => applyDamage(table.clients.gm, damage),
    async () => table.reload("gm", 1000),
  );
  assert.deepEqual(table.stateOf("Orc").statuses, ["shock2"]);
  const undos = buttonsOn(table.clients.gm, damage.id).filter(({ id }) => id === "undo");
  await inTurn(table, undos.at(-1).run);
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("a figure that is typed while a hit is on its way is kept", async () => {
  const table = await slowTable();
  const damage = await hit(table, 4);
  const type = () => actorOf(table.clients.assistant, "Orc").update({ [PATHS.hp]: 20 });
  await inTurn(table, type, () => applyDamage(table.clients.gm, damage));
  assert.equal(table.stateOf("Orc").hp, 16);
});

test("a long history is folded, keeps its totals and wounds, and its last rest can be undone", async () => {
  const table = await slowTable(WOUNDS);
  const record = (user, id, change) => () =>
    table.clients[user].module.record(actorOf(table.clients[user], "Ada"), id, change);
  const rest = (amount) => ({ care: { kind: "rest", amount } });
  await inTurn(
    table,
    record("gm", "wound", { wound: { location: "Torso", part: "torso", severity: -1, quiet: true } }),
  );
  const rests = Array.from({ length: 100 }, (_, count) =>
    record(count % 2 ? "gm" : "ann", `rest${count}`, { ...rest(0.01), hp: 1 }),
  );
  await inTurn(table, ...rests);
  await inTurn(table, record("gm", "month", rest(30)));
  await inTurn(table, () => attack(table.clients.ann, "Ada", "Orc"));
  assert.equal(table.stateOf("Ada").severity, "");
  await inTurn(table, () => table.clients.gm.module.takeBack(actorOf(table.clients.gm, "Ada"), "month"));
  assert.deepEqual(table.stateOf("Ada"), {
    hp: START.hp - 100,
    fp: START.fp,
    javelins: START.javelins - 1,
    severity: -1,
    statuses: ["reeling"],
  });
  assert.ok(Object.keys(table.server.world.actors.Ada.flags["heave-ho"].ledger.entries).length <= 50);
});

test("a status that is undone as another GM takes over its writing stays off", async () => {
  const table = new Table({ random: seeded("races"), delay: () => 200, users: ["assistant", "ann"] });
  await table.quiet();
  const { ann, assistant } = table.clients;
  // The assistant turns the status on, and that write is still on its way when the GM comes and finds it undone.
  assistant.up.delay = () => 2500;
  await inTurn(
    table,
    () => ann.module.record(actorOf(ann, "Ada"), "drop", { statuses: ["prone"] }),
    () => ann.module.takeBack(actorOf(ann, "Ada"), "drop"),
    pause,
    async () => {
      table.server.drops = ({ data }) => data["flags.heave-ho.ledger.entries.drop.shown"] === "done";
      table.clients.gm = new Client(table, "gm");
    },
  );
  assert.deepEqual(table.stateOf("Ada"), UNHURT);
});

test("a status that is undone and set again as another GM takes over its writing stays on", async () => {
  const table = new Table({ random: seeded("races"), delay: () => 200, users: ["assistant", "ann"] });
  await table.quiet();
  const { ann, assistant } = table.clients;
  const drop = (id) => () => ann.module.record(actorOf(ann, "Ada"), id, { statuses: ["prone"] });
  await inTurn(table, drop("first"));
  // The assistant turns the status off, and that write is still on its way when the GM comes and finds it on.
  assistant.up.delay = () => 2500;
  await inTurn(
    table,
    () => ann.module.takeBack(actorOf(ann, "Ada"), "first"),
    drop("second"),
    pause,
    async () => {
      table.clients.gm = new Client(table, "gm");
    },
  );
  assert.deepEqual(table.stateOf("Ada").statuses, ["prone"]);
});

test("a rest that comes as a wound is undone does not take the wound's statuses for ones set by hand", async () => {
  const table = await slowTable(WOUNDS);
  const { gm, assistant } = table.clients;
  const [card] = await inTurn(table, () => attack(gm, "Ada", "Orc", { location: "Right Arm" }));
  const [damage] = await inTurn(table, () => rollDamage(gm, card, 16));
  await inTurn(table, () => applyDamage(gm, damage));
  assert.ok(table.stateOf("Orc").statuses.includes("disabled"));

  const undoNewest = () => gm.module.takeBack(actorOf(gm, "Orc"), entriesOf(gm, "Orc").at(-1).id);
  await inTurn(table, undoNewest, pause, pause, () => assistant.module.restAll([actorOf(assistant, "Orc")], 48));
  assert.ok(entriesOf(gm, "Orc").at(-1).cleared.includes("disabled"), "the rest came before the status was off");
  await inTurn(table, undoNewest);
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("a step that starts where an undone step still has the token leads back to where that one began", async () => {
  const table = await slowTable();
  const { gm, ann } = table.clients;
  const step = (id, x) => () =>
    ann.module.record(actorOf(ann, "Ada"), id, { move: ann.module.moveBy(ann.token("Ada"), { x, y: 0 }) });
  const undoStep = (id) => () => gm.module.takeBack(actorOf(gm, "Ada"), id);
  await inTurn(table, step("first", 100));
  dropOnce(table, ({ type }) => type === "move");
  await inTurn(table, undoStep("first"), pause, pause, pause, step("second", 100));
  assert.equal(entriesOf(gm, "Ada").at(-1).move.from.x, 100, "the step came before the token was back");
  for (const action of [step("third", 200), undoStep("second"), undoStep("third")]) await inTurn(table, action);
  assert.equal(table.server.world.actors.Ada.place.x, 0);
});
