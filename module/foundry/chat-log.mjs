/** The chat log's place, which Foundry does not keep when a message grows after it was drawn. */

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
