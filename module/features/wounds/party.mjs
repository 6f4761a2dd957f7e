/** The actors that a change for the whole world can concern. */

import { conditionOf } from "../../combat/actor/condition.mjs";
import { unlessRefused } from "../../core/problems.mjs";
import { ownActors } from "../../foundry/actors.mjs";
import { adapter } from "../../systems/hosts.mjs";

/** @returns {Actor[]}  The world's actors, and then their unlinked copies. */
export const ownCharacters = () => ownActors().filter((actor) => adapter().supports(actor));

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const isWounded = (actor) =>
  Boolean(unlessRefused(() => conditionOf(actor))?.sites.some(({ days }) => days > 0));
