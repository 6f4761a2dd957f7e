/** Making, redrawing and listening to elements. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
export const paragraph = (text) => Object.assign(element("p", ""), { textContent: text });

/**
 * @param {Foreign} html  What a render hook gives: an element, or jQuery for an application of the older kind.
 * @returns {HTMLElement}
 */
export const elementOf = (html) => (html.jquery ? html[0] : html);

/**
 * What each element was last drawn from, until someone types in it.
 * @type {WeakMap<EventTarget, string>}
 */
const drawn = new WeakMap();

/** @this {EventTarget} */
function forgetDrawn() {
  drawn.delete(this);
}

/**
 * Redraws `parent`, and keeps the keyboard's place and what was expanded.
 * @param {HTMLElement} parent
 * @param {string} html
 */
export function redraw(parent, html) {
  // A needless redraw would lose a click that is half made, or close an open list.
  if (drawn.get(parent) === html) return;
  drawn.set(parent, html);
  parent.addEventListener("input", forgetDrawn, { capture: true });
  if (!parent.hasChildNodes()) {
    parent.innerHTML = html;
    return;
  }
  const focusable = () => [...parent.querySelectorAll("button, input, select, summary")];
  // After a click by mouse, a later Space must not press whichever button has taken that place.
  const focused = parent.contains(parent.ownerDocument.activeElement) ? focusable() : [];
  const place = focused.findIndex((control) => control.matches(":focus-visible"));
  const open = [...parent.querySelectorAll("details[open]")].map((details) => details.className);
  parent.innerHTML = html;
  for (const details of parent.querySelectorAll("details")) details.open ||= open.includes(details.className);
  if (place < 0) return;
  const next = /** @type {HTMLElement | undefined} */ (focusable()[place] ?? focusable().at(-1));
  (next ?? parent).focus({ preventScroll: true });
}

/**
 * Listens for an event on whatever matches `selector` inside `parent`, now or after a redraw.
 * @param {HTMLElement} parent
 * @param {string} type
 * @param {string} selector
 * @param {(target: HTMLElement, event: Foreign) => unknown} listener
 */
export function delegate(parent, type, selector, listener) {
  parent.addEventListener(type, (event) => {
    const target = /** @type {HTMLElement} */ (event.target).closest(selector);
    // The second click of a double click would press whatever the first has drawn in that place.
    const isRepeat = type === "click" && /** @type {MouseEvent} */ (event).detail > 1;
    if (target && !isRepeat) listener(/** @type {HTMLElement} */ (target), event);
  });
}

/**
 * Foundry takes Tab and Space for itself unless a field has the focus, so our buttons could not be reached.
 * @param {HTMLElement} root
 */
export function keepKeysIn(root) {
  root.tabIndex = -1;
  root.addEventListener("keydown", (event) => {
    const isOnControl = event.target !== root && /** @type {Element} */ (event.target).matches(":focus-visible");
    if (event.key === "Tab" || (isOnControl && [" ", "Enter"].includes(event.key))) event.stopPropagation();
  });
}
