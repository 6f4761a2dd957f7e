/** A card's element in the chat log: drawing its sections, and acting on its fields and buttons. */

/** @import { CardButton, Draft, Layout, Section } from "./section.mjs" */

import { percent } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { whileUnchanged } from "../../core/reading.mjs";
import { keepNewestInView } from "../../foundry/chat-log.mjs";
import { areDiceRolling, diceLanded } from "../../foundry/dice-so-nice.mjs";
import { openPages } from "../../foundry/pages.mjs";
import { actOnClick } from "../clicks.mjs";
import { delegate, element, keepKeysIn, redraw } from "../dom.mjs";
import { assertNumbers, fieldsHtml, readInto } from "../fields.mjs";
import { renderPortrait, renderWorking, template } from "../templates.mjs";

/** One click makes several writes. Cards are redrawn once it has ended, unless it takes longer than this. */
const CLICK_MS = 250;

const renderCard = template("ui/cards/card.hbs", { portrait: renderPortrait });

/** @type {WeakMap<ChatMessage, Draft>} */
const drafts = new WeakMap();

/**
 * The cards with a click under way. A redraw must not allow a second.
 * @type {Set<ChatMessage>}
 */
const busy = new Set();

/** How many steps are under way, from a card or from anywhere else. */
let stepsUnderway = 0;

/** @returns {boolean}  Whether more writes of one click are still to come. */
const isMidClick = () => busy.size + stepsUnderway > 0;

/** @type {WeakMap<Element, ChatMessage>} */
const messages = new WeakMap();

/** @type {WeakMap<Element, () => void>} */
const redrawers = new WeakMap();

/**
 * Each message's cards, so that a redraw need not search a long log. A message can be in several logs.
 * @type {WeakMap<ChatMessage, WeakRef<Element>[]>}
 */
const roots = new WeakMap();

/**
 * @param {ChatMessage} message
 * @returns {Element[]}
 */
const rootsOf = (message) => (roots.get(message) ?? []).flatMap((root) => root.deref() ?? []);

/**
 * @param {ChatMessage} message
 * @param {boolean} isBusy
 */
function setBusy(message, isBusy) {
  if (isBusy) busy.add(message);
  else busy.delete(message);
  for (const root of rootsOf(message)) root.classList.toggle("heave-ho-busy", isBusy);
}

/**
 * The messages that are about to be redrawn.
 * @type {Set<ChatMessage>}
 */
const stale = new Set();

/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextRedraw;

/**
 * It watches the exchanges that a change has borne on, since only those in view are redrawn.
 * @type {IntersectionObserver | undefined}
 */
let watcher;

/**
 * The exchanges that are in view, as far as it has reported.
 * @type {WeakSet<Element>}
 */
const inView = new WeakSet();

/**
 * The cards that have been drawn since their last change, as a new message's is.
 * @type {WeakSet<Element>}
 */
const upToDate = new WeakSet();

/**
 * The cards whose first draw waits for the end of a click. Foundry may not have put them in a log by then.
 * @type {WeakSet<Element>}
 */
const undrawn = new WeakSet();

/** @param {ChatMessage} message */
function markStale(message) {
  stale.add(message);
  for (const root of rootsOf(message)) upToDate.delete(root);
}

/**
 * @param {Section[]} sections
 * @returns {Section[]}  With any that has only minor buttons joined to the one before.
 */
function joined(sections) {
  /** @type {Section[]} */
  const kept = [];
  for (const section of sections) {
    const last = kept.at(-1);
    const { buttons, ...rest } = section;
    const isOnlyMinor = Object.keys(rest).length === 0 && buttons?.every(({ isMinor }) => isMinor);
    if (last && buttons && isOnlyMinor)
      kept[kept.length - 1] = { ...last, buttons: [...(last.buttons ?? []), ...buttons] };
    else kept.push(section);
  }
  return kept;
}

/**
 * A redraw between a press and its release would take the control away, and the click with it.
 * @param {HTMLElement} root
 * @param {() => void} draw
 * @returns {() => void}  It draws at once, or else as soon as the click has been made.
 */
