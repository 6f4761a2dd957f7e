/** Play with the sidebar closed, as Foundry starts: the prompt over the map, and what a turn costs in actions. */

import { guard, orc } from "../host/worlds/characters.mjs";
import { seeded } from "../seeded.mjs";
import { expectAccessible } from "./access.mjs";
import { button, maneuverRow } from "./locators.mjs";
import { bothAt, passTurnTo, shootThemes, throwAt } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";
import { swordplay } from "./worlds.mjs";

async function withSidebarsClosed(world) {
  const clients = await bothAt(world);
  for (const client of clients) await client.closeSidebar();
  return clients;
}

async function pressKey(client, key) {
  await client.settle();
  await client.page.keyboard.press(key);
  client.actions += 1;
  await client.settle();
}

/** Takes the gold button of each prompt until there is none. The GM lets the player finish first. */
async function answerPrompts([player, gm]) {
  for (;;) {
    await gm.settle();
    const client = (await player.prompt.count()) ? player : gm;
    if ((await client.prompt.count()) === 0) return;
    const all = button(client.prompt, /^Resolve all/);
    if (await all.count()) await client.click(all);
    else await pressKey(client, "Shift+KeyG");
  }
}

const endTurn = async (gm) => {
  await gm.page.evaluate(() => void game.combat.nextTurn());
  await gm.settle();
};

test("each step comes to the user whose it is, and keys take it @pictured", async ({ table }) => {
  const [player, gm] = await withSidebarsClosed(table(duel({ gap: 3 })));
  await throwAt(gm, "Brunna", { by: "Orc", dice: [3, 3, 3, 6] });
  await expect(player.prompt).toContainText("Orc → Brunna");
  await expect(gm.prompt).toHaveCount(0);
  await player.shoot("prompt", player.prompt);
  await shootThemes(player, "prompt-defense");
  await expectAccessible(player, ".heave-ho-prompt");
  await player.reload();
  await player.closeSidebar();
  await player.dice(5, 5, 5);
  await pressKey(player, "Shift+Digit1");
  await expect(player.prompt).toHaveCount(0);
  await shootThemes(gm, "prompt-damage", gm.prompt);
  await pressKey(gm, "Shift+KeyG");
  // By default GGA lets only the GM apply damage.
  await shootThemes(gm, "prompt-apply", gm.prompt);
  await expect(player.prompt).toHaveCount(0);
  await gm.press(/^Apply/, gm.prompt);
  await expectHealth(gm, "Brunna", { hp: 4 });
});

test("the prompt leaves the focus alone, counts, is put off, and gives way to the chat or a switch", async ({
  table,
}) => {
  const [player, gm] = await withSidebarsClosed(table(duel({ gap: 3, scene: { combat: false } })));
  await player.withToken("Brunna", (token) => game.modules.get("heave-ho").api.openDodge(token));
  const field = player.page.getByLabel("Other modifier");
  await field.focus();
  await gm.setTarget("Brunna");
  for (let count = 0; count < 2; count += 1) await throwAt(gm, null, { by: "Orc" });
  await expect(player.prompt).toContainText("1 of 2");
  await expect(field).toBeFocused();
  await pressKey(player, "Shift+KeyG");
  await expect(field).toHaveValue("G");
  await player.press("Close Window");
  await pressKey(player, "Shift+KeyX");
  await expect(player.prompt).not.toContainText("1 of");
  await player.page.locator("#collapse").click();
  await expect(player.prompt).toHaveCount(0);
  await player.page.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
  await expect(player.prompt).toBeVisible();
  await player.menu("Settings", "Choose your display");
  await player.page.getByLabel("Prompt over the map").uncheck();
  await player.press("Save");
  await expect(player.prompt).toHaveCount(0);
});

test("three blows at an NPC take at most 10 actions", async ({ table }) => {
  const clients = await withSidebarsClosed(table(swordplay({ traits: ["Extra Attack 1"], foeHp: 100 })));
  const [player, gm] = clients;
  await player.aimAt("Orc");
  const panel = player.attackWindow;
  await player.dice(...Array(9).fill(3), ...Array(6).fill(4));
  await gm.dice(...Array(40).fill(4));
  await player.click(maneuverRow(panel, "rapidStrike"));
  await expect(panel).toContainText("blow 2 of 3");
  await player.click(panel.locator(".heave-ho-best"));
  await expect(panel).toContainText("blow 3 of 3");
  await player.click(panel.locator(".heave-ho-best"));
  await expect(panel).toHaveCount(0);
  await answerPrompts(clients);
  // Each is 8 cutting against DR 2.
  await expectHealth(gm, "Orc", { hp: 100 - 3 * 9 });
  console.log(`Three blows: ${player.actions + gm.actions} actions.`);
  expect(player.actions + gm.actions).toBeLessThanOrEqual(10);
});

