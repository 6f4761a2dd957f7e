import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { PAGE, realismPage } from "../realism-page.mjs";
import { ROOT_URL, readText } from "./project.mjs";

test("the realism page is what the rules give today", () => {
  assert.equal(readFileSync(PAGE, "utf8"), realismPage(), "run `npm run docs`");
});

test("every link and picture in the manual leads to a file", () => {
  const pages = [
    "README.md",
    "CHANGELOG.md",
    ...readdirSync(new URL("docs", ROOT_URL))
      .filter((file) => file.endsWith(".md"))
      .map((file) => `docs/${file}`),
  ];
  const links = pages.flatMap((page) =>
    [...readText(page).matchAll(/\]\(([\w./-]+)(?:#[^)]*)?\)/g)].map(
      ([, path]) => new URL(path, new URL(page, ROOT_URL)),
    ),
  );
  assert.ok(links.length > 20);
  assert.deepEqual(links.filter((link) => !existsSync(link)).map(String), []);
});
