/** The moments after a page has loaded, in which the client that wrote statuses before it may still be finishing. */

/** The other client hears of this one, and its last write lands, well within this time. */
const HANDOVER_MS = 5_000;

let isOver = false;

/** @param {() => void} then */
export function beginHandover(then) {
  setTimeout(() => {
    isOver = true;
    then();
  }, HANDOVER_MS);
}

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether a status of the actor's may yet be turned on by someone who has not heard of an Undo.
 */
export function isHandingOver(actor) {
  return (
    !isOver &&
    game.users.contents.some((user) => user.active && !user.isSelf && actor.testUserPermission(user, "OWNER"))
  );
}
