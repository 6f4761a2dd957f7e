/** Four rounds on two clients, with seeded dice. Whoever sees the button that stands out clicks it. */

import { archer, giant, guard, hurler, orc } from "../host/worlds/characters.mjs";
import { seeded } from "../seeded.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, passTurnTo, shootThemes } from "./moves.mjs";
import { expectHealth, healthOf } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";

const PARTY = ["Brunna", "Ilvane", "Dorrec"];

/** In the order of their turns, with whom each would sooner attack. */
const FOES = {
  Brunna: ["Orc", "Orc 4", "Orc 2", "Hill Giant"],
  Orc: ["Brunna", "Ilvane"],
  Ilvane: ["Orc 4", "Orc", "Hill Giant"],
  Dorrec: ["Orc 2", "Orc 3", "Hill Giant"],
  "Orc 2": ["Dorrec", "Brunna"],
  "Orc 3": ["Dorrec", "Ilvane"],
  "Orc 4": ["Ilvane", "Brunna"],
  "Hill Giant": ["Dorrec"],
};

const TOKENS = [
  { actor: "Ilvane", at: [4, 17] },
  { actor: "Dorrec", at: [8, 22] },
  { actor: "Orc", name: "Orc 2", at: [8, 21] },
  { actor: "Orc", name: "Orc 3", at: [8, 23] },
  { actor: "Orc", name: "Orc 4", at: [9, 16] },
  { actor: "Hill Giant", at: [10, 22], size: 3 },
];

const isOut = ({ statuses }) => statuses.includes("dead") || statuses.includes("sleeping");
const nextButtons = (client) => client.chat.locator("button.heave-ho-primary:visible");
const exchangesOn = (client) => client.chat.locator(".heave-ho-exchange:visible");

/** Each click has dice of its own, so that the fight is the same whoever makes a roll. */
async function clickWithDice(client, button, { pick }) {
  const faces = Array.from({ length: 30 }, () => pick([1, 2, 3, 4, 5, 6]));
  await client.page.evaluate((own) => standIn.queuedDice.splice(0, Number.POSITIVE_INFINITY, ...own), faces);
  await client.click(button);
}

/** Clicks on until no button stands out for anyone, and `isOver` agrees. */
async function clickThrough(clients, random, isOver) {
  for (;;) {
    let next;
    const look = async () => {
      const hasEnded = await isOver();
      const labels = await Promise.all(clients.map((client) => nextButtons(client).allTextContents()));
      const place = labels.findIndex((own) => own.length > 0);
      next = place < 0 ? null : { client: clients[place], label: labels[place][0] };
      return next !== null || hasEnded;
    };
    await expect.poll(look).toBe(true);
    if (!next) return;
    const named = (client) => nextButtons(client).filter({ hasText: next.label });
    const posted = Math.max(...(await Promise.all(clients.map((client) => client.countMessages()))));
    await clickWithDice(next.client, named(next.client).first(), random);
    // A click that makes several rolls posts its card after the last of them.
    for (const client of clients) {
      await expect.poll(() => client.countMessages()).toBeGreaterThan(posted);
      await expect(named(client)).toHaveCount(0);
    }
  }
}

const READY = "Ready";

/** @returns The title of the row that it attacked with, if it could, or else whether it readied a weapon. */
async function playTurn(clients, random, name) {
  const [player, gm] = clients;
  const client = PARTY.includes(name) ? player : gm;
  const before = await healthOf(gm, name);
  if (isOut(before)) return null;
  if (before.statuses.includes("stun") || before.hp <= 0) {
    await expect(nextButtons(client), `${name} is offered what it owes`).toHaveCount(1);
    await clickThrough(clients, random, () => true);
  }
  const healths = await Promise.all([name, ...FOES[name]].map((own) => healthOf(client, own)));
  const foe = FOES[name].find((_, place) => !isOut(healths[place + 1]));
  if (before.statuses.includes("stun") || isOut(healths[0]) || !foe) return null;

  await client.aimAt(foe);
  const panel = client.attackWindow;
  await expect(panel).toContainText(foe);
  const bow = panel.getByRole("button", { name: /^Short Bow/, pressed: false });
  if (await bow.count()) await client.click(bow);
  const row = panel.locator("[data-maneuver=attack]:not(.heave-ho-barred)");
  if ((await row.count()) === 0) {
    const ready = panel.getByRole("button", { name: /^Ready the/ });
    const isReadying = (await ready.count()) > 0;
    if (isReadying) await client.click(ready);
    await client.press("Close Window", panel);
    return isReadying ? READY : null;
  }
  const title = await row.locator("strong").textContent();
  const count = await exchangesOn(gm).count();
  await clickWithDice(client, row, random);
  const hasResult = (own) => exchangesOn(own).nth(count).locator(".heave-ho-result").count();
  await clickThrough(clients, random, async () => (await Promise.all(clients.map(hasResult))).every(Boolean));
  return title;
}

