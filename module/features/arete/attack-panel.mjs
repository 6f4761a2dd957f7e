/** The Attack window: a turn's declaration, in the article's order, with its odds. */

/** @import { Field, Option } from "../../ui/fields.mjs" */
/** @import { AttackChoices, DeclaredAttack } from "./attack.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { locationField, targetOf } from "../../combat/exchange/aim.mjs";
import { damageText } from "../../combat/exchange/riders.mjs";
import { record } from "../../combat/ledger/write.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { number, percent, plural, stepText, t, workingLines } from "../../core/language.mjs";
import { confirm } from "../../core/problems.mjs";
import { turnOf } from "../../foundry/scene.mjs";
import { mayInspect, partyOf } from "../../ui/cards/party.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { checkbox, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { renderNotes, renderWorking } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { loadoutOf, openThrowPanel } from "../throw/_module.mjs";
import { assessAttack, locationOfPart, performAttack, plainAttack } from "./attack.mjs";
import { openContestForm } from "./contest.mjs";
import { circumstanceFields, paceFields } from "./fields.mjs";
import { STANCE } from "./kinds.mjs";
import { isArete } from "./switch.mjs";
import { measuredSpeed, UNDECLARED } from "./turn.mjs";
import { warriorOf } from "./warrior.mjs";
import { methodName } from "./words.mjs";

/**
 * @param {TokenDocument} token
 * @returns {Option[]}
 */
function meansOf(token) {
  const warrior = warriorOf(token, UNDECLARED);
  const { arms, methods } = rules.areteProfile(warrior);
  const melee = arms.filter((index) => !warrior.weapons[index].ranged);
  const missiles = loadoutOf(token).missiles.filter(({ source }) => source !== "typed");
  return [
    ...melee.map((index) => ({
      value: `weapon:${index}`,
      label: [warrior.weapons[index].name, warrior.weapons[index].mode].filter(Boolean).join(", "),
    })),
    ...missiles.map(({ key, name, kind }) => ({
      value: `missile:${key}`,
      label: t(kind === "shot" ? "assault.shot" : "assault.thrown", { name }),
    })),
    ...methods.map((method) => ({ value: `method:${method}`, label: methodName(method) })),
  ];
}

/**
 * @param {TokenDocument} token
 * @param {AttackChoices & {more: boolean}} choices
 * @returns {Field[]}
 */
function fieldsFor(token, { means, more }) {
  const usual = [
    select("declared.approach", terms("approach", ["stand", "close", "withdraw"])),
    ...paceFields(token),
    select("means", meansOf(token), { wide: true }),
    { ...locationField(targetOf(token)), wide: true },
    checkbox("more"),
  ];
  if (!more) return usual;
  const own = means.startsWith("missile:")
    ? [
        numberField("turns"),
        select("options.missile", orBlank(t("dodge.asRead"), terms("flying", choiceLists().projectile))),
        checkbox("options.unaware"),
      ]
    : [select("options.tactic", orBlank(t("maneuver.attack"), terms("tactic", choiceLists().tactic)))];
  const unarmed = means.startsWith("method:") ? ["oneHand", "awkward"] : [];
  return [
    ...usual,
    select("options.fighting", terms("fighting", choiceLists().fighting)),
    textField("options.damage"),
    ...circumstanceFields(token),
    ...own,
    ...["offHand", "dualWeapon", ...unarmed].map((name) => checkbox(`options.${name}`)),
  ];
}

/**
 * @param {DeclaredAttack} attack
 * @returns {string}
 */
function results({ token, target, plan, objections }) {
  const isSlam = plan.contest === "slam";
  const notes = [target ? t("assault.against", { name: target.name }) : t("assault.noTarget")];
  if (!isSlam) {
    notes.push(t("assault.odds", { chance: percent(plan.chance) }));
    const mayKnowDefenses = target && mayInspect(partyOf(target));
    if (mayKnowDefenses && plan.lands !== null) notes.push(t("assault.lands", { chance: percent(plan.lands) }));
  }
  if (plan.damage) notes.push(t("assault.damage", { damage: damageText(plan.damage) }));
  if (turnOf(token)) notes.push(plural("assault.left", plan.left));
  const otherActions = turnOf(token) ? ["declare", "contest", "throw"] : ["contest", "throw"];
  return renderNotes({
    notes: [notes.join(" ")],
    warnings: objections,
    working: isSlam ? "" : renderWorking({ lines: workingLines([...plan.steps, ...plan.modifiers]) }),
    buttons: [
      {
        action: "attack",
        label: isSlam ? t("contest.kind.slam") : t("assault.roll", { target: number(plan.target) }),
        primary: true,
      },
      ...otherActions.map((action) => ({
        action,
        label: t(`assault.${action}`),
      })),
    ],
  });
}

/**
 * For a turn without an attack.
 * @param {TokenDocument} token
 * @param {Declared} declared
 */
async function declare(token, declared) {
  const { changeOfMind } = rules.areteProfile(warriorOf(token, declared));
  if (changeOfMind && !(await confirm(t("assault.declare"), [stepText(changeOfMind)], t("assault.redeclare")))) return;
  const card = STANCE.create(token, { declared, speed: declared.yardsPerSecond ?? measuredSpeed(token) });
  await record(actorOf(token), card.id, { arete: { turn: turnOf(token), declared } });
  await postCard(card);
}

/**
 * @param {TokenDocument} token
 * @param {AttackChoices} choices
 */
function suggestLocation(token, choices) {
  const [kind, method] = choices.means.split(":");
  const { methods, aimedParts } = rules.areteProfile(warriorOf(token, UNDECLARED));
  const part = kind === "method" ? aimedParts[methods.indexOf(method)] : null;
  const { name, penalty } = locationOfPart(targetOf(token), part);
  choices.location = penalty ? name : null;
}

/** @param {TokenDocument} token */
export async function openAttackPanel(token) {
  const choices = { ...plainAttack(token, meansOf(token)[0].value), more: false };
  const chooser = new Chooser({
    values: choices,
    fields: () => fieldsFor(token, choices),
    results: () => results(assessAttack(token, choices)),
    changed(name) {
      if (name !== "means") return;
      // What was set for the last method may have no field under this one.
      const { fighting, offHand, dualWeapon } = choices.options;
      choices.options = { ...plainAttack(token, choices.means).options, fighting, offHand, dualWeapon };
      suggestLocation(token, choices);
    },
    actions: {
      async attack() {
        const isMade = await performAttack(assessAttack(token, structuredClone(choices)));
        if (isMade) await app.close();
      },
      async declare() {
        await declare(token, choices.declared);
        await app.close();
      },
      contest: () => openContestForm(token, choices.declared),
      async throw() {
        await app.close();
        await openThrowPanel(token);
      },
    },
  });
  const app = await openTokenWindow(token, chooser, { id: "assault", icon: "fa-hand-fist", isOn: isArete });
}
