/** The Attack window: a turn's declaration, in the article's order, with its odds. */

/** @import { Field, Option } from "../../ui/fields.mjs" */
/** @import { Assault, AssaultChoices } from "./attack.mjs" */
/** @import { Declared } from "./turn.mjs" */

import { indexIn } from "../../combat/actor/body.mjs";
import { record } from "../../combat/actor/ledger.mjs";
import { actorOf } from "../../combat/actor/sheet.mjs";
import { locationField, locationsOf, targetOf } from "../../combat/exchange/aim.mjs";
import { damageText } from "../../combat/exchange/attack-card.mjs";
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
import { assessAssault, performAssault, plainAssault } from "./attack.mjs";
import { openContestForm } from "./contest.mjs";
import { circumstanceFields, paceFields } from "./fields.mjs";
import { STANCE } from "./kinds.mjs";
import { isArete } from "./switch.mjs";
import { measuredSpeed, UNDECLARED } from "./turn.mjs";
import { warriorOf } from "./warrior.mjs";
import { methodName } from "./words.mjs";

const MISSILES = ["axe", "spear", "stone", "knife", "arrow", "dart", "bolt", "bullet", "beam"];
/** The methods that name the part that they are aimed at. */
const AIMED = /lock|hold|grapple|snap|gouge|poke|clap|face/;
/**
 * Those that name it in another word.
 * @type {Record<string, string>}
 */
const AIMED_AT = { "finger lock": "hand", "choke hold": "neck", "head lock": "face" };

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
 * @param {AssaultChoices & {more: boolean}} choices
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
        select("options.missile", orBlank(t("dodge.asRead"), terms("flying", MISSILES))),
        checkbox("options.unaware"),
      ]
    : [select("options.tactic", orBlank(t("maneuver.attack"), terms("tactic", ["disarm", "aggressiveParry"])))];
  const unarmed = means.startsWith("method:") ? ["oneHand", "awkward"] : [];
  return [
    ...usual,
    select("options.fighting", terms("fighting", ["standing", "close", "ground", "aerial"])),
    textField("options.damage"),
    ...circumstanceFields(token),
    ...own,
    ...["offHand", "dualWeapon", ...unarmed].map((name) => checkbox(`options.${name}`)),
  ];
}

/**
 * @param {Assault} assault
 * @returns {string}
 */
function results({ token, target, plan, objections }) {
  const isSlam = plan.contest === "slam";
  const notes = [
    target ? t("assault.against", { name: target.name }) : t("assault.noTarget"),
    !isSlam && t("assault.odds", { chance: percent(plan.chance) }),
    !isSlam &&
      target &&
      plan.lands !== null &&
      mayInspect(partyOf(target)) &&
      t("assault.lands", { chance: percent(plan.lands) }),
    plan.damage && t("assault.damage", { damage: damageText(plan.damage) }),
    turnOf(token) && plural("assault.left", plan.left),
  ];
  return renderNotes({
    notes: [notes.filter(Boolean).join(" ")],
    warnings: objections,
    working: isSlam ? "" : renderWorking({ lines: workingLines([...plan.steps, ...plan.modifiers]) }),
    buttons: [
      {
        action: "attack",
        label: isSlam ? t("contest.kind.slam") : t("assault.roll", { target: number(plan.target) }),
        primary: true,
      },
      ...[...(turnOf(token) ? ["declare"] : []), "contest", "throw"].map((action) => ({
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
  const { warnings } = rules.areteProfile(warriorOf(token, declared));
  const objections = warnings.filter(({ key }) => key === "allOutChanged").map((step) => stepText(step));
  if (objections.length > 0 && !(await confirm(t("assault.declare"), objections, t("assault.redeclare")))) return;
  const card = STANCE.create(token, { declared, speed: declared.yardsPerSecond ?? measuredSpeed(token) });
  await record(actorOf(token), card.id, { arete: { turn: turnOf(token), declared } });
  await postCard(card);
}

/**
 * @param {TokenDocument} token
 * @param {AssaultChoices} choices
 */
function suggestLocation(token, choices) {
  const rows = locationsOf(targetOf(token));
  const [kind, method] = choices.means.split(":");
  const part = kind === "method" && AIMED.test(method) ? (AIMED_AT[method] ?? method) : null;
  const { name, penalty } =
    rows[
      indexIn(
        rows.map((row) => ({ name: row.name })),
        part,
      )
    ];
  choices.location = penalty ? name : null;
}

/** @param {TokenDocument} token */
export async function openAttackPanel(token) {
  const choices = { ...plainAssault(token, meansOf(token)[0].value), more: false };
  const chooser = new Chooser({
    values: choices,
    fields: () => fieldsFor(token, choices),
    results: () => results(assessAssault(token, choices)),
    changed(name) {
      if (name !== "means") return;
      // What was set for the last method may have no field under this one.
      const { fighting, offHand, dualWeapon } = choices.options;
      choices.options = { ...plainAssault(token, choices.means).options, fighting, offHand, dualWeapon };
      suggestLocation(token, choices);
    },
    actions: {
      attack: async () => (await performAssault(assessAssault(token, structuredClone(choices)))) && app.close(),
      declare: () => declare(token, choices.declared).then(() => app.close()),
      contest: () => openContestForm(token, choices.declared),
      throw: () => app.close().then(() => openThrowPanel(token)),
    },
  });
  const app = await openTokenWindow(token, chooser, { id: "assault", icon: "fa-hand-fist", isOn: isArete });
}
