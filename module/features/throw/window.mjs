/** Opening the attack window: from the HUD or by a key, and keeping it on whoever's turn it is. */

import { ID } from "../../core/id.mjs";
import { attempt } from "../../core/problems.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { combatOf, isPlayedByUser, isSeen, selectedToken } from "../../foundry/scene.mjs";
import { adapter, isArete, isHero } from "../../systems/hosts.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { AttackPanel } from "./panel.mjs";

/** @returns {TokenDocument | undefined}  The token on this scene whose turn it is, if this user plays it. */
function ownTokenUp() {
  const token = game.combats.contents
    .map(({ combatant }) => combatant?.token)
    .find((own) => own?.parent === canvas.scene && combatOf(own));
  return token?.actor && isPlayedByUser(token.actor) && adapter().supports(token.actor) ? token : undefined;
}

/**
 * @param {TokenDocument} token
 * @param {{left: number, top: number}} [corner]
 */
async function openAt(token, corner) {
  const panel = new AttackPanel(token);
  const wasArete = isArete();
  const app = await openTokenWindow(token, panel, {
    id: "throw",
    ...panel.name,
    corner,
    isOn: () => isArete() === wasArete,
  });
  panel.window = app;
  app.listen("combatTurnChange", () => {
    const next = displaySettings().followTurn && ownTokenUp();
    const { left, top } = app.position;
    if (next && next !== token) attempt(() => openAt(next, { left, top }));
  });
}

/** @param {TokenDocument} token */
export const openAttackWindow = (token) => openAt(token);

/**
 * Pointing at a foe while pressing the key targets it, which saves a step in each attack.
 * @returns {Promise<void>}
 */
function openByKey() {
  const token = canvas.tokens.controlled[0]?.document ?? ownTokenUp() ?? selectedToken();
  const pointedAt = canvas.tokens.hover;
  if (pointedAt && pointedAt.document !== token && isSeen(pointedAt))
    pointedAt.setTarget(true, { releaseOthers: true });
  return openAttackWindow(token);
}

export function registerKey() {
  game.keybindings.register(ID, "openThrow", {
    name: "HEAVEHO.throw.key",
    editable: [{ key: "KeyH", modifiers: ["Shift"] }],
    onDown() {
      if (isHero()) return false;
      attempt(openByKey);
      return true;
    },
  });
}
