/** The translations by which the module tells GGA's bucket entries apart. */

const LOCATIONS = "Eyes Skull Face Nose Jaw Neck Arm Leg Torso Vitals Groin Hand Foot".split(" ");
const BANDS = ["Close", "Short", "Medium", "Long", "Extreme"];

/** Tests put entries in the bucket by their keys, so the wording is our own. */
const ENTRIES =
  `aim aoaDetermined aoaRanged aoaRangedDetermined aoaStrong committedDetermined committedRanged committedStrong
  committedAttackRanged defensive defensiveDefense moveAndAttack moveAndAttackBulkPenaltyApplied moveAndAttackRangedBulk shieldDB
  defenseSide dodgeRetreat blockRetreat fencingRetreat dodgeAndDrop dodgeAcrobatic dodgeAcrobaticFail feverishDefense`.split(
    /\s+/,
  );

export const WORDS = {
  rangeToTarget: "{modifier} range to target {name} ({distance} {unit})",
  modifierRange: "for a range of {range}",
  modifiersSize: "{sm} for Size Modifier",
  modifiersSizeDifference: "{sm} for sizes {sourceSM} and {targetSM}",
  modifierSizeEntry: "{SM} for a size of {us} ({metric})",
  modifierToHit: "to hit",
  modifierPostureProneDefend: "-3 to defend (Prone)",
  modifierPostureProneMelee: "-4 in melee (Prone)",
  modifiers_: Object.fromEntries(ENTRIES.map((key) => [key, `for (${key})`])),
  ...Object.fromEntries(BANDS.map((band) => [`modifierRangeMH${band}`, `at ${band} range`])),
  ...Object.fromEntries(LOCATIONS.map((name) => [`hitLocation${name}`, name])),
};
