/** The practice table, as a newcomer meets it. */

import { hurler } from "../host/worlds/characters.mjs";
import { brick } from "../host/worlds/heroes.mjs";
import { practiceWorlds } from "../host/worlds/practice.mjs";
import { isInstalled } from "../installed-systems.mjs";
import { clickRoll, confirmRoll, shootThemes } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { expect, test } from "./table.mjs";

const MOST_ACTIONS = 10;

/** Opens a world by its bare address. */
async function arrive(table, name, options = {}) {
  const gm = await table(practiceWorlds(options)[name]).join(null);
  await expect(gm.page.locator("#next-step")).toContainText("The welcome");
  return gm;
}

async function dismissAll(client) {
  await client.press("Close Window", client.window("Welcome"));
  await client.press("Dismiss");
}

/** Does only what the strip says, wherever its ring is. */
async function followStrip(client, afterEach) {
  const words = client.page.locator("#next-step p");
  // The strip looks at the page by a timer, so it is asked to look once the table is at rest.
  const nextWords = async () => {
    await client.settle();
    await client.page.evaluate(() => standIn.followStrip());
    return words.textContent();
  };
  await expect(client.page.locator("#next-step")).toContainText("The dice are loaded");
  for (let text = await nextWords(); !text.includes("the dice are fair"); text = await nextWords()) {
    expect(client.actions, text).toBeLessThan(MOST_ACTIONS);
    const { x, y, width, height } = await client.page.locator("#next-ring").boundingBox();
    const button = text.startsWith("Right-click") ? "right" : "left";
    await client.page.mouse.click(x + width / 2, y + height / 2, { button });
    client.actions += 1;
    await afterEach?.();
  }
}

/** Saves frames for the README's animation, each named for how long it is shown. */
function filming({ page }) {
  let count = 100;
  const frame = (ms) => {
    count += 1;
    return page.screenshot({ path: `${process.env.SCREENSHOTS}/motion-${count}-${ms}.png` });
  };
  return async () => {
    for (let moment = 0; moment < 3; moment += 1) await frame(120);
    await page.waitForTimeout(700);
    await frame(1700);
  };
}

test("the strip leads from the table's address to a wounded orc @pictured", async ({ table }) => {
  const gm = await arrive(table, "gurps");
  await expect(gm.page.getByLabel("Turn order")).toContainText("Round 1");
  await shootThemes(gm, "practice");
  await followStrip(gm, process.env.SCREENSHOTS && filming(gm));
  await expect(gm.chat).toContainText(/wound to the Torso/);
  await gm.shoot("practice-done");
  await expect(await gm.hud("Orc Scout", "Wounds")).toContainText("days left");
});

test("the strip goes on after By the book is picked", async ({ table }) => {
  const gm = await arrive(table, "gurps");
  await gm.press(/^By the book/);
  await followStrip(gm);
  await expect(gm.shownMessages.locator(".heave-ho-result")).toContainText(/−\d+ HP/);
});

for (const [name, rule] of Object.entries({ arete: "ARETE", hero: "flights" })) {
  test(`the strip says so when a preset has switched ${rule} off`, async ({ table }) => {
    const gm = await arrive(table, name);
    await gm.press(/^By the book/);
    await gm.press("Close Window", gm.window("Heave-Ho rules"));
    await expect(gm.page.locator("#next-step")).toContainText(`These rules have ${rule} off.`);
  });
}

test("the strip leads to the yard from a scene of the user's own sheets", async ({ table }) => {
  const gm = await arrive(table, "gurps", { sheets: [{ ...hurler(), name: "Guest" }] });
  await gm.press("Close Window", gm.window("Welcome"));
  await expect(gm.page.locator("#next-step")).toContainText("Pick it under Scene.");
  await gm.menu("Scene", "Yard (hexes)");
  await followStrip(gm);
  await expect(gm.chat).toContainText(/wound to the Torso/);
});

test("the ring is hidden while its control is scrolled out of its window", async ({ table }) => {
  const gm = await arrive(table, "gurps");
  await gm.press("Close Window", gm.window("Welcome"));
  await gm.hud("Brunna", "Attack");
  await gm.more();
  await expect(gm.page.locator("#next-step")).toContainText("Throw All-Out");
  await expect(gm.page.locator("#next-ring")).toBeHidden();
  await gm.more();
  await expect(gm.page.locator("#next-ring")).toBeVisible();
});

test("the strip leads through an ARETE exchange", async ({ table }) => {
  const gm = await arrive(table, "arete");
  await followStrip(gm);
  await expect.poll(() => gm.withToken("Orc Scout", ({ actor }) => actor.system.HP.value)).toBeLessThan(12);
});

