/** One GM's client over any actors, to see what the module makes of their sheets. */

import { seeded } from "../../seeded.mjs";
import { Table } from "./table.mjs";

/** @returns A token for each actor, and the module's ways to read one. An actor's `place` is in pixels. */
export async function readerOf(actors) {
  // The tokens stand apart, since each would otherwise be offered all the others to hurl.
  const sources = actors.map(({ id, name = id, system, place }, index) => [
    id ?? name,
    { name: id ?? name, system, ownership: {}, flags: {}, effects: [], place: place ?? { x: 500 * index, y: 0 } },
  ]);
  const wounds = { enabled: true };
  const { gm } = new Table({
    random: seeded(0),
    delay: () => 0,
    seats: ["gm"],
    actors: Object.fromEntries(sources),
    wounds,
  }).clients;
  const { ready, askReferee, refOf, requireSheet } = gm.module;
  await ready;
  return {
    tokens: gm.tokens,
    requireSheet,
    refOf,
    woundsOf: (token) => askReferee("showWounds", refOf(token)),
    attackRows: (token, choices = {}) => askReferee("attackRows", { by: refOf(token), choices }),
    defenseRows: (token, choices) => askReferee("defenseRows", { by: refOf(token), choices }),
    hitOn: (token, strike) => askReferee("showHit", { victim: refOf(token), strikes: [strike] }).hits[0],
  };
}
