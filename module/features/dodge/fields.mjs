/** The options that the Dodge window and the host's Dodge dialog share. */

/** @import { Field } from "../../ui/fields.mjs" */
/** @import { Defenses, Picks } from "./assess.mjs" */

import { choiceLists } from "../../core/catalog.mjs";
import { worldSettings } from "../../core/settings.mjs";
import { checkbox, numberField, select, terms } from "../../ui/fields.mjs";

/**
 * @param {Defenses | null} defenses  Null while a field is refused.
 * @returns {Field[]}  Only those that this defender can use.
 */
export function pickFields(defenses) {
  const rows = defenses?.options.dodges ?? [];
  const { dodging } = worldSettings();
  const offered = {
    retreat: defenses?.options.canRetreat,
    drop: defenses?.options.canDrop,
    feverish: defenses?.canSpendFp,
    acrobatic: !defenses?.results.acrobatic && rows.some((row) => row.acrobatic),
    jump: !defenses?.results.jump && rows.some((row) => row.jump),
    airborne: dodging.extremityBonus,
    inView: dodging.flinch,
    unseen: true,
  };
  return [
    ...Object.entries(offered)
      .filter(([, isOffered]) => isOffered)
      .map(([name]) => checkbox(name)),
    select("bearing", terms("bearing", choiceLists().bearing)),
    numberField("modifier"),
  ];
}

/**
 * @param {Picks} picks
 * @param {Defenses | null} defenses
 * @returns {object}  The picks as the fields show them, with what the map suggests in place of a blank.
 */
export function shownPicks(picks, defenses) {
  return { ...picks, inView: picks.inView ?? defenses?.options.inView };
}
