/** Grenades and fireballs, from the throw to the last victim. */

import { buildWorld } from "../host/worlds/build.mjs";
import { goblin, grenadier, hurler, mage, orc, thrown } from "../host/worlds/characters.mjs";
import { button, maneuverRow } from "./locators.mjs";
import { bothAt, passTurnTo, rollFromSheet, shootThemes, throwAt } from "./moves.mjs";
import { expectCell, expectHealth, healthOf } from "./readings.mjs";
import { atOnce } from "./settling.mjs";
import { duel, expect, test } from "./table.mjs";

const TALLEST_CARD = 420;

const world = (tokens, { rules, ...scene } = {}) =>
  buildWorld({
    actors: [grenadier(), hurler(), mage(), orc(), goblin()],
    scenes: [{ tokens: [{ actor: "Dorrec", at: [4, 12] }, ...tokens], combat: true, tokenVision: false, ...scene }],
    settings: { ...(rules && { "heave-ho.rules": { version: 1, ...rules } }) },
  });

/** Around the cell 12, 12: an orc at 1 yard, one at 2, a goblin in the air, one behind a wall, and Brunna at 2. */
const CROWD = [
  { actor: "Orc", name: "Orc 1", at: [13, 12] },
  { actor: "Orc", name: "Orc 2", at: [14, 12] },
  { actor: "Goblin", name: "Flier", at: [12, 12], elevation: 3 },
  { actor: "Goblin", name: "Runner", at: [9, 12] },
  { actor: "Goblin", name: "Lurker", at: [12, 10] },
  { actor: "Brunna", at: [12, 14] },
];
const WALLS = [{ c: [11, 11, 14, 11] }];

const rows = (client) => client.shownMessages.last().locator(".heave-ho-victim");
const rowOf = (client, name) => rows(client).filter({ hasText: name });

/** Throws at a cell that is `offset` from a token, and lands on the spot. */
async function throwAtSpot(client, by, weapon, name, offset) {
  const panel = await client.hud(by, "Attack");
  await client.press(weapon, panel);
  await client.press("At a spot");
  await client.clickMap(name, offset);
  await client.dice(2, 2, 3);
  await client.click(maneuverRow(panel));
  await client.skipReady();
}

async function expectShort(client) {
  const { height } = await client.shownMessages.last().boundingBox();
  expect(height).toBeLessThanOrEqual(TALLEST_CARD);
}

test("a grenade among four NPCs and a PC takes three clicks a side, and matches the sums @pictured", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(world(CROWD, { walls: WALLS })));
  await gm.setStatus("Flier", "fly");
  await throwAtSpot(player, "Dorrec", /^Grenade/, "Orc 1", [-1, 0]);
  await expect(rows(gm).locator("> strong")).toHaveText(["Orc 1", "Orc 2", "Brunna", "Flier", "Runner"]);
  await expectShort(gm);
  [player.actions, gm.actions] = [0, 0];

  // The blast is 12. The fragments roll 9 against 15, then miss, then 10 against 15, and miss twice more.
  const volleys = [3, 3, 3, 6, 6, 5, 3, 3, 4, 6, 6, 5, 6, 6, 5];
  const onTorso = (die) => [3, 3, 3, die];
  await player.dice(6, 6, ...volleys, ...[4, 4, 6, 6, 6].flatMap(onTorso));
  await player.press(/^Roll the blast/);
  const throwerClicks = player.actions;
  await expect(rowOf(gm, "Orc 1")).toContainText("1 yd · blast and 3 fragments");
  for (const client of [gm, player]) await expectShort(client);
  await shootThemes(gm, "blast-open", gm.shownMessages.last());

  // Every dive of an NPC fails, and so does each roll that is due.
  await gm.dice(...Array(40).fill(5));
  await gm.press(/^Resolve \d NPCs/);
  // Orc 1, prone, is hit on 13, so by two fragments of (4 − DR 2) × 1.5. The blast is 12 / 3 − 2 to it, and 12 / 9 at 3 yards.
  const hps = { "Orc 1": 12 - 2 - 3 - 3, "Orc 2": 12, Flier: 8 - 1, Runner: 8 - 1, Lurker: 8 };
  for (const [name, hp] of Object.entries(hps)) await expectHealth(gm, name, { hp });

  player.actions = 0;
  await player.dice(2, 2, 2, 3, 3, 3);
  await player.press(/^Dive/, rowOf(player, "Brunna"));
  await expectCell(player, "Brunna", [12, 15]);
  await expect(rowOf(player, "Brunna")).toContainText("Dived to 3 yd · blast and 1 fragment");
  await shootThemes(player, "blast", player.shownMessages.last());
  // By GGA's default, only the GM applies lost HP.
  await gm.press("Apply −6 HP");
  expect(throwerClicks + gm.actions).toBeLessThanOrEqual(3);
  await expectHealth(player, "Brunna", { hp: 16 - 6 });
  await expect(rows(player).getByRole("button")).toHaveCount(0);
  expect(player.actions).toBeLessThanOrEqual(3);
  await expect(rowOf(player, "Orc 1")).not.toContainText("HP");
  for (const client of [gm, player]) await expectShort(client);
  await shootThemes(gm, "blast-done", gm.shownMessages.last());
});

