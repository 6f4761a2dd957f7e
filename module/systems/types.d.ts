/** The one interface that each game system is behind. */

import type { Card, Posted } from "../ui/cards/card.mjs";
import type {
  Ablative,
  DamageDice,
  DamageLink,
  DamageRoll,
  DamageRules,
  GrabEvent,
  HeroPhase,
  HeroStatus,
  HostDodge,
  HostLoss,
  HostManeuver,
  HostRoll,
  Listed,
  Maneuver,
  Modifier,
  Posture,
  RangeTable,
  Replaced,
  RollCheck,
  SheetLink,
  SheetLocation,
  Status,
  Strike,
  SuccessRoll,
  WorkingLine,
  WorstWound,
} from "../wasm/rules.mjs";
import type { Assumption } from "./shared/assumptions.mjs";

export interface Attack {
  name: string;
  mode: string;
  level: number;
  damage: string;
  notes?: string;
}

export interface RangedAttack extends Attack {
  range: string | number;
  rof: string;
  recoil: string;
  shots: string;
  /** A row that was typed into our form says so, and has no Shots. */
  isThrown?: boolean;
  st: string;
  accuracy: string;
  bulk: string;
  /** Whether it is a row of the host's sheet, which the host can roll by name. */
  onHostSheet: boolean;
}

export interface MeleeAttack extends Attack {
  reach: string;
  /** Whether it is a row of the host's sheet, which the host can roll by name. */
  onHostSheet: boolean;
  parry: number | null;
  /** The Parry as the sheet writes it, such as `11F`. */
  listedParry: string;
  block: number | null;
  /** As the sheet writes it, such as `12‡`. */
  st?: string;
}

export interface Item {
  name: string;
  count: number;
  weight: string | number;
  notes?: string;
  /** The weight of one container with all that is in it. */
  fullWeight?: number;
}

export interface Figures {
  st: number;
  dx: number;
  ht: number;
  will: number;
  hp: number;
  maxHp: number;
  fp: number;
  maxFp: number;
  basicMove: number;
  basicSpeed: number;
  /** As it is rolled, after encumbrance. */
  dodge: number;
  encumbrance: number;
  size: number;
}

/** An actor, as plain data. */
export interface Sheet extends Figures {
  iq: number;
  age: number | null;
  thrust: string;
  swing: string;
  lift: string;
  /** Body weight, if it can be read. */
  weight: string | null;
  bodyPlan: string;
  /** Whether the host has it marked as reeling, or as tired. */
  reeling: boolean;
  tired: boolean;
  /** Null if the host never halves Dodge for those. */
  hostDodge: HostDodge | null;
  /** A shield's Defense Bonus that the sheet's scores leave out. */
  shield: number;
  traits: Listed[];
  skills: Listed[];
  ranged: RangedAttack[];
  melee: MeleeAttack[];
  items: Item[];
  locations: SheetLocation[];
  /** Figures that could not be read, and so stand at their defaults. */
  unreadable: { field: keyof Figures; text: string }[];
}

/** Our part in a success roll that the game system makes. */
export interface RollPlan {
  /** The roll as it stands. It changes with what the user picks in the game system's dialog. */
  roll(): SuccessRoll;
  /** The card for the result, or null to leave the game system's own message alone. */
  card(rolled: HostRoll): Promise<Card | null>;
}

/** The same, for a roll that a user has started from the game system's sheet. */
export interface SheetPlan extends RollPlan {
  /** Controls for its confirmation dialog. They call `changed` to update its total. */
  controls(changed: () => void, cancel: () => unknown): HTMLElement | null;
  /**
   * Called when the user confirms that dialog. It makes any roll that is still due before this one, and resolves to
   * whether to go on. It gives null if none is due.
   */
  rollFirst(): Promise<boolean> | null;
  /** Called once the card has been posted. */
  finish(card: Card): Promise<unknown>;
}

/** Our part in a damage roll that the game system makes. */
export interface DamagePlan {
  roll: DamageRoll;
  card(points: number[]): Promise<Card | null>;
}

