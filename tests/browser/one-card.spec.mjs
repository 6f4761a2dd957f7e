/** An exchange as one card, with the display that a new user has. */

import { RELEASE } from "../release.mjs";
import { expectAccessible } from "./access.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, hitOrc, shootThemes, throwAt, throwByMacro } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

const fight = (world) => duel({ rules: WOUNDS, ...world });

const buttonsOn = (client) => client.shownMessages.last().locator("button:visible");
const heightOf = async (locator) => (await locator.boundingBox()).height;

const shootCard = (client, name) => shootThemes(client, `card-${name}`, client.shownMessages.last());

test("a javelin is one card from the throw to its wound's last roll, for GM and player @pictured", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(fight()));
  await throwAt(player, "Orc", { location: "Face", maneuver: "allOutStrong", dice: [1, 2, 2] });
  await expect(player.shownMessages).toContainText([/Brunna → Orc[\s\S]*5 against 7\s*On target/]);
  await expect(buttonsOn(gm).first()).toHaveText(/^Dodge \(Face: \d+\)\d+%$/);
  await expect(gm.shownMessages.locator("button.heave-ho-primary:visible")).toHaveCount(1);
  await expect(buttonsOn(gm).filter({ hasText: "Damage" })).toHaveCount(0);
  await shootCard(gm, "waiting");

  await gm.dice(6, 5, 4);
  await gm.press(/^Dodge \(Face/);
  await expect(player.shownMessages.locator(".heave-ho-step").last()).toHaveText(/^\s*Dodge\s*Fails\s*$/);
  await shootCard(player, "struck");
  await player.dice(3);
  await player.press(/^Damage/);
  await expect(buttonsOn(gm).filter({ hasText: "Apply wound" })).toBeVisible();
  await shootCard(gm, "damaged");
  await gm.press("Apply wound");
  await gm.dice(5, 5, 4);
  await gm.press(/^Consciousness/);

  for (const client of [gm, player]) {
    await expect(client.shownMessages).toHaveCount(1);
    await expect(client.shownMessages.locator(".heave-ho-result")).toContainText(/wound to the Face[\s\S]*Passes out/);
    expect(await heightOf(client.shownMessages)).toBeLessThanOrEqual(360);
  }
  await expect(player.shownMessages.last()).not.toContainText("14 against");
  await shootCard(gm, "wounded");
  await shootCard(player, "wounded-player");
  await gm.shoot("one-card", gm.shownMessages);

  await player.reload();
  await expect(player.shownMessages).toHaveCount(1);
  await player.click(player.shownMessages.getByText("Working"));
  await expect(player.shownMessages.last()).toContainText("Half damage from 31.2 yd, and it reaches 52 yd");
  await shootCard(player, "working");
  await player.press("Show each message");
  await expect.poll(() => player.shownMessages.count()).toBeGreaterThan(4);
  await player.press("Fold into one card");
  await expect(player.shownMessages).toHaveCount(1);
  await expectAccessible(gm, ".heave-ho-exchange .heave-ho-card");
});

test("Undo takes back the newest step, the pick of a location outlasts a new message, and folding can be off", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(fight()));
  await throwAt(player, "Orc");
  await gm.choose(gm.shownMessages, "Location", "Left Arm");
  await player.dice(3);
  await player.press(/^Damage/);
  await expect(gm.shownMessages.locator(".heave-ho-step")).toHaveCount(2);
  await gm.dice(1, 2, 2);
  await gm.press(/^Dodge \(Left Arm/);
  await expect(player.shownMessages.locator(".heave-ho-result")).toHaveText("Dodged");
  await shootCard(player, "dodged");
  await gm.press("Undo");
  await expect(player.shownMessages.locator(".heave-ho-result")).toHaveCount(0);
  await expect(buttonsOn(gm).first()).toContainText("Dodge");

  await player.menu("Settings", "Choose your display");
  await player.page.getByLabel("One card for an exchange").uncheck();
  await player.press("Save");
  await expect(player.shownMessages).toHaveCount(3);
  await expect(gm.shownMessages).toHaveCount(1);
});

test("ten attacks fill at most two screens of chat", async ({ table }) => {
  test.slow();
  const gm = await table(fight()).join("gm");
  await gm.select("Brunna");
  await gm.setTarget("Orc");
  for (let count = 1; count <= 10; count += 1) {
    await gm.dice(2, 2, 3);
    await throwByMacro(gm);
    await gm.press("No defense");
    await gm.dice(1);
    await gm.press(/^Damage/);
    await gm.dice(...Array(12).fill(2));
    await gm.press("Resolve");
    await expect(gm.shownMessages.locator(".heave-ho-result")).toHaveCount(count);
    await gm.page.evaluate(() => standIn.queuedDice.splice(0));
  }
  await expect(gm.shownMessages).toHaveCount(10);
  const heights = await Promise.all((await gm.shownMessages.all()).map(heightOf));
  // A sidebar at 1080 px has about 900 for its log, and 8 between messages.
  expect(heights.reduce((sum, height) => sum + height + 8, 0)).toBeLessThanOrEqual(2 * 900);
  await gm.shoot("ten-attacks");
});

