/** The card of a rest or a treatment. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter } from "../../ui/cards/section.mjs" */
/** @import { CareData } from "./kinds.mjs" */

import { rollLines } from "../../combat/cards/read.mjs";
import { entryOf } from "../../combat/ledger/entries.mjs";
import { describeChange } from "../../combat/ledger/words.mjs";
import { locationName, plural, t, workingLines } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { actorOfParty, mayInspect, tokenOfParty } from "../../ui/cards/party.mjs";
import { verdictOf } from "../../ui/cards/section.mjs";
import { HOURS_IN_A_DAY, restAwaitingRolls, rollRecovery } from "./rest.mjs";
import { woundText } from "./words.mjs";

/**
 * @param {CareData} care
 * @returns {string}
 */
function titleOf({ kind, amount }) {
  if (kind === "rest" && amount < 1) return plural("rest.hoursPass", amount * HOURS_IN_A_DAY, {}, 2);
  return plural(`care.done.${kind}`, amount);
}

/**
 * @param {Card<CareData>} card
 * @returns {Button[]}
 */
function recoveryButtons({ id, by }) {
  const token = tokenOfParty(by);
  if (!token?.actor.isOwner || restAwaitingRolls(token.actor)?.id !== id) return [];
  return [{ label: t("rest.roll"), primary: true, run: () => rollRecovery(token) }];
}

/** @type {Painter<CareData>} */
export function paintCare({ card, message }) {
  const { kind, rolled, outcome, after, steps = [] } = card.data;
  const verdict = outcome ? verdictOf(outcome) : undefined;
  if (!mayInspect(card.by)) return [{ title: t(`care.kind.${kind}`), verdict }];
  const sites = after.map((site) =>
    plural("wound.site", site.days, { location: locationName(site.location), wound: woundText(site) }),
  );
  const actor = actorOfParty(card.by);
  const { fp, cleared } = (actor && entryOf(actor, card.id)) ?? {};
  const lines = [...rollLines(message, rolled), ...sites, ...describeChange({ fp, cleared })];
  if (sites.length === 0 && worldSettings().wounds.enabled) lines.push(t("wounds.none"));
  return [{ title: titleOf(card.data), verdict, lines, working: workingLines(steps), buttons: recoveryButtons(card) }];
}
