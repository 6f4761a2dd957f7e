/** What the map shows of a fight: the line, blasts, missiles, floating words and marks on the hurt. */

import { hurler, melee, orc } from "../host/worlds/characters.mjs";
import { HAS_GGA_1, isInstalled } from "../installed-systems.mjs";
import { maneuverRow, victimRows } from "./locators.mjs";
import { bothAt, throwAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

/** How many shapes one of our layers holds. */
const shapesOn = ({ page }, name) =>
  page.evaluate(
    (layer) =>
      (
        canvas.interface.grid.getHighlightLayer(`heave-ho.${layer}`) ??
        canvas.controls.getChildByName(`heave-ho.${layer}`)
      )?.children[0].geometry.graphicsData.length ?? 0,
    name,
  );

const expectShapes = (client, name) => expect.poll(() => shapesOn(client, name));

/** From now on, notes every word that floats, and whether a missile flies. */
function watchAnimation({ page }) {
  return page.evaluate(() => {
    globalThis.played = new Set();
    const { createScrollingText } = canvas.interface;
    canvas.interface.createScrollingText = (origin, word, options) => {
      played.add(word);
      return createScrollingText(origin, word, options);
    };
    const noteMissile = () => {
      const lines = canvas.controls.getChildByName("heave-ho.animation")?.children[0];
      if (lines?.geometry.graphicsData.length > 0) played.add("a missile");
    };
    canvas.app.ticker.add(noteMissile, null, PIXI.UPDATE_PRIORITY.LOW);
  });
}

const playedTo = ({ page }) => page.evaluate(() => [...played]);

const moveTo = (client, name, [column, row]) =>
  client.withToken(name, ({ document }, place) => document.update(place), { x: column * 100, y: row * 100 });

test("the line to a target names its penalties and who is in the way, and labels keep clear", async ({ table }) => {
  const tokens = [
    { actor: "Goblin", at: [12, 12] },
    { actor: "Ilvane", at: [18, 12], hidden: true },
    { actor: "Hill Giant", at: [43, 11], size: 3 },
  ];
  const player = await table(duel({ gap: 20, tokens })).join("player");
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.expectLabels("½D 24 yd", "Max 40 yd", "−6", "−5", "In the way");
  const covered = await player.page.evaluate(() => {
    const labels = canvas.controls.getChildByName("heave-ho.bands").children.at(-1).children;
    const tokens = canvas.tokens.placeables.filter(({ visible }) => visible);
    const isOn = (label, { center, h }) => Math.abs(label.x - center.x) < h / 2 && Math.abs(label.y - center.y) < h / 2;
    return labels
      .filter((label) => label.visible && tokens.some((token) => isOn(label, token)))
      .map(({ text }) => text);
  });
  expect(covered).toEqual([]);
  const frame = await panel.boundingBox();
  for (const name of ["Brunna", "Orc"]) {
    const { x, y } = await player.pointOf(name);
    expect(x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height, name).toBe(false);
  }
  await player.shoot("line");

  const row = maneuverRow(panel);
  await expect(row).toContainText("(roll 10)");
  await player.press("Count 1 figure in the way");
  await expect(row).toContainText("(roll 6)");
  await player.more();
  await player.choose(panel, "Cover", "light");
  await expect(row).toContainText("(roll 4)");
  await panel.getByLabel(/^−6 Range/).uncheck();
  await expect(row).toContainText("(roll 10)");
  await player.shoot("this-roll");
});

test("a scene control toggles the bands, and the unconscious have none", async ({ table }) => {
  const player = await table(duel()).join("player");
  const control = player.page.getByRole("button", { name: "Show or hide range bands" });
  await player.select("Brunna");
  await player.expectLabels("Max 40 yd");
  await player.click(control);
  await expect.poll(() => player.labels()).toEqual([]);
  await player.page.keyboard.press("Shift+KeyB");
  await expect(control).toHaveAttribute("aria-pressed", "true");
  await player.expectLabels("Max 40 yd");
  await player.setStatus("Brunna", "sleeping");
  await expect.poll(() => player.labels()).toEqual([]);
});

test("a hatchet flies, is dodged, lies where it fell, cannot parry, and is picked up from beside it", async ({
  table,
}) => {
  const actors = [hurler({ melee: [melee("Hatchet", "Swing", 14, "2d+2 cut")] }), orc()];
  const [player, gm] = await bothAt(table(duel({ actors, gap: 4, rules: { missiles: { useUp: true } } })));
  await watchAnimation(player);
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.press("Hatchet ×1");
  await player.dice(3, 3, 3);
  await player.click(maneuverRow(panel));
  await gm.dice(2, 2, 2);
  await gm.press(/^Dodge \(/);
  await expect.poll(() => playedTo(player)).toEqual(["a missile", "Dodged"]);
  await player.reload();
  await expectShapes(player, "ground").toBe(2);

  await expect(await player.hud("Brunna", "Attack")).toContainText("None are left.");
  await player.page.keyboard.press("Escape");
  const parry = (await player.hud("Brunna", "Defend")).getByRole("button", { name: /^Parry: Hatchet/ });
  await expect(parry).toHaveAttribute("data-tooltip", /lies on the ground/);
  await expect(player.page.locator("#token-hud").getByRole("button", { name: "Pick up" })).toHaveCount(0);
  await player.page.keyboard.press("Escape");

  // A Dodge of 6 against 7 sends it on by one yard.
  await moveTo(player, "Brunna", [10, 12]);
  await expect.poll(() => player.labels("ground")).toEqual(["Pick up Hatchet"]);
  await player.shoot("ground");
  await player.hud("Brunna", "Pick up");
  await expectShapes(gm, "ground").toBe(0);
  await expect(await player.hud("Brunna", "Attack")).toContainText("Hatchet ×1");
});

test("Undo lifts a missile, one button collects the rest, and less motion leaves only the word", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await watchAnimation(player);
  await player.target("Orc");
  for (let count = 1; count <= 3; count += 1) {
    await throwAt(player, null, { dice: [6, 5, 4] });
    await expectShapes(gm, "ground").toBe(2 * count);
  }
  await expect.poll(() => playedTo(player)).toEqual(["Miss"]);
  await player.press("Undo");
  await expectShapes(gm, "ground").toBe(4);
  await gm.press("Collect thrown missiles");
  await expect(gm.notices).toContainText("2 missiles are picked up.");
  await expectShapes(player, "ground").toBe(0);
});

test("nothing on the map gives away a hidden token or a blind roll", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ tokens: [{ actor: "Goblin", at: [8, 16], hidden: true }] })));
  await Promise.all([player, gm].map(watchAnimation));
  await gm.setTarget("Goblin");
  await throwAt(gm, null, { dice: [6, 5, 5] });
  await gm.setFigure("Goblin", "HP", 1);
  await player.page.evaluate(() => {
    const isV14 = game.release.generation >= 14;
    return game.settings.set("core", isV14 ? "messageMode" : "rollMode", isV14 ? "blind" : "blindroll");
  });
  await throwAt(player, "Orc", { dice: [6, 5, 5] });
  await expectShapes(gm, "ground").toBe(4);
  await expectShapes(gm, "hurt").toBe(2);
  await expect.poll(() => playedTo(gm)).toEqual(["a missile", "Miss"]);
  expect(await playedTo(player)).toEqual([]);
  expect([await shapesOn(player, "ground"), await shapesOn(player, "hurt")]).toEqual([0, 0]);
});

