/** Takes back all that a flight did: damage, a halving, Aborts, opened walls, the victim's place and its Grab. */

/** @import { Flight } from "./flight.mjs" */

import { markUndone } from "../../combat/ledger/write.mjs";
import { allRepliesTo, cardWithId } from "../../combat/table/chat.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { tokenAt } from "../../foundry/scene.mjs";
import { saveFlight, sceneOf } from "./flight.mjs";
import { endGrabsOfFlight } from "./lost-grabs.mjs";
import { placeVictim } from "./victim.mjs";
import { isOpened, toggleOpening } from "./walls.mjs";

/** @param {Flight} flight */
async function takeBackSteps(flight) {
  const { id, by, release, grab, met = {} } = flight;
  // Version 0.1.0 ended a Grab without a step.
  await endGrabsOfFlight(flight);
  const parties = [by, release.victim, release.target, ...Object.values(met), ...(grab.dropped ?? [])];
  const uuids = [grab.holder, ...parties.map((ref) => ref?.uuid)];
  await markUndone(
    askReferee("findLapses", { steps: [id], actors: uuids.flatMap((uuid) => tokenAt(uuid)?.actor.uuid ?? []) }),
  );
}

/** @param {Flight} flight  One of knockback, whose hit was halved by the same click. */
async function takeBackHalving({ id, release }) {
  const [hit, actor] = [cardWithId(id)?.card.parent, tokenAt(release.victim?.uuid)?.actor.uuid];
  const halvings = hit ? allRepliesTo({ id: hit }).filter(({ card }) => card.kind === "refund") : [];
  if (!actor || halvings.length === 0) return;
  await markUndone(askReferee("planUndo", { steps: halvings.map(({ card }) => ({ actor, id: card.id })) }).marks);
}

/** @param {Flight} flight */
async function restoreWalls(flight) {
  for (const { key } of flight.passed) {
    const wall = sceneOf(flight).walls.get(key);
    if (wall && isOpened(wall)) await toggleOpening(wall);
  }
}

/**
 * Each part can be repeated safely, so one that is cut short is finished on the next run.
 * @param {Flight} flight
 */
export async function recall(flight) {
  await takeBackSteps(flight);
  await takeBackHalving(flight);
  await restoreWalls(flight);
  await placeVictim(flight, flight.release.from, 0);
  await saveFlight(flight, { isPutBack: true });
}