/** A game system's own dice. A roll resolves to the card that it posted, or to null if it was cancelled or lost. */
export interface HostDice {
  /** Whether it can make that roll. */
  canRoll(check: RollCheck): boolean;
  roll(token: TokenDocument, plan: RollPlan): Promise<Card | null>;
  /** Uses up the modifiers that the user has set for the next roll, when that is made on Foundry's own dice. */
  spendModifiers(): void;
  /** Tells it of a roll that was made past it, so that its count of attacks and parries stays right. */
  count(token: TokenDocument, check: RollCheck): Promise<void>;
  canRollDamage(): boolean;
  rollDamage(token: TokenDocument, plan: DamagePlan): Promise<Card | null>;
  /** What it would add to a damage roll whose dice have the bonus of `maneuver` already. */
  damageBonus(token: TokenDocument, maneuver: Maneuver): number;
}

/** A game system's own maneuvers, which have its own ids. */
export interface HostManeuvers {
  /** Its ids for ours. */
  ids: HostManeuver[];
  /** Those of its ids that the rules leave to the GM, wholly or in part. */
  unhandled: string[];
  idOn(token: TokenDocument): string | null;
  /** Its own calculator for a Slam at the user's target. */
  openSlam(token: TokenDocument): unknown;
  set(token: TokenDocument, id: string | null): Promise<void>;
}

/** What an exchange knows of a hit, to fill the host's damage dialog in. */
export interface HitSituation {
  /** As the victim's sheet names it. */
  location: string | null;
  halfDamage: boolean;
  blastYards: number;
  /** A half at a chink, and more than 1 against shot at close range. */
  drFactor: number;
}

/** A hit as the game system's own damage dialog has worked it out. */
export interface DialogHit {
  /** Which figure of its damage card. It is null for one that is applied once more, on purpose. */
  figure: number | null;
  strike: Strike;
  /** What the dialog would take off for it. */
  points: number;
}

/** A figure on a sheet that the ledger adds to and takes from. */
export interface Total {
  value: number;
  /** Where an update changes it. An Item's figure is under `items` and the Item's id. */
  paths: string[];
  least?: number;
  most?: number;
  /** An update of the actor that sets it, unless it lies on Items. */
  update?(value: number): Record<string, unknown>;
  /** The updates of the Items that it lies on. */
  itemUpdates?(value: number): { _id: string }[];
  /** Whether a migration has put the base actor's figure in place of an unlinked token's own, which is gone. */
  isReset?: boolean;
  /** Whether the sheet has lost this value, which must then be written again. */
  isDropped?: boolean;
}

/** What the GURPS rules need of a game system. */
export interface Adapter {
  /** Whether the game system has a sheet that we read. Otherwise our own form is the whole character. */
  hasSheet: boolean;
  /** What the actor's statuses say of it. */
  stateOf(actor: Actor): { posture: Posture; isStunned: boolean; isAirborne: boolean };
  /** Null for an actor that the rules cannot use, such as a pile of loot. */
  read(actor: Actor): Sheet | null;
  /** Whether `read` would give a sheet. It needs no rules, so a HUD can ask at once. */
  supports(actor: Actor): boolean;
  rangeTable(): RangeTable;
  /** What the host adds to a roll by itself, such as shock, leaving out what ours replace. */
  conditions(token: TokenDocument, check: RollCheck, replaced: Replaced): Modifier[];
  /** Those, and whatever the user has set up in the host for the next roll. */
  hostModifiers(token: TokenDocument, check: RollCheck, replaced: Replaced): Modifier[];
  /** Whether the host has its own modifiers for posture, stun and maneuvers. */
  tracksConditions: boolean;
  /** Whether it adds those to a roll by itself. */
  addsConditions(): boolean;
  /** Without them, every roll is on Foundry's own dice. */
  dice?: HostDice;
  maneuvers?: HostManeuvers;
  /** The host's ids for statuses, where it has them. */
  statusIds: Partial<Record<Status, string>>;
  /** The host's own record of the worst wound. */
  tracker: {
    /** Null where the game system has none. */
    read(actor: Actor): { severity: number; days: number } | null;
    agrees(actor: Actor, worst: WorstWound): boolean;
    update(actor: Actor, worst: WorstWound): Record<string, unknown>;
  };
  /** The host's own settings for damage that costs HP. */
  damageRules(): DamageRules;
  /** Opens the host's dialog for those figures of a damage card, filled in. False if it has none. */
  applyInHost(damage: Posted, token: TokenDocument, situation: HitSituation, figures: number[]): Promise<boolean>;
  pool(actor: Actor, name: "hp" | "fp"): Total | null;
  /** The count of a carried item. */
  count(actor: Actor, name: string): Total | null;
  /** Copies that count to wherever else the game system keeps it. */
  mirrorCount(actor: Actor, name: string): Promise<void>;
  /**
   * Gives a sheet that lacks an item a row for it, with a count of 0. It is a copy of the giver's, if that has one.
   * `alongside` goes into the same update of the actor.
   */
  addRow(actor: Actor, name: string, options: { giver: Actor | null; alongside: object }): Promise<void>;
  /** Takes such a row away again, if its count is 0. */
  removeEmptyRow(actor: Actor, name: string, alongside: object): Promise<void>;
}

