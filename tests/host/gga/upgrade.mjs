/** Our sample characters are in the shape of GGA 0.18. An installed 1.0 converts them with its own migration. */

import { merge } from "../changes.mjs";

export const OLD_VERSION = "0.18.22";

/** What every stored actor of 0.18 has, and our samples leave out. */
const BLANKS = { QP: { value: 0, max: 0 }, conditions: {} };

/** Marks a world's actors as written by 0.18, and has a GM's client open the world before anyone plays. */
export function forUpgrade({ documents, ...facts }) {
  const actors = documents.Actor.map((actor) => ({
    _stats: { systemVersion: OLD_VERSION },
    ...actor,
    system: merge(structuredClone(BLANKS), actor.system),
  }));
  return { ...facts, setUp: { isUpgrade: true }, documents: { ...documents, Actor: actors } };
}

/** Waits for the migration in a GM's client. GGA finishes starting only once its report has been closed. */
export async function finishUpgrade({ setUp }) {
  const isDue = () => game.settings.get("gurps", "migration-version") === OLD_VERSION;
  if (!setUp?.isUpgrade || !game.user.isGM || !isDue()) return;
  const isReport = (app) => app.options.window?.title === "GURPS.migration.report.title";
  const report = () => [...foundry.applications.instances.values()].find(isReport);
  while (isDue() || !report()) await new Promise((resolve) => setTimeout(resolve, 20));
  await new Promise((resolve) => {
    Hooks.once("gurpsready", resolve);
    report().close();
  });
}
