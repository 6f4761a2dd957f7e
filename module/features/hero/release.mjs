/** Lets a throw go: posts its card, which the GM's client then takes up. */

/** @import { Solid } from "../../wasm/rules.mjs" */
/** @import { Release, Struck } from "./flight.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { takeStepFor } from "../../combat/steps/step.mjs";
import { heroTables } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { combatOf } from "../../foundry/scene.mjs";
import { levelOf } from "../../foundry/walls.mjs";
import { heroAdapter } from "../../systems/hosts.mjs";
import { postCard } from "../../ui/cards/post.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { audienceOf } from "./flight.mjs";
import { FLIGHT } from "./kinds.mjs";
import { defensesOf, heroSheetOf } from "./sheet.mjs";

/**
 * @param {TokenDocument} token
 * @returns {Promise<Solid>}  Its total PD and full BODY.
 */
export async function solidOfToken(token) {
  return { def: (await defensesOf(actorOf(token))).defense, body: heroSheetOf(actorOf(token)).body };
}

/**
 * @param {TokenDocument} token
 * @returns {Promise<Struck>}
 */
export async function asStruck(token) {
  return { ...refOf(token), ...(await solidOfToken(token)), dcv: heroSheetOf(actorOf(token)).dcv };
}

/**
 * @param {TokenDocument} by
 * @param {Omit<Release, "scene" | "level" | "clock">} details
 * @param {{atOnce: boolean, id?: string, parent?: string}} options
 */
export async function release(by, details, { atOnce, ...links }) {
  const combat = atOnce ? null : combatOf(by);
  const now = combat && heroAdapter().clock(combat);
  /** @type {Release} */
  const data = {
    ...details,
    throw: { ...details.throw, rules: worldSettings().hero },
    scene: by.parent.id,
    level: levelOf(by),
    clock: combat && now && { combat: combat.id, ...now },
  };
  // A throw that the rules refuse must not get a card.
  rules.heroThrow(data.throw);
  const card = FLIGHT.create(by, data, links);
  await postCard(card, [], { audience: audienceOf(card.by, data) });
  const windUp = data.clock && data.throw.longRange && heroAdapter().windUpEffect(card.id, heroTables().windUpDcv);
  if (windUp) await takeStepFor(by, { heroEffect: { cause: card.id, name: "windsUp", begins: [windUp] } });
}
