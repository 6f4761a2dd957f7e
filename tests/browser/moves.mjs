/** Steps of an exchange that many tests share. */

import { maneuverRow, rollLink } from "./locators.mjs";
import { expect } from "./table.mjs";

/** Joins the player and the GM. */
export async function bothAt(world) {
  return Promise.all([world.join("player"), world.join("gm")]);
}

/** Throws at a target from the HUD, and hits unless the dice say otherwise. */
export async function throwAt(client, target, { by = "Brunna", location, maneuver = "attack", dice = [2, 2, 3] } = {}) {
  if (target) await client.target(target);
  const panel = await client.hud(by, "Attack");
  if (location !== undefined) await client.choose(panel, "Location", location);
  await client.dice(...dice);
  await client.click(maneuverRow(panel, maneuver));
  await client.skipReady();
  await expect(panel).toHaveCount(0);
}

/** The orc, three cells or less away, hits Brunna with its axe for 1d+4 cutting. She has DR 2, so a 6 costs her 12 HP. */
export async function throwAxeAtBrunna(player, gm, die, apply = "Apply damage to Brunna") {
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc", dice: [3, 3, 3, die] });
  await player.press("No defense");
  await gm.press(/^Damage/);
  await gm.press(apply);
}

/** Brunna's javelin hits the orc, who does not defend, for 1d+2 impaling against DR 2. A 3 is worth 6 HP. */
export async function hitOrc(player, gm, die = 3) {
  await player.setTarget("Orc");
  await throwAt(player, null, { dice: [3, 3, 3, die] });
  await gm.press("No defense");
  await player.press(/^Damage/);
}

/** Has Brunna's Throw window wait for a spot to throw her pot at. */
export async function openPot(client) {
  const panel = await client.hud("Brunna", "Attack");
  await client.pickMissile(panel, { label: "Blasting Pot (2 left)" });
  await client.press("At a spot");
  return panel;
}

/** Aims that pot at a point `offset` cells from a token. */
export async function aimPot(client, name, offset) {
  const panel = await openPot(client);
  await client.clickMap(name, offset);
  return panel;
}

/** Throws with the selected token through the API, and gives what that returns. */
export async function throwByMacro(client, options) {
  const thrown = client.page.evaluate((given) => game.modules.get("heave-ho").api.throw(given), options);
  const [result] = await Promise.all([thrown, client.skipReady()]);
  return result;
}

/** Clicks the link on a sheet that makes a roll, such as `M:"Axe (Swing)"`, `D:"Axe (Swing)"` or `Dodge`. */
export function clickRoll(client, sheet, roll) {
  return client.click(sheet.locator(rollLink(roll)).last());
}

/** Makes a roll from a sheet, and confirms it in GGA's dialog. */
export async function rollFromSheet(client, name, roll, dice) {
  const sheet = await client.openSheet(name);
  await client.settle();
  const count = await client.messages.count();
  await client.dice(...dice);
  await clickRoll(client, sheet, roll);
  await confirmRoll(client);
  await expect(client.messages).toHaveCount(count + 1);
  await client.page.keyboard.press("Escape");
  await expect(sheet).toHaveCount(0);
}

/** Has GGA perform an action, as a link in a journal would, and confirms it. */
export async function performInGga(client, name, action, targets = []) {
  const start = ({ actor }, given) => void GURPS.performAction(given.action, actor, null, given.targets);
  await client.withToken(name, start, { action, targets });
  await confirmRoll(client);
}

/** Answers the newest of GGA's confirmation dialogs. */
export function confirmRoll(client, action = "roll") {
  return client.click(client.rollDialog.last().locator(`button[data-action=${action}]`));
}

/** Clicks a button of GGA's damage dialog by its id, opening the menu that may hide it. */
export async function applyInDialog(client, id) {
  const dialog = client.window("Apply Damage");
  await expect(dialog.locator(`#${id}`)).toBeAttached();
  if (!(await dialog.locator(`#${id}`).isVisible())) {
    await dialog.locator(id.includes("injury") ? "#apply-injury-split" : "#apply-split").click();
  }
  await client.click(dialog.locator(`#${id}`));
}

/** Ends turns until it is that token's. */
export async function passTurnTo(gm, name) {
  const button = gm.page.getByRole("button", { name: /^End turn/ });
  const moment = () => gm.page.evaluate(() => `${game.combat.round} ${game.combat.turn}`);
  do {
    const before = await moment();
    await gm.click(button);
    await expect.poll(moment).not.toBe(before);
  } while ((await button.textContent()) !== `End turn: ${name}`);
}

/** Takes the same picture in both themes. */
export async function shootThemes(client, name, locator) {
  if (!process.env.SCREENSHOTS) return;
  for (const theme of ["light", "dark"]) {
    await client.page.evaluate((own) => {
      document.body.className = `theme-${own}`;
    }, theme);
    await client.shoot(`${name}-${theme}`, locator);
  }
}
