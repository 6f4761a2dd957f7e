/** The self-check's tests and its report. It uses no template, so that it works when the rest has failed to load. */

/** @import { Assumption } from "../../systems/shared/assumptions.mjs" */

import { engineReady, isLoaded } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { host } from "../../systems/hosts.mjs";
import { element, paragraph } from "../../ui/dom.mjs";
import { Window } from "../../ui/window.mjs";
import { foundryAssumptions } from "./foundry.mjs";
import { unreadableFields } from "./sheets.mjs";

/** @typedef {"passed" | "failed" | "untested" | "switchedOff" | "switchedOn"} Verdict */
/** @typedef {{name: string, verdict: Verdict}} Finding */

/**
 * @param {Assumption} assumption
 * @returns {Promise<Finding>}
 */
async function test({ name, holds, isSetting }) {
  try {
    const result = await holds();
    if (result === null) return { name, verdict: "untested" };
    if (isSetting) return { name, verdict: result ? "switchedOn" : "switchedOff" };
    return { name, verdict: result ? "passed" : "failed" };
  } catch (error) {
    return { name: t("selfCheck.inRow", { row: name, fault: String(error) }), verdict: "failed" };
  }
}

/** @returns {Promise<Finding[]>} */
export async function testAssumptions() {
  const ofGameSystem = host().assumptions?.() ?? [];
  const findings = [];
  // They run one at a time, because some borrow a function of the game system's while they run.
  for (const assumption of [...foundryAssumptions(), ...ofGameSystem]) findings.push(await test(assumption));
  return findings;
}

/** @returns {string[]} */
function versionLines() {
  const activeModules = [...game.modules.values()].filter(({ active }) => active);
  return [
    `Foundry ${game.version}`,
    `${game.system.id} ${game.system.version}`,
    ...activeModules.map(({ id, version }) => `${id} ${version}`),
    game.i18n.lang,
    navigator.userAgent,
  ];
}

/**
 * @param {Finding[]} findings
 * @returns {{summary: string, report: string}}
 */
function describe(findings) {
  /** @param {Verdict} wanted */
  const namesOf = (wanted) => findings.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
  const sections = {
    failed: namesOf("failed"),
    switchedOff: namesOf("switchedOff"),
    untested: namesOf("untested"),
    unreadable: isLoaded() ? unreadableFields() : [],
    versions: versionLines(),
    passed: namesOf("passed"),
  };
  const summary = t("selfCheck.summary", {
    passed: sections.passed.length,
    failed: sections.failed.length,
    untested: sections.untested.length,
    unreadable: sections.unreadable.length,
  });
  const paragraphs = [summary];
  for (const [key, lines] of Object.entries(sections)) {
    if (lines.length > 0) paragraphs.push([t(`selfCheck.${key}`), ...lines].join("\n- "));
  }
  return { summary, report: paragraphs.join("\n\n") };
}

/**
 * @param {string[]} headlines
 * @param {string} report
 * @returns {HTMLElement}
 */
function reportElement(headlines, report) {
  const textArea = element("textarea", "heave-ho-report");
  textArea.value = report;
  textArea.readOnly = true;
  textArea.ariaLabel = t("selfCheck.report");
  // Many tables are on plain http, where there is no clipboard to write to.
  const selectButton = element("button", "");
  selectButton.type = "button";
  selectButton.textContent = t("selfCheck.select");
  selectButton.addEventListener("click", () => textArea.select());
  const root = element("div", `${ID} heave-ho-chooser`);
  root.append(...headlines.map(paragraph), paragraph(t("selfCheck.help")), textArea, selectButton);
  return root;
}

/**
 * @param {Finding[]} findings
 * @param {string[]} [preface]  Why it is shown to a user who did not ask.
 * @returns {Promise<string>}  The report.
 */
export async function showReport(findings, preface = []) {
  const { summary, report } = describe(findings);
  const content = { element: reportElement([...preface, summary], report), draw() {} };
  const window = new Window(content, {
    id: "self-check",
    title: t("settings.selfCheck.title"),
    icon: "fa-stethoscope",
    position: { width: 620 },
  });
  await window.open();
  return report;
}

/** @returns {Promise<string>}  The report. */
export async function openSelfCheck() {
  await engineReady;
  return showReport(await testAssumptions());
}
