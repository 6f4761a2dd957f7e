/** Each card in the log asks the rules again after any change, and nearly always asks what it did before. */

/**
 * Keeps the latest answers of a call of the rules. They depend on its input alone, so none can go stale.
 * @template Input, Answer
 * @param {number} most  How many answers to keep.
 * @param {(input: Input) => Answer} ask
 * @returns {(input: Input) => Answer}  Its callers share each answer, and must not change it.
 */
export function remembered(most, ask) {
  /** @type {Map<string, Answer>} */
  const answers = new Map();
  return (input) => {
    const key = JSON.stringify(input);
    const answer = answers.get(key) ?? ask(input);
    answers.delete(key);
    answers.set(key, answer);
    if (answers.size > most) answers.delete(answers.keys().next().value ?? "");
    return answer;
  };
}
