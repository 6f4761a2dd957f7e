/** The self-check, which a user asks for, or which runs by itself on a new version of the game system. */

export { checkNewVersions } from "./new-version.mjs";
export { openSelfCheck } from "./report.mjs";
