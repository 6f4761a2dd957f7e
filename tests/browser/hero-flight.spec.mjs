/** A flight as one card, with bystanders, height and one Undo. */

import { expectAccessible } from "./access.mjs";
import { aim, expectState, hurl, strike } from "./hero-moves.mjs";
import { bothAt, shootThemes } from "./moves.mjs";
import { expectCell } from "./readings.mjs";
import { expect, test } from "./table.mjs";
import { street } from "./worlds.mjs";

const shownCards = (client) => client.chat.locator(".chat-message:visible:has(.heave-ho-card)");
const expectElevation = (client, name, elevation) =>
  expect.poll(() => client.withToken(name, ({ document }) => document._source.elevation)).toBe(elevation);
const raise = (gm, name, elevation) =>
  gm.withToken(name, ({ document }, own) => document.update({ elevation: own }), elevation);

test("a flight is one card that meets each bystander, and one Undo takes it all back", async ({ table }) => {
  const tokens = [
    { actor: "Magpie", name: "Passer-by", at: [9, 18] },
    { actor: "Magpie", name: "Lookout", at: [20, 18] },
    { actor: "Magpie", name: "Clear", at: [7, 19] },
  ];
  const world = table(street({ tokens }));
  const [player, gm] = await bothAt(world);
  await gm.page.evaluate(() => {
    globalThis.durations = [];
    Hooks.on("updateToken", (_token, _changes, { animation }) => animation && durations.push(animation.duration));
  });
  await hurl(player);
  await expect(shownCards(gm).last()).toContainText(/Passer-by \(\d+\/\d+\) takes 9d6/);
  await expect(shownCards(player).getByRole("button", { name: "Roll to hit" })).toBeVisible();
  await gm.press("Goes by");
  await expect(shownCards(gm).last()).toContainText("Brick (5/3) takes 8d6, and breaks.");
  await expect(shownCards(player).last()).not.toContainText("5/3");
  await gm.shoot("flight-bystanders");
  await gm.dice(...Array(8).fill(4), 6, 6);
  await gm.press("Apply impact");
  await gm.press("Open the wall");
  await expect(shownCards(gm).last()).toContainText(/Lookout \(\d+\/\d+\) takes 1d6/);
  await gm.press("Apply impact");
  await expectState(gm, { stun: 16, statuses: ["prone", "stunned"] });
  await expect(shownCards(gm).last()).toContainText("Magpie loses 24 STUN, 0 BODY");
  await expect(shownCards(player)).toHaveCount(1);
  await shootThemes(gm, "flight-card", shownCards(gm));
  await expectAccessible(gm, ".heave-ho-exchange .heave-ho-card");
  expect(Math.min(...(await gm.page.evaluate(() => durations)))).toBeGreaterThan(0);

  await gm.delayWrites(100);
  await gm.press("Undo", shownCards(gm).locator(".heave-ho-foot > .heave-ho-buttons"));
  await expectState(gm, { inches: 0, stun: 40, statuses: ["Grabbed"] });
  await expectState(gm, { stun: 40 }, "Lookout");
  expect(world.documents.Wall[0]).toMatchObject({ move: 20, sight: 20 });
  await expect(shownCards(player).last()).toContainText("Undone.");
  await expect(shownCards(gm).last()).not.toContainText("Magpie loses");
});

test("a throw climbs to a flier overhead, and its victim falls back to the ground", async ({ table }) => {
  const tokens = [{ actor: "Magpie", name: "Flier", at: [7, 18], elevation: 8 }];
  const gm = await table(street({ tokens })).join("gm");
  await gm.setTarget("Flier");
  const panel = await gm.hud("Girder", "Throw");
  await gm.choose(panel, "Direction", "level");
  await expect(panel).toContainText("This throw does not pass through Flier.");
  await gm.choose(panel, "Direction", "");
  await expect(panel).toContainText("2.25 Segments");
  await gm.press("Throw", panel);
  await expect(shownCards(gm).last()).toContainText("Magpie reaches Flier at 5″");
  await expectElevation(gm, "Magpie", 8);
  await gm.press("Goes by");
  await gm.press("Apply landing");
  await expectElevation(gm, "Magpie", 0);
});

test("a downward throw starts from the token's height, and its working shows it gaining speed", async ({ table }) => {
  const tokens = [{ actor: "Magpie", name: "Lookout", at: [6, 18] }];
  const gm = await table(street({ tokens })).join("gm");
  for (const name of ["Girder", "Magpie"]) await raise(gm, name, 40);
  await gm.setTarget("Lookout");
  const panel = await gm.hud("Girder", "Throw");
  await expect(panel.getByLabel("Height")).toHaveAttribute("placeholder", "20");
  await expect(panel).toContainText("It falls at 9″ in the first Segment, and 5″ faster in each later one");
  await gm.press("Throw", panel);
  await expect(shownCards(gm).last()).toContainText(/Lookout \(\d+\/\d+\) takes 14d6/);
  await expectElevation(gm, "Magpie", 0);
  await gm.press("Undo");
  await expectElevation(gm, "Magpie", 40);
});

