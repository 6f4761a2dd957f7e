/** GGA's count of what a token has done this turn. It is also served at the path of GGA's own file, so it imports nothing. */

export class TokenActions {
  static async fromToken(token) {
    return Object.assign(new TokenActions(), { token });
  }

  /** Each parry makes the next one with that weapon harder. */
  async consumeAction(_action, chatthing) {
    const { actor, document } = this.token;
    const [, kind, name] = /@([MRP]):"([^("]*)/.exec(chatthing) ?? [];
    if (!kind || !document.combatant) return;
    if (kind !== "P") {
      const totalAttacks = (document.flags.gurps?.tokenActions?.totalAttacks ?? 0) + 1;
      await document.update({ "flags.gurps.tokenActions": { totalAttacks } });
    } else if (game.settings.get("gurps", "add-cumulative-parry-penalties")) {
      const penalty = `-4 for another parry with ${name.trim()} #parry #maneuver`;
      await actor.update({ "system.conditions.usermods": [...actor.system.conditions.usermods, penalty] });
    }
  }
}
