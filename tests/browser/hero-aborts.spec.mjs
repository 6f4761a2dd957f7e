/** A way out of a flight costs an Abort, which Hero 5 records itself and may refuse. */

import { brick, thug } from "../host/worlds/heroes.mjs";
import { expectState, hurl } from "./hero-moves.mjs";
import { passTurnTo } from "./moves.mjs";
import { expect, test } from "./table.mjs";
import { street } from "./worlds.mjs";

const fight = (options) => street({ scene: { combat: true }, ...options });
const flightCard = (client) => client.chat.locator(".chat-message:visible:has(.heave-ho-card)").last();

for (const version of ["4.3.17", "5.0.0"]) {
  test(`a way out in someone else's Phase is an Abort, which the flight's Undo gives back (Hero ${version})`, async ({
    table,
  }) => {
    const gm = await table(fight({ version })).join("gm");
    await hurl(gm, "Resolve at once");
    await gm.dice(3, 3, 3);
    await gm.press(/^Acrobatics/);
    await expect(flightCard(gm)).toContainText("It is an Abort: the next Phase is spent.");
    await expectState(gm, { statuses: ["aborted"] });
    await gm.press("Undo");
    await expectState(gm, { inches: 0, statuses: ["Grabbed"] });
  });
}

test("on Hero 5, someone who has acted in this Segment is offered no way out, and is told why", async ({ table }) => {
  const quick = thug();
  quick.system.characteristics.dex = { value: 26, max: 26 };
  const gm = await table(fight({ version: "5.0.0", actors: [brick(), quick] })).join("gm");
  if (await gm.page.evaluate(() => game.combat.combatant.token.name !== "Girder")) await passTurnTo(gm, "Girder");
  await hurl(gm, "Resolve at once");
  await expect(flightCard(gm)).toContainText("Magpie has already acted this Segment");
  await expect(gm.chat.getByRole("button", { name: /^Acrobatics/ })).toHaveCount(0);
});

test("on Hero 5, a way out whose Abort is refused after its click does not slow the flight", async ({ table }) => {
  const gm = await table(fight({ version: "5.0.0" })).join("gm");
  await hurl(gm, "Resolve at once");
  const [velocity] = /Velocity \d+″: it takes \d+d6/.exec(await flightCard(gm).textContent());
  await gm.press("Movement power");
  await gm.setStatus("Magpie", "stunned");
  await gm.press("Try it");
  await expect(flightCard(gm)).toContainText("The game system refused the Abort");
  await expect(flightCard(gm)).toContainText(velocity);
  await expectState(gm, { statuses: ["stunned"] });
});
