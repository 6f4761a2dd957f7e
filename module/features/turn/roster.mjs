/** The GM's roster: who is hurt, who is out and who owes what. */

import { healthOf, healthWords } from "../../combat/actor/health.mjs";
import { plightThisTurn } from "../../combat/actor/plight.mjs";
import { gather } from "../../combat/exchange/batch.mjs";
import { listText, plural, t } from "../../core/language.mjs";
import { explain, isRefusal, Problem } from "../../core/problems.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { actorTokensInView, combatOf, tokenAt, turnUnderWay } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { openLiveWindow } from "../../ui/live-window.mjs";
import { template } from "../../ui/templates.mjs";
import { openAftermath } from "../aftermath/_module.mjs";
import { pendingVictims, resolveAll, rollAllOwed } from "../wounds/_module.mjs";

const renderRoster = template("features/turn/roster.hbs");

/**
 * @typedef {object} Row
 * @property {string} uuid
 * @property {string} name
 * @property {string[]} words
 * @property {boolean} [isOut]
 * @property {boolean} [isUp]  Whether it is its turn.
 * @property {string | false} [roll]  The label of the button that makes an NPC's rolls.
 * @property {string | false} [note]
 * @property {string} [checks]
 */

/**
 * @param {ActorToken} token
 * @returns {Row}
 */
function rowFor(token) {
  const { uuid, name, actor } = token;
  try {
    const { rolls, isOut } = plightThisTurn(token);
    const owes = rolls.length > 0;
    return {
      uuid,
      name,
      isOut,
      isUp: turnUnderWay(token) !== null,
      words: healthWords(healthOf(actor)),
      roll: owes && !actor.hasPlayerOwner && plural("roster.roll", rolls.length),
      note: owes ? plural("roster.owes", rolls.length) : isOut && t("roster.out"),
      checks: listText(rolls.map(({ check }) => t(`check.${check}`))),
    };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { uuid, name, words: [explain(error)] };
  }
}

/** @returns {Row[]}  Those in the scene's combat in their order, and then anyone else there who is not whole. */
function rows() {
  const fighters = actorTokensInView().filter(({ actor }) => adapter().supports(actor));
  /** @param {TokenDocument} token */
  const placeOf = (token) => combatOf(token)?.turns.findIndex((combatant) => combatant.token === token) ?? -1;
  const fighting = fighters.filter((token) => placeOf(token) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
  const others = fighters.filter((token) => !fighting.includes(token)).map(rowFor);
  return [...fighting.map(rowFor), ...others.filter(({ words }) => words.length > 0)];
}

/** @param {(string | undefined)[]} uuids */
function rollFor(uuids) {
  return gather(async (post) => {
    for (const token of uuids.flatMap((uuid) => tokenAt(uuid) ?? [])) await rollAllOwed(token, post);
  });
}

/** @returns {string} */
function results() {
  const all = rows();
  const waiting = pendingVictims().length;
  const buttons = [];
  if (waiting > 0) buttons.push({ action: "resolve", label: plural("roster.resolve", waiting) });
  if (all.filter(({ roll }) => roll).length > 1) buttons.push({ action: "rollAll", label: t("roster.rollAll") });
  return renderRoster({ rows: all, buttons: [...buttons, { action: "aftermath", label: t("aftermath.title") }] });
}

export async function openRoster() {
  if (!game.user.isGM) throw new Problem("gmOnly");
  const chooser = new Chooser({
    values: {},
    fields: () => [],
    results: () => whileUnchanged(results),
    actions: {
      roll: ({ token }) => rollFor([token]),
      rollAll: () => rollFor(rows().flatMap(({ roll, uuid }) => (roll ? [uuid] : []))),
      resolve: () => resolveAll(pendingVictims()),
      aftermath: openAftermath,
    },
  });
  const position = { width: 420, left: 110, top: 12 };
  await openLiveWindow(chooser, { id: "roster", icon: "fa-list-check", title: t("roster.title"), position });
}
