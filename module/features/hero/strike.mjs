/** An attack for knockback, in a game system that has no attacks of its own. */

/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Painter } from "../../ui/cards/section.mjs" */
/** @import { StrikeData } from "./kinds.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { heroTables } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { t, workingLines } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { targetsOf } from "../../foundry/scene.mjs";
import { facesOf, rollDice } from "../../systems/shared/dice.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { mayInspect, nameOf, refOf, tokenOfRef } from "../../ui/cards/tokens.mjs";
import { checkbox, numberField, select } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";
import { hurt } from "./impact.mjs";
import { STRIKE } from "./kinds.mjs";
import { hasTaken, isThrow, planKnockback } from "./knockback.mjs";
import { heroSheetOf } from "./sheet.mjs";
import { diceText, inchesText } from "./words.mjs";

/** @typedef {{dice: string, isDouble: boolean, resistance: number | null}} StrikeChoices */

/**
 * @param {TokenDocument} token
 * @param {StrikeChoices} choices
 */
async function strike(token, { dice, isDouble, resistance }) {
  const target = targetsOf(token).at(0);
  if (!target?.actor) throw new Problem("targetFirst");
  const attack = { dice: Number(dice), isDouble };
  const query = {
    ...attack,
    ocv: heroSheetOf(actorOf(token)).ocv,
    dcv: heroSheetOf(target.actor).dcv,
    resistance: resistance ?? 0,
    rollDropsDie: worldSettings().knockback.rollDropsDie,
  };
  /** @type {Roll[]} */
  const rolls = [];
  let progress = rules.heroStrike(query);
  while (progress.needs !== null) {
    rolls.push(await rollDice(`${progress.needs}d6`));
    progress = rules.heroStrike({ ...query, faces: rolls.flatMap(facesOf) });
  }
  return postCard(STRIKE.create(token, { ...attack, target: refOf(target), hit: progress.hit }), rolls);
}

/** @param {TokenDocument} token */
export function openStrikeForm(token) {
  const counts = Array.from({ length: heroTables().mostStrikeDice }, (_, index) => index + 1);
  const options = counts.map((count) => ({ value: String(count), label: diceText(count) }));
  const fields = [select("dice", options), numberField("resistance", { placeholder: 0 }), checkbox("isDouble")];
  return openForm({
    id: "strike",
    title: token.name,
    saveLabel: t("wayOut.name.hit"),
    values: /** @type {StrikeChoices} */ ({ dice: "8", isDouble: false, resistance: null }),
    groups: () => [{ legend: t("knockback.attack"), note: t("knockback.attackNote"), fields }],
    save: (choices) => strike(token, choices),
  });
}

/**
 * @param {Card<StrikeData>} card
 * @param {ActorToken} token
 * @param {NonNullable<StrikeData["hit"]>} hit
 */
async function applyStrike(card, token, { faces, inches, isHalved, addsDie }) {
  const attackers = [tokenOfRef(card.by)].filter((attacker) => attacker !== null);
  const letFly = inches === null ? null : await planKnockback(card, token, { inches, addsDie, attackers });
  if (inches !== null && !letFly) return;
  const blow = { cause: card.id, role: "blow", dice: card.data.dice, halved: isHalved, faces };
  if (await hurt(token, blow)) await letFly?.();
}

/** @type {Painter<StrikeData>} */
export function paintStrike({ card }) {
  const { target, dice, hit } = card.data;
  const title = t("knockback.attackOn", { name: nameOf(target) });
  if (!hit) return [{ title, verdict: { text: t("outcome.failure"), tone: "bad" } }];
  const values = { dice: diceText(dice), distance: inchesText(hit.inches ?? 0) };
  const lines = [t(hit.inches === null ? "knockback.hitWithNone" : "knockback.hit", values)];
  const token = game.user.isGM ? tokenOfRef(target) : null;
  const isApplied = token && (hit.inches === null ? hasTaken(card, token, "blow") : isThrow(card));
  const buttons = [];
  if (token && !isApplied) {
    buttons.push({ label: t("knockback.apply"), primary: true, run: () => applyStrike(card, token, hit) });
  }
  const working = mayInspect(target) ? workingLines(hit.steps) : [];
  return [{ title, verdict: { text: t("outcome.success"), tone: "good" }, lines, working, buttons }];
}
