/** A total that lies on Items. They change within the actor's own update, so that one write also holds the ledger. */

/** @import { Total } from "../types.js" */

/**
 * @param {Actor} actor
 * @param {Foreign[]} items
 * @param {string} field  Of each Item's `system`.
 * @param {(total: number) => Record<string, unknown>[]} changesFor  What each Item's `system` is given.
 * @returns {Omit<Total, "value">}
 */
export const onItems = (actor, items, field, changesFor) => ({
  least: 0,
  paths: items.map(({ id }) => `items.${id}.system.${field}`),
  itemUpdates: (total) =>
    changesFor(total).map((changes, index) => {
      // An unlinked token stores an Item whole, and Foundry does not fill in what such an update leaves out.
      const data = actor.token ? items[index].toObject() : { _id: items[index].id };
      return { ...data, system: { ...data.system, ...changes } };
    }),
});