export interface HeroFigures {
  str: number;
  dex: number;
  con: number;
  ocv: number;
  dcv: number;
  pd: number;
  body: number;
  stun: number;
  massKg: number;
  /** The skill's roll, if it has the skill. */
  acrobatics: number | null;
  breakfall: number | null;
}

/** A Hero actor, as plain data. */
export interface HeroSheet extends HeroFigures {
  takesStun: boolean;
  canBeStunned: boolean;
  shrinkingInches: number;
  moves: { name: string; inches: number }[];
  items: { name: string; massKg: number }[];
  /** The working for its mass. */
  steps: WorkingLine[];
}

/** What an actor has against a physical blow, in the terms of `heroDamage`. */
export interface HeroDefenses {
  defense: number;
  reductions?: number[];
  negation?: number;
  vulnerabilities?: string[];
  ablatives?: Ablative[];
}

/** What the Hero rules need of a game system. */
export interface HeroAdapter {
  /** Whether the game system has a sheet that we read. Otherwise our own form is the whole character. */
  hasSheet: boolean;
  read(actor: Actor): HeroSheet;
  /** Its defenses, with conditional ones as the system would first offer them. */
  defenses(actor: Actor): Promise<HeroDefenses>;
  /** Its defenses, once the user has said which conditional ones count. Null if the user cancels. */
  askDefenses(token: ActorToken): Promise<HeroDefenses | null>;
  /** How far its STUN and BODY are below their maximums. Null if it has no maximums. */
  lost(actor: Actor): { stun: number; body: number } | null;
  /** The system's id for each state that the rules know. */
  statusIds: Record<HeroStatus, string>;
  /** The system's roll to hit that led to one of its damage cards. */
  rollToHitBehind(message: ChatMessage, hit: { attacker: string | null; target: string }): ChatMessage | undefined;
  /** The combat and the Segment of a roll to hit. */
  momentOf(roll: ChatMessage): { combat: string | null; segment: number | null };
  /** Who made a hit, and how its victim stood before it. */
  before(
    message: ChatMessage,
    hit: { attacker: string | null; target: string },
  ): { attacker: TokenDocument | null; wasStunned: boolean; earlierStun: number[] };
  /** How often the Ablative defense with this id has been exceeded. */
  ablation(actor: Actor, id: string): Total | null;
  /** The newest Grab that hit the token, and what the system's messages tell of since. */
  rolledGrab(token: TokenDocument): { holder: TokenDocument; roll: ChatMessage; later: GrabEvent[] } | null;
  /** Whether the world's settings let damage be taken off this actor. */
  isAutomated(actor: Actor): boolean;
  pool(actor: Actor, name: "stun" | "body"): Total | null;
  /** Segments since the combat began, and the DEX that is acting. Null if the system has no Segments. */
  clock(combat: Combat): { segment: number; dex: number } | null;
  isHeld(token: TokenDocument): boolean;
  /** The UUID of the actor that holds it, if the system keeps that. */
  grabberOf(held: Actor): string | null;
  /** The effects that make up a Grab: the held one's, and the holder's. */
  grabEffects(held: Actor, holder?: Actor | null): { held: ActiveEffect[]; holding: ActiveEffect[] };
  /** The data of the effect that changes DCV for a Long-Range Throw, if the system can have one. */
  windUpEffect(flight: string, dcv: number): object | null;
  /** Null where the system keeps no count of its Phases. */
  phaseOf(token: TokenDocument): HeroPhase | null;
  /** Why the system would refuse an Abort now, in its own words. */
  abortRefusal(token: TokenDocument): string | null;
  /** Has the system record an Abort. It gives what the ledger is to set and to undo, or null if it refuses. */
  abort(
    token: TokenDocument,
    action: string,
  ): Promise<{ statuses?: string[]; begins?: object[]; ends?: object[] } | null>;
}