function betweenPresses(root, draw) {
  let isPressed = false;
  let isDue = false;
  const drawOrWait = () => {
    isDue = isPressed;
    if (!isPressed) draw();
  };
  const release = () => {
    isPressed = false;
    if (isDue) drawOrWait();
  };
  delegate(root, "pointerdown", "button, input, label, summary", () => {
    isPressed = true;
    const press = new AbortController();
    const end = () => {
      press.abort();
      setTimeout(release);
    };
    for (const type of ["pointerup", "pointercancel"]) {
      root.ownerDocument.addEventListener(type, end, { capture: true, signal: press.signal });
    }
  });
  return drawOrWait;
}

/**
 * @param {HTMLElement} control
 * @param {Section[]} drawn
 * @param {Section[]} current  They differ from those drawn if this very click has ended the typing in a field.
 * @returns {CardButton | undefined}  None if what was typed has changed which buttons there are.
 */
function buttonFor(control, drawn, current) {
  const place = Number(control.parentElement?.dataset.section);
  const buttons = current[place]?.buttons;
  const isSameRow = current.length === drawn.length && buttons?.length === drawn[place].buttons?.length;
  return isSameRow ? buttons?.[Number(control.dataset.button)] : undefined;
}

/**
 * @param {Section} section
 * @param {number} index
 * @param {Draft} draft
 * @returns {object}  For the template.
 */
function viewOf({ working, fields, values, buttons, ...section }, index, draft) {
  return {
    ...section,
    index,
    working: renderWorking({ lines: working, isOpen: section.layout?.place === "collapsed" }),
    fields: fields && fieldsHtml(fields, values ?? draft, { hints: false }),
    buttons: buttons?.map((button) => ({
      ...button,
      odds: [button.note, typeof button.chance === "number" && percent(button.chance)].filter(Boolean).join(" · "),
    })),
  };
}

/**
 * @param {Section[]} sections
 * @param {Draft} draft
 * @returns {string}
 */
function cardHtml(sections, draft) {
  /** @param {Layout["place"]} place */
  const viewsIn = (place) =>
    sections.flatMap((section, index) =>
      (section.layout?.place ?? "body") === place ? viewOf(section, index, draft) : [],
    );
  return renderCard({
    body: viewsIn("body"),
    footer: viewsIn("footer"),
    hasWorking: sections.some(({ layout }) => layout?.place === "collapsed"),
    collapsed: draft.wantsWorking ? viewsIn("collapsed") : [],
  });
}

/**
 * @param {ChatMessage} message
 * @param {(draft: Draft) => Section[]} paint  It is called again for each redraw.
 * @param {{frame: HTMLElement | null, first: ChatMessage}} place  The message's element in a log, and the first message of its exchange.
 * @returns {HTMLElement}
 */
