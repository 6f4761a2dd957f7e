/** The modifiers that GGA adds to a roll by their tags. */

import { signed } from "./bucket.mjs";
import { isV1 } from "./rows.mjs";

const DX_PENALTY = "#dx #iq #control";

const STATUS_MODIFIERS = {
  prone: ["GURPS.modifierPostureProneDefend #defense", "GURPS.modifierPostureProneMelee #melee"],
  kneel: ["-2 to defend, kneeling #defense", "-2 in melee, kneeling #melee"],
  stun: ["-4 to defend, stunned #defense"],
  nauseated: ["-2 for nausea #attribute", "-1 to defend, for nausea #defense"],
  mild_pain: [`-1 for mild pain ${DX_PENALTY}`],
  moderate_pain: [`-2 for moderate pain ${DX_PENALTY}`],
  moderate_pain2: [`-3 for pain ${DX_PENALTY}`],
  severe_pain: [`-4 for severe pain ${DX_PENALTY}`],
  terrible_pain: [`-6 for terrible pain ${DX_PENALTY}`],
  ...Object.fromEntries([1, 2, 3, 4].map((level) => [`shock${level}`, [`-${level} for shock #hit #skill #dx #iq`]])),
};

/** The tags of a roll that comes with its row of the sheet, and of one that comes with its text alone. */
const TAGS_WITH_ROW = { r: ["hit", "ranged"], m: ["hit", "melee"], sk: ["skill"] };
const TAGS_BY_TEXT = {
  dodge: ["defense", "dodge"],
  p: ["defense", "parry"],
  b: ["defense", "block"],
  will: ["will"],
  ht: ["ht", "attribute"],
  "": ["damage"],
};

const usesSizeDifference = () => game.settings.get("gurps", "use-size-modifier-difference-in-melee");
const sizeOf = ({ system }) => Number((system.profile ?? system.traits).sizemod);

export const statusModifiers = (statuses) => [...statuses].flatMap((status) => STATUS_MODIFIERS[status] ?? []);

/** Size counts for every attack, unless a setting has melee take the difference. */
export function targetModifiers(statuses, size) {
  // 1.0 gives the size no tag, and so adds it to no roll.
  const tags = isV1() ? "" : ` ${usesSizeDifference() ? "#ranged" : "#hit"} @sizemod`;
  return [
    ...(Number(size) ? [`${signed(Number(size))} for Size Modifier${tags}`] : []),
    ...(statuses.has("prone") || statuses.has("kneel") ? ["-2 for a low target #ranged"] : []),
  ];
}

const bands = (limits, penaltyAt) => limits.map((max, index) => ({ max, penalty: 0 - penaltyAt(index) }));
const RANGES = {
  Standard: bands([2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, "500+"], (index) => index),
  Simplified: bands([5, 20, 100, 500, "500+"], (index) => Math.max(0, 4 * index - 1)),
  TenPenalties: bands(
    Array.from({ length: 50 }, (_, index) => 10 * (index + 1)),
    (index) => index,
  ),
};

export const rangeObject = {
  get ranges() {
    return RANGES[game.settings.get("gurps", "rangeStrategy")];
  },
};

/** It counts spaces between corners, and ignores the distance in each. */
function rangeModifier(token, target) {
  const path = canvas.grid.measurePath([token.document, target.document].map(({ x, y }) => ({ x: x + 1, y: y + 1 })));
  const distance = canvas.grid.isGridless ? path.distance : path.spaces;
  const yards = /^f/.test(canvas.grid.units) ? distance / 3 : distance;
  const { penalty } = rangeObject.ranges.find(({ max }) => typeof max === "string" || yards <= max);
  const text = game.i18n.format("GURPS.rangeToTarget", {
    modifier: penalty,
    name: target.actor?.name,
    distance: Math.ceil(distance),
    unit: canvas.grid.units,
  });
  return penalty ? [`${text} #ranged @combatmod`] : [];
}

function sizeDifference(actor, other) {
  const difference = usesSizeDifference() ? sizeOf(other) - sizeOf(actor) : 0;
  const sizes = { sm: signed(difference), sourceSM: sizeOf(actor), targetSM: sizeOf(other) };
  return difference ? [`${game.i18n.format("GURPS.modifiersSizeDifference", sizes)} #melee @sizemod`] : [];
}

function everyModifier(actor) {
  const [token] = actor.getActiveTokens();
  const onTargets = [...game.user.targets].flatMap((target) => [
    ...(target.actor?.system.conditions.target.modifiers ?? []),
    // 1.0 adds neither of these by itself.
    ...(token && !isV1() ? [...rangeModifier(token, target), ...sizeDifference(actor, target.actor)] : []),
  ]);
  const { usermods, self } = actor.system.conditions;
  const all = [...usermods, ...self.modifiers, ...onTargets];
  return all.map((text) => text.replace(/^GURPS\.\w+/, (key) => game.i18n.localize(key)));
}

/** The kind of roll is guessed from its text, so `Dodge +1 x` gets no tags. */
export async function addTagged(actor, chatthing, { obj, itemPath }) {
  const rollText = chatthing.replace(/^\[@\w+@|\]$/g, "");
  const kind = rollText.toLowerCase().split(":")[0];
  const kindTags = (obj ? TAGS_WITH_ROW[kind] : TAGS_BY_TEXT[kind]) ?? [];
  const tags = ["all", ...kindTags, ...((!isV1() && obj?.modifierTags?.split(/,\s*/)) || [])];
  const name = obj ? (isV1() && obj.uuid) || obj.name : /"([^("]*)/.exec(rollText)?.[1].trim();
  for (const text of everyModifier(actor).filter((own) => own.includes("#"))) {
    if (text.includes("#maneuver") && !text.includes("@man:") && !text.includes(name)) continue;
    if (!isV1() && itemPath && text.includes("@system") && !text.includes(itemPath)) continue;
    const [, amount, desc] = /^([+-]\d+)(.*?)(?=[#@])/.exec(text);
    const isBulk = text.includes("@man:move_and_attack") && kind === "r" && Number(obj.bulk) < -2;
    const reason = isBulk ? game.i18n.localize("GURPS.modifiers_.moveAndAttackBulkPenaltyApplied") : desc;
    // 0.18 adds a modifier once for each of its tags that fits.
    const fitting = tags.filter((tag) => text.split(" ").includes(`#${tag}`));
    for (const _ of isV1() ? fitting.slice(0, 1) : fitting) {
      await GURPS.ModifierBucket.addModifier(isBulk ? obj.bulk : amount, reason, undefined, true);
    }
  }
}
