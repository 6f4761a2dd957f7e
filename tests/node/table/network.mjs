/** A server and its clients in one process, on a clock of their own, so that a history takes no real time. */

import { expand, LEVELS, merge } from "../../host/changes.mjs";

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

/** What each type of write does to a copy of the world. */
const WRITES = {
  update: (world, { actor, data }) => merge(world.actors[actor], data),
  move: (world, { actor, data }) => Object.assign(world.actors[actor].place, data),
  addEffect: (world, { actor, data }) => world.actors[actor].effects.push(data),
  deleteEffect(world, { actor, data }) {
    world.actors[actor].effects = world.actors[actor].effects.filter(({ id }) => id !== data.id);
  },
  message: (world, { data }) => world.messages.push(data),
  user: (world, { id, data }) => merge(world.users[id], data),
  setting: (world, { id, data }) => Object.assign(world.settings, { [id]: data }),
  scene: (world, { data }) => merge(world.scene, data),
  combat: (world, { data }) => merge(world.combat, data),
};

export const applyWrite = (world, write) => void WRITES[write.type](world, write);

const HAVE_PATHS = ["update", "user", "scene", "combat"];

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
    const { id, isGM } = client.user;
    if (!isGM && ["setting", "scene", "combat"].includes(write.type))
      throw new Error("A player wrote what is the GM's.");
    if (actor && !isGM && !(id in actor.ownership)) throw new Error("A client wrote another's actor.");
    if (actor && !isGM && actor.ownership[id] < LEVELS.OWNER) return "The actor is no longer this user's.";
    if (write.type === "deleteEffect" && !actor.effects.some(({ id }) => id === write.data.id)) return "It is gone.";
    return this.drops(write) ? "The write was lost." : null;
  }

  receive(client, write, answer) {
    const refusal = this.#refusal(client, write);
    if (refusal) return client.down.send(() => answer(refusal));
    const accepted = HAVE_PATHS.includes(write.type) ? { ...write, data: expand(write.data) } : write;
    applyWrite(this.world, accepted);
    this.onWrite(accepted, client);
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
