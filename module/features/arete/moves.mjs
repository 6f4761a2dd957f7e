/** The move on the map that a contest has won or forced. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button } from "../../ui/cards/section.mjs" */
/** @import { Shift } from "../../wasm/rules.mjs" */
/** @import { ContestData } from "./kinds.mjs" */

import { hasDone, moveTo } from "../../combat/exchange/acts.mjs";
import { rules } from "../../core/engine.mjs";
import { distance, t } from "../../core/language.mjs";
import { MAP, noteRead } from "../../core/reading.mjs";
import { gapBetween } from "../../foundry/gap.mjs";
import { centreOf, gridOf, pixelsIn, unitsOf } from "../../foundry/scene.mjs";
import { barriersAround } from "../../foundry/walls.mjs";
import { tokenOfParty } from "../../ui/cards/party.mjs";

/**
 * @param {Card<ContestData>} contest
 * @param {Shift} shift
 * @returns {Button[]}  None for another user, once it is made, or if there is nowhere to go.
 */
export function moveButtons({ id, by, data }, { mover, goal, yards }) {
  const sides = [by, data.foes[0]].map(tokenOfParty);
  const [token, foe] = mover === "challenger" ? sides : sides.toReversed();
  const deed = `${id}~move`;
  if (!token?.actor.isOwner || foe?.parent !== token.parent || hasDone(token.actor, deed)) return [];
  const scene = token.parent;
  const furthest = pixelsIn(scene, yards + gapBetween(token, foe).yards);
  noteRead(MAP);
  const moved = rules.stepTo({
    grid: gridOf(scene),
    at: centreOf(token),
    size: token.width,
    foe: centreOf(foe),
    foeSize: foe.width,
    foeRotation: foe._source.rotation,
    goal,
    yards,
    walls: barriersAround(token, furthest + (token.width + foe.width + 1) * scene.grid.size),
  });
  if (moved.yards === 0) return [];
  const values = { distance: distance(moved.yards, unitsOf(scene)) };
  const way = moved.isStopped ? "toWall" : goal;
  const phrase = { key: `contest.moved.${way}`, values };
  return [
    { label: t(`contest.move.${way}`, values), run: () => moveTo(token, moved.to, { deed, parent: id, phrase }) },
  ];
}
