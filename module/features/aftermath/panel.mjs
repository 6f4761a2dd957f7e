/** The Aftermath window: the party on one screen, with who treats whom, and each one before and after a rest. */

/** @import { TimeUnit } from "../../wasm/rules.mjs" */

import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { plural, t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { actorTokensInView } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { isHiddenFromUser, refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { numberField, select, terms } from "../../ui/fields.mjs";
import { openLiveWindow } from "../../ui/live-window.mjs";
import { renderNotes, template } from "../../ui/templates.mjs";
import { collectAll } from "../throw/_module.mjs";
import { hoursOf, restAll } from "../wounds/_module.mjs";

const renderParty = template("features/aftermath/party.hbs");

/**
 * @typedef {object} Plans
 * @property {number | null} amount
 * @property {TimeUnit} unit
 * @property {Record<string, string | undefined>} healers  The id of each one's healer, where that has been picked.
 */

/** @returns {ActorToken[]}  The players' characters on this scene, each once. */
function party() {
  const known = actorTokensInView().filter((token) => !isHiddenFromUser(refOf(token)));
  const members = known.filter(({ actor }) => actor.hasPlayerOwner && adapter().supports(actor));
  return members.filter(({ actor }, index) => members.findIndex((other) => other.actor === actor) === index);
}

/**
 * @param {Plans} plans
 * @returns {number}
 */
const hoursIn = ({ amount, unit }) => hoursOf(amount ?? Number.NaN, unit);

/**
 * @param {Plans} plans
 * @returns {string}
 */
function results(plans) {
  const patients = askReferee("showAftermath", {
    party: party().map(refOf),
    hours: hoursIn(plans),
    healers: plans.healers,
  });
  const rows = patients.map((row) => ({ ...row, healerLabel: t("aftermath.healerOf", row) }));
  if (rows.length === 0) return renderNotes({ notes: [t("aftermath.nobody")] });
  const { enabled, firstAid, medicalCare } = worldSettings().wounds;
  const notes = [];
  if (enabled && !firstAid && !medicalCare) notes.push(t("aftermath.noCare"));
  if (party().some(({ actor }) => !actor.isOwner)) notes.push(t("aftermath.ownOnly"));
  return renderParty({ rows, notes, restLabel: plural(`aftermath.rest.${plans.unit}`, plans.amount ?? 0) });
}

export async function openAftermath() {
  /** @type {Plans} */
  const plans = { amount: 1, unit: "days", healers: {} };
  const chooser = new Chooser({
    values: plans,
    fields: () => [
      numberField("amount", { label: t("aftermath.restFor") }),
      select("unit", terms("timeUnit", choiceLists().timeUnit)),
    ],
    results: () => results(plans),
    actions: {
      step: runDrawnAction,
      collect: collectAll,
      rest() {
        const own = party().flatMap(({ actor }) => (actor.isOwner ? [actor] : []));
        return restAll(own, hoursIn(plans));
      },
    },
  });
  await openLiveWindow(chooser, {
    id: "aftermath",
    icon: "fa-bed",
    title: t("aftermath.title"),
    position: { width: 680 },
  });
}
