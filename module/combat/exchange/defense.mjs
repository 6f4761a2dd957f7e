/** What a defense does under any rule set: a skill roll before it, its card, and declining to make one. */

/** @import { Check, Rolled, Roller } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { SkillCheck } from "../../wasm/rules.mjs" */
/** @import { AttackData, CheckData, DefenseData } from "../cards/kinds.mjs" */

import { rules } from "../../core/engine.mjs";
import { phraseText } from "../../core/language.mjs";
import { partyId, partyOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { CHECK, DEFENSE } from "../cards/kinds.mjs";
import { repliesTo } from "../cards/thread.mjs";
import { countingReplies } from "./counting.mjs";
import { hitsOf } from "./gather.mjs";
import { voidingOf } from "./lapses.mjs";
import { assertOpen } from "./state.mjs";

/** @typedef {{token: TokenDocument, attack: Card<AttackData> | null}} Defending */

const PLAIN_DX = { key: "defense.dx" };

/**
 * @param {SkillCheck} check
 * @returns {string}
 */
export const skillName = ({ skill }) => skill ?? phraseText(PLAIN_DX);

/**
 * @param {Defending} defending
 * @param {SkillCheck} check
 * @param {Roller} roller
 * @param {Pick<CheckData, "step" | "part">} [purpose]  A step can be taken once against each attack.
 * @returns {Promise<CheckData | undefined>}  Undefined if the user cancels.
 */
export async function rollCheck({ token, attack }, check, roller, purpose = {}) {
  if (purpose.step) assertOpen(attack, partyOf(token), purpose.step);
  const label = skillName(check);
  const name = check.skill ? { label: check.skill } : { label: "", labelPhrase: PLAIN_DX };
  const card = await roller(
    token,
    { kind: "skill", label, level: check.level },
    {
      modifiers: () => [],
      card: ({ roll, target }) =>
        CHECK.create(
          token,
          { ...name, ...purpose, rolled: { roll, target }, ...rules.judge({ roll, target }) },
          { parent: attack?.id },
        ),
    },
  );
  return card?.data;
}

/**
 * @param {Card<AttackData>} attack
 * @param {TokenDocument} token
 * @returns {{acrobatic?: CheckData, jump?: CheckData}}  The skill rolls that it has made against that attack.
 */
export function checksAgainst(attack, token) {
  const own = countingReplies(attack, CHECK).filter(({ card }) => partyId(card.by) === token.uuid);
  /** @param {CheckData["step"]} step */
  const rolledFor = (step) => own.find(({ card }) => card.data.step === step)?.card.data;
  return { acrobatic: rolledFor("acrobatic"), jump: rolledFor("jump") };
}

/**
 * @param {Defending} defending
 * @param {Check} check
 * @param {Rolled} rolled
 * @param {Pick<DefenseData, "location" | "steps" | "fromSheet" | "stepsBack">} details
 * @returns {Card<DefenseData>}
 */
export function defenseCard({ token, attack }, { kind, phrase, weapon }, { roll, target }, details) {
  const hits = hitsOf(attack);
  const { outcome, avoids, landing } = rules.resolveDefense({ roll, target, isDodge: kind === "dodge", hits });
  const data = {
    kind: /** @type {DefenseData["kind"]} */ (kind),
    label: "",
    labelPhrase: phrase ?? { key: `defense.${kind}` },
    ...(weapon && { weapon: weapon.name }),
    rolled: { roll, target },
    outcome,
    avoided: landing === 0,
    ...(hits > 1 && { avoids, landing }),
    ...details,
  };
  return DEFENSE.create(token, data, { parent: attack?.id });
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData>} attack
 * @param {string | null} location
 * @param {Poster} [post]
 */
export async function declineDefense(token, attack, location, post = postCard) {
  assertOpen(attack, partyOf(token), "defense");
  /** @type {DefenseData} */
  const data = {
    kind: "none",
    label: "",
    labelPhrase: { key: "defense.none" },
    location,
    rolled: null,
    outcome: null,
    avoided: false,
    steps: [],
    fromSheet: false,
  };
  await post(DEFENSE.create(token, data, { parent: attack.id }));
}

/**
 * @param {Card<AttackData>} attack
 * @param {{uuid: string}} token
 * @returns {Card<DefenseData>[]}
 */
export function rollsWithBlow(attack, { uuid }) {
  return repliesTo(attack, DEFENSE)
    .map(({ card }) => card)
    .filter(({ by, data }) => partyId(by) === uuid && data.kind === "rollWithBlow")
    .filter((card) => !voidingOf(card));
}
