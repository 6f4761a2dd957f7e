import { hurler, orc, thrown } from "../host/worlds/characters.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { button } from "./locators.mjs";
import { bothAt, clickRoll, confirmRoll, rollFromSheet, throwAt, throwByMacro } from "./moves.mjs";
import { duel, expect, PROFILES, profileName, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

const VARIANTS = { dodging: { halvePenalty: true, extremeExtremities: true, flinch: true, jump: "roll" } };
const lastDamage = (client) =>
  client.page.evaluate(() => game.messages.contents.at(-1).flags.gurps.transfer.payload[0]);

for (const profile of PROFILES) {
  test(`an attack on an NPC runs to the damage card, and shows the player none of its numbers (${profileName(profile)})`, async ({
    table,
  }) => {
    const world = table(duel({ ...profile, gap: 5, rules: VARIANTS }));
    const [player, gm] = await bothAt(world);
    await throwAt(player, "Orc", { location: "Face", maneuver: "allOutStrong" });
    const attack = player.card("Javelin at Orc");
    await expect(attack).toContainText("Waiting for Orc to defend.");
    await expect(attack.getByRole("button")).toHaveText(["Damage (1d+4 imp)", "Undo"]);
    await expect(button(attack, "Damage")).not.toHaveClass(/primary/);

    await gm.reload();
    await expect(gm.card("Javelin at Orc").getByRole("button")).toContainText([
      "Dodge (Face: 10)",
      "Parry (8)",
      "Block (9)",
      "No defense",
      "Options",
    ]);
    await gm.shoot("defend");
    await gm.dice(4, 4, 4);
    await gm.press("Dodge (Face: 10)");
    await expect(gm.card("Dodge: Face")).toBeVisible();
    await gm.expectRoll({ target: 10 });
    await expect(attack.locator(".heave-ho-step").last()).toHaveText(/^\s*Dodge\s*Fails\s*$/);
    await expect(player.step("Orc: Dodge")).toHaveText(/^\s*Orc: Dodge\s*Fails\s*$/);
    await expect(button(attack, "Damage")).toHaveClass(/primary/);
    await player.dice(3);
    await player.press("Damage (1d+4 imp)");
    await expect(gm.card("To Orc: Face.")).toContainText("7 points");
    expect(await lastDamage(gm)).toMatchObject({ damage: 7, damageType: "imp", hitlocation: "Face" });
    const authors = world.documents.ChatMessage.map(({ author }) => author);
    expect(authors).toEqual(["player", "gm", "player"]);
  });
}

test("an exchange wholly from the sheets", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 2 })));
  await gm.setTarget("Brunna");
  await gm.withToken("Orc", (token) => token.setManeuver("aoa_strong"));
  await gm.addToBucket(-2, "to hit Arm");
  await rollFromSheet(gm, "Orc", 'M:"Axe (Swing)"', [3, 3, 3]);
  await expect(button(player.card("Axe at Brunna"), "Dodge (Right Arm: 11)")).toBeVisible();
  await expect(gm.step("Damage")).toContainText("Damage (1d+6 cut)");

  await rollFromSheet(player, "Brunna", "Dodge", [4, 4, 4]);
  await player.expectRoll({ roll: 12, target: 11 });
  await expect(gm.card("Axe at Brunna")).toContainText("Brunna is hit.");
  await rollFromSheet(gm, "Orc", 'D:"Axe (Swing)"', [2]);
  await expect(player.card("8 points")).toContainText(/To Brunna: (Right )?Arm\./);
});

test("a prone defender on All-Out Defense keeps both modifiers beside ours", async ({ table }) => {
  const player = await table(duel()).join("player");
  await player.withToken("Brunna", async (token) => {
    await token.setManeuver("aod_dodge");
    await token.actor.toggleStatusEffect("prone", { active: true });
  });
  const panel = await player.hud("Brunna", "Defend");
  await expect(button(panel, /^Dodge: Torso/)).toHaveText(/9 \(38%\)/);
  await player.otherParts();
  await player.press(/^Hand/, panel);
  await expect(player.card("Dodge: Hand").locator(".modifier-list li")).toHaveText([
    /[-−]3 /,
    /\+1 Hand is a mobile/,
    /\+2 All-Out Defense/,
  ]);
  await player.expectRoll({ target: 10 });
});

test("a defender picks options: Jump!, an Acrobatic Dodge, feverish, and dropping @pictured", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 5, rules: VARIANTS })));
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc", location: "Foot", dice: [1, 2, 2] });
  await expect(button(player.card("Throwing Axe"), "Options")).toBeVisible();
  await expect(player.card("Throwing Axe")).not.toContainText(/against|\bvs\b/);
  await player.press("Options");
  const panel = player.window("Defend: Brunna");
  await expect(panel.getByLabel("Retreat")).toHaveCount(0);
  for (const label of ["Jump!", "Acrobatic", "Feverish (1 FP)", "Dodge and drop"]) {
    await panel.getByLabel(label).check();
  }
  await player.shoot("dodge");
  await player.dice(3, 3, 3, 6, 5, 5, 4, 4, 4);
  await player.otherParts();
  await player.press(/^Foot/, panel);
  await expect(player.card("Dodge: Foot")).toBeVisible();
  await player.expectRoll({ target: 15 });
  await expect(gm.card("Throwing Axe at Brunna")).toContainText("Brunna avoids it.");
  await expect
    .poll(() => gm.withToken("Brunna", ({ actor }) => [actor.system.FP.value, actor.statuses.has("prone")]))
    .toEqual([13, true]);
});

