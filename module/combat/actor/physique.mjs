/** How an actor's ST and body are reckoned: the world's choice, unless the actor has its own. */

/** @import { ArmorKind, DamageTable, DamageType, Scale, Tolerance, Trait } from "../../wasm/rules.mjs" */

import { readFlag, withDefaults } from "../../core/storage.mjs";

export const BLANK_PHYSIQUE = {
  scale: /** @type {Scale | null} */ (null),
  hpScale: /** @type {Scale | null} */ (null),
  table: /** @type {DamageTable | null} */ (null),
  /** For every location, in place of the sheet's. Semicolons part its layers. */
  dr: /** @type {string | null} */ (null),
  armor: /** @type {ArmorKind | null} */ (null),
  splitAgainst: /** @type {DamageType | null} */ (null),
  tolerance: /** @type {Tolerance | null} */ (null),
  toughness: 0,
  /** The traits on its sheet that are not to count. */
  uncounted: /** @type {Trait[]} */ ([]),
};

/** @param {Actor} actor */
export const ownPhysique = (actor) => withDefaults(BLANK_PHYSIQUE, readFlag(actor, "physique"));
