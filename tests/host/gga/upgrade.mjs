/** Our sample characters are in the shape of GGA 0.18. An installed 1.0 converts them with its own migration. */

import { merge } from "../changes.mjs";
import { asGm } from "../client/installed/as-gm.mjs";
import { POSTURES } from "./rows.mjs";

export const OLD_VERSION = "0.18.22";

/** What every stored actor of 0.18 has, and our samples leave out. */
const BLANKS = { QP: { value: 0, max: 0 }, conditions: {} };

/** The migration drops a user's own modifiers, which 1.0 keeps on Items. So they go onto a trait first. */
function modifiersAsTrait({ conditions }) {
  const itemModifiers = conditions?.usermods?.join("\n");
  return itemModifiers ? { ads: { 99999: { name: "Modifiers", notes: "", itemModifiers } } } : {};
}

const asOfOldVersion = (actor) => ({
  _stats: { systemVersion: OLD_VERSION },
  ...actor,
  system: merge(merge(structuredClone(BLANKS), actor.system), modifiersAsTrait(actor.system)),
});

/** GGA marks a posture's effect as one, and 1.0 ends no other. The imitation leaves the mark out. */
function withPostureFlag(effect) {
  const isPosture = effect.statuses?.some((id) => POSTURES.includes(id));
  return isPosture ? merge(structuredClone(effect), { flags: { gurps: { effect: { type: "posture" } } } }) : effect;
}

/** Marks a world's actors as written by 0.18, and has a GM's client open the world before anyone plays. */
export function forUpgrade({ documents, ...facts }) {
  const actors = documents.Actor.map(asOfOldVersion);
  const effects = documents.ActiveEffect.map(withPostureFlag);
  return { ...facts, setUp: { isUpgrade: true }, documents: { ...documents, Actor: actors, ActiveEffect: effects } };
}

/** Converts an actor that joins a world later, in a client. Any other system takes it as it is. */
export function upgraded(actor) {
  const isOnOne = game.system.id === "gurps" && game.system.isInstalled && !game.system.version.startsWith("0.");
  if (!isOnOne) return actor;
  const source = CONFIG.Actor.documentClass.cleanData(asOfOldVersion(actor));
  return { ...source, _stats: { systemVersion: game.system.version } };
}

const isDue = () => game.settings.get("gurps", "migration-version") === OLD_VERSION;

/** GGA finishes starting only once the report of its migration has been closed. */
async function closeReport() {
  const isReport = (app) => app.options.window?.title === "GURPS.migration.report.title";
  const report = () => [...foundry.applications.instances.values()].find(isReport);
  while (isDue() || !report()) await new Promise((resolve) => setTimeout(resolve, 20));
  await new Promise((resolve) => {
    Hooks.once("gurpsready", resolve);
    report().close();
  });
}

export async function finishUpgrade({ setUp }) {
  if (setUp?.isUpgrade && isDue()) await asGm(closeReport);
}
