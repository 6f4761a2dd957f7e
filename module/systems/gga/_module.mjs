/** GURPS Game Aid, versions 0.18 and 1.0. */

/** @import { Host } from "../types.js" */

import { gga } from "./adapter.mjs";
import { ggaAssumptions } from "./assumptions.mjs";
import { noteEntriesAtClicks } from "./bucket.mjs";
import { followDialogs } from "./bucket-holds.mjs";
import { watchBucket } from "./bucket-watch.mjs";
import { damageOn, joinGgaDamage } from "./damage.mjs";
import { joinGgaDamageDialog } from "./damage-dialog.mjs";
import { joinGgaMessages, showsRoll } from "./messages.mjs";
import { joinGgaRolls } from "./rolls.mjs";

/** @type {Host} */
export const ggaHost = {
  id: "gurps",
  testedVersions: ["0.18.22", "1.0.0-alpha"],
  readyHook: "gurpsready",
  gurps: gga,
  hero: null,
  assumptions: ggaAssumptions,
  damageOn,
  showsRoll,
  join(guest) {
    followDialogs();
    noteEntriesAtClicks();
    watchBucket();
    joinGgaRolls(guest);
    joinGgaMessages(guest);
    joinGgaDamage(guest);
    joinGgaDamageDialog(guest);
  },
};
