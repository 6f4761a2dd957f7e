import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../../scripts/shell.mjs";
import { describeModules, findModules, withModules } from "../host/modules.mjs";
import { makeFolder } from "../system-folders.mjs";

const PLAIN = { id: "plain", version: "1.2", esmodules: ["main.js"] };

const root = makeFolder({
  "modules/heave-ho/module.json": { id: "heave-ho" },
  "modules/plain/module.json": PLAIN,
  "modules/plain/main.js": "",
  "modules/picky/module.json": { id: "picky", version: "3", relationships: { systems: [{ id: "gurps" }] } },
  "modules/torn/module.json": "{",
  "older/module.json": { id: "plain", version: "1.1" },
  "empty/notes.txt": "",
  "null/module.json": "null",
  "astray/module.json": { id: "../plain" },
  "odd/module.json": { ...PLAIN, esmodules: "main.js" },
  "system/system.json": { id: "gurps" },
  "source/module.json": { ...PLAIN, styles: [{ src: "dist/main.css" }] },
});
after(() => rmSync(root, { recursive: true }));

const find = (...paths) => findModules(paths.map((path) => join(root, path)));

const FAULTS = {
  absent: /There is no folder .*absent/,
  "older/module.json": /is a file\. Name the folder/,
  empty: /has no module\.json/,
  "modules/torn": /module\.json cannot be read/,
  "modules/heave-ho": /is Heave-Ho, and the table runs its own build/,
  null: /it has no "id"/,
  astray: /it has no "id"/,
  odd: /"esmodules" that is not a list/,
  system: /is a game system, not a module/,
  source: /lacks files .*: main\.js, dist\/main\.css\. It may be source that has not been built/,
};

for (const [path, message] of Object.entries(FAULTS)) {
  test(`the folder "${path}" is refused as a module, with the reason`, () => assert.throws(() => find(path), message));
}

test("two copies of one module are refused, and one copy named twice is not", () => {
  assert.throws(() => find("modules", "older"), /are both "plain"/);
  assert.equal(find("modules", "modules/plain").modules.length, 2);
});

test("a folder of modules gives those that can run, and says why it leaves each other out", () => {
  assert.match(
    describeModules(find("modules")),
    /^picky 3, plain 1\.2\nLeft out: .* is Heave-Ho.*\nLeft out: .*torn.module\.json cannot be read/,
  );
});

test("an installed module is active in each world that it suits, before those that the world lists", () => {
  const idsIn = (id, modules) => withModules({ system: { id }, modules }, find("modules").modules).world.modules;
  assert.deepEqual(idsIn("gurps"), ["picky", "plain"]);
  assert.deepEqual(idsIn("other", ["dice-so-nice", "plain"]), ["plain", "dice-so-nice"]);
});

const COMMANDS = {
  "--module": { args: ["scripts/start.mjs", "--module", "modules", "--module", "system"], env: {} },
  HEAVE_HO_MODULES: {
    args: ["tests/installed-systems.mjs"],
    env: { HEAVE_HO_SYSTEMS: "", HEAVE_HO_MODULES: "system" },
  },
};

for (const [name, { args, env }] of Object.entries(COMMANDS)) {
  test(`${name} reports a wrong folder before it does anything else`, () => {
    const options = { cwd: ROOT, env: { ...process.env, ...env, INIT_CWD: root }, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    assert.equal(stderr.trim(), `✖ ${name}: ${join(root, "system")} is a game system, not a module.`);
    assert.equal(stdout, "");
    assert.equal(status, 1);
  });
}
