/** The hooks by which Foundry tells that a kind of document has changed. */

/** @param {string} name */
const hooksOf = (name) => ["create", "update", "delete"].map((change) => change + name);

/** An item or an effect may be a part of an actor's sheet, and changes without an update of that actor. */
export const SHEET_PART_HOOKS = ["Item", "ActiveEffect"].flatMap(hooksOf);

export const WALL_HOOKS = hooksOf("Wall");

/** @param {(actor: Actor) => void} changed  It hears of each change to an item or an effect on an actor. */
export function whenSheetPartChanges(changed) {
  for (const hook of SHEET_PART_HOOKS) {
    Hooks.on(hook, ({ parent }) => {
      const holder = parent?.documentName === "Actor" ? parent : parent?.parent;
      if (holder?.documentName === "Actor") changed(holder);
    });
  }
}