test("the strip leads through a Hero throw", async ({ table }) => {
  const gm = await arrive(table, "hero");
  await expect(gm.page.getByLabel("Turn order")).toContainText("Segment 12");
  await followStrip(gm);
  await expect(gm.chat).toContainText("Magpie loses 24 STUN");
  await gm.shoot("practice-hero");
});

test("the welcome offers a tour, whose last step is the GM's alone", async ({ table }) => {
  const world = table(practiceWorlds({}).gurps);
  const gm = await world.join("gm");
  await gm.press("Take the tour");
  for (const title of ["Start from a token", "Follow the card", "Watch the map", "Choose your rules"]) {
    await gm.shoot("tour");
    await gm.press("Next", gm.page.getByRole("dialog", { name: title }));
  }
  await expect(gm.page.locator(".tour")).toHaveCount(0);
  await expect(gm.window("Welcome")).toBeVisible();
  const player = await world.join("player");
  await player.page.evaluate(() => game.tours.get("heave-ho.first").start());
  await expect(player.page.locator(".tour")).toContainText("1 / 3");
});

test("a sheet's attack is aimed, a status is cleared, and one button resets the world", async ({ table }) => {
  const gm = await arrive(table, "gurps");
  await dismissAll(gm);
  await clickRoll(gm, await gm.openSheet("Dorrec"), 'M:"Broadsword (Swing)"');
  await gm.choose(gm.rollDialog, "Location", "Face");
  await gm.dice(3, 3, 3);
  await confirmRoll(gm);
  await expect(gm.chat).toContainText("Aimed at: Face");
  await gm.page.keyboard.press("Escape");
  await gm.setStatus("Brunna", "prone");
  await gm.reload();
  await expect(gm.page.locator("#next-step")).toHaveCount(0);
  // An installed GGA has a HUD of its own.
  if (!isInstalled("gurps")) {
    await gm.hud("Brunna", "Clear Prone");
    await expectHealth(gm, "Brunna", { statuses: [] });
  }
  await gm.press("Reset this world");
  await expect(gm.page.locator("#next-step")).toContainText("The welcome");
  await expect(gm.chat.locator(".chat-message", { hasText: "Broadsword" })).toHaveCount(0);
});

test("the samples have a gun, a grenade, Karate and a sport, and no menu is cut off", async ({ table }) => {
  const player = await table(practiceWorlds({}).gurps).join("player");
  const weapons = (await player.hud("Dorrec", "Attack")).getByRole("group", { name: "Weapons" });
  await expect(weapons).toContainText("Grenade");
  await expect(weapons).toContainText("Revolver");
  await player.page.keyboard.press("Escape");
  await player.press(/^Javelin/, await player.hud("Brunna", "Attack"));
  await expect(player.attackWindow).toContainText("Sports (Javelin)");
  const spare = await player.page.locator("#toolbar select").evaluateAll((menus) =>
    menus.map((menu) => {
      const pen = Object.assign(document.createElement("canvas").getContext("2d"), {
        font: getComputedStyle(menu).font,
      });
      return menu.clientWidth - pen.measureText(menu.selectedOptions[0].text).width;
    }),
  );
  // The arrow and the padding take this much.
  expect(Math.min(...spare)).toBeGreaterThan(32);
});

test("a dropped actor gets a token, and any other file a reason", async ({ table }) => {
  const gm = await arrive(table, "gurps");
  await dismissAll(gm);
  const drop = (name, text) =>
    gm.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text], file.name));
        const place = { clientX: 300, clientY: 300, bubbles: true, dataTransfer };
        document.querySelector("#board canvas").dispatchEvent(new DragEvent("drop", place));
      },
      { name, text },
    );
  for (const [name, text, reason] of [
    ["<b>notes.txt", "Dear GM", "it is not JSON"],
    ["item.json", JSON.stringify({ name: "Sword", system: {} }), "it holds something other than one actor"],
    ["sheet.gcs", JSON.stringify({ profile: {}, attributes: [] }), "it is a GCS sheet"],
    ["hero.json", JSON.stringify(brick()), "it is an actor of another game system"],
  ]) {
    await drop(name, text);
    await expect(gm.notices).toContainText(`“${name}” was not added: ${reason}`);
  }
  await drop("guest.json", JSON.stringify({ ...hurler(), name: "Guest" }));
  await expect(gm.notices).toContainText("Guest is on the map.");
  await expect(await gm.hud("Guest", "Attack")).toContainText("Max 40 yd");
});
