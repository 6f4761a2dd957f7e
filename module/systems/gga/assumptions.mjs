/** What the module takes for granted of GGA, for the self-check. */

/** @import { Assumption } from "../shared/assumptions.mjs" */

import { isLoaded } from "../../core/engine.mjs";
import { t } from "../../core/language.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { behaviour, functionsAt, settingAt, statuses, templateHas } from "../shared/assumptions.mjs";
import { ROLL_ACTIONS } from "./actions.mjs";
import { gga } from "./adapter.mjs";
import { dodgesAgree, rangesAgree, sizesAgree, taggedModifiersAgree, woundingAgrees } from "./comparisons.mjs";
import { addsTaggedModifiers } from "./conditions.mjs";
import { importTokenActions } from "./counts.mjs";
import { ENTRY_KEYS } from "./entries.mjs";
import { hasJoinedRolls } from "./rolls.mjs";
import { damageRules, ggaSetting } from "./settings.mjs";
import { isCharacter } from "./sheet.mjs";

const FUNCTIONS = `GURPS.performAction GURPS.findAttack GURPS.setLastTargetedRoll GURPS.actionFuncs.damage
  GURPS.DamageTables.translate GURPS.ModifierBucket.addModifier GURPS.ModifierBucket.modifierStack.reset
  GURPS.ModifierBucket.refresh GURPS.ModifierBucket.modifierStack.add GURPS.ModifierBucket.modifierStack.removeIndex
  GURPS.ApplyDamageDialog.prototype.resolveInjury GURPS.ApplyDamageDialog.prototype.updateUI
  CONFIG.Actor.documentClass.prototype.addTaggedRollModifiers CONFIG.Actor.documentClass.prototype.handleDamageDrop
  CONFIG.Actor.documentClass.prototype.canRoll GURPS.DamageChat.prototype._createChatMessage
  CONFIG.Token.objectClass.prototype.setManeuver`;
const WORDS = ["modifierToHit", "modifiersSizeDifference", "hitLocationFace", ...ENTRY_KEYS];
const ANCHORS = {
  "confirmation-roll.hbs": "cr-container",
  "confirmation-damage-roll.hbs": "cr-damage-container",
  "die-roll-chat-message.hbs": "roll-message",
  "apply-damage/apply-damage-dialog.hbs": "apply-results",
};

/** @returns {Assumption[]}  They need the rules. */
function comparisons() {
  const all = {
    ggaTagged: taggedModifiersAgree,
    ggaSizes: sizesAgree,
    ggaDodges: dodgesAgree,
    ggaRanges: rangesAgree,
    ggaWounding: woundingAgrees,
  };
  return Object.entries(all).map(([key, agrees]) => behaviour(key, () => (isLoaded() ? agrees() : null)));
}

/** @returns {Assumption[]}  Each of GGA's settings that can switch a feature of ours off. */
function settingsNeeded() {
  const hasWounds = worldSettings().wounds.enabled;
  const states = {
    ggaAutoAdd: addsTaggedModifiers(),
    ggaDialogs: ggaSetting("show-confirmation-roll-dialog"),
    ggaOnlyGms: hasWounds || !damageRules().isForGmAlone,
    ggaTracker: !hasWounds || ggaSetting("useConditionalInjury"),
  };
  return Object.entries(states).map(([key, isOn]) => ({ ...behaviour(key, () => isOn !== false), isSetting: true }));
}

/** @returns {Assumption[]} */
export function ggaAssumptions() {
  const system = game.actors.contents.find(isCharacter)?.system;
  return [
    ...functionsAt([FUNCTIONS, ...ROLL_ACTIONS.map((name) => `GURPS.actionFuncs.${name}`)].join(" ")),
    behaviour("wrapped", hasJoinedRolls),
    behaviour("bucket", () => Array.isArray(GURPS.ModifierBucket.modifierStack.modifierList)),
    behaviour("maneuver", () => (system ? Boolean(system.conditions?.self && system.conditionalinjury?.injury) : null)),
    behaviour("ggaCounts", async () => typeof (await importTokenActions()).prototype.consumeAction === "function"),
    ...comparisons(),
    ...settingsNeeded(),
    settingAt("gurps", "use-tagged-modifiers"),
    settingAt("gurps", "rangeStrategy"),
    settingAt("gurps", "only-gms-open-add", "damage.only-gms-open-add"),
    ...statuses(Object.values(gga.statusIds)),
    ...WORDS.map((key) => ({ name: t("selfCheck.of.words", { key }), holds: () => game.i18n.has(`GURPS.${key}`) })),
    ...Object.entries(ANCHORS).map(([file, anchor]) => templateHas(() => [`systems/gurps/templates/${file}`], anchor)),
  ];
}
