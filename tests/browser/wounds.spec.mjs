import { hurler, orc } from "../host/worlds/characters.mjs";
import { maneuverRow } from "./locators.mjs";
import { applyInDialog, bothAt, performInGga, rollFromSheet, throwAt, throwByMacro } from "./moves.mjs";
import { expectHealth, fpOf, healthOf } from "./readings.mjs";
import { switchOnWounds } from "./settings-moves.mjs";
import { atOnce } from "./settling.mjs";
import { duel, expect, PROFILES, profileName, test } from "./table.mjs";
import { manualActors, wounding } from "./worlds.mjs";

/** The orc's axe, from its sheet: 1d+4 cutting at Brunna, who has 16 HP and DR 2. */
async function axeBrunna(gm, die) {
  await gm.setTarget("Brunna");
  await rollFromSheet(gm, "Orc", 'D:"Axe (Swing)"', [die]);
}

for (const profile of PROFILES) {
  test(`a running All-Out throw with effort at a face, to its wound, in 12 actions (${profileName(profile)})`, async ({
    table,
  }) => {
    const [player, gm] = await bothAt(table(wounding({ ...profile, gap: 8 })));
    await player.drag("Brunna", [3, 0]);
    await player.target("Orc");
    const panel = await player.hud("Brunna", "Attack");
    await player.choose(panel, "Extra Effort", "15");
    await player.choose(panel, "Location", "Face");
    await player.dice(3, 3, 3, 2, 3, 3, 1);
    await player.click(maneuverRow(panel, "allOutStrong"));
    await gm.dice(5, 5, 5, 3, 3, 3, 3, 3, 3);
    await gm.press("Dodge (Face: 8)");
    await expect(player.chat).toContainText("Orc is hit.");
    await player.press("Damage (1d+5 imp)");
    await expect(gm.chat).toContainText("Orc, Face: Crippled (0)");
    await gm.press("Apply wound");
    await gm.press("Consciousness (12)");
    await expect(gm.chat).toContainText("Still conscious.");
    await gm.press("Knockdown (7)");
    await expectHealth(gm, "Orc", { hp: 12, severity: "0", statuses: ["prone", "reeling", "shock4", "stun"] });
    expect(player.actions + gm.actions).toBeLessThanOrEqual(12);
    await expect(player.step("Wound: Face")).toHaveText(/^\s*Orc: Wound: Face\s*Crippled\s*$/);
    await gm.shoot("wound");

    await gm.press(/^End turn/);
    await gm.press(/^End turn/);
    await expectHealth(gm, "Orc", { statuses: ["prone", "reeling", "stun"] });
    await gm.pressInWorking("Undo", "Wound: Face");
    await expect(gm.window("Undo this step?")).toContainText(/Orc: Consciousness\s*Orc: Knockdown/);
    await gm.press("Undo them all");
    await expectHealth(gm, "Orc", { severity: "", statuses: [] });
    await player.pressInWorking("Undo", "ST is boosted");
    await player.press("Undo them all");
    await expect.poll(() => fpOf(player, "Brunna")).toBe(14);
  });
}

