/** Any game system that we have no adapter for. */

/** @import { Host } from "../types.js" */

import { manual } from "./adapter.mjs";
import { manualHero } from "./hero.mjs";
import { offerStatuses } from "./statuses.mjs";

/** @satisfies {Host} */
export const manualHost = { id: null, gurps: manual, hero: manualHero, join: offerStatuses };
