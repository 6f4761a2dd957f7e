/**
 * The one way to take a step. The referee says what the step needs, such as dice or the user's consent. This gets it
 * and asks again, until the referee gives the step's card. The card is posted, and then its change is made.
 */

/** @import { HostDice } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Answers, Choice, HeroFigures, HostRoll, Need, StepRequest, SuccessRoll, TakenStep } from "../../wasm/rules.mjs" */
/** @import { Snapshot } from "../table/referee.mjs" */
/** @import { Variants } from "../types.js" */

import { ID } from "../../core/id.mjs";
import { attempt, confirm, Problem } from "../../core/problems.mjs";
import { assertWritable } from "../../core/storage.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { facesOf, rollDice, targetWith } from "../../systems/shared/dice.mjs";
import { newCardId } from "../../ui/cards/card.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { actorOfRef, nameOf, ownToken, refOf } from "../../ui/cards/tokens.mjs";
import { withOneRedraw } from "../../ui/cards/view.mjs";
import { notePending } from "../ledger/pending.mjs";
import { record, recordPosted } from "../ledger/write.mjs";
import { cardWithId } from "../table/chat.mjs";
import { features } from "../table/features.mjs";
import { askReferee, unposted } from "../table/referee.mjs";
import { ownCriticalTable } from "../table/setup.mjs";

/** @typedef {Variants<Need>} Needs */

/**
 * @typedef {object} StepOptions
 * @property {Roll[]} [batchRolls]  Set for a step of a batch, whose one message gets its dice.
 * @property {boolean} [isFromSheet]  Whether the game system has begun its success roll already.
 * @property {HostDice["rollDamage"]} [rollDamage]  In place of the game system's usual way.
 * @property {(mayAsk: boolean) => Promise<HeroFigures | null>} [heroFigures]
 */

/**
 * @param {{name: string, description: string}} result  Of a roll table.
 * @returns {string}
 */
function plainText({ name, description }) {
  const described = new DOMParser().parseFromString(description, "text/html").body.textContent?.trim();
  return [name, described].filter(Boolean).join(": ");
}

/** @param {import("../../wasm/rules.mjs").Window} request */
export async function openWindow(request) {
  const [[name, data]] = Object.entries(request);
  for (const { windows = {} } of features()) await Reflect.get(windows, name)?.(data);
}

/** A step, from the click until its change has been made. */
export class StepUnderway {
  id = newCardId();

  /** Whether the user has been asked whether to go ahead, and has said no. */
  isDeclined = false;

  /** @type {Answers & Required<Pick<Answers, "dice" | "agreed" | "earlier">>} */
  answers = { dice: [], agreed: [], earlier: [] };

  /**
   * The dice for its message.
   * @type {Roll[]}
   */
  #rolls = [];

  /**
   * A roll changes the table, by taking a maneuver and using up modifiers. Its card is made from the table before that.
   * @type {Snapshot}
   */
  #snapshot = new Map();

  /** @type {TakenStep | null} */
  #taken = null;

  /**
   * @param {StepRequest} request
   * @param {StepOptions} [options]
   */
  constructor(request, options = {}) {
    this.request = request;
    this.options = options;
  }

  /** Lets the next question see the table as it is now. */
  refresh() {
    this.#snapshot = new Map();
  }

  /** @returns {Partial<Needs & {taken: TakenStep}>}  What it needs, or its card. It is empty if there is nothing to do. */
  ask() {
    const { request, id, answers } = this;
    const isBatched = Boolean(this.options.batchRolls);
    const progress = askReferee("takeStep", { request, id, isBatched, answers }, this.#snapshot);
    if (progress === "done") return {};
    return "need" in progress ? progress.need : progress;
  }

  /**
   * @param {number} count
   * @param {boolean} [isShown]
   * @returns {Promise<Roll>}
   */
  async #roll(count, isShown = true) {
    const roll = await rollDice(`${count}d6`);
    if (isShown) this.#rolls.push(roll);
    return roll;
  }

  /**
   * Takes another step for this one's sake.
   * @param {StepRequest} request
   * @returns {Promise<boolean>}
   */
  async takeFirst(request) {
    const card = await takeStep(request, { batchRolls: this.options.batchRolls });
    if (card) this.answers.earlier.push(card.id);
    this.refresh();
    return card !== null;
  }

