/** The combat's order, along the top of the map. */

import { escapeHTML, Hooks, html } from "../core.mjs";

function itemFor(token, combat) {
  const combatants = combat.turns.filter((combatant) => combatant.token === token);
  const item = html(
    `<li data-tooltip="${escapeHTML(escapeHTML(token.name))}" aria-label="${escapeHTML(token.name)}"></li>`,
  );
  item.append(token.texture.src ? html(`<img src="${escapeHTML(token.texture.src)}" alt="">`) : [...token.name][0]);
  item.classList.toggle("defeated", combatants[0].defeated);
  if (combat.combatant?.token === token) item.ariaCurrent = "true";
  return item;
}

export function showTurnOrder() {
  const list = html(`<ol id="turn-order" aria-label="Turn order"></ol>`);
  function draw() {
    const { combat } = game;
    list.hidden = !combat;
    if (!combat) return;
    // The Hero system's older tracker has a combatant for each Phase.
    const tokens = new Set(combat.turns.map(({ token }) => token).filter((token) => token?.object?.visible));
    const time = combat.segment ? `Turn ${combat.round}, Segment ${combat.segment}` : `Round ${combat.round}`;
    list.replaceChildren(html(`<li class="time">${time}</li>`), ...[...tokens].map((token) => itemFor(token, combat)));
  }
  for (const hook of ["updateCombat", "deleteCombat", "updateCombatant", "sightRefresh", "canvasReady"])
    Hooks.on(hook, draw);
  document.body.append(list);
  draw();
}
