/** A stored ledger, read without the referee, so that tests have a second opinion on which entries count. */

/** Oldest first. */
export function allEntries({ flags }) {
  const entries = Object.entries(flags["heave-ho"]?.ledger?.entries ?? {}).filter(([, { at }]) => at !== undefined);
  return entries
    .map(([id, entry]) => ({ facts: [], ...entry, id }))
    .sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
}

export const slotOf = ({ slot }) => slot && [slot.of, slot.name, slot.number].join();
const isEarlier = (a, b) => (a.slot.attempt - b.slot.attempt || (a.id < b.id ? -1 : 1)) < 0;

/** Those that count. */
export function entriesOf(actor) {
  const entries = allEntries(actor);
  const voided = (id) => entries.filter((entry) => entry.id === id && !counts(entry));
  const holds = ({ step, losses }) =>
    losses ? losses.entries.flatMap(voided).reduce((sum, { hp }) => sum + hp, 0) <= losses.spare : !voided(step).length;
  const isRival = (one, other) =>
    one.slot.of === other.slot.of &&
    (slotOf(one) === slotOf(other) || `${one.slot.name} ${other.slot.name}` === "rollWithBlow defense");
  const isBeaten = (entry) =>
    entries
      .filter(
        (rival) => rival !== entry && rival.slot && entry.slot && isRival(rival, entry) && isEarlier(rival, entry),
      )
      .filter((rival) => !rival.restsOn?.some(({ step }) => step === entry.id))
      .some(
        (rival) => (rival.slot.name === entry.slot.name && rival.slot.attempt === entry.slot.attempt) || counts(rival),
      );
  const counts = (entry) =>
    !entry.undone && !isBeaten(entry) && [{ step: entry.parent }, ...(entry.restsOn ?? [])].every(holds);
  const counting = entries.filter(counts);
  const reverted = factsIn(counting, "reverts");
  return counting.filter(({ id }) => !reverted.includes(id));
}

/** The data of each fact of one kind that some entries have. */
export const factsIn = (entries, kind) => entries.flatMap(({ facts }) => facts.flatMap((fact) => fact[kind] ?? []));
