/** The fixture for browser tests: a world of their own, with the built zip installed from its manifest URL. */

import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { startHost } from "../host/server.mjs";
import { buildWorld } from "../host/worlds/build.mjs";
import { archer, giant, goblin, hurler, orc } from "../host/worlds/characters.mjs";
import { MODULES, SYSTEMS } from "../installed-systems.mjs";
import { seeded } from "../seeded.mjs";
import { Client } from "./client.mjs";
import { Seats } from "./seats.mjs";
import { settle } from "./settling.mjs";

export { expect };

/** Each Foundry with each GGA that runs on it. */
export const PROFILES = [
  { generation: 13, version: "0.18.22" },
  { generation: 14, version: "0.18.22" },
  { generation: 14, version: "1.0.0-alpha" },
];

export const profileName = ({ generation, version }) => `v${generation}, GGA ${version}`;

/** Brunna, the player's, faces an orc `gap` cells to her right. Every setting that is not named is at its default. */
export function duel({ gap = 10, lang = "en", rules, display, settings, actors, tokens = [], scene, ...world } = {}) {
  const cast = [
    { actor: "Brunna", at: [4, 12], rotation: 270 },
    { actor: "Orc", at: [4 + gap, 12], rotation: 90 },
    ...tokens,
  ];
  const built = buildWorld({
    actors: actors ?? [hurler(), orc(), archer(), goblin(), giant()],
    scenes: [{ cells: [Math.max(60, gap + 14), 30], tokens: cast, combat: true, ...scene }],
    settings: {
      ...(rules && { "heave-ho.rules": { version: 1, ...rules } }),
      ...settings,
    },
    userSettings: display && { "heave-ho.display": { version: 1, ...display } },
    ...world,
  });
  return { ...built, lang };
}

/** An installed system may have to make a world's characters first. What it writes then is no part of a test. */
async function setUp(world, seats) {
  if (!world.facts.setUp) return;
  const { page, leave } = await seats.take({ isNew: world.facts.setUp.isUpgrade });
  const client = new Client(page);
  // The module is to see the world first in the test itself.
  if (world.facts.setUp.isUpgrade) {
    await client.page.route("**/heave-ho/module/main.mjs", (route) =>
      route.fulfill({ contentType: "text/javascript" }),
    );
  }
  await client.page.goto(`${world.url}?user=gm&rough`);
  await client.page
    .waitForFunction(() => globalThis.standIn?.isReady, null, { timeout: 60_000 })
    .catch((error) => {
      throw new Error([error.message, ...client.errors].join("\n"));
    });
  await leave();
  expect(client.errors).toEqual([]);
  world.log.length = 0;
}

/** More dice than any one client rolls in a test. */
const SEEDED_DICE = 1000;

/** Fixes the dice that a test does not load. DICE_SEED gives others, to find a test that passes only by luck. */
function seedDice(page, name) {
  const { next } = seeded(`${process.env.DICE_SEED ?? ""} ${name}`);
  const install = (numbers) => {
    let count = 0;
    globalThis.seededRandom = () => numbers[count++ % numbers.length];
  };
  return page.addInitScript(install, Array.from({ length: SEEDED_DICE }, next));
}

/** An exchange's Working is drawn when it is first opened. This user peeks under each, so that a test can read it. */
function peekUnderEachWorking() {
  const peeked = new WeakSet();
  new MutationObserver(() => {
    for (const details of document.querySelectorAll(".heave-ho-steps:not([open], :has(> section))")) {
      if (peeked.has(details)) continue;
      peeked.add(details);
      details.open = true;
      details.open = false;
    }
  }).observe(document, { childList: true, subtree: true });
}

/** A failure that comes one time in ten can be read only from what its table looked like. */
async function keepEvidence(testInfo, worlds, clients) {
  for (const [index, { documents, log }] of worlds.entries()) {
    writeFileSync(testInfo.outputPath(`world-${index}.json`), JSON.stringify({ documents, log }));
  }
  for (const [index, { page }] of clients.entries()) {
    if (!page.isClosed()) await page.screenshot({ path: testInfo.outputPath(`client-${index}.png`) });
  }
}

let testCount = 0;

/**
 * A world's name is in the address of each of its files, so few names make for a warm cache. Tests alternate between two,
 * since a closing page may still write to its world.
 */
function nameFor({ system, generation }, place) {
  return [system.id, system.version, system.isImitated, generation, testCount % 2, place].join("_").replace(/\W/g, "");
}

export const test = base.extend({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const host = await startHost({
        manifestUrl: process.env.MANIFEST_URL,
        systems: SYSTEMS,
        modules: MODULES,
        withAssetHost: true,
        isCached: true,
      });
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],

  seats: [({ browser, host }, use) => use(new Seats(browser, host.origin)), { scope: "worker" }],

  /** With false, every Working stays closed and undrawn until a test opens it. */
  readsWorking: [true, { option: true }],

  /** A test fails if any client logs an error that it has not taken out, or if the server refuses a write. */
  table: async ({ host, seats, readsWorking }, use, testInfo) => {
    const { title } = testInfo;
    const clients = [];
    const leavings = [];
    const worlds = [];
    testCount += 1;
    await use((data) => {
      const world = host.addWorld(nameFor(data, worlds.length), data);
      worlds.push(world);
      const seated = [];
      let isSetUp;
      /** With `setsUp`, the system makes its characters in this very client. */
      world.join = async (user, { before, rules, setsUp = false, isRough = !process.env.SCREENSHOTS } = {}) => {
        isSetUp ??= setsUp || setUp(world, seats);
        await isSetUp;
        const { page, leave } = await seats.take({ isNew: Boolean(before) });
        const client = new Client(page, () => settle(world, seated));
        leavings.push(leave);
        clients.push(client);
        await seedDice(client.page, `${title} ${user}`);
        if (readsWorking) await client.page.addInitScript(peekUnderEachWorking);
        await before?.(client.page);
        const query = [user && `user=${user}`, isRough && "rough"].filter(Boolean);
        await client.page.goto(`${world.url}?${query.join("&")}`);
        await client.loaded({ rules });
        seated.push(client);
        return client;
      };
      return world;
    });
    if (testInfo.status !== testInfo.expectedStatus) await keepEvidence(testInfo, worlds, clients);
    for (const client of clients) await client.settle();
    // The source of new samples for tests/fixtures.
    for (const [index, { facts, documents }] of process.env.KEEP_WORLDS ? worlds.entries() : []) {
      writeFileSync(
        `${process.env.KEEP_WORLDS}/${title.replace(/\W+/g, "-")}-${index}.json`,
        JSON.stringify({ ...facts, documents }),
      );
    }
    const errors = clients.flatMap((client) => client.errors);
    await Promise.all(leavings.map((leave) => leave()));
    expect(errors).toEqual([]);
    expect(worlds.flatMap((world) => world.log.filter(({ isRefused }) => isRefused))).toEqual([]);
  },
});
