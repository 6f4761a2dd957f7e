/** Worlds saved by each released format must open whole. Never edit a fixture: migrate, and add another. */

import { readdirSync, readFileSync } from "node:fs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { RELEASE } from "../release.mjs";
import { expectAccessible } from "./access.mjs";
import { bothAt } from "./moves.mjs";
import { expectHealth, healthOf } from "./readings.mjs";
import { expect, test } from "./table.mjs";

const chatHas = (text) => (gm) => expect(gm.chat).toContainText(text);
const windowHas = (name, button, text) => async (gm) => expect(await gm.hud(name, button)).toContainText(text);

/** What must still be there, besides every card. */
const FIXTURES = {
  "format-1/arete-blows": chatHas("knocked back 4 hexes"),
  "format-1/arete-bout": windowHas("Orc", "Defend", "Axe, 1 left"),
  "format-1/arete-figures": windowHas("Ilvane", "ARETE", "Battle Skill: Sabre 13"),
  "format-1/body": async (gm) => expect(await gm.hud("Orc", "Defend")).not.toContainText("?"),
  "format-1/display": async (_, world) => {
    const player = await world.join("player");
    await player.menu("Settings", "Choose your display");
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
    await gm.setTarget("Lookout");
    await gm.hud("Girder", "Throw");
    await expect.poll(() => gm.labels("hero")).toContain("Glass 1/1");
  },
  "format-1/wounds": windowHas("Brunna", "Wounds", "Minor wound (−3)"),
  "format-2/converted": chatHas("Wounds turned into lost HP"),
  "format-2/aftermath": chatHas("First Aid for Brunna"),
  "format-2/sequence": chatHas("This combat is in the order of Turn Sequence."),
  "format-2/strike": chatHas("8d6 hit, for 6″ (12 m) of knockback."),
  "format-2/bystanders": chatHas("Lookout"),
  "format-2/criticals": chatHas("Look up 12 on page B556."),
  "format-2/defeated": chatHas("Passes out"),
  "format-2/folded": windowHas("Brunna", "Wounds", "Minor wound (−3)"),
  "format-2/host-dialog": chatHas("Applied to Brunna."),
  "format-2/arete-blows": chatHas("knocked back 4 hexes"),
  "format-2/arete-bout": chatHas("Ilvane takes hold"),
  "format-2/arete-figures": windowHas("Ilvane", "ARETE", "Battle Skill: Sabre 13"),
  "format-2/body": chatHas("Dodge (Extremity: 6)"),
  "format-2/corrections": windowHas("Brunna", "Attack", "½D 16 · Max 32 yd"),
  "format-2/distance": chatHas(/It goes [\d.]+ yd/),
  "format-2/dodge-options": chatHas("Brunna avoids it."),
  "format-2/doubled": chatHas("Doubled for a critical hit: 4."),
  "format-2/effort": windowHas("Brunna", "Attack", "Javelin ×3"),
  "format-2/grenade": chatHas("Orc: 1 yd from the centre."),
  "format-2/hero-figures": windowHas("Girder", "Throw", "STR 40, less"),
  "format-2/knockback": chatHas("are given back"),
  // His Dodge is 9 when he is on balance.
  "format-2/off-balance": windowHas("Dorrec", "Defend", /Torso\s+7 /),
  "format-2/retreat": chatHas(/retreat/i),
  "format-2/scatter": chatHas("It scatters"),
  "format-2/switched-on": chatHas("Lost HP turned into wounds"),
  "format-2/traits": windowHas("Orc", "Wounds", /trait/i),
  "format-2/typed-armor": windowHas("Orc", "Wounds", "Major wound (−2)"),
  "format-2/typed-sheet": windowHas("Brunna", "Attack", "Max 21 yd"),
  "format-2/waived": windowHas("Brunna", "Wounds", "4 of 16 HP"),
  "format-2/walls": chatHas("Magpie takes 8d6"),
};

const textOf = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const cardOf = (client, { _id }) => client.chat.locator(`[data-heave-ho-message="${_id}"]`);

