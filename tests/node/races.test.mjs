/** Particular races between clients, each with 200 ms between a client and the server. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS } from "../host/changes.mjs";
import { seeded } from "../seeded.mjs";
import { fillLedger } from "./table/clicks.mjs";
import { Client } from "./table/client.mjs";
import * as ledgers from "./table/ledgers.mjs";
import { attack, buttonsOn, PATHS, PLACES, press, rollDamage, START, Table, undo } from "./table/table.mjs";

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
const entriesOf = (client, name) => ledgers.entriesOf(actorOf(client, name));
const applyDamage = (client, damage) => press(client, damage.id, "Apply");

/** Makes a change that has no card. */
function record(client, name, id, change, links) {
  const card = { version: 3, id, kind: "none", ...links, change };
  return client.module.revise(actorOf(client, name), { record: card });
}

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
        undo(gm, "Orc", id),
  );
  await inTurn(table, ...undos);
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("of two different rolls for one slot, one counts whole", async () => {
  const table = await slowTable();
  const slot = { of: "stop", name: "impact", subject: "own", attempt: 0 };
  const lose = (client, change) => () => record(client, "Orc", client.user.id, change, { slot });
  await inTurn(table, lose(table.clients.gm, { hp: 8 }), lose(table.clients.assistant, { hp: 20, fp: 8 }));
  assert.deepEqual(table.stateOf("Orc"), { ...UNHURT, hp: START.hp - 20, fp: START.fp - 8 });
});

