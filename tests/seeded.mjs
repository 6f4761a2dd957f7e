/** Random choices that are the same on every run. */

import { createHash } from "node:crypto";

export function seeded(seed) {
  let count = 0;
  const next = () => {
    count += 1;
    return createHash("sha256").update(`${seed} ${count}`).digest().readUInt32BE() / 2 ** 32;
  };
  const chance = (share) => next() < share;
  return {
    next,
    chance,
    pick: (list) => list[Math.floor(next() * list.length)],
    some: (list, share) => list.filter(() => chance(share)),
  };
}
