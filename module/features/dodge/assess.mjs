/** Gathers a defender and an attack into one question for the rules. */

/** @import { AttackData, CheckData } from "../../combat/cards/kinds.mjs" */
/** @import { Check, MeleeAttack, Replaced, Sheet } from "../../systems/types.js" */
/** @import { Card } from "../../ui/cards/card.mjs" */
/** @import { Bearing, DefenseOptions, DefenseRow, Modifier, Threat } from "../../wasm/rules.mjs" */

import { bodyOf, tableOf } from "../../combat/actor/body.mjs";
import { ownPhysique } from "../../combat/actor/physique.mjs";
import { reelsUnmarked } from "../../combat/actor/plight.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { spentBy } from "../../combat/actor/spent.mjs";
import { stanceOf } from "../../combat/actor/stance.mjs";
import { isAllThrown } from "../../combat/actor/thrown.mjs";
import { bearingOf, bearingOnMap } from "../../combat/exchange/bearing.mjs";
import { checksAgainst } from "../../combat/exchange/defense.mjs";
import { isCritical } from "../../combat/exchange/gather.mjs";
import { rules } from "../../core/engine.mjs";
import { phraseText, t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { adapter } from "../../systems/hosts.mjs";
import { partyId } from "../../ui/cards/party.mjs";

const GUARD_KINDS = /** @type {const} */ (["parry", "block"]);

/** @typedef {{acrobatic?: CheckData, jump?: CheckData}} Checks */

/**
 * What a defender picks. Null leaves it to the map and the token.
 * @typedef {object} Picks
 * @property {boolean} retreat
 * @property {boolean} drop
 * @property {boolean} feverish
 * @property {boolean} acrobatic  Whether to try an Acrobatic Dodge.
 * @property {boolean} jump  Whether to try Jump!
 * @property {Checks} results  The tries that have been rolled, where there is no attack's card to keep them.
 * @property {boolean} airborne
 * @property {boolean} unseen
 * @property {Bearing} bearing
 * @property {boolean | null} inView
 * @property {number | null} modifier
 */

/** @typedef {{check: Check, row: DefenseRow, location: string | null}} Defense  A location makes it a Dodge. */

/**
 * @typedef {object} Defenses
 * @property {TokenDocument} token
 * @property {Card<AttackData> | null} attack
 * @property {Defense[]} dodges
 * @property {Defense[]} guards
 * @property {DefenseOptions} options
 * @property {Checks} results  The tries that have been rolled.
 * @property {Replaced} replaced
 * @property {boolean} canSpendFp
 */

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @returns {Picks}
 */
export function plainPicks(token, attack) {
  return {
    retreat: false,
    drop: false,
    feverish: false,
    acrobatic: false,
    jump: false,
    results: {},
    inView: null,
    modifier: null,
    bearing: bearingOf(token, attack),
    airborne: adapter().stateOf(actorOf(token)).isAirborne,
    unseen: attack?.by.hidden ?? false,
  };
}

/**
 * @param {Sheet} sheet
 * @returns {(Check & {kind: "parry" | "block", weapon: MeleeAttack})[]}  The best of each kind for each weapon, best first.
 */
function guardsOn({ melee }) {
  const guards = [];
  for (const kind of GUARD_KINDS) {
    for (const weapon of melee) {
      const level = weapon[kind];
      if (!level) continue;
      const phrase = { key: "defense.named", values: { kind: { key: `defense.${kind}` }, name: weapon.name } };
      guards.push({ kind, level, weapon, phrase, label: phraseText(phrase) });
    }
  }
  const bestFirst = guards.toSorted((a, b) => b.level - a.level);
  // A sheet lists a weapon once for each way to use it.
  return bestFirst.filter((guard) => {
    const best = bestFirst.find(({ kind, weapon }) => kind === guard.kind && weapon.name === guard.weapon.name);
    return guard === best;
  });
}

/**
 * @param {TokenDocument} token
 * @param {Card<AttackData> | null} attack
 * @param {Picks} picks
 * @param {object} [options]
 * @param {Threat} [options.threat]  The kind of attack, for one that has no card yet.
 * @param {boolean} [options.isDirect]  A roll past the host's dialogs takes nothing that this user has set up there.
 * @returns {Defenses}
 */
export function assessDefenses(token, attack, picks, { threat = attack?.data.threat, isDirect = false } = {}) {
  const actor = actorOf(token);
  const sheet = requireSheet(token);
  const host = adapter();
  const { hindrance, noRetreat, shield, shieldOnRight } = bodyOf(actor);
  const stance = stanceOf(token);
  const locations = tableOf(token);
  const guards = guardsOn(sheet);
  const { retreat, drop, feverish, airborne, inView, bearing, unseen } = picks;
  const results = attack ? checksAgainst(attack, token) : picks.results;
  /** @type {Replaced} */
  const replaced = {
    retreat,
    dodgeAndDrop: drop,
    feverish,
    acrobatic: results.acrobatic !== undefined,
    shield: (shield ?? sheet.shield) > 0,
    flanked: bearing !== "front",
    // The host's count of parries knows nothing of Undo.
    parries: true,
    stance: !stance.isHosts && stance.maneuver !== "attack",
  };
  /** @type {(check: Check) => Modifier[]} */
  const hostModifiers = (own) => (isDirect ? host.conditions : host.hostModifiers)(token, own, replaced);
  const { dodge, encumbrance, dx, basicSpeed, maxFp, bodyPlan, traits, skills } = sheet;
  /** @type {Check} */
  const check = { kind: "dodge", label: t("defense.dodge"), level: dodge };
  const { posture, isStunned } = host.stateOf(actor);
  const options = rules.defenseOptions({
    defender: {
      dodge,
      encumbrance,
      dx,
      basicSpeed,
      maxFp,
      bodyPlan,
      traits,
      uncounted: ownPhysique(actor).uncounted,
      skills,
      hindrance,
      noRetreat,
      shieldOnRight,
      shield: shield ?? sheet.shield,
      guards: guards.map((guard) => ({
        kind: guard.kind,
        level: guard.level,
        listed: guard.weapon.listedParry,
        weapon: `${guard.weapon.name} ${guard.weapon.mode}`.slice(0, 1000),
        name: guard.weapon.name,
        skillLevel: guard.weapon.level,
        isThrown: isAllThrown(actor, sheet, guard.weapon.name),
        hostModifiers: hostModifiers(guard),
      })),
      maneuver: stance.maneuver,
      hostAddsManeuver: stance.isHosts,
      posture,
      reeling: reelsUnmarked(actor),
      stunned: isStunned,
      hostAddsPosture: host.tracksConditions,
      spent: { ...spentBy(token), attacker: attack ? partyId(attack.by) : "" },
    },
    locations,
    attack: {
      threat,
      bearing,
      onMap: bearingOnMap(token, attack),
      unseen,
      critical: Boolean(attack && isCritical(attack)),
      technique: attack?.data.technique?.defense,
      deception: attack?.data.deception,
    },
    picks: {
      retreat,
      drop,
      feverish,
      airborne,
      inView,
      acrobatic: results.acrobatic?.succeeded,
      acrobaticPart: results.acrobatic?.part,
      jumped: results.jump?.succeeded,
      modifier: picks.modifier ?? 0,
    },
    rules: worldSettings().dodging,
    hostDodge: hostModifiers(check),
  });
  return {
    token,
    attack,
    options,
    results,
    replaced,
    canSpendFp: maxFp > 0,
    dodges: options.dodges.map((row, index) => ({ check, row, location: locations[index].name })),
    guards: options.guards.map((row, index) => ({ check: guards[index], row, location: null })),
  };
}
