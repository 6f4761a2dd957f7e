/** The buttons on a damage card that turn it into a wound, or into lost HP. */

/** @import { DamageData } from "../../combat/cards/kinds.mjs" */
/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { Button, Painter, Section } from "../../ui/cards/section.mjs" */
/** @import { Victim } from "./victims.mjs" */

import { DAMAGE } from "../../combat/cards/kinds.mjs";
import { recentCards } from "../../combat/cards/thread.mjs";
import { withoutSecretSt } from "../../combat/exchange/logarithmic.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { plural, t, workingLines } from "../../core/language.mjs";
import { explain, isRefusal, Problem, unlessRefused } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { selectedToken } from "../../foundry/scene.mjs";
import { adapter, host } from "../../systems/hosts.mjs";
import { ownToken, partyOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { applyWound, assertLands, previewWound, woundId } from "./apply.mjs";
import { isPending, pendingVictims, resolveAll } from "./batch.mjs";
import { situationOf } from "./blow.mjs";
import { LOSS } from "./kinds.mjs";
import { predatesWounds } from "./since.mjs";
import { openStrikeForm } from "./strike-form.mjs";
import { ownVictims, victimIn } from "./victims.mjs";
import { previewText, woundText } from "./words.mjs";

/**
 * @param {DamageData} damage
 * @returns {boolean}  Fatigue damage costs FP under any rule.
 */
const wounds = ({ type, logarithmic }) => (worldSettings().wounds.enabled || Boolean(logarithmic)) && type !== "fat";

/** @param {Victim} victim */
async function applyAll({ token, damage, hits }) {
  if (hits.length === 0) throw new Problem("alreadyApplied");
  for (const { hit, strike } of hits) await applyWound(token, damage.id, hit, strike);
}

/**
 * Opens the game system's own dialog; where it has none, takes the HP or FP off.
 * @param {Victim} victim
 * @param {ChatMessage} message
 */
async function applyAsPoints({ token, damage, hits }, message) {
  if (hits.length === 0) throw new Problem("alreadyApplied");
  assertLands(token, damage.id);
  const [{ strike: first }] = hits;
  // The host's dialog knows nothing of ARETE's lethality or joint locks.
  const isPlain = (first.lethalPercent ?? 100) === 100 && first.vulnerability === null;
  if (isPlain && (await adapter().applyInHost({ card: damage, message }, token, situationOf(token, first)))) return;
  for (const { hit, strike } of hits) {
    const { id } = woundId(token, damage.id, hit);
    const { hpLoss, fpLoss, location } = previewWound(token, strike);
    const loss = { ...(fpLoss > 0 && { fp: fpLoss }), [strike.type === "fat" ? "fp" : "hp"]: hpLoss ?? 0 };
    if (await record(token.actor, id, { ...loss, parent: damage.id })) {
      await postCard(LOSS.create(token, { ...loss, location }, { id, parent: damage.id }));
    }
  }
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
        ...previews.map((preview) => previewText(token, preview)),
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
      return t("card.summary", { title: token.name, verdict: preview ? woundText(preview) : t("dodge.unknown") });
    }),
  );
  const button = { label: plural("wound.resolveAll", victims.length), run: () => resolveAll(victims) };
  return victims.length > 1 ? [{ lines: [t("wound.pending", { names: pending.join("; ") })], buttons: [button] }] : [];
}

/** @type {Painter<DamageData>} */
export function paintApplyButtons(posted) {
  const { card, message } = posted;
  const victims = ownVictims(card);
  const isWound = wounds(card.data);
  const sections = victims.map((victim) => {
    if (victim.standing?.state === "avoided") return { lines: [t("defense.avoided", { name: victim.token.name })] };
    if (victim.hits.length === 0) {
      return { lines: [t(victim.wentElsewhere ? "wound.elsewhere" : "wound.applied", { name: victim.token.name })] };
    }
    if (isWound) return woundSection(victim, message);
    return {
      lines: pointsLines(card.data, message),
      buttons: [
        {
          label: t("wound.applyTo", { name: victim.token.name }),
          primary: true,
          run: () => applyAsPoints(victim, message),
        },
      ],
    };
  });
  if (victims.length === 0 && card.data.targets.length === 0 && (isWound || card.parent)) {
    const run = () => {
      const victim = victimIn(card, ownToken(partyOf(selectedToken())));
      if (!isWound) return applyAsPoints(victim, message);
      if (victim.hits.length === 0) throw new Problem("alreadyApplied");
      return openStrikeForm(victim.token, victim.hits[0].strike, (token, strike) =>
        applyWound(token, card.id, victim.hits[0].hit, strike),
      );
    };
    sections.push({
      lines: isWound ? [] : pointsLines(card.data, message),
      buttons: [{ label: t(isWound ? "wound.applySelected" : "wound.damageSelected"), run }],
    });
  }
  return isWound ? [...sections, ...resolveAllSection(posted)] : sections;
}
