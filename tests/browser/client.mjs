/** One user's browser at the table. It acts by mouse and keyboard, and counts what it does. */

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** Both installed systems' styles import a web font, which the stand-in has the browser refuse. */
const REFUSED_FONT = /the stylesheet 'https:\/\/fonts\.googleapis\.com\/.*Content Security Policy/;

export const delayedBy = (ms) => (route) => setTimeout(() => route.continue().catch(() => {}), ms);

export class Client {
  errors = [];
  harmlessErrors = [REFUSED_FONT];
  actions = 0;
  holdsWrites = false;
  /** The scripts that are on their way. The page cannot tell that it waits for one. */
  loadingScripts = new Set();

  /** @param settle Waits until its whole table has come to rest. */
  constructor(page, settle = async () => {}) {
    this.page = page;
    this.settle = settle;
    page.on("request", (request) => request.resourceType() === "script" && this.loadingScripts.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      page.on(end, (request) => this.loadingScripts.delete(request));
    page.on("framenavigated", () => this.loadingScripts.clear());
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (message) => {
      const isHarmless = this.harmlessErrors.some((pattern) => pattern.test(message.text()));
      if (message.type() === "error" && !isHarmless) this.errors.push(message.text());
    });
  }

  async loaded({ rules = true } = {}) {
    await this.page.waitForFunction(() => globalThis.standIn?.isReady);
    if (rules) expect(await this.page.evaluate(() => game.modules.get("heave-ho").api.ready)).toBe(true);
    await this.page.evaluate(() => {
      globalThis.tokenNamed = (name) => canvas.tokens.placeables.find((token) => token.name === name);
    });
  }

  async reload() {
    await this.page.reload();
    await this.loaded();
    await this.settle();
  }

  /** From now on each of its writes goes to `handle`, which may hold it back. Nobody waits for those writes. */
  routeWrites(handle, options) {
    this.holdsWrites = true;
    return this.page.route("**/api/modify*", handle, options);
  }

  /** From now on each of its writes takes this long to reach the server. A click still waits for them all. */
  async delayWrites(ms) {
    await this.routeWrites(delayedBy(ms));
    this.holdsWrites = false;
  }

  /** Runs `action(token, argument)` in the page. */
  withToken(name, action, argument) {
    return this.page.evaluate(`(async () => { const result = await (${action})(tokenNamed(${JSON.stringify(name)}), ${JSON.stringify(argument)});
      return result?._source ? undefined : result; })()`);
  }

  /** Where a token is on screen, or a point some cells from it. */
  pointOf(name, offset = [0, 0]) {
    return this.withToken(
      name,
      ({ document }, [across, down]) => {
        const { x, y } = document.getCenterPoint(document._source);
        return { ...canvas.stage.toGlobal({ x: x + across * canvas.grid.size, y: y + down * canvas.grid.size }) };
      },
      offset,
    );
  }