test("a hidden token in a blast has no row for a player, and a dodged grenade still bursts", async ({ table }) => {
  const tokens = [CROWD[0], { ...CROWD[1], name: "Ambusher", hidden: true }];
  const [player, gm] = await bothAt(table(world(tokens, { rules: { wounds: { enabled: true } } })));
  await player.setTarget("Orc 1");
  await rollFromSheet(player, "Dorrec", 'R:"Grenade (Thrown)"', [2, 2, 2]);
  await gm.dice(2, 2, 3);
  await gm.press(/^Dodge \(/);
  await player.dice(6, 6);
  await player.press(/^Roll the blast/);
  await expect(rowOf(gm, "Ambusher")).toBeVisible();
  await gm.press(/^Resolve \d NPC/);
  expect((await healthOf(gm, "Ambusher")).severity).not.toBe("");
  await expect(rows(player)).toHaveCount(1);
  expect(await player.chat.textContent()).not.toContain("Ambusher");
});

test("a victim behind a wall is not named to a player who cannot see it", async ({ table }) => {
  const tokens = [CROWD[0], { actor: "Goblin", name: "Lurker", at: [12, 10] }];
  const [player, gm] = await bothAt(table(world(tokens, { walls: [{ c: [5, 11.5, 11, 11.5] }], tokenVision: true })));
  await throwAtSpot(player, "Dorrec", /^Grenade/, "Orc 1", [-1, 0]);
  await player.dice(6, 6);
  await player.press(/^Roll the blast/);
  await gm.dice(...Array(20).fill(5));
  await gm.press("Resolve 2 NPCs");
  expect((await healthOf(gm, "Lurker")).hp).toBeLessThan(8);
  expect(await player.shownMessages.textContent()).not.toContain("Lurker");
});

test("a live grenade is thrown back, survives a reload, bursts among its owners, and is undone", async ({ table }) => {
  const [player, gm] = await bothAt(table(world([CROWD[0], { actor: "Brunna", at: [4, 13] }])));
  await throwAtSpot(player, "Dorrec", /^Stick Grenade/, "Orc 1", [-1, 0]);
  await expect.poll(() => gm.labels("ground")).toEqual(["Bursts in 2 s"]);
  await expect(player.shownMessages.last()).toContainText("Bursts in 2 s");
  await gm.shoot("fuse");

  await passTurnTo(gm, "Orc 1");
  await gm.hud("Orc 1", "Pick up");
  const panel = gm.attackWindow;
  await expect(panel.getByRole("button", { name: "Stick Grenade, live" })).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => player.labels("ground")).toEqual(["Bursts in 2 s"]);
  await gm.press("At a spot");
  await gm.clickMap("Dorrec", [1, 0]);
  await gm.dice(1, 2, 2);
  await gm.click(maneuverRow(panel));
  await expect(player.card("Orc 1 → a spot")).toContainText("Bursts in 2 s");
  for (const client of [gm, player]) await client.reload();
  await passTurnTo(gm, "Dorrec");
  await expect.poll(() => player.labels("ground")).toEqual(["Bursts in 1 s"]);
  await passTurnTo(gm, "Dorrec");

  await gm.dice(6, 6, 6);
  await gm.press(/^Roll the blast/);
  await expect(rows(player).locator("> strong")).toHaveText(["Dorrec", "Brunna"]);
  await expect.poll(() => player.labels("ground")).toEqual([]);
  await gm.press(/^Apply/, rowOf(gm, "Brunna"));
  await expectHealth(player, "Brunna", { hp: 16 - (18 / 3 - 2) });

  const first = gm.card("Dorrec → a spot");
  await gm.click(first.locator("summary", { hasText: "Working" }).first());
  await gm.press("Undo", first.locator(".heave-ho-steps > section").first());
  await gm.click(gm.page.locator("dialog [data-action=yes]"));
  await expectHealth(player, "Brunna", { hp: 16, statuses: [] });
  await expect(gm.shownMessages.locator(".heave-ho-victim")).toHaveCount(0);
});

