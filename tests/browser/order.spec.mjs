/** Steps and turns keep their order, whatever the clocks say and however the tracker is worked. */

import { applyDamage, expectState, hurl, rollDamage, rollToHit, WALLOP } from "./hero-moves.mjs";
import { bothAt, hitOrc, passTurnTo, throwAt } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";
import { street } from "./worlds.mjs";

const HOUR = 3_600_000;

const withClock = (ms) => ({
  before: (page) =>
    page.addInitScript((skew) => {
      const { now } = Date;
      Date.now = () => now() + skew;
    }, ms),
});

for (const skew of [-HOUR, HOUR]) {
  const clock = `on v13, with a player's clock an hour ${skew > 0 ? "fast" : "slow"}`;

  test(`${clock}, an exchange is told in order and a Dodge that is done over counts`, async ({ table }) => {
    const world = table(duel({ generation: 13, gap: 3 }));
    const [player, gm] = await Promise.all([world.join("player", withClock(skew)), world.join("gm")]);
    await gm.setTarget("Brunna");
    await throwAt(gm, null, { by: "Orc" });
    await gm.dice(2, 2, 2);
    await gm.press(/^Dodge \(/);
    await gm.press("Undo");
    await player.dice(5, 5, 6);
    await player.press(/^Dodge \(/);
    await gm.press(/^Damage/);
    const times = world.documents.ChatMessage.map(({ timestamp }) => timestamp);
    expect(Math.max(...times) - Math.min(...times)).toBeGreaterThan(HOUR / 2);
    await gm.reload();
    await expect(gm.shownMessages.locator(".heave-ho-step")).toHaveText([/On target/, /Dodge\s+16.*Fails/s, /Damage/]);
    await expect(gm.chat.getByRole("button", { name: "Apply damage to Brunna" })).toBeVisible();
  });

  test(`${clock}, her Grab is thrown and her hit for knockback is known`, async ({ table }) => {
    const world = table(street({ generation: 13, isHeld: false, hasKnockback: true }));
    const [player, gm] = await Promise.all([world.join("player", withClock(skew)), world.join("gm")]);
    await rollToHit(player, "Grab");
    await hurl(player);
    await gm.press("Let it fly");
    await gm.press("Undo", gm.card("Throw: Magpie"));
    await expectState(gm, { inches: 0 });

    const toHit = await rollToHit(player, "Wallop", { forKnockback: true });
    await rollDamage(player, toHit, WALLOP);
    await applyDamage(gm, gm.chat.locator(".chat-message:has(.damage-card2)").last(), [3, 4]);
    await expect(gm.card("Treat as throw")).toContainText("This attack was made for knockback");
  });
}

const turnOf = (gm) => gm.page.evaluate(() => game.combat.combatant.token.name);

async function windBack(gm) {
  await gm.page.evaluate(() =>
    (game.combat.previousTurn ? game.combat.previousTurn() : game.combat.nextTurn(-1)).then(() => {}),
  );
  await gm.settle();
}

const withCombatant = async (gm, name, action, argument) => {
  await gm.page.evaluate(
    `(${action})(game.combat.turns.find(({ token }) => token.name === ${JSON.stringify(name)}), ${JSON.stringify(argument)}).then(() => {})`,
  );
  await gm.settle();
};

test("shock lasts through Next and Previous Turn, and ends when its victim leaves the combat", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await hitOrc(player, gm, 2);
  await gm.press("Apply damage to Orc");
  const shocked = { statuses: ["shock4"] };
  await passTurnTo(gm, "Orc");
  await windBack(gm);
  await expectHealth(gm, "Orc", shocked);

  await passTurnTo(gm, "Orc");
  await passTurnTo(gm, "Brunna");
  await expectHealth(gm, "Orc", { statuses: [] });
  await windBack(gm);
  expect(await turnOf(gm)).toBe("Orc");
  await expectHealth(gm, "Orc", shocked);

  await withCombatant(gm, "Orc", (combatant) => combatant.delete());
  await expectHealth(gm, "Orc", { statuses: [] });
});

test("removing whoever is up begins the next one's turn", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await gm.setStatus("Orc", "stun");
  await withCombatant(gm, "Brunna", (combatant) => combatant.delete());
  await expect(gm.chat.getByRole("button", { name: /^Recovery/ })).toHaveCount(1);
});

test("a defender who is moved up the order does not get a spent Block back", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ tokens: [{ actor: "Goblin", at: [20, 20] }] })));
  await throwAt(player, "Orc");
  await gm.dice(2, 2, 2);
  await gm.press(/^Block/);
  const canBlock = async () => {
    const row = (await gm.hud("Orc", "Defend")).getByRole("button", { name: /^Block/ });
    const isBarred = /heave-ho-barred/.test(await row.getAttribute("class"));
    await gm.page.keyboard.press("Escape");
    return !isBarred;
  };
  expect(await canBlock()).toBe(false);
  await withCombatant(gm, "Goblin", (combatant) => combatant.update({ initiative: 40 }));
  await withCombatant(gm, "Orc", (combatant) => combatant.update({ initiative: 30 }));
  await gm.page.evaluate(() => game.combat.update({ turn: 2 }).then(() => {}));
  await gm.settle();
  expect(await turnOf(gm)).toBe("Brunna");
  expect(await canBlock()).toBe(false);
  await passTurnTo(gm, "Orc");
  expect(await canBlock()).toBe(true);
});
