/** Ways of Foundry itself, of its hosts and of Dice So Nice, which the module must allow for. */

import { hurler, orc } from "../host/worlds/characters.mjs";
import { heroWorld } from "../host/worlds/heroes.mjs";
import { aim } from "./hero-moves.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, openPot, throwAt } from "./moves.mjs";
import { selfCheck } from "./settings-moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { street, WOUNDS } from "./worlds.mjs";

const landDice = (client) => client.page.evaluate(() => standIn.landDice());
const diceInAir = (client) => client.page.evaluate(() => standIn.diceInAir());
const cardKinds = (world) => world.documents.ChatMessage.map(({ flags }) => flags["heave-ho"]?.card?.kind);

test("a game system that is served from another origin is loaded once", async ({ table }) => {
  const world = table(heroWorld({ usesAssetHost: true }));
  const loads = [];
  const listen = (page) =>
    page.on("request", (request) => request.url().endsWith("/herosystem6e.mjs") && loads.push(new URL(request.url())));
  const gm = await world.join("gm", { before: listen });
  // The self-check asks the system for an actor's defenses, as an impact does.
  expect(await selfCheck(gm)).toContain("Fail: 0.");
  expect(loads).toHaveLength(1);
  expect(loads[0].origin).not.toBe(new URL(world.url).origin);
});

test("the self-check finds methods of classes, and Foundry's own templates", async ({ table }) => {
  const report = await selfCheck(await table(duel()).join("gm"));
  const passed = report.split("\n\n").at(-1);
  expect(passed).toContain("- CONFIG.Token.documentClass.prototype.move");
  expect(passed).toContain("- A template has “col left”");
});

test("a card is no speech bubble when its author speaks in character", async ({ table }) => {
  const world = table(duel());
  const player = await world.join("player");
  await player.page.evaluate(() => game.settings.set("core", "messageMode", "ic"));
  const panel = await openPot(player);
  await player.clickMap("Orc", [0, 0]);
  await player.click(maneuverRow(panel));
  await expect(player.card("Where it lands")).toBeVisible();
  // The attack is the game system's own message, and may have a bubble.
  expect(await player.page.locator(".chat-bubble", { hasText: /A Heave-Ho card|Where it lands/ }).count()).toBe(0);
  const landing = world.documents.ChatMessage[cardKinds(world).indexOf("landing")];
  expect(landing.style).toBeUndefined();
});

test("a token is in its combat for a GM who is viewing another scene", async ({ table }) => {
  const data = duel({ rules: WOUNDS });
  data.documents.Scene.push({ ...data.documents.Scene[0], _id: "elsewhere0000000", name: "Elsewhere" });
  const world = table(data);
  const [player, gm] = await bothAt(world);
  await throwAt(player, "Orc");
  await player.dice(4);
  await player.press(/^Damage/);
  await expect.poll(() => cardKinds(world)).toContain("damage");
  await gm.page.evaluate(() => standIn.view(game.scenes.get("elsewhere0000000")));
  await gm.dice(6, 6, 5, 1, 1, 2, 1, 1, 2, 1, 1, 2);
  await gm.press(/^Resolve/);
  const statuses = () => player.withToken("Orc", ({ actor }) => [...actor.statuses].join());
  await expect.poll(statuses).toContain("shock");
});

test("the newest card is in view after a reload, though cards are drawn late", async ({ table }) => {
  const world = table(duel());
  const player = await world.join("player");
  await throwAt(player, "Orc");
  await expect(player.chat.locator(".heave-ho-card")).toHaveCount(1);
  const [message] = world.documents.ChatMessage;
  for (let copy = 0; copy < 12; copy += 1) {
    world.modify("player", { action: "create", type: "ChatMessage", data: { ...message, _id: `copy${copy}` } });
  }
  await player.page.route("**/*.wasm", async (route) => {
    await player.page.waitForFunction(() => globalThis.standIn?.isReady);
    await route.continue();
  });
  await player.reload();
  await expect(player.chat.locator(".heave-ho-card")).toHaveCount(13);
  await expect(player.chat.locator(".heave-ho-card").last()).toBeInViewport({ ratio: 0.9 });
});

for (const [dir, count] of [
  [1, 0],
  [2, 1],
]) {
  test(`a one-way wall of direction ${dir} ${count ? "stops" : "lets through"} a throw from the west`, async ({
    table,
  }) => {
    const gm = await table(heroWorld({ scene: { walls: [{ c: [18, 12, 18, 24], dir }] } })).join("gm");
    await expect(await aim(gm)).toContainText("Velocity 9″");
    await expect.poll(() => gm.labels("hero")).toContain("1: 9″ (18 m)");
    expect((await gm.labels("hero")).filter((label) => label.startsWith("Brick"))).toHaveLength(count);
  });
}