  /**
   * Gets anything but a success roll or damage, which the game system may make.
   * @param {Partial<Needs>} need
   * @returns {Promise<boolean>}  False if the user has stopped the step.
   */
  async #get({ dice, draw, heroFigures, consent, step, window }) {
    if (step) return this.takeFirst(step);
    if (window) return openWindow(window).then(() => false);
    if (dice) this.answers.dice.push(facesOf(await this.#roll(dice.count, dice.isShown)));
    if (draw) {
      const { roll, results } = (await ownCriticalTable(draw)?.roll()) ?? { roll: await rollDice("3d6"), results: [] };
      this.#rolls.push(roll);
      this.answers.drawn = { roll: roll.total, results: results.map(plainText) };
    }
    if (heroFigures) {
      this.answers.hero = await this.options.heroFigures?.(heroFigures.mayAsk);
      if (!this.answers.hero) return false;
    }
    if (consent) {
      this.isDeclined = !(await confirm(consent.title, consent.lines, consent.yes));
      if (this.isDeclined) return false;
      this.answers.agreed.push(consent.topic);
    }
    // Someone else may have taken the step while a question was open.
    if (consent || heroFigures) this.refresh();
    return true;
  }

  /** @returns {Promise<Partial<Pick<Needs, "roll" | "damage"> & {taken: TakenStep}>>}  Empty if it goes no further. */
  async advance() {
    for (;;) {
      const { roll, damage, taken, ...need } = this.ask();
      if (roll?.first && !this.options.isFromSheet) need.step = roll.first;
      if (Object.keys(need).length === 0) return { roll, damage, taken };
      if (!(await this.#get(need))) return {};
    }
  }

  /**
   * @param {Pick<Answers, "rolled" | "points">} made  What the game system has rolled.
   * @returns {Promise<Card | null>}  The card for its message.
   */
  async cardAfter(made) {
    Object.assign(this.answers, made);
    this.#taken = (await this.advance()).taken ?? null;
    if (this.#taken) notePending(this.#taken.card);
    return this.#taken?.card ?? null;
  }

  /**
   * @param {TakenStep} taken
   * @returns {Promise<Card>}
   */
  async #post(taken) {
    const { card, audience } = taken;
    const actor = card.change && actorOfRef(card.by);
    // A card must not promise a change that its ledger cannot take.
    if (actor) assertWritable(actor.flags[ID]?.ledger, actor.name, "ledger");
    this.#taken = taken;
    if (audience === "nobody") return card;
    notePending(card);
    if (!this.options.batchRolls) {
      await postCard(card, this.#rolls, {
        audience: audience === "owners" ? audience : undefined,
        shownLike: audience === "asParent" ? cardWithId(card.parent)?.message : undefined,
      });
    } else {
      unposted.push(card);
      this.options.batchRolls.push(...this.#rolls);
    }
    return card;
  }

  /**
   * Makes a success roll on Foundry's own dice, with the modifiers that the game system would add.
   * @param {TokenDocument} token
   * @param {SuccessRoll} roll
   * @returns {Promise<Card | null>}
   */
  async #rollDirectly(token, { check, modifiers: ours, replaced, isDirect }) {
    const { dice, conditions, hostModifiers } = adapter();
    const modifiers = (isDirect ? conditions : hostModifiers)(token, check, replaced);
    if (!isDirect) dice?.spendModifiers();
    const { total } = await this.#roll(3);
    this.answers.rolled = { roll: total, target: targetWith(check.level, [...ours, ...modifiers]), modifiers };
    const { taken } = await this.advance();
    const card = taken ? await this.#post(taken) : null;
    await attempt(() => dice?.count(token, check));
    return card;
  }

  /**
   * Takes the roll's maneuver, and rolls. If the roll is cancelled or lost, the token has its old maneuver again.
   * @param {TokenDocument} token
   * @param {SuccessRoll} roll
   * @returns {Promise<Card | null>}
   */
  async #rollForSuccess(token, roll) {
    const { dice, maneuvers } = adapter();
    const before = maneuvers?.idOn(token) ?? null;
    /** @type {Card | null} */
    let card = null;
    try {
      // The game system may forbid an attack under the maneuver that the token has now.
      if (roll.maneuver) await maneuvers?.set(token, roll.maneuver);
      const plan = { roll: () => roll, card: (/** @type {HostRoll} */ rolled) => this.cardAfter({ rolled }) };
      card = await (!roll.isDirect && dice?.canRoll(roll.check)
        ? dice.roll(token, plan)
        : this.#rollDirectly(token, roll));
    } finally {
      if (!card && roll.maneuver) await maneuvers?.set(token, before);
    }
    return card;
  }

  /**
   * Makes the change that a posted card carries, and takes the steps that follow by themselves.
   * @param {Card} card
   */
  async finish(card) {
    const { batchRolls } = this.options;
    const maneuver = this.#taken?.maneuver;
    if (maneuver) await adapter().maneuvers?.set(ownToken(this.request.by), maneuver);
    if (this.#taken?.audience === "nobody") await record(card);
    // The next step of a batch is worked out from this one's change.
    else if (!(await recordPosted(card)) && batchRolls) throw new Problem("notSaved", { name: nameOf(card.by) });
    for (const next of this.#taken?.next ?? []) await takeStep(next, { batchRolls });
  }

  /**
   * @param {Awaited<ReturnType<StepUnderway["advance"]>>} progress
   * @returns {Promise<Card | null>}
   */
  async complete({ roll, damage, taken }) {
    const { by } = this.request;
    const rollDamage = this.options.rollDamage ?? adapter().dice?.rollDamage;
    /** @type {Card | null} */
    let card = null;
    if (taken) card = await this.#post(taken);
    else if (roll) card = await this.#rollForSuccess(ownToken(by), roll);
    else if (damage && rollDamage) {
      card = await rollDamage(ownToken(by), { roll: damage, card: (points) => this.cardAfter({ points }) });
    }
    if (card) await this.finish(card);
    return card;
  }
}

/**
 * @param {StepRequest} request
 * @param {StepOptions} [options]
 * @returns {Promise<Card | null>}  Null if there was nothing to do, or the user has thought better of it.
 */
export async function takeStep(request, options) {
  const step = new StepUnderway(request, options);
  return withOneRedraw(async () => step.complete(await step.advance()));
}

/**
 * @param {TokenDocument} token
 * @param {Choice} choice
 * @param {StepOptions} [options]
 * @returns {Promise<Card | null>}
 */
export const takeStepFor = (token, choice, options) => takeStep({ by: refOf(token), choice }, options);
