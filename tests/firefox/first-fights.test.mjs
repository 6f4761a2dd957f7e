/** The practice table's first fights in Firefox, played only by what the strip says. */

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startHost } from "../host/server.mjs";
import { practiceWorlds } from "../host/worlds/practice.mjs";
import { MODULES, SYSTEMS } from "../installed-systems.mjs";
import { launchFirefox } from "./browser.mjs";

const MOST_ACTIONS = 10;
const PATIENCE = { timeout: 60_000 };

const ENDINGS = { gurps: /wound to the Torso/, arete: /Orc Scout.*−\d+ HP/s, hero: /Magpie loses 24 STUN/ };

/** Both installed systems' styles import a web font, which the stand-in has the browser refuse. */
const REFUSED_FONT = /^Content-Security-Policy: .* at https:\/\/fonts\.googleapis\.com\//;

let host;
let browser;

before(async () => {
  host = await startHost({ systems: SYSTEMS, modules: MODULES });
  browser = await launchFirefox();
});

after(async () => {
  await browser?.close();
  host?.close();
});

async function arrive(world, errors) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.on("pageerror", ({ message }) => REFUSED_FONT.test(message) || errors.push(message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const hasWebGl = await page.evaluate(() => Boolean(document.createElement("canvas").getContext("webgl2")));
  assert.ok(hasWebGl, "This Firefox has no WebGL. On Linux, install Mesa's EGL and its drivers.");
  await page.goto(world.url);
  await page
    .waitForSelector("#heave-ho-welcome", PATIENCE)
    .catch((error) => assert.fail([error.message, ...errors].join("\n")));
  return page;
}

/** The strip looks at the page by a timer, so it is asked to look once the table is at rest. */
async function nextWords(page, world) {
  const isAtRest = async (sequence) => (await standIn.isIdle()) && standIn.connection.sequence >= sequence;
  let sequence;
  do {
    sequence = world.sequence;
    await page.waitForFunction(isAtRest, PATIENCE, sequence);
  } while (world.sequence !== sequence);
  await page.evaluate(() => void standIn.followStrip());
  return page.$eval("#next-step p", ({ textContent }) => textContent);
}

async function shoot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/firefox-${name}.png` });
}

for (const [name, ending] of Object.entries(ENDINGS)) {
  test(`the strip leads through the first fight of the ${name} world`, async () => {
    const world = host.addWorld(name, practiceWorlds({})[name]);
    const errors = [];
    const page = await arrive(world, errors);
    for (let actions = 0; ; actions += 1) {
      const text = await nextWords(page, world);
      await shoot(page, `${name}-${actions}`);
      if (text.includes("the dice are fair")) break;
      assert.ok(actions < MOST_ACTIONS, [text, ...errors].join("\n"));
      const { x, y, width, height } = await (await page.$("#next-ring")).boundingBox();
      const button = text.startsWith("Right-click") ? "right" : "left";
      await page.mouse.click(x + width / 2, y + height / 2, { button });
    }
    assert.match(await page.$eval("#chat-log", ({ textContent }) => textContent), ending);
    await page.browserContext().close();
    assert.deepEqual([...errors, ...world.log.filter(({ isRefused }) => isRefused)], []);
  });
}
