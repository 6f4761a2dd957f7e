/** Switching between lost HP and wounds, for every actor at once, with a preview and an Undo. */

/** @import { Change } from "../../combat/ledger/entries.mjs" */
/** @import { Sheet } from "../../systems/types.js" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { Condition } from "../../wasm/rules.mjs" */
/** @import { ConversionData, Way } from "./kinds.mjs" */

import { carriedOver, conditionOf } from "../../combat/actor/condition.mjs";
import { hostStatuses, isMarked } from "../../combat/actor/marks.mjs";
import { hpScaleOf } from "../../combat/actor/physique.mjs";
import { sheetOf } from "../../combat/actor/sheet.mjs";
import { canUndo, undoButton } from "../../combat/exchange/undo.mjs";
import { entryOf } from "../../combat/ledger/entries.mjs";
import { describeChange } from "../../combat/ledger/words.mjs";
import { record, takeBack } from "../../combat/ledger/write.mjs";
import { rules } from "../../core/engine.mjs";
import { listText, locationName, number, t } from "../../core/language.mjs";
import { confirmHtml, unlessRefused } from "../../core/problems.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { template } from "../../ui/templates.mjs";
import { CONVERSION } from "./kinds.mjs";
import { isWounded, ownCharacters } from "./party.mjs";
import { woundText } from "./words.mjs";

const renderPreview = template("features/wounds/conversion.hbs");

/**
 * @typedef {object} Plan
 * @property {Change} change
 * @property {number} hp  What it leaves.
 */

/**
 * @param {Actor} actor
 * @returns {string}
 */
const nameOfActor = ({ name, token }) => (token ? t("convert.token", { name: token.name }) : name);

/** @type {Record<Way, (actor: Actor, sheet: Sheet) => Plan | null>} */
const PLANNERS = {
  toWounds(actor, { hp, maxHp }) {
    const pool = { current: hp, max: maxHp, scale: hpScaleOf(actor), alive: !isMarked(actor, "dead") };
    const { points, severity } = rules.woundFromPoints(pool);
    return points > 0 ? { change: { wound: carriedOver(severity), hp: -points }, hp: maxHp } : null;
  },
  toHp(actor, { hp, maxHp }) {
    if (!isWounded(actor)) return null;
    const { hpLost, statuses } = conditionOf(actor);
    const alive = !statuses.includes("dead");
    const { points, left } = rules.pointsFromWounds({ current: hp, max: maxHp, hpLost, alive });
    const care = { kind: /** @type {const} */ ("converted"), keepsDestroyed: true };
    return { change: { care, hp: points, statuses: hostStatuses(alive ? [] : ["dead"]) }, hp: left };
  },
};

/**
 * @param {number} hp
 * @param {number} max
 * @param {Condition} condition
 * @returns {string}
 */
function stateText(hp, max, { sites }) {
  const wounds = sites.map((site) =>
    t("convert.site", {
      location: locationName(site.location),
      wound: site.destroyed ? t("wounds.destroyed") : woundText(site),
    }),
  );
  const points = { hp: number(hp), max: number(max) };
  return wounds.length > 0 ? t("convert.wounded", { ...points, wounds: listText(wounds) }) : t("convert.whole", points);
}

/**
 * @param {Way} way
 * @param {Actor} actor
 * @returns {{change: Change, preview: object} | null}  Null if it has nothing to convert.
 */
function planFor(way, actor) {
  const sheet = sheetOf(actor);
  const plan = sheet && unlessRefused(() => PLANNERS[way](actor, sheet));
  if (!sheet || !plan) return null;
  const { wound, care } = plan.change;
  const before = stateText(sheet.hp, sheet.maxHp, conditionOf(actor));
  const after = stateText(plan.hp, sheet.maxHp, conditionOf(actor, { id: "preview", wound, care }));
  return { change: plan.change, preview: { name: nameOfActor(actor), before, after } };
}

/**
 * @param {Way} way
 * @returns {Promise<boolean>}  Whether anyone has anything to convert.
 */
async function offer(way) {
  const previews = ownCharacters().flatMap((actor) => planFor(way, actor)?.preview ?? []);
  if (previews.length === 0) return false;
  const content = renderPreview({ text: t(`convert.${way}.text`), rows: previews });
  if (!(await confirmHtml(t(`convert.${way}.title`), content, t(`convert.${way}.yes`)))) return true;
  /** @type {ConversionData["deeds"]} */
  const deeds = [];
  try {
    // An unlinked copy sees its base actor's HP and wounds through its own, so the copies go first.
    for (const actor of ownCharacters().toReversed()) {
      const plan = planFor(way, actor);
      const id = foundry.utils.randomID();
      if (plan && (await record(actor, id, plan.change))) deeds.unshift({ actor: actor.uuid, id });
    }
  } finally {
    // What was done before a failure has been stored, so it needs its Undo.
    if (deeds.length > 0) await postCard(CONVERSION.create(null, { way, deeds }));
  }
  return true;
}

export const offerWoundsForHp = () => offer("toWounds");
export const offerHpForWounds = () => offer("toHp");

/** @type {Painter<ConversionData>} */
export function paintConversion({ card: { data } }) {
  const own = data.deeds.flatMap(({ actor: uuid, id }) => {
    /** @type {Actor | null} */
    const actor = typeof uuid === "string" ? fromUuidSync(uuid, { strict: false }) : null;
    const entry = actor?.documentName === "Actor" && actor.isOwner && entryOf(actor, id);
    if (!actor || !entry) return [];
    const changes = entry.undone ? t("undo.undone") : listText(describeChange(entry));
    return [{ actor, id, line: t("undo.step", { name: nameOfActor(actor), title: changes }) }];
  });
  const open = own.filter(({ actor, id }) => canUndo(actor, id));
  const run = async () => {
    for (const { actor, id } of own) if (canUndo(actor, id)) await takeBack(actor, id);
  };
  const changes = open.map(({ line }) => line);
  const buttons = open.length > 0 ? [undoButton(run, changes)] : [];
  return [{ title: t(`convert.${data.way}.done`), lines: own.map(({ line }) => line), buttons }];
}
