/**
 * The first steps in each practice world. The current step is the last whose control is on the page, so a user who
 * strays or undoes something is picked up wherever she is. A step's `dice` are loaded, so that the first blow lands.
 */

import { getProperty } from "../../changes.mjs";
import { i18n } from "../core.mjs";

const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const at = (selector) => () => shown(selector).at(-1);

/** Finds a button on a card by the start of its words, in any language. */
const onCard = (key) => () => {
  const [start] = i18n.localize(`HEAVEHO.${key}`).split("{");
  return shown("#chat-log button").findLast(({ textContent }) => textContent.trim().startsWith(start));
};

const opening = (name, button, id) => [
  { text: `Right-click ${name}, in the ring. A foe is targeted already.`, token: name },
  { text: `Click ${button}, beside the token.`, find: at(`#token-hud [data-heave-ho=${id}]`) },
];

const ending = (text) => [
  { text: "GGA asks before a roll from the sheet. Confirm it.", find: at(".application button[data-action=roll]") },
  {
    text: "These are that preset's rules. Close them to go on.",
    find: at("#heave-ho-rules [data-action=close]"),
  },
  {
    text: "The welcome offers presets and a tour. Close it, and try this world's rules first.",
    find: at("#heave-ho-welcome [data-action=close]"),
  },
  { text: `${text} From here the dice are fair.`, find: at("#chat-log .heave-ho-result.heave-ho-harm"), isEnd: true },
];

/** A lesson cannot go on while its own rules are off, and a preset can switch them off. */
const needs = (path, name) => ({
  text: `These rules have ${name} off. Switch that on under Settings, or reset this world.`,
  find: () => getProperty(game.settings.get("heave-ho", "rules"), path) === false && at("#reset-world")(),
});

const applying = [
  { text: "The card shows the wound that this would be. Apply it.", find: onCard("wound.apply") },
  { text: "The card shows the HP that this would cost. Apply the damage.", find: onCard("wound.applyTo") },
];

const damage = { text: "It hits. Roll its damage.", find: onCard("damage.button.one"), dice: [5, 4] };

export const LESSONS = {
  gurps: {
    by: "Brunna",
    target: "Orc Scout",
    steps: [
      ...opening("Brunna", "her weapon", "throw"),
      { text: "The row has the range, the odds and the cost. Throw.", find: at("[data-do=throw]"), dice: [3, 3, 3] },
      {
        text: "Each row has its range, odds and cost. Throw All-Out.",
        find: at("[data-maneuver=allOutStrong]"),
        dice: [3, 3, 3],
      },
      damage,
      { text: "As the GM you play the orc too. Dodge, on the card.", find: onCard("defense.dodgeAt"), dice: [4, 4, 5] },
      ...applying,
      ...ending("That is a whole exchange. Try Working and Undo on the card, or Dorrec's gun and grenade."),
    ],
  },
  arete: {
    by: "Dorrec",
    target: "Orc Scout",
    steps: [
      ...opening("Dorrec", "his weapon", "throw"),
      { text: "Declare the turn here. Attack with the sword.", find: at("[data-do=throw]"), dice: [2, 3, 3] },
      damage,
      {
        text: "The attack's margin comes off the defense. Parry for the orc.",
        find: onCard("defense.parry"),
        dice: [4, 4, 5],
      },
      ...applying,
      needs("arete.enabled", "ARETE"),
      ...ending("That is a whole exchange. Try Ilvane's arm lock, or Disarm under Tactic."),
    ],
  },
  hero: {
    by: "Girder",
    target: "Lookout",
    steps: [
      ...opening("Girder", "Throw", "hero"),
      { text: "Girder holds Magpie, and each ring is a Segment of flight. Throw him.", find: at("[data-do=throw]") },
      {
        text: "Magpie flies on as the Segments pass. End the turn.",
        find: () => onCard("flight.hurry")() && at("#end-turn")(),
      },
      {
        text: "He has reached the wall. Apply the impact.",
        find: onCard("flight.applyImpact"),
        dice: Array(8).fill(4),
      },
      needs("flights.enabled", "flights"),
      ...ending("He is through the wall. Go on with the flight, or Undo it. Double-click Girder for his Wallop."),
    ],
  },
};
