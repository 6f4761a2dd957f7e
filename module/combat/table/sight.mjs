/** What a token's attack is aimed at, and the map between. */

/** @import { Sight } from "../../wasm/rules.mjs" */

import { targetsOf } from "../../foundry/scene.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { floorAtSpot, floorUnder } from "./floor.mjs";
import { lineOfFire } from "./line-of-fire.mjs";

/**
 * @param {TokenDocument} token
 * @param {{spot?: Point | null, spotElevation?: number | null}} [aim]
 * @param {TokenDocument[]} [targets]  What it is aimed at without a spot. By default, the user's.
 * @returns {Sight & {inTheWay: number}}  With the number of bystanders on its line.
 */
export function sightOf(token, { spot, spotElevation } = {}, targets = targetsOf(token)) {
  const judged = spot ? floorAtSpot(token, spot) : targets[0] && floorUnder(targets[0]);
  if (!judged) return { inTheWay: 0 };
  const floor = { ...judged, elevation: (spot && spotElevation) ?? judged.elevation };
  const { start, end, wall, bystanders } = lineOfFire(
    token,
    spot ? { ...spot, elevation: floor.elevation } : targets[0],
  );
  const line = { start, end, isWalled: Boolean(wall) };
  return { targets: targets.map(refOf), spot, floor, line, inTheWay: bystanders.length };
}
