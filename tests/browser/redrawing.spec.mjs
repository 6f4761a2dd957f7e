import { giant, hurler } from "../host/worlds/characters.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, hitOrc, throwAt } from "./moves.mjs";
import { importRules, storedRules } from "./settings-moves.mjs";
import { duel, expect, test } from "./table.mjs";

/** Makes a change, and gives the kinds of the cards that were drawn for it. Each draw marks the card's class once. */
function drawnBy(client, name, change) {
  return client.page.evaluate(
    async ([tokenName, { token, actor }]) => {
      const pause = () => new Promise((resolve) => setTimeout(() => setTimeout(resolve)));
      await pause();
      const drawn = [];
      const cards = [...document.querySelectorAll(".heave-ho-card")];
      for (const card of cards) {
        const { kind } = game.messages.get(card.dataset.heaveHoMessage).flags["heave-ho"].card;
        card.classList.toggle = (...given) => {
          drawn.push(kind);
          return DOMTokenList.prototype.toggle.apply(card.classList, given);
        };
      }
      const { document: own } = tokenNamed(tokenName);
      await (token ? own.update(token) : own.actor.update(actor));
      await pause();
      return [...new Set(drawn)];
    },
    [name, change],
  );
}

test("a change redraws only the cards that it can affect", async ({ table }) => {
  const tokens = [{ actor: "Goblin", at: [20, 2] }];
  const gm = await table(duel({ gap: 3, tokens, rules: { map: { facingPenalties: true } } })).join("gm");
  await throwAt(gm, "Orc");
  const dodge = gm.card("Javelin at Orc").getByRole("button", { name: /^Dodge \(/ });
  await expect(dodge).toBeVisible();

  expect(await drawnBy(gm, "Goblin", { token: { x: 2100 } })).toEqual([]);
  expect(await drawnBy(gm, "Goblin", { actor: { "system.HP.max": 3 } })).toEqual([]);
  const facing = await dodge.textContent();
  expect(await drawnBy(gm, "Orc", { token: { rotation: 330 } })).toEqual(["attack"]);
  await expect(dodge).not.toHaveText(facing);

  await gm.press("No defense");
  await expect(dodge).toHaveCount(0);
  expect(await drawnBy(gm, "Orc", { token: { rotation: 90 } })).toEqual([]);
  expect(await drawnBy(gm, "Brunna", { token: { y: 1300 } })).toEqual([]);
  expect(await drawnBy(gm, "Orc", { token: { name: "Grom" } })).toContain("defense");
  await expect(gm.card("Javelin at Grom")).toBeVisible();
});

test("an older exchange follows its victim while it is in view, and catches up when it comes into view", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(duel({ gap: 3 })));
  for (let count = 0; count < 5; count += 1) await hitOrc(player, gm);
  const [oldest, inView] = [gm.shownMessages.first(), gm.shownMessages.nth(3)];
  const armor = (dr) =>
    gm.withToken("Orc", ({ actor }, own) => actor.update({ "flags.heave-ho.physique": { version: 1, dr: own } }), dr);
  for (const [dr, injury] of [
    ["3", 4],
    ["4", 2],
  ]) {
    await gm.shownMessages.last().scrollIntoViewIfNeeded();
    await armor(dr);
    await expect(inView).toContainText(`${injury} HP`);
    await oldest.scrollIntoViewIfNeeded();
    await expect(oldest).toContainText(`${injury} HP`);
  }
});

test("Resolve all goes back to the hit before when the last damage is undone", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 3 })));
  for (let count = 0; count < 3; count += 1) await hitOrc(player, gm);
  const resolveAll = gm.chat.getByRole("button", { name: /^Resolve all/ });
  await expect(resolveAll).toHaveText(["Resolve all 3"]);
  await player.press("Undo");
  await expect(resolveAll).toHaveText(["Resolve all 2"]);
});

test("a card follows a wall that is deleted", async ({ table }) => {
  const actors = [hurler(), giant()];
  const tokens = [
    { actor: "Hill Giant", at: [6, 12], rotation: 90 },
    { actor: "Brunna", at: [5, 12], rotation: 270 },
  ];
  const gm = await table(duel({ actors, scene: { tokens, walls: [{ c: [4, 0, 4, 30] }] } })).join("gm");
  await throwAt(gm, "Brunna", { by: "Hill Giant", dice: [3, 3, 3, 6, 6, 6, 6, 6] });
  await gm.press("No defense");
  await gm.press(/^Damage/);
  await gm.press(/^Apply/);
  const moveBack = gm.chat.getByRole("button", { name: /^Move back/ });
  await expect(moveBack).toContainText("to the wall");
  await gm.page.evaluate(() => void canvas.scene.walls.contents[0].delete());
  await expect(moveBack).not.toContainText("to the wall");
});

test("a player's card names a token only while she can see it, as it moves past a wall", async ({ table }) => {
  const scene = { walls: [{ c: [18, 0, 18, 30] }] };
  const [player, gm] = await bothAt(table(duel({ scene })));
  const panel = await player.hud("Brunna", "Attack");
  await player.pickMissile(panel, { label: "Blasting Pot (2 left)" });
  await player.press("At a spot");
  await player.clickMap("Orc", [0, 0]);
  await player.dice(3, 3, 3);
  await maneuverRow(panel).click();
  const landing = player.card("Where it lands");
  await expect(landing).toContainText("Orc");

  const moveOrc = (x) => gm.withToken("Orc", ({ document }, to) => document.update({ x: to }), x);
  await moveOrc(2000);
  await expect(landing).not.toContainText("Orc");
  await moveOrc(1400);
  await expect(landing).toContainText("Orc");
});

test("a long list of sports is drawn a page at a time, and saved whole", async ({ table }) => {
  const world = table(duel());
  const gm = await world.join("gm");
  const sports = Array.from({ length: 3000 }, (_, index) => ({ skill: `Sport ${index}` }));
  const text = JSON.stringify({ version: 1, missiles: { sportSkills: true }, sports });
  await gm.menu("Settings", "Choose rules");
  await importRules(gm, text);
  const form = gm.window("Heave-Ho rules");
  await gm.tab("Sports");
  await expect(form).toContainText("Rows 1 to 25 of 3,000");
  await expect(form.getByRole("group", { name: "Sport throwing skills" }).locator(".heave-ho-list-row")).toHaveCount(
    25,
  );

  await gm.press("Next rows");
  await form.getByRole("button", { name: "Remove" }).first().click();
  await expect(form.locator('[name="sports.25.skill"]')).toHaveValue("Sport 26");
  const toHit = form.locator('[name="sports.25.toHit"]');
  await toHit.fill("5");
  await gm.press("Add a sport skill");
  await form.locator('[name="sports.2999.skill"]').fill("Sports (Caber)");
  await gm.shoot("sport-pages");
  await gm.press("Save");
  await expect(toHit).toHaveAttribute("aria-invalid", "true");
  await toHit.fill("-5");
  await gm.press("Save");
  await expect(form).toHaveCount(0);
  const stored = storedRules(world).sports;
  expect(stored).toHaveLength(3000);
  expect(stored[25]).toMatchObject({ skill: "Sport 26", toHit: -5 });
  expect(stored[2999].skill).toBe("Sports (Caber)");
});
