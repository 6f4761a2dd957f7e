/** A Hero actor's figures: the game system's, under whatever was typed into our form. */

/** @import { HeroDefenses, HeroSheet } from "../../systems/types.js" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { number, t } from "../../core/language.mjs";
import { changedSince, writeFlag } from "../../core/storage.mjs";
import { validate } from "../../core/validate.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { ownHeroFigures } from "../../systems/shared/own-hero.mjs";
import { numberField } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";

/**
 * @param {Actor} actor
 * @returns {HeroSheet}
 */
export function heroSheetOf(actor) {
  const sheet = heroAdapter().read(actor);
  const { flight, bodyLost: _, ...own } = ownHeroFigures(actor);
  const typed = Object.entries(own).filter(([, value]) => typeof value === "number");
  return {
    ...sheet,
    ...Object.fromEntries(typed),
    moves: flight ? [{ name: "flight", inches: flight }, ...sheet.moves] : sheet.moves,
  };
}

/**
 * @param {Actor} actor
 * @param {HeroDefenses} defenses
 * @returns {HeroDefenses}
 */
const withTypedPd = (actor, defenses) => ({ ...defenses, defense: ownHeroFigures(actor).pd ?? defenses.defense });

/**
 * @param {Actor} actor
 * @returns {Promise<HeroDefenses>}
 */
export async function defensesOf(actor) {
  return withTypedPd(actor, await heroAdapter().defenses(actor));
}

/**
 * @param {ActorToken} token
 * @returns {Promise<HeroDefenses | null>}  Null if the user cancels.
 */
export async function askDefensesOf(token) {
  const defenses = await heroAdapter().askDefenses(token);
  return defenses && withTypedPd(token.actor, defenses);
}

/** @param {TokenDocument} token */
export async function openHeroForm(token) {
  const actor = actorOf(token);
  const isManual = !heroAdapter().hasSheet;
  const sheet = heroAdapter().read(actor);
  const { defense: pd } = await heroAdapter().defenses(actor);
  /** @type {Record<string, unknown>} */
  const host = { ...sheet, pd, flight: sheet.moves.find(({ name }) => name === "flight")?.inches };
  const names = Object.keys(ownHeroFigures(actor)).filter((name) => isManual || !["stun", "bodyLost"].includes(name));
  const fields = names.map((name) =>
    numberField(name, { placeholder: typeof host[name] === "number" ? number(host[name]) : "" }),
  );
  const opened = ownHeroFigures(actor);
  return openForm({
    id: "sheet",
    title: t("sheet.title", { name: token.name }),
    intro: t(isManual ? "sheet.introManual" : "sheet.intro"),
    values: ownHeroFigures(actor),
    groups: () => [{ legend: t("sheet.figures"), compact: true, fields }],
    save(values) {
      validate({ kind: "heroSheet", value: values });
      // A hit may have changed STUN or BODY while the form was open.
      return writeFlag(actor, "hero", changedSince(opened, values));
    },
  });
}
