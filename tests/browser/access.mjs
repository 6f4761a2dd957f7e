/** Checks what is on screen with axe-core, in both themes and in a narrow chat column. */

import axe from "axe-core";
import { expect } from "./table.mjs";

/** The inside of one of our windows. The frame around it is Foundry's, and is not checked. */
export const WINDOW = ".heave-ho-window > .window-content";

export async function expectAccessible({ page }, selector) {
  await expect(page.locator(selector).first()).toBeAttached();
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async (include) => {
    const found = [];
    document.querySelector("#sidebar").style.width = "230px";
    for (const details of document.querySelectorAll(`:is(${include}) details`)) details.open = true;
    for (const theme of ["theme-light", "theme-dark"]) {
      document.body.className = theme;
      // Preloading would ask for the web font that an installed system's styles import.
      const options = { preload: false, rules: { region: { enabled: false } } };
      const { violations } = await globalThis.axe.run(include, options);
      found.push(...violations.map(({ id, nodes }) => `${theme}, ${id}: ${nodes[0].html.slice(0, 160)}`));
    }
    const overflowing = [...document.querySelectorAll(include)].filter(
      ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1,
    );
    return [...found, ...overflowing.map(({ textContent }) => `too wide: ${textContent.trim().slice(0, 80)}`)];
  }, selector);
  expect(faults).toEqual([]);
}
