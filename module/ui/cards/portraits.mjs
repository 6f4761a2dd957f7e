/** A token's art as a still picture that is known to load. */

/** @import { TokenRef } from "../../wasm/rules.mjs" */

import { isHiddenFromUser, nameOf, tokenOfRef } from "./tokens.mjs";

import { redrawAllCards } from "./view.mjs";

/** Twice a portrait's size, for sharp screens. */
const THUMBNAIL = { width: 64, height: 64 };

/**
 * What to show for each source of art. Null is nothing, so that the token's initial shows.
 * @type {Map<string, string | null>}
 */
const stills = new Map();

/**
 * @param {string} source
 * @returns {Promise<string>}  Rejects if it is no picture.
 */
async function checkedPicture(source) {
  await Object.assign(new Image(), { src: source }).decode();
  return source;
}

/**
 * Cards are drawn again if the answer turns out otherwise.
 * @param {string} source
 * @returns {string | null}
 */
function stillOf(source) {
  if (!stills.has(source)) {
    const isVideo = foundry.helpers.media.VideoHelper.hasVideoExtension(source);
    stills.set(source, isVideo ? null : source);
    const loading = isVideo ? game.video.createThumbnail(source, THUMBNAIL) : checkedPicture(source);
    loading.catch(() => null).then((still) => settle(source, still));
  }
  return stills.get(source) ?? null;
}

/**
 * @param {string} source
 * @param {string | null} still
 */
function settle(source, still) {
  if (stills.get(source) === still) return;
  stills.set(source, still);
  redrawAllCards();
}

/**
 * @typedef {object} Portrait
 * @property {string | null} image  Its address, escaped for a style. An `img` would start a load at each redraw.
 * @property {string} initial
 * @property {boolean} isPlayers
 */

/**
 * @param {TokenRef} ref
 * @returns {Portrait}
 */
export function portraitOf(ref) {
  const token = isHiddenFromUser(ref) ? null : tokenOfRef(ref);
  const initial = isHiddenFromUser(ref) ? "?" : ([...nameOf(ref)][0] ?? "");
  const art = token?.texture?.src;
  const still = art ? stillOf(art) : null;
  return { image: still && CSS.escape(still), initial, isPlayers: Boolean(token?.actor.hasPlayerOwner) };
}
