/** Keeps the page on the stand-in's own server. The server's policy stops requests, but cannot stop a link. */

import { escapeHTML, notifications } from "../core.mjs";

function refuseIfElsewhere(event, address) {
  const { origin, protocol } = new URL(address, location.href);
  if (origin === location.origin || !["http:", "https:"].includes(protocol)) return;
  event.preventDefault();
  notifications.warn(`The practice table opens no other site: ${escapeHTML(address)}`);
}

export function refuseOtherSites() {
  const onClick = (event) => {
    const link = event.target.closest?.("a[href]");
    if (link) refuseIfElsewhere(event, link.href);
  };
  for (const type of ["click", "auxclick"]) window.addEventListener(type, onClick, { capture: true });
  globalThis.navigation?.addEventListener("navigate", (event) => refuseIfElsewhere(event, event.destination.url));
}
