/** All that the referee knows of an actor besides its ledger: its sheet, and what was typed into our forms. */

/** @import { Sheet } from "../../systems/types.js" */
/** @import { Character } from "../../wasm/rules.mjs" */

import { keyFor } from "../../core/storage.mjs";
import { isSameRow } from "../../systems/shared/rows.mjs";
import { ownArete } from "./arete.mjs";
import { bodyOf, rulingFrom } from "./body.mjs";
import { ownPhysique } from "./physique.mjs";
import { sheetOf } from "./sheet.mjs";
import { ownThrowing } from "./throwing.mjs";

/**
 * A key comes from a row's name, because importing a sheet renumbers its rows.
 * @template {{name: string, mode: string}} Row
 * @param {Row[]} rows
 * @param {(row: Row, earlier: number) => string} keyOf  It is told how many earlier rows have the same name and mode.
 * @returns {(Row & {key: string})[]}
 */
function withKeys(rows, keyOf) {
  return rows.map((row, index) => {
    const earlier = rows.slice(0, index).filter((other) => isSameRow(row, other)).length;
    return { ...row, key: keyOf(row, earlier) };
  });
}

/**
 * @param {Sheet} sheet
 * @returns {Character["sheet"]}
 */
function keyedSheet(sheet) {
  return {
    ...sheet,
    ranged: withKeys(sheet.ranged, ({ name, mode }, earlier) =>
      earlier === 0 ? keyFor("weapon", name, mode) : keyFor("weapon", name, mode, String(earlier + 1)),
    ),
    melee: withKeys(sheet.melee, ({ name, mode }, earlier) => keyFor("melee", name, mode, String(earlier))),
    items: sheet.items.map((item) => ({ ...item, key: keyFor("item", item.name) })),
    unreadable: sheet.unreadable.map((own) => ({ ...own, value: sheet[own.field] })),
  };
}

/**
 * @param {Actor} actor
 * @returns {Character | null}  Null for an actor that the rules cannot use.
 */
export function characterOf(actor) {
  const sheet = sheetOf(actor);
  if (!sheet) return null;
  const body = bodyOf(actor);
  const throwing = ownThrowing(actor);
  const arete = ownArete(actor);
  return {
    sheet: keyedSheet(sheet),
    physique: ownPhysique(actor),
    body: { ...body, rulings: body.rulings.map((own) => ({ location: own.location, ruling: rulingFrom(own) })) },
    throwing: { ...throwing, objects: throwing.objects.map((own) => ({ ...own, key: keyFor("own", own.name) })) },
    arete: { ...arete, arms: arete.arms.map((own) => ({ ...own, quality: Number(own.quality) })) },
  };
}
