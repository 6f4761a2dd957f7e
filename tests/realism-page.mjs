/** The manual's realism page, from the built rules. Run this file to write it. */

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { figureView } from "../module/features/lab/chart.mjs";
import { realismReport } from "../module/features/lab/report.mjs";
import { getProperty } from "./host/changes.mjs";
import { rules } from "./node/built.mjs";

export const PAGE = new URL("../docs/realism.md", import.meta.url);

export function realismPage() {
  const words = JSON.parse(readFileSync(new URL("../lang/en.json", import.meta.url), "utf8"));
  const localize = (key) => getProperty(words, key);
  globalThis.game = {
    i18n: {
      lang: "en",
      has: (key) => typeof localize(key) === "string",
      localize,
      format: (key, data) => localize(key).replace(/{(\w+)}/g, (_, name) => data[name]),
    },
  };
  const { title, answer, head, hints, bars, rows, notes } = figureView(realismReport(rules));
  const tableOf = (names, body) =>
    [names, names.map(() => "---"), ...body].map((row) => `| ${row.join(" | ")} |`).join("\n");
  const bar = ({ text, share }) => `${"█".repeat(Math.round(share / 10))} ${text}`.trim();
  const chart = tableOf(
    ["System", ...bars.series],
    bars.groups.map((group) => [group.name, ...group.bars.map(bar)]),
  );
  const table = tableOf(head, [hints.map((hint) => `_${hint}_`), ...rows]);
  const source =
    "`npm run docs` writes this page from the rules. The odds are exact, so they are the same on any machine.";
  const [recommendation, noMean, ryanw, lift, ...method] = notes;
  const lead = [`# ${title}`, answer, `${bars.title}:`, chart, noMean, recommendation, table];
  return `${[...lead, "## The article's questions", ryanw, lift, "## Method", source, ...method].join("\n\n")}\n`;
}

if (argv[1] === import.meta.filename) writeFileSync(PAGE, realismPage());
