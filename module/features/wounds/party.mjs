/** What is done to many actors at once: days passing, and switching between HP and wounds. */

/** @import { Conversion } from "../../wasm/rules.mjs" */

import { carriedOver, conditionOf, hostStatuses } from "../../combat/actor/condition.mjs";
import { sheetOf } from "../../combat/actor/sheet.mjs";
import { gather } from "../../combat/exchange/batch.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { listText, t } from "../../core/language.mjs";
import { confirm, notify, unlessRefused } from "../../core/problems.mjs";
import { setStatuses } from "../../foundry/compat.mjs";
import { ownActors, tokenOf } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { giveCare, lostHpAsWound } from "./care.mjs";

/** @returns {Actor[]} */
const ownCharacters = () => ownActors().filter((actor) => adapter().supports(actor));

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
const isWounded = (actor) => Boolean(unlessRefused(() => conditionOf(actor))?.sites.some(({ days }) => days > 0));

/** @param {number} days */
export async function restParty(days) {
  const party = ownCharacters().filter((actor) => actor.hasPlayerOwner && isWounded(actor));
  if (party.length === 0) return notify("info", t("notice.nobodyWounded"));
  await gather(async (post) => {
    for (const actor of party) await giveCare(actor, tokenOf(actor), { kind: "rest", amount: days }, { post });
  });
}

/**
 * @param {"toWounds" | "toHp"} way
 * @param {Actor[]} actors
 * @returns {Promise<boolean>}
 */
async function offer(way, actors) {
  const names = listText(actors.map((actor) => actor.token?.name ?? actor.name));
  return (
    actors.length > 0 && confirm(t(`convert.${way}.title`), [t(`convert.${way}.text`), names], t(`convert.${way}.yes`))
  );
}

/**
 * @param {Actor} actor
 * @returns {Conversion | null}
 */
function lossOf(actor) {
  const sheet = sheetOf(actor);
  const loss = sheet && unlessRefused(() => lostHpAsWound(actor, sheet));
  return loss?.points ? loss : null;
}

export async function offerWoundsForHp() {
  if (!(await offer("toWounds", ownCharacters().filter(lossOf)))) return;
  // A copy shares its base actor's HP until it has its own, so each is looked at afresh.
  for (const actor of ownCharacters()) {
    const loss = lossOf(actor);
    if (loss) await record(actor, foundry.utils.randomID(), { wound: carriedOver(loss.severity), hp: -loss.points });
  }
}

/** @returns {Promise<boolean>}  Whether anyone is wounded. */
export async function offerHpForWounds() {
  const wounded = ownCharacters().filter(isWounded);
  if (!(await offer("toHp", wounded))) return wounded.length > 0;
  for (const actor of wounded) {
    if (!isWounded(actor)) continue;
    const { hpLost, statuses } = conditionOf(actor);
    await giveCare(actor, null, { kind: "converted" }, { hp: hpLost });
    if (statuses.includes("dead")) await setStatuses(actor, hostStatuses(["dead"]), true);
  }
  return true;
}
