/** Which versions of a game system need a check. */

/** @type {(version: string) => string} */
const releaseOf = (version) => version.split("-")[0];

/**
 * Each tested version stands for its own line of releases, so 0.18.23 is new although 1.0.0-alpha has been tested.
 * Foundry's `isNewerVersion` is not used, because it promises nothing of a pre-release.
 * @param {string} version
 * @param {string[]} tested
 * @returns {boolean}  Whether it is none of them, and may be later than one.
 */
export function isNewVersion(version, tested) {
  /** @param {string} known */
  const isAfter = (known) => {
    const order = releaseOf(version).localeCompare(releaseOf(known), "en", { numeric: true });
    return order > 0 || (order === 0 && known !== releaseOf(known));
  };
  return !tested.includes(version) && tested.some(isAfter);
}