test("six orcs attack from the roster on one card, and each row attacks by itself", async ({ table }) => {
  const around = [
    [9, 11],
    [10, 11],
    [11, 11],
    [9, 13],
  ];
  const more = around.map((at, place) => ({ actor: "Orc", name: `Orc ${place + 3}`, at, disposition: -1 }));
  const [player, gm] = await withSidebarsClosed(table(swordplay({ more })));
  await endTurn(gm);
  await gm.press("Roster");
  const roster = gm.window("Roster");
  await expect(button(roster, /^Attack Dorrec/)).toHaveCount(6);
  await shootThemes(gm, "roster-attacks", roster);
  await gm.dice(...Array(15).fill(3), 6, 6, 4);
  await gm.press("Attack with 6 mooks");
  expect(gm.actions).toBeLessThanOrEqual(4);
  await expect.poll(() => gm.countMessages()).toBe(1);
  await expect(player.prompt).toContainText(/Axe at Dorrec.*1 of 5/s);
  await shootThemes(player, "prompt-volley");
  await expect(button(roster, /^Attack/)).toHaveCount(0);
  for (let count = 0; count < 5; count += 1) {
    await player.dice(1, 2, 2);
    await pressKey(player, "Shift+KeyG");
  }
  await expect(player.prompt).toHaveCount(0);
  await player.closeSidebar();
  await shootThemes(player, "volley");
  await gm.closeSidebar();
  await passTurnTo(gm, "Orc");
  await gm.dice(3, 3, 3);
  await gm.press(/^Attack Dorrec/, roster.getByRole("group", { name: "Orc", exact: true }));
  await expect(player.shownMessages.last()).toContainText("Orc → Dorrec");
});

for (const enabled of [false, true]) {
  test(`the roster says why an NPC has no attack, ${enabled ? "under ARETE" : "by the book"}`, async ({ table }) => {
    const more = [{ actor: "Orc", name: "Far Orc", at: [28, 22], disposition: -1 }];
    const actors = [guard(), orc({ ranged: [] })];
    const gm = await table(swordplay({ actors, more, rules: { arete: { enabled } } })).join("gm");
    await gm.press("Roster");
    const rowOf = (name) => gm.window("Roster").getByRole("group", { name, exact: true });
    await expect(button(rowOf("Orc"), /^Attack Dorrec/)).toBeVisible();
    await expect(button(rowOf("Far Orc"), /^Attack/)).toHaveCount(0);
    await expect(rowOf("Far Orc").locator(".heave-ho-no-attack")).toHaveText(/^\w+.*: \w+/);
    await shootThemes(gm, `roster-no-attack-${enabled}`, gm.window("Roster"));
  });
}

/** What each fighter clicks in its window, round by round. A name in lower case is an attack's row. */
const ROUNDS = [
  { Dorrec: ["Evaluate"], Orc: ["Defend", "Block +2"], "Orc 2": ["allOutDouble", "allOutDouble"], Ilvane: ["Aim"] },
  { Dorrec: ["feint", "attack"], Orc: ["allOutStrong"], "Orc 2": ["Defend", "Double"], Ilvane: ["attack"] },
  {
    Dorrec: ["rapidStrike", "rapidStrike", "attack"],
    Orc: ["attack"],
    "Orc 2": ["allOutDetermined"],
    Ilvane: ["Ready", "Something else"],
  },
  { Dorrec: ["Defend", "Parry +2"], Orc: ["allOutFeint", "allOutFeint"], "Orc 2": ["attack"], Ilvane: ["Wait"] },
  { Dorrec: ["attack", "attack"], Orc: ["Defend", "Dodge +2"], "Orc 2": ["attack"], Ilvane: ["attack"] },
];

test("five rounds in the dark use every maneuver, with nothing typed, at 4.5 actions an attack", async ({ table }) => {
  test.setTimeout(300_000);
  const more = [{ actor: "Ilvane", at: [11, 17], disposition: 1 }];
  const clients = await withSidebarsClosed(table(swordplay({ traits: ["Extra Attack 1"], hp: 200, foeHp: 200, more })));
  const [player, gm] = clients;
  await gm.press("Roster");
  await gm.choose(gm.window("Roster"), "The scene's light", "2");
  await gm.press("Close Window");
  const { pick } = seeded("dark");
  // Without 1 and 6 there is no critical, which could take a weapon from a later turn.
  for (const client of clients) await client.dice(...Array.from({ length: 400 }, () => pick([2, 3, 4, 5])));

  let attacks = 0;
  for (const [name, clicks] of ROUNDS.flatMap(Object.entries)) {
    const [client, foe] = name.startsWith("Orc") ? [gm, "Dorrec"] : [player, "Orc"];
    const panel = client.attackWindow;
    // Each user pins the window once, and it then comes to each of their turns by itself.
    if ((await panel.count()) === 0) {
      await client.aimAt(foe);
      await client.click(panel.locator("[data-do=follow]"));
    }
    await expect(panel).toContainText(`${name} → ${foe}`);
    await expect(button(panel, "Dark −2")).toHaveAttribute("aria-pressed", "true");
    const rows = clicks.filter((click) => /^[a-z]/.test(click));
    for (const click of clicks) {
      const control = rows.includes(click) ? maneuverRow(panel, click) : button(panel, click).last();
      if (!(await control.isVisible())) await client.click(panel.getByText(/more ways?$/));
      await client.click(control);
      if (/feint/i.test(click)) await answerPrompts(clients);
    }
    await answerPrompts(clients);
    attacks += rows.length;
    await endTurn(gm);
  }
  const each = (player.actions + gm.actions) / attacks;
  console.log(`${attacks} attacks in five rounds: ${each.toFixed(1)} actions each.`);
  expect(each).toBeLessThanOrEqual(4.5);
  for (const client of clients) await expect(client.notices).toBeEmpty();
});
