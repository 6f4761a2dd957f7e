/** The one window for a turn: its maneuvers, what it remembers, and where it stands. */

import { expectAccessible, WINDOW } from "./access.mjs";
import { button, maneuverRow } from "./locators.mjs";
import { bothAt, passTurnTo, shootThemes, throwAt } from "./moves.mjs";
import { maneuverOf } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";
import { swordplay } from "./worlds.mjs";

const setManeuver = async (client, name, id) => {
  await client.withToken(name, (token, own) => token.setManeuver(own), id);
  await client.settle();
};

/** Dorrec's window, against the orc beside him. */
async function opened(client, foe = "Orc") {
  await client.setTarget(foe);
  return client.hud("Dorrec", "Attack");
}

test("the window and its button are named for the weapon, and a pistol has no Throwing ST", async ({ table }) => {
  const player = await table(swordplay()).join("player");
  const panel = await opened(player);
  await expect(panel.locator(".window-title")).toHaveText("Attack with Broadsword: Dorrec");
  await expect(button(player.page.locator("#token-hud"), "Attack with Broadsword")).toHaveCount(1);
  await expect(panel).toContainText("Dorrec → Orc");
  await shootThemes(player, "turn-sword", panel);
  await player.press(/^Revolver/, panel);
  await expect(panel.locator(".window-title")).toHaveText("Shoot Revolver: Dorrec");
  await player.more();
  await shootThemes(player, "turn-more", panel);
  await player.click(maneuverRow(panel));
  await player.skipReady();
  await expect(player.card("Revolver")).toContainText("Max");
  await expect(player.card("Revolver")).not.toContainText("Throwing ST");
});

for (const way of ["our window", "GGA's maneuver"]) {
  test(`an Evaluate from ${way} counts once, for that target alone, and one click drops it`, async ({ table }) => {
    const [player, gm] = await bothAt(table(swordplay()));
    await player.setTarget("Orc");
    if (way === "our window") await player.press("Evaluate", await opened(player));
    else await setManeuver(player, "Dorrec", "evaluate");
    expect(await maneuverOf(gm, "Dorrec")).toBe("evaluate");
    await passTurnTo(gm, "Dorrec");
    const panel = await opened(player, "Orc 2");
    await expect(maneuverRow(panel)).toContainText("(roll 16)");
    await player.setTarget("Orc");
    await expect(maneuverRow(panel)).toContainText("(roll 17)");
    await player.press("Evaluated +1", panel);
    await expect(maneuverRow(panel)).toContainText("(roll 16)");
    await player.press("Evaluated +1", panel);
    await player.dice(3, 3, 3);
    await player.click(maneuverRow(panel));
    await player.expectRoll({ roll: 9, target: 17 });
    expect(await maneuverOf(gm, "Dorrec")).toBe("attack");
  });
}

test("a Feint is a contest on one card, and lowers the next defense", async ({ table }) => {
  const [player, gm] = await bothAt(table(swordplay()));
  await setManeuver(player, "Dorrec", "feint");
  const panel = await opened(player);
  await expect(panel.locator("[data-do=throw]").first()).toContainText("Feint");
  await player.dice(3, 3, 4);
  await player.click(maneuverRow(panel, "feint"));
  await expect(player.card("Feint")).toContainText("Waiting for Orc");
  await gm.dice(4, 4, 3);
  await gm.press("Resist (13)");
  await expect(gm.shownMessages).toHaveCount(1);
  await expect(player.card("Feint")).toContainText("Orc is fooled, and defends at −4.");
  await shootThemes(gm, "turn-feint", gm.card("Feint"));
  await passTurnTo(gm, "Dorrec");
  await expect(button(await opened(player), "Feint −4")).toHaveAttribute("aria-pressed", "true");
  await expect(panel.locator(".heave-ho-best")).toHaveAttribute("data-maneuver", "attack");
  await shootThemes(player, "turn-feinted", panel);
  await player.dice(3, 3, 3);
  await player.click(maneuverRow(panel));
  await expect(button(gm.chat, /^Block \(5\)/)).toBeVisible();
});

test("All-Out Double in GGA is two blows without a defense, and GGA does not call the second one too many", async ({
  table,
}) => {
  const player = await table(swordplay()).join("player");
  await setManeuver(player, "Dorrec", "aoa_double");
  const panel = await opened(player);
  const row = panel.locator("[data-do=throw]").first();
  await expect(row).toContainText(/All-Out Double.*\(roll 16\).*×2.*No defense/s);
  await player.dice(3, 3, 3, 3, 3, 3);
  await player.click(row);
  await expect(panel).toContainText("blow 2 of 2");
  await shootThemes(player, "turn-between", panel);
  await player.click(row);
  await expect(panel).toHaveCount(0);
  await expect(player.notices).toBeEmpty();
  expect(await maneuverOf(player, "Dorrec")).toBe("aoa_double");
});

