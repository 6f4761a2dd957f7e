/** Our own pictures for the sample characters' tokens: one face, with a few parts changed. */

const path = (outline, fill) => `<path d="${outline}" fill="${fill}"/>`;
const mirrored = (part) => `${part}<g transform="translate(100) scale(-1 1)">${part}</g>`;

const fringe = (color) => path("M27 47C24 12 76 12 73 47 66 39 58 33 54 28 48 36 36 39 27 47Z", color);
const longHair = (color) => path("M25 44C24 10 76 10 75 44L79 82H21Z", color);
const pointedEars = (color, tip) => mirrored(path(`M31 42 ${tip} 31 57Z`, color));
const tusks = mirrored(path("M39 67 40 56 45 67Z", "#f6efd9"));
const scowl = mirrored(path("M35 40 48 45 47 48 35 44Z", "#222"));
const beard = (color) => path("M29 54Q30 86 50 86T71 54Q62 64 50 60 38 64 29 54Z", color);
const mask = (color) => path("M27 41H73V54Q58 58 50 52 42 58 27 54Z", color) + mirrored(path("M37 45h9v5h-9Z", "#fff"));
const helmet = path("M26 45C24 10 76 10 74 45H53V58H47V45Z", "#9aa5b1");

/** The ground, the clothes, the skin, and what is drawn behind the face and in front of it. */
const LOOKS = {
  Brunna: ["#2f6ea5", "#8a5a2b", "#eebf98", longHair("#b5471f"), fringe("#b5471f")],
  Ilvane: ["#2f6ea5", "#2f6b46", "#c68f63", longHair("#20202a") + pointedEars("#c68f63", "15 33"), fringe("#20202a")],
  Dorrec: ["#2f6ea5", "#5d6673", "#8d5a3b", "", beard("#26201c") + helmet],
  Conrad: ["#2f6ea5", "#3f6b3a", "#f0c6a0", "", fringe("#d9b44a") + beard("#d9b44a")],
  Orc: ["#8f3328", "#3b3029", "#7fa650", pointedEars("#7fa650", "17 36"), scowl + tusks],
  Goblin: ["#8f3328", "#5a4a2c", "#b3bd4d", pointedEars("#b3bd4d", "6 34"), scowl],
  "Hill Giant": ["#8f3328", "#6b5338", "#c9a184", "", beard("#6b5b4b") + scowl],
  Girder: ["#2f6ea5", "#d98a1d", "#7b4f35", "", mask("#d98a1d")],
  Magpie: ["#8f3328", "#1c1c26", "#e8c4a4", "", fringe("#eef0f4") + mask("#1c1c26")],
};

function portrait([ground, clothes, skin, behind, inFront]) {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 100 100">
<clipPath id="disc"><circle cx="50" cy="50" r="50"/></clipPath><g clip-path="url(#disc)">
${path("M0 0H100V100H0Z", ground)}${behind}${path("M12 100Q16 76 50 76T88 100Z", clothes)}
<ellipse cx="50" cy="50" rx="22" ry="27" fill="${skin}"/>${mirrored('<circle cx="41" cy="49" r="2.6" fill="#222"/>')}
${path("M41 66H59V69H41Z", "#5a2a22")}${inFront}</g></svg>`;
}

/** @returns The path of that character's picture, if it has one. */
export const portraitPath = (name) => (Object.hasOwn(LOOKS, name) ? `art/${name.replace(" ", "")}.svg` : null);

export const PORTRAITS = Object.entries(LOOKS).map(([name, look]) => [portraitPath(name), portrait(look)]);
