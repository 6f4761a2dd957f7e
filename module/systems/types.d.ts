/** The one interface that each game system is behind. */

import type { Phrase } from "../core/language.mjs";
import type { Card, Posted } from "../ui/cards/card.mjs";
import type {
  DamageType,
  HeroStatus,
  Listed,
  Maneuver,
  Modifier,
  Posture,
  RangeTable,
  Status,
  WorkingLine,
  Tolerance,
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
  twoHanded: boolean;
}

export interface Item {
  name: string;
  count: number;
  weight: string | number;
  /** The weight of one container with all that is in it. */
  fullWeight?: number;
}

export interface BodyLocation {
  name: string;
  penalty: number | null;
  /** The totals of 3d that hit it at random, such as `6-7`. */
  roll: string;
  dr: string | number;
  /** Its whole DR against particular types of damage. */
  drByType: { type: string; dr: number }[];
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
  reeling: boolean;
  /** A shield's Defense Bonus that the sheet's scores leave out. */
  shield: number;
  traits: Listed[];
  skills: Listed[];
  ranged: RangedAttack[];
  melee: MeleeAttack[];
  items: Item[];
  locations: BodyLocation[];
  /** Figures that could not be read, and so stand at their defaults. */
  unreadable: { field: keyof Figures; text: string }[];
}

export type RollKind = "ranged" | "melee" | "dodge" | "parry" | "block" | "will" | "ht" | "skill";

/** What is rolled. */
export interface Check {
  kind: RollKind;
  label: string;
  /** The label as a card stores it, if the words are ours. */
  phrase?: Phrase;
  level: number;
  /** The row on the host's sheet, if there is one. */
  weapon?: Attack;
  /** Whether the shots to fire have been chosen, so that the host must not ask. */
  hasShots?: boolean;
}

export interface Rolled {
  roll: number;
  target: number;
  /** A hit location that the user gave the host. */
  location?: string | null;
  /** The shots that the user told the host to fire, written as a RoF is. */
  fired?: string;
}

/** What one of the host's modifiers is for, where we may have one of our own. */
export type Source =
  | "range"
  | "size"
  | "location"
  | "maneuver"
  | "aim"
  | "stance"
  | "parries"
  | "shield"
  | "flanked"
  | "retreat"
  | "dodgeAndDrop"
  | "acrobatic"
  | "feverish";

/** Which of the host's own modifiers ours stand in for. */
export interface Replaced extends Partial<Record<Source, boolean>> {
  /** The one token that the roll is aimed at, or null for none. The user's other targets add nothing. */
  onlyTarget?: TokenDocument | null;
}

/** Our part in a roll. */
export interface RollPlan<Data = unknown> {
  modifiers(): Modifier[];
  replaces?(): Replaced;
  /** The card for the result, or null to leave the host's own alone. */
  card(rolled: Rolled): Card<Data> | null;
  /** Controls for the host's confirmation dialog. They call `changed` to update its total. */
  controls?(changed: () => void, cancel: () => unknown): HTMLElement | null;
  /**
   * Called when the user confirms the host's dialog. It makes any roll that is still due before this one, and resolves
   * to whether to go on. It gives null if none is due.
   */
  rollFirst?(): Promise<boolean> | null;
  /** Set if the user has not been shown the roll's number, so that the host's dialog must show it. */
  needsDialog?: boolean;
  /** Called last, with null if the roll was cancelled. */
  finish?(card: Card<Data> | null): Promise<unknown>;
}

/** Rolls, and posts the plan's card. It gives null if the user cancels, or has been told that the card was lost. */
export type Roller = <Data>(token: TokenDocument, check: Check, plan: RollPlan<Data>) => Promise<Card<Data> | null>;

/** A roll that a user has started from the host's sheet. */
export interface SheetRoll extends Check {
  token: ActorToken;
  /** Whether the link that was clicked adds the shield's DB itself. */
  addsShield: boolean;
}

export interface DamageRoll {
  dice: string;
  type: DamageType | null;
  /** Null if it ignores DR. */
  divisor: number | null;
  explosive: boolean;
  tightBeam?: boolean;
  /** Damage modifiers, such as `dkb`. */
  flags?: string[];
  location: string | null;
}

/** What an exchange knows of a hit, to fill the host's damage dialog in. */
export interface HitSituation {
  /** As the victim's sheet names it. */
  location: string | null;
  halfDamage: boolean;
  blastYards: number;
}

/** A hit as the host's own damage dialog has worked it out. */
export interface DialogHit {
  hit: string;
  points: number;
  type: DamageType | null;
  location: string | null;
  dr: string;
  flags?: string[];
  /** A wounding modifier in place of the one for its type and location. */
  wounding?: number | null;
  addedWounding?: number;
  tolerance: Tolerance | null;
  /** Null follows the victim's sheet. */
  vulnerability: number | null;
  damageReduction: number | null;
}

/** The HP or FP that the game system's own damage dialog has taken off. */
export interface DialogLoss {
  pool: "hp" | "fp";
  points: number;
  location: string;
  /** The hits that it is the sum of. */
  hits: DialogHit[];
  /** Whether its shock and rolls are ours to follow up. Otherwise the dialog has offered its own. */
  isOurs: boolean;
}

