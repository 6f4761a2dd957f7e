/** A guided tour, by Foundry's own Tours API. */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { isHero } from "../../systems/hosts.mjs";

const TOUR = "first";

/** A step with no selector is shown in the middle of the screen. None points at the sidebar, which may be closed. */
const STEPS = [
  { id: "start" },
  { id: "card" },
  { id: "map", selector: "#scene-controls", tooltipDirection: "RIGHT" },
  { id: "rules", restricted: true },
];

export function registerTour() {
  const played = isHero() ? "hero" : "gurps";
  const steps = STEPS.map((step) => ({
    ...step,
    title: t(`tour.step.${step.id}`),
    content: foundry.utils.escapeHTML(t(`tour.${played}.${step.id}`)),
  }));
  const config = { title: t("tour.title"), description: t("tour.description"), display: true, steps };
  game.tours.register(ID, TOUR, new foundry.nue.Tour({ ...config, namespace: ID, id: TOUR }));
}

export const startTour = () => game.tours.get(`${ID}.${TOUR}`)?.start();
