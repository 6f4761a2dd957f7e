/**
 * Which client writes what every client sees happen. It is a tab, and not a user, who may have several open. A flag on
 * each user names the tab that was last opened or touched.
 */

import { ID } from "../core/id.mjs";
import { VERSION } from "../core/storage.mjs";

const TAB = foundry.utils.randomID();

/** A tab that has crashed gives nothing up, so another takes over from one that leaves its work undone for this long. */
const PATIENCE_MS = 5_000;

let isClaiming = false;
let isLeaving = false;

/** @returns {string | null | undefined} */
const namedTab = () => game.user.flags[ID]?.tab?.id;

/** @param {string | null} id */
const nameTab = (id) => game.user.update({ [`flags.${ID}.tab`]: { version: VERSION, id } });

async function claim() {
  if (isClaiming || isLeaving || namedTab() === TAB) return;
  isClaiming = true;
  await nameTab(TAB).catch(() => setTimeout(claim, PATIENCE_MS));
  isClaiming = false;
}

function leave() {
  isLeaving = true;
  // The page is gone before a failure could be told, and the next tab to be touched takes over anyway.
  if (namedTab() === TAB) nameTab(null).catch(() => {});
}

/** @returns {boolean}  Whether this is the one client to write what only a GM may. */
export const isLeadGm = () => Boolean(game.users.activeGM?.isSelf) && namedTab() === TAB;

/**
 * @param {Actor} actor
 * @returns {boolean}  Whether its writer is one of this user's tabs: the active GM's, or else the first active owner's.
 */
function isUsersToWrite(actor) {
  const { activeGM, contents } = game.users;
  const user = activeGM ?? contents.find((own) => own.active && actor.testUserPermission(own, "OWNER"));
  return user?.isSelf ?? false;
}

/**
 * @param {Actor} actor
 * @returns {boolean}
 */
export const isWriterFor = (actor) => namedTab() === TAB && isUsersToWrite(actor);

/**
 * Takes over from this user's other tab, if that leaves some work for an actor undone.
 * @param {Actor} actor
 * @param {() => boolean} isUndone
 */
export function standBy(actor, isUndone) {
  const isNeeded = () => namedTab() !== TAB && isUsersToWrite(actor) && isUndone();
  if (isNeeded()) setTimeout(() => isNeeded() && claim(), PATIENCE_MS);
}

/** @param {() => unknown} listener  It must finish whatever the last writer left, if that has fallen to this client. */
export function onWriterChanged(listener) {
  Hooks.on("userConnected", () => void listener());
  Hooks.on("updateUser", (user, changes) => {
    if ("role" in changes || (user.isSelf && changes.flags?.[ID]?.tab)) listener();
  });
}

export function keepOneWriter() {
  Hooks.once("ready", () => {
    claim();
    for (const event of ["focus", "pointerdown", "keydown"]) window.addEventListener(event, claim, { capture: true });
    window.addEventListener("pagehide", leave);
  });
  Hooks.on("updateUser", (user) => void (user.isSelf && namedTab() === null && claim()));
}
