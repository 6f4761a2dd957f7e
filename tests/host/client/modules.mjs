/** Loads a world's modules, ours among them, and gives installed ones the further parts of Foundry that they expect. */

import { connection } from "./connection.mjs";
import { Hooks } from "./core.mjs";
import { FormApplication } from "./installed/applications/forms.mjs";
import { loadPackage } from "./packages.mjs";

/** libWrapper starts itself by listening to this call, so that it is ready before any `init` hook. */
export class Game {
  initialize() {
    Hooks.callAll("init");
  }
}

/** `game` is the object behind the strict global. A module probes for members, so it gets it bare. */
function prepareForOthers(game, world) {
  connection.checksWrites = false;
  globalThis.game = game;
  globalThis.FormApplication ??= FormApplication;
  foundry.Game = Game;
  Hooks.onError ??= (_location, error) => console.error(error);
  // Before the documents are built, a package reads its user from the data that the server sent.
  const users = world.documents.User.map((user) => ({ role: user.isGM ? 4 : 1, permissions: {}, ...user }));
  game.data = { system: world.system, world: { id: "table" }, users };
  game.userId = connection.userId;
  Hooks.once("ready", () => {
    game.ready = true;
  });
}

function showFailure({ id }, error) {
  console.error(error);
  ui.notifications.error(`The module ${id} does not start on the stand-in: ${error.message}`, { permanent: true });
}

/** @returns The packages, in the order that they were loaded: libraries first, and the rest as the world lists them. */
export async function loadModules(ownManifest, { game, world }) {
  const others = world.manifests ?? [];
  if (others.length > 0) prepareForOthers(game, world);
  const ids = [...new Set([...(world.modules ?? []), ownManifest.id])];
  const packages = ids
    .flatMap((id) => [ownManifest, ...others].find((manifest) => manifest.id === id) ?? [])
    .toSorted((a, b) => Boolean(b.library) - Boolean(a.library))
    .map((manifest) => ({ manifest, base: new URL(`modules/${manifest.id}/`, location.href) }));
  for (const { manifest, base } of packages) {
    const isOurs = manifest === ownManifest;
    await loadPackage({ manifest, base }, "modules").catch((error) =>
      isOurs ? console.error(error) : showFailure(manifest, error),
    );
  }
  return packages;
}
