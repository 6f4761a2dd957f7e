/** What macros and other modules can call, at `game.modules.get("heave-ho").api`. */

import { engineReady, releasedRules } from "./core/engine.mjs";
import { t } from "./core/language.mjs";
import { attempt, notify, Problem } from "./core/problems.mjs";
import { openAftermath } from "./features/aftermath/_module.mjs";
import { openProfilePanel } from "./features/arete/_module.mjs";
import { toggleBands } from "./features/bands/_module.mjs";
import { openDodgePanel } from "./features/dodge/_module.mjs";
import { editSelectedWalls, openHeroPanel } from "./features/hero/_module.mjs";
import { openLab } from "./features/lab/_module.mjs";
import { openSelfCheck } from "./features/self-check/_module.mjs";
import { openAttackWindow, throwWith } from "./features/throw/_module.mjs";
import { openRoster } from "./features/turn/_module.mjs";
import { offerHpForWounds, openRestForm, openWoundsPanel, restParty } from "./features/wounds/_module.mjs";
import { selectedToken } from "./foundry/scene.mjs";
import { isArete, isHero } from "./systems/hosts.mjs";

/** @typedef {Token | TokenDocument | null | undefined} TokenLike  By default, the selected token. */

/**
 * Runs an action for a token that the user owns. A failure is shown to the user, not thrown.
 * @template T
 * @param {TokenLike} given
 * @param {(token: TokenDocument) => T | Promise<T>} action
 * @returns {Promise<T | undefined>}
 */
function withToken(given, action) {
  return attempt(() => {
    const chosen = given ?? selectedToken();
    const token = "document" in chosen ? chosen.document : chosen;
    if (!token.isOwner) throw new Problem("notOwner", { name: token.name });
    return action(token);
  });
}

/**
 * @param {(token: TokenDocument) => Promise<void>} open
 * @returns {typeof open}
 */
const underArete = (open) => (token) => (isArete() ? open(token) : Promise.reject(new Problem("areteOff")));

export const api = Object.freeze({
  /** Resolves to whether the rules loaded. */
  ready: engineReady,
  /** Undefined until `ready`. */
  get rules() {
    return releasedRules;
  },
  /** @param {TokenLike} [token] */
  openThrow: (token) => withToken(token, isHero() ? openHeroPanel : openAttackWindow),
  /** @param {{token?: TokenLike} & Parameters<typeof throwWith>[1]} [options] */
  throw: (options = {}) => withToken(options.token, (token) => throwWith(token, options)),
  /** @param {TokenLike} [token] */
  openDodge: (token) => withToken(token, openDodgePanel),
  /** @param {TokenLike} [token] */
  openWounds: (token) => withToken(token, openWoundsPanel),
  /** @param {TokenLike} [token] */
  openAttack: (token) => withToken(token, underArete(openAttackWindow)),
  /** @param {TokenLike} [token] */
  openArete: (token) => withToken(token, underArete(openProfilePanel)),
  /**
   * Without a count of days, it asks.
   * @param {number} [days]
   */
  passDays: (days) => attempt(async () => void (await (days === undefined ? openRestForm(null) : restParty(days)))),
  woundsToHp: () => attempt(async () => void ((await offerHpForWounds()) || notify("info", t("notice.nobodyWounded")))),
  openRoster: () => attempt(openRoster),
  openAftermath: () => attempt(openAftermath),
  openLab: () => attempt(async () => void (await openLab())),
  openWalls: () => attempt(async () => void (await editSelectedWalls())),
  /** Resolves to the report. It works even if the rules did not load. */
  selfCheck: openSelfCheck,
  toggleBands: () => attempt(toggleBands),
});
