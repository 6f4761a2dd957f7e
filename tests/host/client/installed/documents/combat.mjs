/** The Combat that a system subclasses: its order of turns, and the events that the active GM's client runs. */

import { Hooks } from "../../core.mjs";
import * as standIn from "../../documents.mjs";
import { AnyField, BooleanField, NumberField } from "../data/fields.mjs";
import { defineHidden } from "../members.mjs";
import { SystemDocument } from "./document.mjs";

const { Collection, collections } = standIn;

export class Combat extends SystemDocument(standIn.Combat) {
  static CONFIG_SETTING = "combatTrackerConfig";

  static defineOwnFields() {
    return {
      scene: new AnyField(),
      active: new BooleanField({ initial: true }),
      round: new NumberField({ initial: 0 }),
      turn: new NumberField({ required: true }),
    };
  }

  _initialize() {
    super._initialize();
    this.scene = collections.Scene.get(this._source.scene) ?? null;
    if (Object.hasOwn(this, "turns")) return;
    const current = { round: this.round, turn: this.turn, combatantId: null, tokenId: null };
    defineHidden(this, { turns: [], previous: undefined, current });
  }

  get combatants() {
    const own = collections.Combatant.filter(({ _source }) => _source._parent === this.id);
    return new Collection(own.map((combatant) => [combatant.id, combatant]));
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get nextCombatant() {
    return this.turns[(this.turn + 1) % this.turns.length];
  }

  get isActive() {
    return this === game.combat;
  }

  get settings() {
    return game.settings.get("core", Combat.CONFIG_SETTING);
  }

  get collection() {
    return game.combats;
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  getCombatantByToken(token) {
    return this.getCombatantsByToken(token)[0] ?? null;
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  getCombatantByActor(actor) {
    return this.getCombatantsByActor(actor)[0] ?? null;
  }

  _sortCombatants(first, second) {
    return (second.initiative ?? -Infinity) - (first.initiative ?? -Infinity) || first.id.localeCompare(second.id);
  }

  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants.bind(this));
    this.current = this._getCurrentState();
    this.previous ??= { ...this.current };
    return this.turns;
  }

  _getCurrentState(combatant = this.combatant) {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: combatant?.id ?? null,
      tokenId: combatant?.tokenId ?? null,
    };
  }

  startCombat() {
    return this.update({ round: 1, turn: 0 });
  }

  nextTurn() {
    if (this.turn + 1 >= this.turns.length) return this.nextRound();
    return this.#advance("combatTurn", { round: this.round, turn: this.turn + 1 }, 1);
  }

  previousTurn() {
    if (!this.turn) return this.previousRound();
    return this.#advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }

  nextRound() {
    return this.#advance("combatRound", { round: this.round + 1, turn: 0 }, 1);
  }

  previousRound() {
    const changes = this.round > 1 ? { round: this.round - 1, turn: this.turns.length - 1 } : { round: 0, turn: null };
    return this.#advance("combatRound", changes, -1);
  }

  #advance(hook, changes, direction) {
    Hooks.callAll(hook, this, changes, { direction });
    return this.update(changes, { direction });
  }

  async update({ combatants, ...changes }, options = {}) {
    if (combatants) await this.updateEmbeddedDocuments("Combatant", combatants);
    const result = await super.update(changes, options);
    if (options.worldTime?.delta) await game.time.advance(options.worldTime.delta);
    return result;
  }

  _onUpdate(changed, options) {
    if (!("turn" in changed || "round" in changed)) return;
    this.previous = this.current;
    this.current = this._getCurrentState();
    if (options.turnEvents !== false) this._manageTurnEvents();
  }

  /** Events run only when time moves forwards, and only for the turns at each end of a jump. */
  async _manageTurnEvents() {
    const previous = { ...this.previous };
    const current = { ...this.current };
    const isNewRound = current.round > previous.round;
    const isForwards = isNewRound || (current.round === previous.round && current.turn > previous.turn);
    if (!game.user.isActiveGM || !isForwards) return;
    const ending = this.combatants.get(previous.combatantId);
    const starting = this.combatant;
    if (ending && previous.round > 0) await this._onEndTurn(ending, previous);
    if (isNewRound && previous.round > 0) await this._onEndRound(previous);
    if (isNewRound) await this._onStartRound(current);
    if (!starting) return;
    await this._onStartTurn(starting, current);
    await starting.token?.clearMovementHistory();
  }

  _onStartTurn() {}

  _onEndTurn() {}

  _onStartRound() {}

  _onEndRound() {}

  _onCreateDescendantDocuments() {}

  _onDeleteDescendantDocuments() {}

  _playCombatSound() {}

  _updateTurnMarkers() {}

  updateCombatantActors() {}
}
