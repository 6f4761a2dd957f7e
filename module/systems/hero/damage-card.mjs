/** The Hero system's card for damage that it has applied. It has no flags, so it is read from its markup. */

/**
 * @typedef {object} DamageCard
 * @property {string} heading  It begins with the name of the attack.
 * @property {boolean} isImpact  Whether it is the system's own damage for knockback.
 * @property {number} stun  The STUN taken, after defenses.
 * @property {number} body
 * @property {number} multiplier  What Double Knockback multiplies the knockback by.
 * @property {{inches: number, attacker: string | null, target: string | undefined} | null} knockback  Null if there was none. The ids are those of an actor and a token.
 */

/**
 * @param {string} content
 * @returns {DamageCard | null}  Null for any other message, and for damage to an Entangle.
 */
export function readDamageCard(content) {
  if (!content.includes("apply-damage-card")) return null;
  const page = new DOMParser().parseFromString(content, "text/html");
  /** @param {string} selector */
  const textsAt = (selector) =>
    [...page.querySelectorAll(selector)].map(({ textContent }) => textContent?.trim() ?? "");
  const taken = /(\d+) BODY;\s*(\d+) STUN/.exec(textsAt(".description-medium").join());
  const [heading = ""] = textsAt("h3");
  if (!taken || heading.endsWith("[ENTANGLE]")) return null;
  const button = /** @type {HTMLElement | null} */ (page.querySelector("button.roll-knockback"));
  const multiplied = /([\d.]+)x to base KB/.exec(textsAt(".tag-knockback").join());
  return {
    heading,
    isImpact: textsAt(".item-name")[0] === "Knockback",
    body: Number(taken[1]),
    stun: Number(taken[2]),
    multiplier: multiplied ? Number(multiplied[1]) : 1,
    knockback: button && {
      inches: Number(button.dataset.knockbackResultTotal),
      attacker: button.dataset.actorUuid?.split(".").at(-1) ?? null,
      target: button.dataset.targetTokenId,
    },
  };
}

/**
 * @param {DamageCard} card
 * @param {string} name
 * @returns {boolean}  Whether an attack of that name did the damage.
 */
export const isDoneBy = ({ heading }, name) => heading.startsWith(`${name.trim()} vs`);
