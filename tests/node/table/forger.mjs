/** Eve, who owns only the imp. She writes whatever she likes on her own messages and on that actor. */

import { allEntries } from "./ledgers.mjs";
import { Wire } from "./network.mjs";
import { NAMES } from "./table.mjs";

const tokenOf = (name) => `Scene.field.Token.${name}`;
const refOf = (name) => ({ uuid: tokenOf(name), name, hidden: false, actor: name });

const JUNK = [null, -1, 1e300, 2 ** 31, "", "x", true, [], [null], {}, { token: {} }];

/** Every object or list within a value, with the value itself. */
const partsOf = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(partsOf)] : [];

export class Forger {
  user = { id: "eve", isGM: false };
  #count = 0;

  constructor({ server, clock, random }) {
    Object.assign(this, { server, random, down: new Wire(clock, () => 0) });
  }

  #write(write) {
    this.server.receive(this, JSON.parse(JSON.stringify(write)), () => {});
  }

  /** Puts junk in place of one of its fields. */
  #spoil(record) {
    const part = this.random.pick(partsOf(record));
    part[this.random.pick(Object.keys(part)) ?? "x"] = structuredClone(this.random.pick(JUNK));
  }

  #entry(id, entry) {
    const ledger = { version: 3, entries: { [id]: { at: this.#count, facts: [], countedOn: "actor", ...entry } } };
    if (this.random.chance(0.2)) this.#spoil(ledger.entries[id]);
    this.#write({ type: "update", actor: "Imp", data: { "flags.heave-ho.ledger": ledger } });
  }

  /** A copy of an honest card, which she passes off as that step, as its rival or as its reply. */
  #copy(stored) {
    const { pick, chance } = this.random;
    const [original, card] = [structuredClone(stored), structuredClone(stored)];
    card.by = pick([
      refOf("Imp"),
      refOf("Imp"),
      refOf("Imp"),
      original.by,
      { ...refOf("Imp"), uuid: "" },
      { uuid: "" },
    ]);
    card.id = pick([original.id, `0${this.#count}_eve`, `0${this.#count}_eve`]);
    if (chance(0.2)) card.parent = original.id;
    if (card.slot)
      card.slot = { ...card.slot, attempt: 0, subject: pick([card.slot.subject, { token: original.by }, "own"]) };
    if (card.data.strike) card.data.strike.insteadOf = original.by.uuid;
    if (chance(0.3)) this.#spoil(card);
    const seen = pick([undefined, { order: 1 }, { order: 2 ** 40 }, { order: Number.MAX_SAFE_INTEGER }]);
    const message = {
      id: `eve${this.#count}`,
      author: "eve",
      content: "",
      rolls: [],
      timestamp: 0,
      whisper: pick([[], ["eve"]]),
    };
    this.#write({ type: "message", data: { ...message, flags: { "heave-ho": { card, seen } } } });
    if (chance(0.6)) this.#entry(String(card.id), { parent: card.parent, slot: card.slot, undone: true });
  }

  #hold() {
    const { pick } = this.random;
    const hold = {
      kind: "lock",
      twoHands: true,
      holder: tokenOf(pick(["Imp", "Imp", "Ada"])),
      target: tokenOf(pick(NAMES)),
      method: "arm lock",
    };
    this.#entry(`hold${this.#count}_eve`, { facts: [{ hold }] });
  }

  forge() {
    const { pick, chance } = this.random;
    const { messages, actors } = this.server.world;
    this.#count += 1;
    const cards = messages.filter(({ author }) => author !== "eve").map(({ flags }) => flags["heave-ho"].card);
    const card = pick(cards.flatMap((own) => own.data.cards ?? own));
    const entry = pick(allEntries(actors[pick(NAMES)]));
    if (card && chance(0.7)) this.#copy(card);
    else if (entry && chance(0.6)) this.#entry(entry.id, { ...structuredClone(entry), undone: chance(0.5) });
    else this.#hold();
  }
}
