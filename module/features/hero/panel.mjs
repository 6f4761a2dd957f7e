/** The Throw window, for Hero. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Direction, HeroFlight, HeroThrow, RunBonus } from "../../wasm/rules.mjs" */
/** @import { HeroMissile } from "./missiles.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { number, t, workingLines } from "../../core/language.mjs";
import { explain, isRefusal, Problem } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { heightOf } from "../../foundry/compat.mjs";
import { centreOf, combatOf, legsOf, targets } from "../../foundry/scene.mjs";
import { levelOf } from "../../foundry/walls.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { checkbox, numberField, orBlank, select, terms } from "../../ui/fields.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { renderNotes, renderWorking } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { bystanderOf } from "./course.mjs";
import { clearThrow, drawThrow } from "./draw.mjs";
import { gripOn, missilesFor, typedMissile } from "./missiles.mjs";
import { asStruck, release, solidOfToken } from "./release.mjs";
import { heroSheetOf, openHeroForm } from "./sheet.mjs";
import { openStrikeForm } from "./strike.mjs";
import { inchesIn } from "./victim.mjs";
import { openWallsForm, pathOn } from "./walls.mjs";
import { diceText, figuresText, inchesText } from "./words.mjs";

/**
 * What the user has picked, besides the missile's figures. A number is null until it is typed.
 * @typedef {object} Choices
 * @property {string} missile
 * @property {boolean} longRange
 * @property {boolean} atOnce
 * @property {Direction | null} direction  Null to follow the aim.
 * @property {RunBonus} runBonusTo
 * @property {number | null} str
 * @property {number | null} runInches
 * @property {number | null} heightInches
 * @property {Point | null} aim
 */

/**
 * @param {HeroFlight} flight
 * @param {{thrown: HeroThrow, victim: TokenDocument | null, target?: TokenDocument, meetsTarget: boolean}} plan
 * @returns {string[]}
 */
function notesOn(flight, { thrown, victim, target, meetsTarget }) {
  const landingDice = flight.stages.at(-1)?.dice ?? 0;
  const notes = [
    figuresText(flight),
    t("hero.lands", { dice: diceText(landingDice), book: inchesText(flight.bookInches) }),
  ];
  if (target && !meetsTarget) notes.push(t("hero.offLine", { name: target.name }));
  if (!victim && !thrown.thrown) notes.push(t("hero.unbreakable"));
  if (thrown.longRange) notes.push(t("hero.longRangeCost"));
  return notes;
}

class HeroPanel {
  close = () => {};

  /** @param {TokenDocument} token */
  constructor(token) {
    this.token = token;
    const [first] = missilesFor(token);
    /** @type {Choices & HeroMissile["figures"]} */
    this.choices = {
      missile: first.key,
      ...first.figures,
      longRange: false,
      atOnce: false,
      direction: null,
      runBonusTo: "velocity",
      str: null,
      runInches: null,
      heightInches: null,
      aim: null,
    };
    this.chooser = new Chooser({
      values: this.choices,
      prepare: () => this.#followHold(),
      fields: () => this.#fields(),
      results: () => this.#results(),
      changed: (name) => name === "missile" && Object.assign(this.choices, this.#missile.figures),
      actions: {
        aim: () => this.#aim(),
        throw: () => this.#throw(),
        strike: () => openStrikeForm(token),
        figures: () => openHeroForm(token),
        walls: () => openWallsForm(token.parent, this.#firstWall()),
      },
    });
    this.element = this.chooser.element;
  }

  /** Someone who is no longer in hand gives way to the first missile that is. */
  #followHold() {
    const missiles = missilesFor(this.token);
    if (missiles.some(({ key }) => key === this.choices.missile)) return;
    Object.assign(this.choices, { missile: missiles[0].key, ...missiles[0].figures });
  }

  async #aim() {
    const spot = await pickSpot(this.token.parent);
    const { from } = this.#plan();
    if (spot && (spot.x !== from.x || spot.y !== from.y)) this.choices.aim = spot;
  }

  draw() {
    this.chooser.draw();
  }

  dispose() {
    clearThrow();
  }

