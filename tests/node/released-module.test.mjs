/** Later builds may only add to what the released module offers to users, macros and other modules. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { readPack } from "../../scripts/packs.mjs";
import { RELEASE } from "../release.mjs";
import { assertMatches } from "./built.mjs";
import { ROOT_URL, readJson, readText } from "./project.mjs";
import { exportsOf, startModule } from "./released-start.mjs";

const folder = new URL("dist/heave-ho/", ROOT_URL);
const started = await startModule(folder);
const { api } = started.entry;

test("the version is above the last release's, so Foundry offers the update, and the changelog starts with it", () => {
  const { version } = readJson("dist/heave-ho/module.json");
  // Foundry would rank a suffix, as in 0.2.0-beta, above the plain number.
  assert.match(version, /^\d+\.\d+\.\d+$/);
  assert.equal(version.localeCompare(RELEASE.version, "en", { numeric: true }), 1, `${version} is no update`);
  assert.equal(/^## (.*)$/m.exec(readText("CHANGELOG.md"))[1], version);
});

test("the API keeps its actions", async () => {
  const lost = RELEASE.actions.filter((action) => typeof api[action] !== "function");
  assert.deepEqual(lost, []);
  assert.equal(await api.ready, true);
  assert.equal(api.rules.judge({ roll: 10, target: 12 }).outcome, "success");
});

test("the hooks fire with their arguments", () => {
  const firedWith = (hook) => started.hooks.filter(([name]) => name === hook).map(([, argument]) => argument);
  assert.deepEqual(firedWith(RELEASE.hooks.ready), [api]);
  for (const key of Object.keys(RELEASE.defaults)) started.settings[`heave-ho.${key}`].onChange({ version: 1 });
  assert.deepEqual(firedWith(RELEASE.hooks.settingsChanged), ["rules", "display"]);
});

for (const group of ["settings", "menus", "keybindings"]) {
  test(`the ${group} are registered as released`, () => {
    for (const [key, options] of Object.entries(RELEASE[group])) {
      assert.ok(started[group][key], `${key} is gone`);
      assertMatches(started[group][key], options, key);
    }
  });
}

test("the rules and the display keep their paths and defaults", async () => {
  // The built module is bundled, and shows its defaults only in a browser.
  const exported = await exportsOf(new URL("module/", ROOT_URL));
  for (const [key, defaults] of Object.entries(RELEASE.defaults)) {
    const holdsAll = (value) => value?.constructor === Object && Object.keys(defaults).every((name) => name in value);
    const found = exported.find(holdsAll);
    assert.ok(found, `no file exports the defaults of ${key}`);
    assertMatches(found, defaults, key);
  }
});

test("the packs keep their ids, and their documents and macros", async () => {
  const { packs } = readJson("dist/heave-ho/module.json");
  for (const [name, { type, documents }] of Object.entries(RELEASE.packs)) {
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
  for (const name of RELEASE.scripts) assert.ok(scripts[name], `npm run ${name} is gone`);
  for (const [name, options] of Object.entries(RELEASE.options)) {
    // A bad value stops the command before it builds, but only after it has accepted every option's name.
    const given = options.flatMap((option) => [option, "?"]);
    const { stderr } = spawnSync(process.execPath, [`scripts/${name}.mjs`, ...given], {
      cwd: ROOT_URL,
      encoding: "utf8",
    });
    assert.match(stderr, /^\s*✖ --[\w-]+(: there is no| must be)/i, name);
  }
});
