/** The prompt over the map, which holds this user's open step while the chat log is out of sight. */

/** @import { Feature } from "../../combat/types.js" */
/** @import { CardButton, Section } from "../../ui/cards/section.mjs" */

import { cardFor, whenCardIsDrawn } from "../../combat/cards/log.mjs";
import { allRecentCards } from "../../combat/table/chat.mjs";
import { ID } from "../../core/id.mjs";
import { number, t } from "../../core/language.mjs";
import { displaySettings } from "../../core/settings.mjs";
import { isChatInSight, whenChatMoves } from "../../foundry/chat-log.mjs";
import { compareMessages } from "../../foundry/chat-order.mjs";
import { delegate, element, keepKeysIn, redraw } from "../../ui/dom.mjs";
import { template } from "../../ui/templates.mjs";

const renderFoot = template("features/prompt/foot.hbs");

/** How many of the buttons have a key by their place. */
const NUMBERED = 4;

/**
 * How many steps each message had for this user when it was last drawn. Only a batch has several.
 * @type {Map<ChatMessage, number>}
 */
const open = new Map();

/** @type {WeakSet<ChatMessage>} */
const putOff = new WeakSet();

const frame = element("section", "application heave-ho heave-ho-prompt");
const body = element("div", "heave-ho-prompt-body");
const foot = element("div", "heave-ho-prompt-foot");

/** @type {ChatMessage | undefined} */
let shown;

let isUpdateDue = false;

/** @param {CardButton} button */
const isOwn = ({ isMinor, isAnothers }) => !isMinor && !isAnothers;

/** @param {Section} section */
const isInBody = ({ layout }) => (layout?.place ?? "body") === "body";

/**
 * @param {Section} section
 * @returns {boolean}  Whether it waits for this user now. A GM can take a player's step too, but is not asked to.
 */
function isWaiting(section) {
  const isNow = isInBody(section) && (section.timing ?? "now") === "now";
  return isNow && Boolean(section.buttons?.some((button) => button.primary && isOwn(button)));
}

/** @param {Section[]} sections */
const isExchange = (sections) => sections.some(({ layout }) => layout);

/**
 * @param {Section[]} sections
 * @returns {Section[]}  What the card is about, and this user's buttons.
 */
function trimmed(sections) {
  const all = sections.filter((section) => isInBody(section) && section.buttons?.some(isOwn));
  const own = isExchange(sections) ? all : all.filter(isWaiting).slice(0, 1);
  const heading = own.some(({ title }) => title)
    ? undefined
    : sections.find(({ title, layout }) => layout?.html ?? title);
  const kept = sections.filter((section) => section === heading || own.includes(section));
  return kept.map(({ working: _working, buttons, ...section }) => ({ ...section, buttons: buttons?.filter(isOwn) }));
}

/** @returns {ChatMessage[]}  The newest first, as the eye finds them in the log. */
function waiting() {
  if (open.size === 0 || !displaySettings().prompt || isChatInSight()) return [];
  // A step that has lain open under many newer cards has been settled some other way.
  const recent = new Set(allRecentCards().map(({ message }) => message));
  return [...open.keys()]
    .filter((message) => recent.has(message) && !putOff.has(message))
    .sort(compareMessages)
    .reverse();
}

/**
 * @param {string} action
 * @returns {string}  Its first binding, such as "Shift+G".
 */
function keyFor(action) {
  const [{ key = "", modifiers = [] } = {}] = game.keybindings.get(ID, action);
  return [...modifiers, key.replace(/^(Key|Digit)/, "")].join("+");
}

function update() {
  isUpdateDue = false;
  const messages = waiting();
  if (messages[0] !== shown)
    body.replaceChildren(...messages.slice(0, 1).map((message) => cardFor(message, null, trimmed)));
  [shown] = messages;
  if (!shown) return frame.remove();
  const steps = messages.reduce((sum, message) => sum + (open.get(message) ?? 0), 0);
  const count = steps > 1 && t("prompt.count", { count: number(steps) });
  const keys = t("prompt.keys", {
    gold: keyFor("promptGold"),
    first: keyFor("prompt1"),
    last: keyFor(`prompt${NUMBERED}`),
  });
  redraw(
    foot,
    renderFoot({ count, keys: keyFor("promptGold") && keyFor("prompt1") && keys, putOffKey: keyFor("promptPutOff") }),
  );
  frame.ariaLabel = t("prompt.title");
  if (!frame.isConnected) document.body.append(frame);
}

/** Cards are drawn several at a time, and the prompt's own draw must end before it can be replaced. */
function updateSoon() {
  if (!isUpdateDue) queueMicrotask(update);
  isUpdateDue = true;
}

/**
 * @param {ChatMessage} message
 * @param {Section[]} sections  What it has just been drawn from.
 */
function noteDrawn(message, sections) {
  const all = sections.filter(isWaiting).length;
  const steps = isExchange(sections) ? Math.min(1, all) : all;
  if (steps === (open.get(message) ?? 0)) return;
  if (steps > 0) open.set(message, steps);
  else open.delete(message);
  putOff.delete(message);
  updateSoon();
}

function putOffShown() {
  if (shown) putOff.add(shown);
  updateSoon();
}

/**
 * @param {string} action
 * @param {string} key
 * @param {string} name
 * @param {() => HTMLElement | null | undefined} findButton
 */
function bindKey(action, key, name, findButton) {
  game.keybindings.register(ID, action, {
    name,
    editable: [{ key, modifiers: ["Shift"] }],
    onDown() {
      const button = shown && findButton();
      button?.click();
      return Boolean(button);
    },
  });
}

function init() {
  whenCardIsDrawn(noteDrawn);
  frame.append(body, foot);
  frame.ariaLive = "polite";
  keepKeysIn(frame);
  delegate(foot, "click", "button", putOffShown);
  bindKey("promptGold", "KeyG", "HEAVEHO.prompt.key.gold", () => body.querySelector("button.heave-ho-primary"));
  for (let place = 1; place <= NUMBERED; place += 1) {
    bindKey(
      `prompt${place}`,
      `Digit${place}`,
      `HEAVEHO.prompt.key.${place}`,
      () => body.querySelectorAll("button")[place - 1],
    );
  }
  bindKey("promptPutOff", "KeyX", "HEAVEHO.prompt.key.putOff", () => foot.querySelector("button"));
  whenChatMoves(updateSoon);
  Hooks.on(`${ID}.settingsChanged`, updateSoon);
  Hooks.on("deleteChatMessage", (message) => noteDrawn(message, []));
}

/** @type {Feature} */
export const prompting = { init };
