/** What is typed, imported, converted or moved outside an exchange is left as it is. */

import { hurler, orc } from "../host/worlds/characters.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { maneuverRow } from "./locators.mjs";
import { bothAt, hitOrc, throwAt, throwAxeAtBrunna } from "./moves.mjs";
import { expectHealth, healthOf } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";
import { wounding } from "./worlds.mjs";

const USE_UP = { missiles: { useUp: true } };

async function type(client, name, changes) {
  await client.withToken(name, ({ actor }, own) => actor.update(own), changes);
  await client.settle();
}

const javelinsOf = (client) =>
  client.withToken("Brunna", ({ actor }) => Object.values(actor.system.equipment.carried)[0].count);
const storedActor = (world, name) => world.documents.Actor.find((actor) => actor.name === name);

async function addWound(gm, name, location, severity) {
  const panel = await gm.hud(name, "Wounds");
  await gm.press("Add a wound", panel);
  const form = gm.window("Add a wound");
  await gm.choose(form, "Location", location);
  await gm.choose(form, "Severity", String(severity));
  await gm.press(/^(Save|Add)/, form);
  await gm.page.keyboard.press("Escape");
}

/** Switches wounds on or off, and agrees to convert. */
async function convert(gm, way) {
  await gm.rules("Wounds");
  await gm.page.getByLabel("Conditional Injury", { exact: true }).click();
  await gm.press("Save");
  await gm.press(way === "wounds" ? "Turn into wounds" : "Turn into lost HP");
}

test("an Undo lifts neither HP nor javelins above what there were, and says what it gave back", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 3, rules: USE_UP })));
  await throwAxeAtBrunna(player, gm, 6);
  await player.setFigure("Brunna", "HP", 13);
  await gm.press("Undo");
  await expectHealth(player, "Brunna", { hp: 16 });
  await expect(gm.notices).toContainText("The Undo gives Brunna back 3 of 12 (HP).");

  await throwAt(player, "Orc");
  expect(await javelinsOf(player)).toBe(2);
  await player.setFigure("Brunna", "Javelin", 3);
  await player.press("Undo");
  await expect(player.notices).toContainText("back 0 of 1 (Javelin).");
  await throwAt(player, null);
  expect(await javelinsOf(gm)).toBe(2);
  await player.press("Undo");
  expect(await javelinsOf(gm)).toBe(3);
});

test("a restored export is not charged again for the throws since", async ({ table }) => {
  const world = table(duel({ rules: USE_UP }));
  const player = await world.join("player");
  const exported = structuredClone(storedActor(world, "Brunna"));
  await player.setTarget("Orc");
  for (let count = 0; count < 2; count += 1) await throwAt(player, null);
  expect(await javelinsOf(player)).toBe(1);
  Object.assign(storedActor(world, "Brunna"), exported);
  await player.reload();
  expect(await javelinsOf(player)).toBe(3);
});

test("wounds that were cleared by hand while the module was off stay cleared", async ({ table }) => {
  const world = table(wounding());
  const gm = await world.join("gm");
  await addWound(gm, "Brunna", "Torso", -1);
  await expectHealth(gm, "Brunna", { severity: "-1", statuses: expect.arrayContaining(["reeling"]) });
  storedActor(world, "Brunna").system.conditionalinjury.injury.severity = HAS_GGA_1 ? -7 : "";
  await gm.reload();
  await expectHealth(gm, "Brunna", { severity: "", statuses: expect.not.arrayContaining(["reeling"]) });
  await expect(await gm.hud("Brunna", "Wounds")).toContainText("No wounds");
});

test("an unlinked orc keeps its own state when the linked one is crippled and converted", async ({ table }) => {
  const tokens = [
    { actor: "Orc", name: "Chief", at: [12, 12], actorLink: true },
    { actor: "Orc", name: "Fresh", at: [14, 12] },
  ];
  const gm = await table(wounding({ tokens })).join("gm");
  await addWound(gm, "Orc", "Torso", -4);
  const [own, fresh] = [await healthOf(gm, "Orc"), await healthOf(gm, "Fresh")];
  await addWound(gm, "Chief", "Right Arm", -1);
  await expectHealth(gm, "Chief", { statuses: expect.arrayContaining(["disabled"]) });
  await type(gm, "Orc", { "flags.heave-ho.ledger.version": 3 });
  await gm.setFigure("Orc", "FP", 11);
  expect([await healthOf(gm, "Orc"), await healthOf(gm, "Fresh")]).toEqual([own, fresh]);
  await expect(await gm.hud("Orc", "Wounds")).not.toContainText("Crippling");
  await gm.page.keyboard.press("Escape");

  await convert(gm, "hp");
  expect((await healthOf(gm, "Chief")).hp).toBeLessThan(12);
  expect(await healthOf(gm, "Fresh")).toEqual(fresh);
});