test("ten hits on ten orcs cost the GM one click, and mooks can drop", async ({ table }) => {
  const tokens = Array.from({ length: 10 }, (_, index) => ({
    actor: "Orc",
    name: `Mook ${index}`,
    at: [7, 3 + 2 * index],
    rotation: 90,
  }));
  const [player, gm] = await bothAt(table(wounding({ tokens }, { mooksDropAt: "0" })));
  await player.select("Brunna");
  for (const [index, { name }] of tokens.entries()) {
    await player.setTarget(name);
    await player.dice(3, 3, 3, index === 1 ? 2 : 6);
    await throwByMacro(player);
    await player.press(/^Damage/, player.card(`Javelin at ${name}`));
    await expect(gm.chat).toContainText(`${name}, Torso:`);
  }
  await gm.dice(2, 2, 2, 5, 5, 5, 5, 5, 4, ...Array(24).fill(5));
  await expect(gm.card("Javelin at Mook 9")).toContainText(/Hits are waiting on Mook 0.*Mook 7.*, and on more\./);
  await gm.press("Resolve them all");
  // Some thirty writes, each of which both clients draw.
  await expect(gm.messages).toHaveCount(21, { timeout: 60_000 });
  await expect(gm.card("Mook 9")).toContainText("Block: Buckler · Avoided");
  await gm.shoot("batch");
  await expectHealth(gm, "Mook 0", { severity: "", statuses: [] });
  await expectHealth(gm, "Mook 1", { severity: "-2", statuses: ["prone", "shock4", "stun"] });
  await expectHealth(gm, "Mook 9", { severity: "0", statuses: ["prone", "reeling", "sleeping"] });
  await expect(player.card("Javelin at Mook 0")).toContainText("Mook 0 avoids it.");
  expect(gm.actions).toBe(1);
  await gm.press("Undo");
  await expectHealth(gm, "Mook 9", { severity: "", statuses: [] });
  await expectHealth(gm, "Mook 8", { severity: "0" });
});

test("two clicks at once make one wound, and two wounds at once both stay", async ({ table }) => {
  const [player, gm] = await bothAt(table(wounding()));
  const wounds = (await player.hud("Brunna", "Wounds")).getByRole("listitem");
  const applyAtOnce = (...cards) =>
    atOnce([player, gm], (client, index) =>
      client.card(cards[index]).getByRole("button", { name: "Apply wound" }).dblclick(),
    );
  await axeBrunna(gm, 1);
  await applyAtOnce("5 points", "5 points");
  await expect(gm.chat).toContainText("Someone else did this first");
  await expect(wounds).toHaveCount(1);
  await axeBrunna(gm, 6);
  await axeBrunna(gm, 3);
  await applyAtOnce("10 points", "7 points");
  await expect(wounds).toHaveCount(3);
  await expectHealth(player, "Brunna", { hp: 16, severity: "-1" });
});

test("wounds survive a reload, a re-import and the switch; a refused write is made again", async ({ table }) => {
  const world = table(wounding());
  const [player, gm] = await bothAt(world);
  await axeBrunna(gm, 3);
  world.refuses = ({ type }) => type === "Actor";
  await player.press("Apply wound");
  await expect(player.notices).toContainText("lacks permission");
  expect(world.documents.Actor[0].flags["heave-ho"].ledger).toBeUndefined();
  expect(world.documents.ActiveEffect).toEqual([]);
  world.refuses = () => false;
  await expectHealth(player, "Brunna", { severity: "-2" });
  // The refusal was meant, so the fixture must not fail the test for it.
  world.log.length = 0;
  player.errors.length = 0;
  // GGA's importer writes all but its tracker of wounds.
  const { conditionalinjury: _, ...imported } = hurler().system;
  await gm.withToken("Brunna", ({ actor }, system) => actor.update({ system }), imported);
  for (const answer of ["Cancel", null]) {
    await gm.rules("Wounds");
    await gm.page.getByLabel("Conditional Injury", { exact: true }).click();
    await gm.press("Save");
    if (answer) await gm.press(answer, gm.window("Turn wounds into lost HP?"));
  }
  await player.reload();
  await expect(await player.hud("Brunna", "Wounds")).toContainText(/Major wound \(−2\)\s*7 days left/);
  await expectHealth(player, "Brunna", { severity: "-2" });
});

test("switching offers to convert HP both ways, and a Severity typed into GGA is taken over", async ({ table }) => {
  const brunna = hurler();
  const typed = orc();
  brunna.system.HP.value = 9;
  typed.system.conditionalinjury.injury = { severity: "-1", daystoheal: 8 };
  const gm = await table(duel({ actors: [brunna, typed] })).join("gm");
  await switchOnWounds(gm);
  await gm.press("Turn into wounds");
  await expectHealth(gm, "Brunna", { hp: 16, severity: "-2" });
  const panel = await gm.hud("Orc", "Wounds");
  await gm.press("Add a wound");
  await gm.choose(gm.window("Add a wound"), "Location", "Left Arm");
  await gm.press("Save");
  await expect(panel).toContainText(/Reeling \(−1\)\s*8 days left[\s\S]*Left Arm/);
  await gm.menu("Compendium", "Macro: Turn wounds into lost HP");
  await gm.press("Turn into lost HP");
  await expectHealth(gm, "Brunna", { hp: 9, severity: "" });
});

