/** What has been typed about an actor for ARETE, which a fourth-edition sheet may lack. */

import { readFlag, withDefaults } from "../../core/storage.mjs";

export const BLANK_ARM = {
  name: "",
  level: /** @type {number | null} */ (null),
  damage: /** @type {string | null} */ (null),
  /** It is stored as text, as the form gives it. */
  quality: /** @type {string | null} */ (null),
  twoHanded: false,
  blocks: false,
};

export const TYPED_FIGURES = /** @type {const} */ ([
  "iq",
  "tactics",
  "dodgeSkill",
  "senses",
  "will",
  "age",
  "pd",
  "offHandTraining",
]);

const BLANK = {
  weight: /** @type {string | null} */ (null),
  .../** @type {Record<(typeof TYPED_FIGURES)[number], number | null>} */ (
    Object.fromEntries(TYPED_FIGURES.map((name) => [name, null]))
  ),
  predator: false,
  arms: [],
};

/** @param {unknown} stored */
export function completedArete(stored) {
  const figures = withDefaults(BLANK, stored);
  return { ...figures, arms: figures.arms.map((weapon) => withDefaults(BLANK_ARM, weapon)) };
}

/** @param {Actor} actor */
export const ownArete = (actor) => completedArete(readFlag(actor, "arete"));
