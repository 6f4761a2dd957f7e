/**
 * Reading the world to draw it: what each draw has read, and the answers that need not be worked out twice.
 * Foundry may change a document in place, so no answer outlasts the synchronous call that asked for it.
 */

/** What a draw has read if any token's move or any wall can change it. Other topics are documents' UUIDs, and places. */
export const MAP = "map";

/** What a draw has read if it offers to resolve every hit that waits. */
export const ALL_HITS = "all hits";

/** What a draw has read if it counts the modifiers that this user has set up for the next roll. */
export const NEXT_ROLL = "next roll";

/**
 * The topics that the draw under way has read.
 * @type {Set<string> | null}
 */
let topics = null;

/**
 * What has been worked out while nothing can change.
 * @type {Map<string, {value: Foreign, read: Set<string>}> | null}
 */
let answers = null;

/**
 * @param {{uuid: string}} token
 * @returns {string}  The topic of where it stands and how it faces.
 */
export const placeOf = (token) => `place ${token.uuid}`;

/** @param {string} topic */
export function noteRead(topic) {
  topics?.add(topic);
}

/**
 * @template Value
 * @param {Set<string>} read  It gains the topics that `action` reads.
 * @param {() => Value} action
 * @returns {Value}
 */
export function notingReads(read, action) {
  const outer = topics;
  topics = read;
  try {
    return action();
  } finally {
    topics = outer;
  }
}

/**
 * @template Value
 * @param {() => Value} action  It must be synchronous, and write nothing.
 * @returns {Value}
 */
export function whileUnchanged(action) {
  const outer = answers;
  answers ??= new Map();
  try {
    return action();
  } finally {
    answers = outer;
  }
}

/**
 * Works a value out once within `whileUnchanged`, and each time outside it. Its callers must not change it.
 * @template Value
 * @param {string} key
 * @param {() => Value} work
 * @returns {Value}
 */
export function once(key, work) {
  if (!answers) return work();
  let answer = answers.get(key);
  if (!answer) {
    const read = new Set();
    try {
      answer = { value: notingReads(read, work), read };
    } finally {
      // A refusal is drawn too, until what caused it changes.
      if (!answer) for (const topic of read) noteRead(topic);
    }
    answers.set(key, answer);
  }
  if (topics) for (const topic of answer.read) topics.add(topic);
  return answer.value;
}