test("a message's own text says what happened, and no more than everyone may know", async ({ table }) => {
  const world = table(fight({ tokens: [{ actor: "Goblin", at: [9, 16], disposition: -2 }] }));
  const gm = await world.join("gm");
  const texts = () =>
    gm.page.evaluate(() => game.messages.contents.map(({ content }) => content.replace(/<.*?>/g, "")));
  for (const name of ["Orc", "Goblin"]) {
    await gm.setTarget(name);
    await throwAt(gm, null);
    await gm.press("No defense");
    await gm.dice(3);
    await gm.press(/^Damage/);
    await gm.press("Apply wound");
    await expect(gm.shownMessages.last().locator(".heave-ho-result")).toBeVisible();
  }
  const wounds = (await texts()).filter((text) => text.includes("Wound: Torso"));
  expect(wounds).toEqual([
    expect.stringMatching(/^Orc: Wound: Torso · \D+$/),
    expect.stringMatching(/^Someone unseen: Wound: Torso · \D+$/),
  ]);
  expect(await texts()).toContain("Orc: No defense");
});

test("hooks announce a throw, a defense and an injury, with only what each user may know", async ({ table }) => {
  const [player, gm] = await bothAt(table(fight()));
  for (const { page } of [player, gm]) {
    await page.evaluate(() => {
      globalThis.heard = [];
      globalThis.fields = {};
      for (const hook of ["throw", "defense", "injury"]) {
        Hooks.on(`heave-ho.${hook}`, (told) => {
          const { token, target, attacker, message: _, ...rest } = told;
          fields[`heave-ho.${hook}`] = Object.keys(told);
          heard.push({ hook, names: [token, target ?? attacker].map((own) => own?.name), ...rest });
        });
      }
    });
  }
  await throwAt(player, "Orc");
  await gm.dice(6, 5, 4);
  await gm.press(/^Dodge \(/);
  await player.dice(3);
  await player.press(/^Damage/);
  await gm.press("Apply wound");
  const heardBy = ({ page }) => page.evaluate(() => heard);
  await expect
    .poll(() => heardBy(player))
    .toEqual([
      { hook: "throw", names: ["Brunna", "Orc"], isAuthor: true, weapon: "Javelin", spot: null, hit: true },
      { hook: "defense", names: ["Orc", "Brunna"], isAuthor: false, kind: "dodge", avoided: false },
      { hook: "injury", names: ["Orc", undefined], isAuthor: false, location: "Torso", effect: expect.any(String) },
    ]);
  await expect.poll(async () => (await heardBy(gm))[2]).toMatchObject({ isAuthor: true, severity: expect.any(Number) });
  const fields = await player.page.evaluate(() => globalThis.fields);
  for (const [hook, released] of Object.entries(RELEASE.cardHooks)) {
    expect(fields[hook], hook).toEqual(expect.arrayContaining(released));
  }
});

test("a throw for distance says how far it went, and a curveball costs the defense", async ({ table }) => {
  const techniques = [{ skill: "Sports (Javelin)", name: "Curveball", toHit: -1, defense: -2 }];
  const [player, gm] = await bothAt(table(fight({ gap: 2, rules: { missiles: { sportSkills: true }, techniques } })));
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.press("For distance");
  await expect(maneuverRow(panel)).toContainText("(roll 16)");
  await player.dice(3, 3, 3);
  await player.click(maneuverRow(panel));
  await expect(gm.shownMessages.locator(".heave-ho-result")).toHaveText("It goes 40 yd");
  await expect(buttonsOn(gm)).toHaveText(["Undo"]);
  await shootCard(gm, "distance");

  await throwAt(player, null);
  const plain = Number(/(\d+)\)/.exec(await buttonsOn(gm).first().textContent())[1]);
  await player.choose(await player.hud("Brunna", "Attack"), "Skill", "Sports (Javelin)");
  await player.choose(panel, "Technique", "Curveball");
  await player.dice(1, 2, 2);
  await player.click(maneuverRow(panel));
  await player.skipReady();
  await expect(buttonsOn(gm).first()).toContainText(`Dodge (Torso: ${plain - 2})`);
  await player.expectLabels("Max 52 yd");
});

test.describe("for a user who has opened no Working", () => {
  test.use({ readsWorking: false });

  test("it is drawn when it is opened, by mouse or by key, and then follows the exchange", async ({ table }) => {
    const [player, gm] = await bothAt(table(fight({ gap: 3 })));
    const working = (client) => client.shownMessages.last().locator(".heave-ho-steps");
    await hitOrc(player, gm);
    await gm.press("Apply wound");
    await expect(working(gm)).toHaveText("Working");
    await gm.press("Undo");

    await gm.click(working(gm).locator("summary"));
    await expect(gm.step("Undone")).toBeVisible();
    await working(player).locator("summary").press("Enter");
    await expect(player.step("Javelin at Orc")).toBeVisible();
    await expect(player.step("Javelin at Orc")).toContainText("Range");
    await expect(working(player).locator("summary")).toBeFocused();

    await gm.press("Apply wound");
    await gm.click(working(gm).locator("summary"));
    await expect(working(gm).getByText("Undone")).toHaveCount(1);
    await expect(gm.step("Orc: Wound")).not.toContainText("Undone");
  });
});
