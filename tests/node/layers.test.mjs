/** The direction of the module's imports. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { build } from "esbuild";
import { makeFolder } from "../system-folders.mjs";
import { readText } from "./project.mjs";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

const { metafile } = await build({
  entryPoints: ["module/main.mjs"],
  external: ["./rules.mjs"],
  bundle: true,
  format: "esm",
  metafile: true,
  write: false,
});

/** Maps each folder to those beside it that it imports. A file counts towards every folder that it is in. */
function importsBetweenFolders() {
  const graph = new Map();
  for (const [file, { imports }] of Object.entries(metafile.inputs)) {
    for (const { path } of imports.filter(({ external }) => !external)) {
      const from = file.split("/");
      const to = path.split("/");
      const depth = from.findIndex((name, index) => name !== to[index]);
      // The loose files beside some folders count as one more folder.
      const folderOf = (names) => names.slice(0, Math.min(depth + 1, names.length - 1)).join("/");
      if (folderOf(from) === folderOf(to)) continue;
      graph.set(folderOf(from), new Set(graph.get(folderOf(from))).add(folderOf(to)));
    }
  }
  return graph;
}

test("no folders import each other, at any depth", () => {
  const graph = importsBetweenFolders();
  assert.ok(graph.get("module/combat/table").has("module/combat/actor"));
  for (const [folder, imported] of graph) {
    const reached = new Set(imported);
    for (const other of reached) for (const next of graph.get(other) ?? []) reached.add(next);
    assert.ok(!reached.has(folder), `${folder} is in a circle, through ${[...imported].join(" or ")}`);
  }
});

test("only the systems folder tests which game system a world has", () => {
  const outside = Object.keys(metafile.inputs).filter((file) => !file.startsWith("module/systems/"));
  const naming = outside.filter((file) =>
    /game\.system\.id\s*[!=]=|hero6e|\bGURPS\.\w/.test(readFileSync(file, "utf8")),
  );
  assert.deepEqual(naming, []);
});

test("the linter refuses an import that goes the wrong way, and no other", (context) => {
  const planted = {
    "core/wrong.mjs": "../foundry/scene.mjs",
    "foundry/wrong.mjs": "../ui/form.mjs",
    "ui/cards/wrong.mjs": "../../systems/hosts.mjs",
    "systems/gga/wrong.mjs": "../../combat/actor/ledger.mjs",
    "combat/actor/wrong.mjs": "../../features/throw/_module.mjs",
    "combat/cards/wrong.mjs": "../../systems/gga/adapter.mjs",
    "features/throw/wrong.mjs": "../wounds/odds.mjs",
    "features/throw/right.mjs": "../wounds/_module.mjs",
    "combat/actor/right.mjs": "../../systems/shared/dice.mjs",
  };
  const sources = Object.entries(planted).map(([file, imported]) => [
    `module/${file}`,
    `export { thing } from "${imported}";\n`,
  ]);
  const root = makeFolder({ "biome.json": readText("biome.json"), ...Object.fromEntries(sources) });
  context.after(() => rmSync(root, { recursive: true }));
  const options = { cwd: root, encoding: "utf8" };
  const { stdout } = spawnSync(process.execPath, [BIOME, "lint", "--vcs-enabled=false", "--reporter=github"], options);
  const refusals = stdout.replaceAll("\\", "/").matchAll(/noRestrictedImports,file=[^,]*module\/([^,]+)/g);
  const wrong = Object.keys(planted).filter((file) => file.includes("wrong"));
  assert.deepEqual([...refusals].map(([, file]) => file).sort(), wrong.sort());
});
