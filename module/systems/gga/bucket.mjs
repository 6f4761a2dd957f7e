/** Borrowing GGA's modifier bucket for one roll, and leaving it as it was found. */

import { wrap } from "../../foundry/wrap.mjs";
import { beforeActing, currentClick } from "../../ui/clicks.mjs";

/**
 * GGA reads brackets, quotes, bars, `@`, `#` and `*` in a name or a reason as commands, and writes
 * both into HTML. Their full-width forms look the same, and mean nothing.
 * @param {string} text
 * @returns {string}
 */
export function inert(text) {
  return text.replace(/[[\]"|&@#*<>\\{}]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0));
}

const stack = () => GURPS.ModifierBucket.modifierStack;

/** @type {WeakMap<MouseEvent, BucketEntry[]>} */
const entriesByClick = new WeakMap();

/** On a slow link a roll comes seconds after its click, and the user may have begun to fill the bucket for the next. */
export function noteEntriesAtClicks() {
  beforeActing((click) => entriesByClick.set(click, structuredClone(stack().modifierList)));
}

/** @returns {BucketEntry[] | null}  What the bucket held at the click that is being acted on, if there is one. */
export function entriesAtClick() {
  const click = currentClick();
  return (click && entriesByClick.get(click)) ?? null;
}

/** @param {BucketEntry[]} entries */
function putBack(entries) {
  for (const { modint, desc } of entries) stack().add(String(modint), desc, false, false);
}

/** @param {BucketEntry} entry */
function remove(entry) {
  stack().removeIndex(stack().modifierList.indexOf(entry));
}

/**
 * Runs an action with an empty bucket, and then puts back what was in it.
 * @template T
 * @param {() => Promise<T>} action
 * @returns {Promise<T>}
 */
export async function withEmptyBucket(action) {
  const before = stack().modifierList;
  stack().reset([]);
  try {
    return await action();
  } finally {
    stack().reset([...before, ...stack().modifierList]);
    GURPS.ModifierBucket.refresh();
  }
}

/** @type {Set<BucketEntry[]>} */
const collecting = new Set();
let isWrapped = false;

/** @type {(original: (...args: Foreign[]) => unknown, ...args: Foreign[]) => unknown} */
function onAdd(original, ...args) {
  const entries = [...collecting].at(-1);
  if (!entries) return original(...args);
  entries.push({ modint: Number(args[0]), desc: args[1].trim(), tagged: true });
}

/**
 * Collects what an action would put in the bucket, which stays as it is.
 * @param {() => Promise<unknown>} action
 * @returns {Promise<{result: unknown, entries: BucketEntry[]}>}
 */
export async function intercept(action) {
  if (!isWrapped) isWrapped = wrap("GURPS.ModifierBucket.addModifier", onAdd);
  /** @type {BucketEntry[]} */
  const entries = [];
  collecting.add(entries);
  try {
    return { result: await action(), entries };
  } finally {
    collecting.delete(entries);
  }
}

export class BucketLoan {
  /**
   * GGA sums two entries with one description, so an amount of ours may be part of one of the user's.
   * @type {{entry: BucketEntry, amount: number, isNew: boolean}[]}
   */
  #lent = [];

  /** @type {BucketEntry[]} */
  #setAside = [];

  /**
   * What the user has added since the click, and keeps for the next roll.
   * @type {BucketEntry[]}
   */
  #late = [];

  /**
   * The user's entries that the roll has used up.
   * @type {BucketEntry[]}
   */
  #spent = [];

  /** @type {BucketEntry[] | null} */
  #shown;

  /** @param {BucketEntry[] | null} [shown]  The only entries of the user's that the roll may take. */
  constructor(shown = null) {
    this.#shown = shown;
  }

  /** @returns {BucketEntry[]}  What the user put there: not ours, and not GGA's own for this roll. */
  userEntries() {
    return [...this.#takenEntries(), ...this.#late];
  }

  /**
   * Puts entries in, in place of those that were lent before and those of the user's that they replace.
   * @param {BucketEntry[]} entries
   * @param {(description: string) => boolean} isReplaced
   */
  apply(entries, isReplaced) {
    this.#takeBack();
    this.#restore();
    this.#holdBackLate();
    this.#setAside = stack().modifierList.filter(({ desc, tagged }) => !tagged && isReplaced(desc));
    for (const entry of this.#setAside) remove(entry);
    for (const entry of entries) this.#lend(entry);
    GURPS.ModifierBucket.refresh();
  }

  /** Call this just before the roll, which empties the bucket unless the user has pinned it. */
  noteSpent() {
    this.#spent = stack().AUTO_EMPTY ? this.#takenEntries() : [];
  }

  /** Gives the user's entries back, after a roll that does not count. */
  refund() {
    putBack(this.#spent.splice(0));
    GURPS.ModifierBucket.refresh();
  }

  /** @param {boolean} isRolled  A roll uses up the user's own entries, unless the user has pinned the bucket. */
  end(isRolled) {
    this.#takeBack();
    if (isRolled && stack().AUTO_EMPTY) this.#setAside = [];
    this.#restore();
    GURPS.ModifierBucket.refresh();
  }

  /** @returns {BucketEntry[]}  Those of the user's that go into this roll, or that ours stand in for. */
  #takenEntries() {
    return [...stack().modifierList, ...this.#setAside].flatMap((entry) => {
      const shares = this.#lent.filter((share) => share.entry === entry);
      if (entry.tagged || shares.some(({ isNew }) => isNew)) return [];
      return { ...entry, modint: shares.reduce((left, { amount }) => left - amount, entry.modint) };
    });
  }

  #holdBackLate() {
    if (!this.#shown) return;
    for (const entry of stack().modifierList.filter(({ tagged }) => !tagged)) {
      const shown = this.#shown.find(({ desc }) => desc === entry.desc);
      const modint = entry.modint - (shown?.modint ?? 0);
      if (shown && modint === 0) continue;
      this.#late.push({ ...entry, modint });
      if (shown) putBack([{ ...entry, modint: -modint }]);
      else remove(entry);
    }
  }

  /** @param {BucketEntry} entry */
  #lend({ modint, desc, tagged }) {
    const count = stack().modifierList.length;
    stack().add(String(modint), desc, false, tagged);
    const list = stack().modifierList;
    const isNew = list.length > count;
    const entry = isNew ? list.at(-1) : list.find((other) => other.desc === desc);
    if (entry) this.#lent.push({ entry, amount: modint, isNew });
  }

  #takeBack() {
    for (const { entry, amount, isNew } of this.#lent.splice(0).reverse()) {
      if (!stack().modifierList.includes(entry)) continue;
      if (isNew) remove(entry);
      else stack().add(String(-amount), entry.desc, false, entry.tagged);
    }
  }

  #restore() {
    putBack([...this.#setAside.splice(0), ...this.#late.splice(0)]);
  }
}
