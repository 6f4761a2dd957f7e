/** Where the module meets the Hero system: its Grab, its knockback, its defenses and its statuses. */

import { HERO_SYSTEM } from "../host/hero/id.mjs";
import {
  armor,
  brick,
  heroWorld,
  inSixthEdition,
  negation,
  reduction,
  thug,
  vulnerability,
} from "../host/worlds/heroes.mjs";
import { isInstalled } from "../installed-systems.mjs";
import {
  applyDamage,
  expectState,
  hurl,
  openAttack,
  rewriteFile,
  rollDamage,
  rollToHit,
  strike,
  WALLOP,
} from "./hero-moves.mjs";
import { bothAt } from "./moves.mjs";
import { atOnce } from "./settling.mjs";
import { expect, test } from "./table.mjs";
import { street } from "./worlds.mjs";

const fours = (count) => Array(count).fill(4);

/** Magpie, with more powers or other scores. */
function streetWith({ items = [], stun = 40, isSixth = false, ...options }) {
  const victim = thug();
  victim.items.push(...items);
  victim.system.characteristics.stun.value = stun;
  return street({ actors: [brick(), isSixth ? inSixthEdition(victim) : victim], ...options });
}

/** Magpie hits the wall for 32 STUN and 8 BODY, against 8 PD. */
async function hitWall(gm) {
  await hurl(gm);
  await gm.dice(...fours(8));
  await gm.press("Apply impact");
}

/** A Grab is written apart from the rest of a step, and the open window follows it. */
async function expectMagpieAsMissile(client, { isOffered }) {
  const panel = await client.hud("Girder", "Throw");
  await expect(panel.getByLabel("Missile")).toBeVisible();
  await expect(panel.getByLabel("Missile").locator("option", { hasText: /^Magpie$/ })).toHaveCount(isOffered ? 1 : 0);
  await client.page.keyboard.press("Escape");
  await expect(panel).toHaveCount(0);
}

for (const generation of [13, 14]) {
  test(`a foe who is grabbed by the system's own maneuver is thrown through a wall, and it is undone (v${generation})`, async ({
    table,
  }) => {
    const [player, gm] = await bothAt(table(street({ generation, isHeld: false })));
    await rollToHit(player, "Grab", { dice: [6, 6, 5] });
    await expectMagpieAsMissile(player, { isOffered: false });
    await rollDamage(player, await rollToHit(player, "Grab"), fours(11));
    await hurl(player);
    // Only her own message says that she has grabbed him.
    await expectState(player, { inches: 0 });
    await gm.press("Let it fly");
    await gm.dice(...fours(8));
    await gm.press("Apply impact");
    await expect(gm.card("comes down")).toContainText("Magpie cannot act");
    await gm.press("Apply landing");
    await expectState(player, { inches: 16.5, stun: 16, statuses: ["prone", "stunned"] });
    await gm.shoot("grab");

    await gm.withToken("Magpie", ({ document }) => document.update({ x: 400 }));
    await expectState(player, { inches: 0 });
    await expectMagpieAsMissile(player, { isOffered: false });
    await gm.withToken("Magpie", ({ document }) => document.update({ x: 2050 }));
    await gm.press("Undo", gm.card("Throw: Magpie"));
    await expectState(player, { inches: 0, stun: 40, statuses: [] });
    await expectMagpieAsMissile(player, { isOffered: true });
  });

  test(`while the system's knockback is off, no attack can be made for it, and the self-check says so (v${generation})`, async ({
    table,
  }) => {
    const world = street({ generation, settings: { [`${HERO_SYSTEM}.automation`]: "npcOnly" } });
    const gm = await table(world).join("gm");
    await openAttack(gm, "Wallop");
    await expect(gm.page.getByLabel("Knockback setting is off")).toBeDisabled();
    await gm.shoot("knockback-off");
    await gm.menu("Compendium", "Macro: Self-check");
    await expect(gm.page.getByLabel("Report")).toHaveValue(
      /Knockback setting must be on[^\n]*\n- [^\n]*automation must[^\n]*\n\n/,
    );
  });
}

