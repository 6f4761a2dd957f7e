/** The roll for a random hit location, and its card. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Party } from "../../ui/cards/party.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { LocationData } from "../cards/kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { locationName, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { rollDice } from "../../systems/shared/dice.mjs";
import { nameOf, ownToken, tokenOfParty } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { plainVerdict } from "../../ui/cards/section.mjs";
import { tableOf } from "../actor/body.mjs";
import { LOCATION } from "../cards/kinds.mjs";
import { assertOpen } from "./state.mjs";

/**
 * @param {TokenDocument} token
 * @returns {Promise<{location: string | null, roll: Roll}>}  On its own table.
 */
export async function randomLocationOn(token) {
  const roll = await rollDice("3d6");
  return { ...rules.randomLocation({ roll: roll.total, locations: tableOf(token) }), roll };
}

/**
 * @param {Card} attack
 * @param {Party} target
 * @param {Party} by  The attacker or the target.
 */
export async function rollLocation(attack, target, by) {
  const token = tokenOfParty(target);
  if (!token) throw new Problem("tokenGone", { name: nameOf(target) });
  assertOpen(attack, target, "location");
  const { location, roll } = await randomLocationOn(token);
  await postCard(LOCATION.create(ownToken(by), { target, location, roll: roll.total }, { parent: attack.id }), [roll]);
}

/** @type {Painter<LocationData>} */
export function paintLocation({ card: { data } }) {
  const location = data.location ? locationName(data.location) : t("locationRoll.torso");
  const line = t("locationRoll.result", { target: nameOf(data.target), location, roll: data.roll });
  const short = { title: t("locationRoll.title"), verdict: plainVerdict(location) };
  return [{ title: t("locationRoll.title"), short, gist: line, lines: [line] }];
}
