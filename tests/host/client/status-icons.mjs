/** An icon and a name for each status, since the stand-in has none of Foundry's pictures. */

import { html, i18n } from "./core.mjs";

/** The first pattern that fits a status's id gives its icon, from Font Awesome. */
const ICONS = [
  [/dead/i, "skull"],
  [/sleep|unconscious|knockedOut/i, "moon"],
  [/stun/i, "star"],
  [/prone/i, "person-falling"],
  [/kneel|crouch|sit|crawl/i, "person-praying"],
  [/shock/i, "bolt"],
  [/pain|agony/i, "face-tired"],
  [/bleed/i, "droplet"],
  [/disabled|crippled/i, "bone"],
  [/reeling|exhausted/i, "heart-crack"],
  [/holding|grab/i, "hand-back-fist"],
  [/held|grapple/i, "link"],
  [/abort/i, "forward-step"],
  [/./, "circle-exclamation"],
];

export const ICON_FONT = "Font Awesome 7 Free";

export const iconOf = (status) => `fa-solid fa-${ICONS.find(([pattern]) => pattern.test(status))[1]}`;

const glyphs = new Map();

/** @returns The icon's character in its font, for the canvas. */
export function glyphOf(status) {
  if (!glyphs.has(status)) {
    const icon = document.body.appendChild(html(`<i class="${iconOf(status)}"></i>`));
    glyphs.set(status, getComputedStyle(icon, "::before").content[1]);
    icon.remove();
  }
  return glyphs.get(status);
}

export function nameOfStatus(id) {
  const { name = id } = Object.values(CONFIG.statusEffects).find((status) => status.id === id) ?? {};
  return i18n.localize(name);
}

/** A maneuver is a status in GGA, but is not drawn as one. */
export const shownStatuses = (actor) => [...(actor?.statuses ?? [])].filter((status) => status !== "maneuver");