/** Each exchange opens as one card. This brings back the messages that it was stored as. */
async function unfoldExchanges(client) {
  const exchanges = client.chat.locator(".heave-ho-exchange");
  for (let left = await exchanges.count(); left > 0; left -= 1) {
    const closedWorking = exchanges.first().locator(".heave-ho-steps:not([open]) > summary");
    if (await closedWorking.isVisible()) await closedWorking.click();
    await client.press("Show each message", exchanges.first());
    await expect(exchanges).toHaveCount(left - 1);
  }
}

/** The migration to GGA 1.0 passes over the figures of unlinked tokens, which the module then puts right. */
const writesTo = ({ playLog }) => playLog.filter(({ data }) => !(HAS_GGA_1 && data?.delta?.system));

async function expectReadable(gm, hasCards) {
  await expect(gm.chat).not.toContainText(/cannot be read|newer version|no longer on record|undefined|NaN/);
  if (hasCards) await expectAccessible(gm, ".heave-ho-card");
}

for (const [name, expectKept] of Object.entries(FIXTURES)) {
  test(`${name} opens whole, and its cards pass axe`, async ({ table }) => {
    const world = table(JSON.parse(textOf(name)));
    const gm = await world.join("gm");
    const ours = world.documents.ChatMessage.filter(({ flags }) => flags["heave-ho"]);
    for (const message of ours) await expect(cardOf(gm, message)).toBeAttached();
    await expectReadable(gm, ours.length > 0);
    await gm.shoot(`narrow-${name.split("/")[1]}`);
    await unfoldExchanges(gm);
    // A turn's card goes once nothing is owed.
    for (const message of ours.filter(({ flags }) => flags["heave-ho"].card?.kind !== "turn")) {
      await expect(cardOf(gm, message)).toContainText(/\w/);
    }
    await expectReadable(gm, ours.length > 0);
    await expectKept(gm, world);
    await expect(gm.notices).toBeEmpty();
    expect(writesTo(world)).toEqual([]);
  });
}

const brunnaOn = (client) =>
  client.withToken("Brunna", ({ actor: { system, statuses } }) => ({
    hp: system.HP.value,
    fp: system.FP.value,
    javelins: Object.values(system.equipment.carried)[0].count,
    isInShock: statuses.has("shock4"),
  }));

/** No saved world has a missile used up, so this is how format 1 wrote one down. */
function withJavelinUsed({ documents }) {
  const [brunna] = documents.Actor;
  Object.values(brunna.flags["heave-ho"].ledger.entries)[0].used = "Javelin";
  Object.values(brunna.system.equipment.carried)[0].count = 2;
}

/** The entry to undo, by the start of its id, and the actor before and after. */
const OLD_ENTRIES = [
  { name: "effort", id: "taoj1COB", before: { hp: 15, fp: 12 }, after: { hp: 16, fp: 13 } },
  { name: "landing", id: "CNUggUc8", prepare: withJavelinUsed, before: { javelins: 2 }, after: { javelins: 3 } },
  { name: "wounds", id: "ZtD664Fx9SMe3SOx~", before: { isInShock: true }, after: { isInShock: false, fp: -4 } },
];

for (const { name, id, prepare, before, after } of OLD_ENTRIES) {
  test(`two users undo an entry of format-1/${name} at once, and it is given back once`, async ({ table }) => {
    const saved = JSON.parse(textOf(`format-1/${name}`));
    prepare?.(saved);
    const world = table(saved);
    const clients = await bothAt(world);
    const message = world.documents.ChatMessage.find(({ flags }) => flags["heave-ho"]?.card?.id.startsWith(id));
    expect(await brunnaOn(clients[0])).toMatchObject(before);
    expect(world.playLog).toEqual([]);
    const held = [];
    for (const [index, client] of clients.entries()) {
      await client.routeWrites((route) => {
        const isUndo = held.length === index && route.request().postData().includes('"undone":true');
        return isUndo ? held.push(route) : route.continue();
      });
      await unfoldExchanges(client);
      await client.press("Undo", cardOf(client, message));
      if (name !== "effort") await client.press("Undo them all");
      await expect.poll(() => held.length).toBe(index + 1);
    }
    for (const route of held) await route.continue();
    for (const client of clients) await expect.poll(() => brunnaOn(client)).toMatchObject(after);
    const [, gm] = clients;
    await gm.reload();
    await expect(cardOf(gm, message)).toBeAttached();
    await unfoldExchanges(gm);
    await expect(cardOf(gm, message)).toContainText("Undone.");
    expect(await brunnaOn(gm)).toMatchObject(after);
  });
}

