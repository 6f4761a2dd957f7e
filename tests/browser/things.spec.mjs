/** Things that change hands, and creatures that are thrown. */

import { buildWorld } from "../host/worlds/build.mjs";
import { conrad, giant, goblin, guard, hurler, mage, orc } from "../host/worlds/characters.mjs";
import { HAS_GGA_1, isInstalled } from "../installed-systems.mjs";
import { useFoundryItems } from "./foundry-items.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, shootThemes, throwAt } from "./moves.mjs";
import { countOf, expectCell, expectHealth } from "./readings.mjs";
import { expect, test } from "./table.mjs";

const world = (tokens, { rules, ...scene } = {}) =>
  buildWorld({
    actors: [mage(), hurler(), guard(), conrad(), orc(), goblin(), giant()],
    scenes: [{ tokens, combat: true, tokenVision: false, ...scene }],
    settings: { ...(rules && { "heave-ho.rules": { version: 1, ...rules } }) },
  });

const FRIENDS = [
  { actor: "Ilvane", at: [4, 12] },
  { actor: "Brunna", at: [7, 12] },
  { actor: "Dorrec", at: [7, 15] },
];

async function expectPotions(client, counts) {
  const read = () => Promise.all(FRIENDS.map(({ actor }) => countOf(client, actor, "Healing Potion")));
  await expect.poll(read).toEqual(counts);
}

async function toss(client, by, friend) {
  await client.setTarget(friend);
  const panel = await client.hud(by, "Attack");
  await expect(panel.locator(".heave-ho-row").first()).toContainText(`Toss to ${friend}`);
  await shootThemes(client, "toss", panel);
  await client.dice(1, 2, 2);
  await client.click(panel.locator(".heave-ho-row").first());
}

async function undoFirstStep(client, card) {
  await client.click(card.locator("summary", { hasText: "Working" }).first());
  await client.press("Undo", card.locator(".heave-ho-steps > section").first());
  await client.click(client.page.locator("dialog [data-action=yes]"));
}

for (const hasItems of isInstalled("gurps") && !HAS_GGA_1 ? [false, true] : [false]) {
  const title = "a potion is tossed, caught, tossed again and dropped, and all of it is undone";
  test(`${title}${hasItems ? ", with Foundry items" : " @pictured"}`, async ({ table }) => {
    const [player, gm] = await bothAt(table(world(FRIENDS)));
    if (hasItems) await useFoundryItems(gm);
    const itemCounts = () =>
      gm.withToken("Brunna", ({ actor }) =>
        actor.items.contents.filter(({ name }) => name === "Healing Potion").map(({ system }) => system.eqt.count),
      );
    await toss(player, "Ilvane", "Brunna");
    await expect(player.chat.getByRole("button", { name: /^Dodge|^Damage/ })).toHaveCount(0);
    await shootThemes(player, "catch", player.shownMessages.last());
    await player.reload();
    await player.dice(2, 2, 2);
    await player.press(/^Catch/);
    await expectPotions(gm, [1, 1, null]);
    if (hasItems) await expect.poll(itemCounts).toEqual([1]);
    await expect(player.shownMessages.last()).toContainText("Brunna has it");

    await toss(player, "Brunna", "Dorrec");
    await player.dice(6, 5, 5);
    await player.press(/^Catch/);
    await expectPotions(gm, [1, 0, null]);
    await player.hud("Dorrec", "Pick up");
    await expectPotions(gm, [1, 0, 1]);
    await expectHealth(gm, "Dorrec", { hp: 13 });

    await undoFirstStep(player, player.card("Ilvane → Brunna"));
    await expectPotions(gm, [2, null, null]);
    if (hasItems) await expect.poll(itemCounts).toEqual([]);
  });
}

test("a caught potion reaches its sheet once, though the write of its row is lost", async ({ table }) => {
  const [player, gm] = await bothAt(table(world(FRIENDS)));
  await toss(player, "Ilvane", "Brunna");
  gm.harmlessErrors.push(/Failed to load resource/);
  await gm.routeWrites((route) => route.abort(), { times: 1 });
  await player.dice(2, 2, 2);
  await player.press(/^Catch/);
  await expectPotions(player, [1, 1, null]);
});

test("a javelin is the orc's once it picks that up, however often it clicks, and the GM clears the rest", async ({
  table,
}) => {
  const tokens = [FRIENDS[1], { actor: "Orc", at: [12, 12] }];
  const [player, gm] = await bothAt(table(world(tokens)));
  await throwAt(player, "Orc", { dice: [3, 3, 3] });
  await gm.page.mouse.click(...Object.values(await gm.pointOf("Orc")), { button: "right" });
  await gm.click(gm.page.getByRole("button", { name: "Pick up" }), { clickCount: 2 });
  await expect.poll(() => countOf(gm, "Orc", "Javelin")).toBe(1);
  await expect.poll(() => countOf(gm, "Brunna", "Javelin")).toBe(2);
  await expect(gm.shownMessages.last().locator(".heave-ho-step", { hasText: "Picks up Javelin" })).toHaveCount(1);

  await gm.setTarget("Brunna");
  const panel = await gm.hud("Orc", "Attack");
  await gm.press(/^Javelin/, panel);
  await expect(maneuverRow(panel)).toContainText("1d imp");
  await gm.dice(2, 2, 2);
  await gm.click(maneuverRow(panel));
  await gm.skipReady();
  await player.select("Brunna");
  await expect.poll(() => player.labels("ground")).toEqual(["Pick up Javelin"]);
  await gm.press("Clear the ground");
  await gm.click(gm.page.locator("dialog [data-action=yes]"));
  await expect.poll(() => player.labels("ground")).toEqual([]);
});

