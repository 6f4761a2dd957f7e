/** The part of the Hero system that this module uses, declared from its source. */

interface Actor {
  is5e: boolean;
  getAutomatonSpecialPowers(): {
    cannotBeStunned: boolean;
    takesNoStun: boolean;
    takesNoStunButLosesFunctionOnBody: boolean;
  };
  hasCharacteristic(key: string): boolean;
}

interface Combat {
  segment: number;
  /** These two are new in version 5. */
  declareAbort?(combatant: Combatant, options: { toAction: string }): Promise<boolean>;
  blockedAbortReason?(combatant: Combatant): string | null;
}

interface Combatant {
  /** On the unreleased branch only. */
  abortEffect?: ActiveEffect;
}