/** A user throws a grenade at a spot, and her page is reloaded before it has landed. */
async function leaveInAir(client) {
  let isLost = false;
  await client.routeWrites((route) => {
    if (!route.request().postData().includes('"kind":"landing"')) return route.continue();
    isLost = true;
  });
  await throwAtSpot(client, "Dorrec", /^Grenade/, "Orc 1", [-1, 0]);
  await expect.poll(() => isLost).toBe(true);
  await client.reload();
  await client.page.unrouteAll();
}

for (const finisher of ["player", "gm"]) {
  test(`a throw at a spot that a reload leaves in the air is brought down by the ${finisher}`, async ({ table }) => {
    const [player, gm] = await bothAt(table(world([CROWD[0]])));
    await leaveInAir(player);
    await shootThemes(player, "in-the-air", player.shownMessages.last());

    await { player, gm }[finisher].press("See where it lands");
    await expect(button(player.chat, /^Roll the blast/)).toBeVisible();
    await expect(rows(gm).locator("> strong")).toContainText(["Orc 1"]);
    for (const client of [player, gm]) await expect(button(client.chat, "See where it lands")).toHaveCount(0);
  });
}

for (const [mode, isSeenByThrower] of [
  ["blind", false],
  ["gm", true],
]) {
  test(`a throw in the mode "${mode}" lands as privately, though a GM who rolls openly brings it down`, async ({
    table,
  }) => {
    const seated = table(world([CROWD[0]]));
    const [player, gm] = await bothAt(seated);
    await player.page.evaluate((own) => game.settings.set("core", "messageMode", own), mode);
    await leaveInAir(player);
    await gm.dice(1);
    await gm.press("See where it lands");
    await expect(gm.chat).toContainText(/It (scatters|lands on the spot)/);
    const isSeen = await player.page.evaluate(() => game.messages.contents.at(-1).isContentVisible);
    expect(isSeen).toBe(isSeenByThrower);
    expect(seated.documents.ChatMessage.at(-1).whisper).toContain("gm");
  });
}

test("a throw that is left in the air says so to those who cannot bring it down", async ({ table }) => {
  const data = world([CROWD[0]]);
  data.documents.Actor[0].ownership.player = 0;
  const [player, gm] = await bothAt(table(data));
  await leaveInAir(gm);
  await expect(player.chat).toContainText("It has yet to land.");
  await gm.withToken("Dorrec", ({ document }) => document.delete());
  await expect(gm.chat).toContainText("The token or actor of Dorrec has been deleted.");
});

test("two users who bring a throw down at once get one blast", async ({ table }) => {
  const both = await bothAt(table(world([CROWD[0]])));
  const [player, gm] = both;
  await leaveInAir(player);
  await atOnce(both, (client) => client.press("See where it lands"));
  for (const client of both) await expect(button(client.chat, /^Roll the blast/)).toHaveCount(1);
  await player.dice(...Array(8).fill(3));
  await player.press(/^Roll the blast/);
  await expect(gm.shownMessages.locator(".heave-ho-victim > strong")).toHaveText(["Orc 1"]);
});

test("a fireball has a stepper for its energy, and an explosive one bursts", async ({ table }) => {
  const tokens = [{ actor: "Ilvane", at: [8, 12] }, CROWD[0], CROWD[1]];
  const [player, gm] = await bothAt(table(world(tokens)));
  await player.target("Orc 1");
  const panel = await player.hud("Ilvane", "Attack");
  await player.pickMissile(panel, { label: "Explosive Fireball" });
  for (let more = 0; more < 2; more += 1) await player.press("More energy");
  await expect(panel.getByRole("group", { name: "Energy" })).toContainText("6 points of energy");
  await expect(maneuverRow(panel)).toContainText("3d burn ex");
  await shootThemes(player, "fireball", panel);
  await player.dice(3, 3, 3);
  await player.click(maneuverRow(panel));
  await gm.press("No defense");
  await player.dice(4, 4, 4);
  await player.press("Roll the blast (3d burn ex)");
  await gm.dice(...Array(20).fill(5));
  await gm.press("Resolve 2 NPCs");
  await expectHealth(gm, "Orc 1", { hp: 12 - (12 - 2) });
  await expectHealth(gm, "Orc 2", { hp: 12 - (12 / 3 - 2) });
});

test("each shell of a salvo bursts: those that hit on the target, and the rest where they stray", async ({ table }) => {
  const launcher = thrown("Launcher", 14, "2d cr ex", "100/400", { mode: "", shots: "6(3)", rof: "2", rcl: "6" });
  const [player, gm] = await bothAt(table(duel({ gap: 2, actors: [hurler({ ranged: [launcher] }), orc()] })));
  await throwAt(player, "Orc", { dice: [4, 4, 4, 1] });
  await gm.press("No defense");
  await player.press(/^Roll the blast/);
  await player.press("Land 1 more shell");
  await expect(button(player.shownMessages.last(), /^Roll the blast/)).toBeVisible();
});
