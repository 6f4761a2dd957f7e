/** Foundry's tooltip. A `data-tooltip` is a key in the language file, or else HTML. */

import { cleanHTML, html, i18n } from "./core.mjs";

const DELAY_MS = 500;

export function showTooltips() {
  const tooltip = html(`<aside id="tooltip" role="tooltip"></aside>`);
  let timer = 0;

  function show(element) {
    const text = element.dataset.tooltip;
    if (!element.isConnected || !text) return;
    tooltip.innerHTML = i18n.has(text) ? i18n.localize(text) : cleanHTML(text);
    document.body.append(tooltip);
    const { left, top, bottom } = element.getBoundingClientRect();
    const above = top - tooltip.offsetHeight - 4;
    tooltip.style.left = `${Math.max(4, Math.min(left, innerWidth - tooltip.offsetWidth - 4))}px`;
    tooltip.style.top = `${above > 0 ? above : bottom + 4}px`;
  }

  function hide() {
    clearTimeout(timer);
    tooltip.remove();
  }

  document.addEventListener("pointerdown", hide);
  document.addEventListener("pointerover", ({ target }) => {
    hide();
    const element = target.closest("[data-tooltip]");
    if (element) timer = setTimeout(show, DELAY_MS, element);
  });
}
