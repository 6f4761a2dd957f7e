/** What a feature gives to the code that all features share. */

import type { Subject } from "../features/bands/follow.mjs";
import type { Roller, RollPlan, SheetRoll } from "../systems/types.js";
import type { Card } from "../ui/cards/card.mjs";
import type { Poster } from "../ui/cards/post.mjs";
import type { Draft, Painter, Section } from "../ui/cards/section.mjs";
import type { HudButton } from "../ui/hud.mjs";
import type { SceneTool } from "../ui/scene-tools.mjs";
import type { Critical, Threat } from "../wasm/rules.mjs";
import type { AttackData, DamageData } from "./cards/kinds.mjs";
import type { Standing } from "./exchange/state.mjs";
import type { Derived } from "./ledger/derived.mjs";
import type { Entry, Summary } from "./ledger/entries.mjs";

export interface Feature {
  /** Registers its settings and hooks. It runs in Foundry's `init`, before the rules have loaded. */
  init?(): void;
  hudButtons?: HudButton[];
  sceneTools?: SceneTool[];
  /** The sections that it adds to cards. */
  painters?: Painter[];
  /** What follows from an actor's ledger. */
  derive?(actor: Actor, entries: Entry[]): Derived;
  /** What it keeps of the entries that are being folded away. */
  summarise?(actor: Actor, entries: Entry[]): Partial<Summary>;
  /** Its part in a roll from the host's sheet that the rule set has left alone. */
  planSheetRoll?(roll: SheetRoll): RollPlan | null;
  /** The range bands that a selected token has by itself. */
  bandsFor?(token: TokenDocument): Subject | null;
  ruleSet?: RuleSet;
}

/** The part of a damage roll that a rule set may change. */
export type Landing = Pick<DamageData, "type" | "location" | "steps" | "harm">;

/** How attacks are defended and resolved: by the book, or by a variant. */
export interface RuleSet {
  /** A variant replaces the book's combat while this is true. The book's has none. */
  isOn?(): boolean;
  /** Whether its own window makes throws, in place of the Throw button. */
  hasAttackWindow: boolean;
  /** Whether a critical hit may be defended. */
  defendsCriticals: boolean;
  /** What every critical hit does, or null where the attacker picks. */
  criticalEffect: Critical | null;
  planSheetRoll(roll: SheetRoll): RollPlan | null;
  /** The defender's buttons on an attack's card. */
  offerDefenses(attack: Card<AttackData>, standing: Standing, draft: Draft): Section;
  /** Opens the defender's window. Without an attack, the window follows the last one that is still open. */
  openDefenses(token: TokenDocument, attack?: Card<AttackData>): Promise<void>;
  /** Rolls the best defense that is allowed, with no questions. */
  defendBest(
    attack: Card<AttackData>,
    standing: Standing,
    roller: Roller,
    post: Poster,
  ): Promise<{ avoided: boolean; landing?: number; location?: string }>;
  /**
   * The number that `defendBest` would roll against for a blow to that location. Its `target` is null where no
   * defense is allowed, and the whole is null where no odds can be given.
   */
  expectedDefense(target: TokenDocument, location: string | null, threat: Threat): { target: number | null } | null;
  /** Where the damage really lands, and what it does there. */
  adjustDamage(attack: Card<AttackData>, planned: Landing): Promise<Landing>;
  /** What it adds to damage that the host has rolled already. */
  harmOf(attack: Card<AttackData>): DamageData["harm"];
}
