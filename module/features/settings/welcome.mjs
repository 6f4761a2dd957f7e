/** The GM's one welcome. Closing it is the answer too, so it never comes back. */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { VERSION } from "../../core/storage.mjs";
import { isHero } from "../../systems/hosts.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { template } from "../../ui/templates.mjs";
import { Window } from "../../ui/window.mjs";
import { PRESETS, withPreset } from "./presets.mjs";
import { openRulesForm, saveRules } from "./rules-form.mjs";
import { registerTour, startTour } from "./tour.mjs";

const renderWelcome = template("features/settings/welcome.hbs");

function markSeen() {
  attempt(() => game.settings.set(ID, "welcome", { version: VERSION, isSeen: true }));
}

function openWelcome() {
  const played = isHero() ? "hero" : "gurps";
  const presets = PRESETS.map((key) => ({
    key,
    title: t(`preset.${key}`),
    text: t(`welcome.${played}.${key}`),
  }));
  const chooser = new Chooser({
    values: {},
    fields: () => [],
    results: () => renderWelcome({ presets }),
    actions: {
      tour: startTour,
      async preset({ index }) {
        await saveRules(withPreset(PRESETS[Number(index)], worldSettings()));
        await app.close();
        await openRulesForm();
      },
    },
  });
  const app = new Window(Object.assign(chooser, { dispose: markSeen }), {
    id: "welcome",
    title: t("welcome.title"),
    icon: "fa-bullseye",
    position: { width: 440 },
  });
  return app.open();
}

export function registerWelcome() {
  game.settings.register(ID, "welcome", { scope: "world", config: false, type: Object, default: { version: VERSION } });
  Hooks.once(`${ID}.ready`, () => {
    attempt(registerTour);
    const isSeen = game.settings.get(ID, "welcome")?.isSeen;
    if (game.users.activeGM?.isSelf && !isSeen) attempt(openWelcome);
  });
}