test("an open Throw window offers a held foe once his move brings him into sight", async ({ table }) => {
  const [player, gm] = await bothAt(table(street()));
  const moveMagpie = (x) => gm.withToken("Magpie", ({ document }, to) => document.update({ x: to }), x);
  const panel = await player.hud("Girder", "Throw");
  const magpie = panel.getByLabel("Missile").locator("option", { hasText: /^Magpie$/ });
  await expect(magpie).toHaveCount(1);
  await moveMagpie(2050);
  await expect.poll(() => player.withToken("Magpie", (token) => token.visible)).toBe(false);
  await expect(magpie).toHaveCount(0);
  await moveMagpie(400);
  await expect(magpie).toHaveCount(1);
});

for (const hidden of [false, true]) {
  test(`an impact's STUN ${hidden ? "does not float over a hidden" : "floats over a"} token`, async ({ table }) => {
    test.skip(!isInstalled(HERO_SYSTEM), "Only the system's own code floats it.");
    const [player, gm] = await bothAt(table(street()));
    await player.page.evaluate(() => {
      globalThis.floated = [];
      canvas.interface.createScrollingText = async (_origin, text) => floated.push(text);
    });
    await gm.withToken("Magpie", ({ document }, isHidden) => document.update({ hidden: isHidden }), hidden);
    await hitWall(gm);
    await expectState(gm, { stun: 16 });
    expect(await player.page.evaluate(() => floated.some((text) => text.endsWith("24")))).toBe(!hidden);
  });
}

test("two GMs who click at once apply one impact, and put back one Grab", async ({ table }) => {
  const world = table(street());
  const gms = await Promise.all([world.join("gm"), world.join("assistant")]);
  const pressAtOnce = (name, card) => atOnce(gms, (gm) => gm.press(name, gm.card(card)));
  await hurl(gms[0]);
  await gms[0].dice(...fours(8));
  await gms[1].dice(...Array(8).fill(6));
  for (const gm of gms) await expect(gm.card("hits something")).toContainText("Apply impact");
  // If the knockout gives way, the system wakes the victim on both clients, and logs that the slower one found it done.
  for (const gm of gms)
    gm.harmlessErrors.push(/^HERO: Status effect toggle failed for (knockedOut|stunned) .* does not exist/);
  await pressAtOnce("Apply impact", "hits something");
  await expect(gms[0].chat.getByText("Someone else did this first")).toHaveCount(1);
  const stunAndBody = () =>
    gms[0].withToken("Magpie", ({ actor }) =>
      ["stun", "body"].map((key) => actor.system.characteristics[key].value).join("/"),
    );
  await expect.poll(stunAndBody).toMatch(/^(16\/12|0\/4)$/);

  await pressAtOnce("Undo", "Throw: Magpie");
  const flights = () => Object.values(world.documents.Scene[0].flags["heave-ho"].flights.all);
  await expect.poll(flights).toMatchObject([{ isPutBack: true }]);
  const grabs = await gms[1].withToken(
    "Magpie",
    ({ actor }, system) => actor.effects.contents.filter(({ flags }) => flags[system]?.grabberByUuid).length,
    HERO_SYSTEM,
  );
  expect(grabs).toBe(1);
  await expectState(gms[1], { inches: 0 });
});

test("a Grab outlasts any number of messages, and so does the throw that ends it", async ({ table }) => {
  const gm = await table(street({ isHeld: false })).join("gm");
  await rollToHit(gm, "Grab");
  await gm.page.evaluate(() => Promise.all(Array.from({ length: 201 }, () => ChatMessage.create({ content: "Talk" }))));
  await expectMagpieAsMissile(gm, { isOffered: true });
  await hurl(gm);
  await expect(gm.chat.getByRole("button", { name: /^Apply/ }).first()).toBeVisible();
  // The scene forgets its old flights, and Magpie comes back within reach.
  await gm.page.evaluate(() => canvas.scene.update({ "flags.heave-ho.flights.all": null }));
  await gm.withToken("Magpie", ({ document }) => document.update({ x: 400 }).then(() => null));
  await expectMagpieAsMissile(gm, { isOffered: false });
});

test("a Grab is let go by an attack on someone else", async ({ table }) => {
  const tokens = [{ actor: "Magpie", name: "Lookout", at: [3, 16] }];
  const gm = await table(street({ isHeld: false, tokens })).join("gm");
  await rollToHit(gm, "Grab");
  await rollToHit(gm, "Wallop");
  await expectMagpieAsMissile(gm, { isOffered: true });
  await rollToHit(gm, "Wallop", { at: "Lookout" });
  await expectMagpieAsMissile(gm, { isOffered: false });
});

