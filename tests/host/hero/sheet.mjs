/** The table's own sheet for a Hero actor, installed or imitated. Each button opens the system's attack dialog. */

import { PlainWindow } from "../client/applications.mjs";
import { escapeHTML, html } from "../client/core.mjs";

const FIGURES = ["str", "dex", "spd", "dcv", "stun", "body"];
const ATTACKS = ["ENERGYBLAST", "GRAB"];

function draw(actor, close) {
  const figures = FIGURES.map((key) => `${key.toUpperCase()} ${actor.system.characteristics[key].value}`);
  const sheet = html(`<div class="bare-sheet"><p>${figures.join(", ")}</p></div>`);
  for (const item of actor.items.filter(({ system }) => ATTACKS.includes(system.XMLID))) {
    const button = html(`<button type="button">${escapeHTML(item.name)}</button>`);
    button.onclick = () => {
      close();
      item.roll();
    };
    sheet.append(button);
  }
  return sheet;
}

export function openSheet(actor) {
  const frame = { window: { title: actor.name }, position: { width: 300, left: 4, top: 500 } };
  const app = new PlainWindow({ ...frame, draw: () => draw(actor, () => app.close()) });
  return app.render({ force: true });
}
