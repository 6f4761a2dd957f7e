/** Starts a built module under Node, and records what it registers. It imitates no behaviour of Foundry's. */

import { readdirSync, readFileSync } from "node:fs";

/** Stands for any part of Foundry that start-up touches but that is not recorded. */
const anything = new Proxy(Object.bind(), {
  get(_, key) {
    if (key === "prototype") return Object.prototype;
    if (key === "then") return undefined;
    if (key === Symbol.toPrimitive) return () => "";
    return key === Symbol.iterator ? [][Symbol.iterator].bind([]) : anything;
  },
  set: () => true,
  apply: () => anything,
});
const withAnything = (known) => new Proxy(known, { get: (_, key) => known[key] ?? anything });

/** @param folder The URL of the built module's folder. */
export async function startModule(folder) {
  const seen = { entry: {}, settings: {}, menus: {}, keybindings: {}, hooks: [] };
  const listeners = [];
  const listen = (name, listener) => listeners.push({ name, listener });
  const record = (group) => (id, key, options) => {
    seen[group][`${id}.${key}`] = options;
  };
  for (const name of ["foundry", "CONFIG", "CONST", "PIXI", "Handlebars", "ui", "canvas", "document", "window"]) {
    globalThis[name] = anything;
  }
  globalThis.requestAnimationFrame = () => 0;
  globalThis.fetch = async (url) => new Response(readFileSync(new URL(url, folder)));
  globalThis.Hooks = { on: listen, once: listen, callAll: (...call) => seen.hooks.push(call) };
  globalThis.game = withAnything({
    system: { id: "none" },
    modules: new Map([["heave-ho", seen.entry]]),
    settings: {
      register: record("settings"),
      registerMenu: record("menus"),
      set: async () => {},
      get: (id, key) => seen.settings[`${id}.${key}`]?.default,
    },
    keybindings: { register: record("keybindings") },
  });

  const manifest = JSON.parse(readFileSync(new URL("module.json", folder), "utf8"));
  for (const path of manifest.esmodules) await import(new URL(path, folder));
  for (const stage of ["init", "setup", "ready"]) {
    for (const { listener } of listeners.filter(({ name }) => name === stage)) listener();
  }
  await seen.entry.api.ready;
  return seen;
}

/** @returns All that the module's files export, so that a test need not know which file holds what. */
export async function exportsOf(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".mjs"));
  const modules = await Promise.all(files.map((file) => import(new URL(file, folder))));
  return modules.flatMap(Object.values);
}
