/** A hit as lost HP or FP, and which hits are that and not wounds. */

/** @import { DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { HpInjury, LossEffects } from "../../wasm/rules.mjs" */
/** @import { Strike } from "./blow.mjs" */
/** @import { LossData } from "./kinds.mjs" */

import { isMook, patientOf } from "../../combat/actor/condition.mjs";
import { hostStatuses } from "../../combat/actor/marks.mjs";
import { entriesSinceRest } from "../../combat/actor/plight.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { Problem } from "../../core/problems.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { remembered } from "../../core/remembered.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { combatOf, turnOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { applyWound, assertLands, woundId } from "./apply.mjs";
import { queryFor } from "./blow.mjs";
import { LOSS } from "./kinds.mjs";
import { withShock } from "./shock.mjs";

/** @typedef {{injury: HpInjury, effects: LossEffects, location: string, hp: number, fp: number}} LossPreview */

/** @type {typeof rules.hpInjury} */
const askInjury = remembered(100, (input) => rules.hpInjury(input));

/** @type {typeof rules.lossEffects} */
const askEffects = remembered(100, (input) => rules.lossEffects(input));

/**
 * @param {Pick<DamageData, "logarithmic" | "type">} damage
 * @param {Pick<Strike, "type">} [strike]  One of its figures.
 * @returns {boolean}  Fatigue damage costs FP under any rule.
 */
export function isWound(damage, { type } = damage) {
  return (worldSettings().wounds.enabled || Boolean(damage.logarithmic)) && type !== "fat";
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @returns {HpInjury}  Without whichever parts of the book the game system's own settings leave out.
 */
function injuryFrom(token, strike) {
  const { hasLocations, hasDivisors, hasBluntTrauma } = adapter().damageRules();
  const flags = [...(strike.flags ?? []), ...(hasBluntTrauma ? [] : ["nbt"])];
  const { query } = queryFor(token, { ...strike, flags, divisor: hasDivisors ? strike.divisor : 1 });
  return askInjury(hasLocations ? query : { ...query, blow: { ...query.blow, part: "torso" } });
}

/**
 * @param {TokenDocument} token
 * @param {Strike} strike
 * @param {number} [given]  The injury, if the game system has worked it out.
 * @returns {LossPreview}
 */
export function previewLoss(token, strike, given) {
  const actor = actorOf(token);
  const injury = injuryFrom(token, strike);
  const { location } = queryFor(token, injury.moved ? { ...strike, location: null } : strike);
  const lost = given ?? injury.lost;
  const hp = strike.type === "fat" ? 0 : lost;
  const turn = turnOf(token);
  const earlier = entriesSinceRest(actor).filter(({ hit }) => turn && hit?.turn === turn);
  const effects = askEffects({
    patient: patientOf(actor),
    loss: { part: injury.part, points: hp, left: requireSheet(token).hp - hp },
    earlier: earlier.reduce((sum, entry) => sum + (entry.hp ?? 0), 0),
    mook: isMook(actor) ? worldSettings().fight.mooksDrop : null,
  });
  return { injury, effects, location, hp, fp: injury.fpLost + lost - hp };
}

/**
 * Stores a loss, and then posts its card: if the write is refused, nothing has happened.
 * @param {TokenDocument} token
 * @param {LossPreview} preview
 * @param {{id: string, parent: string, source?: LossData["source"], post?: Poster}} options
 */
export async function loseHp(token, { injury, effects, location, hp, fp }, { id, parent, source, post = postCard }) {
  const { part, knockback } = injury;
  /** @type {Change} */
  const change = {
    hp,
    fp,
    parent,
    hit: { location, part, knockback, turn: turnOf(token), isDropped: effects.drops },
    ...withShock(combatOf(token), hostStatuses(effects.statuses)),
  };
  if (!(await record(actorOf(token), id, change))) throw new Problem("alreadyApplied");
  /** @type {LossData} */
  const data = {
    ...((hp > 0 || fp === 0) && { hp }),
    ...(fp > 0 && { fp }),
    location,
    grade: effects.grade,
    dropped: effects.drops,
    knockback,
    steps: [...(source ? injury.steps : []), ...effects.steps],
    source,
  };
  await post(LOSS.create(token, data, { id, parent }));
}

/**
 * Applies one figure of a damage card, as a wound or else as lost HP or FP.
 * @param {TokenDocument} token
 * @param {Card<DamageData>} damage
 * @param {{hit: string, strike: Strike}} figure
 * @param {Poster} [post]
 * @returns {Promise<string>}  The id of its entry.
 */
export async function applyFigure(token, damage, { hit, strike }, post = postCard) {
  if (isWound(damage.data, strike)) return (await applyWound(token, damage.id, hit, strike, post)).id;
  const { id, preview } = whileUnchanged(() => {
    assertLands(token, damage.id);
    return { id: woundId(token, damage.id, hit).id, preview: previewLoss(token, strike) };
  });
  await loseHp(token, preview, { id, parent: damage.id, source: { hit, strike }, post });
  return id;
}
