/** Ways to find the module's controls within a window, a card or a page. */

/** The row that attacks with a maneuver, in the Throw window or in GGA's dialog. */
export const maneuverRow = (within, maneuver = "attack") => within.locator(`[data-maneuver=${maneuver}]`);

export const button = (within, name) => within.getByRole("button", { name });

/** The rows of a blast's victims. */
export const victimRows = (within) => within.locator(".heave-ho-victim");

/** The selector of a roll's link on a sheet of either GGA. */
export const rollLink = (roll) => `.rollable[data-otf='${roll}'], [data-action=rollOtf][data-value='${roll}']`;
