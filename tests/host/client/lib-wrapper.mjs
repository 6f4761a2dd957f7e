/** An imitation of libWrapper 1.13, for methods, on its default settings. */

import { Hooks } from "./core.mjs";

/** Wrappers run in this order of kinds, and the last of a kind to be registered runs first. */
const KINDS = ["WRAPPER", "MIXED"];

const chains = new WeakMap();

function warnOfConflict(chain, culprit, others) {
  const told = others.filter(
    ({ id }) => Hooks.call("libWrapper.ConflictDetected", culprit, id, null, chain.names) !== false,
  );
  if (told.length === 0) return;
  const text = `libWrapper: ${culprit} may clash with ${told[0].id} over ${chain.names[0]}.`;
  const show = () => game.user.isGM && ui.notifications.warn(text);
  if (standIn.isReady) show();
  else Hooks.once("ready", show);
}

function callFrom(chain, links, self, args) {
  const [link, ...rest] = links;
  if (!link) return chain.original.apply(self, args);
  let isCalled = false;
  let isOver = false;
  const next = (...given) => {
    if (isOver) throw new Error(`${link.id} called ${chain.names[0]} after its wrapper had returned.`);
    isCalled = true;
    return callFrom(chain, rest, self, given);
  };
  const finish = (result) => {
    isOver = true;
    if (isCalled) return result;
    warnOfConflict(chain, link.id, rest);
    if (link.kind === "WRAPPER") {
      console.error(`The WRAPPER of ${link.id} did not call ${chain.names[0]}, and is taken off.`);
      chain.links = chain.links.filter((other) => other !== link);
    }
    return result;
  };
  const result = link.wrapper.call(self, next, ...args);
  return typeof result?.then === "function" ? result.then(finish) : finish(result);
}

/** The method becomes a plain function, whatever it was, behind a property that cannot be deleted. */
function takeOver(owner, name) {
  const chain = { original: owner[name], links: [], names: [] };
  const makeEntry = () => {
    const { original } = chain;
    return function (...args) {
      // Whoever assigned to the method calls the entry that it read before, and that skips the wrappers.
      return original === chain.original ? callFrom(chain, chain.links, this, args) : original.apply(this, args);
    };
  };
  let entry = makeEntry();
  const get = () => entry;
  function set(value) {
    if (this !== owner) {
      Object.defineProperty(this, name, { value, configurable: true, enumerable: true, writable: true });
      return;
    }
    chain.original = value;
    entry = makeEntry();
    warnOfConflict(chain, "a package that assigns", chain.links);
  }
  Object.defineProperty(owner, name, { get, set, configurable: false });
  chains.set(get, chain);
  return chain;
}

function register(id, target, wrapper, kind = "MIXED") {
  if (!KINDS.includes(kind)) throw new Error(`The imitation of libWrapper has no ${kind}.`);
  const path = target.match(/[^.["\]]+/g);
  const name = path.pop();
  const owner = path.reduce((object, key) => object?.[key], globalThis);
  if (typeof owner?.[name] !== "function") throw new Error(`libWrapper cannot find ${target}.`);
  const own = Object.getOwnPropertyDescriptor(owner, name);
  if (own?.configurable === false && !chains.has(own.get)) throw new Error(`${target} cannot be wrapped.`);
  const chain = chains.get(own?.get) ?? takeOver(owner, name);
  if (chain.links.some((link) => link.id === id)) throw new Error(`${id} has already wrapped ${target}.`);
  chain.names = [...new Set([...chain.names, target])];
  chain.links = [{ id, wrapper, kind }, ...chain.links].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

export function installLibWrapper() {
  globalThis.libWrapper = { register };
}
