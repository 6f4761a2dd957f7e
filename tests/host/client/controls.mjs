/** The scene's token controls, with only the tools that packages add. */

import { Hooks, html, i18n } from "./core.mjs";

const bar = html(`<menu id="scene-controls"></menu>`);
let tools = [];

function buttonFor(tool) {
  const button = html(`<button type="button" class="control tool"><i class="${tool.icon}" inert></i></button>`);
  button.dataset.tooltip = tool.title;
  button.ariaLabel = i18n.localize(tool.title);
  if (tool.toggle) button.ariaPressed = String(tool.active);
  button.onclick = (event) => {
    tool.active = tool.toggle && !tool.active;
    tool.onChange(event, tool.toggle ? tool.active : true);
    controls.render();
  };
  const item = html("<li></li>");
  item.append(button);
  return item;
}

export const controls = {
  /** The tools are asked for again only on a reset. */
  async render({ reset = false } = {}) {
    if (reset) {
      const tokens = { name: "tokens", tools: {} };
      Hooks.callAll("getSceneControlButtons", { tokens });
      tools = Object.values(tokens.tools).filter(({ visible }) => visible !== false);
    }
    bar.replaceChildren(...tools.toSorted((a, b) => a.order - b.order).map(buttonFor));
    document.querySelector("#board").after(bar);
  },
};
