/** Random choices that are the same on every run. */

import { createHash } from "node:crypto";

const BYTES = 4096;

export function seeded(seed) {
  let block = Buffer.alloc(0);
  let count = 0;
  const next = () => {
    const place = (count * 4) % BYTES;
    if (place === 0) block = createHash("shake128", { outputLength: BYTES }).update(`${seed} ${count}`).digest();
    count += 1;
    return block.readUInt32BE(place) / 2 ** 32;
  };
  const chance = (share) => next() < share;
  return {
    next,
    chance,
    pick: (list) => list[Math.floor(next() * list.length)],
    some: (list, share) => list.filter(() => chance(share)),
  };
}
