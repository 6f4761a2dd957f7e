/**
 * The modifiers that GGA adds to a roll by itself, from the `#tags` on an actor's and its targets' conditions.
 *
 * A roll gets them from GGA. But GGA answers only asynchronously, and says nothing of what each is for, so they are
 * foreseen here for windows and cards. The self-check holds the two together.
 */

/** @import { ModifierSource, Replaced, RollCheck, RollKind } from "../../wasm/rules.mjs" */

import { allCombatants } from "../../foundry/scene.mjs";
import { sourceOf } from "./entries.mjs";
import { ggaSetting } from "./settings.mjs";
import { isV1 } from "./sheet.mjs";
import { attackRow, isAttack } from "./tagging.mjs";

/**
 * The settings that hold each kind of roll's tags.
 * @type {Record<RollKind, string[]>}
 */
const TAG_SETTINGS = {
  ranged: ["allAttackRolls", "allRangedRolls"],
  melee: ["allAttackRolls", "allMeleeRolls"],
  dodge: ["allDefenseRolls", "allDODGERolls"],
  parry: ["allDefenseRolls", "allParryRolls"],
  block: ["allDefenseRolls", "allBlockRolls"],
  will: ["allWILLRolls"],
  ht: ["allHTRolls", "allAttributesRolls"],
  skill: ["allSkillRolls"],
};

/**
 * @typedef {object} Origin
 * @property {ModifierSource | null} source
 * @property {TokenDocument | null} target  The target whose condition it is.
 */

/** @typedef {BucketEntry & Origin} Condition */

/** @returns {boolean} */
export const addsTaggedModifiers = () => Boolean(ggaSetting("use-tagged-modifiers")?.autoAdd);

/** @type {(list: unknown) => string[]} */
const splitTags = (list) =>
  String(list ?? "")
    .toLowerCase()
    .split(/\s*,\s*/);

/** @type {(names: string[]) => string[]} */
const tagsSetIn = (names) => names.flatMap((name) => splitTags(ggaSetting("use-tagged-modifiers")[name]));