test("For knockback belongs to one attack, whether that misses or is applied late", async ({ table }) => {
  const gm = await table(street({ hasKnockback: true })).join("gm");
  await rollToHit(gm, "Wallop", { dice: [6, 6, 5], forKnockback: true });
  await expect(gm.chat).toContainText("Girder attacks for knockback");
  const plain = await strike(gm, "Wallop", Array(12).fill(2), [3, 4]);
  await expect(plain).toContainText("Treat as throw");
  await expect(plain).not.toContainText("made for knockback");

  const declared = await rollToHit(gm, "Wallop", { dice: [2, 3, 3], forKnockback: true });
  await rollToHit(gm, "Wallop", { dice: [4, 3, 3] });
  // It rolls no BODY, so the system's card has no section on knockback.
  const late = await applyDamage(gm, await rollDamage(gm, declared, Array(12).fill(1)));
  await expectState(gm, { stun: 20 });
  await gm.press("Halve the damage", late);
  await expectState(gm, { stun: 22 });
});

test("once the system's own knockback damage has landed, the hit can no longer become a throw", async ({ table }) => {
  const gm = await table(street({ hasKnockback: true })).join("gm");
  const impactDialog = gm.page.locator(".application", { has: gm.page.locator('[name="knockbackDice"]') });
  const first = await strike(gm, "Wallop", Array(12).fill(2), [3, 3]);
  await expect(first).toContainText("Treat as throw");
  await first.locator("button.roll-knockback").click();
  await gm.dice(4, 4, 4);
  await impactDialog.locator('button[data-action="normal"]').click();
  await expectState(gm, { stun: 20 });
  await expect(first).toContainText("own knockback damage has been rolled");
  await expect(first.getByRole("button", { name: "Treat as throw" })).toHaveCount(0);

  const second = await strike(gm, "Wallop", Array(12).fill(2), [3, 3]);
  await second.locator("button.roll-knockback").click();
  await expect(impactDialog).toHaveCount(1);
  await gm.press("Treat as throw", second);
  await expect(impactDialog).toHaveCount(0);
});

test("halving a knockout wakes its victim, and Undo knocks it out again", async ({ table }) => {
  const gm = await table(streetWith({ stun: 30, isHeld: false, hasKnockback: true })).join("gm");
  const card = await strike(gm, "Wallop", WALLOP, [3, 4], { forKnockback: true });
  await expectState(gm, { stun: -5, statuses: ["knockedOut", "prone"] });
  await gm.press("Treat as throw", card);
  await expectState(gm, { stun: 13, statuses: ["prone"] });
  await gm.press("Undo", gm.card("are given back"));
  await expectState(gm, { stun: -5, statuses: ["knockedOut", "prone"] });
});

test("Undo of a knockout stands the victim up, Stunned as it was before", async ({ table }) => {
  const gm = await table(streetWith({ stun: 20 })).join("gm");
  await gm.setStatus("Magpie", "stunned");
  await hitWall(gm);
  const impact = gm.step("Magpie takes 8d6");
  await expect(impact.locator(".heave-ho-heading strong")).toHaveText(/^Magpie takes/);
  await expect(impact).toContainText("Knocked Out");
  await expect(impact).not.toContainText("Stunned");
  await expectState(gm, { stun: -4, statuses: ["knockedOut", "prone"] });
  await gm.pressInWorking("Undo", "Magpie takes 8d6");
  await expectState(gm, { stun: 20, statuses: ["stunned"] });
});

test("two impacts that Stun and then knock out are undone in the order that they came", async ({ table }) => {
  const scene = { walls: [{ c: [9, 12, 9, 24] }, { c: [12, 12, 12, 24] }] };
  const actors = [brick(), thug()];
  actors[0].system.characteristics.str = { value: 90, max: 90 };
  const gm = await table(street({ actors, scene })).join("gm");
  await hitWall(gm);
  await expectState(gm, { stun: 16, statuses: ["stunned"] });
  await expect(gm.chat).toContainText("Velocity 8″");
  await gm.dice(...fours(8));
  await gm.press("Apply impact");
  await expectState(gm, { stun: -8, statuses: ["knockedOut", "prone"] });
  const impacts = gm.shownMessages.locator(".heave-ho-steps > section", { hasText: "Magpie takes 8d6" });
  await expect(impacts).toHaveCount(2);
  await gm.click(gm.shownMessages.getByText("Working", { exact: true }).first());
  await gm.press("Undo", impacts.first());
  await expectState(gm, { stun: 16 });
  await gm.press("Undo", impacts.last());
  await expect(impacts.last()).toContainText("Undone");
  await expectState(gm, { stun: 40, statuses: [] });
});

