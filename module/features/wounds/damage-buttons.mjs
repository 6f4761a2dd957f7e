/** The buttons on a damage card that turn it into a wound, or into lost HP. */

/** @import { DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { Victim } from "./victims.mjs" */

import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { recentCards } from "../../combat/cards/thread.mjs";
import { withoutSecretSt } from "../../combat/exchange/logarithmic.mjs";
import { plural, t, workingLines } from "../../core/language.mjs";
import { explain, isRefusal, Problem, unlessRefused } from "../../core/problems.mjs";
import { selectedToken } from "../../foundry/scene.mjs";
import { adapter, host } from "../../systems/hosts.mjs";
import { ownToken, partyOf } from "../../ui/cards/party.mjs";
import { applyWound, assertLands, previewWound } from "./apply.mjs";
import { isPending, pendingVictims, resolveAll } from "./batch.mjs";
import { situationOf } from "./blow.mjs";
import { applyFigure, isWound } from "./loss.mjs";
import { predatesWounds } from "./since.mjs";
import { openStrikeForm } from "./strike-form.mjs";
import { ownVictims, victimIn } from "./victims.mjs";
import { previewText, woundText } from "./words.mjs";

/** @param {Victim} victim */
async function applyAll({ token, damage, hits }) {
  if (hits.length === 0) throw new Problem("alreadyApplied");
  for (const figure of hits) await applyFigure(token, damage, figure);
}

/**
 * Opens the game system's own dialog; where it has none, takes the HP or FP off.
 * @param {Victim} victim
 * @param {ChatMessage} message
 */
async function applyAsPoints(victim, message) {
  const { token, damage, hits } = victim;
  if (hits.length === 0) throw new Problem("alreadyApplied");
  assertLands(token, damage.id);
  const [{ strike: first }] = hits;
  // The host's dialog knows nothing of follow-ups, of most damage modifiers, or of ARETE's lethality and joint locks.
  const hasRiders = Boolean(damage.data.extras?.length) || Boolean(first.flags?.some((flag) => flag !== "ex"));
  const isPlain = !hasRiders && (first.lethalPercent ?? 100) === 100 && first.vulnerability === null;
  const open = hits.map(({ hit }) => hit);
  const isInHost =
    isPlain && (await adapter().applyInHost({ card: damage, message }, token, situationOf(token, first), open));
  if (!isInHost) await applyAll(victim);
}

/**
 * The host's text on a message is not ours to trust.
 * @param {DamageData} damage
 * @param {ChatMessage} message
 * @returns {string[]}
 */
function pointsLines({ hits, type, fromSheet, harm }, message) {
  const isShown = !host().showsRoll?.(message) && !fromSheet;
  const points = t("damage.points", { points: hits.join(", "), type: type ?? "" });
  return isShown && !harm
    ? []
    : [harm && harm.factor !== 1 ? t("damage.factor", { points, factor: harm.factor }) : points];
}

/**
 * @param {Victim} victim
 * @returns {string[]}
 */
const stoppedLines = ({ hasStoppedFollowUp }) => (hasStoppedFollowUp ? [t("wound.followUpStopped")] : []);

/**
 * @param {Victim} victim
 * @param {Victim["hits"][number]} hit
 * @param {ReturnType<typeof previewWound>} preview
 * @returns {string}
 */
function figureText({ token, damage }, { strike, figure }, preview) {
  const text = isWound(damage.data, strike)
    ? previewText(token, preview)
    : t("wound.lostFp", { points: preview.hpLoss });
  return figure.extra ? t(`link.${figure.extra.link}`, { damage: text }) : text;
}

/**
 * @param {Victim} victim
 * @param {ChatMessage} message
 * @returns {Section}
 */
function woundSection(victim, message) {
  const { token, damage, hits, standing } = victim;
  /** @type {Button} */
  const adjust = {
    label: t("wound.adjust"),
    isMinor: true,
    run: () =>
      openStrikeForm(token, hits[0].strike, (chosen, strike) => applyWound(chosen, damage.id, hits[0].hit, strike)),
  };
  try {
    const previews = hits.map(({ strike }) => previewWound(token, strike));
    const isUndefended = standing?.state === "waiting";
    const resolve = isPending(victim)
      ? [{ label: t("wound.resolve"), hint: t("wound.resolveHint"), primary: true, run: () => resolveAll([victim]) }]
      : [];
    return {
      lines: [
        ...previews.map((preview, index) => figureText(victim, hits[index], preview)),
        ...stoppedLines(victim),
        ...(predatesWounds(message) ? [t("wound.predates")] : []),
      ],
      working: workingLines(previews.flatMap(({ steps }) => withoutSecretSt(steps, damage.by))),
      buttons: [
        ...resolve,
        {
          label: t("wound.apply"),
          primary: resolve.length === 0 && !victim.mayBeSettled && !isUndefended,
          run: () => applyAll(victim),
        },
        adjust,
      ],
    };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { lines: [`${token.name}: ${explain(error)}`], buttons: [adjust] };
  }
}

/**
 * @param {Posted<DamageData>} posted
 * @returns {Section[]}  On the newest damage card, for more NPCs than its own.
 */
function resolveAllSection({ card }) {
  if (!game.user.isGM || recentCards(DAMAGE).at(-1)?.card.id !== card.id) return [];
  const victims = pendingVictims();
  const pending = victims.flatMap(({ token, hits }) =>
    hits.map(({ strike }) => {
      const preview = unlessRefused(() => previewWound(token, strike));
      return t("undo.step", { name: token.name, title: preview ? woundText(preview) : t("dodge.unknown") });
    }),
  );
  const button = { label: plural("wound.resolveAll", victims.length), run: () => resolveAll(victims) };
  return victims.length > 1 ? [{ lines: [t("wound.pending", { names: pending.join("; ") })], buttons: [button] }] : [];
}

/** @type {Painter<DamageData>} */
export function paintApplyButtons(posted) {
  const { card, message } = posted;
  const victims = ownVictims(card);
  const wounds = isWound(card.data);
  const sections = victims.map((victim) => {
    if (victim.standing?.state === "avoided")
      return { lines: [t("defense.avoided", { name: victim.token.name })], isSpent: true };
    if (victim.hits.length === 0) {
      const applied = t(victim.wentElsewhere ? "wound.elsewhere" : "wound.applied", { name: victim.token.name });
      return { lines: [applied, ...stoppedLines(victim)], isSpent: !victim.hasStoppedFollowUp };
    }
    if (wounds) return woundSection(victim, message);
    return {
      lines: [...pointsLines(card.data, message), ...stoppedLines(victim)],
      buttons: [
        {
          label: t("wound.applyTo", { name: victim.token.name }),
          primary: true,
          run: () => applyAsPoints(victim, message),
        },
      ],
    };
  });
  if (victims.length === 0 && card.data.targets.length === 0 && (wounds || card.parent)) {
    const run = () => {
      const victim = victimIn(card, ownToken(partyOf(selectedToken())));
      if (!wounds) return applyAsPoints(victim, message);
      if (victim.hits.length === 0) throw new Problem("alreadyApplied");
      return openStrikeForm(victim.token, victim.hits[0].strike, (token, strike) =>
        applyWound(token, card.id, victim.hits[0].hit, strike),
      );
    };
    sections.push({
      lines: wounds ? [] : pointsLines(card.data, message),
      buttons: [{ label: t(wounds ? "wound.applySelected" : "wound.damageSelected"), run }],
    });
  }
  return wounds ? [...sections, ...resolveAllSection(posted)] : sections;
}