export function drawCard(message, paint, { frame, first }) {
  // What is picked on an exchange's card must outlast its move to a newer message.
  const draft = drafts.get(first) ?? {};
  drafts.set(first, draft);
  const root = element("div", "heave-ho heave-ho-card");
  root.dataset.heaveHoMessage = message.id;
  keepKeysIn(root);

  /** @type {Section[]} */
  let sections = [];
  let isEdited = false;
  const draw = betweenPresses(root, () => {
    isEdited = false;
    upToDate.add(root);
    undrawn.delete(root);
    sections = joined(whileUnchanged(() => paint(draft)));
    const isSuperseding = sections.some((section) => section.isSuperseding);
    root.classList.toggle("heave-ho-superseding", isSuperseding);
    const isHidden = sections.some(({ hidesMessage }) => hidesMessage);
    frame?.classList.toggle("heave-ho-merged", isHidden);
    frame?.classList.toggle(
      "heave-ho-exchange",
      sections.some(({ layout }) => layout),
    );
    redraw(root, isHidden ? "" : cardHtml(sections, draft));
  });
  const drawInLog = () => {
    keepNewestInView();
    draw();
  };

  // An exchange's Working is most of its card, and is drawn only once someone has opened it.
  const showWorking = () => {
    if (!root.querySelector(".heave-ho-steps") || root.querySelector(".heave-ho-steps > section")) return;
    draft.wantsWorking = true;
    draw();
  };
  root.addEventListener("toggle", showWorking, { capture: true });
  delegate(root, "change", "[name]", (control) => {
    readInto(control, draft);
    isEdited = true;
    if (control.matches("select, [type=checkbox]")) draw();
    // A typed field changes as the focus leaves it, and the focus has yet to arrive anywhere.
    else setTimeout(draw);
  });
  /** @param {HTMLElement} button */
  const run = (button) => {
    assertNumbers(
      sections.flatMap(({ fields = [] }) => fields),
      draft,
    );
    return buttonFor(button, sections, isEdited ? joined(paint(draft)) : sections)?.run();
  };
  delegate(root, "click", "[data-button]", async (button, click) => {
    if (busy.has(message)) return;
    setBusy(message, true);
    await actOnClick(click, () => attempt(() => run(button)));
    await diceLanded();
    setBusy(message, false);
    markStale(message);
    await redrawStale();
  });
  redrawers.set(root, drawInLog);
  messages.set(root, message);
  roots.set(
    message,
    [...rootsOf(message), root].map((own) => new WeakRef(own)),
  );
  // A step's card is posted before its change is made, and would show a state that is about to pass.
  if (frame && isMidClick()) {
    frame.classList.add("heave-ho-merged");
    undrawn.add(root);
    redrawCards([{ message }]);
  } else draw();
  return root;
}

/** @param {Element[]} cards */
function redrawTogether(cards) {
  whileUnchanged(() => {
    for (const root of cards) redrawers.get(root)?.();
  });
}

export function redrawAllCards() {
  redrawTogether(openPages().flatMap((page) => [...page.querySelectorAll(".heave-ho-card")]));
}

async function redrawStale() {
  clearTimeout(nextRedraw);
  // A card tells how its replies came out.
  while (areDiceRolling()) await diceLanded();
  /** @param {Element} root */
  const isDue = (root) => undrawn.has(root) || (root.isConnected && !upToDate.has(root));
  const due = [...stale].flatMap(rootsOf).filter(isDue);
  stale.clear();
  redrawTogether(due);
}

/**
 * Redraws cards in place, once for any number of changes in a moment.
 * @param {Iterable<{message: ChatMessage}>} cards
 */
export function redrawCards(cards) {
  const isFirst = stale.size === 0;
  for (const { message } of cards) markStale(message);
  if (isFirst && stale.size > 0) nextRedraw = setTimeout(redrawStale, isMidClick() ? CLICK_MS : 0);
}

/**
 * @template Result
 * @param {() => Promise<Result>} step  It makes several writes, which lead to one redraw at its end.
 * @returns {Promise<Result>}
 */
export async function withOneRedraw(step) {
  stepsUnderway += 1;
  try {
    return await step();
  } finally {
    stepsUnderway -= 1;
    if (!isMidClick()) redrawStale();
  }
}

/** @param {IntersectionObserverEntry[]} changes */
function noteSeen(changes) {
  for (const { target: root, isIntersecting } of changes) {
    const message = messages.get(root);
    if (isIntersecting) inView.add(root);
    else inView.delete(root);
    if (isIntersecting && message && !upToDate.has(root)) redrawCards([{ message }]);
    else if (!isIntersecting && (upToDate.has(root) || !root.isConnected)) watcher?.unobserve(root);
  }
}

/**
 * Redraws exchanges only once they are in view, since the log shows few of those that a change bears on.
 * @param {{message: ChatMessage}[]} cards
 */
export function redrawOnceSeen(cards) {
  watcher ??= new IntersectionObserver(noteSeen);
  /** @param {Element} root  An observer does not reach into a detached window. */
  const canWait = (root) => !inView.has(root) && root.ownerDocument === document && root.closest(".heave-ho-exchange");
  for (const card of cards) {
    const shown = rootsOf(card.message).filter((root) => root.isConnected);
    if (!shown.every(canWait)) redrawCards([card]);
    for (const root of shown.filter(canWait)) {
      upToDate.delete(root);
      watcher.observe(root);
    }
  }
}
