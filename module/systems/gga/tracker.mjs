/** GGA's own Conditional Injury tracker: one Severity, typed by hand. */

/** @import { Adapter } from "../types.js" */

import { catalog } from "../../core/catalog.mjs";
import { isV1 } from "./sheet.mjs";

/** @type {Adapter["tracker"]} */
export const tracker = {
  read(actor) {
    if (!actor.system.conditionalinjury?.injury) return null;
    const { severity, daystoheal } = actor.system.conditionalinjury.injury;
    const typed = Number.parseInt(severity, 10);
    const days = Number(daystoheal) || 0;
    const { unhurt, worst } = catalog().severity;
    // Unhurt is blank in 0.18 and −7 in 1.0, whose untouched default is 0 with no days.
    const isUnhurt = Number.isNaN(typed) || typed <= unhurt || (isV1(actor) && typed === 0 && days === 0);
    return { severity: isUnhurt ? unhurt : Math.min(typed, worst), days };
  },

  agrees(actor, worst) {
    const wanted = Object.entries(tracker.update(actor, worst));
    return wanted.every(([path, value]) => String(foundry.utils.getProperty(actor, path)) === String(value));
  },

  update(actor, { severity, days, robustness }) {
    if (!actor.system.conditionalinjury) return {};
    return {
      "system.conditionalinjury.injury.severity":
        severity === catalog().severity.unhurt && !isV1(actor) ? "" : severity,
      "system.conditionalinjury.injury.daystoheal": days,
      "system.conditionalinjury.RT.value": robustness,
    };
  },
};
