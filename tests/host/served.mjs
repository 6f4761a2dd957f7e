/** The hosts' own files that the module fetches. A template here has only the anchors that the real one has. */

import { readFileSync } from "node:fs";
import { HERO_SYSTEM } from "./hero/id.mjs";

const HERO = `systems/${HERO_SYSTEM}`;

export const HOST_FILES = [
  ["socket/templates/hud/token-hud.hbs", '<div class="col left"></div>'],
  ["systems/gurps/templates/confirmation-roll.hbs", '<div class="cr-container"></div>'],
  ["systems/gurps/templates/die-roll-chat-message.hbs", '<div class="roll-message"></div>'],
  ["systems/gurps/templates/apply-damage/apply-damage-dialog.hbs", '<div class="apply-results"></div>'],
  ["systems/gurps/templates/confirmation-damage-roll.hbs", '<div class="cr-damage-container"></div>'],
  ["systems/gurps/module/gurps.js", ""],
  ["systems/gurps/module/token-actions.js", readFileSync(new URL("gga/token-actions.mjs", import.meta.url))],
  [
    `${HERO}/templates/chat/apply-damage-card.hbs`,
    readFileSync(new URL("hero/apply-damage-card.hbs", import.meta.url)),
  ],
  [
    `${HERO}/templates/chat/item-all-in-one-tohit-apply-card.hbs`,
    '<div class="item-all-in-one-tohit-apply-card"></div>',
  ],
  [`${HERO}/templates/chat/item-damage-card.hbs`, '<div class="damage-card2"></div>'],
  [`${HERO}/templates/attack/item-attack-application-v2.hbs`, '<button name="roll"></button>'],
  [`${HERO}/module/herosystem6e.mjs`, ""],
  // As in the system, this file imports the entry file, which must not run twice.
  [
    `${HERO}/module/utility/defense.mjs`,
    `import "../herosystem6e.mjs";\n${readFileSync(new URL("hero/defense.mjs", import.meta.url))}`,
  ],
];
