/** The buttons on a damage card that turn it into a wound, or into lost HP. */

/** @import { DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { WorkingLine } from "../../wasm/rules.mjs" */
/** @import { Victim } from "./victims.mjs" */

import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { recentCards } from "../../combat/cards/thread.mjs";
import { withoutSecretSt } from "../../combat/exchange/logarithmic.mjs";
import { plural, t, workingLines } from "../../core/language.mjs";
import { explain, isRefusal, Problem, unlessRefused } from "../../core/problems.mjs";
import { selectedToken } from "../../foundry/scene.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { ownToken, partyOf } from "../../ui/cards/party.mjs";
import { assertLands, previewWound } from "./apply.mjs";
import { isPending, pendingVictims, resolveAll } from "./batch.mjs";
import { situationOf } from "./blow.mjs";
import { applyFigure, isWound, previewLoss } from "./loss.mjs";
import { predatesWounds } from "./since.mjs";
import { openStrikeForm } from "./strike-form.mjs";
import { ownVictims, victimIn } from "./victims.mjs";
import { lossPreviewText, lossText, previewText, woundText } from "./words.mjs";

/**
 * @param {DamageData} damage
 * @returns {boolean}  Whether the game system's setting keeps this user from applying it.
 */
const isLeftToGm = (damage) => !game.user.isGM && !isWound(damage) && adapter().damageRules().isForGmAlone;

/** @param {Victim} victim */
async function applyAll({ token, damage, hits }) {
  if (hits.length === 0) throw new Problem("alreadyApplied");
  for (const figure of hits) await applyFigure(token, damage, figure);
}

/**
 * @param {Victim} victim
 * @returns {boolean}  The host's dialog knows nothing of follow-ups, of most damage modifiers, or of ARETE's harm.
 */
function suitsHostDialog({ damage, hits: [{ strike }] }) {
  const hasRiders = Boolean(damage.data.extras?.length) || Boolean(strike.flags?.some((flag) => flag !== "ex"));
  return !isWound(damage.data) && !hasRiders && (strike.lethalPercent ?? 100) === 100 && strike.vulnerability === null;
}

/**
 * Opens the game system's own dialog, or else our form.
 * @param {Victim} victim
 * @param {ChatMessage} message
 */
async function adjust(victim, message) {
  const { token, damage, hits } = victim;
  if (hits.length === 0) throw new Problem("alreadyApplied");
  assertLands(token, damage.id);
  const [{ hit, strike: first }] = hits;
  const open = hits.map((own) => own.hit);
  const posted = { card: damage, message };
  if (suitsHostDialog(victim) && (await adapter().applyInHost(posted, token, situationOf(token, first), open))) return;
  await openStrikeForm(token, first, (chosen, strike) => applyFigure(chosen, damage, { hit, strike }));
}

/**
 * @param {Victim} victim
 * @param {Victim["hits"][number]} hit
 * @returns {{text: string, short: string, steps: WorkingLine[]}}
 */
function previewOf({ token, damage }, { strike }) {
  if (isWound(damage.data, strike)) {
    const wound = previewWound(token, strike);
    return { text: previewText(token, wound), short: woundText(wound), steps: withoutSecretSt(wound.steps, damage.by) };
  }
  const loss = previewLoss(token, strike);
  return { text: lossPreviewText(token, strike, loss), short: lossText(loss), steps: loss.injury.steps };
}

/**
 * @param {Victim} victim
 * @returns {string[]}
 */
const stoppedLines = ({ hasStoppedFollowUp }) => (hasStoppedFollowUp ? [t("wound.followUpStopped")] : []);

/**
 * @param {Victim} victim
 * @returns {Button[]}
 */
function applyButtons(victim) {
  const { token, damage, standing, mayBeSettled } = victim;
  const canResolve = isPending(victim);
  const resolve = {
    label: t("wound.resolve"),
    hint: t("wound.resolveHint"),
    primary: true,
    run: () => resolveAll([victim]),
  };
  const apply = {
    label: isWound(damage.data) ? t("wound.apply") : t("wound.applyTo", { name: token.name }),
    primary: !canResolve && !mayBeSettled && standing?.state !== "waiting",
    run: () => applyAll(victim),
  };
  return canResolve ? [resolve, apply] : [apply];
}

/**
 * @param {Victim} victim
 * @param {ChatMessage} message
 * @returns {Section}
 */
function openSection(victim, message) {
  const { token, damage, hits } = victim;
  const mayApply = !isLeftToGm(damage.data);
  const adjusting = mayApply ? [{ label: t("wound.adjust"), isMinor: true, run: () => adjust(victim, message) }] : [];
  try {
    const previews = hits.map((hit) => ({ ...previewOf(victim, hit), extra: hit.figure.extra }));
    return {
      lines: [
        ...previews.map(({ text, extra }) => (extra ? t(`link.${extra.link}`, { damage: text }) : text)),
        ...stoppedLines(victim),
        ...(predatesWounds(message) ? [t("wound.predates")] : []),
        ...(mayApply ? [] : [t("loss.waitsForGm")]),
      ],
      working: workingLines(previews.flatMap(({ steps }) => steps)),
      buttons: mayApply ? [...applyButtons(victim), ...adjusting] : [],
    };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { lines: [`${token.name}: ${explain(error)}`], buttons: adjusting };
  }
}

/**
 * @param {Victim} victim
 * @param {ChatMessage} message
 * @returns {Section}
 */
function sectionFor(victim, message) {
  const { name } = victim.token;
  if (victim.standing?.state === "avoided") return { lines: [t("defense.avoided", { name })], isSpent: true };
  if (victim.hits.length > 0) return openSection(victim, message);
  const applied = t(victim.wentElsewhere ? "wound.elsewhere" : "wound.applied", { name });
  return { lines: [applied, ...stoppedLines(victim)], isSpent: !victim.hasStoppedFollowUp };
}

/**
 * @param {Posted<DamageData>} posted
 * @returns {Section[]}  For damage that was rolled at nobody, and so may be anyone's.
 */
function forSelectedToken({ card, message }) {
  const wounds = isWound(card.data);
  if (card.data.targets.length > 0 || !(wounds || card.parent) || isLeftToGm(card.data)) return [];
  const run = () => adjust(victimIn(card, ownToken(partyOf(selectedToken()))), message);
  return [{ buttons: [{ label: t(wounds ? "wound.applySelected" : "wound.damageSelected"), run }] }];
}

/**
 * @param {Posted<DamageData>} posted
 * @returns {Section[]}  On the newest damage card, for more NPCs than its own.
 */
function resolveAllSection({ card }) {
  if (!game.user.isGM || recentCards(DAMAGE).at(-1)?.card.id !== card.id) return [];
  const victims = pendingVictims();
  if (victims.length < 2) return [];
  const pending = victims.flatMap((victim) =>
    victim.hits.map((hit) => {
      const title = unlessRefused(() => previewOf(victim, hit).short) ?? t("dodge.unknown");
      return t("undo.step", { name: victim.token.name, title });
    }),
  );
  const button = { label: plural("wound.resolveAll", victims.length), run: () => resolveAll(victims) };
  return [{ lines: [t("wound.pending", { names: pending.join("; ") })], buttons: [button] }];
}

/** @type {Painter<DamageData>} */
export function paintApplyButtons(posted) {
  const sections = ownVictims(posted.card).map((victim) => sectionFor(victim, posted.message));
  return [...(sections.length > 0 ? sections : forSelectedToken(posted)), ...resolveAllSection(posted)];
}