test("the Wounds window: pain, bleeding, First Aid, healing, editing and days for the party @pictured", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(wounding({}, { pain: true, bleeding: true, firstAid: true, fatigue: true })));
  await axeBrunna(gm, 6);
  await player.press("Apply wound");
  const panel = await player.hud("Brunna", "Wounds");
  await player.dice(3, 3, 3, 5, 5, 5);
  await player.press("Pain (14)", panel);
  await player.press("Bleeding (11)", panel);
  await expect(panel).toContainText("Blood loss lowers maximum FP by 1.");
  await expectHealth(player, "Brunna", { statuses: ["bleed", "reeling", "severe_pain", "shock4"] });
  await player.shoot("wounds");
  const setRules = (switches) =>
    gm.page.evaluate((changes) => {
      const rules = game.settings.get("heave-ho", "rules");
      return game.settings.set("heave-ho", "rules", { ...rules, wounds: { ...rules.wounds, ...changes } });
    }, switches);
  await setRules({ pain: false, bleeding: false });
  await expectHealth(player, "Brunna", { statuses: ["reeling", "shock4"] });
  await setRules({ pain: true, bleeding: true });
  await player.press("Treat");
  await player.choose(player.window("Treat"), "Kind", "firstAid");
  await player.page.getByLabel("Healer's roll").fill("25");
  await player.press("Save");
  await expect(player.window("Treat").getByRole("alert")).toHaveText("Healer's roll is too large. The most is 18.");
  await player.page.getByLabel("Healer's roll").fill("9");
  await player.page.getByLabel("HP that it restores").fill("3");
  await player.press("Save");
  await expect(panel).toContainText(/Major wound \(−2\)\s*7 days left · enough to knock one down\s*Set pain aside/);
  await player.press("Edit");
  await player.page.getByLabel("Days left").fill("4");
  await player.press("Save");
  await expect(panel).toContainText("Minor wound (−3)");
  await gm.menu("Compendium", "Macro: Let days pass for the party");
  await gm.page.getByLabel("Days", { exact: true }).fill("4");
  await gm.press("Save");
  await expect(panel).toContainText("No wounds.");
  await player.setFigure("Brunna", "FP", -4);
  await player.press("Wound from fatigue");
  await expect(panel).toContainText("Minor wound (−3)");
  await expect(panel.getByText("Wound from fatigue")).toHaveCount(0);
});

test("only the third goblin is wounded, until the GM corrects the target", async ({ table }) => {
  const tokens = [1, 2, 3].map((number) => ({ actor: "Goblin", name: `Goblin ${number}`, at: [7, 14 + 2 * number] }));
  const [player, gm] = await bothAt(table(wounding({ tokens })));
  const severities = () => Promise.all(tokens.map(async ({ name }) => (await healthOf(gm, name)).severity));
  await throwAt(player, "Goblin 3", { dice: [2, 2, 3, 1] });
  await player.press(/^Damage/);
  await gm.press("Apply wound");
  await expect.poll(severities).toEqual(["", "", "0"]);
  await gm.pressInWorking("Correct");
  await gm.choose(gm.window("Adjust a hit"), "Victim", { label: "Goblin 1" });
  await gm.page.getByLabel("Damage points").fill("2");
  await gm.shoot("adjust");
  await gm.press("Apply wound", gm.window("Adjust a hit"));
  await expect.poll(severities).toEqual(["-1", "", ""]);
  await expect(gm.chat).toContainText("This hit was applied to someone other than Goblin 3.");
});

