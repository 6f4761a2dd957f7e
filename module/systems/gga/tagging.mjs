/** Asking GGA which of an actor's tagged modifiers apply to a roll. It tells the kind of roll from the roll's text. */

/** @import { RollCheck, RollKind } from "../../wasm/rules.mjs" */

import { inert, intercept } from "./bucket.mjs";
import { rowsWithPaths } from "./sheet.mjs";

/** @type {Record<RollKind, (name: string) => string>} */
const ROLL_TEXTS = {
  ranged: (name) => `R:"${name}"`,
  melee: (name) => `M:"${name}"`,
  parry: (name) => `P:"${name}"`,
  block: (name) => `B:"${name}"`,
  skill: (name) => `Sk:"${name}"`,
  dodge: () => "dodge",
  will: () => "Will",
  ht: () => "HT",
};

/** A missile that is on no row gets none of the modifiers that are tied to one. */
const NO_ROW = "@system.none";

/** @type {(kind: RollKind) => boolean} */
export const isAttack = (kind) => kind === "ranged" || kind === "melee";

/**
 * @param {Actor} actor
 * @param {RollCheck} check  An attack.
 * @returns {{itemPath: string, row: Foreign}}  Its row on GGA's sheet, if it has one.
 */
export function attackRow(actor, { kind, weapon }) {
  const rows = rowsWithPaths(actor.system[kind], `system.${kind}`);
  /**
   * @param {unknown} text
   * @param {string | undefined} own
   */
  const isSame = (text, own) => String(text ?? "").trim() === own;
  const found = rows.find(([, { name, mode }]) => isSame(name, weapon?.name) && isSame(mode, weapon?.mode));
  return found ? { itemPath: `@${found[0]}`, row: found[1] } : { itemPath: NO_ROW, row: undefined };
}

/**
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {[string, object]}  What GGA's own sheet would give `addTaggedRollModifiers` for such a roll.
 */
export function taggingArguments(actor, check) {
  const name = check.weapon?.name ?? check.label;
  const text = `[@${actor.id}@${ROLL_TEXTS[check.kind](inert(name))}]`;
  if (check.kind === "skill") return [text, { obj: { name } }];
  if (!isAttack(check.kind)) return [text, {}];
  const { itemPath, row } = attackRow(actor, check);
  // In 1.0 a row points to the model that GGA rolls.
  return [text, { obj: row?.rangedV2 ?? row?.meleeV2 ?? row ?? { name }, itemPath }];
}

/**
 * @param {Actor} actor
 * @param {RollCheck} check
 * @returns {Promise<BucketEntry[]>}  What GGA would add to the roll. Nothing is rolled or written.
 */
export async function askForTagged(actor, check) {
  const { entries } = await intercept(() => actor.addTaggedRollModifiers(...taggingArguments(actor, check)));
  return entries;
}
