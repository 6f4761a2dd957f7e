/** GGA's own Conditional Injury tracker: one Severity, typed by hand. */

/** @import { Adapter } from "../types.js" */

import { isV1 } from "./sheet.mjs";

/** @type {Adapter["tracker"]} */
export const tracker = {
  read(actor) {
    const { severity, daystoheal } = actor.system.conditionalinjury?.injury ?? {};
    const typed = Number.parseInt(severity, 10);
    const days = Number(daystoheal) || 0;
    // Unhurt is blank in 0.18 and −7 in 1.0, whose untouched default is 0 with no days.
    const isUnhurt = Number.isNaN(typed) || typed <= -7 || (isV1(actor) && typed === 0 && days === 0);
    return { severity: isUnhurt ? -7 : Math.min(typed, 6), days };
  },

  update(actor, { severity, days, robustness }) {
    const now = actor.system.conditionalinjury;
    const wanted = {
      "injury.severity": severity === -7 && !isV1(actor) ? "" : severity,
      "injury.daystoheal": days,
      "RT.value": robustness,
    };
    const changed = Object.entries(wanted).filter(
      ([path, value]) => now && String(foundry.utils.getProperty(now, path)) !== String(value),
    );
    return Object.fromEntries(changed.map(([path, value]) => [`system.conditionalinjury.${path}`, value]));
  },
};
