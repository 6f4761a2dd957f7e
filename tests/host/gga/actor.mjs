/** GGA's actor and token: derived data and maneuvers. */

import { getProperty } from "../changes.mjs";
import { Actor, Collection } from "../client/documents.mjs";
import { Token } from "../client/token.mjs";
import { isV1, POSTURES, rowsOf } from "./rows.mjs";
import { openSheet } from "./sheet.mjs";
import { addTagged, statusModifiers, targetModifiers } from "./tagged.mjs";
import { asVersionOne } from "./version-one.mjs";
import { checkRoll } from "./warnings.mjs";

const defenseBonus = (amount, id) => [`${amount} To Defense #parry #block #dodge #maneuver @man:${id}`];

/** `aoa_strong` adds nothing. */
const MANEUVER_MODIFIERS = {
  aoa_determined: ["+4 To Hit Bonus #hit #maneuver @man:aoa_determined"],
  aoa_ranged: ["+1 To Hit Bonus #hit #maneuver @man:aoa_ranged"],
  move_and_attack: [
    "-4 To Hit Penalty *Max:9 #melee #maneuver @man:move_and_attack",
    "-2 for Move and Attack #ranged #maneuver @man:move_and_attack",
  ],
  allout_defense: defenseBonus("+2", "allout_defense"),
  aod_dodge: defenseBonus("+2", "aod_dodge"),
  aod_parry: defenseBonus("+2", "aod_parry"),
  aod_block: defenseBonus("+2", "aod_block"),
  committed_attack_ranged: [
    "+1 To Hit Bonus #hit #maneuver @man:committed_attack_ranged",
    ...defenseBonus("-2", "committed_attack_ranged"),
  ],
};

export const MANEUVERS = [
  "do_nothing",
  "attack",
  "aim",
  "ready",
  "move",
  "wait",
  "evaluate",
  "feint",
  "concentrate",
  "aoa_strong",
  "aoa_double",
  "aoa_feint",
  "aod_double",
  ...Object.keys(MANEUVER_MODIFIERS),
];

export class GurpsActor extends Actor {
  prepare() {
    super.prepare();
    const { system, statuses } = this;
    if (!system.conditions) return;
    const maneuver = this.effects.find((effect) => effect.statuses.has("maneuver"))?.flags.gurps.name ?? "undefined";
    Object.assign(system.conditions, {
      maneuver,
      posture: POSTURES.find((posture) => statuses.has(posture)) ?? "standing",
      reeling: statuses.has("reeling"),
      exhausted: statuses.has("exhausted"),
      self: { modifiers: statusModifiers(statuses) },
      target: { modifiers: targetModifiers(statuses, system.traits.sizemod) },
    });
    const rows = Object.values(system.encumbrance);
    const halvings = Number(system.conditions.reeling) + Number(system.conditions.exhausted);
    system.currentdodge = Math.max(
      1,
      Math.ceil(rows[0].dodge / 2 ** halvings) - (rows.find((row) => row.current)?.level ?? 0),
    );
    system.currentmove = { attack: 1, aoa_strong: Math.ceil(rows[0].move / 2) }[maneuver] ?? rows[0].move;
    for (const row of rowsOf(system.ranged)) {
      const [, half, max] = /^x([\d.]+)(?:\/x([\d.]+))?$/.exec(row.range) ?? [];
      const st = system.attributes.ST.value;
      if (half && !isV1()) row.range = max ? `${Math.floor(half * st)}/${Math.floor(max * st)}` : half * st;
    }
    if (isV1()) this.system = asVersionOne(system);
  }

  /** Toggling a posture, on or off, ends every other. */
  async toggleStatusEffect(id, options) {
    const others = POSTURES.includes(id) ? POSTURES.filter((other) => other !== id && this.statuses.has(other)) : [];
    for (const other of others) await super.toggleStatusEffect(other, { active: false });
    return super.toggleStatusEffect(id, options);
  }

  get items() {
    const rows = isV1() ? rowsOf(this.system.equipment?.carried) : [];
    return new Collection(rows.map(({ equipmentV2 }) => [equipmentV2.id, equipmentV2]));
  }

  canRoll(action, token) {
    return checkRoll(action, token);
  }

  addTaggedRollModifiers(chatthing, options) {
    return addTagged(this, chatthing, options);
  }

  update({ items = [], ...changes }, options) {
    // Its rows stand for the Items of 1.0.
    for (const { _id, type, system } of items) {
      if (!isV1() || (this.token && !type)) throw new Error(`The Item ${_id} cannot be updated in that way`);
      changes[`system.equipment.carried.${_id}.count`] = system.count;
      // The Item is the token's own from now on.
      if (this.token) changes[`_items.${_id}`] = { _id };
    }
    if (isV1() && Object.keys(changes).some((key) => /^system\.[HF]P\.value$/.test(key))) {
      throw new Error("In GGA 1.0 that value is a getter");
    }
    const pools = game.settings.get("gurps", "automatic-onethird") ? { HP: "reeling", FP: "exhausted" } : {};
    for (const [pool, status] of Object.entries(pools)) {
      const value = changes[`system.${pool}.value`];
      const active = value < this.system[pool].max / 3;
      if (value !== undefined && active !== this.statuses.has(status)) this.toggleStatusEffect(status, { active });
    }
    return super.update(changes, options);
  }

  async updateParentOf(path) {
    if (isV1() || !getProperty(this, path)) throw new Error(`No equipment at ${path}`);
  }

  handleDamageDrop(damage) {
    new GURPS.ApplyDamageDialog(this, damage).render(true);
  }

  openSheet() {
    return openSheet(this);
  }
}

export class GurpsToken extends Token {
  /** It does nothing outside the active combat. It clears this turn's counts, and keeps a bonus for Aim. */
  async setManeuver(name) {
    if (!this.document.combatant || !MANEUVERS.includes(name)) return;
    const { actor } = this;
    const effect = actor.effects.find(({ statuses }) => statuses.has("maneuver"));
    await (effect?.update({ "flags.gurps.name": name }) ??
      actor.addEffect({ statuses: ["maneuver"], flags: { gurps: { name } } }));
    const kept = actor.system.conditions.usermods.filter((text) => !/@man:(?!evaluate)|#parry #maneuver/.test(text));
    await actor.update({ "system.conditions.usermods": [...kept, ...(MANEUVER_MODIFIERS[name] ?? [])] });
    const allows = { canAttack: /attack|aoa_|feint|wait/.test(name), canDefend: !name.startsWith("aoa_") };
    await this.document.update({ "flags.gurps.tokenActions": { totalAttacks: 0, ...allows } });
  }
}

/** A new turn clears the counts of whoever's it is. A GM's client does that. */
export async function startTurn(_combat, _prior, { tokenId }) {
  const token = game.user.isGM && canvas.tokens.get(tokenId);
  if (!token) return;
  // A maneuver lasts from turn to turn, and each turn of Evaluate adds to a bonus.
  const { maneuver, usermods } = token.actor.system.conditions;
  const turns = token.document.flags.gurps?.tokenActions?.evaluateTurns ?? 0;
  const evaluateTurns = maneuver === "evaluate" ? Math.min(3, turns + 1) : 0;
  await token.document.update({ "flags.gurps.tokenActions": { totalAttacks: 0, evaluateTurns } });
  if (evaluateTurns === turns) return;
  const bonus = evaluateTurns > 0 ? [`+${evaluateTurns} To Hit Bonus #hit #maneuver @man:evaluate`] : [];
  const others = usermods.filter((text) => !text.includes("@man:evaluate"));
  await token.actor.update({ "system.conditions.usermods": [...others, ...bonus] });
}
