/** A link on the game system's own sheet takes the same step as our window would. Only its dice are started there. */

/** @import { Guest, SheetPlan } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Choice, HostRoll, SheetLink, StepRequest, SuccessRoll } from "../../wasm/rules.mjs" */

import { attempt } from "../../core/problems.mjs";
import { isRecord } from "../../core/storage.mjs";
import { combatOf, targetsOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { cardOn, recentOfKind } from "../table/chat.mjs";
import { features } from "../table/features.mjs";
import { sightOf } from "../table/sight.mjs";
import { StepUnderway } from "./step.mjs";

/**
 * An attack or a defense whose roll the game system has begun.
 * @implements {SheetPlan}
 */
export class SheetRoll {
  /** Called when the roll has changed, and when it must be given up. The game system's dialog sets both. */
  changed = () => {};

  /** @type {() => unknown} */
  cancel = () => {};

  /** Called once a step has been taken before the roll. */
  redraw = () => {};

  #roll;

  /**
   * @param {TokenDocument} token
   * @param {SheetLink} link
   * @param {StepUnderway} step
   * @param {SuccessRoll} roll
   */
  constructor(token, link, step, roll) {
    this.token = token;
    this.link = link;
    this.step = step;
    this.#roll = roll;
  }

  roll() {
    return this.#roll;
  }

  /** @param {Choice} choice  What the user has picked in the dialog. */
  choose(choice) {
    this.step.request = { ...this.step.request, choice };
    this.step.refresh();
    this.#roll = this.step.ask().roll ?? this.#roll;
    this.changed();
  }

  /** @type {SheetPlan["controls"]} */
  controls(changed, cancel) {
    Object.assign(this, { changed, cancel });
    return features().flatMap((feature) => feature.sheetControls?.(this) ?? [])[0] ?? null;
  }

  rollFirst() {
    return this.#roll.first && this.#takeFirst(this.#roll.first);
  }

  /**
   * @param {StepRequest} request
   * @returns {Promise<boolean>}  Whether the roll is still as the user planned it.
   */
  async #takeFirst(request) {
    if (!(await this.step.takeFirst(request))) return false;
    const { consent } = this.step.ask();
    // The dialog stays open on the changed roll, which is all that the question would have shown.
    if (consent) this.step.answers.agreed.push(consent.topic);
    const { roll } = this.step.ask();
    if (!roll) {
      await this.cancel();
      return false;
    }
    this.#roll = roll;
    this.redraw();
    return !consent;
  }

  /** @param {HostRoll} rolled */
  card(rolled) {
    return this.step.cardAfter({ rolled });
  }

  /** @param {Card} card */
  async finish(card) {
    const { dice, maneuvers } = adapter();
    const { maneuver, check } = this.#roll;
    if (maneuver && combatOf(this.token) && maneuver !== maneuvers?.idOn(this.token)) {
      await attempt(async () => {
        await maneuvers?.set(this.token, maneuver);
        // A new maneuver clears the game system's count, and with it this very attack.
        await dice?.count(this.token, check);
      });
    }
    await this.step.finish(card);
  }
}

/**
 * @param {TokenDocument} token
 * @param {SheetLink} link
 * @returns {Choice}  That of a link whose dialog nobody has touched.
 */
function plainChoice(token, link) {
  if (link.kind !== "melee" && link.kind !== "ranged") return { defend: { link, followsAttacks: true } };
  return { attack: { link, sight: sightOf(token) } };
}

/** @type {Guest["exchange"]} */
export const exchangeForHost = {
  async planSheetRoll(token, link) {
    const step = new StepUnderway({ by: refOf(token), choice: plainChoice(token, link) }, { isFromSheet: true });
    const { roll } = await step.advance();
    if (roll) return new SheetRoll(token, link, step, roll);
    return step.isDeclined ? false : null;
  },
  async takeSheetDamage(token, link, rollDamage) {
    const [target] = targetsOf(token).map(refOf);
    const step = new StepUnderway({ by: refOf(token), choice: { damage: { link, target } } }, { rollDamage });
    const progress = await step.advance();
    if (!progress.damage && !progress.taken) return false;
    await step.complete(progress);
    return true;
  },
  recentDamage: () => recentOfKind("damage"),
  hasDamageButton(message) {
    const card = cardOn(message);
    return card?.kind === "attack" && isRecord(card.data) && Boolean(card.data.damage);
  },
};