test("an upward throw that is redirected comes down where the GM points", async ({ table }) => {
  const gm = await table(street({ scene: { combat: true } })).join("gm");
  const panel = await gm.hud("Girder", "Throw");
  await gm.choose(panel, "Direction", "up");
  await gm.press("Throw", panel);
  await expectElevation(gm, "Magpie", 18);
  await shownCards(gm).last().getByText("Working").click();
  await gm.press("Redirect");
  await gm.clickMap("Magpie", [0, 4]);
  await expect
    .poll(() => gm.page.evaluate(() => Object.values(canvas.scene.flags["heave-ho"].flights.all)[0].turned))
    .toBeTruthy();
  await gm.press("Resolve at once");
  await expectCell(gm, "Magpie", [4, 22]);
});

test("Flight that is used in the fall after a bounce softens that fall", async ({ table }) => {
  const gm = await table(street()).join("gm");
  await gm.press("Figures", await gm.hud("Magpie", "Throw"));
  await gm.window("Figures").getByLabel("Flight (″)").fill("8");
  await gm.press("Save");
  await gm.page.keyboard.press("Escape");
  const panel = await aim(gm);
  await panel.getByLabel("Height").fill("10");
  await gm.press("Throw", panel);
  await gm.page.getByLabel("Bounces off").check();
  await gm.press("Apply impact");
  await expect(shownCards(gm).last()).toContainText("it takes 10d6");
  await gm.press("Movement power");
  await gm.press("Try it");
  await expect(shownCards(gm).last()).toContainText("Velocity 2″: it takes 2d6.");
  await expect(shownCards(gm).last()).toContainText("No Phases are being tracked");
});

test("someone who breaks a wall with no velocity left lies beyond it", async ({ table }) => {
  const gm = await table(street()).join("gm");
  const panel = await aim(gm);
  await panel.getByLabel("STR").fill("50");
  await gm.press("Throw", panel);
  await gm.dice(...Array(8).fill(1));
  await gm.press("Apply impact");
  await gm.press("Apply landing");
  await expectState(gm, { inches: 13.8, statuses: ["prone"] });
});

test("a knockback whose flight is undone offers its halving again", async ({ table }) => {
  const gm = await table(street({ hasKnockback: true, scene: { walls: [] } })).join("gm");
  const card = await strike(gm, "Wallop", Array(12).fill(3), [3, 4], { forKnockback: true });
  await gm.press("Treat as throw");
  await gm.press("Undo", gm.card("comes down"));
  await expect(card).toContainText("Halving the damage gives Magpie back 14 STUN and 2 BODY.");
});

test("a wall's label follows its material", async ({ table }) => {
  const gm = await table(street()).join("gm");
  await gm.press("Walls", await aim(gm));
  await gm.window("Walls").getByLabel("Material").first().selectOption("concrete");
  await gm.press("Save");
  await expect.poll(() => gm.labels("hero")).toContainEqual(expect.stringMatching(/^Concrete/));
});

test("with the manual adapter a player attacks for knockback, and the GM lets it fly", async ({ table }) => {
  const actors = ["Girder", "Magpie"].map((name) => ({ name, type: "pc", system: {}, player: name === "Girder" }));
  const settings = { "heave-ho.rules": { version: 1, ruleset: "hero" } };
  const [player, gm] = await bothAt(
    table(street({ system: "other", actors, settings, isHeld: false, scene: { walls: [] } })),
  );
  await player.press("Attack for knockback", await player.hud("Girder", "Throw"));
  await player.press("Roll to hit");
  await expect(player.page.getByRole("alert").filter({ hasText: /target/i })).toBeVisible();
  await player.setTarget("Magpie");
  await player.dice(3, 3, 3, ...Array(8).fill(3), 1, 1);
  await player.press("Roll to hit");
  await expect(gm.chat).toContainText("8d6 hit, for 6″ (12 m) of knockback.");
  await gm.page.getByRole("button", { name: "Apply the hit" }).dblclick();
  await expect(gm.chat).toContainText("11 STUN and 3 BODY after defenses.");
  await expectState(gm, { inches: 18 });
  await expect(gm.page.getByRole("button", { name: "Apply the hit" })).toHaveCount(0);
});
