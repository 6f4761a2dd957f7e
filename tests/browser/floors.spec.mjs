/** Throws and blasts on floors above and below the ground, and among fliers. */

import { maneuverRow, victimRows } from "./locators.mjs";
import { aimPot, bothAt, shootThemes, throwAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";

const goblinAt = (name, at, more) => ({ actor: "Goblin", name, at, ...more });

/** Brunna and the orc, 10 yards apart on one floor. */
function onFloor(place, { tokens = [], levels, ...world } = {}) {
  const cast = [
    { actor: "Brunna", at: [4, 12], ...place },
    { actor: "Orc", at: [14, 12], ...place },
  ];
  return duel({ scene: { tokens: [...cast, ...tokens], levels }, ...world });
}

for (const generation of [13, 14]) {
  test(`a spot 10 yards off is 10 yards off on any floor (v${generation})`, async ({ table }) => {
    const player = await table(onFloor({ elevation: 10 }, { generation })).join("player");
    const panel = await aimPot(player, "Brunna", [0, 10]);
    await expect(panel).toContainText(/→ a spot\s+10 yd/);
    await player.withToken("Brunna", ({ document }) => document.update({ elevation: -10 }));
    await player.more();
    await expect(panel.getByLabel("Spot's elevation")).toHaveAttribute("placeholder", "-10");
    await expect(panel).toContainText(/→ a spot\s+10 yd/);
  });
}

test("from a wall, a spot among those below is on their ground, and its elevation can be typed", async ({ table }) => {
  const player = await table(duel()).join("player");
  await player.withToken("Brunna", ({ document }) => document.update({ elevation: 6 }));
  const panel = await aimPot(player, "Orc", [0, 0]);
  await expect(panel).toContainText(/→ a spot at elevation 0\s+7 yd/);
  await expect.poll(() => player.labels("aim")).toEqual(["Catches 1"]);
  await player.more();
  await panel.getByLabel("Spot's elevation").fill("9");
  await expect(panel).toContainText(/→ a spot at elevation 9\s+13 yd/);
  await expect.poll(() => player.labels("aim")).toEqual(["Catches 0"]);
  await expect(panel.getByLabel("−5 Range 13 yd")).toBeChecked();
  await shootThemes(player, "spot-elevation");
  await panel.getByLabel("Spot's elevation").fill("");
  await player.press("Another spot");
  // GGA's own HUD covers what is nearer.
  await player.clickMap("Brunna", [4, 0]);
  await expect(panel).toContainText(/→ a spot\s+4 yd/);
});

test("a blast catches nobody on another level, nor a flier beyond its radius", async ({ table }) => {
  const attic = { level: "attic", elevation: 3 };
  const tokens = [
    goblinAt("Downstairs", [14, 13]),
    goblinAt("Flier", [14, 11], { ...attic, elevation: 13 }),
    goblinAt("Hoverer", [17, 12], { ...attic, elevation: 5 }),
  ];
  const gm = await table(onFloor(attic, { tokens, levels: { attic: 3 } })).join("gm");
  await gm.page.evaluate(() => standIn.view(canvas.scene, "attic"));
  const panel = await aimPot(gm, "Orc", [0, 0]);
  await gm.dice(2, 2, 3);
  await gm.click(maneuverRow(panel));
  await expect(victimRows(gm.shownMessages)).toHaveText([/Orc[\s\S]*0 yd/, /Hoverer[\s\S]*3\.6 yd/]);
});

test("only a figure on the line's own level and height is in the way", async ({ table }) => {
  const tokens = [
    goblinAt("Flier", [7, 12], { elevation: 5 }),
    goblinAt("In the cellar", [9, 12], { level: "cellar", elevation: -0.25 }),
    goblinAt("Goblin", [11, 12]),
  ];
  const player = await table(onFloor({}, { tokens, levels: { cellar: -3 } })).join("player");
  await player.target("Orc");
  await expect(await player.hud("Brunna", "Attack")).toContainText(/1 figure/);
});

test("a missile lies on its own floor, and is picked up only from there", async ({ table }) => {
  const attic = { level: "attic", elevation: 3 };
  const [player] = await bothAt(table(onFloor(attic, { levels: { attic: 3 } })));
  const labelsFrom = async (place) => {
    await player.withToken("Brunna", ({ document }, to) => document.update({ x: 1300, ...to }), place);
    await player.page.evaluate((level) => standIn.view(canvas.scene, level), place.level);
    await player.withToken("Brunna", (token) => token.control());
    await player.settle();
    return player.labels("ground");
  };
  await throwAt(player, "Orc");
  expect(await labelsFrom({ level: "ground", elevation: 2 })).toEqual([]);
  expect(await labelsFrom({ level: "attic", elevation: 13 })).toEqual([]);
  expect(await labelsFrom(attic)).toEqual(["Pick up Javelin"]);
});

test("a spear does not reach a foe who is far below", async ({ table }) => {
  const player = await table(duel({ gap: 1 })).join("player");
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.press(/^Spear/, panel);
  await expect(maneuverRow(panel)).not.toHaveClass(/barred/);
  await player.withToken("Brunna", ({ document }) => document.update({ elevation: 10 }));
  await expect(maneuverRow(panel)).toHaveClass(/barred/);
});
