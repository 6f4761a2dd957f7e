/** The sport throwing skills that a world starts with. */

/** @import { Sport, Technique } from "../wasm/rules.mjs" */

/** @type {Required<Sport>} */
export const BLANK_SPORT = {
  skill: "",
  missiles: "",
  distancePercent: 0,
  allOutPercent: 0,
  runRelief: 0,
  toHit: 0,
  perEncumbrance: 0,
  needsReady: false,
  arc: "any",
  offArc: 0,
  twirl: false,
};

/**
 * Our own examples: the article lists properties, but gives no figures.
 * @type {Partial<Sport>[]}
 */
const EXAMPLE_SPORTS = [
  {
    skill: "Sports (Javelin)",
    distancePercent: 30,
    allOutPercent: 20,
    runRelief: 2,
    toHit: -4,
    perEncumbrance: -1,
    arc: "arcing",
    offArc: -2,
  },
  { skill: "Sports (Discus)", distancePercent: 40, toHit: -5, perEncumbrance: -1, needsReady: true, twirl: true },
  {
    skill: "Sports (Hammer Throw)",
    distancePercent: 60,
    allOutPercent: 20,
    toHit: -6,
    perEncumbrance: -1,
    needsReady: true,
    twirl: true,
  },
  {
    skill: "Sports (Pitching)",
    distancePercent: 10,
    allOutPercent: 10,
    perEncumbrance: -1,
    needsReady: true,
    arc: "flat",
    offArc: -3,
  },
];

export const DEFAULT_SPORTS = EXAMPLE_SPORTS.map((sport) => ({ ...BLANK_SPORT, ...sport }));

/** @type {Required<Technique>} */
export const BLANK_TECHNIQUE = { skill: "", name: "", toHit: 0, defense: 0 };

/** The article names the curveball, and these figures are our own. */
export const DEFAULT_TECHNIQUES = [{ skill: "Sports (Pitching)", name: "Curveball", toHit: -2, defense: -1 }];