test("a token that is 14 cells wide and deep can be thrown at", async ({ table }) => {
  const tokens = [{ actor: "Orc", name: "Kraken", at: [30, 12], size: 14 }];
  const player = await table(duel({ actors: [hurler(), orc()], tokens })).join("player");
  await player.target("Kraken");
  await expect(await player.hud("Brunna", "Attack")).toContainText(/→ Kraken\s+20 yd/);
});

test("bands keep their labels high above the ground, and are swept from the token's eyes", async ({ table }) => {
  const data = duel();
  Object.assign(data.documents.Token[0], { elevation: 100, sight: { range: 60 } });
  const player = await table(data).join("player");
  await player.select("Brunna");
  await expect.poll(async () => (await player.labels()).join()).toContain("Max");
  expect(await player.page.evaluate(() => standIn.sweeps.lastOrigin.elevation)).toBe(100.5);
});

test("a spot can be picked by touch, and a right click picks none", async ({ table }) => {
  const player = await table(duel()).join("player");
  const panel = await openPot(player);
  const aside = await player.pointOf("Orc", [-3, 0]);
  await player.page.mouse.click(aside.x, aside.y, { button: "right" });
  await player.tap("Orc");
  await expect(panel).toContainText(/→ a spot\s+10 yd/);
});

test("a spot can be picked on a token that the user controls, which does not take the click", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  const panel = await openPot(gm);
  await gm.clickMap("Orc", [0, 0]);
  await expect(panel).toContainText(/→ a spot\s+10 yd/);
  expect(await gm.page.evaluate(() => canvas.tokens.controlled.map(({ name }) => name))).toEqual(["Brunna"]);
});

test("a spot can be picked by keys from a detached window", async ({ table }) => {
  const player = await table(duel()).join("player");
  await player.pickMissile(await player.hud("Brunna", "Attack"), { label: "Blasting Pot (2 left)" });
  await player.page.evaluate(() => standIn.detach([...foundry.applications.instances.values()][0]));
  const detached = player.page.frameLocator("#detached");
  await player.press("At a spot", detached);
  for (const key of ["Shift+ArrowRight", "ArrowRight", "Enter"]) await player.page.keyboard.press(key);
  await expect(maneuverRow(detached)).toBeVisible();
  await expect(detached.locator("body")).toContainText(/→ a spot\s+6 yd/);
});

test("with Dice So Nice, what follows from a roll waits for its dice to land", async ({ table }) => {
  const world = table(duel({ modules: ["dice-so-nice"] }));
  const player = await world.join("player");
  const panel = await openPot(player);
  await player.clickMap("Orc", [0, 0]);
  await player.dice(2, 2, 3);
  await player.click(maneuverRow(panel));
  await expect.poll(() => diceInAir(player)).toBe(1);
  expect(await player.countMessages()).toBe(1);
  const isMarked = () =>
    player.page.evaluate(() => Boolean(canvas.interface.grid.getHighlightLayer("heave-ho.landing")));
  expect(await player.shownMessages.count()).toBe(0);
  expect(await isMarked()).toBe(false);
  await landDice(player);
  await expect(player.card("Where it lands")).toBeVisible();
  expect(await isMarked()).toBe(true);
});

test("with Dice So Nice, a player sees none of an NPC's dice, and the GM's card waits for them", async ({ table }) => {
  const world = table(duel({ modules: ["dice-so-nice"] }));
  const [player, gm] = await bothAt(world);
  await player.target("Orc");
  await player.dice(2, 2, 3);
  await player.click(maneuverRow(await player.hud("Brunna", "Attack")));
  for (const client of [player, gm]) {
    await expect.poll(() => diceInAir(client)).toBe(1);
    await landDice(client);
  }
  await gm.dice(1, 2, 2);
  await gm.press(/^Dodge \(/);
  await expect(player.shownMessages).toContainText(["avoids"]);
  expect([await diceInAir(player), await diceInAir(gm)]).toEqual([0, 1]);
  await expect(gm.shownMessages).toHaveCount(1);
  await expect(gm.shownMessages).not.toContainText("avoids");
  await landDice(gm);
  await expect(gm.shownMessages).toContainText(["avoids"]);
});

test("with Dice So Nice, an impact does its damage when its dice land, and they are thrown once", async ({ table }) => {
  const [player, gm] = await bothAt(table(street({ modules: ["dice-so-nice"] })));
  const stun = () => gm.withToken("Magpie", ({ actor }) => actor.system.characteristics.stun.value);
  const before = await stun();
  await gm.press("Throw", await aim(gm));
  await gm.dice(...Array(8).fill(4));
  await gm.press("Apply impact");
  await expect.poll(() => diceInAir(gm)).toBe(1);
  expect(await stun()).toBe(before);
  expect(await diceInAir(player)).toBe(0);
  await landDice(gm);
  await expect(gm.chat.getByRole("button", { name: "Apply landing" })).toBeVisible();
  expect(await stun()).toBeLessThan(before);
  expect(await diceInAir(gm)).toBe(0);
});
