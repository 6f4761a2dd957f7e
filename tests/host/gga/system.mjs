/** A stand-in for GURPS Game Aid, 0.18 or 1.0. */

import { PlainWindow } from "../client/applications.mjs";
import { Hooks } from "../client/core.mjs";
import { GurpsActor, GurpsToken, startTurn } from "./actor.mjs";
import { makeBucket } from "./bucket.mjs";
import { DamageChat, DamageTables, wireDamageCard } from "./damage.mjs";
import { ApplyDamageDialog } from "./damage-dialog.mjs";
import { autoAdds, DIALOG_SETTING } from "./dialog.mjs";
import { findAttack, makeActionFuncs, performAction } from "./rolls.mjs";
import { isV1 } from "./rows.mjs";
import { rangeObject } from "./tagged.mjs";
import { WORDS } from "./words.mjs";

const TAG_SETTINGS = {
  autoAdd: true,
  allRolls: "all",
  allAttributesRolls: "attribute",
  allSkillRolls: "skill",
  allDamageRolls: "damage",
  allAttackRolls: "hit",
  allRangedRolls: "ranged",
  allMeleeRolls: "melee",
  allDefenseRolls: "defense",
  allDODGERolls: "dodge",
  allParryRolls: "parry",
  allBlockRolls: "block",
  allWILLRolls: "will",
  allHTRolls: "ht",
  allDXRolls: "dx",
};

/** Each has its name in 0.18, its name in 1.0 and its default. */
const DAMAGE_SETTINGS = [
  ["only-gms-open-add", "only-gms-open-add", true],
  ["combat-simple-damage", "simple-add", false],
  ["combat-location-modifiers", "location-modifiers", true],
  ["combat-apply-divisor", "apply-divisor", true],
  ["combat-blunt-trauma", "blunt-trauma", true],
];

const STATUSES =
  `shock1 shock2 shock3 shock4 stun mentalstun prone kneel sit crawl crouch reeling exhausted bleed disabled dead sleeping
  mild_pain moderate_pain moderate_pain2 severe_pain severe_pain2 terrible_pain agony grapple nauseated fly`.split(
    /\s+/,
  );

/** Such as "Shock 4" for `shock4`. */
const statusName = (id) => id[0].toUpperCase() + id.slice(1).replaceAll("_", " ").replace(/\d+$/, " $&");

/** A user cannot switch the confirmation dialog off while tagged modifiers are on. */
function keepDialogOn(isOn) {
  if (isOn || !autoAdds()) return;
  game.settings.set("gurps", DIALOG_SETTING, true);
  ui.notifications.error("The confirmation dialog cannot be disabled while tagged modifiers are added.");
}

/** Of GGA's chat commands it has only the one that opens a calculator, and of that only the window. */
async function executeOTF(formula) {
  if (formula !== "/slam" || !GURPS.LastActor) return false;
  await new PlainWindow({ window: { title: "Slam Calculator" }, draw: () => GURPS.LastActor.name }).render(true);
  return true;
}

/** @returns Its translations. */
export function installGga() {
  globalThis.GURPS = {
    ApplyDamageDialog,
    DamageChat,
    DamageTables,
    rangeObject,
    actionFuncs: makeActionFuncs(),
    findAttack,
    performAction,
    SetLastActor: (actor) => Object.assign(GURPS, { LastActor: actor }),
    executeOTF,
    ModifierBucket: makeBucket(),
    lastTargetedRoll: {},
  };
  GURPS.setLastTargetedRoll = (data) => Object.assign(GURPS, { lastTargetedRoll: data });
  Hooks.once("ready", () => setTimeout(() => Hooks.call("gurpsready")));
  Hooks.once("init", () => {
    Object.assign(CONFIG.Actor, { documentClass: GurpsActor });
    Object.assign(CONFIG.Token, { objectClass: GurpsToken });
    CONFIG.statusEffects = STATUSES.map((id) => ({ id, name: statusName(id) }));
    const register = (key, value) => game.settings.register("gurps", key, { scope: "world", default: value });
    register("use-tagged-modifiers", TAG_SETTINGS);
    register("rangeStrategy", "Standard");
    register("automatic-onethird", false);
    game.settings.register("gurps", DIALOG_SETTING, { scope: "client", default: true, onChange: keepDialogOn });
    register("allow-roll-based-on-maneuver", "Warn");
    register("allow-after-max-actions", "Warn");
    register("use-size-modifier-difference-in-melee", false);
    register("add-cumulative-parry-penalties", true);
    register("useConditionalInjury", false);
    for (const [old, renamed, value] of DAMAGE_SETTINGS) {
      register(old, value);
      // 1.0 reads an old setting only as the default of its new one.
      if (isV1()) register(`damage.${renamed}`, game.settings.get("gurps", old));
    }
    // It turns brackets into links in every new message.
    Hooks.on("preCreateChatMessage", (message) => {
      const link = (_, text) => `<span class="gurpslink" data-otf="${text.replaceAll('"', "&quot;")}">${text}</span>`;
      message.updateSource({ content: message.content.replace(/\[(?:@\w+@)?([^\]]*)\]/g, link) });
    });
    Hooks.on("renderChatMessageHTML", wireDamageCard);
    Hooks.on("combatTurnChange", startTurn);
  });
  return { GURPS: WORDS };
}
