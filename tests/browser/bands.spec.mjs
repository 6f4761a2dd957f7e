import { maneuverRow } from "./locators.mjs";
import { duel, expect, test } from "./table.mjs";

/** A wall to Brunna's right, with a door in line with her. */
const WALLS = [{ c: [12, 0, 12, 10] }, { c: [12, 10, 12, 15], door: 1 }, { c: [12, 15, 12, 30] }];

/** Whether the bands may show at a point, in cells. */
const showsAt = (client, [x, y]) =>
  client.page.evaluate(
    (point) => {
      const [lines] = canvas.interface.grid.getHighlightLayer("heave-ho.bands").children;
      return lines.mask.geometry.graphicsData[0].shape.contains(...point);
    },
    [x * 100, y * 100],
  );

test("bands follow a drag and stretch toward the run", async ({ table }) => {
  const player = await table(duel({ gap: 30 })).join("player");
  await player.startDrag("Brunna", [3, 0]);
  await player.expectLabels("½D 27 yd", "Max 46 yd");
  await player.page.mouse.up();
  await expect.poll(() => player.withToken("Brunna", ({ document }) => document.x)).toBe(700);
  await player.hover("Orc");
  await player.expectLabels("Max 46 yd", "27 yd · −7 · half damage");
});

test("a player's bands stop at what the real token sees, and follow a door", async ({ table }) => {
  const world = table(
    duel({ gap: 20, scene: { walls: WALLS }, tokens: [{ actor: "Goblin", at: [8, 8], hidden: true }] }),
  );
  const player = await world.join("player");
  const gm = await world.join("gm");
  await player.select("Brunna");
  await expect.poll(() => player.labels()).toContain("5 yd: −2");
  await player.withToken("Goblin", (token) => Hooks.callAll("hoverToken", token, true));
  await player.startDrag("Brunna", [12, 0]);
  await gm.startDrag("Brunna", [12, 0]);
  await expect.poll(() => showsAt(gm, [20, 12.5])).toBe(true);
  expect([await showsAt(player, [20, 12.5]), await showsAt(player, [8, 12.5])]).toEqual([false, true]);
  const labels = await player.page.evaluate(() =>
    canvas.controls
      .getChildByName("heave-ho.bands")
      .children.at(-1)
      .children.filter((label) => label.visible)
      .map(({ x, text }) => ({ x, text })),
  );
  expect(labels.filter(({ x, text }) => x > 1200 || text.includes("·"))).toEqual([]);

  await player.page.mouse.move(...Object.values(await player.pointOf("Brunna")));
  await player.page.mouse.up();
  await player.clickMap("Brunna", [7.5, 0]);
  await expect.poll(() => showsAt(player, [20, 12.5])).toBe(true);
  await player.shoot("door");
});

test("each user can toggle, limit and restyle bands, and turn them on for bows", async ({ table }) => {
  const world = table(
    duel({ tokens: [{ actor: "Ilvane", at: [6, 20] }], scene: { combat: false, grid: { distance: 5 } } }),
  );
  const player = await world.join("player");
  const gm = await world.join("gm");
  await gm.select("Brunna");
  await player.select("Ilvane");
  await player.expectLabels("Max 11 yd");
  await player.page.keyboard.press("Shift+KeyB");
  await expect.poll(() => player.labels()).toEqual([]);
  await gm.expectLabels("Max 40 yd");

  await player.menu("Settings", "Choose your display");
  await player.page.getByLabel("Show range bands").check();
  await player.page.getByLabel("For bows and guns too").check();
  await player.page.getByLabel("Maximum", { exact: true }).fill("#ff00ff");
  await player.shoot("display");
  await player.press("Save");
  const panel = await player.hud("Ilvane", "Attack");
  await player.pickMissile(panel, { label: "Short Bow" });
  await expect(maneuverRow(panel)).toContainText("Shoot");
  await player.press("Close Window");
  await player.expectLabels("Max 165 yd");
  const colors = await player.page.evaluate(() =>
    canvas.interface.grid
      .getHighlightLayer("heave-ho.bands")
      .children[0].geometry.graphicsData.map(({ lineStyle }) => lineStyle.color),
  );
  expect(colors).toContain(0xff00ff);

  await gm.menu("Settings", "Choose your display");
  await gm.page.getByLabel("Only in combat").check();
  await gm.press("Save");
  await expect.poll(() => gm.labels()).toEqual([]);
});

test("bands come back after a scene change, and an idle canvas is not redrawn", async ({ table }) => {
  const player = await table(duel()).join("player");
  await player.select("Brunna");
  await player.expectLabels("Max 40 yd");
  await player.page.evaluate(() => standIn.view(canvas.scene));
  await player.select("Brunna");
  await player.expectLabels("Max 40 yd");
  const counts = await player.page.evaluate(async () => {
    const frames = async (count) => {
      for (let frame = 0; frame < count; frame += 1) await new Promise(requestAnimationFrame);
      return standIn.paints.count + standIn.sweeps.count;
    };
    return [await frames(5), await frames(20)];
  });
  expect(counts[1]).toBe(counts[0]);
});