test("a token shows how hurt it is, with figures only for those who may see its sheet", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await gm.setFigure("Orc", "HP", 0);
  for (const client of [player, gm]) await client.hover("Orc");
  await expect.poll(() => gm.labels("hurt")).toEqual(["Near death · 0 of 12"]);
  await expect.poll(() => player.labels("hurt")).toEqual(["Badly hurt"]);
  await gm.shoot("hurt");
  await gm.setFigure("Orc", "HP", 12);
  await expectShapes(player, "hurt").toBe(0);
});

test("the dot on the hurt follows an effect that changes full HP", async ({ table }) => {
  test.skip(
    !isInstalled("gurps") || HAS_GGA_1,
    "Only the installed GGA 0.18 lets an effect raise HP and leave the rest.",
  );
  const gm = await table(duel()).join("gm");
  await gm.hover("Orc");
  await expectShapes(gm, "hurt").toBe(0);
  await gm.withToken("Orc", async ({ actor }) => {
    const changes = [{ key: "system.HP.max", mode: 2, type: "add", value: 12 }];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Giant's Vigor", changes }]);
  });
  await expect.poll(() => gm.labels("hurt")).toEqual([expect.stringContaining("12 of 24")]);
});

test("a spot is picked by keyboard, shows whom it would catch, and walls stop throw and blast", async ({ table }) => {
  const tokens = [{ actor: "Goblin", at: [16, 12] }];
  const gm = await table(duel({ tokens, scene: { walls: [{ c: [15, 0, 15, 30] }] } })).join("gm");
  await gm.setTarget("Orc");
  const panel = await gm.hud("Brunna", "Attack");
  await gm.press("Blasting Pot ×2");
  await gm.press("At a spot");
  await expect(panel.locator("[data-maneuver]")).toHaveCount(0);
  await gm.press("Cancel");
  await expect(panel).toContainText(/→ Orc\s+10 yd/);

  await gm.press("At a spot");
  await expect(panel).toContainText("use the arrow keys");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await gm.page.keyboard.press(key);
  await expect(panel).toContainText(/→ a spot\s+12 yd/);
  await expect(panel).toContainText("A wall is in the way.");
  await expect.poll(() => gm.labels("aim")).toEqual(["Catches 1"]);
  await gm.shoot("spot");
  await gm.dice(2, 2, 3);
  await gm.click(maneuverRow(panel));
  await gm.press("Throw anyway");
  const card = gm.shownMessages;
  await expect(card).toHaveText([/A wall stops it\./]);
  await expect(victimRows(card)).toHaveText([/Orc[\s\S]*0 yd/]);
  await expectShapes(gm, "aim").toBe(0);
});

