import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { addressesOnGitHub, BUDGET, DIST, release, sizes } from "../../scripts/package.mjs";
import { buildPack } from "../../scripts/packs.mjs";
import { installModule } from "../host/install.mjs";
import { startHost } from "../host/server.mjs";
import { practiceWorld } from "../host/worlds/practice.mjs";
import { makeFolder } from "../system-folders.mjs";
import { rules } from "./built.mjs";

const host = await startHost();
after(() => host.close());

test("the zip is within its budget", () => {
  const { zip } = sizes();
  assert.ok(zip <= BUDGET.zip, `it is ${zip} bytes`);
});

test("a build with no option names no address", () => {
  assert.doesNotMatch(readFileSync(join(DIST, "module.json"), "utf8"), /https?:/);
});

test("a release on GitHub has its own addresses, to files that exist, and every pack in its folder", async () => {
  const repository = "https://example.org/team/heave-ho";
  const manifest = JSON.parse((await release(addressesOnGitHub(`${repository}/`, "v1.2.3"))).manifest);
  assert.deepEqual([manifest.url, manifest.bugs], [repository, `${repository}/issues`]);
  for (const address of [manifest.readme, manifest.changelog, ...manifest.media.map(({ url }) => url)]) {
    assert.ok(existsSync(join(DIST, "..", address.split("/v1.2.3/")[1])), address);
  }
  assert.deepEqual(
    manifest.packFolders[0].packs,
    manifest.packs.map(({ name }) => name),
  );
});

test("the release installs from its manifest URL, with packs whose links lead somewhere", async () => {
  const { manifest, packs } = await installModule(host.manifestUrl);
  assert.equal(manifest.download, `${host.origin}/release/heave-ho.zip`);
  const uuids = packs.flatMap(({ name, type, documents }) =>
    documents.map(({ _id }) => `Compendium.heave-ho.${name}.${type}.${_id}`),
  );
  const links = [...JSON.stringify(packs).matchAll(/@UUID\[(.*?)\]/g)].map(([, uuid]) => uuid);
  assert.ok(links.length > 0);
  assert.deepEqual(
    links.filter((link) => !uuids.includes(link)),
    [],
  );
  for (const { _stats } of packs.flatMap(({ documents }) => documents)) {
    assert.equal(_stats.coreVersion, manifest.compatibility.minimum);
  }
});

test("each roll table covers its dice, and those for a stray hit agree with the rules", async () => {
  const tables = (await installModule(host.manifestUrl)).packs.find(({ type }) => type === "RollTable").documents;
  const strays = {
    heaveHoCrushing0: { type: "cr" },
    heaveHoImpaling0: { type: "imp" },
    heaveHoFace00000: { location: "Face" },
    heaveHoVitals000: { location: "Vitals", random: true },
  };
  assert.equal(tables.length, 5);
  for (const { _id, formula, results } of tables) {
    const dice = Number.parseInt(formula, 10);
    const hit = strays[_id];
    for (let roll = dice; roll <= 6 * dice; roll += 1) {
      const names = results.filter(({ range }) => range[0] <= roll && roll <= range[1]).map(({ name }) => name);
      assert.equal(names.length, 1);
      if (hit) assert.equal(names[0], rules.areteStray({ ...hit, rolls: [roll] }).location ?? hit.location ?? "Torso");
    }
  }
});

test("a pack source without a key fails the build", async (context) => {
  const folder = makeFolder({ "source/macro.yml": "_id: aaaaaaaaaaaaaaaa\nname: Keyless\n" });
  context.after(() => rmSync(folder, { recursive: true }));
  await assert.rejects(buildPack(join(folder, "source"), join(folder, "pack"), "13.347"), /_key/);
});

test("the server is on loopback, and serves nothing outside the build and the table", async () => {
  host.addWorld("yard", practiceWorld());
  const { hostname, port } = new URL(host.origin);
  assert.equal(hostname, "127.0.0.1");
  const status = (path) =>
    new Promise((resolve) => get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)));
  assert.equal(await status("/table/yard/modules/heave-ho/module/main.mjs"), 200);
  for (const path of [
    "/package.json",
    "/release/../package.json",
    "/table/yard/modules/heave-ho/..%2f..%2fpackage.json",
    "/modules/heave-ho/module.json",
  ]) {
    assert.equal(await status(path), 404, path);
  }
});