/** Every Undo on the newest cards, until there is none. */
async function undoAll(gm) {
  const undo = gm.chat.getByRole("button", { name: "Undo", exact: true });
  for (let clicks = 0; (await undo.count()) > 0; clicks += 1) {
    expect(clicks).toBeLessThan(20);
    await gm.click(undo.last());
    if (await gm.page.getByRole("button", { name: "Undo them all" }).count()) await gm.press("Undo them all");
  }
}

for (const [name, victim, start] of [
  ["format-2/defeated", "Brunna", { hp: 0, statuses: ["stun"] }],
  ["format-1/wounds", "Brunna", { severity: "", statuses: [] }],
  ["format-2/host-dialog", "Brunna", { hp: 16, statuses: [] }],
]) {
  test(`every step of ${name} can be undone, and its fighters play on in format 3`, async ({ table }) => {
    const world = table(JSON.parse(textOf(name)));
    const gm = await world.join("gm");
    const before = await healthOf(gm, victim);
    await undoAll(gm);
    await expectHealth(gm, victim, start);
    const undone = await healthOf(gm, victim);
    expect(undone).not.toEqual(before);

    await gm.setTarget(victim);
    const action = { type: "damage", formula: "3d+9", damagetype: "cut", orig: "3d+9 cut" };
    await gm.withToken(victim, ({ actor }, given) => GURPS.performAction(given, actor), action);
    await gm.press(/^Apply (damage to|wound)/);
    await expect.poll(() => healthOf(gm, victim)).not.toEqual(undone);
    expect(await gm.withToken(victim, ({ actor }) => actor.flags["heave-ho"].ledger.version)).toBe(3);
  });
}

/** The names that the module's source has in one place, such as the first argument of a call. */
function namesInSource(pattern) {
  const files = readdirSync("module", { recursive: true }).filter((file) => file.endsWith(".mjs"));
  const source = files.map((file) => readFileSync(`module/${file}`, "utf8")).join();
  const names = [...source.matchAll(pattern)].map(([, name]) => name);
  expect(names.length, String(pattern)).toBeGreaterThan(2);
  return names;
}

test("every kind of card, flag, setting and old field of an entry is in a world of the last release", () => {
  const worlds = Object.keys(FIXTURES).filter((name) => name.startsWith("format-2/"));
  const stored = worlds.map(textOf).join();
  const upgrades = readFileSync("crates/rules/src/referee/upgrade.rs", "utf8");
  const wanted = [
    // The Hero system's own cards for knockback are read, and never stored.
    ...namesInSource(/cardKind\("(?!knockback)(\w+)"/g).map((kind) => `"kind":"${kind}"`),
    // Format 3 is the first to store whose turns have begun, a scene's darkness, and the moment of a Hero attack.
    ...namesInSource(/readFlag\([^,]+, "(?!begun|light|moment)(\w+)"/g).map((area) => `"${area}":{"version":`),
    '"ledger":{"version":',
    ...Object.keys(RELEASE.settings).map((key) => `"key":"${key}"`),
    ...[...upgrades.matchAll(/change\["(\w+)"\]/g)].map(([, field]) => `"${field}":`),
  ];
  expect(wanted.length).toBeGreaterThan(40);
  expect(wanted.filter((text) => !stored.includes(text))).toEqual([]);
});
