/** Time, healing and treatment, and wounds that are written down by hand. */

/** @import { Sheet } from "../../systems/types.js" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Care, Conversion, Location } from "../../wasm/rules.mjs" */
/** @import { CareData } from "./kinds.mjs" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { conditionOf } from "../../combat/actor/condition.mjs";
import { hpScaleOf } from "../../combat/actor/physique.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { entriesOf, idForDeed } from "../../combat/ledger/entries.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { inflict } from "./apply.mjs";
import { CARE } from "./kinds.mjs";

/**
 * @param {Actor} actor
 * @param {TokenDocument | null} token  Without one there is no card.
 * @param {Care} care
 * @param {{hp?: number, rolls?: Roll[], post?: Poster}} [options]
 */
export async function giveCare(actor, token, care, { hp, rolls, post = postCard } = {}) {
  const id = foundry.utils.randomID();
  rules.checkRecord({ id, care });
  const { sites, treatment, treatmentTarget } = conditionOf(actor, { id, care });
  await record(actor, id, { care, hp });
  /** @type {CareData} */
  const data = {
    kind: care.kind,
    amount: hp ?? care.amount ?? 0,
    rolled: care.roll && treatmentTarget !== null ? { roll: care.roll, target: treatmentTarget } : null,
    outcome: treatment,
    after: sites.map(({ location, effect, severity, days }) => ({ location, effect, severity, days })),
  };
  if (token) await post(CARE.create(token, data, { id }), rolls);
}

/**
 * @param {TokenDocument} token
 * @param {string | null} location  Null for the torso.
 * @param {number} severity
 * @param {{quiet: boolean, id?: string, hp?: number, post?: Poster}} options  A quiet wound calls for no rolls.
 */
export async function addWound(token, location, severity, { quiet, id = foundry.utils.randomID(), ...options }) {
  const table = tableOf(token);
  const { name, ruling } = table[indexIn(table, location)];
  const { part } = ruling?.part
    ? { part: ruling.part }
    : /** @type {Location} */ (rules.readText({ kind: "location", text: name }));
  const wound = { location: name, part, severity, quiet };
  const [{ effect }] = rules.condition({ patient: { ht: 10, hp: 10 }, records: [{ id, wound }] }).sites;
  await inflict(token, wound, { effect, steps: [], source: null }, { id, ...options });
}

/**
 * @param {Actor} actor
 * @param {Sheet} sheet
 * @returns {Conversion}
 */
export function lostHpAsWound(actor, { hp, maxHp }) {
  return rules.woundFromPoints({ current: hp, max: maxHp, scale: hpScaleOf(actor) });
}

/**
 * @param {TokenDocument} token
 * @returns {{id: string, severity: number} | null}  The wound of FP below 0, if it is new.
 */
export function fatigueWound(token) {
  const { fp, maxFp } = requireSheet(token);
  if (maxFp < 1) return null;
  const { points, severity } = rules.woundFromPoints({ current: fp, max: maxFp, fatigue: true });
  // Each depth of exhaustion wounds once, until days have passed.
  const rests = entriesOf(actorOf(token)).filter(({ care }) => care?.kind === "rest").length;
  const { id, isDone } = idForDeed(actorOf(token), `fatigue~${rests}~${points}`);
  return severity > -7 && !isDone ? { id, severity } : null;
}
