/** Applies a wound. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Injury, Wound } from "../../wasm/rules.mjs" */
/** @import { Strike } from "./blow.mjs" */
/** @import { WoundData } from "./kinds.mjs" */

import { conditionOf } from "../../combat/actor/condition.mjs";
import { hostStatuses } from "../../combat/actor/marks.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { cardOfKind } from "../../combat/cards/thread.mjs";
import { injuryId } from "../../combat/exchange/injuries.mjs";
import { attackBehind, voidingOf } from "../../combat/exchange/lapses.mjs";
import { standingOf } from "../../combat/exchange/state.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { Problem } from "../../core/problems.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { remembered } from "../../core/remembered.mjs";
import { combatOf, momentOf } from "../../foundry/scene.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { queryFor } from "./blow.mjs";
import { WOUND } from "./kinds.mjs";
import { withShock } from "./shock.mjs";

/** @type {typeof rules.injury} */
const askInjury = remembered(100, (input) => rules.injury(input));

/**
 * @param {TokenDocument} token
 * @param {string} damage  The card's id.
 * @param {string} hit
 * @returns {ReturnType<typeof injuryId>}
 */
export function woundId(token, damage, hit) {
  return injuryId(actorOf(token), damage, hit);
}

/**
 * @param {TokenDocument} token
 * @param {string} id  The damage card's.
 * @returns {boolean}  False if it has been avoided or undone.
 */
export function lands(token, id) {
  const damage = cardOfKind(id, DAMAGE);
  if (!damage) return true;
  const attack = attackBehind(damage);
  const isAvoided = attack && standingOf({ id: attack }, partyOf(token)).state === "avoided";
  return !isAvoided && !voidingOf(damage);
}

/**
 * Refuses damage that has been avoided or undone since a window was opened on it.
 * @param {TokenDocument} token
 * @param {string} id  The damage card's.
 */
export function assertLands(token, id) {
  if (!lands(token, id)) throw new Problem("noLongerLands", { name: token.name });
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {Injury & {location: string, isGuess: boolean}}
 */
export function previewWound(token, strike) {
  const { query, location, isGuess } = queryFor(token, strike);
  const injury = askInjury(query);
  return {
    ...injury,
    isGuess,
    location: injury.moved ? queryFor(token, { ...strike, location: null }).location : location,
  };
}

/**
 * Stores a wound, and then posts its card: if the write is refused, nothing has happened.
 * @param {TokenDocument} token
 * @param {Wound} wound
 * @param {Pick<WoundData, "effect" | "steps" | "source" | "notes">} details
 * @param {{id: string, parent?: string, hp?: number, fp?: number, post?: Poster}} options
 * @returns {Promise<Card<WoundData>>}
 */
export async function inflict(token, wound, details, { id, parent, hp, fp, post = postCard }) {
  const actor = actorOf(token);
  const { fresh } = conditionOf(actor, { id, wound });
  const change = { wound, hp, fp, parent, moment: momentOf(token), ...withShock(combatOf(token), hostStatuses(fresh)) };
  if (!(await record(actor, id, change))) throw new Problem("alreadyApplied");
  const data = {
    ...details,
    location: wound.location,
    part: wound.part,
    severity: wound.severity,
    dropped: fresh.includes("unconscious"),
  };
  const card = WOUND.create(token, data, { id, parent });
  await post(card);
  return card;
}

/**
 * @param {TokenDocument} token
 * @param {string} damage  The id of the damage card.
 * @param {string} hit  Which of its hits.
 * @param {Strike} strike
 * @param {Poster} [post]
 * @returns {Promise<Card<WoundData>>}
 */
export function applyWound(token, damage, hit, strike, post) {
  const { id, injury } = whileUnchanged(() => {
    assertLands(token, damage);
    return { id: woundId(token, damage, hit).id, injury: previewWound(token, strike) };
  });
  const { effect, steps, publicNotes, privateNotes, hpLoss: _hp, fpLoss: fp, moved: _moved, ...rest } = injury;
  const { penetrated: _penetrated, stopped: _stopped, isGuess: _isGuess, ...wound } = rest;
  return inflict(
    token,
    wound,
    { effect, steps, notes: { public: publicNotes, private: privateNotes }, source: { hit, strike } },
    { id, parent: damage, fp, post },
  );
}
