/** Drawing cards. Each feature adds sections to the kinds of card that it has something to say on. */

/** @import { Card } from "./card.mjs" */
/** @import { Posted } from "../../combat/cards/thread.mjs" */

import { ancestorsOf, followChat, isGenuine, postedIn, recentCards } from "../../combat/cards/thread.mjs";
import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { faultIn } from "../../core/storage.mjs";
import { keepNewestInView } from "../../foundry/chat-log.mjs";
import { areDiceRolling, diceBefore, diceLanded, watchDice } from "../../foundry/dice-so-nice.mjs";
import { fieldsHtml, readInto } from "../fields.mjs";
import { delegate, element, keepKeysIn, redraw, render } from "../templates.mjs";
import { cardOn, isHiddenFromUser, mayInspect, nameOf } from "./card.mjs";

/**
 * A button acts on the very values that were drawn with it, so it cannot do other than it shows.
 * @typedef {{label: string, run: () => unknown, primary?: boolean, isMinor?: boolean, isBarred?: boolean, hint?: string}} Button
 */

/**
 * @typedef {object} Section
 * @property {string} [title]
 * @property {{text: string, tone: "good" | "bad" | "plain"}} [verdict]
 * @property {string[]} [lines]
 * @property {import("../../core/language.mjs").WorkingLine[]} [working]
 * @property {import("../fields.mjs").Field[]} [fields]  They edit the card's draft.
 * @property {object} [values]  What the fields show, if not the draft.
 * @property {Button[]} [buttons]
 * @property {boolean} [isSuperseding]  Whether the host's own buttons on the message no longer apply.
 */

/**
 * @template [Data=Foreign]
 * @callback Painter
 * @param {Posted<Data>} posted
 * @param {Record<string, Foreign>} draft  What this user has picked on the card, until a reload.
 * @returns {Section[]}
 */

/** @type {{kind: string, paint: Painter}[]} */
const painters = [];

/** @type {WeakMap<ChatMessage, Record<string, Foreign>>} */
const drafts = new WeakMap();

/** @type {WeakSet<ChatMessage>} Cards with a click under way; a redraw must not allow a second. */
const busy = new WeakSet();

/** @type {WeakMap<Element, () => void>} */
const redrawers = new WeakMap();

/** @param {string} kind  A kind of card, or "*" for all. @param {Painter} paint */
export function addPainter(kind, paint) {
  painters.push({ kind, paint });
}

/** @param {ChatMessage} message @returns {Record<string, Foreign>} */
function draftOn(message) {
  if (!drafts.has(message)) drafts.set(message, {});
  return drafts.get(message) ?? {};
}

/** @type {Painter} */
export function sectionsFor(posted, draft) {
  return painters
    .filter(({ kind }) => kind === posted.card.kind || kind === "*")
    .flatMap(({ paint }) => paint(posted, draft));
}

/** @param {Posted} posted @returns {string} */
export function titleOf(posted) {
  return painters.find(({ kind }) => kind === posted.card.kind)?.paint(posted, {})[0]?.title ?? "";
}

/** @param {Section[]} sections @returns {Section[]}  With any that has only minor buttons joined to the one before. */
function merged(sections) {
  /** @type {Section[]} */
  const kept = [];
  for (const section of sections) {
    const [last, { buttons, ...rest }] = [kept.at(-1), section];
    if (last && Object.keys(rest).length === 0 && buttons?.every(({ isMinor }) => isMinor))
      last.buttons = [...(last.buttons ?? []), ...buttons];
    else kept.push(section);
  }
  return kept;
}

/** A message can give any speaker, so a card names its own token where that differs. @param {Card} card @param {ChatMessage} message @returns {Section[]} */
function whoseCard({ by }, { speaker }) {
  const name = nameOf(by);
  return by.uuid && speaker.alias !== name && !isHiddenFromUser(by) ? [{ lines: [t("card.for", { name })] }] : [];
}

/** @param {ChatMessage} message @returns {Section[]} */
function sectionsOf(message) {
  const card = cardOn(message);
  if (!card) return [{ lines: [t(faultIn(message.flags[ID].card) === "newerData" ? "card.newer" : "card.damaged")] }];
  if (!isGenuine({ card, message })) return [{ lines: [t("card.forged")] }];
  try {
    return [...whoseCard(card, message), ...merged(sectionsFor({ card, message }, draftOn(message)))];
  } catch (error) {
    console.warn(`${ID} | A card could not be drawn.`, error);
    return [{ lines: [t("card.damaged")] }];
  }
}

