/** Apply wound at the end of a long campaign, beside the same click on its first night. */

import { hurler, orc } from "../host/worlds/characters.mjs";
import { ownTime, timeInTurns } from "./profile.mjs";
import { report } from "./report.mjs";

const RULES = { wounds: { enabled: true } };
/** More rounds would age the fresh actor. */
const ROUNDS = 6;
const MOST_KB = 30;

/** Runs in the page. Each step waits for its card, and for the writes and redraws that follow. */
function prepare() {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  globalThis.press = async (text) => {
    const find = () =>
      [...document.querySelectorAll(".chat-message:nth-last-child(-n+2) button")].findLast((button) =>
        button.textContent.startsWith(text),
      );
    const count = game.messages.size;
    for (let tries = 0; game.messages.size === count; tries += 1) {
      if (tries > 1000) throw new Error(`"${text}" led to no card.`);
      find()?.click();
      await pause(10);
    }
    await pause(100);
  };
  // Each javelin is thrown with no Ready before it.
  Hooks.on("renderDialogV2", (_, html) => setTimeout(() => html.querySelector("[data-action=yes]")?.click()));
  globalThis.hit = async () => {
    await Promise.all(game.messages.contents.map((message) => message.delete()));
    tokenNamed("Orc").setTarget(true);
    standIn.queuedDice.push(3, 3, 3, 1);
    await game.modules.get("heave-ho").api.throw({ token: tokenNamed("Brunna") });
    for (const text of ["No defense", "Damage"]) await press(text);
  };
}

/** Runs in the page. It copies the last wound into the past, with a rest after every fifth, and a hand lost early on. */
async function age(wounds) {
  const { actor } = tokenNamed("Orc");
  const ledger = () => actor.flags["heave-ho"].ledger;
  const sample = Object.values(ledger().entries).find(({ facts }) => facts[0]?.wound);
  const entries = {};
  let at = sample.at - 86_400_000;
  const add = (change) => {
    at += 2;
    entries[foundry.utils.randomID()] = { ...change, at, countedOn: sample.countedOn, shown: "done" };
  };
  add({ facts: [{ wound: { wound: { location: "Left Hand", part: "hand", severity: 2, quiet: true } } }] });
  for (let count = 1; count <= wounds; count += 1) {
    const parent = foundry.utils.randomID();
    add({ ...sample, parent, slot: { ...sample.slot, of: parent } });
    if (count % 5 === 0) add({ facts: [{ care: { kind: "rest", amount: 30 } }] });
  }
  await actor.update({ "flags.heave-ho.ledger.entries": entries });
  while (!ledger().summaries) await new Promise((resolve) => setTimeout(resolve, 50));
}

async function tableWith(join, traits) {
  const { page } = await join({ gap: 3, rules: RULES, actors: [hurler(), orc({ traits })] }, "gm");
  await page.evaluate(prepare);
  await page.evaluate(() => hit().then(() => press("Apply wound")));
  return page;
}

async function applyTime(page) {
  await page.evaluate(() => hit());
  return ownTime(page, () => page.evaluate(() => press("Apply wound")));
}

async function freshAndVeteran(join) {
  const fresh = await tableWith(join, []);
  const traits = Array.from({ length: 40 }, (_, index) => `Reputation ${index} (Among the northern clans)`);
  const veteran = await tableWith(join, traits);
  await veteran.evaluate(age, 500);
  return { plain: fresh, burdened: veteran };
}

async function flagKilobytes(page) {
  const flags = await page.evaluate(() => JSON.stringify(tokenNamed("Orc").actor.flags["heave-ho"]));
  return Buffer.byteLength(flags) / 1000;
}

export async function benchCampaign(join) {
  let kilobytes = 0;
  const time = async (page) => {
    const taken = await applyTime(page);
    kilobytes = Math.max(kilobytes, await flagKilobytes(page));
    return taken;
  };
  const { baseline, value } = await timeInTurns({ makePair: () => freshAndVeteran(join), time, rounds: ROUNDS });
  report("Apply wound's script, after 500 wounds and with 40 traits", {
    value,
    baseline,
    against: "a fresh actor's",
    goal: "at most ×1.5",
    met: value <= 1.5 * baseline,
  });
  report("That actor's flags", { value: kilobytes, unit: "kB", goal: `under ${MOST_KB} kB`, met: kilobytes < MOST_KB });
}