  async #mouse(name, offset, act) {
    const { x, y } = await this.pointOf(name, offset);
    await act(x, y);
    this.actions += 1;
  }

  select(name) {
    return this.clickMap(name, [0, 0]);
  }

  clickMap(name, offset) {
    return this.#mouse(name, offset, (x, y) => this.page.mouse.click(x, y));
  }

  hover(name) {
    return this.#mouse(name, [0, 0], (x, y) => this.page.mouse.move(x, y));
  }

  async target(name) {
    await this.hover(name);
    await this.page.keyboard.press("KeyT");
  }

  /** Points at a token and presses Shift+H, which targets it and opens the attack window. */
  async aimAt(name) {
    await this.hover(name);
    await this.page.keyboard.press("Shift+KeyH");
  }

  /** Targets by script, which counts as no action and reaches a token that a window covers. */
  setTarget(name, { releaseOthers = true } = {}) {
    return this.withToken(name, (token, options) => token.setTarget(true, options), { releaseOthers });
  }

  /** Turns a status on or off by script, as a user might from the HUD. */
  async setStatus(name, status, active = true) {
    const toggle = async ({ actor }, given) => {
      await actor.toggleStatusEffect(given.status, { active: given.active });
    };
    await this.withToken(name, toggle, { status, active });
    await this.settle();
  }

  /** Changes a figure on a sheet by script, as typing it would: "HP", "FP", or the count of the item of that name. */
  async setFigure(name, figure, value) {
    const set = async ({ actor }, given) => {
      const pool = actor.system[given.figure];
      if (pool) {
        const [key, stored] = "damage" in pool ? ["damage", pool.max - given.value] : ["value", given.value];
        return actor.update({ [`system.${given.figure}.${key}`]: stored });
      }
      const [key, row] = Object.entries(actor.system.equipment.carried).find(([, own]) => own.name === given.figure);
      if (row.equipmentV2?.update) return row.equipmentV2.update({ "system.count": given.value });
      return actor.update({ [`system.equipment.carried.${key}.count`]: given.value });
    };
    await this.withToken(name, set, { figure, value });
    await this.settle();
  }

  /** Touches a token with a finger. */
  async tap(name) {
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await this.pointOf(name)] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    this.actions += 1;
  }

  async startDrag(name, offset) {
    const from = await this.pointOf(name);
    const to = await this.pointOf(name, offset);
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
  }

  async drag(name, offset) {
    const positions = () => this.withToken(name, ({ document }) => [document.x, document.y].join());
    const before = await positions();
    await this.startDrag(name, offset);
    await this.page.mouse.up();
    this.actions += 1;
    await expect.poll(positions).not.toBe(before);
    await this.settle();
  }

  /** The table is at rest before, or the click could land on an older card; and after, so that its effects show. */
  async click(locator, options) {
    await this.settle();
    await locator.click(options);
    this.actions += 1;
    await this.settle();
  }

  /** Clicks the newest button of that name. */
  press(name, within = this.page) {
    return this.click(within.getByRole("button", { name, exact: typeof name === "string" }).last());
  }

  /** Agrees to use a weapon that is not in hand, if that is asked. A test that throws twice spends no turn on a Ready. */
  async skipReady() {
    await this.settle();
    const question = this.page.locator("dialog", { hasText: "It is not in hand" });
    if (await question.count()) await this.click(question.locator("[data-action=yes]"));
  }

  /** Presses a button that saves a file, and gives the file's text. */
  async download(name) {
    const started = this.page.waitForEvent("download");
    await this.press(name);
    const download = await started;
    return readFileSync(await download.path(), "utf8");
  }

  /** Clicks one of our rows or buttons so that GGA's dialog opens before the roll. */
  shiftClick(locator) {
    return this.click(locator, { modifiers: ["Shift"] });
  }

  async choose(within, label, option) {
    await within.getByLabel(label, { exact: true }).last().selectOption(option);
    this.actions += 1;
  }

  async hud(name, button) {
    await this.#mouse(name, [0, 0], (x, y) => this.page.mouse.click(x, y, { button: "right" }));
    const hud = this.page.locator("#token-hud");
    // The attack's button and window are named for the weapon.
    if (button === "Attack") await this.click(hud.locator("[data-heave-ho=throw]"));
    else await this.press(button, hud);
    return button === "Attack" ? this.attackWindow : this.window(`${button}: ${name}`);
  }

  get attackWindow() {
    return this.page.locator("#heave-ho-throw");
  }

  /** Shows or hides the attack window's rarer fields. */
  more() {
    return this.click(this.attackWindow.locator("[data-do=more]"));
  }

  /** Unfolds the Dodges of other parts, in the defender's window. */
  otherParts() {
    return this.click(this.page.getByText("Dodge with another part"));
  }

  /** Opens the gear of the newest window, at one of its tabs. */
  async gear(tab) {
    await this.press("Setup");
    await this.tab(tab);
    return this.window("Setup");
  }

  get prompt() {
    return this.page.locator(".heave-ho-prompt");
  }

  async closeSidebar() {
    await this.page.locator("#collapse").click();
  }

  async openSheet(name) {
    await this.#mouse(name, [0, 0], (x, y) => this.page.mouse.dblclick(x, y));
    return this.page.locator(".bare-sheet, .gurps.sheet").last();
  }

  window(title) {
    return this.page.locator(".application, .window-app", {
      has: this.page.locator(".window-title", { hasText: title }),
    });
  }

  /** GGA's confirmation dialogs, of either kind of roll. */
  get rollDialog() {
    return this.page.locator(".application:has(.cr-container, .cr-damage-container)");
  }

  menu(name, entry) {
    return this.choose(this.page.locator("#toolbar"), name, { label: entry });
  }

  /** Opens the rules form at one of its tabs. */
  async rules(tab) {
    await this.menu("Settings", "Choose rules");
    await this.tab(tab);
  }

  tab(name) {
    return this.click(this.page.getByRole("tab", { name, exact: true }));
  }

  /** Picks a weapon from the attack window's whole list. */
  pickMissile(panel, option) {
    return this.choose(panel, "Weapon", option);
  }

  /** The newest card on show with that text, which may be under its Working. */
  card(text) {
    return this.page.locator(".chat-message:visible", { hasText: text }).last();
  }

  /** The newest step with that text, in the Working of a card on show. */
  step(text) {
    return this.shownMessages.locator(".heave-ho-steps > section", { hasText: text }).last();
  }

  /** Opens the Working that holds the newest step with that text, and presses a button of that step. */
  async pressInWorking(name, text = name) {
    await this.settle();
    const closed = this.step(text).locator("xpath=parent::details[not(@open)]/summary");
    if (await closed.count()) await this.click(closed);
    await this.press(name, this.step(text));
  }

  get chat() {
    return this.page.locator("#chat-log");
  }

  /** Every message in the log, with those that are folded into another's card. */
  get messages() {
    return this.chat.locator(".chat-message");
  }

  get shownMessages() {
    return this.chat.locator(".chat-message:visible");
  }

  /** Counts the messages that have reached this client, with those that its user may not see. */
  countMessages() {
    return this.page.evaluate(() => game.messages.size);
  }

  get notices() {
    return this.page.locator("#notifications");
  }

  dice(...faces) {
    return this.page.evaluate((queued) => standIn.queuedDice.push(...queued), faces);
  }

  /** Waits for the last success roll that GGA made. Its wording of one is no part of any test. */
  async expectRoll(expected) {
    const lastRoll = () =>
      this.page.evaluate(() => ({ roll: GURPS.lastTargetedRoll.rtotal, target: GURPS.lastTargetedRoll.finaltarget }));
    await expect.poll(lastRoll).toMatchObject(expected);
  }

  /** Adds one of GGA's own entries to its bucket, by its translation key, or else any text. */
  addToBucket(amount, key, data = {}) {
    return this.page.evaluate(
      (entry) => {
        const path = `GURPS.${entry.key}`;
        GURPS.ModifierBucket.addModifier(
          entry.amount,
          game.i18n.has(path) ? game.i18n.format(path, entry.data) : entry.key,
        );
      },
      { amount, key, data },
    );
  }

  bucket() {
    return this.page.evaluate(() =>
      GURPS.ModifierBucket.modifierStack.modifierList.map(({ modint, desc }) => `${modint} ${desc}`),
    );
  }

  /** The labels that are showing on one of our canvas layers. */
  labels(name = "bands") {
    return this.page.evaluate((layer) => {
      const labels = canvas.controls.getChildByName(`heave-ho.${layer}`)?.children.at(-1).children ?? [];
      return labels.filter((label) => label.visible).map((label) => label.text);
    }, name);
  }

  async expectLabels(...labels) {
    await expect.poll(() => this.labels()).toEqual(expect.arrayContaining(labels));
  }

  /** Saves a picture if SCREENSHOTS names a folder. */
  async shoot(name, locator = this.page) {
    if (!process.env.SCREENSHOTS) return;
    await this.page.waitForTimeout(400);
    await locator.screenshot({
      path: `${process.env.SCREENSHOTS}/${name}.png`,
      style: "#notifications { display: none }",
    });
  }
}
