/** The self-check. It uses no template, so that it works when the rest has failed to load. */

/** @import { Assumption } from "../../systems/shared/assumptions.mjs" */

import { engineReady } from "../../core/engine.mjs";
import { ID } from "../../core/id.mjs";
import { t } from "../../core/language.mjs";
import { host } from "../../systems/hosts.mjs";
import { element } from "../../ui/dom.mjs";
import { Window } from "../../ui/window.mjs";
import { foundryAssumptions } from "./foundry.mjs";
import { unreadableFields } from "./sheets.mjs";

/**
 * @param {Assumption} assumption
 * @returns {Promise<{name: string, verdict: "passed" | "failed" | "untested" | "switchedOff" | "switchedOn"}>}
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

/** @returns {Promise<{summary: string, report: string}>} */
async function examine() {
  const isReady = await engineReady;
  const own = host().assumptions?.() ?? [];
  /** @type {Awaited<ReturnType<typeof test>>[]} */
  const results = [];
  // One at a time, because some borrow a function of the game system's while they run.
  for (const assumption of [...foundryAssumptions(), ...own]) results.push(await test(assumption));
  /** @param {string} wanted */
  const namesOf = (wanted) => results.filter(({ verdict }) => verdict === wanted).map(({ name }) => name);
  const failed = namesOf("failed");
  const switchedOff = namesOf("switchedOff");
  const untested = namesOf("untested");
  const passed = namesOf("passed");
  const unreadable = isReady ? unreadableFields() : [];
  const modules = [...game.modules.values()]
    .filter(({ active }) => active)
    .map(({ id, version }) => `${id} ${version}`);
  const versions = [
    `Foundry ${game.version}`,
    `${game.system.id} ${game.system.version}`,
    ...modules,
    game.i18n.lang,
    navigator.userAgent,
  ];
  const summary = t("selfCheck.summary", {
    passed: passed.length,
    failed: failed.length,
    untested: untested.length,
    unreadable: unreadable.length,
  });
  const sections = Object.entries({ failed, switchedOff, untested, unreadable, versions, passed }).filter(
    ([, lines]) => lines.length > 0,
  );
  return {
    summary,
    report: [summary, ...sections.map(([key, lines]) => [t(`selfCheck.${key}`), ...lines].join("\n- "))].join("\n\n"),
  };
}

/** @returns {Promise<string>}  The report. */
export async function openSelfCheck() {
  const { summary, report } = await examine();
  const paragraphs = [summary, t("selfCheck.help")].map((textContent) =>
    Object.assign(element("p", ""), { textContent }),
  );
  const text = Object.assign(element("textarea", "heave-ho-report"), {
    value: report,
    readOnly: true,
    ariaLabel: t("selfCheck.report"),
  });
  // Many tables are on plain http, where there is no clipboard to write to.
  const select = Object.assign(element("button", ""), {
    type: "button",
    textContent: t("selfCheck.select"),
    onclick: () => text.select(),
  });
  const root = element("div", `${ID} heave-ho-chooser`);
  root.append(...paragraphs, text, select);
  await new Window(
    { element: root, draw() {} },
    { id: "self-check", title: t("settings.selfCheck.title"), icon: "fa-stethoscope", position: { width: 620 } },
  ).open();
  return report;
}