  get #missile() {
    return missilesFor(this.token).find(({ key }) => key === this.choices.missile) ?? typedMissile();
  }

  get #isTooSoon() {
    const { token } = this.#missile;
    return token !== null && gripOn(token, this.token).isTooSoon;
  }

  /** @returns {WallDocument[]}  The nearest on the line aimed along, if there is one. */
  #firstWall() {
    const { from, toward, slope, thrown } = this.#plan();
    if (!toward) return [];
    const { walls } = pathOn(this.token.parent, from, toward, {
      level: levelOf(this.token),
      slope,
      heightInches: thrown.heightInches,
    });
    return walls.slice(0, 1).map(({ wall }) => wall);
  }

  #plan() {
    const { token: victim } = this.#missile;
    const { choices } = this;
    const { aim, def, body } = choices;
    const from = centreOf(victim ?? this.token);
    const target = aim ? undefined : targets().find((other) => other !== victim && other !== this.token);
    const toward = aim ?? (target ? centreOf(target) : null);
    const scene = this.token.parent;
    const { elevation } = (victim ?? this.token)._source;
    const bystanders = target ? [bystanderOf(target, elevation)] : [];
    const aimed = { direction: choices.direction, climbInches: bystanders[0]?.climbInches ?? 0, bystanders };
    const line = toward && pathOn(scene, from, toward, { ...aimed, legs: legsOf(this.token) });
    const run = line?.runInches ?? 0;
    const height = inchesIn(scene, heightOf(victim ?? this.token));
    const sheet = victim && heroSheetOf(actorOf(victim));
    /** @type {HeroThrow} */
    const thrown = {
      aerodynamic: choices.aerodynamic,
      balanced: choices.balanced,
      longRange: choices.longRange,
      direction: line?.direction ?? choices.direction ?? "level",
      slope: line?.slope,
      runBonusTo: choices.runBonusTo,
      str: choices.str ?? heroSheetOf(actorOf(this.token)).str,
      massKg: choices.massKg ?? sheet?.massKg,
      runInches: choices.runInches ?? run,
      heightInches: choices.heightInches ?? height,
      thrown: def === null && body === null ? null : { def: def ?? 0, body: body ?? 0 },
      rules: worldSettings().hero,
    };
    const place = { from, toward, slope: line?.slope, elevation, height, run };
    return { ...place, thrown, victim, target, meetsTarget: Boolean(line?.meetings.length), steps: sheet?.steps ?? [] };
  }

  /** @returns {Field[]} */
  #fields() {
    const { victim, run, height } = this.#plan();
    const massKg = victim?.actor && (game.user.isGM || victim.isOwner) ? number(heroSheetOf(victim.actor).massKg) : "";
    const missiles = missilesFor(this.token).map(({ key, name }) => ({ value: key, label: name }));
    const switches = ["inHand", "aerodynamic", "balanced", "longRange"];
    if (combatOf(this.token)) switches.push("atOnce");
    return [
      select("missile", missiles, { wide: true }),
      numberField("massKg", { placeholder: massKg }),
      numberField("str", { placeholder: heroSheetOf(actorOf(this.token)).str }),
      select("direction", orBlank(t("hero.asAimed"), terms("hero.direction", choiceLists().direction))),
      numberField("runInches", { placeholder: number(run) }),
      select("runBonusTo", terms("hero.runBonus", choiceLists().runBonus)),
      numberField("heightInches", { placeholder: number(height) }),
      ...(victim ? [] : [numberField("def"), numberField("body")]),
      ...switches.map((name) => checkbox(name)),
    ];
  }

  /** @returns {string} */
  #results() {
    const plan = this.#plan();
    const minor = [{ action: "figures", label: t("throw.figures") }];
    if (game.user.isGM) minor.push({ action: "walls", label: t("hero.walls") });
    if (!heroAdapter().hasSheet && worldSettings().knockback.asThrow) {
      minor.push({ action: "strike", label: t("knockback.attack") });
    }
    try {
      const flight = rules.heroThrow(plan.thrown);
      const crossesMap = plan.slope ? plan.slope.across > 0 : plan.thrown.direction === "level";
      if (crossesMap) drawThrow(this.token, { ...plan, heightInches: plan.thrown.heightInches }, flight);
      else clearThrow();
      const notes = notesOn(flight, plan);
      const warnings = this.#isTooSoon ? [t("notice.grabAndThrow")] : [];
      const buttons = [
        { action: "aim", label: t("hero.aim") },
        { action: "throw", label: t("throw.plain"), primary: true },
        ...minor,
      ];
      return renderNotes({ notes, warnings, working: renderWorking({ lines: workingLines(flight.steps) }), buttons });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      clearThrow();
      return renderNotes({ warnings: [explain(error)], buttons: minor });
    }
  }

  async #throw() {
    const { thrown, victim, target, from, toward, elevation, steps } = this.#plan();
    if (this.#isTooSoon) throw new Problem("grabAndThrow");
    if (!this.choices.inHand) throw new Problem("notInHand");
    if (!toward && thrown.direction === "level") throw new Problem("aimFirst");
    const details = {
      throw: victim ? { ...thrown, thrown: await solidOfToken(victim) } : thrown,
      name: this.#missile.phrase ? this.#missile.key : this.#missile.name,
      namePhrase: this.#missile.phrase,
      victim: victim && refOf(victim),
      target: target?.actor ? await asStruck(target) : null,
      from,
      toward,
      elevation,
      steps,
      ocv: heroSheetOf(actorOf(this.token)).ocv,
    };
    await release(this.token, details, { atOnce: this.choices.atOnce });
    this.close();
  }
}

/** @param {TokenDocument} token */
export async function openHeroPanel(token) {
  const panel = new HeroPanel(token);
  const title = t("throw.title", { title: t("throw.plain"), name: token.name });
  const app = await openTokenWindow(token, panel, { id: "throw", icon: "fa-bullseye", title });
  panel.close = () => void app.close();
  app.listen("targetToken", (user, _, isTargeted) => {
    if (user.isSelf && isTargeted) panel.choices.aim = null;
  });
}
