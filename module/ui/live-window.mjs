/** A window that follows changes to the world, for as long as its scene is in view. */

/** @import { Content } from "./window.mjs" */

import { ID } from "../core/id.mjs";
import { SHEET_PART_HOOKS, WALL_HOOKS } from "../foundry/changes.mjs";
import { diceLanded } from "../foundry/dice-so-nice.mjs";
import { whenSightChanges } from "../foundry/scene.mjs";
import { Window } from "./window.mjs";

const CHANGES = [
  "updateActor",
  "createToken",
  "updateToken",
  "deleteToken",
  ...WALL_HOOKS,
  "updateScene",
  "updateUser",
  `${ID}.modifiersChanged`,
  "targetToken",
  "updateCombat",
  "createChatMessage",
  ...SHEET_PART_HOOKS,
  `${ID}.settingsChanged`,
];

/**
 * @param {Content} content
 * @param {ConstructorParameters<typeof Window>[1]} frame
 * @returns {Promise<Window>}
 */
export async function openLiveWindow(content, frame) {
  const app = await new Window(content, frame).open();
  let request = 0;
  // A click's own writes would show a half-made turn. Its content draws itself once that click has ended.
  const draw = () => app.rendered && !content.element.ariaBusy && content.draw();
  const refresh = async () => {
    await diceLanded();
    cancelAnimationFrame(request);
    request = requestAnimationFrame(draw);
  };
  for (const hook of CHANGES) app.listen(hook, refresh);
  app.listen("refreshToken", whenSightChanges(refresh));
  app.listen("canvasTearDown", () => void app.close());
  return app;
}
