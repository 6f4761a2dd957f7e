/** A throw at a spot: the scatter, and the card that lists who is caught. */

/** @import { AttackData, LandingData } from "../../combat/cards/kinds.mjs" */
/** @import { Floor } from "../../combat/exchange/floor.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { ThrowRow } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Burst } from "./marker.mjs" */

import { LANDING } from "../../combat/cards/kinds.mjs";
import { onNewCards } from "../../combat/cards/thread.mjs";
import { voidingOf } from "../../combat/exchange/lapses.mjs";
import { rules } from "../../core/engine.mjs";
import { distance, plural, stepTexts, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { footprintOf, gridOf, pixelsIn } from "../../foundry/scene.mjs";
import { levelOf, solidWallsNear } from "../../foundry/walls.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { isInSight, nameOf, partyOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { aimOf, blastRadius, comeDown, floorOf } from "./flight.mjs";
import { previewBurst, showLanding } from "./marker.mjs";

/**
 * @param {Scene} scene
 * @param {Point} at
 * @param {Floor} floor
 * @param {number | null} radius  In yards.
 * @returns {Burst}
 */
function burstAt(scene, at, { level, elevation }, radius) {
  if (radius === null) return { at, radius, radiusPixels: 0, caught: [] };
  const tokens = scene.tokens.contents.filter((token) => levelOf(token) === level && token.actor);
  const { caught, radiusPixels, outline } = rules.blast({
    grid: gridOf(scene),
    at,
    elevation,
    radius,
    tokens: tokens.map((token) => footprintOf(token)),
    walls: solidWallsNear(scene, level, [at], pixelsIn(scene, radius) + scene.grid.size),
  });
  return {
    at,
    radius,
    radiusPixels,
    outline: outline.map(Math.round),
    caught: caught.map(({ index, ...distance }) => ({ party: partyOf(tokens[index]), ...distance })),
  };
}

/**
 * Shows what a throw at a spot would catch, if it were on target.
 * @param {Assessment} assessment
 */
export function previewSpot(assessment) {
  const { token, missile, options } = assessment;
  const [row] = options.rows;
  const aimed = aimOf(assessment, row);
  if (!aimed) return;
  // Another maneuver may reach further than this row's, so only a wall moves the preview.
  const { at } = comeDown(token.parent, { ...aimed, max: aimed.yards }, {});
  const burst = burstAt(token.parent, at, floorOf(aimed, token.parent), blastRadius(missile, row));
  const count = burst.caught.filter(({ party }) => isInSight(party)).length;
  previewBurst(token, burst, burst.radius === null ? t("landing.here") : plural("landing.catches", count));
}

/**
 * Works out where a missile that was not stopped by a token lands, and posts that.
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @param {Card<AttackData>} attack
 * @param {boolean} aloft
 */
export async function land({ token, missile }, row, attack, aloft) {
  const { rolled, result, units, flight, atSpot } = attack.data;
  if (!atSpot || !flight) return;
  const die = rules.judge(rolled).succeeded ? null : await rollDice("1d6");
  const { at, steps } = comeDown(token.parent, flight, {
    miss: die && { margin: result.margin, die: die.total, aloft },
  });
  const floor = floorOf(flight, token.parent);
  /** @type {LandingData} */
  const data = {
    ...burstAt(token.parent, at, floor, blastRadius(missile, row)),
    scene: flight.scene,
    floor,
    spot: flight.to,
    amongFragments: burstAt(token.parent, at, floor, missile.riders.fragmentYards).caught,
    steps,
    units,
  };
  await postCard(LANDING.create(token, data, { parent: attack.id }), die ? [die] : []);
}

/** @type {Painter<LandingData>} */
export function paintLanding({ card: { data } }) {
  const { steps, radius, units } = data;
  const caught = data.caught
    .filter(({ party }) => isInSight(party))
    .map(({ party, yards }) => t("landing.caught", { name: nameOf(party), distance: distance(yards, units) }));
  const nobody =
    radius !== null && caught.length === 0 ? [t("landing.nobody", { radius: distance(radius, units) })] : [];
  const where = steps.length > 0 ? stepTexts(steps, units) : [t("landing.onTarget")];
  const show = () => {
    if (!showLanding(data)) throw new Problem("noCanvas");
  };
  return [
    {
      title: t("landing.title"),
      icon: "fa-location-dot",
      gist: where[0],
      lines: [...where, ...caught, ...nobody],
      notes: [...where, ...caught, ...nobody],
      buttons: [{ label: t("landing.show"), isMinor: true, run: show }],
    },
  ];
}

/** Shows each new landing on the map. */
export function markLandings() {
  onNewCards(({ card }) => {
    if (LANDING.is(card) && !voidingOf(card)) showLanding(card.data);
  });
}
