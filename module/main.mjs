/** The entry point. Everything registers at once, because Foundry awaits no hook. */

import { api } from "./api.mjs";
import { registerExchange } from "./combat/exchange/_module.mjs";
import { registerAttackCard } from "./combat/exchange/attack-card.mjs";
import { registerBatchCard } from "./combat/exchange/batch.mjs";
import { registerUndo } from "./combat/exchange/undo.mjs";
import { engineReady } from "./core/engine.mjs";
import { ID } from "./core/id.mjs";
import { registerSettings } from "./core/settings.mjs";
import { registerArete } from "./features/arete/_module.mjs";
import { registerBands } from "./features/bands/_module.mjs";
import { registerDodging } from "./features/dodge/_module.mjs";
import { registerHero } from "./features/hero/_module.mjs";
import { registerMenus } from "./features/settings/menus.mjs";
import { registerWelcome } from "./features/settings/welcome.mjs";
import { registerThrowing } from "./features/throw/_module.mjs";
import { registerWounds } from "./features/wounds/_module.mjs";
import { GURPS_SYSTEM } from "./systems/game.mjs";
import { joinGga } from "./systems/gga/adapter.mjs";
import { registerCards } from "./ui/cards/view.mjs";

Hooks.once("init", () => {
  Object.assign(game.modules.get(ID) ?? {}, { api });
  registerSettings();
  registerMenus();
  registerWelcome();
  registerCards();
  // In this order, their sections appear on a card and they are offered a roll from the sheet.
  registerAttackCard();
  registerThrowing();
  registerDodging();
  registerExchange();
  registerArete();
  registerWounds();
  registerHero();
  registerBatchCard();
  registerUndo();
  registerBands();
});

Hooks.once("setup", () => {
  if (game.system.id === GURPS_SYSTEM) joinGga();
});

engineReady.then((isReady) => isReady && Hooks.callAll(`${ID}.ready`, api));
