/** Time, healing and treatment, and wounds that are written down by hand. */

/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Poster } from "../../ui/cards/post.mjs" */
/** @import { Care, Location, WorkingLine } from "../../wasm/rules.mjs" */
/** @import { CareData } from "./kinds.mjs" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { conditionOf } from "../../combat/actor/condition.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { inflict } from "./apply.mjs";
import { CARE } from "./kinds.mjs";

/**
 * @typedef {object} CareOptions
 * @property {string} [id]
 * @property {Change} [change]  What else it does.
 * @property {WorkingLine[]} [steps]
 * @property {Roll[]} [rolls]
 * @property {Poster} [post]
 */

/**
 * @param {Actor} actor
 * @param {TokenDocument | null} token  Without one there is no card.
 * @param {Care} care
 * @param {CareOptions} [options]
 */
export async function giveCare(actor, token, care, options = {}) {
  const { id = foundry.utils.randomID(), change, steps, rolls, post = postCard } = options;
  rules.checkRecord({ id, care });
  const { sites, treatment, treatmentTarget } = conditionOf(actor, { id, care });
  await record(actor, id, { ...change, care });
  /** @type {CareData} */
  const data = {
    kind: care.kind,
    amount: care.amount ?? 0,
    rolled: care.roll && treatmentTarget !== null ? { roll: care.roll, target: treatmentTarget } : null,
    outcome: treatment,
    after: sites.map(({ location, effect, severity, days }) => ({ location, effect, severity, days })),
    steps,
  };
  if (token) await post(CARE.create(token, data, { id, parent: change?.parent }), rolls);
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
