/** Takes back all that a flight did: damage, Aborts, opened walls, the victim's place and its Grab. */

/** @import { Flight } from "./flight.mjs" */

import { entriesOf } from "../../combat/ledger/entries.mjs";
import { takeBack } from "../../combat/ledger/write.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { saveFlight, sceneOf } from "./flight.mjs";
import { placeVictim } from "./victim.mjs";
import { isOpened, toggleOpening } from "./walls.mjs";

/** @param {Flight} flight */
async function takeBackHarm({ id, release, met = {} }) {
  for (const party of [release.victim, release.target, ...Object.values(met)]) {
    const actor = tokenAt(party?.uuid)?.actor;
    if (!actor) continue;
    const entries = entriesOf(actor).filter((entry) => entry.id.startsWith(`${id}~`));
    await takeBack(actor, ...entries.map((entry) => entry.id));
  }
}

/** @param {Flight} flight */
async function restoreWalls(flight) {
  for (const { key } of flight.passed) {
    const wall = sceneOf(flight).walls.get(key);
    if (wall && isOpened(wall)) await toggleOpening(wall);
  }
}

/** @param {Flight} flight */
async function restoreGrab({ release, grab, by }) {
  const victim = tokenAt(release.victim?.uuid)?.actor;
  const holder = tokenAt(grab.holder ?? by.uuid)?.actor;
  if (!victim) return;
  const { held, holding } = heroAdapter().grabEffects(victim, holder);
  if (held.length === 0) await victim.createEmbeddedDocuments("ActiveEffect", grab.held);
  if (holding.length === 0) await holder?.createEmbeddedDocuments("ActiveEffect", grab.holding);
}

/**
 * Each part can be repeated safely, so one that is cut short is finished on the next run.
 * @param {Flight} flight
 */
export async function recall(flight) {
  await takeBackHarm(flight);
  await restoreWalls(flight);
  await placeVictim(flight, flight.release.from, 0);
  await restoreGrab(flight);
  await saveFlight(flight, { isPutBack: true });
}
