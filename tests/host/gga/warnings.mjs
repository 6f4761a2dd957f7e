/** GGA's check of whether a combatant may make a roll. Its settings say whether it warns or forbids. */

const policy = (key) => game.settings.get("gurps", key);

/** What a token may do is saved only when a maneuver is picked, so until then it may do nothing. */
export async function checkRoll(action, token) {
  if (!token?.document.combatant) return { canRoll: true };
  const { canAttack, canDefend, totalAttacks = 0 } = token.document.flags.gurps?.tokenActions ?? {};
  const isAttack = action.type === "attack";
  const isDefense = action.attribute === "dodge" || ["weapon-parry", "weapon-block"].includes(action.type);
  const faults = [
    ["message", (isAttack && !canAttack) || (isDefense && !canDefend), "allow-roll-based-on-maneuver"],
    ["maxAttackMessage", isAttack && totalAttacks >= 1, "allow-after-max-actions"],
  ].filter(([, isFault, setting]) => isFault && policy(setting) !== "Allow");
  const words = { message: "Invalid maneuver: Do Nothing.", maxAttackMessage: "All attacks this turn used." };
  return {
    canRoll: faults.every(([, , setting]) => policy(setting) !== "Forbid"),
    ...Object.fromEntries(faults.map(([key]) => [key, words[key]])),
  };
}
