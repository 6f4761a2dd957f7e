/** What a player can and cannot do to the shared state, and who writes it. */

import { attackWith, bout, lockOrc } from "./arete-moves.mjs";
import { expectState, hurl } from "./hero-moves.mjs";
import { maneuverRow } from "./locators.mjs";
import { aimPot, bothAt, confirmRoll, hitOrc, shootThemes, throwAt } from "./moves.mjs";
import { expectHealth, expectStatuses, healthOf } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";
import { street } from "./worlds.mjs";

const FORGED = "Its author had no right to take this step";

async function writeEntry(client, name, id, entry) {
  const ledger = { version: 3, entries: { [id]: { at: 90, facts: [], ...entry } } };
  await client.withToken(name, ({ actor }, own) => actor.update({ "flags.heave-ho.ledger": own }), ledger);
  await client.settle();
}

const cardOfKind = (world, kind) =>
  world.documents.ChatMessage.map(({ flags }) => flags["heave-ho"].card).findLast((card) => card?.kind === kind);

async function post(client, card, message = {}) {
  const data = { content: "<p>Nothing to see</p>", flags: { "heave-ho": { card } }, ...message };
  await client.page.evaluate((own) => void ChatMessage.create(own), data);
  await client.settle();
}

for (const generation of [13, 14]) {
  test(`a player's copy of the GM's damage card takes no injury back (v${generation})`, async ({ table }) => {
    const world = table(duel({ generation, tokens: [{ actor: "Goblin", at: [14, 14] }] }));
    const [player, gm] = await bothAt(world);
    await gm.setTarget("Goblin");
    await throwAt(gm, null, { by: "Orc", dice: [3, 3, 3, 1] });
    await gm.press("No defense");
    await gm.press(/^Damage/);
    await gm.press("Apply damage to Goblin");
    const hurt = await healthOf(gm, "Goblin");
    const damage = cardOfKind(world, "damage");
    const by = await player.withToken("Brunna", ({ document }) => ({ uuid: document.uuid, name: "Brunna" }));

    await post(player, { ...damage, by }, { whisper: ["player"], timestamp: 1 });
    await writeEntry(player, "Brunna", damage.id, { undone: true });
    // Under an id of her own it would be a rival, and the lower id would win.
    await post(player, { ...damage, by, id: "0_player" });
    await expect(gm.chat).toContainText(FORGED);
    await expect(player.chat).not.toContainText(FORGED);
    await gm.reload();
    expect(await healthOf(gm, "Goblin")).toEqual(hurt);
    await gm.press("Undo");
    await expect.poll(() => healthOf(gm, "Goblin")).not.toEqual(hurt);
  });
}

test("a card for another's token is shown to the GM alone", async ({ table }) => {
  const world = table(duel());
  const [player, gm] = await bothAt(world);
  await throwAt(player, "Orc");
  const { id: parent, data } = cardOfKind(world, "attack");
  const dodge = { kind: "dodge", label: "Dodge", avoided: true };
  const slot = { of: parent, name: "defense", subject: "own", attempt: 0 };
  await post(player, { version: 3, id: "a_player", kind: "defense", parent, slot, by: data.targets[0], data: dodge });
  await expect(gm.shownMessages.last()).toContainText(FORGED);
  await shootThemes(gm, "forged", gm.shownMessages.last());
  await expect(player.shownMessages).toHaveCount(1);
  await expect(gm.chat.getByRole("button", { name: "No defense" })).toBeVisible();
});

test("a hold that a player writes into her own ledger holds nobody", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout()));
  const uuidOf = (name) => player.withToken(name, ({ document }) => document.uuid);
  const hold = { kind: "lock", twoHands: true, holder: await uuidOf("Ilvane"), target: await uuidOf("Orc") };
  await writeEntry(player, "Ilvane", "bare", { facts: [{ hold }] });
  await writeEntry(player, "Ilvane", "whole", { facts: [{ hold: { ...hold, method: "arm lock" } }] });
  await gm.reload();
  await expectStatuses(gm, "Orc", []);
});

test("an escape that a player writes into her own ledger frees nobody, and a real one outlasts its cards", async ({
  table,
}) => {
  const world = table(bout());
  const [player, gm] = await bothAt(world);
  await gm.setTarget("Ilvane");
  await attackWith(gm, "Orc", "Arm lock", [1, 2, 2]);
  await player.press("No defense");
  await gm.press("Make it last");
  const { id, by } = cardOfKind(world, "act");
  await writeEntry(player, "Ilvane", "slips", { facts: [{ escaped: { holder: by.uuid, hold: id } }] });
  await expectStatuses(gm, "Orc", ["heave-ho-holding"]);

  await player.dice(1, 1, 1);
  await player.press("Break free");
  await confirmRoll(player);
  await gm.dice(6, 6, 5);
  await gm.press(/^Resist/);
  await player.press("Slip out");
  await gm.page.evaluate(() => Promise.all(game.messages.contents.map((message) => message.delete())));
  await gm.reload();
  await expectStatuses(gm, "Orc", []);
  await expectStatuses(gm, "Ilvane", []);
});