test("a pot that misses a token scatters and still bursts, and a spot can be tapped", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ tokens: [{ actor: "Goblin", at: [16, 13] }] })));
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.press("Blasting Pot ×2");
  await player.dice(5, 4, 3, 1, 6, 6);
  await player.click(maneuverRow(panel));
  const card = gm.shownMessages;
  // Given a list, this waits for the new messages to fold into one.
  await expect(card).toHaveText([/Brunna → Orc[\s\S]*It scatters/]);
  await player.press(/^Roll the blast/);
  await expect(victimRows(card).first()).toHaveText(/Goblin[\s\S]*Apply −\d HP[\s\S]*1 yd/);
  await expectShapes(gm, "ground").toBe(0);
  await gm.shoot("scatter");

  await player.hud("Brunna", "Attack");
  await player.press("At a spot");
  await expect(panel).toContainText("use the arrow keys");
  await player.tap("Goblin");
  await expect(panel).toContainText(/→ a spot\s+12 yd/);
  await expect(maneuverRow(panel)).toBeVisible();
});

test("Wounds draws the body and calls a lost hand destroyed, and Dodge leads with the aimed part", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(duel({ rules: WOUNDS })));
  await throwAt(player, "Orc", { location: "Hand", dice: [2, 2, 2] });
  const dodge = await gm.hud("Orc", "Defend");
  await expect(dodge.locator("[data-do=defend]").first()).toContainText("Dodge: Hand");
  await gm.shoot("dodge-lead", dodge);
  await gm.dice(6, 5, 5);
  await gm.click(dodge.locator(".heave-ho-lead").first());
  await player.dice(6);
  await player.press(/^Damage/);
  await gm.press("Apply wound");
  await expect(player.chat.locator(".heave-ho-result")).toContainText("The Hand is destroyed");
  const wounds = await gm.hud("Orc", "Wounds");
  await expect(wounds).not.toContainText("Mortal");
  await expect(wounds.locator("rect[data-effect=mortal]")).toHaveCount(2);
  await gm.shoot("wounds-body", wounds);
});
