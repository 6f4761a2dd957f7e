/** However late a write is, its roll gets its card. If the write is lost, the user is told and nothing is spent. */

import { delayedBy } from "./client.mjs";
import { button, maneuverRow } from "./locators.mjs";
import { bothAt, shootThemes, throwAt } from "./moves.mjs";
import { expectHealth, fpOf, maneuverOf } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";

const USE_UP = { missiles: { useUp: true } };

const javelinsOf = (client) =>
  client.withToken("Brunna", ({ actor }) => Object.values(actor.system.equipment.carried)[0].count);

/** GGA saves its count of attacks on the token, between the roll and its message. */
const isCount = ({ type, data }) => type === "Token" && data.flags?.gurps?.tokenActions?.totalAttacks === 1;

const vetoNext = ({ page }) => page.evaluate(() => Hooks.once("preCreateChatMessage", () => false));

test("with each write delayed by 6 seconds, a throw runs to its injury on one card", async ({ table }) => {
  test.setTimeout(480_000);
  const patiently = expect.configure({ timeout: 120_000 });
  const [player, gm] = await bothAt(table(duel()));
  // Each button is clicked as soon as it shows, while earlier writes are still on their way.
  for (const client of [player, gm]) await client.routeWrites(delayedBy(6000));
  await player.target("Orc");
  await player.dice(3, 3, 3, 3);
  await player.press(/^Throw \(All-Out Strong\)/, await player.hud("Brunna", "Attack"));
  await patiently(button(gm.chat, "Dodge (Torso: 7)")).toBeVisible();
  await gm.dice(4, 4, 4);
  await gm.press("Dodge (Torso: 7)");
  await patiently(player.card("Orc is hit.").locator(".heave-ho-primary")).toHaveText("Damage (1d+4 imp)");
  await player.press("Damage (1d+4 imp)");
  await patiently(gm.chat).toContainText("Orc, Torso: 7 impaling − DR 2, ×2: 10, a major wound");
  await gm.press("Apply damage to Orc");

  await patiently(gm.shownMessages.locator(".heave-ho-result")).toContainText(/10 HP[\s\S]*Shock −4/);
  await expect(gm.shownMessages.locator(".heave-ho-step")).toContainText([/9 against 12/, /12 against 7/, /7 imp/]);
  await expectHealth(player, "Orc", { hp: 2, statuses: ["shock4"] });
  for (const client of [player, gm]) await expect(client.shownMessages).toHaveCount(1);
  await expect(player.chat.locator(".heave-ho-steps")).not.toContainText(/against 7|DR 2/);
  expect(await maneuverOf(gm, "Brunna")).toBe("aoa_strong");
});

test("two rolls whose messages overtake each other keep their own cards", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 5 })));
  await throwAt(player, "Orc");
  const held = [];
  await gm.routeWrites((route) => (isCount(route.request().postDataJSON()) ? held.push(route) : route.continue()));
  await gm.setTarget("Brunna");
  await gm.dice(2, 2, 3, 5, 5, 5);
  await gm.click(maneuverRow(await gm.hud("Orc", "Attack")));
  await expect.poll(() => held.length).toBe(1);
  await gm.press("Dodge (Torso: 7)");
  await expect(gm.card("Javelin at Orc")).toContainText("15 against 7");

  await held[0].continue();
  await expect(gm.card("Throwing Axe at Brunna")).toContainText("7 against 10");
  await expect(button(player.card("Throwing Axe"), /^Dodge \(/)).toBeVisible();
});

const LOSSES = {
  "GGA's count is refused": isCount,
  "the message is refused": ({ type }) => type === "ChatMessage",
};

