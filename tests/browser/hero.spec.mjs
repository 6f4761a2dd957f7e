import { join } from "node:path";
import { HERO_SYSTEM } from "../host/hero/id.mjs";
import { brick, heroWorld, thug } from "../host/worlds/heroes.mjs";
import { readSheets } from "../host/worlds/sheets.mjs";
import { isInstalled } from "../installed-systems.mjs";
import { DATA, noData } from "../shared-data.mjs";
import { aim, expectState, hurl, rewriteFile, strike, WALLOP } from "./hero-moves.mjs";
import { bothAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { street } from "./worlds.mjs";

async function endTurns(gm, count) {
  for (let turn = 0; turn < count; turn += 1) await gm.page.evaluate(() => game.combat.nextTurn());
}

for (const [generation, tracker] of [
  [13, "old"],
  [14, "new"],
]) {
  test(`a brick throws a foe through a wall, over several Segments (v${generation}, ${tracker} tracker) @pictured`, async ({
    table,
  }) => {
    const world = table(heroWorld({ generation, tracker }));
    const [player, gm] = await bothAt(world);
    const panel = await aim(player);
    await expect(panel).toContainText("Velocity 9″ for 4.5 Segments: 40.5″ (81 m).");
    await expect.poll(() => player.labels("hero")).toEqual(["Wall", "1: 9″ (18 m)"]);
    await aim(gm);
    await expect
      .poll(() => gm.labels("hero"))
      .toEqual(expect.arrayContaining(["Brick 5/3", "5: 40.5″ (81 m)", "Book: 18″ (36 m)"]));
    await gm.shoot("hero");
    await gm.page.keyboard.press("Escape");
    await player.press("Throw", panel);
    await expectState(gm, { inches: 9, statuses: [] });
    await expectState(gm, { statuses: [] }, "Girder");

    await gm.reload();
    await gm.press(/^End turn/);
    await expectState(gm, { inches: 9 });
    const second = await world.join("assistant");
    // The installed system logs this of its own call, when it switches off the powers of someone Stunned.
    for (const client of [gm, second]) client.harmlessErrors.push(/^turnOff: missing token$/);
    await gm.press(/^End turn/);
    await expect(gm.chat).toContainText("Brick (5/3) takes 8d6, and breaks.");
    await expect(player.card("hits something")).toContainText("Waiting for a GM.");
    await expect(player.chat).not.toContainText("5/3");
    await gm.shoot("flight");
    await gm.dice(...Array(8).fill(4));
    await gm.press("Apply impact");
    await expectState(second, { stun: 16, body: 12, statuses: ["stunned"] });

    await gm.page.evaluate(() => game.combat.nextTurn(-1));
    await endTurns(gm, 2);
    await gm.page.close();
    await second.press("Apply landing");
    // The installed system has ended Stunned by now, in Magpie's Phase.
    await expectState(second, { inches: 16.5, stun: 16, statuses: expect.arrayContaining(["prone"]) });
    await expect(player.card("Throw: Magpie")).toContainText("At rest after 16.5″ (33 m).");
    await expect(second.chat.locator(".heave-ho-step", { hasText: "takes 8d6" })).toHaveCount(1);

    await second.press("Open the wall");
    await expect.poll(() => world.documents.Wall[0]).toMatchObject({ move: 0, sight: 0 });
    await second.press("Restore the wall");
    await expect.poll(() => world.documents.Wall[0]).toMatchObject({ move: 20, sight: 20 });
    await second.press("Undo", second.card("Throw: Magpie"));
    await expectState(second, { inches: 0, stun: 40, statuses: ["Grabbed"] });
  });

  test(`a Long-Range Throw winds up, outlives its combat and stops at the map's edge (v${generation})`, async ({
    table,
  }) => {
    const world = table(heroWorld({ generation, tracker, scene: { walls: [] } }));
    const player = await world.join("player");
    await hurl(player, "Long-Range");
    await expect(player.chat).toContainText("Waiting for a GM.");
    await expectState(player, { dcv: 2 }, "Girder");
    const gm = await world.join("gm");
    await expect(gm.chat).toContainText("In the air at 0″");
    await gm.page.evaluate(() => game.combat.delete());
    await expect(gm.card("comes down")).toContainText("beyond the edge of the map");
    await expectState(gm, { dcv: 7 }, "Girder");
    await gm.dice(6, 6, 6, 1);
    await gm.press("Apply landing");
    await expectState(gm, { inches: 43, stun: 29, body: 12, statuses: ["prone"] });
  });

  test(`an attack for knockback is halved once, and becomes a throw (v${generation})`, async ({ table }) => {
    const gm = await table(
      heroWorld({ generation, tracker, hasKnockback: true, scene: { walls: [], combat: false } }),
    ).join("gm");
    const card = await strike(gm, "Wallop", WALLOP, [3, 4], { forKnockback: true });
    await expect(card).toContainText("This attack was made for knockback.");
    await expectState(gm, { stun: 5, body: 7, statuses: ["Grabbed", "prone", "stunned"] });
    await gm.shoot("knockback");
    await card.getByRole("button", { name: "Treat as throw" }).dblclick();
    await expectState(gm, { inches: 18, stun: 23, body: 10, statuses: ["prone"] });
    await card.locator("button.roll-knockback").press("Enter");
    await gm.dice(3, 3, 3);
    await gm.press("Breakfall (10−)");
    await expect(gm.chat).toContainText("The landing will do no damage.");
    await gm.press("Apply landing");
    await expect(gm.chat).toContainText("Magpie takes 0d6");
    await expectState(gm, { stun: 23, statuses: [] });
    await expect(gm.page.locator('[name="knockbackDice"]')).toHaveCount(0);
    await gm.press("Undo", gm.card("are given back"));
    await expectState(gm, { stun: 5, body: 7, statuses: ["stunned"] });
  });
}

test("an attack for knockback that gives none is halved all the same; a wall upstairs stops nothing", async ({
  table,
}) => {
  const gm = await table(
    heroWorld({ hasKnockback: true, scene: { walls: [{ c: [18, 12, 18, 24], levels: ["attic"] }] } }),
  ).join("gm");
  await strike(gm, "Wallop", [...Array(10).fill(2), 1, 1], [6, 6], { forKnockback: true });
  await gm.press("Halve the damage");
  await expectState(gm, { stun: 33, body: 11 });
  await gm.page.keyboard.press("Escape");
  await hurl(gm, "Resolve at once");
  await expect(gm.chat).toContainText("Paused at 40.5″");
});

test("Double Knockback is not halved, and the victim's player finds a way out", async ({ table }) => {
  const actors = [brick(), thug()];
  actors[0].system.characteristics.flight = { value: 4, max: 4 };
  actors[0].items.push(thug().items[1]);
  const tokens = [
    { actor: "Girder", at: [44, 18] },
    { actor: "Magpie", at: [45, 18] },
  ];
  const [player, gm] = await bothAt(
    table(heroWorld({ actors, hasKnockback: true, scene: { tokens, walls: [{ c: [34, 12, 34, 24] }] } })),
  );
  await strike(gm, "Gale", Array(8).fill(3), [2, 2], { by: "Magpie", at: "Girder", dice: [2, 2, 2] });
  await expect(gm.chat).toContainText("Double Knockback: the damage to Girder is not halved.");
  await gm.press("Treat as throw");
  await expect(gm.chat).toContainText("Velocity 12″: it takes 8d6.");
  await player.dice(4, 4, 4, 3, 3, 3, 2, 2, 2);
  await player.press("Acrobatics (13−)");
  await expect(gm.chat).toContainText("Velocity 10″: it takes 8d6.");
  await player.press("Grab something (18−)");
  await player.choose(player.window("Girder"), "Material", "glass");
  await player.press("Try it");
  await expect(player.chat).toContainText("to 8″, and the handhold breaks.");
  await player.press("Movement power");
  await player.page.getByLabel("Inches used").fill("5");
  await player.press("Try it");
  await expect(player.window("Girder")).toContainText("Inches used is too large.");
  await player.page.getByLabel("Inches used").fill("1");
  await player.press("Try it");
  await player.press("Roll With The Punch (11−)");
  await expect(gm.chat).toContainText("The next impact is halved");
  await expect(gm.chat).toContainText("Brick (5/3) takes 7d6, and stops it.");
  await gm.dice(...Array(7).fill(6));
  await gm.press("Apply impact");
  await expectState(player, { stun: 70 - 22 - 8, statuses: ["prone"] }, "Girder");
});

test("an object must be in hand; the GM sets a wall's material; a target is rolled for and hurt", async ({ table }) => {
  const world = table(street({ tokens: [{ actor: "Magpie", name: "Lookout", at: [23, 18] }] }));
  const gm = await world.join("gm");
  await gm.setTarget("Lookout");
  const panel = await gm.hud("Girder", "Throw");
  await gm.choose(panel, "Missile", "bus");
  await panel.getByLabel("STR").fill("40");
  await expect(panel).toContainText("Mass (kg) needs STR 45 to lift.");
  await panel.getByLabel("STR").fill("");
  await gm.choose(panel, "Missile", "manhole");
  await gm.press("Walls", panel);
  await gm.window("Walls").getByLabel("Material").first().selectOption("glass");
  await gm.press("Save");
  await gm.press("Throw", panel);
  await expect(gm.notices).toContainText("There is no Grab and Throw.");
  await panel.getByLabel("In hand").check();
  await gm.press("Throw", panel);
  await gm.press("Goes by");
  await expect(gm.chat).toContainText("Glass (1/1) takes 2d6, and breaks.");
  await gm.press("Apply impact");
  await gm.dice(2, 2, 2, ...Array(8).fill(2));
  await gm.press("Roll to hit");
  await expect(gm.chat).toContainText("Rolled 6 against 7.");
  await gm.press("Apply impact");
  await expectState(gm, { stun: 32 }, "Lookout");
  await expectState(gm, { stun: 40, inches: 0 });
});

test("a flier brakes the fall after an upward throw, or the GM spares the landing", async ({ table }) => {
  const actors = [brick(), thug()];
  actors[1].system.characteristics.flight = { value: 4, max: 4 };
  const gm = await table(street({ actors })).join("gm");
  const panel = await gm.hud("Girder", "Throw");
  await gm.choose(panel, "Direction", "up");
  await gm.press("Throw", panel);
  await expect(gm.chat).toContainText("Velocity 15″: it takes 15d6.");
  await gm.press("Movement power");
  await gm.press("Try it");
  await expect(gm.chat).toContainText("Velocity 11″: it takes 11d6.");
  await gm.shoot("fall");
  await gm.press("Lands unhurt");
  await expect(gm.chat).toContainText("At rest after");
  await expectState(gm, { stun: 40, statuses: [] });
});

test("Tunnelling softens an impact only if it can cut the wall", async ({ table }) => {
  for (const [cuts, result] of [
    ["", "It does not work."],
    ["5", "Velocity 5″: it takes 5d6."],
  ]) {
    const actors = [brick(), thug()];
    actors[1].system.characteristics = { ...actors[1].system.characteristics, tunneling: { value: 4, max: 4 } };
    const gm = await table(street({ actors })).join("gm");
    await hurl(gm);
    await expect(gm.chat).toContainText("hits something");
    await gm.press("Movement power");
    await gm.choose(gm.window("Magpie"), "Power", { label: "Tunnelling" });
    await gm.page.getByLabel("DEF that it can cut").fill(cuts);
    await gm.shoot("tunnelling");
    await gm.press("Try it");
    await expect(gm.chat).toContainText(result);
  }
});

test("a throw from a height that a wall stops still falls", async ({ table }) => {
  const gm = await table(street()).join("gm");
  const panel = await aim(gm);
  await panel.getByLabel("Height").fill("6");
  await gm.press("Throw", panel);
  await gm.page.getByLabel("Bounces off").check();
  await gm.press("Apply impact");
  await expect(gm.card("comes down")).toContainText("Velocity 6″: it takes 6d6.");
});

test("a redirected flight leaves its wall, and among hidden tokens no player hears of it", async ({ table }) => {
  const [player, gm] = await bothAt(table(street()));
  for (const name of ["Girder", "Magpie"]) {
    await gm.withToken(name, ({ document }) => document.update({ hidden: true }));
  }
  await hurl(gm);
  await expect(gm.chat).toContainText("Brick (5/3) takes 8d6");
  await gm.press("Redirect");
  await gm.clickMap("Magpie", [-8, 2]);
  await expect(gm.chat).toContainText("comes down");
  await expect.poll(() => player.countMessages()).toBe(3);
  await expect(player.messages).toHaveCount(0);
});

test("a miss is said on the stop's card, and a target that steps aside is not met", async ({ table }) => {
  const scene = { combat: false, walls: [] };
  const gm = await table(heroWorld({ tokens: [{ actor: "Magpie", name: "Lookout", at: [23, 18] }], scene })).join("gm");
  await gm.setTarget("Lookout");
  await gm.press("Throw", await gm.hud("Girder", "Throw"));
  await gm.dice(6, 6, 5);
  await gm.press("Roll to hit");
  await expect(gm.card("reaches Lookout at")).toContainText("The roll to hit missed.");
  await gm.drag("Lookout", [2, 0]);
  await expect(gm.chat).toContainText("Paused at 21″");
  await gm.drag("Lookout", [0, 3]);
  await expect(gm.chat).toContainText("Paused at 40.5″");
});

test("each game shows only its own rules, and another system can choose Hero's", async ({ table }) => {
  const seen = async (client) => {
    await client.menu("Settings", "Choose rules");
    return `${await client.page.locator("#toolbar").textContent()} ${await client.window("Heave-Ho rules").textContent()}`;
  };
  const heroes = await table(heroWorld()).join("gm");
  expect(await seen(heroes)).not.toMatch(/GURPS|Dodg|njury|Wound|All-Out|ARETE/);
  await heroes.page.keyboard.press("Escape");
  await heroes.menu("Compendium", "Macro: Wall materials");
  await expect(heroes.window("Walls")).toContainText("Other walls on this scene");
  expect(await seen(await table(duel()).join("gm"))).not.toMatch(/Hero|Knockback|Wall/);

  const actors = ["Girder", "Magpie"].map((name) => ({ name, type: "pc", system: {} }));
  const gm = await table(heroWorld({ system: "other", actors, scene: { walls: [], combat: false } })).join("gm");
  await seen(gm);
  await gm.choose(gm.window("Heave-Ho rules"), "Rules to use", "hero");
  await gm.press("Save");
  await expect(gm.window("Heave-Ho rules")).toHaveCount(0);
  const panel = await aim(gm);
  await gm.press("Figures");
  await gm.window("Figures").getByLabel("STR", { exact: true }).fill("40");
  await gm.press("Save");
  await expect(panel).toContainText("Velocity 6″ for 3 Segments");
  await panel.getByLabel("In hand").check();
  await gm.press("Throw", panel);
  await gm.dice(4, 4, 4);
  await gm.press("Apply landing");
  await expect(gm.chat).toContainText("10 STUN and 1 BODY after defenses.");
});

test("with automation off, or the system's defenses out of reach, damage is shown and says so", async ({ table }) => {
  const breaking = (text) => text.replace(/function getActorDefensesVsAttack\(.*\{$/m, "$& throw new Error();");
  const before = (page) => rewriteFile(page, "**/defense.mjs", breaking);
  const gm = await table(heroWorld({ settings: { [`${HERO_SYSTEM}.automation`]: "pcEndOnly" } })).join("gm", {
    before,
  });
  await hurl(gm, "Resolve at once");
  await expect(gm.notices).toContainText("could not ask the Hero system for defenses");
  await gm.dice(...Array(8).fill(4));
  await gm.press("Apply impact");
  await expect(gm.card("24 STUN and 0 BODY")).toContainText("change its sheet by hand");
  await expectState(gm, { stun: 40 });
});

test("the six real sheets load, with their size powers, metres and defenses", async ({ table }) => {
  test.skip(Boolean(noData), noData);
  test.skip(
    isInstalled(HERO_SYSTEM),
    "These sheets were saved with their powers applied, and it would apply them again.",
  );
  const { actors } = readSheets(join(DATA, "hero"));
  const tokens = actors.map(({ name }, index) => ({ actor: name, at: [3 + 6 * index, 22] }));
  const gm = await table(street({ actors: [brick(), thug(), ...actors], tokens })).join("gm");
  const read = [];
  for (const { name } of actors) {
    await gm.press("Figures", await gm.hud(name, "Throw"));
    const shown = (label) => gm.window("Figures").getByLabel(label, { exact: true }).getAttribute("placeholder");
    read.push(await Promise.all(["STR", "Mass (kg)", "Total PD", "Flight (″)", "Breakfall roll"].map(shown)));
    await gm.page.keyboard.press("Escape");
  }
  expect(read).toEqual([
    ["45", "91", "20", "", "20"],
    ["55", "100", "46", "", "13"],
    ["20", "400", "6", "1", "11"],
    ["10", "100", "2", "1", ""],
    ["20", "409,600", "10", "2", ""],
    ["30", "1,600", "9", "0.5", "11"],
  ]);
});
