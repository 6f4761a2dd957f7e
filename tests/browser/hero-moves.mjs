/** Steps that the Hero tests share. They find the system's controls by name and class, which its imitation has too. */

import { HERO_SYSTEM } from "../host/hero/id.mjs";
import { expect } from "./table.mjs";

/** The faces of Girder's Wallop, for 43 STUN and 13 BODY. */
export const WALLOP = [6, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 3];

/** `inches` is how far it is from where Magpie starts. The effects of a Grab are listed with the statuses. */
function stateOf(client, name) {
  const read = ({ actor, document }, system) => {
    const grabs = actor.effects.contents.flatMap(({ flags }) => [
      ...(flags[system]?.grabberByUuid ? ["Grabbed"] : []),
      ...(flags[system]?.targetUuids ? ["Grabbing"] : []),
    ]);
    // The installed system marks a PC who has lost BODY as healing.
    return {
      inches: (document._source.x - 400) / 100,
      ...Object.fromEntries(["stun", "body", "dcv"].map((key) => [key, actor.system.characteristics?.[key].value])),
      statuses: [...grabs, ...actor.statuses].filter((status) => status !== "naturalBodyHealing").sort(),
    };
  };
  return client.withToken(name, read, HERO_SYSTEM);
}

export const expectState = (client, state, name = "Magpie") =>
  expect.poll(() => stateOf(client, name)).toMatchObject(state);

/** Opens Girder's Throw window, and aims at a point `offset` cells from Magpie. */
export async function aim(client, offset = [10, 0]) {
  const panel = await client.hud("Girder", "Throw");
  await client.press("Aim", panel);
  await client.clickMap("Magpie", offset);
  return panel;
}

/** Girder throws Magpie down the street, after checking the boxes with these labels. */
export async function hurl(client, ...ticks) {
  const panel = await aim(client);
  for (const tick of ticks) await panel.getByLabel(tick).check();
  await client.press("Throw", panel);
  await expect(panel).toHaveCount(0);
}

/**
 * Clicks, and waits for the one more control of that kind that the click leads to.
 * @returns Its message.
 */
async function clickFor(client, button, selector) {
  const messages = client.chat.locator(".chat-message", { has: client.page.locator(selector) });
  const count = await messages.count();
  await client.click(button);
  await expect(messages).toHaveCount(count + 1);
  return messages.nth(count);
}

export async function openAttack(client, item, { by = "Girder", at = "Magpie" } = {}) {
  await client.setTarget(at);
  await client.press(item, await client.openSheet(by));
}

/** @returns The system's card for the roll. */
export async function rollToHit(client, item, { dice = [3, 3, 3], forKnockback = false, ...parties } = {}) {
  await openAttack(client, item, parties);
  if (forKnockback) await client.page.getByLabel("For knockback").check();
  await client.dice(...dice);
  return clickFor(client, client.page.locator('button[name="roll"]'), ".item-all-in-one-tohit-apply-card");
}

export async function rollDamage(client, toHit, dice) {
  await client.dice(...dice);
  return clickFor(client, toHit.locator("button.roll-damage"), ".damage-card2");
}

export async function applyDamage(gm, damage, knockbackDice = []) {
  await gm.dice(...knockbackDice);
  return clickFor(gm, damage.locator("button.apply-damage[data-highlight-token]"), ".apply-damage-card");
}

/**
 * A whole attack that hits.
 * @returns The system's card for the damage that it applied.
 */
export async function strike(gm, item, damageDice, knockbackDice, options) {
  const toHit = await rollToHit(gm, item, options);
  return applyDamage(gm, await rollDamage(gm, toHit, damageDice), knockbackDice);
}

/** Changes one of the system's files on its way to a page, as a later release might. */
export function rewriteFile(page, path, change) {
  return page.route(path, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: change(await response.text()) });
  });
}
