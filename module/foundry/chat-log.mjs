/** The chat log: whether it is in sight, and its place, which Foundry does not keep when a message grows. */

/** @type {Set<ChatLog>} */
const due = new Set();

function scrollDown() {
  for (const log of due) log.scrollBottom();
  due.clear();
}

/** Call this before a card changes its height. A log that is at its newest message then stays there. */
export function keepNewestInView() {
  const wasDue = due.size > 0;
  for (const log of [ui.chat, ui.chat?.popout]) if (log?.isAtBottom) due.add(log);
  if (!wasDue && due.size > 0) setTimeout(scrollDown);
}

/** @returns {boolean}  Foundry starts with its sidebar closed, and then shows a new message for only a few seconds. */
export function isChatInSight() {
  const isInSidebar = ui.sidebar?.expanded && ui.sidebar.tabGroups.primary === "chat";
  return Boolean(isInSidebar || ui.chat?.popout?.rendered);
}

/** @param {() => void} listener */
export function whenChatMoves(listener) {
  for (const hook of ["collapseSidebar", "changeSidebarTab", "renderChatLog", "closeChatLog"]) {
    // A hook can come before the sidebar's own state has changed.
    Hooks.on(hook, () => void setTimeout(listener));
  }
}
