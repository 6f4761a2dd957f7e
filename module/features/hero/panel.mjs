/** The Throw window, for Hero. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Direction, HeroThrow, RunBonus } from "../../wasm/rules.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { number, plural, t, workingLines } from "../../core/language.mjs";
import { explain, isRefusal, Problem } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { centreOf, combatOf, legsOf, targets } from "../../foundry/scene.mjs";
import { partyOf } from "../../ui/cards/party.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { checkbox, numberField, select, terms } from "../../ui/fields.mjs";
import { pickSpot } from "../../ui/pick-spot.mjs";
import { renderNotes, renderWorking } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { clearThrow, drawThrow } from "./draw.mjs";
import { missilesFor } from "./missiles.mjs";
import { release, solidOfToken } from "./release.mjs";
import { heroSheetOf, openHeroForm } from "./sheet.mjs";
import { openWallsForm, pathOn } from "./walls.mjs";
import { diceText, inchesText } from "./words.mjs";

class HeroPanel {
  close = () => {};

  /** @param {TokenDocument} token */
  constructor(token) {
    this.token = token;
    const [first] = missilesFor(token);
    this.choices = {
      missile: first.key,
      ...first.figures,
      longRange: false,
      atOnce: false,
      direction: /** @type {Direction} */ ("level"),
      runBonusTo: /** @type {RunBonus} */ ("velocity"),
      .../** @type {Record<"str" | "runInches" | "heightInches", number | null>} */ ({
        str: null,
        runInches: null,
        heightInches: null,
      }),
      aim: /** @type {Point | null} */ (null),
    };
    this.chooser = new Chooser({
      values: this.choices,
      fields: () => this.#fields(),
      results: () => this.#results(),
      changed: (name) => name === "missile" && Object.assign(this.choices, this.#missile.figures),
      actions: {
        aim: () => this.#aim(),
        throw: () => this.#throw(),
        figures: () => openHeroForm(token),
        walls: () => openWallsForm(token.parent, this.#firstWall()),
      },
    });
    this.element = this.chooser.element;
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
    const missiles = missilesFor(this.token);
    return (
      missiles.find(({ key }) => key === this.choices.missile) ?? /** @type {(typeof missiles)[0]} */ (missiles.at(-1))
    );
  }

  /** @returns {WallDocument[]}  The nearest on the line aimed along, if there is one. */
  #firstWall() {
    const { from, toward } = this.#plan();
    return toward
      ? pathOn(this.token.parent, from, toward, { level: this.token._source.level })
          .walls.slice(0, 1)
          .map(({ wall }) => wall)
      : [];
  }

  #plan() {
    const { token: victim } = this.#missile;
    const { aim, inHand: _, atOnce: __, missile: ___, def, body, ...typed } = this.choices;
    const from = centreOf(victim ?? this.token);
    const target = aim ? undefined : targets().find((other) => other !== victim && other !== this.token);
    const toward = aim ?? (target ? centreOf(target) : null);
    const run = toward ? pathOn(this.token.parent, from, toward, { legs: legsOf(this.token) }).runInches : 0;
    const sheet = victim && heroSheetOf(actorOf(victim));
    /** @type {HeroThrow} */
    const thrown = {
      ...typed,
      str: typed.str ?? heroSheetOf(actorOf(this.token)).str,
      massKg: typed.massKg ?? sheet?.massKg,
      runInches: typed.runInches ?? run,
      heightInches: typed.heightInches ?? 0,
      thrown: def === null && body === null ? null : { def: def ?? 0, body: body ?? 0 },
      rules: worldSettings().hero,
    };
    return { thrown, victim, target, from, toward, run, steps: sheet?.steps ?? [] };
  }

  /** @returns {Field[]} */
  #fields() {
    const { victim, run } = this.#plan();
    const massKg = victim?.actor && (game.user.isGM || victim.isOwner) ? number(heroSheetOf(victim.actor).massKg) : "";
    return [
      select(
        "missile",
        missilesFor(this.token).map(({ key, name }) => ({ value: key, label: name })),
        { wide: true },
      ),
      numberField("massKg", { placeholder: massKg }),
      numberField("str", { placeholder: heroSheetOf(actorOf(this.token)).str }),
      select("direction", terms("hero.direction", choiceLists().direction)),
      numberField("runInches", { placeholder: number(run) }),
      select("runBonusTo", terms("hero.runBonus", choiceLists().runBonus)),
      numberField("heightInches", { placeholder: 0 }),
      ...(victim ? [] : [numberField("def"), numberField("body")]),
      ...["inHand", "aerodynamic", "balanced", "longRange", ...(combatOf(this.token) ? ["atOnce"] : [])].map((name) =>
        checkbox(name),
      ),
    ];
  }

  /** @returns {string} */
  #results() {
    const { thrown, victim, target, from, toward } = this.#plan();
    const minor = [
      { action: "figures", label: t("throw.figures") },
      ...(game.user.isGM ? [{ action: "walls", label: t("hero.walls") }] : []),
    ];
    try {
      const flight = rules.heroThrow(thrown);
      const book = thrown.runInches ? flight.bookRunning : flight.bookStanding;
      if (thrown.direction === "level") drawThrow(this.token, from, toward, flight, book);
      else clearThrow();
      const figures = { velocity: flight.velocity, distance: inchesText(flight.inches) };
      const notes = [
        plural("flight.figures", flight.segments, figures, 2),
        t("hero.lands", { dice: diceText(flight.stages.at(-1)?.dice ?? 0), book: inchesText(book) }),
        ...(target && thrown.direction !== "level" ? [t("hero.noTarget")] : []),
        ...(victim || thrown.thrown ? [] : [t("hero.unbreakable")]),
        ...(thrown.longRange ? [t("hero.longRangeCost")] : []),
      ];
      const buttons = [
        { action: "aim", label: t("hero.aim") },
        { action: "throw", label: t("throw.plain"), primary: true },
        ...minor,
      ];
      return renderNotes({ notes, working: renderWorking({ lines: workingLines(flight.steps) }), buttons });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      clearThrow();
      return renderNotes({ warnings: [explain(error)], buttons: minor });
    }
  }

  async #throw() {
    const { thrown, victim, target, from, toward, steps } = this.#plan();
    if (!this.choices.inHand) throw new Problem("notInHand");
    if (!toward && thrown.direction === "level") throw new Problem("aimFirst");
    const details = {
      throw: victim ? { ...thrown, thrown: await solidOfToken(victim) } : thrown,
      name: this.#missile.phrase ? this.#missile.key : this.#missile.name,
      namePhrase: this.#missile.phrase,
      victim: victim && partyOf(victim),
      target: target?.actor
        ? { ...partyOf(target), ...(await solidOfToken(target)), dcv: heroSheetOf(target.actor).dcv }
        : null,
      from,
      toward: toward ?? { x: from.x + 1, y: from.y },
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
  const app = await openTokenWindow(token, panel, { id: "throw", icon: "fa-bullseye" });
  panel.close = () => void app.close();
  app.listen("targetToken", (user, _, isTargeted) => {
    if (user.isSelf && isTargeted) panel.choices.aim = null;
  });
}
