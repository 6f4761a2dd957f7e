/** A combat that a game system can subclass: its order of turns, and the events that the active GM's client runs. */
import { Hooks } from "../core.mjs";
import * as base from "../documents.mjs";
import { fields, hide } from "./models.mjs";
import { modelled } from "./typed.mjs";

const { AnyField, BooleanField, NumberField, StringField } = fields;
const { Collection, collections } = base;
const nothing = () => {};

export class Combatant extends modelled(base.Combatant, () => ({
  tokenId: new StringField(),
  actorId: new StringField(),
  sceneId: new StringField(),
  hidden: new BooleanField(),
  defeated: new BooleanField(),
  initiative: new NumberField({ required: true }),
})) {
  prepareDerivedData() {
    this.name ||= this.token?.name;
    this.actorId ??= this.token?.actorId;
    if (this.id) this.parent?.setupTurns();
  }
  get combat() {
    return this.parent;
  }
  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  get hasPlayerOwner() {
    return Boolean(this.actor?.hasPlayerOwner);
  }
  get players() {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
  get visible() {
    return this.isOwner || !this.hidden;
  }
  testUserPermission(user, level) {
    return user.isGM || Boolean(this.actor?.testUserPermission(user, level));
  }
  _onDelete() {
    this.parent?.setupTurns();
  }
}

export class Combat extends modelled(base.Combat, () => ({
  scene: new AnyField(),
  active: new BooleanField({ initial: true }),
  round: new NumberField({ initial: 0 }),
  turn: new NumberField({ required: true }),
})) {
  static CONFIG_SETTING = "combatTrackerConfig";
  _initialize() {
    super._initialize();
    this.scene = collections.Scene.get(this._source.scene) ?? null;
    if (!Object.hasOwn(this, "turns"))
      hide(this, {
        turns: [],
        previous: undefined,
        current: { round: this.round, turn: this.turn, combatantId: null, tokenId: null },
      });
  }
  get combatants() {
    return new Collection(
      collections.Combatant.filter(({ _source }) => _source._parent === this.id).map((own) => [own.id, own]),
    );
  }
  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get nextCombatant() {
    return this.turns[(this.turn + 1) % this.turns.length];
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
    return actor.isToken
      ? this.getCombatantsByToken(actor.token)
      : this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }
  getCombatantByActor(actor) {
    return this.getCombatantsByActor(actor)[0] ?? null;
  }
  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || a.id.localeCompare(b.id);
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
    return this.turn + 1 >= this.turns.length
      ? this.nextRound()
      : this.update({ turn: this.turn + 1 }, { direction: 1 });
  }
  nextRound() {
    return this.#toRound({ round: this.round + 1, turn: 0 }, 1);
  }
  previousRound() {
    return this.#toRound(
      this.round > 1 ? { round: this.round - 1, turn: this.turns.length - 1 } : { round: 0, turn: null },
      -1,
    );
  }
  #toRound(changes, direction) {
    Hooks.callAll("combatRound", this, changes, { direction });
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
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    if (options.turnEvents !== false) this._manageTurnEvents();
  }
  /** Only forwards, and only for the turns at each end of a jump. */
  async _manageTurnEvents() {
    const [previous, current] = [{ ...this.previous }, { ...this.current }];
    const isOnward =
      current.round > previous.round || (current.round === previous.round && current.turn > previous.turn);
    if (!game.users.activeGM?.isSelf || !isOnward) return;
    const [prior, next] = [this.combatants.get(previous.combatantId), this.combatant];
    if (prior && previous.round > 0) await this._onEndTurn(prior, previous);
    if (current.round > previous.round && previous.round > 0) await this._onEndRound(previous);
    if (current.round > previous.round) await this._onStartRound(current);
    if (next) await this._onStartTurn(next, current);
  }
}
Object.assign(
  Combat.prototype,
  Object.fromEntries(
    "_onStartTurn _onEndTurn _onStartRound _onEndRound _onCreateDescendantDocuments _onDeleteDescendantDocuments _playCombatSound _updateTurnMarkers updateCombatantActors"
      .split(" ")
      .map((name) => [name, nothing]),
  ),
);
