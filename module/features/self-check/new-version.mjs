/** Runs the self-check once on each new version of the game system, and tells the GM only of a failure. */

import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { attempt } from "../../core/problems.mjs";
import { faultIn, VERSION, withDefaults } from "../../core/storage.mjs";
import { nextHook, wait } from "../../core/waiting.mjs";
import { isLeadGm, onWriterChanged } from "../../foundry/writer.mjs";
import { host } from "../../systems/hosts.mjs";
import { showReport, testAssumptions } from "./report.mjs";
import { isNewVersion } from "./versions.mjs";

const BLANK = { version: VERSION, systemVersions: /** @type {string[]} */ ([]) };

/** A new version may have dropped the hook that ends its set-up, and must still be checked. */
const LONGEST_SET_UP_MS = 600_000;

let hasBegun = false;

const stored = () => game.settings.get(ID, "checked");
const checkedVersions = () => withDefaults(BLANK, stored()).systemVersions;

/** @returns {boolean} */
function isDue() {
  // A record that cannot be read is never written over, so the check would run at every load.
  return isLeadGm() && !faultIn(stored()) && !checkedVersions().includes(game.system.version);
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
  // A check before this hook would find parts of the game system missing.
  const systemReady = nextHook(host().readyHook ?? "ready");
  Hooks.once(`${ID}.ready`, async () => {
    if (!isNewVersion(game.system.version, host().testedVersions ?? [])) return;
    await Promise.race([systemReady, wait(LONGEST_SET_UP_MS)]);
    attempt(check);
    onWriterChanged(() => attempt(check));
  });
}