test("Correct asks before it takes a wound's rolls back, and keeps the form if the GM declines", async ({ table }) => {
  const [player, gm] = await bothAt(table(wounding()));
  await throwAt(player, "Orc", { dice: [2, 2, 3, 4] });
  await player.press(/^Damage/);
  await gm.dice(6, 5, 5, 3, 3, 3, 3, 3, 3);
  await gm.press("Resolve");
  const { severity } = await healthOf(gm, "Orc");
  await gm.pressInWorking("Correct");
  const form = gm.window("Adjust a hit");
  await form.getByLabel("Damage points").fill("3");
  await gm.press("Apply wound", form);
  await gm.press("Cancel", gm.window("Undo"));
  await expect(form).toContainText("The injury has been left as it was.");
  await expectHealth(gm, "Orc", { severity });
  await gm.press("Apply wound", form);
  await gm.press("Undo them all", gm.window("Undo"));
  await expect.poll(async () => (await healthOf(gm, "Orc")).severity).not.toBe(severity);
});

for (const simple of [false, true]) {
  test(`in GGA's ${simple ? "simple" : "full"} dialog, several hits are wounds and cost no HP`, async ({ table }) => {
    const gm = await table(wounding({ settings: { "gurps.combat-simple-damage": simple } })).join("gm");
    await gm.setTarget("Brunna");
    await gm.dice(1, 6);
    await performInGga(gm, "Orc", { type: "damage", formula: "1d+4", damagetype: "cut", orig: "" }, ["1", "2"]);
    await expect(gm.card("10 points")).toBeVisible();
    for (const expected of [gm.chat.getByText("Wound: Torso").nth(1), gm.notices.getByText("already been applied")]) {
      await gm.withToken("Brunna", ({ actor }) =>
        actor.handleDamageDrop(game.messages.contents[0].flags.gurps.transfer.payload),
      );
      await gm.shoot("host-dialog");
      await (simple ? gm.press("Apply wound", gm.window("Apply Damage")) : applyInDialog(gm, "apply-injury-publicly"));
      await expect(expected).toBeVisible();
      await expect(gm.window("Apply Damage")).toHaveCount(0);
    }
    await expectHealth(gm, "Brunna", { hp: 16, severity: "-1" });
  });
}

test("a hit from before the switch is not resolved by itself, and a hidden token's wound is whispered", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(duel({ gap: 5 })));
  await throwAt(player, "Orc", { dice: [2, 2, 3, 4] });
  await player.press(/^Damage/);
  await expect(gm.chat).toContainText("Apply damage to Orc");
  await switchOnWounds(gm);
  await expect(gm.chat).toContainText("it may have cost HP already");
  await expect(gm.chat.getByRole("button", { name: /^Resolve/ })).toHaveCount(0);
  await gm.withToken("Orc", ({ document }) => document.update({ hidden: true }));
  await gm.press("Apply wound");
  await expect(gm.chat).toContainText("Wound: Torso");
  await expect.poll(() => player.countMessages()).toBe(3);
  await expect(player.chat).not.toContainText("Wound:");
  await gm.press("Undo", gm.card("Wound: Torso"));
  await expect(gm.chat).toContainText("it may have cost HP already");
});

test("a click on a card survives another user's move between press and release", async ({ table }) => {
  const [player, gm] = await bothAt(table(wounding()));
  await axeBrunna(gm, 3);
  await player.page.getByRole("button", { name: "Apply wound" }).hover();
  await player.page.mouse.down();
  await gm.withToken("Orc", ({ document }) => document.update({ rotation: 45 }));
  await expect.poll(() => player.withToken("Orc", ({ document }) => document._source.rotation)).toBe(45);
  await player.page.mouse.up();
  await expect(player.chat).toContainText("Wound: Torso");
});

