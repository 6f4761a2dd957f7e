/** Foundry's helper for video. The stand-in plays none, so each thumbnail is one plain picture. */

const THUMBNAIL = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><rect width="64" height="64" fill="#484"/></svg>',
)}`;

export const VideoHelper = { hasVideoExtension: (source) => /\.(m4v|mp4|ogv|webm)(\?.*)?$/i.test(source) };

export const video = { createThumbnail: () => new Promise((resolve) => setTimeout(resolve, 0, THUMBNAIL)) };
