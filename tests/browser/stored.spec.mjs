/** Worlds saved by each released format must open whole. Never edit a fixture: migrate, and add another. */

import { readdirSync, readFileSync } from "node:fs";
import { expectAccessible } from "./access.mjs";
import { expect, test } from "./table.mjs";

const chatHas = (text) => (gm) => expect(gm.chat).toContainText(text);
const windowHas = (name, button, text) => async (gm) => expect(await gm.hud(name, button)).toContainText(text);

/** What must still be there, besides every card. */
const FIXTURES = {
  "format-1/arete-blows": chatHas("knocked back 4 hexes"),
  "format-1/arete-bout": windowHas("Orc", "Dodge", "Axe, 1 left"),
  "format-1/arete-figures": windowHas("Ilvane", "ARETE", "Battle Skill: Sabre 13"),
  "format-1/body": async (gm) => expect(await gm.hud("Orc", "Dodge")).not.toContainText("?"),
  "format-1/display": async (_, world) => {
    const player = await world.join("player");
    await player.menu("Settings", "Style range bands");
    await expect(player.page.getByLabel(/bows/i)).toBeChecked();
  },
  "format-1/effort": chatHas("Extra Effort"),
  "format-1/hero-figures": windowHas("Girder", "Throw", "STR 40, less"),
  "format-1/knockback": chatHas("At rest after 18″"),
  "format-1/landing": chatHas("Orc: 2 yd from the centre."),
  "format-1/location": chatHas("Hit location"),
  "format-1/switched-on": chatHas("This was rolled before wounds were switched on"),
  "format-1/typed-sheet": windowHas("Orc", "Wounds", "Major wound (−2)"),
  "format-1/walls": async (gm) => {
    await gm.withToken("Lookout", (token) => token.setTarget(true));
    await gm.hud("Girder", "Throw");
    await expect.poll(() => gm.labels("hero")).toContain("Glass 1/1");
  },
  "format-1/wounds": windowHas("Brunna", "Wounds", "Minor wound (−3)"),
};

const textOf = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");

for (const [name, expectKept] of Object.entries(FIXTURES)) {
  test(`${name} opens whole, and its cards pass axe`, async ({ table }) => {
    const world = table(JSON.parse(textOf(name)));
    const gm = await world.join("gm");
    const ours = world.documents.ChatMessage.filter(({ flags }) => flags["heave-ho"]);
    for (const { _id } of ours) await expect(gm.chat.locator(`[data-heave-ho-message="${_id}"]`)).toContainText(/\w/);
    await expect(gm.chat).not.toContainText(/cannot be read|newer version|no longer on record|undefined|NaN/);
    if (ours.length > 0) await expectAccessible(gm, ".heave-ho-card");
    await gm.shoot(`narrow-${name.split("/")[1]}`);
    await expectKept(gm, world);
    await expect(gm.notices).toBeEmpty();
    expect(world.log).toEqual([]);
  });
}

test("every kind of card and flag that the module writes has a fixture", () => {
  const files = readdirSync("module", { recursive: true }).filter((file) => file.endsWith(".mjs"));
  const source = files.map((file) => readFileSync(`module/${file}`, "utf8")).join();
  const stored = Object.keys(FIXTURES).map(textOf).join();
  // The Hero system's own damage card is read, and never stored.
  const cards = [...source.matchAll(/cardKind\("(?!knockback)(\w+)"/g)].map(([, kind]) => `"kind":"${kind}"`);
  const flags = [...source.matchAll(/readFlag\([^,]+, "(\w+)"/g)].map(([, area]) => `"${area}":{"version":1`);
  expect(cards.length + flags.length).toBeGreaterThan(30);
  expect([...cards, ...flags].filter((text) => !stored.includes(text))).toEqual([]);
});
