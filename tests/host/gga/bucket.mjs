/** GGA's modifier bucket. Two entries with one description are summed, and every change is stored on the user. */

import { escapeHTML, html } from "../client/core.mjs";

export const signed = (amount) => (amount < 0 ? String(amount) : `+${amount}`);

export function makeBucket() {
  const element = document.body.appendChild(html(`<aside id="modifier-bucket" aria-label="Modifier bucket"></aside>`));
  const modifierStack = {
    modifierList: [],
    AUTO_EMPTY: true,
    add(mod, desc, replace = false, tagged = false) {
      const old = modifierStack.modifierList.find((entry) => entry.desc === desc.trim());
      if (old && replace) modifierStack.removeIndex(modifierStack.modifierList.indexOf(old));
      if (old && !replace) old.modint += Number.parseInt(mod, 10);
      else modifierStack.modifierList.push({ modint: Number.parseInt(mod, 10), desc: desc.trim(), tagged });
    },
    removeIndex: (index) => void modifierStack.modifierList.splice(index, 1),
    reset(entries = []) {
      modifierStack.modifierList = entries;
    },
  };
  const keep = (test) => {
    modifierStack.reset(modifierStack.modifierList.filter(test));
    bucket.refresh();
  };
  const bucket = {
    modifierStack,
    currentSum: () => modifierStack.modifierList.reduce((sum, { modint }) => sum + modint, 0),
    addModifier(mod, desc, _list, tagged = false) {
      modifierStack.add(String(mod), desc, false, tagged);
      bucket.refresh();
    },
    clear: () => keep(() => false),
    clearTaggedModifiers: () => keep(({ tagged }) => !tagged),
    applyMods() {
      const applied = [...modifierStack.modifierList];
      if (modifierStack.AUTO_EMPTY) bucket.clear();
      return applied;
    },
    refresh() {
      const entries = modifierStack.modifierList.map(
        ({ modint, desc }) => `<div>${signed(modint)} ${escapeHTML(desc)}</div>`,
      );
      element.innerHTML = `<b>Bucket ${signed(bucket.currentSum())}</b>${entries.join("")}`;
      storeOnUser();
      Hooks.callAll("renderModifierBucket", bucket);
      const total = document.querySelector("#cr-total");
      if (!total || !game.settings.get("gurps", "use-tagged-modifiers").autoAdd) return;
      total.textContent = Math.max(3, Number(document.querySelector("#cr-target").textContent) + bucket.currentSum());
    },
  };
  let timer;
  /** A roll's many changes make one write, to keep the tests quick. */
  function storeOnUser() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const displaySum = signed(bucket.currentSum());
      const stored = game.user.flags.gurps?.modifierstack.displaySum ?? "+0";
      if (displaySum !== stored) game.user.update({ "flags.gurps.modifierstack": { displaySum } });
    });
  }
  element.innerHTML = "<b>Bucket +0</b>";
  return bucket;
}