test("converting there and back gives everyone exactly what they had", async ({ table }) => {
  const [brunna, foe] = [hurler(), orc()];
  brunna.system.HP.value = 15;
  foe.system.HP.value = 0;
  const gm = await table(duel({ actors: [brunna, foe] })).join("gm");
  await convert(gm, "wounds");
  await expectHealth(gm, "Orc", { hp: 12 });
  await convert(gm, "hp");
  await expectHealth(gm, "Brunna", { hp: 15, severity: "", statuses: [] });
  await expectHealth(gm, "Orc", { hp: 0, severity: "", statuses: [] });

  await gm.setFigure("Brunna", "HP", 16);
  await convert(gm, "wounds");
  await addWound(gm, "Brunna", "Right Arm", -1);
  const crippled = await healthOf(gm, "Brunna");
  await convert(gm, "hp");
  await expectHealth(gm, "Brunna", { severity: "", statuses: expect.arrayContaining(["disabled"]) });
  await convert(gm, "wounds");
  await expectHealth(gm, "Brunna", crippled);
  await expect(await gm.hud("Brunna", "Wounds")).toContainText(/Right Arm[\s\S]*Crippl/);
});

test("two rests add up, and neither starts while a roll against death is owed", async ({ table }) => {
  const brunna = hurler();
  brunna.system.HP.value = -5;
  const [player, gm] = await bothAt(table(duel({ gap: 3, actors: [brunna, orc()] })));
  await throwAxeAtBrunna(player, gm, 6);
  await gm.press("Aftermath");
  const rest = async (days) => {
    const field = gm.window("Aftermath").getByLabel("Rest for");
    await field.fill(String(days));
    await field.blur();
    await gm.press(new RegExp(`^Rest ${days} day`));
  };
  await rest(7);
  await expect(gm.notices).toContainText("Brunna: A roll against death is owed.");
  await player.dice(...Array(9).fill(3));
  await player.press(/^Roll all/);
  await rest(7);
  await rest(1);
  await player.dice(...Array(30).fill(3));
  await player.press(/^Roll to recover/);
  await expectHealth(gm, "Brunna", { hp: -17 + 8 });
  await expect(player.chat.getByRole("button", { name: /^Roll to recover/ })).toHaveCount(0);
});

test("a hit can be applied after its victim's linked token has moved to another scene", async ({ table }) => {
  const data = duel({ gap: 3 });
  data.documents.Scene.push({ ...data.documents.Scene[0], _id: "elsewhere", name: "Elsewhere" });
  const [player, gm] = await bothAt(table(data));
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc", dice: [3, 3, 3, 1] });
  await player.press("No defense");
  await gm.press(/^Damage/);
  await gm.withToken("Brunna", async ({ document }) => {
    await document.constructor.create({ ...document._source, _id: "moved", _parent: "elsewhere" });
    await document.delete();
  });
  await gm.press("Apply damage to Brunna");
  const hp = () => gm.page.evaluate(() => game.actors.find(({ name }) => name === "Brunna").system.HP.value);
  await expect.poll(hp).toBe(12);
});

test("an old attack that is made private takes no button from the newest", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ scene: { combat: false } })));
  await throwAt(player, "Orc", { dice: [5, 5, 5] });
  await throwAt(player, null, { dice: [6, 6, 6] });
  const buttons = gm.shownMessages.last().getByRole("button");
  const before = await buttons.allTextContents();
  expect(before.join()).toMatch(/Critical Miss/i);
  await gm.page.evaluate(() => game.messages.contents[0].update({ whisper: ["gm"] }).then(() => {}));
  await gm.settle();
  expect(await buttons.allTextContents()).toEqual(before);
});

test("an attack that was made by the book is defended by the book once ARETE is on", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await throwAt(player, "Orc", { dice: [2, 2, 2] });
  const dodge = gm.chat.getByRole("button", { name: /^Dodge \(/ });
  const before = await dodge.textContent();
  await gm.page.evaluate(() => game.settings.set("heave-ho", "rules", { version: 1, arete: { enabled: true } }));
  await gm.settle();
  await expect(dodge).toHaveText(before);
});

test("a dodged missile stays where it fell when the log is cleared", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ gap: 4, rules: USE_UP })));
  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.dice(3, 3, 3);
  await player.click(maneuverRow(panel));
  await gm.dice(1, 2, 2);
  await gm.press(/^Dodge \(/);
  await gm.page.evaluate(() => Promise.all(game.messages.contents.map((message) => message.delete())));
  await gm.settle();
  await player.reload();
  // A Dodge of 5 against 7 has sent it from the orc's cell to the one at 9, 10.
  const standAt = async (x, y) => {
    await player.withToken("Brunna", ({ document }, place) => document.update(place), { x, y });
    await player.withToken("Brunna", (token) => token.control());
  };
  await standAt(900, 900);
  await expect.poll(() => player.labels("ground")).toEqual(["Pick up Javelin"]);
  await standAt(800, 1300);
  await expect.poll(() => player.labels("ground")).toEqual([]);
});

test("a hit that waits is resolved, undone whole with one click, and offered again", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await hitOrc(player, gm, 6);
  await gm.dice(6, 6, 5);
  await gm.press("Resolve");
  await expectHealth(gm, "Orc", { hp: 0, statuses: expect.arrayContaining(["prone"]) });
  await gm.press("Undo");
  await expectHealth(gm, "Orc", { hp: 12, statuses: [] });
  await expect(gm.chat.getByRole("button", { name: "Resolve", exact: true })).toBeVisible();
});
