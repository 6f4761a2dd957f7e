/** Beside a module that wraps the same functions. libWrapper is the imitation, unless HEAVE_HO_MODULES has the real one. */

import { rmSync } from "node:fs";
import { join } from "node:path";
import { readModule } from "../host/modules.mjs";
import { isInstalled } from "../installed-systems.mjs";
import { makeFolder } from "../system-folders.mjs";
import { applyInDialog, clickRoll, confirmRoll, throwAt } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

const NEIGHBOUR = readModule(join(import.meta.dirname, "..", "neighbour"));
const ORDERS = { "loads first": [NEIGHBOUR, "heave-ho"], "loads last": ["heave-ho", NEIGHBOUR] };

function beside(order, way, options) {
  const modules = way === "assignment" ? order : ["lib-wrapper", ...order];
  return duel({ gap: 2, modules, settings: { "neighbour.way": way }, ...options });
}

/** How often the neighbour has seen a call of each function, by its last name. */
async function callsSeen({ page }) {
  const calls = await page.evaluate(() => game.modules.get("neighbour").api.calls);
  return Object.fromEntries(Object.entries(calls).map(([path, count]) => [path.match(/([\w-]+)("])?$/)[1], count]));
}

/** A javelin does 1d+2 impaling against DR 2, so the 3 is worth 6 HP. The orc fails its Dodge from the sheet. */
async function hitByDialog(gm) {
  await gm.setTarget("Orc");
  await throwAt(gm, null, { dice: [3, 3, 3] });
  await gm.expectRoll({ roll: 9, target: 16 });
  const sheet = await gm.openSheet("Orc");
  await gm.dice(6, 5, 5, 3);
  await clickRoll(gm, sheet, "Dodge");
  await confirmRoll(gm);
  await gm.page.keyboard.press("Escape");
  await expect(gm.card("Javelin at Orc")).toContainText("Orc is hit.");
  await gm.press(/^Damage/);
  await gm.withToken("Orc", ({ actor }) => {
    actor.handleDamageDrop(game.messages.contents.at(-1).flags.gurps.transfer.payload);
  });
  await applyInDialog(gm, "apply-injury-publicly");
}

for (const [when, order] of Object.entries(ORDERS)) {
  for (const way of ["WRAPPER", "MIXED", "assignment"]) {
    test(`a hit runs to its Undo beside a module that ${when} and wraps by ${way}`, async ({ table }) => {
      test.skip(way === "assignment" && isInstalled("lib-wrapper"), "libWrapper warns of any module that assigns.");
      const gm = await table(beside(order, way)).join("gm");
      await hitByDialog(gm);
      await expectHealth(gm, "Orc", { hp: 6, statuses: ["shock4"] });
      await gm.press(/^Undo/);
      await expectHealth(gm, "Orc", { hp: 12, statuses: [] });
      expect(await callsSeen(gm)).toMatchObject({
        attack: 1,
        damage: 1,
        setLastTargetedRoll: 2,
        _createChatMessage: 1,
        handleDamageDrop: 1,
        resolveInjury: 1,
      });
      await expect(gm.notices).toBeEmpty();
    });
  }
}

test("libWrapper warns the GM when a wound takes the place of what another module has wrapped", async ({ table }) => {
  const gm = await table(beside(ORDERS["loads first"], "MIXED", { rules: WOUNDS })).join("gm");
  await hitByDialog(gm);
  await expect(gm.chat).toContainText(/wound to the Torso/);
  expect(await callsSeen(gm)).toMatchObject({ resolveInjury: 0 });
  await expect(gm.notices.getByRole("listitem")).toHaveText([/^libWrapper: .*heave-ho.*neighbour/i]);
});

test("the table names a module that does not start, and rolls still join if that is libWrapper", async ({ table }) => {
  test.skip(isInstalled("lib-wrapper"), "The installed libWrapper starts.");
  const folder = makeFolder({
    "module.json": { id: "lib-wrapper", esmodules: ["main.mjs"] },
    "main.mjs": 'throw new Error("It is broken.");',
  });
  const gm = await table(duel({ gap: 2, modules: [readModule(folder)] })).join("gm");
  rmSync(folder, { recursive: true });
  await expect(gm.notices).toHaveText("The module lib-wrapper does not start on the stand-in: It is broken.");
  expect(gm.errors.splice(0)).toEqual([expect.stringContaining("It is broken.")]);
  await hitByDialog(gm);
  await expectHealth(gm, "Orc", { hp: 6, statuses: ["shock4"] });
});
