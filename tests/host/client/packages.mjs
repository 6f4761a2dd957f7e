/** Loads what the manifest of a module or a system lists. `base` is the address of its folder. */

import { expand, merge } from "../changes.mjs";
import { html } from "./core.mjs";

function loadScript(url) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = url;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`No script at ${url}`));
    document.head.append(script);
  });
}

/** Foundry lists each in the page. It is imported first, because only an import reports what the script throws. */
export async function loadModule(src) {
  await import(src);
  document.head.append(Object.assign(document.createElement("script"), { type: "module", src }));
}

/** @param layer The CSS layer that Foundry gives this kind of package. */
export async function loadPackage({ manifest, base }, layer) {
  for (const style of manifest.styles ?? []) {
    document.head.append(html(`<style>@import "${new URL(style.src ?? style, base)}" layer(${layer});</style>`));
  }
  for (const path of manifest.scripts ?? []) await loadScript(new URL(path, base));
  for (const path of manifest.esmodules ?? []) await loadModule(new URL(path, base).href);
}

/** As in Foundry, English fills the gaps in another language, and a later package overrides an earlier one. */
export async function loadTranslations(packages, language) {
  const words = {};
  for (const wanted of new Set(["en", language])) {
    for (const { manifest, base } of packages) {
      for (const { path } of (manifest.languages ?? []).filter(({ lang }) => lang === wanted)) {
        const response = await fetch(new URL(path, base));
        merge(words, expand(await response.json()));
      }
    }
  }
  return words;
}