test("when two GMs resolve one hit, a defense that counts as avoiding it leaves no wound", async () => {
  const table = await slowTable(WOUNDS);
  const damage = await hit(table, 16);
  const resolve = (client, face) => () => {
    client.queuedDice.push(face, face, face);
    return press(client, damage.id, "Resolve");
  };
  await inTurn(table, resolve(table.clients.gm, 2), resolve(table.clients.assistant, 5));
  assert.equal(ledgers.factsIn(ledgers.allEntries(actorOf(table.clients.bo, "Orc")), "wound").length, 1);
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("a throw that a GM and its player both undo gives one javelin back", async () => {
  const table = await slowTable();
  const { gm, ann } = table.clients;
  dropOnce(table, ({ type }) => type === "update");
  const [card] = await inTurn(table, () => attack(ann, "Ada", "Orc"));
  assert.deepEqual(table.stateOf("Ada"), { ...UNHURT, javelins: START.javelins - 1 });
  await inTurn(
    table,
    () => press(gm, card.id, "Undo"),
    () => press(ann, card.id, "Undo"),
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
  assert.equal(gm.module.recentOfKind("injury").length, 3);
});

test("a wound whose entry a reload has lost is completed from its card", async () => {
  const table = await slowTable(WOUNDS);
  const damage = await hit(table, 7);
  table.reload("assistant", 60_000);
  await inTurn(
    table,
    () => applyDamage(table.clients.gm, damage),
    async () => table.reload("gm", 1000),
  );
  assert.deepEqual(table.stateOf("Orc").statuses, ["shock2"]);
  const { gm } = table.clients;
  await inTurn(table, () => press(gm, gm.module.recentOfKind("injury")[0].card.id, "Undo"));
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("a figure that is typed while a hit is on its way is kept", async () => {
  const table = await slowTable();
  const damage = await hit(table, 4);
  const type = () => actorOf(table.clients.assistant, "Orc").update({ [PATHS.hp]: 20 });
  await inTurn(table, type, () => applyDamage(table.clients.gm, damage));
  assert.equal(table.stateOf("Orc").hp, 16);
});

test("a figure that is typed while an Undo is on its way is not lifted above the maximum", async () => {
  const table = await slowTable();
  const { gm, assistant } = table.clients;
  const damage = await hit(table, 7);
  await inTurn(table, () => applyDamage(gm, damage));
  const type = () => actorOf(assistant, "Orc").update({ [PATHS.hp]: START.hp - 6 });
  await inTurn(table, type, () => undo(gm, "Orc", entriesOf(gm, "Orc")[0].id));
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("a Resolve whose card is lost is taken back, though that write is lost too", async () => {
  const table = await slowTable();
  const { gm } = table.clients;
  const damage = await hit(table, 4);
  table.server.drops = ({ type }) => {
    if (type === "message") dropOnce(table, (write) => write.type === "update");
    return type === "message";
  };
  gm.queuedDice.push(6, 6, 5);
  await inTurn(table, () => assert.rejects(press(gm, damage.id, "Resolve"), gm.module.Problem));
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("a crippling wound that has healed stays healed once it is compacted", async () => {
  const table = await slowTable(WOUNDS);
  const { gm, ann } = table.clients;
  const [card] = await inTurn(table, () => attack(ann, "Ada", "Orc", { location: "Right Arm" }));
  const [damage] = await inTurn(table, () => rollDamage(ann, card, 16));
  await inTurn(table, () => applyDamage(gm, damage));
  assert.ok(table.stateOf("Orc").statuses.includes("disabled"));
  await inTurn(table, () => actorOf(gm, "Orc").update({ "system.conditionalinjury.injury.severity": "" }));
  await inTurn(table, () => fillLedger(gm));
  assert.ok(actorOf(gm, "Orc").flags["heave-ho"].ledger.summaries);
  assert.equal(table.stateOf("Orc").severity, "");
});

test("a long history is compacted, keeps its totals and wounds, and its last rest can be undone", async () => {
  const table = await slowTable(WOUNDS);
  const step = (user, id, change) => () => record(table.clients[user], "Ada", id, change);
  const rest = (amount) => ({ facts: [{ care: { kind: "rest", amount } }] });
  const wound = { location: "Torso", part: "torso", severity: -1, quiet: true };
  await inTurn(table, step("gm", "wound", { facts: [{ wound: { wound } }] }));
  const rests = Array.from({ length: 100 }, (_, count) =>
    step(count % 2 ? "gm" : "ann", `rest${count}`, { ...rest(0.01), hp: 1 }),
  );
  await inTurn(table, ...rests);
  await inTurn(table, step("gm", "month", rest(30)));
  await inTurn(table, () => attack(table.clients.ann, "Ada", "Orc"));
  assert.equal(table.stateOf("Ada").severity, "");
  await inTurn(table, () => undo(table.clients.gm, "Ada", "month"));
  assert.deepEqual(table.stateOf("Ada"), {
    hp: START.hp - 100,
    fp: START.fp,
    javelins: START.javelins - 1,
    severity: -1,
    statuses: ["reeling"],
  });
  assert.ok(Object.keys(table.server.world.actors.Ada.flags["heave-ho"].ledger.entries).length <= 60);
});

test("a status that is undone as another GM takes over its writing stays off", async () => {
  const table = new Table({ random: seeded("races"), delay: () => 200, seats: ["assistant", "ann"] });
  await table.quiet();
  const { ann, assistant } = table.clients;
  // The assistant turns the status on, and that write is still on its way when the GM comes and finds it undone.
  assistant.up.delay = () => 2500;
  await inTurn(
    table,
    () => record(ann, "Ada", "drop", { statuses: ["prone"] }),
    () => ann.module.revise(actorOf(ann, "Ada"), { takeBack: ["drop"] }),
    pause,
    async () => {
      table.server.drops = ({ data }) => data["flags.heave-ho.ledger.entries.drop.shown"] === "done";
      table.clients.gm = new Client(table, "gm");
    },
  );
  assert.deepEqual(table.stateOf("Ada"), UNHURT);
});

test("a status that is undone and set again as another GM takes over its writing stays on", async () => {
  const table = new Table({ random: seeded("races"), delay: () => 200, seats: ["assistant", "ann"] });
  await table.quiet();
  const { ann, assistant } = table.clients;
  const drop = (id) => () => record(ann, "Ada", id, { statuses: ["prone"] });
  await inTurn(table, drop("first"));
  // The assistant turns the status off, and that write is still on its way when the GM comes and finds it on.
  assistant.up.delay = () => 2500;
  await inTurn(
    table,
    () => undo(ann, "Ada", "first"),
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

  const undoNewest = () => undo(gm, "Orc", entriesOf(gm, "Orc").at(-1).id);
  await inTurn(table, undoNewest, pause, pause, () => assistant.module.restAll([actorOf(assistant, "Orc")], 48));
  assert.ok(entriesOf(gm, "Orc").at(-1).cleared.includes("disabled"), "the rest came before the status was off");
  await inTurn(table, undoNewest);
  assert.deepEqual(table.stateOf("Orc"), UNHURT);
});

test("a step that starts where an undone step still has the token leads back to where that one began", async () => {
  const table = await slowTable();
  const { gm, ann } = table.clients;
  const [card] = await inTurn(table, () => attack(gm, "Bram", "Ada", { weapon: "Club" }));
  const defend = () => ann.module.takeStepFor(ann.token("Ada"), { defend: { attack: card.id, retreat: true } });
  const [defense] = await inTurn(table, defend);
  const step = () => press(ann, defense.id, "Step back");
  const undoStep = () => undo(gm, "Ada", entriesOf(gm, "Ada").at(-1).id);
  await inTurn(table, step);
  dropOnce(table, ({ type }) => type === "move");
  await inTurn(table, undoStep, pause, pause, pause, step);
  const [{ from }] = ledgers.factsIn(entriesOf(gm, "Ada"), "moved");
  assert.equal(from.x, -100, "the step came before the token was back");
  await inTurn(table, undoStep);
  assert.equal(table.server.world.actors.Ada.place.x, 0);
});

/** Makes so many small changes to the orc, one after another. */
function passTime(table, count, prefix = "small") {
  const { gm } = table.clients;
  return inTurn(table, async () => {
    for (let index = 0; index < count; index += 1) await record(gm, "Orc", `${prefix}${index}`, {});
  });
}

const labelsOn = (client, card) => buttonsOn(client, card.id).map(({ label }) => label);

for (const skew of [120_000, 3_600_000, -3_600_000]) {
  test(`with the attacker's clock ${skew / 60_000} minutes out, each hit can be applied once through a compaction`, async () => {
    const table = await slowTable();
    const { gm, ann } = table.clients;
    ann.skew = skew;
    const [applied, waiting] = [await hit(table, 4), await hit(table, 2)];
    await inTurn(table, () => applyDamage(gm, applied));
    await passTime(table, 70);
    const [{ message }] = gm.module.recentOfKind("injury");
    gm.deleteMessage(message);
    assert.deepEqual(
      labelsOn(gm, applied).filter((label) => label.startsWith("Apply")),
      [],
    );
    const later = await hit(table, 1);
    await inTurn(table, ...[waiting, later].map((card) => () => applyDamage(gm, card)));
    assert.equal(table.stateOf("Orc").hp, START.hp - 7);
  });
}

test("an entry that is about to be compacted has no Undo", async () => {
  const table = await slowTable();
  const { gm } = table.clients;
  await inTurn(table, () => record(gm, "Orc", "old", { hp: 5 }));
  await passTime(table, 40);
  await assert.rejects(undo(gm, "Orc", "old"), /too far back/);
  assert.equal(table.stateOf("Orc").hp, START.hp - 5);
});

test("a user whose Undo a summary has swallowed is told", async () => {
  const table = await slowTable();
  const { gm, assistant } = table.clients;
  await inTurn(table, () => record(gm, "Orc", "old", { hp: 5 }));
  assistant.up.delay = () => 60_000;
  const undoing = undo(assistant, "Orc", "old");
  await passTime(table, 70);
  await undoing;
  assert.equal(table.stateOf("Orc").hp, START.hp - 5);
  assert.match(assistant.notices.join(), /as it was being undone, so it stands/);
});

test("an entry that lands after a summary has passed its position counts", async () => {
  const table = await slowTable();
  const { assistant } = table.clients;
  assistant.up.delay = () => 60_000;
  const recording = record(assistant, "Orc", "late", { hp: 5 });
  await passTime(table, 70);
  await recording;
  await passTime(table, 70, "later");
  assert.equal(table.stateOf("Orc").hp, START.hp - 5);
});

test("two GMs who convert to HP at once take the HP once", async () => {
  const table = await slowTable(WOUNDS);
  const { gm, assistant } = table.clients;
  await inTurn(table, () => gm.module.takeStepFor(gm.token("Orc"), { addWound: { severity: -1, quiet: true } }));
  const { after } = gm.module.askReferee("showConversion", { by: gm.module.refOf(gm.token("Orc")), way: "toHp" });
  await inTurn(
    table,
    ...[gm, assistant].map((client) => () => client.module.takeStepFor(client.token("Orc"), { convert: "toHp" })),
  );
  assert.ok(after.startsWith(`${table.stateOf("Orc").hp} of ${START.hp} HP`), after);
  assert.equal(ledgers.factsIn(ledgers.allEntries(actorOf(gm, "Orc")), "converted").length, 2);
});

test("a hit whose player loses her character between its card and its entry is completed by the GM", async () => {
  const table = await slowTable();
  const { ann, gm } = table.clients;
  const [card] = await inTurn(table, () => attack(gm, "Orc", "Ada"));
  const [damage] = await inTurn(table, () => rollDamage(gm, card, 5));
  await inTurn(
    table,
    () => applyDamage(ann, damage),
    () => actorOf(gm, "Ada").update({ "ownership.ann": LEVELS.OBSERVER }),
  );
  assert.equal(table.stateOf("Ada").hp, START.hp - 5);
});

test("a player's cards stay genuine though the GM who takes her character away closes the page at once", async () => {
  const table = new Table({ random: seeded("races"), delay: () => 200, seats: ["gm", "ann"] });
  await table.quiet();
  const damage = await hit(table, 5);
  actorOf(table.clients.gm, "Ada").update({ "ownership.ann": LEVELS.OBSERVER });
  table.reload("gm", 1000);
  await table.quiet();
  assert.ok(buttonsOn(table.clients.gm, damage.id).some(({ label }) => label.startsWith("Apply")));
});

test("a status that a compacted entry set stays on when a later one is undone", async () => {
  const table = await slowTable();
  const { gm } = table.clients;
  await inTurn(table, () => record(gm, "Orc", "first", { statuses: ["prone"] }));
  await inTurn(table, () => fillLedger(gm));
  await inTurn(table, () => record(gm, "Orc", "second", { statuses: ["prone"] }));
  assert.ok(!entriesOf(gm, "Orc").some(({ id }) => id === "first"));
  await inTurn(table, () => undo(gm, "Orc", "second"));
  assert.deepEqual(table.stateOf("Orc").statuses, ["prone"]);
});

test("a move is undone though the mark that it was made is lost", async () => {
  const table = await slowTable();
  const { gm } = table.clients;
  const moved = { token: gm.token("Orc").uuid, from: PLACES.Orc, to: { x: 0, y: 200 } };
  const placeOfOrc = () => table.server.world.actors.Orc.place;
  table.server.drops = ({ data }) => data["flags.heave-ho.ledger.entries.step.shown"] === "done";
  await inTurn(table, async () => {
    await record(gm, "Orc", "step", { facts: [{ moved }] });
    assert.deepEqual(placeOfOrc(), moved.to);
    await undo(gm, "Orc", "step");
  });
  assert.deepEqual(placeOfOrc(), PLACES.Orc);
});

test("a Severity that was typed for someone never wounded is ended by a conversion to HP", async () => {
  const table = await slowTable(WOUNDS);
  const { gm } = table.clients;
  await inTurn(table, () => actorOf(gm, "Orc").update({ "system.conditionalinjury.injury.severity": -3 }));
  await inTurn(table, () => gm.module.takeStepFor(gm.token("Orc"), { convert: "toHp" }));
  assert.equal(table.stateOf("Orc").severity, "");
  assert.ok(table.stateOf("Orc").hp < START.hp);
});

test("undoing a throw from before a compaction gives back the FP of its Extra Effort", async () => {
  const table = await slowTable();
  const { gm } = table.clients;
  const [thrown] = await inTurn(table, () => attack(gm, "Ada", "Orc", { weapon: "Javelin", effort: 5 }));
  assert.ok(table.stateOf("Ada").fp < START.fp);
  await inTurn(table, () => fillLedger(gm));
  await inTurn(table, () => record(gm, "Ada", "last", {}));
  assert.ok(!entriesOf(gm, "Ada").some(({ id }) => id === "filler0"));
  await inTurn(table, () => undo(gm, "Ada", thrown.id));
  assert.deepEqual(table.stateOf("Ada"), UNHURT);
});
