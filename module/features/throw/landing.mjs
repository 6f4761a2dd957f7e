/** A throw at a spot: picking it, the scatter, and the card that lists who is caught. */

/** @import { AttackData, LandingData } from "../../combat/cards/kinds.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { ThrowRow } from "../../wasm/rules.mjs" */
/** @import { Assessment } from "./assess.mjs" */

import { LANDING } from "../../combat/cards/kinds.mjs";
import { cardOn } from "../../combat/cards/read.mjs";
import { voidingOf } from "../../combat/exchange/lapses.mjs";
import { engineReady, rules } from "../../core/engine.mjs";
import { distance, stepText, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { diceLanded } from "../../foundry/dice-so-nice.mjs";
import { cellCentre, centreOf, footprintOf, gridOf } from "../../foundry/scene.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { isInSight, nameOf, partyOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { showLanding } from "./marker.mjs";

/**
 * @param {Scene} scene
 * @param {Point} at
 * @param {number | null} radius  In yards.
 * @returns {Pick<LandingData, "caught" | "radiusPixels">}
 */
function tokensWithin(scene, at, radius) {
  const tokens = radius === null ? [] : scene.tokens.contents.filter((token) => token.actor);
  const footprints = tokens.map((token) => footprintOf(token));
  const { caught, radiusPixels } = rules.blast({ grid: gridOf(scene), at, radius: radius ?? 0, tokens: footprints });
  return {
    radiusPixels,
    caught: caught.map(({ index, ...distance }) => ({ party: partyOf(tokens[index]), ...distance })),
  };
}

/**
 * Works out where the missile lands, and posts that.
 * @param {Assessment} assessment
 * @param {ThrowRow} row
 * @param {Card<AttackData>} attack
 * @param {{spot: Point, aloft: boolean}} aim
 */
export async function land({ token, missile, measurement }, row, attack, { spot, aloft }) {
  const scene = token.parent;
  const { rolled, result, units } = attack.data;
  const grid = gridOf(scene);
  const die = rules.judge(rolled).succeeded ? null : await rollDice("1d6");
  const landing = rules.landThrow({
    grid,
    from: centreOf(token),
    to: spot,
    yards: measurement?.yards ?? 0,
    max: row.plan.max,
    miss: die && { margin: result.margin, die: die.total, aloft },
  });
  const at = landing.steps.length > 0 ? cellCentre(scene, landing.at) : spot;
  const radius = missile.radius ?? missile.riders.radius ?? row.plan.blastRadius;
  const { caught, radiusPixels } = tokensWithin(scene, at, radius);
  /** @type {LandingData} */
  const data = {
    scene: scene.id,
    spot,
    at,
    radius,
    radiusPixels,
    caught,
    amongFragments: tokensWithin(scene, at, missile.riders.fragmentYards).caught,
    steps: landing.steps,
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
  const where = steps.length > 0 ? steps.map((step) => stepText(step, units)) : [t("landing.onTarget")];
  const show = () => {
    if (!showLanding(data)) throw new Problem("noCanvas");
  };
  return [
    {
      title: t("landing.title"),
      lines: [...where, ...caught, ...nobody],
      buttons: [{ label: t("landing.show"), run: show }],
    },
  ];
}

/** Shows each new landing on the map. */
export function markLandings() {
  Hooks.on("createChatMessage", async (message) => {
    const card = cardOn(message);
    await diceLanded();
    if (!LANDING.is(card) || !message.isContentVisible || !(await engineReady)) return;
    if (!voidingOf(card)) showLanding(card.data);
  });
}
