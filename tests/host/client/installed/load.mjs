/** Loads an installed game system, unchanged, after giving it the parts of Foundry that it expects. */

import $ from "jquery";
import { connection } from "../connection.mjs";
import { Hooks, html } from "../core.mjs";
import { loadPackage } from "../packages.mjs";
import { registerHelpers } from "./applications/templates.mjs";
import { CONST, makeConfig } from "./config.mjs";
import { extendDocuments } from "./documents/extensions.mjs";
import { extendCanvas, extendGame } from "./game.mjs";
import { defineGlobals } from "./globals.mjs";
import { refuseOtherSites } from "./other-sites.mjs";
import { extendPrimitives } from "./primitives.mjs";

/** Adds the parts of Foundry's page that systems draw into or style. */
function preparePage(systemId) {
  document.body.classList.add("game", `system-${systemId}`);
  document.querySelector("#chat-log").classList.add("themed", "theme-light", "chat-log");
  document.body.append(
    html(`<div id="ui-bottom"><div id="players"></div><div id="hotbar"></div></div>`),
    html(`<div id="ui-right"></div>`),
  );
  // Foundry still calls the older hook, with jQuery.
  Hooks.on("renderChatMessageHTML", (message, element, data) => {
    Hooks.callAll("renderChatMessage", message, $(element), data);
  });
}

/** `game` and `canvas` are the objects behind the strict globals. A system probes for members, so it gets them bare. */
export async function loadSystem({ manifest, template, base }, { game, canvas, users }) {
  refuseOtherSites();
  connection.checksWrites = false;
  Object.assign(globalThis, { game, canvas, CONST });
  extendPrimitives();
  extendGame(game, { manifest, template, users, canvas });
  extendCanvas(canvas);
  extendDocuments();
  globalThis.CONFIG = makeConfig(CONFIG);
  defineGlobals();
  registerHelpers();
  preparePage(manifest.id);
  await loadPackage({ manifest, base }, "system");
}
