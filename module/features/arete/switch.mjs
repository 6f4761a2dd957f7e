/** Whether ARETE is in play. */

import { worldSettings } from "../../core/settings.mjs";
import { isHero } from "../../systems/hosts.mjs";

/** @returns {boolean}  Whether ARETE replaces the rolls to attack and defend. */
export const isArete = () => worldSettings().arete.enabled && !isHero();
