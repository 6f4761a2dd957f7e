/** The Wounds window. */

/** @import { WoundsView } from "../../wasm/rules.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { switchTrait, traitsHtml } from "../../combat/actor/traits.mjs";
import { gearButton, openGear } from "../../combat/gear/gear.mjs";
import { align } from "../../combat/ledger/align.mjs";
import { runDrawnAction } from "../../combat/steps/actions.mjs";
import { askReferee } from "../../combat/table/referee.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { severityOptions } from "../../core/severity.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { Chooser } from "../../ui/chooser.mjs";
import { template } from "../../ui/templates.mjs";
import { openTokenWindow } from "../../ui/token-window.mjs";
import { bodyDiagram } from "./body-diagram.mjs";
import { openAddForm, openEditForm, openRestForm, openTreatForm } from "./forms.mjs";

const renderSites = template("features/wounds/sites.hbs");

/**
 * @param {TokenDocument} token
 * @param {WoundsView} view
 * @returns {string}
 */
function results(token, view) {
  const track = severityOptions("lightest");
  const sites = view.sites.map((site) => ({
    ...site,
    track: track.map(({ value }) => Number(value) <= site.severity),
  }));
  const html = renderSites({
    ...view,
    sites,
    gear: gearButton(),
    diagram: bodyDiagram(view.body),
    canAdd: worldSettings().wounds.enabled,
  });
  return html + traitsHtml(token, view.traits);
}

/** @param {TokenDocument} token */
export async function openWoundsPanel(token) {
  // The game system's tracker may have been edited while the module was off.
  await align(actorOf(token));
  const ask = () => askReferee("showWounds", refOf(token));
  let view = ask();
  const chooser = new Chooser({
    values: {},
    prepare() {
      view = ask();
    },
    fields: () => [],
    results: () => results(token, view),
    actions: {
      step: runDrawnAction,
      treat: ({ site }) => openTreatForm(token, view.sites[Number(site)], view.careKinds),
      edit: ({ site }) => openEditForm(token, view.sites[Number(site)]),
      add: () => openAddForm(token, view.usualLocation),
      rest: () => openRestForm(token),
      trait: ({ kind }) => switchTrait(token, kind),
      gear: () => openGear(token, "physique"),
    },
  });
  const { enabled } = worldSettings().wounds;
  const isOn = () => worldSettings().wounds.enabled === enabled;
  await openTokenWindow(token, chooser, { id: "wounds", icon: "fa-heart-crack", isOn });
}
