/** A stored ledger, read without the referee, so that tests have a second opinion on which entries count. */

/** Oldest first. */
export function allEntries({ flags }) {
  const entries = Object.entries(flags["heave-ho"]?.ledger?.entries ?? {});
  return entries.map(([id, entry]) => ({ facts: [], ...entry, id })).sort((a, b) => a.at - b.at);
}

const slotOf = ({ slot }) => slot && [slot.of, slot.name, slot.number].join();
const isEarlier = (a, b) => (a.slot.attempt - b.slot.attempt || a.takenAt - b.takenAt || (a.id < b.id ? -1 : 1)) < 0;

/** Those that count. */
export function entriesOf(actor) {
  const entries = allEntries(actor);
  const voided = (id) => entries.filter((entry) => entry.id === id && !counts(entry));
  const holds = ({ step, losses }) =>
    losses ? losses.entries.flatMap(voided).reduce((sum, { hp }) => sum + hp, 0) <= losses.spare : !voided(step).length;
  const isBeaten = (entry) =>
    entries
      .filter((rival) => rival !== entry && rival.slot && slotOf(rival) === slotOf(entry) && isEarlier(rival, entry))
      .some((rival) => rival.slot.attempt === entry.slot.attempt || counts(rival));
  const counts = (entry) =>
    !entry.undone && !isBeaten(entry) && [{ step: entry.parent }, ...(entry.restsOn ?? [])].every(holds);
  return entries.filter(counts);
}

/** The data of each fact of one kind that some entries have. */
export const factsIn = (entries, kind) => entries.flatMap(({ facts }) => facts.flatMap((fact) => fact[kind] ?? []));
