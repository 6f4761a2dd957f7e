/** How things stood at a roll to hit, which the system's own message does not keep. */

import { ID } from "../../core/id.mjs";
import { readFlag, VERSION, withDefaults } from "../../core/storage.mjs";
import { combatOf, tokenAt } from "../../foundry/scene.mjs";
import { HERO_STATUS_IDS } from "../shared/hero-statuses.mjs";
import { attackOn, isRollToHit } from "./attacks.mjs";

const UNKNOWN = {
  combat: /** @type {string | null} */ (null),
  segment: /** @type {number | null} */ (null),
  /** The UUIDs of the tokens that were Stunned. */
  stunned: /** @type {string[]} */ ([]),
};

/** @param {ChatMessage} roll */
export const momentOf = (roll) => withDefaults(UNKNOWN, readFlag(roll, "moment"));

/** @param {(combat: Combat) => {segment: number} | null} clock */
export function noteMoments(clock) {
  Hooks.on("preCreateChatMessage", (/** @type {ChatMessage} */ message) => {
    if (!isRollToHit(message)) return;
    const attacker = tokenAt(attackOn(message).attackerTokenUuid);
    const combat = attacker && combatOf(attacker);
    const targets = attackOn(message).targetData.flatMap(({ uuid }) => tokenAt(uuid) ?? []);
    const stunned = targets.filter(({ actor }) => actor.statuses.has(HERO_STATUS_IDS.stunned)).map(({ uuid }) => uuid);
    const moment = { version: VERSION, combat: combat?.id, segment: combat && clock(combat)?.segment, stunned };
    message.updateSource({ [`flags.${ID}.moment`]: moment });
  });
}
