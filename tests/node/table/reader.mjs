/** One GM's client over any actors, to see what the module makes of their sheets. */

import { seeded } from "../../seeded.mjs";
import { compile } from "./client.mjs";
import { Table } from "./table.mjs";

const PAGE = compile(undefined, "sheets.mjs");

/** @returns The module's readers, and a token for each actor. */
export async function readerOf(actors) {
  const sources = actors.map(({ id, name = id, system }) => [
    id ?? name,
    { name: id ?? name, system, flags: {}, effects: [] },
  ]);
  const world = { actors: Object.fromEntries(sources), messages: [] };
  const { gm } = new Table({ random: seeded(0), delay: () => 0, page: PAGE, users: ["gm"], world }).clients;
  await gm.module.ready;
  return { ...gm.module, tokens: gm.tokens };
}