test("a second click on Damage, while the server is slow, rolls nothing", async ({ table }) => {
  const player = await table(wounding()).join("player");
  await throwAt(player, "Orc");
  const held = [];
  await player.routeWrites((route) => held.push(route));
  await player.press(/^Damage/);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await player.dice(6);
  // A busy card takes no pointer, but a key still reaches its button.
  await player.page.getByRole("button", { name: /^Damage/ }).press("Enter");
  await player.delayWrites(0);
  for (const route of held) await route.continue();
  await expect(player.chat).toContainText("To Orc.");
  expect(await player.page.evaluate(() => standIn.queuedDice)).toEqual([6]);
});

test("undoing one of two wounds keeps the shock that the other causes", async ({ table }) => {
  const [player, gm] = await bothAt(table(wounding()));
  for (const count of [1, 2]) {
    await axeBrunna(gm, 3);
    await player.press("Apply wound");
    await expect(player.chat.getByText("Wound: Torso")).toHaveCount(count);
  }
  for (const statuses of [["shock4"], []]) {
    await player.click(player.chat.getByRole("button", { name: "Undo" }).first());
    await expect(player.chat.getByRole("button", { name: "Undo" })).toHaveCount(statuses.length);
    await expectHealth(player, "Brunna", { statuses });
  }
});

test("with the rule off, Adjust fills in GGA's dialog, and a player is told that the GM applies it", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(duel({ gap: 13 })));
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc", location: "Left Leg", dice: [1, 2, 2, 4] });
  await player.press("No defense");
  await gm.press(/^Damage/);
  await expect(player.chat).toContainText("The GM applies damage at this table.");
  await expect(player.chat.getByRole("button", { name: /^(Apply damage to|Adjust)/ })).toHaveCount(0);
  await gm.press("Adjust");
  await expect(gm.window("Apply Damage").locator("[name=hitlocation]:checked")).toHaveValue("Left Leg");
  await expect(gm.window("Apply Damage").locator("#specials-range12D")).toBeChecked();
  await applyInDialog(gm, "apply-injury-publicly");
  // Half of 8 is 4, and cutting makes it 6.
  await expectHealth(gm, "Brunna", { hp: 10, severity: "" });
});

test("damaged or newer wounds are kept and reported", async ({ table }) => {
  const entries = {
    bad: { at: 1, wound: { severity: "lots" } },
    good: { at: 2, wound: { location: "Torso", part: "torso", severity: -2, quiet: true } },
  };
  const flags = [
    { version: 1, entries },
    { version: 4, entries },
  ].map((ledger) => ({ flags: { "heave-ho": { ledger } } }));
  const world = table(wounding({ actors: [hurler(flags[0]), orc(flags[1])] }));
  const gm = await world.join("gm");
  await expect(await gm.hud("Brunna", "Wounds")).toContainText("Major wound");
  await expect(gm.notices).toContainText("A wound record of Brunna cannot be read.");
  await gm.page.keyboard.press("Escape");
  await gm.press("Add a wound", await gm.hud("Orc", "Wounds"));
  await gm.press("Save");
  await expect(gm.window("Add a wound")).toContainText("is from a newer version");
  expect(world.documents.Actor.map((actor) => actor.flags["heave-ho"].ledger.entries.bad)).toEqual([
    entries.bad,
    entries.bad,
  ]);
});

test("wounds work in another game system, with armor typed into our form", async ({ table }) => {
  const actors = manualActors();
  const [player, gm] = await bothAt(table(wounding({ system: "other", actors })));
  const panel = await gm.hud("Orc", "Wounds");
  await gm.gear("Physique");
  await gm.page.getByLabel("DR", { exact: true }).fill("2-4");
  await gm.press("Save");
  await expect(gm.window("Setup")).toContainText("DR “2-4” holds several values.");
  await gm.page.getByLabel("DR", { exact: true }).fill("2; 1");
  await gm.press("Save");
  await throwAt(player, "Orc", { dice: [3, 3, 3, 4] });
  await player.press("Damage (1d+1 imp)");
  await gm.dice(6, 5, 4);
  await gm.press("Resolve");
  await expect(panel).toContainText("Major wound (−2)");
});
