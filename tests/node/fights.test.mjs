/** "How many hits?" against played fights. `npm run bench hits` plays a hundred times as many. */

import { test } from "node:test";
import { rules } from "./built.mjs";
import { assertWithinError, PAIRING, sampleDuels, sampleHits } from "./fights.mjs";

const FIGHTS = 250;

for (const { system, outAfter, wins } of rules.howManyHits(PAIRING).outlooks) {
  test(`the exact chances under ${system ?? "plain HP"} agree with played fights`, () => {
    for (const [index, share] of sampleHits(PAIRING, system, FIGHTS).entries()) {
      assertWithinError(share, outAfter[index], FIGHTS, `hit ${index + 1}`);
    }
    assertWithinError(sampleDuels(PAIRING, system, FIGHTS), wins, FIGHTS, "duel");
  });
}
