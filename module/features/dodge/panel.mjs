/** The Dodge window: each of a token's locations with its Dodge and chance, and its other defenses. */

/** @import { AttackData } from "../../combat/cards/kinds.mjs" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { CountedTrait } from "../../wasm/rules.mjs" */
/** @import { Defense, Defenses } from "./assess.mjs" */

import { indexIn, tableOf } from "../../combat/actor/body.mjs";
import { switchTrait, traitsHtml, traitsOf } from "../../combat/actor/traits.mjs";
import { RANDOM } from "../../combat/cards/kinds.mjs";
import { bearingOnMap } from "../../combat/exchange/bearing.mjs";
import { againstText, renderDefenseRows } from "../../combat/exchange/defense-cards.mjs";
import { rollLocation } from "../../combat/exchange/location.mjs";
import { openAttackOn, standingOf } from "../../combat/exchange/state.mjs";
import { locationName, number, percent, stepTexts, t, workingText } from "../../core/language.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { renderNotes, template } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { assessDefenses, plainPicks } from "./assess.mjs";
import { openBodyForm } from "./body-form.mjs";
import { pickFields, shownPicks } from "./fields.mjs";
import { defend } from "./perform.mjs";

const renderLead = template("features/dodge/lead.hbs");

/**
 * @param {Defense} defense
 * @param {string} action
 * @param {boolean} aimed
 * @returns {object}
 */
function rowView({ check, row, location }, action, aimed) {
  const figure = row.fault
    ? t("dodge.unknown")
    : t("dodge.chance", { target: number(row.target), chance: percent(row.chance) });
  return {
    label: location === null ? check.label : locationName(location),
    figure,
    action,
    aimed,
    barred: row.objections.length > 0,
    hint: workingText([...row.modifiers, ...row.objections]),
  };
}

/**
 * @param {TokenDocument} token
 * @param {Defenses["options"]} options
 * @returns {CountedTrait[]}
 */
function countedTraits(token, { shieldInScores: level }) {
  const { defenses } = traitsOf(token);
  const scope = { only: [], except: [], source: null };
  return level > 0 ? [...defenses, { kind: "shieldInScores", level, scope }] : defenses;
}

/**
 * @param {Defenses} defenses
 * @param {string | null} location  Where the blow falls.
 * @returns {string}  The attack, and the Dodge that answers it.
 */
function lead({ token, attack, dodges }, location) {
  if (!attack) return "";
  const index = indexIn(tableOf(token), location);
  return renderLead({
    against: againstText(attack),
    dodge: location !== RANDOM && { ...rowView(dodges[index], "dodge", true), index },
  });
}

/**
 * @param {Defenses} defenses
 * @param {string | null} location  Where the blow falls.
 * @returns {string}
 */
function results({ token, attack, dodges, guards, options }, location) {
  const bearing = bearingOnMap(token, attack);
  const aimed = attack ? indexIn(tableOf(token), location) : -1;
  const notes = [];
  if (bearing && bearing !== "front") notes.push(t("dodge.onMap", { bearing: t(`bearing.${bearing}`) }));
  if (location === RANDOM) {
    const buttons = [{ action: "locate", label: t("locationRoll.button"), primary: true }];
    return renderNotes({ notes, buttons });
  }
  const rows = renderDefenseRows({
    notes,
    warnings: stepTexts(options.dodgeObjections),
    groups: [
      dodges.map((dodge, index) => rowView(dodge, "dodge", index === aimed)),
      guards.map((guard) => rowView(guard, "guard", false)),
    ],
    buttons: game.user.isGM ? [{ action: "body", label: t("dodge.body") }] : [],
  });
  return rows + traitsHtml(token, countedTraits(token, options));
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData>} [given]  By default the window follows the last attack on it that is still open.
 * @param {string} [moved]  The location, if the defender has changed it on the card.
 */
export async function openDodgePanel(token, given, moved) {
  const current = () => given ?? openAttackOn(token);
  let attack = current();
  const picks = plainPicks(token, attack);
  const struck = () => moved ?? (attack && standingOf(attack, partyOf(token)).location);
  /** @type {Defenses | null} */
  let defenses = null;
  /**
   * @param {"dodges" | "guards"} list
   * @returns {(data: DOMStringMap) => Promise<void>}
   */
  const roll =
    (list) =>
    async ({ index }) => {
      if (await defend(token, attack, picks, (fresh) => fresh[list][Number(index)], moved)) await app.close();
    };
  const chooser = new Chooser({
    values: picks,
    shown: () => shownPicks(picks, defenses),
    prepare() {
      const next = current();
      if (next?.id !== attack?.id) {
        const { bearing, unseen, results: unrolled } = plainPicks(token, next);
        Object.assign(picks, { bearing, unseen, results: unrolled });
      }
      attack = next;
      defenses = assessDefenses(token, attack, picks);
    },
    lead: () => (defenses ? lead(defenses, struck()) : ""),
    fields: () => pickFields(defenses),
    results: () => (defenses ? results(defenses, struck()) : ""),
    actions: {
      dodge: roll("dodges"),
      guard: roll("guards"),
      locate: () => attack && rollLocation(attack, partyOf(token), partyOf(token)),
      trait: ({ kind }) => switchTrait(token, kind),
      body: () => openBodyForm(token),
    },
  });
  const app = await openTokenWindow(token, chooser, { id: "dodge", icon: "fa-person-running" });
}
