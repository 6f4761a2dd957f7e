/** Waiting until a table has come to rest, however slow the machine is. */

import { expect } from "@playwright/test";

/** A client whose writes are held back on purpose has only to draw what it has heard. */
async function isAtRest({ page, holdsWrites, loadingScripts }, sequence) {
  if (page.isClosed()) return true;
  const look = async (wanted) => {
    if (!globalThis.standIn?.isReady) return false;
    const hasHeard = standIn.connection.sequence >= wanted.sequence;
    return ((await standIn.isIdle()) || wanted.holdsWrites) && hasHeard;
  };
  const wasLoading = loadingScripts.size > 0;
  // A page that is loading again loses the call.
  const isIdle = await page.evaluate(look, { sequence, holdsWrites }).catch(() => false);
  return isIdle && !wasLoading && loadingScripts.size === 0;
}

const REST_MS = 60_000;

/** Resolves once every client has made its writes, heard of everyone else's, and drawn them. */
export async function settle(world, clients) {
  const isSettled = async () => {
    const { sequence } = world;
    const states = await Promise.all(clients.map((client) => isAtRest(client, sequence)));
    return states.every(Boolean) && world.sequence === sequence;
  };
  const deadline = performance.now() + REST_MS;
  // This runs twice for each click, and `expect.poll` would report a step and build an error for each try.
  while (!(await isSettled())) if (performance.now() > deadline) throw new Error("The table did not come to rest.");
}

/** Keeps two clients' later writes in step, so that neither ends its work before the other has begun. */
const RACE_LAG_MS = 100;

/** Has each client act before any of them can hear of another's write, and then lets their writes race. */
export async function atOnce(clients, act) {
  await clients[0].settle();
  const held = clients.map(() => []);
  for (const [index, client] of clients.entries()) await client.routeWrites((route) => held[index].push(route));
  for (const [index, client] of clients.entries()) {
    await act(client, index);
    await expect.poll(() => held[index].length).toBeGreaterThan(0);
  }
  for (const client of clients) await client.delayWrites(RACE_LAG_MS);
  await Promise.all(held.flat().map((route) => route.continue()));
  await clients[0].settle();
}
