/** The Hero system's ids for the rules' statuses. Any other system that has one of these ids gets it set too. */

/** @import { HeroAdapter } from "../types.js" */

/** @type {HeroAdapter["statusIds"]} */
export const HERO_STATUS_IDS = {
  prone: "prone",
  stunned: "stunned",
  knockedOut: "knockedOut",
  unconscious: "unconscious",
  asleep: "asleep",
  dead: "dead",
};