/** @param {ChatMessage} message @returns {HTMLElement} */
function drawCard(message) {
  const root = element("div", "heave-ho heave-ho-card");
  root.dataset.heaveHoMessage = message.id;
  keepKeysIn(root);
  /** @type {Section[]} */
  let sections = [];
  const draw = () => {
    sections = sectionsOf(message);
    const views = sections.map(({ working, fields, values = draftOn(message), ...section }) => ({
      ...section,
      working: render("working", { lines: working }),
      fields: fields && fieldsHtml(fields, values, { hints: false }),
    }));
    root.classList.toggle(
      "heave-ho-superseding",
      sections.some(({ isSuperseding }) => isSuperseding),
    );
    redraw(root, render("card", { sections: views }));
  };
  const drawInLog = () => {
    keepNewestInView();
    draw();
  };
  delegate(root, "change", "[name]", (control) => {
    readInto(control, draftOn(message));
    draw();
  });
  delegate(root, "click", "[data-button]", async (button) => {
    if (busy.has(message)) return;
    busy.add(message);
    const section = sections[Number(button.parentElement?.dataset.section)];
    await attempt(() => section.buttons?.[Number(button.dataset.button)].run());
    await diceLanded();
    busy.delete(message);
    drawInLog();
  });
  redrawers.set(root, drawInLog);
  draw();
  return root;
}

/**
 * @param {Card} card
 * @returns {boolean}  Whether we rolled it for a token whose numbers this user may not see.
 */
const hasSecretRoll = (card) => !card.data.fromSheet && !mayInspect(card.by);

/**
 * @param {ChatMessage} message
 * @returns {boolean}
 */
const hasSecretDice = (message) => postedIn(message).some(({ card }) => card.by.uuid !== "" && hasSecretRoll(card));

/**
 * A card with no dice of its own can still tell how an earlier roll came out.
 * @param {HTMLElement} html
 * @param {Promise<unknown>} landing
 */
async function hideUntil(html, landing) {
  html.style.display = "none";
  await landing;
  keepNewestInView();
  html.style.removeProperty("display");
}

/** @param {ChatMessage} message @param {HTMLElement} html */
async function onRender(message, html) {
  const [card, content] = [cardOn(message), html.querySelector(".message-content")];
  if (!(card || message.flags[ID]?.card) || !content || !message.isContentVisible) return;
  // The host's own text gives the numbers of a roll that we made. Its message stays as it is.
  if (card && hasSecretRoll(card)) content.replaceChildren();
  const landing = diceBefore(message);
  if (landing) await hideUntil(html, landing);
  if (!isLoaded() && !(await engineReady)) return;
  if (html.isConnected) keepNewestInView();
  for (const stale of content.querySelectorAll(".heave-ho-card, .heave-ho-fallback")) stale.remove();
  content.append(drawCard(message));
}

/** @type {Set<string>} */
const stale = new Set();

/** Redraws cards in place, once for any number of changes in a moment. @param {Iterable<Posted>} cards */
function redrawCards(cards) {
  const isFirst = stale.size === 0;
  for (const { message } of cards) stale.add(message.id);
  if (!isFirst || stale.size === 0) return;
  setTimeout(async () => {
    // A card tells how its replies came out.
    while (areDiceRolling()) await diceLanded();
    const ids = new Set(stale);
    stale.clear();
    for (const root of drawnCards()) if (ids.has(root.dataset.heaveHoMessage ?? "")) redrawers.get(root)?.();
  });
}

/** @returns {HTMLElement[]}  Our cards on screen; in v14 a chat log can be in a browser window of its own. */
function drawnCards() {
  const windows = [...foundry.applications.instances.values()].filter((app) => app.rendered);
  const documents = new Set([document, ...windows.map((app) => app.element.ownerDocument)]);
  return [...documents].flatMap((page) => /** @type {HTMLElement[]} */ ([...page.querySelectorAll(".heave-ho-card")]));
}

export function registerCards() {
  watchDice((message) => message.flags[ID]?.diceShown === true || hasSecretDice(message));
  Hooks.on("renderChatMessageHTML", (message, html) => void onRender(message, html));
  Hooks.on(`${ID}.settingsChanged`, (key) => {
    if (key === "rules") for (const root of drawnCards()) redrawers.get(root)?.();
  });
  // An open card shows what its buttons would do now.
  for (const hook of [
    "updateActor",
    "deleteActor",
    "updateToken",
    "deleteToken",
    // A game system may keep a user's modifiers for the next roll on the user.
    "updateUser",
    "updateScene",
    "updateCombat",
    "updateWall",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
  ]) {
    Hooks.on(hook, () => isLoaded() && redrawCards(recentCards()));
  }
  followChat((message) => {
    const cards = isLoaded() ? postedIn(message) : [];
    // Only the newest damage card offers to resolve them all.
    if (cards.length > 0)
      redrawCards([...cards.flatMap(({ card }) => ancestorsOf(card)), ...recentCards("damage").slice(-2)]);
  });
}
