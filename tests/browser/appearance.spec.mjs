/** How the module looks beside what users really have: square art, video tokens, broken links and large type. */

import { throwAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";

const styleOf = (locator, name) => locator.evaluate((own, key) => getComputedStyle(own)[key], name);

test("the dot on the hurt shows over square token art, and a missile in flight over the tokens", async ({ table }) => {
  const world = duel({ scene: { cells: [16, 14] } });
  world.documents.Token[1].flags = { standIn: { hasSquareArt: true } };
  const gm = await table(world).join("gm", { isRough: false });
  const corner = await gm.pointOf("Orc", [0.42, -0.42]);
  const colorAtCorner = () => gm.page.evaluate((at) => standIn.colorAt(at), corner);
  expect(await colorAtCorner()).toEqual([0x8f, 0x33, 0x28]);
  await gm.setFigure("Orc", "HP", 0);
  await expect.poll(colorAtCorner).toEqual([0xff, 0x6b, 0x6b]);

  await throwAt(gm, "Orc", { dice: [6, 5, 5] });
  const layersOverTokens = () => gm.page.evaluate(() => canvas.controls.children.map(({ name }) => name));
  await expect.poll(layersOverTokens).toContain("heave-ho.animation");
  await gm.page.evaluate(() => standIn.view(null));
  expect(await layersOverTokens()).toEqual([]);
});

test("a card shows a still of a video token, and an initial for art that fails to load", async ({ table }) => {
  const world = duel();
  const [brunna, orc] = world.documents.Token;
  brunna.texture = { src: "art/brunna.webm" };
  orc.texture = { src: "art/gone.png" };
  const player = await table(world).join("player");
  player.harmlessErrors.push(/404/);
  await throwAt(player, "Orc");
  const portraits = player.chat.locator(".heave-ho-portrait");
  const widthOfArt = async (art) => {
    const [, src] = /^url\("(.*)"\)$/.exec(getComputedStyle(art).backgroundImage);
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image.naturalWidth;
  };
  expect(await portraits.first().locator("span").evaluate(widthOfArt)).toBe(64);
  await expect(portraits.last().locator("span")).toHaveCount(0);
  await expect(portraits.last()).toHaveText("O");
});

test("cards and windows follow Foundry's font size, and a gold button answers the pointer", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await throwAt(gm, "Orc");
  const panel = await gm.hud("Brunna", "Attack");
  const texts = [gm.chat.locator(".heave-ho-step"), panel.locator(".heave-ho-chooser")];
  const sizes = () => Promise.all(texts.map((text) => styleOf(text, "fontSize")));
  expect(await sizes()).toEqual(["12px", "13px"]);
  await gm.page.evaluate(() => document.documentElement.style.setProperty("font-size", "20px"));
  expect(await sizes()).toEqual(["15px", "16.25px"]);
  await gm.shoot("large-type");

  const gold = gm.chat.locator("button.heave-ho-primary:visible");
  const resting = await styleOf(gold, "backgroundColor");
  await gold.hover();
  expect(await styleOf(gold, "backgroundColor")).not.toBe(resting);
});
