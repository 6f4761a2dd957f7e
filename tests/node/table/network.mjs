/** A server and its clients in one process, on a clock of their own, so that a history takes no real time. */

import { expand, merge } from "../../host/changes.mjs";

/** Lets every promise that can go on do so. */
const flush = () => new Promise(setImmediate);

export class Clock {
  now = 1_000_000;
  #events = [];

  /** Events at one moment happen in the order in which they were asked for. */
  at(time, event) {
    const place = this.#events.findLastIndex((other) => other.time <= time) + 1;
    this.#events.splice(place, 0, { time, event });
  }

  async runUntilQuiet() {
    await flush();
    for (let count = 0; this.#events.length > 0; count += 1) {
      if (count > 5_000) throw new Error("The table never goes quiet.");
      const { time, event } = this.#events.shift();
      this.now = Math.max(this.now, time);
      event();
      await flush();
    }
  }
}

/** One direction of a connection. Like a socket, it keeps its messages in order. */
export class Wire {
  #last = 0;

  constructor(clock, delay) {
    this.clock = clock;
    this.delay = delay;
  }

  send(arrive) {
    this.#last = Math.max(this.#last, this.clock.now + this.delay());
    this.clock.at(this.#last, arrive);
  }
}

/** Applies one accepted write to a copy of the world. */
export function applyWrite(world, { type, actor, data }) {
  if (type === "message") world.messages.push(data);
  if (type === "update") merge(world.actors[actor], data);
  if (type === "move") Object.assign(world.actors[actor].place, data);
  if (type === "addEffect") world.actors[actor].effects.push(data);
  if (type === "deleteEffect") {
    world.actors[actor].effects = world.actors[actor].effects.filter(({ id }) => id !== data.id);
  }
}

export class Server {
  clients = new Set();
  /** Says whether a write is lost. Its sender is told, as when a request fails. */
  drops = () => false;
  onWrite = () => {};

  constructor(world) {
    this.world = world;
  }

  #refusal(client, write) {
    const actor = this.world.actors[write.actor];
    if (actor && !client.user.isGM && actor.owner !== client.user.id)
      throw new Error("A client wrote another's actor.");
    if (write.type === "deleteEffect" && !actor.effects.some(({ id }) => id === write.data.id)) return "It is gone.";
    return this.drops(write) ? "The write was lost." : null;
  }

  receive(client, write, answer) {
    const refusal = this.#refusal(client, write);
    if (refusal) return client.down.send(() => answer(refusal));
    const accepted = write.type === "update" ? { ...write, data: expand(write.data) } : write;
    applyWrite(this.world, accepted);
    this.onWrite(accepted);
    for (const other of this.clients) {
      other.down.send(() => {
        other.hear(accepted);
        if (other === client) answer(null);
      });
    }
  }

  #announce() {
    const active = [...this.clients].map(({ user }) => user.id);
    for (const client of this.clients) client.down.send(() => client.hearUsers(active));
  }

  connect(client) {
    this.clients.add(client);
    this.#announce();
  }

  /** What the client had already sent arrives first. */
  disconnect(client, then) {
    client.isGone = true;
    client.up.send(() => {
      this.clients.delete(client);
      this.#announce();
      then?.();
    });
  }
}
