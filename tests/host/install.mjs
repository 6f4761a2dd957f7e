/** Installs a module from its manifest URL, with the checks that Foundry makes. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { unzipSync } from "fflate";
import { readPack } from "../../scripts/packs.mjs";

const MANIFEST_KEYS = `id title version description authors compatibility esmodules scripts styles languages packs
  packFolders relationships socket manifest download url license readme bugs changelog media flags`.split(/\s+/);

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

async function openPack(files, path) {
  const folder = mkdtempSync(join(tmpdir(), "stand-in-"));
  try {
    for (const [file, bytes] of files) {
      if (file.startsWith(`${path}/`)) writeFileSync(join(folder, basename(file)), bytes);
    }
    return await readPack(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function installModule(manifestUrl) {
  const listed = JSON.parse(await download(manifestUrl));
  const files = new Map(Object.entries(unzipSync(await download(listed.download))));
  const manifest = JSON.parse(Buffer.from(files.get("module.json")));
  const paths = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }) => path)];
  const faults = [
    ...Object.keys(manifest)
      .filter((key) => !MANIFEST_KEYS.includes(key))
      .map((key) => `unknown key "${key}"`),
    ...paths.filter((path) => !files.has(path)).map((path) => `missing file "${path}"`),
    ...["id", "version", "manifest"]
      .filter((key) => manifest[key] !== listed[key])
      .map((key) => `the zip has another ${key}`),
  ];
  if (faults.length > 0) throw new Error(`The module cannot be installed: ${faults.join("; ")}.`);
  const packs = [];
  for (const pack of manifest.packs) packs.push({ ...pack, documents: await openPack(files, pack.path) });
  const macros = packs.filter(({ type }) => type === "Macro").flatMap(({ documents }) => documents);
  const unsigned = macros.find(({ author }) => author === undefined);
  if (unsigned) throw new Error(`[${unsigned._id}] validation errors: author: may not be undefined`);
  const templates = [...files]
    .filter(([path]) => path.endsWith(".hbs"))
    .map(([path, bytes]) => [`modules/${manifest.id}/${path}`, Buffer.from(bytes).toString()]);
  return { manifest, files, packs, templates };
}
