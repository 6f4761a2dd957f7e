/** Later builds may only add to what the released module offers to users, macros and other modules. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { readPack } from "../../scripts/packs.mjs";
import { assertMatches } from "./built.mjs";
import { ROOT_URL, readJson, readText } from "./project.mjs";
import { exportsOf, startModule } from "./released-start.mjs";

const folder = new URL("dist/heave-ho/", ROOT_URL);
const released = readJson("tests/fixtures/release-0.1.0/module.json");
const started = await startModule(folder);
const { api } = started.entry;

test("the API keeps its actions", async () => {
  const lost = released.actions.filter((action) => typeof api[action] !== "function");
  assert.deepEqual(lost, []);
  assert.equal(await api.ready, true);
  assert.equal(api.rules.judge({ roll: 10, target: 12 }).outcome, "success");
});

test("the hooks fire with their arguments", () => {
  const firedWith = (hook) => started.hooks.filter(([name]) => name === hook).map(([, argument]) => argument);
  assert.deepEqual(firedWith(released.hooks.ready), [api]);
  for (const key of Object.keys(released.defaults)) started.settings[`heave-ho.${key}`].onChange({ version: 1 });
  assert.deepEqual(firedWith(released.hooks.settingsChanged), ["rules", "display"]);
});

for (const group of ["settings", "menus", "keybindings"]) {
  test(`the ${group} are registered as released`, () => {
    for (const [key, options] of Object.entries(released[group])) {
      assert.ok(started[group][key], `${key} is gone`);
      assertMatches(started[group][key], options, key);
    }
  });
}

/** The bands have no wash unless a user asks for one. A style that was saved keeps its own. */
const CHANGED_DEFAULTS = { display: { fillPercent: 0 } };

test("the rules and the display keep their paths and defaults", async () => {
  // The built module is bundled, and shows its defaults only in a browser.
  const exported = await exportsOf(new URL("module/", ROOT_URL));
  for (const [key, defaults] of Object.entries(released.defaults)) {
    const holdsAll = (value) => value?.constructor === Object && Object.keys(defaults).every((name) => name in value);
    const found = exported.find(holdsAll);
    assert.ok(found, `no file exports the defaults of ${key}`);
    assertMatches(found, { ...defaults, ...CHANGED_DEFAULTS[key] }, key);
  }
});

test("the packs keep their ids, and their documents and macros", async () => {
  const { packs } = readJson("dist/heave-ho/module.json");
  for (const [name, { type, documents }] of Object.entries(released.packs)) {
    const pack = packs.find((other) => other.name === name);
    assert.equal(pack?.type, type, name);
    const built = await readPack(fileURLToPath(new URL(pack.path, folder)));
    for (const { _id, command } of documents) {
      const document = built.find((other) => other._id === _id);
      assert.ok(document, `${name} has lost ${_id}`);
      assert.equal(document.command, command, _id);
    }
  }
});

test("the commands keep their options", () => {
  const { scripts } = readJson("package.json");
  for (const name of released.scripts) assert.ok(scripts[name], `npm run ${name} is gone`);
  for (const name of released.benchmarks) assert.match(readText("tests/bench/main.mjs"), new RegExp(`\\b${name}:`));
  for (const [name, options] of Object.entries(released.options)) {
    // A bad value stops the command before it builds, but only after it has accepted every option's name.
    const given = options.flatMap((option) => [option, "?"]);
    const { stderr } = spawnSync(process.execPath, [`scripts/${name}.mjs`, ...given], {
      cwd: ROOT_URL,
      encoding: "utf8",
    });
    assert.match(stderr, new RegExp(`${options[0]}(: there is no| must be)`), name);
  }
});