/** Damage that the game system has rolled without us. */
export interface SheetDamage {
  by: TokenDocument | null;
  target: TokenDocument | null;
  damage: DamageDice & { flags: string[]; location: string | null; hits: number[] };
}

/** What a game system asks of the module when a user acts in the system's own windows. */
export interface Guest {
  exchange: {
    /** Null for a roll that stays the game system's own, and false for one that the user has called off. */
    planSheetRoll(token: TokenDocument, link: SheetLink): Promise<SheetPlan | null | false>;
    /** Has `roll` roll the damage of the attack that a link answers. It resolves to false if that answers none. */
    takeSheetDamage(token: TokenDocument, link: DamageLink, roll: HostDice["rollDamage"]): Promise<boolean>;
    recentDamage(): Posted[];
    /** Whether our card offers the damage of the attack on that message. */
    hasDamageButton(message: ChatMessage): boolean;
  };
  /** Turns the hits in the game system's own damage dialog into wounds. `damage` is the id of their card. */
  wounds: {
    situation(token: TokenDocument, damage: string): HitSituation | null;
    preview(token: TokenDocument, hits: DialogHit[]): string[];
    apply(token: TokenDocument, damage: string, hits: DialogHit[], isQuiet: boolean): Promise<void>;
    /** Refuses hits that have all been applied, or that no longer land. */
    assertOpen(token: TokenDocument, damage: string, hits: DialogHit[]): void;
    /** Whether applying it would be a step of ours, with its own shock, rolls and Undo. */
    isStep(token: TokenDocument, damage: string): boolean;
    /** Takes off what the dialog has worked out, which is one loss for each hit. */
    takeLosses(
      token: TokenDocument,
      damage: string,
      hits: DialogHit[],
      losses: HostLoss[],
      isQuiet: boolean,
    ): Promise<void>;
  };
  knockback: {
    /** Whether a hit has been treated as a throw. */
    isThrow(hit: Card): boolean;
    /** Whether that message turns a hit into a throw. */
    startsThrow(message: ChatMessage): boolean;
  };
}

/** A game system. It has an adapter for each game that it can play. */
export interface Host {
  /** The id in its manifest. */
  id: string | null;
  /** The versions of it that have been run. On a newer one the self-check runs by itself. */
  testedVersions?: string[];
  /** Its own hook for the end of its set-up, where that goes on after Foundry's `ready`, as a migration does. */
  readyHook?: string;
  gurps: Adapter | null;
  hero: HeroAdapter | null;
  /** Joins its rolls and dialogs. It runs in Foundry's `setup`, once the system has made its globals. */
  join?(guest: Guest): void;
  /** Its own options for an update that changes an actor's totals. */
  updateOptions?(actor: Actor): object;
  /** What the self-check tests. */
  assumptions?(): Assumption[];
  /** Whether the text of that message is the system's own, and gives its roll. */
  showsRoll?(message: ChatMessage): boolean;
  /** The damage on one of its own messages. */
  damageOn?(message: ChatMessage): SheetDamage | null;
  /** A card for any other message of its own that we add to. */
  cardOn?(message: ChatMessage): Card | null;
}