/** A figure on a sheet that the ledger adds to and takes from. */
export interface Total {
  value: number;
  /** Where an update changes it. */
  paths: string[];
  least?: number;
  most?: number;
  /** An update of the actor that sets it. */
  update(value: number): Record<string, unknown>;
  /** Sets it afterwards, where no update of the actor can. */
  follow?(value: number): Promise<void>;
}

export interface DamageRules {
  isForGmAlone: boolean;
  hasLocations: boolean;
  hasDivisors: boolean;
  hasBluntTrauma: boolean;
}

/** A body's worst wound. */
export interface WorstWound {
  severity: number;
  days: number;
  robustness: number;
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
  conditions(token: TokenDocument, check: Check, replaced: Replaced): Modifier[];
  /** Those, and whatever the user has set up in the host for the next roll. */
  hostModifiers(token: TokenDocument, check: Check, replaced: Replaced): Modifier[];
  /** Whether the host has its own modifiers for posture, stun and maneuvers. */
  tracksConditions: boolean;
  /** The token's maneuver in our words, where the host knows it. */
  stanceOf(token: TokenDocument): Maneuver;
  roll: Roller;
  /** Tells the host of a roll that was made past it, so that its count of attacks and parries stays right. */
  countRoll(token: TokenDocument, check: Check): Promise<void>;
  /** Rolls damage `count` times, and posts the card made from its points. The dice hold the bonus of `maneuver`. */
  rollDamage(
    token: TokenDocument,
    damage: DamageRoll,
    card: (points: number[]) => Card,
    options: { count: number; maneuver: Maneuver },
  ): Promise<void>;
  /** What the host would add to that roll. */
  damageBonus(token: TokenDocument, damage: Pick<DamageRoll, "dice">, maneuver: Maneuver): number;
  /** The host's own name for the token's maneuver. */
  maneuverOf(token: TokenDocument): string | null;
  /** The host's name for one of ours; null if it tracks none. */
  hostManeuver(stance: { maneuver: Maneuver; isMelee?: boolean }): string | null;
  setManeuver(token: TokenDocument, hostManeuver: string | null): Promise<void>;
  /** The host's ids for statuses, where it has them. */
  statusIds: Partial<Record<Status, string>>;
  /** The host's own record of the worst wound. */
  tracker: {
    read(actor: Actor): { severity: number; days: number };
    agrees(actor: Actor, worst: WorstWound): boolean;
    update(actor: Actor, worst: WorstWound): Record<string, unknown>;
  };
  /** The host's own settings for damage that costs HP. */
  damageRules(): DamageRules;
  /** Opens the host's dialog for those hits of a damage card, filled in. False if it has none. */
  applyInHost(damage: Posted, token: TokenDocument, situation: HitSituation, hits: string[]): Promise<boolean>;
  pool(actor: Actor, name: "hp" | "fp"): Total | null;
  /** The count of a carried item. */
  count(actor: Actor, name: string): Total | null;
  /** Copies that count to wherever else the game system keeps it. */
  mirrorCount(actor: Actor, name: string): Promise<void>;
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
}

/** What it costs a Hero character to act at this moment. */
export type ActionCost = "abort" | "aborted" | "ownPhase" | "untracked";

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
  /** A Grab that hit the token and has left no effects, with the timestamp of its roll. */
  rolledGrab(token: TokenDocument): { holder: TokenDocument; at: number } | null;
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
  /** Changes its DCV for a Long-Range Throw, until that flight begins. */
  windUp(actor: Actor, flight: string, dcv: number): Promise<void>;
  /** What acting now would cost this token, as far as the system keeps count. */
  costOfActing(token: TokenDocument): ActionCost;
  /** Has the system record an Abort. It gives the statuses that are left for us to set. */
  abort(token: TokenDocument, action: string): Promise<string[]>;
}

/** Damage that the game system has rolled without us. */
export interface SheetDamage {
  by: TokenDocument | null;
  target: TokenDocument | null;
  damage: DamageRoll & { hits: number[] };
}

/** What a game system asks of the module when a user acts in the system's own windows. */
export interface Guest {
  exchange: {
    planSheetRoll(roll: SheetRoll): RollPlan | null;
    /** Awaited before this actor rolls damage from its sheet. */
    beforeDamage(actor: Actor): Promise<void>;
    /** The card for damage that answers an attack, or null if it answers none. */
    answerWithDamage(rolled: SheetDamage): Card | null;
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
    assertOpen(token: TokenDocument, damage: string, hits: string[]): void;
    /** Takes off what the dialog has worked out, so that it can be undone. False if it is no step of an exchange. */
    takeLoss(token: TokenDocument, damage: string, loss: DialogLoss): Promise<boolean>;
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
  gurps: Adapter | null;
  hero: HeroAdapter | null;
  /** Joins its rolls and dialogs. It runs in Foundry's `setup`, once the system has made its globals. */
  join?(guest: Guest): void;
  /** What the self-check tests. */
  assumptions?(): Assumption[];
  /** Whether the text of that message is the system's own, and gives its roll. */
  showsRoll?(message: ChatMessage): boolean;
  /** The damage on one of its own messages. */
  damageOn?(message: ChatMessage): SheetDamage | null;
  /** A card for any other message of its own that we add to. */
  cardOn?(message: ChatMessage): Card | null;
}
