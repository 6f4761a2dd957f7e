/** Runs the self-check once on each new version of the game system, and tells the GM only of a failure. */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { faultIn, VERSION, withDefaults } from "../../core/storage.mjs";
import { isLeadGm, onWriterChanged } from "../../foundry/writer.mjs";
import { host } from "../../systems/hosts.mjs";
import { showReport, testAssumptions } from "./report.mjs";
import { isNewVersion } from "./versions.mjs";

const BLANK = { version: VERSION, systemVersions: /** @type {string[]} */ ([]) };

let hasBegun = false;

const stored = () => game.settings.get(ID, "checked");
const checkedVersions = () => withDefaults(BLANK, stored()).systemVersions;

/** @returns {boolean} */
function isDue() {
  const { version } = game.system;
  const isNew = isNewVersion(version, host().testedVersions ?? []);
  // A record that cannot be read is never written over, so the check would run at every load.
  return isNew && isLeadGm() && !faultIn(stored()) && !checkedVersions().includes(version);
}

async function check() {
  if (hasBegun || !isDue()) return;
  hasBegun = true;
  const findings = await testAssumptions();
  // Another GM may have taken the lead meanwhile, and the check with it.
  hasBegun = isDue();
  if (!hasBegun) return;
  const { version } = game.system;
  if (findings.some(({ verdict }) => verdict === "failed")) {
    await showReport(findings, [t("selfCheck.newVersion", { version })]);
  }
  // It is stored last, so that a reload cannot lose a failure.
  await game.settings.set(ID, "checked", { ...BLANK, systemVersions: [...checkedVersions(), version] });
}

export function checkNewVersions() {
  game.settings.register(ID, "checked", { scope: "world", config: false, type: Object, default: BLANK });
  Hooks.once(`${ID}.ready`, () => {
    attempt(check);
    onWriterChanged(() => attempt(check));
  });
}