test("a hold outlasts its cards, and ends for both when its holder's token is deleted", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout()));
  await lockOrc(player, gm);
  await gm.page.evaluate(() => Promise.all(game.messages.contents.map((message) => message.delete())));
  await gm.reload();
  await expectStatuses(gm, "Orc", ["heave-ho-held"]);
  await gm.withToken("Ilvane", ({ document }) => document.delete());
  await expectStatuses(gm, "Orc", []);
  const statuses = () => gm.page.evaluate(() => [...game.actors.find(({ name }) => name === "Ilvane").statuses]);
  await expect.poll(statuses).toEqual([]);
});

test("a player's steps stay when the GM makes her an Observer, and she can no longer change them", async ({
  table,
}) => {
  const world = table(duel());
  const [player, gm] = await bothAt(world);
  await hitOrc(player, gm);
  await gm.withToken("Brunna", ({ actor }) => actor.update({ "ownership.player": 2 }));
  await gm.settle();
  for (const client of [gm, player]) await client.reload();
  await expect(gm.chat).not.toContainText(FORGED);
  await expect(player.shownMessages.last()).toContainText("On target");
  await gm.press("Apply damage to Orc");
  await expectHealth(gm, "Orc", { hp: 6 });

  await player.page.evaluate(() => game.messages.contents[0].update({ "flags.heave-ho.card.data.hits": 0 }));
  await gm.reload();
  await expect(gm.chat).toContainText(FORGED);
  await expectHealth(gm, "Orc", { hp: 6 });
});

test("a GM with two tabs has one writer, and the other takes over when it closes", async ({ table }) => {
  const world = table(street());
  const [player, first] = await bothAt(world);
  const second = await world.join("gm");
  await hurl(player);
  const halts = () => world.documents.ChatMessage.filter(({ flags }) => flags["heave-ho"].card?.kind === "halt");
  expect(halts()).toHaveLength(1);
  await first.dice(...Array(8).fill(4));
  await first.press("Apply impact");
  await second.press("Apply landing");
  expect(halts()).toHaveLength(2);
  await second.page.close();
  await first.press("Undo", first.card("Throw: Magpie"));
  await expectState(player, { inches: 0, stun: 40, statuses: ["Grabbed"] });
});

test("a tab that has crashed as the writer is replaced without a click", async ({ table }) => {
  const world = table(duel({ gap: 3 }));
  const [player, gm] = await bothAt(world);
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc" });
  await gm.page.evaluate(() => game.user.update({ "flags.heave-ho.tab.id": "crashed" }));
  await player.dice(2, 2, 2);
  await player.press(/^Dodge and drop/);
  await expectHealth(player, "Brunna", { statuses: ["prone"] });
});

test("a Hero throw across a hidden token tells the player nothing of it", async ({ table }) => {
  const tokens = [{ actor: "Magpie", name: "Lurker", at: [9, 18], hidden: true }];
  const [player, gm] = await bothAt(table(street({ tokens })));
  await hurl(player);
  await expect(gm.shownMessages.last()).toContainText("Lurker");
  await expect(player.shownMessages.last()).not.toContainText(/Lurker|hits|Roll to hit/);
  await gm.dice(6, 6, 6);
  await gm.press("Roll to hit");
  await gm.press("Goes by");
  await expect(player.shownMessages.last()).toContainText("Magpie hits something at 13.5″");
  await expect(player.shownMessages.last()).not.toContainText(/Lurker|Roll to hit|goes by/i);
});

test("a hidden token that a thrown foe hits is hurt without a word or a roll on the player's screen", async ({
  table,
}) => {
  const tokens = [{ actor: "Magpie", name: "Lurker", at: [9, 18], hidden: true }];
  const [player, gm] = await bothAt(table(street({ tokens })));
  await hurl(player);
  await gm.dice(...Array(18).fill(4));
  await gm.press("Apply impact");
  await expect
    .poll(() => gm.withToken("Lurker", ({ actor }) => actor.system.characteristics.stun.value))
    .toBeLessThan(40);
  await expect(player.chat).not.toContainText(/Lurker|Someone unseen/);
});

test("Resolve on a blast that catches a hidden token fires no hook for it on a player's screen", async ({ table }) => {
  const tokens = [{ actor: "Goblin", at: [15, 12], hidden: true }];
  const [player, gm] = await bothAt(table(duel({ tokens })));
  for (const client of [player, gm]) {
    await client.page.evaluate(() => {
      globalThis.injured = [];
      Hooks.on("heave-ho.injury", ({ token }) => injured.push(token?.name ?? null));
    });
  }
  const panel = await aimPot(player, "Orc", [0, 0]);
  await player.dice(2, 2, 2);
  await player.click(maneuverRow(panel));
  await player.dice(5, 5);
  await player.press(/^Roll the blast/);
  await gm.dice(...Array(20).fill(5));
  await gm.press("Resolve 2 NPCs");
  await expect.poll(() => gm.page.evaluate(() => injured.toSorted())).toEqual(["Goblin", "Orc"]);
  expect(await player.page.evaluate(() => injured)).toEqual(["Orc"]);
  await expect(player.chat).not.toContainText(/Goblin|Someone/);
});