for (const enabled of [false, true]) {
  test(`four rounds with ${enabled ? "wounds" : "HP"} take at most 5.5 actions an attack or Ready, and rest leaves nothing stale`, async ({
    table,
  }) => {
    test.setTimeout(480_000);
    const actors = [hurler(), archer(), guard(), orc(), giant()];
    const clients = await bothAt(table(duel({ gap: 6, actors, tokens: TOKENS, rules: { wounds: { enabled } } })));
    const [player, gm] = clients;
    const random = seeded("fight");

    const names = Object.keys(FOES);
    const attacks = [];
    for (let turn = 0; turn < 4 * names.length; turn += 1) {
      attacks.push(await playTurn(clients, random, names[turn % names.length]));
      if (turn < 4 * names.length - 1) await passTurnTo(gm, names[(turn + 1) % names.length]);
    }
    const made = attacks.filter(Boolean);
    const average = (player.actions + gm.actions) / made.length;
    console.log(
      `${made.length} attacks and Readies with ${enabled ? "wounds" : "HP"}: ${average.toFixed(1)} actions each.`,
    );
    expect(new Set(made)).toEqual(new Set(["Throw", "Shoot", "Attack", READY]));
    expect(average).toBeLessThanOrEqual(5.5);

    await gm.page.keyboard.press("Escape");
    await gm.press("Roster");
    const roster = gm.window("Roster");
    await expect(roster.getByRole("group")).toHaveCount(names.length);
    await expect(roster).not.toContainText(/Owes \d|Roll \d|Resolve \d/);
    await shootThemes(gm, `roster-${enabled}`, roster);

    await gm.press("Aftermath", roster);
    const aftermath = gm.window("Aftermath");
    await aftermath.getByLabel("Rest for").fill("200");
    await aftermath.getByLabel("Rest for").blur();
    await shootThemes(gm, `aftermath-${enabled}`, aftermath);
    await gm.press("Rest 200 days");
    await expect(player.chat).toContainText("200 days pass");
    const recover = player.chat.getByRole("button", { name: "Roll to recover" });
    for (let left = await recover.count(); left > 0; left -= 1) {
      await recover.first().click();
      await expect(recover).toHaveCount(left - 1);
    }
    for (const name of PARTY) {
      const staleOf = async () => {
        const { statuses } = await healthOf(player, name);
        return statuses.includes("dead") ? [] : statuses;
      };
      await expect.poll(staleOf).toEqual([]);
    }
  });
}

test("a running All-Out throw with effort at a face takes seven actions", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 8 })));
  await player.drag("Brunna", [3, 0]);
  await player.aimAt("Orc");
  const panel = player.attackWindow;
  await player.choose(panel, "Extra Effort", "15");
  await player.choose(panel, "Location", "Face");
  await player.dice(3, 3, 3, 2, 3, 3, 1);
  await player.click(maneuverRow(panel, "allOutStrong"));
  await player.press("Damage (1d+5 imp)");
  await gm.dice(5, 5, 5, 3, 3, 3);
  await gm.press("Resolve");
  await expect(exchangesOn(gm).last()).toContainText(/Major wound to the Face[\s\S]*12 HP/);
  await expectHealth(gm, "Orc", { hp: 0, statuses: ["prone", "shock4", "stun"] });
  await expect(nextButtons(gm)).toHaveCount(0);
  expect(player.actions + gm.actions).toBe(7);
});