test("a Committed throw costs 2 on every defense until the thrower's next turn, and All-Out allows none", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(duel({ gap: 5 })));
  await player.select("Brunna");
  await throwByMacro(player, { maneuver: "committedStrong" });
  await rollFromSheet(player, "Brunna", "Dodge", [3, 3, 3]);
  await player.expectRoll({ roll: 9, target: 8 });
  const panel = await player.hud("Brunna", "Defend");
  for (const expected of [/ 8 /, /10 /]) {
    await gm.press(/^End turn/);
    await expect(button(panel, /^Dodge: Torso/)).toHaveText(expected);
  }
  await player.withToken("Brunna", (token) => token.setManeuver("aoa_strong"));
  await expect(panel).toContainText("There is no defense after an All-Out Attack.");
});

test("a random location is rolled first, can be changed, and each copy of an actor answers for itself", async ({
  table,
}) => {
  const tokens = [1, 2, 3].map((number) => ({
    actor: "Goblin",
    name: `Goblin ${number}`,
    at: [9, 14 + 2 * number],
    rotation: 90,
  }));
  const [player, gm] = await bothAt(table(duel({ tokens })));
  await throwAt(player, "Goblin 3", { location: "?" });
  await player.dice(5, 5, 5);
  await player.press("Roll location");
  const attack = gm.card("Javelin at Goblin 3");
  await expect(button(attack, "Dodge (Hand: 9)")).toBeVisible();
  await rollFromSheet(gm, "Goblin 1", "Dodge", [1, 1, 1]);
  await gm.choose(attack, "Location", "Left Leg");
  await expect(button(attack, "Dodge (Left Leg: 8)")).toBeVisible();
  await gm.press("No defense");
  await expect(player.card("Javelin at Goblin 3")).toContainText("Goblin 3 is hit.");
  await player.press(/^Damage/);
  await expect(gm.card("points")).toContainText("To Goblin 3: Left Leg.");
});

test("a critical hit allows no defense, and its result and half damage go to the damage card", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 25 })));
  await throwAt(player, "Orc", { dice: [1, 1, 1] });
  await expect(gm.card("Javelin at Orc")).toContainText("A critical hit allows no defense.");
  await expect(button(gm.card("Javelin at Orc"), /Dodge|Parry/)).toHaveCount(0);
  await player.dice(2);
  await player.press("Triple damage");
  await expect(gm.card("12 points")).toContainText("Halved by range.");
});

test("an unknown part is asked about once, and the GM can rule on any part", async ({ table }) => {
  const squid = orc({
    locations: [
      { where: "Torso", penalty: "0", dr: 0 },
      { where: "Extremity", penalty: "-2", dr: 0 },
    ],
  });
  const [player, gm] = await bothAt(table(duel({ actors: [hurler(), squid] })));
  await throwAt(player, "Orc", { location: "Extremity" });
  await gm.press("Dodge (Extremity: ?)");
  await gm.choose(gm.window("What part is"), "Part", "tentacle");
  await gm.press("Save");
  await expect(button(gm.chat, "Dodge (Extremity: 8)")).toBeVisible();

  await gm.hud("Orc", "Defend");
  await gm.gear("Body");
  await gm.page.getByLabel("Loss of mobility").fill("2");
  await gm.shoot("body");
  await gm.press("Save");
  await expect(button(gm.chat, "Dodge (Extremity: 6)")).toBeVisible();
});

test("a hidden attacker stays unnamed, a blind defense stays secret, and a deleted token gives a message", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(duel({ gap: 5, generation: 13 })));
  await gm.withToken("Orc", ({ document }) => document.update({ hidden: true }));
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc" });
  await expect(button(player.card("Throwing Axe"), "Dodge (Torso: 6)")).toBeVisible();
  await expect(player.chat).not.toContainText("Orc");

  await gm.withToken("Orc", ({ document }) => document.update({ hidden: false }));
  await gm.page.evaluate(() => game.settings.set("core", "rollMode", "blindroll"));
  await throwAt(player, "Orc");
  await gm.dice(6, 6, 5);
  await gm.press(/^Dodge \(Torso: 7/);
  await expect(player.card("Javelin at Orc")).toContainText("Orc has defended in secret.");
  await expect(button(player.card("Javelin at Orc"), "Damage")).not.toHaveClass(/primary/);

  await throwAt(player, null);
  await gm.withToken("Orc", ({ document }) => document.delete());
  await expect(gm.card("Javelin at Orc")).toContainText("The token or actor of Orc has been deleted.");
});

