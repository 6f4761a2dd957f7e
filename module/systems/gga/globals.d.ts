/** The part of GURPS Game Aid that this module uses, declared from its source. */

interface BucketEntry {
  modint: number;
  desc: string;
  tagged: boolean;
}

declare const GURPS: {
  ApplyDamageDialog: Foreign;
  /** Set during GGA's start-up. */
  DamageTables?: {
    translate(name: string): string | undefined;
    woundModifiers: Record<string, { multiplier: number }>;
  };
  rangeObject: { ranges: { max: number | string; penalty: number }[] };
  ModifierBucket: {
    addModifier(amount: string | number, reason: string): void;
    applyMods(): BucketEntry[];
    modifierStack: {
      /** False while the user has pinned the bucket's entries. */
      AUTO_EMPTY: boolean;
      reset(entries: BucketEntry[]): void;
      modifierList: BucketEntry[];
      add(amount: string, reason: string, replace: boolean, tagged: boolean): void;
      removeIndex(index: number): void;
    };
    refresh(): void;
  };
  executeOTF(formula: string): Promise<boolean>;
  SetLastActor(actor: Actor): void;
  findAttack(system: object, name: string, isMelee: boolean, isRanged: boolean): Foreign;
  performAction(action: object, actor: Actor, event?: null, targets?: string[]): Promise<boolean>;
};

interface Actor {
  addTaggedRollModifiers(text: string, options: object): Promise<boolean>;
  /** GGA 0.18. */
  updateParentOf(path: string, updatesParentId: boolean): Promise<void>;
  /** GGA 1.0. */
  updateEqtCountV2(itemId: string, count: number): Promise<void>;
}

interface Token {
  setManeuver(id: string): Promise<void>;
}