/** @type {(text: string) => string[]} */
const tagsOn = (text) => [...text.matchAll(/#(\S+)/g)].map(([, tag]) => tag.toLowerCase());

/** @type {(text: string) => string} */
const localised = (text) => text.replace(/^GURPS\.\w+/, (key) => game.i18n.localize(key));

/** @type {(actor: Actor) => string[]} */
const statusTexts = (actor) => (actor.system.conditions?.self?.modifiers ?? []).map(localised);

/**
 * @param {string} text
 * @param {RollKind} kind
 * @returns {ModifierSource | null}
 */
function sourceIn(text, kind) {
  if (text.includes("@sizemod")) return "size";
  if (text.includes("@man:evaluate")) return "evaluate";
  if (text.includes("@man:")) return "maneuver";
  if (!text.includes("#maneuver")) return null;
  return isAttack(kind) ? "aim" : "parries";
}

/**
 * @param {string} text  Such as `-2 for darkness #hit`.
 * @returns {BucketEntry}
 */
function entryIn(text) {
  return {
    modint: Number(/[+-]\d+/.exec(text)?.[0] ?? 0),
    desc: /^[+-]\d+(.*?)(?=[#@])/.exec(text)?.[1].trim() ?? "",
    tagged: true,
  };
}

/**
 * @param {string} text
 * @param {RollKind} kind
 * @param {TokenDocument | null} target
 * @returns {Condition}
 */
const conditionIn = (text, kind, target) => ({ ...entryIn(text), source: sourceIn(text, kind), target });

/**
 * @param {Actor} actor
 * @returns {Foreign}
 */
const sizeOf = ({ system }) => system.traits?.sizemod || 0;

/**
 * @param {Actor} actor
 * @param {Actor} other
 * @returns {string[]}  Its conditions as a target.
 */
function targetTexts(actor, other) {
  const texts = (other.system.conditions?.target?.modifiers ?? []).map(localised);
  // 1.0 shows the difference in size, but adds it to no roll.
  if (isV1(actor) || !ggaSetting("use-size-modifier-difference-in-melee")) return texts;
  const sourceSM = sizeOf(actor);
  const targetSM = sizeOf(other);
  const difference = targetSM - sourceSM;
  if (!difference) return texts;
  const sm = difference > 0 ? `+${difference}` : difference;
  const [tag] = tagsSetIn(["allMeleeRolls"]);
  return [
    ...texts,
    `${game.i18n.format("GURPS.modifiersSizeDifference", { sm, sourceSM, targetSM })} #${tag} @sizemod`,
  ];
}

/**
 * @param {Actor} actor
 * @param {string[]} tags
 * @returns {boolean}  Whether one of them keeps a modifier to the other side of a combat's start.
 */
function isOutOfPlace(actor, tags) {
  const { combatOnlyTag, nonCombatOnlyTag } = ggaSetting("use-tagged-modifiers");
  const isFighting = allCombatants().some((combatant) => combatant.actor?.id === actor.id);
  const barred = isFighting ? nonCombatOnlyTag : combatOnlyTag;
  return Boolean(barred) && tags.includes(barred);
}

/** @typedef {(text: string) => number} Counter  How many times GGA adds a modifier to a roll. */

/**
 * @param {Actor} actor
 * @param {string[]} rollTags
 * @param {string} text
 * @returns {number}  How many times the modifier's tags have GGA add it.
 */
function timesTagged(actor, rollTags, text) {
  // 0.18 looks for the combat tags on the roll, and adds a modifier once for each tag that fits. 1.0 does neither.
  if (isOutOfPlace(actor, isV1(actor) ? tagsOn(text) : rollTags)) return 0;
  const fitting = tagsOn(text).filter((tag) => rollTags.includes(tag)).length;
  return isV1(actor) ? Math.min(1, fitting) : fitting;
}

/** @type {(text: string) => boolean} */
const isOfOneWeapon = (text) => text.includes("#maneuver") && !text.includes("@man:");

/**
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {Counter}
 */
function counterFor(actor, check) {
  const attack = isAttack(check.kind) ? attackRow(actor, check) : null;
  // 1.0 reads neither a weapon's own tags nor a modifier's path to a row, and knows a weapon by its UUID.
  const ofRow = isV1(actor) ? null : attack;
  const rollTags = [...tagsSetIn(["allRolls", ...TAG_SETTINGS[check.kind]]), ...splitTags(ofRow?.row?.modifierTags)];
  const fullName = check.weapon?.name ?? check.label;
  const uuid = (attack?.row?.rangedV2 ?? attack?.row?.meleeV2)?.uuid;
  const name = uuid ?? (attack ? fullName : fullName.split("(")[0].trim());
  const isNamed = !["dodge", "will", "ht"].includes(check.kind);
  return (text) => {
    if (isOfOneWeapon(text) && !(isNamed && text.includes(name))) return 0;
    if (ofRow && text.includes("@system") && !text.includes(ofRow.itemPath)) return 0;
    return timesTagged(actor, rollTags, text);
  };
}

/**
 * @param {Actor} actor
 * @param {Counter} timesAdded
 * @returns {{text: string, target: TokenDocument | null}[]}  Its own modifiers and its targets', as often as each counts.
 */
function addedTexts(actor, timesAdded) {
  const own = [...(actor.system.conditions?.usermods ?? []), ...statusTexts(actor)];
  const onTargets = [...game.user.targets].flatMap(({ actor: other, document }) =>
    (other ? targetTexts(actor, other) : []).map((text) => ({ text, target: document })),
  );
  const all = [...own.map((text) => ({ text, target: null })), ...onTargets];
  return all.flatMap((modifier) => Array.from({ length: timesAdded(modifier.text) }, () => modifier));
}

/**
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {Condition[]}  What GGA will add, but for range and Bulk, which we always replace.
 */
export function foreseeConditions(actor, check) {
  if (!addsTaggedModifiers()) return [];
  return addedTexts(actor, counterFor(actor, check)).map(({ text, target }) => conditionIn(text, check.kind, target));
}

/**
 * @param {Actor} actor
 * @returns {BucketEntry[]}  What GGA will add to a damage roll.
 */
export function foreseeDamageEntries(actor) {
  if (!addsTaggedModifiers()) return [];
  const rollTags = tagsSetIn(["allRolls", "allDamageRolls"]);
  const added = addedTexts(actor, (text) => (isOfOneWeapon(text) ? 0 : timesTagged(actor, rollTags, text)));
  return added.map(({ text }) => entryIn(text));
}

/**
 * @param {Actor} actor
 * @param {RollCheck} check
 * @param {BucketEntry[]} entries  What GGA really added.
 * @returns {Condition[]}  Those entries, each with what it is for.
 */
export function explainEntries(actor, check, entries) {
  const foreseen = foreseeConditions(actor, check);
  return entries.map((entry) => {
    const index = foreseen.findIndex(({ desc }) => desc === entry.desc);
    const [match] = index < 0 ? [] : foreseen.splice(index, 1);
    return { ...entry, source: match ? match.source : sourceOf(entry.desc), target: match?.target ?? null };
  });
}

/**
 * A penalty to DX lowers every skill that rests on it, but GGA tags pain and its like for attribute rolls alone.
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {Condition[]}  The statuses' penalties to DX that GGA leaves out of the roll.
 */
export function penaltiesToDx(actor, check) {
  if (!addsTaggedModifiers() || !(isAttack(check.kind) || check.kind === "skill")) return [];
  const dxTags = tagsSetIn(["allDXRolls", "allAttributesRolls"]);
  const timesAdded = counterFor(actor, check);
  return statusTexts(actor)
    .filter((text) => timesAdded(text) === 0 && tagsOn(text).some((tag) => dxTags.includes(tag)))
    .map((text) => conditionIn(text, check.kind, null));
}

/**
 * @param {Condition[]} conditions
 * @param {Replaced} replaced
 * @returns {Condition[]}  Those that none of ours stands in for.
 */
export function withoutReplaced(conditions, { sources, onlyTargets }) {
  return conditions.filter(({ source, target }) => {
    const isOfAnother = onlyTargets && (source === "range" || (target && !onlyTargets.includes(target.uuid)));
    return !(source && sources.includes(source)) && !isOfAnother;
  });
}
