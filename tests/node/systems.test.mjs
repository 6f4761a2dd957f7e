import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../../scripts/shell.mjs";
import { describeSystems, findSystems, onInstalledSystem } from "../host/systems.mjs";
import { practiceWorld, practiceWorlds } from "../host/worlds/practice.mjs";
import { makeFolder } from "../system-folders.mjs";

const GGA = { id: "gurps", version: "0.18.99" };
const HERO = { id: "hero6efoundryvttv2", version: "4.9.0" };

const root = makeFolder({
  "systems/gurps/system.json": { ...GGA, esmodules: ["main.js"], styles: [{ src: "main.css" }] },
  "systems/gurps/main.js": "",
  "systems/gurps/main.css": "",
  "systems/hero/system.json": HERO,
  "systems/other/system.json": { id: "other", version: "1" },
  "systems/torn/system.json": "{",
  "older/system.json": { ...GGA, version: "0.17.0" },
  "empty/notes.txt": "",
  "null/system.json": "null",
  "nameless/system.json": { version: "1" },
  "odd/system.json": { ...GGA, esmodules: "main.js" },
  "module/module.json": { id: "heave-ho" },
  "source/system.json": { ...GGA, esmodules: ["dist/main.js"], languages: [{ lang: "en", path: "en.json" }] },
  "foreign/other/system.json": { id: "other", version: "1" },
  "damaged/gurps/system.json": "{",
});
after(() => rmSync(root, { recursive: true }));

const find = (...paths) => findSystems(paths.map((path) => join(root, path)));

const FAULTS = {
  absent: /There is no folder .*absent/,
  "older/system.json": /is a file\. Name the folder/,
  empty: /has no system\.json/,
  "systems/torn": /system\.json cannot be read/,
  null: /system\.json cannot be read: it holds no object/,
  nameless: /has no "id"/,
  odd: /"esmodules" that is not a list/,
  module: /is a module, not a game system/,
  source: /lacks files .*: dist\/main\.js, en\.json\. It may be source that has not been built/,
  "systems/other": /is the system "other"\. The table has characters only for GGA/,
  foreign: /holds other\. The table has characters only for GGA/,
  damaged: /gurps.system\.json cannot be read/,
};

for (const [path, message] of Object.entries(FAULTS)) {
  test(`the folder "${path}" is refused, with the reason`, () => assert.throws(() => find(path), message));
}

test("two copies of one system are refused, and one copy named twice is not", () => {
  assert.throws(() => find("systems", "older"), /are both "gurps"/);
  assert.equal(find("systems", "systems/gurps").length, 2);
});

test("a folder of systems gives those that the table knows, whatever state the others are in", () => {
  assert.equal(describeSystems(find("systems")), "GGA: installed 0.18.99; Hero System: installed 4.9.0");
  assert.equal(describeSystems(find("systems/hero")), "GGA: imitation; Hero System: installed 4.9.0");
});

test("a world runs on whatever version is installed, unless it asks for a later major one", () => {
  const systemFor = (version) => onInstalledSystem(practiceWorld({ version }), find("systems")).system;
  assert.equal(systemFor("0.18.22").version, "0.18.99");
  assert.equal(systemFor("0.18.22").isInstalled, true);
  assert.deepEqual(systemFor("1.0.0-alpha"), { id: "gurps", version: "1.0.0-alpha" });
});

test("a world stays on the imitation if the installed system needs a later Foundry", () => {
  const [system] = find("systems/gurps");
  const later = { ...system, manifest: { ...system.manifest, version: "1.0.0", compatibility: { minimum: "14" } } };
  const versionOn = (generation, version) =>
    onInstalledSystem({ ...practiceWorld({ version }), generation }, [later]).system.version;
  assert.equal(versionOn(13, "0.18.22"), "0.18.22");
  assert.equal(versionOn(14, "0.18.22"), "1.0.0");
  assert.equal(versionOn(14, "1.0.0-alpha"), "1.0.0");
});

test("the practice table opens on a world of the system that was named", () => {
  const firstOf = (firstSystem) => Object.values(practiceWorlds({ firstSystem }))[0].system.id;
  assert.deepEqual([undefined, GGA.id, HERO.id].map(firstOf), [GGA.id, GGA.id, HERO.id]);
});

const COMMANDS = {
  "--system": { args: ["scripts/start.mjs", "--system", "systems", "--system", "module"], env: {} },
  HEAVE_HO_SYSTEMS: { args: ["tests/installed-systems.mjs"], env: { HEAVE_HO_SYSTEMS: "module" } },
};

for (const [name, { args, env }] of Object.entries(COMMANDS)) {
  test(`${name} reports a wrong folder before it does anything else`, () => {
    const options = { cwd: ROOT, env: { ...process.env, ...env, INIT_CWD: root }, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
    assert.equal(stderr.trim(), `✖ ${name}: ${join(root, "module")} is a module, not a game system.`);
    assert.equal(stdout, "");
    assert.equal(status, 1);
  });
}