test("someone Knocked Out has no way out, takes double STUN, and is not Stunned", async ({ table }) => {
  const gm = await table(street()).join("gm");
  await gm.withToken("Magpie", ({ actor }) => actor.update({ "system.characteristics.stun.value": -1 }));
  await hurl(gm);
  await expect(gm.card("hits something")).toContainText("Magpie cannot act");
  await expect(gm.chat).not.toContainText("Ways out");
  await gm.dice(...fours(8));
  await gm.press("Apply impact");
  await expect(gm.card("Magpie takes 8d6")).toContainText("56 STUN and 0 BODY");
  await expect(gm.card("Magpie takes 8d6")).not.toContainText("Stunned");
  await expectState(gm, { stun: -57, statuses: ["knockedOut", "prone"] });
});

test("Undo after a Recovery gives back no more than the maximum", async ({ table }) => {
  const gm = await table(street()).join("gm");
  await hitWall(gm);
  await expectState(gm, { stun: 16 });
  await gm.withToken("Magpie", ({ actor }) => actor.update({ "system.characteristics.stun.value": 24 }));
  await gm.pressInWorking("Undo", "Magpie takes 8d6");
  await expectState(gm, { stun: 40 });
});

test("the system asks which conditional defenses and Vulnerabilities count, and Cancel applies nothing", async ({
  table,
}) => {
  const items = [armor("Vest", 20, "ONLYAGAINSTLIMITEDTYPE"), vulnerability("Brittle", "HALFSTUN")];
  const gm = await table(streetWith({ items })).join("gm");
  const dialog = gm.page.locator(".application", { has: gm.page.locator(".conditional-defense-card") });
  await hitWall(gm);
  await dialog.locator('button[data-action="cancel"], button[data-action="close"]').last().click();
  await expect(dialog).toHaveCount(0);
  await gm.press("Apply impact");
  await dialog.getByRole("checkbox").last().check();
  await gm.shoot("conditional");
  await dialog.locator('button[data-action="normal"]').click();
  await expect(gm.card("Magpie takes 8d6")).toContainText("40 STUN and 0 BODY");
  await expectState(gm, { stun: 0 });
});

for (const [name, items, taken] of [
  ["Damage Negation takes dice away", [negation("Padding", 2), reduction("Tough", 25)], "12 STUN and 0 BODY"],
  ["Damage Reductions stop no more than everything", [reduction("Tough", 75), reduction("Soft", 50)], "0 STUN and 0"],
]) {
  test(name, async ({ table }) => {
    const gm = await table(streetWith({ items, isSixth: true })).join("gm");
    await hitWall(gm);
    await expect(gm.step("Magpie takes 8d6").getByText(new RegExp(`^${taken}`))).toBeAttached();
  });
}

test("the self-check fails when the system's damage card or its defenses drift", async ({ table }) => {
  const before = async (page) => {
    await rewriteFile(page, "**/apply-damage-card.hbs", (text) => text.replaceAll(" STUN", " Stun"));
    await rewriteFile(page, "**/defense.mjs", (text) => text.replaceAll("resistantValue", "resistant"));
  };
  const gm = await table(street({ hasKnockback: true })).join("gm", { before });
  await gm.menu("Compendium", "Macro: Self-check");
  await expect(gm.page.getByLabel("Report")).toHaveValue(/Fail\n- Actors' defenses agree[^\n]*\n- The figures on/);
});

test("a player who is the first at the practice table finds the characters and the fight ready", async ({
  table,
  page,
}) => {
  await page.goto(`${table(heroWorld({ generation: 13 })).url}?user=player&rough`);
  await page.waitForFunction(() => globalThis.standIn?.isReady, null, { timeout: 90_000 });
  const seen = await page.evaluate(() => {
    const { token, actor } = game.combat.combatant;
    return [game.user.id, token.name, actor.system.characteristics.str.value, game.combat.segment];
  });
  expect(seen).toEqual(["player", "Girder", 55, 12]);
});
