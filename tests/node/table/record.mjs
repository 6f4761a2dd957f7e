/** What the server has seen of each fighter, with all that compacting and typing have since written over. */

import { getProperty, LEVELS } from "../../host/changes.mjs";
import { allEntries, entriesOf } from "./ledgers.mjs";
import { NAMES, PATHS, START } from "./table.mjs";

/** The longest that any history takes, in milliseconds. */
const ROUND_TRIP = 600;

const ledgerOf = (actor) => actor.flags["heave-ho"]?.ledger ?? {};

export class ServerRecord {
  /** For each fighter, every entry as it was last stored. */
  #entries = Object.fromEntries(NAMES.map((name) => [name, new Map()]));
  /** For each fighter's totals, what each may now be with nothing counted. */
  starts = Object.fromEntries(
    NAMES.map((name) => [name, { hp: [START.hp], fp: [START.fp], javelins: [START.javelins] }]),
  );

  /** The ids of the cards that came after their authors had lost their fighters. */
  #late = new Set();
  #hasChangedHands = false;
  /** When each of the players' cards reached the server. */
  #arrivals = new Map();
  /** The ids of the cards that the GM may not yet have seen, as she took their fighter away and closed the page. */
  #crossed = new Set();

  constructor(server) {
    this.actors = server.world.actors;
    server.onWrite = (write, client) => {
      const { now } = client.table?.clock ?? {};
      if (write.type === "update" && NAMES.includes(write.actor)) this.#note(write, now);
      if (write.type === "message" && !client.user.isGM)
        this.#noteCards(write.data.flags["heave-ho"].card, client.user, now);
    };
  }

  #noteCards(card, user, now) {
    for (const { id, by } of [card.data?.cards ?? card].flat()) {
      this.#arrivals.set(id, now);
      if (this.actors[by?.name]?.ownership[user.id] < LEVELS.OWNER) this.#late.add(id);
    }
  }

  /** Whether its player lost its fighter in the middle of the step, so that the card or its entry was refused. */
  isCutOff({ id, by, change }) {
    return (
      this.#late.has(id) ||
      (this.#hasChangedHands && id.endsWith("_ann") && Boolean(change) && !this.#entries[by.name].has(id))
    );
  }

  /** Whether it crossed a change of ownership on the way, so that no GM may have seen it while it was rightful. */
  hasCrossed({ id }) {
    return this.#crossed.has(id);
  }

  #note({ actor: name, data }, now) {
    const actor = this.actors[name];
    this.#hasChangedHands ||= "ownership" in data;
    for (const [id, arrival] of "ownership" in data ? this.#arrivals : []) {
      if (now - arrival <= ROUND_TRIP) this.#crossed.add(id);
    }
    const { entries = {}, counted } = ledgerOf(actor);
    for (const id of Object.keys(data.flags?.["heave-ho"]?.ledger?.entries ?? {})) {
      if (entries[id]?.at !== undefined) this.#entries[name].set(id, { facts: [], ...entries[id], id });
    }
    const keys = { hp: "k_hp", fp: "k_fp", javelins: "k_item~20~Javelin" };
    for (const [total, key] of Object.entries(keys)) {
      const value = getProperty(data, PATHS[total]);
      const { lost = 0, isCut } = counted?.actor?.[key] ?? {};
      // A typed figure stands for the hits that the sheet held at that moment. A gain past the maximum is forfeit.
      if (value !== undefined && !data.flags) this.starts[name][total] = [value + lost];
      else if (value !== undefined && isCut) this.starts[name][total].push(value + lost);
    }
  }

  /** Oldest first. */
  compacted(name) {
    const stored = new Set(allEntries(this.actors[name]).map(({ id }) => id));
    const gone = [...this.#entries[name].values()].filter(({ id }) => !stored.has(id));
    return gone.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  }

  /** The ids of the entries that are stored still, though the summary's wounds hold them. */
  summarised(name) {
    const kept = Object.values(ledgerOf(this.actors[name]).summaries ?? {}).flatMap(([summary]) => summary.kept);
    return kept.filter((id) => this.#entries[name].get(id)?.facts.some(({ wound }) => wound));
  }

  /** The entries that count, with those in the summary. */
  counting(name) {
    const actor = this.actors[name];
    const undone = Object.values(ledgerOf(actor).summaries ?? {}).flatMap(([summary]) => summary.undone);
    const all = [...this.compacted(name).filter(({ id }) => !undone.includes(id)), ...entriesOf(actor)];
    return all.sort((a, b) => a.at - b.at);
  }
}
