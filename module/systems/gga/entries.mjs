/** What an entry in GGA's modifier bucket is for, told by GGA's own words in the user's language. */

/** @import { Maneuver, Modifier, ModifierSource, Replaced } from "../../wasm/rules.mjs" */

/** GGA's names for the hit locations in its bucket. */
const LOCATIONS = "Eyes Skull Face Nose Jaw Neck Arm Leg Torso Vitals Groin Hand Foot".split(" ");

/**
 * The entries that change damage, for each maneuver that does.
 * @type {Partial<Record<Maneuver, string>>}
 */
const DAMAGE_WORDS = {
  allOutStrong: "modifiers_.aoaStrong",
  committedStrong: "modifiers_.committedStrong",
  defensive: "modifiers_.defensive",
};

/**
 * GGA's translation keys for the entries that ours can stand in for.
 * @type {Partial<Record<ModifierSource, string[]>>}
 */
const WORDS = {
  range: [
    "rangeToTarget",
    "modifierRange",
    ...["Close", "Short", "Medium", "Long", "Extreme"].map((band) => `modifierRangeMH${band}`),
  ],
  size: ["modifiersSize", "modifierSizeEntry"],
  aim: ["modifiers_.aim"],
  maneuver: [
    "modifiers_.aoaDetermined",
    "modifiers_.aoaRanged",
    "modifiers_.aoaRangedDetermined",
    "modifiers_.committedDetermined",
    "modifiers_.committedRanged",
    "modifiers_.moveAndAttack",
    "modifiers_.moveAndAttackBulkPenaltyApplied",
    "modifiers_.moveAndAttackRangedBulk",
    ...Object.values(DAMAGE_WORDS),
  ],
  stance: ["modifiers_.defensiveDefense", "modifiers_.committedAttackRanged"],
  shield: ["modifiers_.shieldDB"],
  flanked: ["modifiers_.defenseSide"],
  retreat: ["modifiers_.dodgeRetreat", "modifiers_.blockRetreat", "modifiers_.fencingRetreat"],
  dodgeAndDrop: ["modifiers_.dodgeAndDrop"],
  acrobatic: ["modifiers_.dodgeAcrobatic", "modifiers_.dodgeAcrobaticFail"],
  feverish: ["modifiers_.feverishDefense"],
};

export const ENTRY_KEYS = Object.values(WORDS).flat();

/** The ruler's entry is the only one that GGA does not translate. */
const FROM_RULER = "for range";

/**
 * @param {string} description
 * @param {string} key  A translation, whose placeholders stand for any text. One at its start is the amount.
 * @returns {boolean}
 */
function isWorded(description, key) {
  const wording = game.i18n.localize(`GURPS.${key}`).replace(/^\s*{\w+}/, "");
  const parts = wording.trim().split(/{\w+}/);
  const literals = parts.map((part) => part.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  return new RegExp(`^${literals.join(".*")}`).test(description);
}

/**
 * @param {string} description
 * @returns {string | null}  The hit location that it names.
 */
export function locationIn(description) {
  const opening = game.i18n.localize("GURPS.modifierToHit");
  if (!description.startsWith(opening)) return null;
  const rest = description.slice(opening.length).trim();
  const names = LOCATIONS.map((name) => game.i18n.localize(`GURPS.hitLocation${name}`));
  return names.filter((name) => rest.startsWith(name)).sort((a, b) => b.length - a.length)[0] ?? null;
}

/**
 * @param {string} description
 * @returns {ModifierSource | null}
 */
export function sourceOf(description) {
  if (description === FROM_RULER) return "range";
  const sources = /** @type {ModifierSource[]} */ (Object.keys(WORDS));
  const worded = sources.find((source) => WORDS[source]?.some((key) => isWorded(description, key)));
  return worded ?? (locationIn(description) ? "location" : null);
}

/**
 * @param {string} description
 * @param {Replaced} replaced
 * @returns {boolean}  Whether one of our modifiers stands in for it.
 */
export function isReplacedEntry(description, replaced) {
  const source = sourceOf(description);
  return source !== null && replaced.sources.includes(source);
}

/**
 * @param {string} description
 * @param {Maneuver | undefined} maneuver
 * @returns {boolean}  Whether it is that maneuver's change to damage.
 */
export function isDamageEntry(description, maneuver) {
  const key = maneuver && DAMAGE_WORDS[maneuver];
  return Boolean(key && isWorded(description, key));
}

/**
 * @param {BucketEntry} entry
 * @param {ModifierSource | null} source
 * @returns {Modifier}
 */
export function modifierOf({ desc, modint }, source) {
  const most = /\*max: ?(\d+)/i.exec(desc)?.[1];
  return { label: desc, amount: modint, most: most ? Number(most) : null, isAim: source === "aim" };
}
