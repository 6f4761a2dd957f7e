/** A stand-in for the Hero system. */

import { Hooks } from "../client/core.mjs";
import { ActiveEffect, Actor, Collection } from "../client/documents.mjs";
import { listenToCards, openAttackDialog } from "./attack.mjs";
import { HeroCombat, HeroCombatOfFive } from "./combat.mjs";
import { HERO_SYSTEM } from "./id.mjs";
import { openSheet } from "./sheet.mjs";

const WORSENING = ["stunned", "knockedOut", "dead"];

class HeroSystem6eItem {
  static itemDataFromXml(xml) {
    return { name: "Blast", system: { XMLID: /XMLID="(\w+)"/.exec(xml)[1], INPUT: "ED" } };
  }

  constructor(data) {
    Object.assign(this, data);
  }
}

/** The system gives every character its maneuvers. */
const GRAB = { name: "Grab", type: "maneuver", system: { XMLID: "GRAB", EFFECT: "Grab Two Limbs" } };

class HeroActor extends Actor {
  get is5e() {
    return this.system.is5e;
  }

  get items() {
    const items = [...(this._source.items ?? []), GRAB].map((item, index) => ({
      ...item,
      id: `item${index}`,
      modifiers: item.system.MODIFIER ?? [],
      isGrab: item.system.XMLID === "GRAB",
      roll: () => openAttackDialog(this, item),
    }));
    return new Collection(items.map((item) => [item.id, item]));
  }

  /** An effect changes `max`, and `value` follows. Each Foundry has its own form of change. */
  prepare() {
    super.prepare();
    for (const { _source } of this.effects) {
      const isV14 = game.release.generation >= 14;
      for (const { key, value, type, mode } of (isV14 ? _source.system?.changes : _source.changes) ?? []) {
        const name = /^system\.characteristics\.(\w+)\.max$/.exec(key)?.[1];
        if (name && (isV14 ? type === "add" : mode === 2)) this.system.characteristics[name].value += value;
      }
    }
  }

  hasCharacteristic(key) {
    return key !== "STUN" || !["vehicle", "base2"].includes(this.type);
  }

  getAutomatonSpecialPowers() {
    return { cannotBeStunned: false, takesNoStun: false, takesNoStunButLosesFunctionOnBody: false };
  }

  createEmbeddedDocuments(type, list) {
    if (type !== ActiveEffect.type || list.some(({ name }) => !name)) throw new Error("An effect needs a name");
    return Promise.all(list.map(({ _id, ...data }) => this.addEffect(data)));
  }

  /** The statuses follow STUN and BODY before the update is made. */
  async update(changes, options) {
    const { stun, body } = this.system.characteristics;
    const nextStun = changes["system.characteristics.stun.value"];
    const nextBody = changes["system.characteristics.body.value"];
    if (nextStun > 0) await this.toggleStatusEffect("knockedOut", { active: false });
    if (nextStun <= 0 && stun.value > 0) await this.toggleStatusEffect("knockedOut", { active: true });
    if (nextBody !== undefined) await this.toggleStatusEffect("dead", { active: nextBody <= -body.max });
    return super.update(changes, options);
  }

  /** A worse state takes the place of a milder one, and lays the character down. */
  async toggleStatusEffect(id, { active }) {
    const rank = WORSENING.indexOf(id);
    if (active && rank >= 0) {
      if (WORSENING.slice(rank + 1).some((worse) => this.statuses.has(worse))) return;
      for (const milder of WORSENING.slice(0, rank)) await super.toggleStatusEffect(milder, { active: false });
      if (id !== "stunned") await super.toggleStatusEffect("prone", { active: true });
    }
    await super.toggleStatusEffect(id, { active });
  }

  openSheet() {
    return openSheet(this);
  }
}

export function installHero() {
  game.herosystem6e = { entities: { HeroSystem6eItem } };
  Hooks.once("init", () => {
    const powers = [{ key: "ENERGYBLAST", xml: '<POWER XMLID="ENERGYBLAST" INPUT="ED"></POWER>' }];
    CONFIG.HERO = { powers5e: powers, powers6e: powers };
    CONFIG.Actor.documentClass = HeroActor;
    CONFIG.Combat.documentClass = game.system.version.startsWith("5.") ? HeroCombatOfFive : HeroCombat;
    CONFIG.Token.movement.actions = { RUNNING: {}, FLIGHT: {}, displace: { teleport: true } };
    CONFIG.statusEffects = ["prone", "stunned", "knockedOut", "dead", "grab", "fly", "aborted"].map((id) => ({ id }));
    game.settings.register(HERO_SYSTEM, "automation", { scope: "world", default: "all" });
    game.settings.register(HERO_SYSTEM, "stunned", { scope: "world", default: true });
    game.settings.register(HERO_SYSTEM, "knockback", { scope: "world", default: false });
    listenToCards();
  });
}