for (const [name, refuses] of Object.entries(LOSSES)) {
  test(`if ${name}, the thrower is told, spends nothing, and can throw again`, async ({ table }) => {
    const world = table(duel({ rules: USE_UP }));
    const player = await world.join("player");
    const before = await maneuverOf(player, "Brunna");
    await player.target("Orc");
    const panel = await player.hud("Brunna", "Attack");
    await player.choose(panel, "Extra Effort", "15");
    await player.dice(3, 3, 3, 3, 3, 3, 3, 3, 3);
    // The effort is rolled, and paid for, before anything is refused.
    world.refuses = (write) => world.documents.ChatMessage.length > 0 && refuses(write);
    await player.click(maneuverRow(panel, "allOutStrong"));
    await expect(player.notices).toContainText("it does not count, and nothing was spent");
    await expect(panel).toContainText("Extra Effort of 15% has been rolled and paid for");
    expect([await javelinsOf(player), await maneuverOf(player, "Brunna")]).toEqual([3, before]);

    world.refuses = () => false;
    // The refusal was meant, so the fixture must not fail the test for it.
    world.log.length = 0;
    await player.click(maneuverRow(panel, "allOutStrong"));
    await expect(player.card("Javelin at Orc")).toContainText("Extra Effort +15% makes ST 18");
    expect([await javelinsOf(player), await fpOf(player, "Brunna")]).toEqual([2, 13]);
  });
}

test("a roll whose message another module vetoes is reported, and its step stays open", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await throwAt(player, "Orc");
  for (const [client, name, notice] of [
    [gm, "No defense", "The message did not reach the chat."],
    [player, /^Damage/, "The roll did not reach the chat"],
  ]) {
    await vetoNext(client);
    await client.press(name);
    await expect(client.notices).toContainText(notice);
    await client.press(name);
  }
  await expect(button(gm.chat, "Apply damage to Orc")).toBeVisible();
});

test("what is put in the bucket after a click shows on the cards at once, and waits for the next roll", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(duel({ gap: 5 })));
  await throwAt(player, "Orc");
  await gm.setTarget("Brunna");
  await gm.addToBucket(-1, "dusk");
  const row = maneuverRow(await gm.hud("Orc", "Attack"), "allOutStrong");
  await expect(row).toContainText("roll 9");
  const held = [];
  await gm.routeWrites((route) => held.push(route));
  await gm.click(row);
  await expect(gm.attackWindow).toContainText("Under way…");
  await shootThemes(gm, "under-way");
  await gm.addToBucket(-2, "dusk");
  await gm.addToBucket(4, "cover");
  await expect(button(gm.chat, "Dodge (Torso: 8)")).toBeVisible();

  await gm.delayWrites(0);
  for (const route of held) await route.continue();
  await expect(gm.card("Throwing Axe at Brunna")).toContainText("against 9");
  expect(await gm.bucket()).toEqual(["-2 dusk", "4 cover"]);
});

test("the attack window keeps the rows that were clicked until the throw has been posted", async ({ table }) => {
  const player = await table(duel()).join("player");
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  const before = await panel.textContent();
  const held = [];
  await player.routeWrites((route) =>
    route.request().postData().includes('"kind":"attack"') ? held.push(route) : route.continue(),
  );
  await player.click(maneuverRow(panel, "allOutStrong"));
  await expect.poll(() => held.length).toBe(1);
  await player.settle();
  expect((await panel.textContent()).replace("Under way…", "")).toBe(before);
  await held[0].continue();
  await expect(panel).toHaveCount(0);
});

test("a lost roll gives the bucket back, and a hit whose card is lost is not applied", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await throwAt(gm, "Orc");
  await gm.dice(5, 5, 5, 5, 5, 5);
  for (const name of ["Dodge (Torso: 9)", /^Damage/]) {
    await gm.addToBucket(2, "luck");
    await vetoNext(gm);
    await gm.press(name);
    expect(await gm.bucket()).toEqual(["2 luck"]);
    await gm.press(name);
    expect(await gm.bucket()).toEqual([]);
  }
  await vetoNext(gm);
  await gm.press("Apply damage to Orc");
  await expect(gm.notices).toContainText("The message did not reach the chat.");
  await expectHealth(gm, "Orc", { hp: 12, statuses: [] });
  await gm.press("Apply damage to Orc");
  await expect(gm.shownMessages.locator(".heave-ho-result")).toContainText(/−\d+ HP/);
});

test("hits that one click resolves are all taken back if their card is lost", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  for (const target of ["Orc", null]) {
    await throwAt(player, target);
    await player.dice(1);
    await player.press(/^Damage/);
  }
  await gm.dice(5, 5, 5, 5, 5, 5);
  await vetoNext(gm);
  await gm.press("Resolve all 2");
  await expect(gm.notices).toContainText("so it has been taken back");
  await expectHealth(gm, "Orc", { hp: 12, statuses: [] });
});
