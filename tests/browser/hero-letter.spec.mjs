/** Hero to the letter of its article: the Grab, a halved hit, a wall's height, and a thrown object. */

import { HERO_SYSTEM } from "../host/hero/id.mjs";
import { ablativeArmor, brick, heroWorld, thug } from "../host/worlds/heroes.mjs";
import { isInstalled } from "../installed-systems.mjs";
import { aim, expectState, hurl, rollToHit, strike, WALLOP } from "./hero-moves.mjs";
import { bothAt } from "./moves.mjs";
import { expect, test } from "./table.mjs";
import { street } from "./worlds.mjs";

const segmentOf = (client) => client.page.evaluate(() => `${game.combat.round} ${game.combat.segment}`);

test("a foe cannot be thrown in the Phase of the Grab, but can in a later one", async ({ table }) => {
  const [player, gm] = await bothAt(table(heroWorld({ isHeld: false })));
  await rollToHit(player, "Grab");
  await player.page.keyboard.press("Escape");
  const panel = await aim(player);
  await expect(panel).toContainText("The Grab was in this Phase.");
  await player.press("Throw", panel);
  await expect(gm.card("Throw: Magpie")).toHaveCount(0);
  const first = await segmentOf(gm);
  while ((await segmentOf(gm)) === first) await gm.press(/^End turn/);
  await expect(panel).not.toContainText("The Grab was in this Phase.");
  await player.press("Throw", panel);
  await expect(gm.card("Throw: Magpie")).toBeVisible();
});

test("a holder who is knocked back loses his Grab, and one Undo takes back the flight and the halving", async ({
  table,
}) => {
  const tokens = [{ actor: "Magpie", name: "Lookout", at: [2, 18] }];
  const gm = await table(street({ hasKnockback: true, tokens, scene: { walls: [{ c: [6, 12, 6, 24] }] } })).join("gm");
  await expectState(gm, { statuses: ["Grabbed"] });
  await strike(gm, "Gale", [6, 6, 2, 2, 2, 2, 2, 2], [1, 1], { by: "Lookout", at: "Girder" });
  await gm.page.keyboard.press("Escape");
  await gm.press("Treat as throw");
  await expectState(gm, { statuses: [] });
  await gm.press("Undo", gm.card("Knockback: Girder"));
  await expectState(gm, { statuses: ["Grabbed"] });

  await strike(gm, "Wallop", WALLOP, [3, 4], { at: "Lookout", forKnockback: true });
  await gm.page.keyboard.press("Escape");
  await gm.press("Treat as throw");
  await expectState(gm, { stun: 23 }, "Lookout");
  await gm.press("Undo", gm.card("Knockback: Lookout"));
  await expectState(gm, { stun: 5, inches: -2 }, "Lookout");
});

test("halving a hit leaves a Stunned that was there before it", async ({ table }) => {
  const gm = await table(street({ hasKnockback: true, isHeld: false })).join("gm");
  await gm.setStatus("Magpie", "stunned");
  await strike(gm, "Wallop", WALLOP, [3, 4], { forKnockback: true });
  await gm.press("Treat as throw");
  await expectState(gm, { stun: 23, statuses: expect.arrayContaining(["stunned"]) });
});

test("a flight clears a wall that is lower than it", async ({ table }) => {
  const gm = await table(street()).join("gm");
  const panel = await aim(gm);
  await gm.press("Walls", panel);
  await gm.window("Walls").getByLabel("Height (″)").first().fill("1");
  await gm.press("Save");
  await expect.poll(() => gm.labels("hero")).toContainEqual(expect.stringContaining("Brick"));
  await panel.getByLabel(/^Height/).fill("1");
  await expect.poll(() => gm.labels("hero")).not.toContainEqual(expect.stringContaining("Brick"));
  await gm.press("Throw", panel);
  await expect(gm.chat.getByRole("button", { name: "Apply landing" })).toBeVisible();
});

test("a thrown object is seen where it comes down, until that is undone", async ({ table }) => {
  const [player, gm] = await bothAt(table(street()));
  const panel = await aim(player, [10, -3]);
  await player.choose(panel, "Missile", "bus");
  await panel.getByLabel("In hand").check();
  await player.press("Throw", panel);
  for (const client of [player, gm]) await expect.poll(() => client.labels("objects")).toEqual(["Bus"]);
  await gm.shoot("hero-object");
  await gm.press("Undo");
  await expect.poll(() => player.labels("objects")).toEqual([]);
});

test("an impact wears an Ablative defense away, and Undo mends it", async ({ table }) => {
  test.skip(!isInstalled(HERO_SYSTEM), "Only the installed Hero system has Ablative defenses.");
  const victim = thug();
  victim.items.push(ablativeArmor("Shell", 4, "BODYORSTUN"));
  const gm = await table(street({ actors: [brick(), victim] })).join("gm");
  const wear = () => gm.withToken("Magpie", ({ actor }) => actor.items.getName("Shell").system.ablative);
  await hurl(gm);
  await gm.dice(...Array(8).fill(4));
  await gm.press("Apply impact");
  await expect.poll(wear).toBe(1);
  await gm.press("Undo", gm.card("Throw: Magpie"));
  await expect.poll(wear).toBe(0);
});

for (const [who, at] of [
  ["a holder", "Girder"],
  ["one who is held", "Magpie"],
]) {
  test(`the system's own knockback on ${who} ends the Grab too`, async ({ table }) => {
    const tokens = [{ actor: "Magpie", name: "Lookout", at: [2, 18] }];
    const gm = await table(street({ hasKnockback: true, tokens })).join("gm");
    const isGrabbed = () =>
      gm.withToken("Magpie", ({ actor }) => actor.effects.contents.some(({ name }) => name === "Grabbed"));
    const hit = await strike(gm, "Gale", [6, 6, 2, 2, 2, 2, 2, 2], [1, 1], { by: "Lookout", at });
    expect(await isGrabbed()).toBe(true);
    await gm.click(hit.locator("button.roll-knockback"));
    await gm.click(gm.page.locator('.application:has([name="knockbackDice"]) button[data-action="normal"]'));
    await expect.poll(isGrabbed).toBe(false);
  });
}

test("a roll to hit that misses says so", async ({ table }) => {
  const tokens = [{ actor: "Magpie", name: "Lookout", at: [9, 18] }];
  const gm = await table(street({ tokens })).join("gm");
  await hurl(gm);
  await gm.dice(6, 6, 5);
  await gm.press(/^Roll to hit/);
  await expect(gm.shownMessages.last()).toContainText("It misses.");
  await expect(gm.chat).not.toContainText("It does not work");
});

test("knockback goes away from the token that attacked, though another has the same actor", async ({ table }) => {
  const tokens = [{ actor: "Girder", name: "Double", at: [4, 14] }];
  const gm = await table(street({ hasKnockback: true, isHeld: false, tokens, scene: { walls: [] } })).join("gm");
  await strike(gm, "Wallop", WALLOP, [3, 4], { forKnockback: true });
  await gm.press("Treat as throw");
  await expectState(gm, { inches: 18 });
});