test("an attack with no target can still be answered", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await rollFromSheet(gm, "Orc", 'M:"Axe (Swing)"', [3, 3, 3]);
  await player.select("Brunna");
  await player.press("Defend with my token");
  await player.dice(2, 2, 2);
  await player.press(/^Parry: Spear/);
  await expect(gm.card("Axe")).toContainText("Brunna avoids it.");
});

test("the sheet's link that adds a shield counts it once, and still counts posture", async ({ table }) => {
  test.skip(HAS_GGA_1, "The sheet of GGA 1.0 has no such link.");
  const shielded = hurler();
  shielded.system.defenses = { dodge: { bonus: 2 } };
  const player = await table(duel({ actors: [shielded, orc()] })).join("player");
  await player.setStatus("Brunna", "prone");
  await rollFromSheet(player, "Brunna", "Dodge +2 DB", [3, 3, 3]);
  await player.expectRoll({ roll: 9, target: 9 });
});

test("damage that GGA would misread arrives whole: ignoring DR, and a maximum with a divisor", async ({ table }) => {
  const ranged = [thrown("Ghost Dart", 16, "2d(∞) imp", "24/40"), thrown("Bodkin", 16, "2d(2) imp", "24/40")];
  const [player, gm] = await bothAt(table(duel({ gap: 2, actors: [hurler({ ranged }), orc()], rules: WOUNDS })));
  await throwAt(player, "Orc", { dice: [3, 3, 3, 4, 4] });
  await player.press("Damage (2d (∞) imp)");
  await expect(gm.chat).toContainText("8 points");
  await player.dice(1, 1, 1);
  await throwByMacro(player, { weapon: "Bodkin" });
  await player.press("Maximum damage");
  await expect(gm.messages.last()).toContainText(/DR 1\b/);
});

test("under libWrapper, rolls still join and a private card stays private", async ({ table }) => {
  const before = (page) =>
    page.addInitScript(() => {
      if (location.search.includes("user=gm")) localStorage.setItem("core.messageMode", '"gm"');
    });
  const world = table({ ...duel({ gap: 2 }), modules: ["lib-wrapper"] });
  const player = await world.join("player", { before });
  const gm = await world.join("gm", { before });
  for (const answer of ["Dodge (Torso: 7)", "No defense"]) {
    await throwAt(player, answer === "No defense" ? null : "Orc");
    await gm.dice(5, 5, 5);
    await gm.press(answer);
    await expect(gm.card("Javelin at Orc")).toContainText("Orc is hit.");
  }
  await expect.poll(() => player.countMessages()).toBe(4);
  await expect(player.shownMessages.last()).toContainText("Orc has defended in secret.");
  await expect(player.chat).not.toContainText(/Orc is hit|No defense/);
});

test("each open attack can be answered from the sheet or an open window, until its attacker's next turn", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(duel({ gap: 2 })));
  const swing = (dice) => rollFromSheet(gm, "Orc", 'M:"Axe (Swing)"', dice);
  const panel = await player.hud("Brunna", "Defend");
  await gm.setTarget("Brunna");
  for (const dice of [
    [3, 3, 3],
    [3, 3, 4],
    [5, 5, 5],
  ]) {
    await swing(dice);
  }
  await expect(panel).toContainText("Against Axe");
  await player.dice(2, 3, 3);
  await player.press(/^Dodge: Torso/, panel);
  await expect(panel).toHaveCount(0);
  await rollFromSheet(player, "Brunna", "Dodge", [2, 3, 3]);
  await expect(gm.chat.getByText("Brunna avoids it.")).toHaveCount(2);

  await swing([3, 3, 3]);
  await expect(await player.hud("Brunna", "Defend")).toContainText("Against Axe");
  await gm.press(/^End turn/);
  await expect(panel).not.toContainText("Against Axe");
});

test("a sheet's Parry rolls a random location first, and has the penalty for a throw", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 3 })));
  await throwAt(player, "Orc", { location: "?" });
  await expect(await gm.hud("Orc", "Defend")).toContainText("Roll location");
  await gm.shoot("unplaced");
  await gm.page.keyboard.press("Escape");
  await gm.dice(1, 2, 2, 3, 3, 3);
  await clickRoll(gm, await gm.openSheet("Orc"), 'P:"Axe (Swing)"');
  await confirmRoll(gm);
  await gm.expectRoll({ roll: 9, target: 8 });
  await player.press(/^Damage/);
  await expect(player.chat).toContainText("To Orc: Face.");
});

test("a location that is changed on the card holds through Options", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 3 })));
  await throwAt(player, "Orc", { location: "Face" });
  await gm.choose(gm.chat, "Location", "Left Leg");
  await gm.press("Options");
  await gm.dice(5, 5, 4);
  await gm.press(/^Parry/, gm.window("Defend: Orc"));
  await expect(player.chat).toContainText("Orc is hit.");
  await player.press(/^Damage/);
  await expect(player.chat).toContainText("To Orc: Left Leg.");
});
