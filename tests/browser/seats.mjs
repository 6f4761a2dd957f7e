/**
 * The browser profiles that a worker's tests take in turn. A profile keeps its downloaded and compiled scripts, as a
 * returning player's does, which halves the loading of a page. Nothing that a page has stored is kept.
 */

export class Seats {
  #free = [];

  constructor(browser, origin) {
    Object.assign(this, { browser, origin });
  }

  /** Its blank page keeps the process, and so the compiled scripts, alive between tests. */
  async #newProfile() {
    const blank = await (await this.browser.newContext()).newPage();
    await blank.goto(`${this.origin}/blank`);
    return blank;
  }

  /**
   * With `isNew`, the profile has never been used and is never used again, so a test may change the files that it loads.
   * @returns A page, and the function that closes it.
   */
  async take({ isNew = false } = {}) {
    if (isNew) {
      const context = await this.browser.newContext();
      return { page: await context.newPage(), leave: () => context.close() };
    }
    const blank = this.#free.pop() ?? (await this.#newProfile());
    const page = await blank.context().newPage();
    const leave = async () => {
      await page.close();
      await blank.evaluate(() => localStorage.clear());
      this.#free.push(blank);
    };
    return { page, leave };
  }
}