test("what a deleted orc threw stays on the ground, once, until it is picked up", async ({ table }) => {
  const tokens = [FRIENDS[1], { actor: "Orc", at: [9, 12] }, { actor: "Orc", name: "Second", at: [12, 15] }];
  const played = table(world(tokens));
  const [player, gm] = await bothAt(played);
  const axes = await countOf(gm, "Second", "Throwing Axe");
  const expectLying = (...labels) => expect.poll(() => player.labels("ground")).toEqual(labels);
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc", dice: [3, 3, 3] });
  await player.select("Brunna");
  await expectLying("Pick up Throwing Axe");

  const stored = structuredClone(played.documents.Token.find(({ name }) => name === "Orc"));
  const deleteOrc = () => gm.withToken("Orc", ({ document }) => document.delete());
  await deleteOrc();
  await player.reload();
  await player.select("Brunna");
  await expectLying("Pick up Throwing Axe");

  // Foundry's own Undo puts a token back with its id.
  played.modify("gm", { action: "create", type: "Token", data: stored });
  await gm.settle();
  await expectLying("Pick up Throwing Axe");
  await deleteOrc();
  await gm.page.evaluate(() => Promise.all(game.messages.contents.map((message) => message.delete())).then(() => {}));
  await player.hud("Brunna", "Pick up");
  await expectLying();
  await expect.poll(() => countOf(gm, "Brunna", "Throwing Axe")).toBe(1);
  expect(await countOf(gm, "Second", "Throwing Axe")).toBe(axes);
  await gm.reload();
  await gm.setTarget("Second");
  await expect((await gm.hud("Brunna", "Attack")).getByLabel("Weapon", { exact: true })).toContainText("Throwing Axe");

  await player.press("Undo");
  await expectLying("Pick up Throwing Axe");
});

const OGRE = [
  { actor: "Hill Giant", at: [14, 12] },
  { actor: "Goblin", at: [14, 13] },
  { actor: "Dorrec", at: [8, 12] },
];

test("a giant hurls a goblin at a knight, both are hurt, and it is undone after a reload @pictured", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(world(OGRE)));
  await gm.setTarget("Dorrec");
  const panel = await gm.hud("Hill Giant", "Attack");
  await gm.pickMissile(panel, { label: "Hurl Goblin (70 lb)" });
  await expect(maneuverRow(panel)).toContainText("It must be in your grip first.");
  await gm.click(panel.getByLabel("It is in my grip"));
  await shootThemes(gm, "hurl", panel);
  await gm.dice(2, 2, 2);
  await gm.click(maneuverRow(panel));
  await expect(player.shownMessages.last()).toContainText("Goblin");
  await expect(player.shownMessages.last()).not.toContainText("70 lb");
  await player.press("No defense");
  await gm.reload();
  await gm.press("Let Goblin fly");
  await expectCell(player, "Goblin", [9, 12]);
  await gm.dice(2, 2, 2, 1, 1, 1);
  await gm.press(/^Damage/);
  await gm.press("Apply damage to Dorrec");
  await gm.press("Apply damage to Goblin");
  await shootThemes(gm, "hurled", gm.shownMessages.last());
  // Each takes its own roll of 3d+1, and Dorrec has DR 5.
  await expectHealth(gm, "Dorrec", { hp: 13 - (7 - 5) });
  await expectHealth(gm, "Goblin", { hp: 8 - 4, statuses: expect.arrayContaining(["prone"]) });

  await undoFirstStep(gm, gm.shownMessages.last());
  await expectCell(player, "Goblin", [14, 13]);
  await expectHealth(player, "Goblin", { hp: 8, statuses: [] });
  await expectHealth(player, "Dorrec", { hp: 13, statuses: [] });
});

test("a giant is offered the heaviest thing that reaches, by its name, and its weight can be changed", async ({
  table,
}) => {
  const gm = await table(world(OGRE)).join("gm");
  await gm.setTarget("Dorrec");
  const panel = await gm.hud("Hill Giant", "Attack");
  await gm.press("Boulder (400 lb)", panel);
  await expect(maneuverRow(panel)).not.toHaveClass(/barred/);
  await gm.gear("Missiles");
  await gm.page
    .getByLabel(/^Weight/)
    .first()
    .fill("900");
  await gm.press("Save");
  await expect(maneuverRow(panel)).toHaveClass(/barred/);
  await gm.press("Log (200 lb)", panel);
  await gm.click(maneuverRow(panel));
  await expect(gm.shownMessages.last().locator(".heave-ho-parties")).toContainText("Log");
});

test("Conrad's javelin reaches the article's 65.5 yards, and 74.5 with his skill", async ({ table }) => {
  for (const [skillDistance, yards] of [
    [undefined, 65.5],
    ["percent", 74.5],
  ]) {
    const rules = { throwing: { skillDistance } };
    const player = await table(world([{ actor: "Conrad", at: [4, 12] }], { rules })).join("player");
    const panel = await player.hud("Conrad", "Attack");
    await player.choose(panel, "Extra Effort", "15");
    await player.more();
    await panel.getByLabel(/^Run-up/).fill("3.5");
    await expect(maneuverRow(panel, "allOutStrong")).toContainText(`Max ${yards} yd`);
  }
});