test("All-Out Defense raises only the defense that is named, and its Double gives a second", async ({ table }) => {
  const [player, gm] = await bothAt(table(swordplay()));
  const defend = async (way) => {
    await player.press("Defend", await opened(player));
    await shootThemes(player, "turn-defend", player.attackWindow);
    await player.press(way);
    await passTurnTo(gm, "Orc");
    await gm.setTarget("Dorrec");
    await throwAt(gm, null, { by: "Orc", dice: [3, 3, 3] });
  };
  await defend("Parry +2");
  expect(await maneuverOf(gm, "Dorrec")).toBe("aod_parry");
  for (const name of [/^Parry \(13\)/, /^Block \(10\)/, "Dodge (Torso: 9)"]) {
    await expect(button(player.chat, name)).toBeVisible();
  }
  const panel = await player.hud("Dorrec", "Defend");
  await expect(panel.locator("[data-do=defend]:visible")).toContainText(["Dodge: Torso", "Parry", "Block"]);
  await expect(button(panel, /^Left Leg/)).toBeHidden();
  await shootThemes(player, "defend", panel);
  await player.dice(3, 3, 3);
  await player.press(/^Parry: Broadsword/, panel);
  await passTurnTo(gm, "Dorrec");
  await defend("Double");
  await player.dice(5, 5, 5, 3, 3, 3);
  await player.press(/^Parry \(11\)/);
  await expect(button(player.chat, /^Parry/)).toHaveText(/Karate/);
  await player.press(/^Block \(10\)/);
  await expect(player.shownMessages.last()).toContainText("Blocked");
});

test("Aim is a chip that holds for one target, and the scene's darkness meets Night Vision", async ({ table }) => {
  const world = table(swordplay({ traits: ["Night Vision 3"], gap: 2 }));
  const [player, gm] = await bothAt(world);
  await gm.press("Roster");
  await gm.choose(gm.window("Roster"), "The scene's light", "5");
  const panel = await opened(player);
  await expect(button(panel, "Dark −2")).toHaveAttribute("aria-pressed", "true");
  await player.press(/^Revolver/, panel);
  await player.press("Aim", panel);
  await passTurnTo(gm, "Dorrec");
  await opened(player);
  await expect(button(panel, "Aimed +2")).toBeVisible();
  await expect(maneuverRow(panel)).toContainText("(roll 13)");
  await shootThemes(player, "turn-aimed", panel);
  await expectAccessible(player, WINDOW);
  await player.setTarget("Orc 2");
  await expect(button(panel, /^Aimed/)).toHaveCount(0);
});

test("one who is injured while aiming rolls Will, and a failure loses the Aim", async ({ table }) => {
  const [player, gm] = await bothAt(table(swordplay({ hp: 100 })));
  await player.press(/^Revolver/, await opened(player));
  await player.press("Aim", player.attackWindow);
  await passTurnTo(gm, "Orc");
  await gm.setTarget("Dorrec");
  await throwAt(gm, null, { by: "Orc", dice: [3, 3, 3, 6, 6] });
  await player.press("No defense");
  await gm.press(/^Damage/);
  await gm.press(/^Apply/);
  await passTurnTo(gm, "Dorrec");
  const panel = await opened(player);
  await player.press(/^Revolver/, panel);
  await expect(button(panel, "Aimed +2")).toBeVisible();
  await expect(panel).toContainText("only if the Will roll");
  await shootThemes(player, "keep-aim", player.shownMessages.last());
  await player.dice(6, 5, 5);
  await player.press(/^Keep aim/);
  await expect(player.chat).toContainText("Loses the aim");
  await expect(button(panel, /^Aimed/)).toHaveCount(0);
});

test("the gear opens on a sheet with a figure that the rules refuse, and overrules it", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await gm.withToken(
    "Brunna",
    async ({ actor }) =>
      void (await actor.update({ "system.attributes.DX.value": 1e9, "system.attributes.DX.import": 1e9 })),
  );
  await gm.hud("Brunna", "Defend");
  const gear = await gm.gear("Figures");
  await gear.getByLabel("DX", { exact: true }).fill("12");
  await gm.press("Save");
  await gm.setTarget("Orc");
  await expect(maneuverRow(await gm.hud("Brunna", "Attack"))).toBeVisible();
});

test("a target's cover is kept until one of the two moves", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 2 })));
  await player.setTarget("Orc");
  await player.choose(await player.hud("Brunna", "Attack"), "Cover", "waist");
  await player.settle();
  await player.reload();
  await player.setTarget("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await expect(maneuverRow(panel)).toContainText("(roll 14)");
  for (const location of ["Left Leg", "?"]) {
    await player.choose(panel, "Location", location);
    await expect(maneuverRow(panel)).toContainText("That could strike the cover.");
  }
  await gm.drag("Orc", [0, 1]);
  await expect(panel.getByLabel("Cover")).toHaveValue("");
});

