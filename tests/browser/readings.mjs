/** What a client holds of a token and its actor, and ways to wait for it. */

import { expect } from "./table.mjs";

/** A token's HP, the Severity that GGA's sheet shows as text (blank if unhurt), and its statuses but for its maneuver. */
export function healthOf(client, name) {
  return client.withToken(name, ({ actor }) => ({
    hp: actor.system.HP?.value,
    severity: String(actor.system.conditionalinjury?.injury.severity).replace(/^-7$/, ""),
    statuses: [...actor.statuses].filter((status) => status !== "maneuver").sort(),
  }));
}

export const expectHealth = (client, name, health) => expect.poll(() => healthOf(client, name)).toMatchObject(health);

export async function expectCell(client, name, cell) {
  const cellOf = () => client.withToken(name, ({ document: { _source } }) => [_source.x / 100, _source.y / 100]);
  await expect.poll(cellOf).toEqual(cell);
}

/** A token's HP and FP, in that order. */
export const poolsOf = (client, name) =>
  client.withToken(name, ({ actor }) => [actor.system.HP.value, actor.system.FP.value]);

export const fpOf = (client, name) => client.withToken(name, ({ actor }) => actor.system.FP.value);

/** Every status of a token, in the order in which they were set. */
export const statusesOf = (client, name) => client.withToken(name, ({ actor }) => [...actor.statuses]);

export const expectStatuses = (client, name, statuses) => expect.poll(() => statusesOf(client, name)).toEqual(statuses);

/** GGA's id for a token's maneuver. */
export const maneuverOf = (client, name) => client.withToken(name, ({ actor }) => actor.system.conditions.maneuver);

/** Whether a token is marked as defeated in the tracker. */
export const isDefeated = (client, name) =>
  client.page.evaluate((own) => game.combat.turns.find(({ token }) => token.name === own).defeated, name);

/** How many of an item a token carries. It is null if its sheet has no such row. */
export const countOf = (client, name, item) =>
  client.withToken(
    name,
    ({ actor }, wanted) =>
      Object.values(actor.system.equipment.carried).find((row) => row.name === wanted)?.count ?? null,
    item,
  );
