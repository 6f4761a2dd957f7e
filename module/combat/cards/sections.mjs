/** What every feature has to say on one card. */

/** @import { Posted } from "../../ui/cards/card.mjs" */
/** @import { Painter, Section } from "../../ui/cards/section.mjs" */

import { isClosed } from "../../ui/cards/section.mjs";
import { features } from "../features.mjs";

/** @returns {Painter[]} */
const painters = () => features().flatMap((feature) => feature.painters ?? []);

/** @type {Painter} */
export function sectionsFor(posted, draft) {
  const sections = painters().flatMap((paint) => paint(posted, draft));
  if (!isClosed(sections)) return sections;
  const closed = sections.map(({ buttons: _buttons, fields: _fields, ...section }) => section);
  return closed.filter(({ title, lines }) => title || lines?.length);
}

/**
 * @param {Posted} posted
 * @returns {Section | undefined}  The section that says what it is. Later painters only add to that.
 */
export function leadOf(posted) {
  for (const paint of painters()) {
    const [first] = paint(posted, {});
    if (first) return first;
  }
}