test("a maneuver that is not handled is named, and a Slam is a click from GGA's calculator", async ({ table }) => {
  const player = await table(swordplay()).join("player");
  await setManeuver(player, "Dorrec", "concentrate");
  const panel = await opened(player);
  await expect(panel).toContainText("Concentrate is left to the GM.");
  await player.click(panel.getByText(/more ways$/));
  await shootThemes(player, "turn-all", panel);
  await player.press("Slam calculator");
  await expect(player.window("Slam Calculator")).toBeVisible();
});

test("the window covers neither token, and its top stays put as it grows", async ({ table }) => {
  const player = await table(duel({ gap: 8 })).join("player");
  await player.setTarget("Orc");
  for (const shift of [-500, -150, 200, 600, 1000]) {
    await player.page.evaluate((x) => standIn.pan({ x: 900 - x, y: 1250, scale: 0.4 }), shift);
    await player.withToken("Brunna", (token) => game.modules.get("heave-ho").api.openThrow(token));
    const { y } = await player.attackWindow.boundingBox();
    await player.more();
    await player.click(player.attackWindow.getByText(/more ways$/));
    const box = await player.attackWindow.boundingBox();
    expect(box.y).toBe(y);
    for (const name of ["Brunna", "Orc"]) {
      const point = await player.pointOf(name);
      const gaps = [box.x - point.x, point.x - box.x - box.width, box.y - point.y, point.y - box.y - box.height];
      expect(Math.max(...gaps), `${name} at ${shift}`).toBeGreaterThanOrEqual(20);
    }
  }
});

test("Move and Attack leads when it is the only row that is allowed", async ({ table }) => {
  const player = await table(duel({ gap: 12 })).join("player");
  await player.setTarget("Orc");
  await player.drag("Brunna", [5, 0]);
  const panel = await player.hud("Brunna", "Attack");
  await expect(panel.locator("[data-do=throw]").first()).toHaveAttribute("data-maneuver", "moveAndAttack");
  await expect(button(panel, "Ran 5 yd")).toBeVisible();
  await shootThemes(player, "turn-run", panel);
});

test("in Portuguese nothing in the window is cut off, and yards have one name", async ({ table }) => {
  const player = await table(duel({ gap: 28, lang: "pt-BR" })).join("player");
  await player.setTarget("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await panel.locator("[name=effort]").selectOption("10");
  await player.more();
  await expect(panel).toContainText("28 jd");
  await expect(panel).not.toContainText(/\byd\b/);
  const isCut = (select) => select.scrollWidth > select.clientWidth;
  expect(await panel.locator("[name=effort]").evaluate(isCut)).toBe(false);
  await shootThemes(player, "turn-portuguese", panel);
  await expectAccessible(player, WINDOW);
});

test("one gear saves several tabs at once, and turns to the tab of a value that it refuses", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await gm.setTarget("Orc");
  const panel = await gm.hud("Brunna", "Attack");
  const gear = await gm.gear("Physique");
  await expect(gear.getByRole("tab")).toHaveText(["Figures", "Physique", "Missiles", "Body"]);
  await gear.getByLabel("DR", { exact: true }).fill("2-4");
  await gm.tab("Missiles");
  await gear.getByLabel("Throwing ST").fill("20");
  await shootThemes(gm, "gear", gear);
  await gm.press("Save");
  await expect(gear.getByRole("tab", { selected: true })).toHaveText("Physique");
  await gear.getByLabel("DR", { exact: true }).fill("4");
  await gm.press("Save");
  await expect(maneuverRow(panel)).toContainText("Max 50 yd");
  const flags = await gm.withToken("Brunna", ({ actor }) => actor.flags["heave-ho"]);
  expect(flags).toMatchObject({ physique: { dr: "4" }, throwing: { throwingSt: 20 } });
  expect(flags.body).toBeUndefined();
});

test("a roll at the start of a turn is one short card, without GGA's own text", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await gm.setStatus("Brunna", "stun");
  await passTurnTo(gm, "Brunna");
  await player.dice(3, 3, 3);
  await player.click(player.chat.locator(".heave-ho-primary"));
  await expect(player.shownMessages).toHaveCount(1);
  await expect(player.shownMessages.locator(".message-content > :visible")).toHaveClass(/heave-ho-card/);
  await expect(player.shownMessages.locator(".heave-ho-step")).toContainText("9 against 14");
  await shootThemes(player, "turn-roll", player.shownMessages);
  await expect(maneuverRow(await player.hud("Brunna", "Attack"))).toContainText("has been spent on Recovery");
});

test("a turn that is spent or stunned has no gold row, and total darkness lowers a defense", async ({ table }) => {
  const [player, gm] = await bothAt(table(swordplay()));
  await player.press("Evaluate", await opened(player));
  await expect(maneuverRow(await opened(player))).toContainText("This turn has been spent on Evaluate.");
  await gm.setStatus("Dorrec", "stun");
  await expect(maneuverRow(player.attackWindow)).toContainText("Dorrec is stunned.");
  await gm.press("Roster");
  await gm.choose(gm.window("Roster"), "The scene's light", "10");
  await gm.press("Close Window");
  await expect(button(await gm.hud("Orc", "Defend"), /^Block/)).toContainText("5 (");
});
