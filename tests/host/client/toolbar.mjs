/** The practice table's own controls: user, scene, turn, settings and compendiums. */

import { PlainWindow } from "./applications.mjs";
import { view } from "./canvas.mjs";
import { cleanHTML, escapeHTML, Hooks, html, i18n } from "./core.mjs";
import { collections } from "./documents.mjs";

const HELP = `<div><p>Click a token to select it, drag to move it, and right-click for its HUD. Double-click for its sheet.</p>
  <p>Point at a token and press T to target it. Click a door to open it. Right-drag to pan, and scroll to zoom.</p>
  <p>The HUD also clears a status. Drop an exported actor on the map to try it.</p>
  <p>Open this page in two windows to be GM and player at once. Nothing is saved when the server stops.</p></div>`;

function picker(label, options, selected, onPick) {
  const select = html(`<select aria-label="${label}"></select>`);
  select.append(...options.map(([text], index) => new Option(text, index, false, index === selected)));
  select.onchange = () => onPick(options[select.value][1], select);
  return select;
}

function menu(label, entries) {
  return picker(label, [[`${label}…`], ...entries], 0, (run, select) => {
    select.value = 0;
    run?.();
  });
}

function button(text, onclick) {
  return Object.assign(html(`<button type="button">${escapeHTML(text)}</button>`), { onclick });
}

const show = (title, markup) =>
  new PlainWindow({ window: { title }, position: { width: 560 }, draw: () => html(markup) }).render({ force: true });

function packEntries(packs) {
  const usable = packs.filter(({ system }) => !system || system === game.system.id);
  return usable.flatMap(({ type, documents }) =>
    documents.map((entry) => {
      if (type === "Macro") return [`Macro: ${entry.name}`, () => new Function(entry.command)()];
      const pages = entry.pages
        ?.toSorted((a, b) => a.sort - b.sort)
        .map(({ name, text }) => `<h2>${name}</h2>${text.content}`);
      const body = pages ?? entry.results.map(({ range, name }) => `<p>${range.join("–")}: ${name}</p>`);
      return [
        entry.name,
        () => show(entry.name, `<div>${cleanHTML(body.join("").replace(/@UUID\[.*?\]{(.*?)}/g, "<u>$1</u>"))}</div>`),
      ];
    }),
  );
}

function addToBanner(text) {
  document.querySelector("#stand-in").append(html("<br>"), text);
}

export function nameSystem({ id, version, isInstalled, manifest }) {
  addToBanner(
    isInstalled ? `System: ${manifest.title ?? id} ${version}, installed.` : `System: imitation of ${id} ${version}.`,
  );
}

export function showSystemFailure(error) {
  addToBanner(`It does not start on the stand-in: ${error.message}`);
}

export function drawToolbar({ packs, worlds }) {
  const users = collections.User.contents;
  const scenes = collections.Scene.contents;
  const menus = [...game.settings.menus.values()].filter(({ restricted }) => !restricted || game.user.isGM);
  const next = button("", () => game.combat?.nextTurn());
  const showTurn = () =>
    Object.assign(next, {
      textContent: `End turn: ${game.combat?.combatant?.token?.name ?? "no combat"}`,
      disabled: !game.user.isGM || !game.combat,
    });
  for (const hook of ["updateCombat", "deleteCombat", "updateCombatant", "canvasReady"]) Hooks.on(hook, showTurn);
  showTurn();
  next.id = "end-turn";
  document.querySelector("#toolbar").append(
    picker(
      "User",
      users.map((user) => [user.name, user.id]),
      users.indexOf(game.user),
      (id) => location.assign(`?user=${id}&scene=${scenes.indexOf(canvas.scene)}`),
    ),
    picker(
      "Scene",
      scenes.map((scene) => [scene.name, scene]),
      scenes.indexOf(canvas.scene),
      (scene) => view(scene),
    ),
    menu(
      "Settings",
      menus.map(({ label, type: Menu }) => [i18n.localize(label), () => new Menu().render({ force: true })]),
    ),
    menu("Compendium", packEntries(packs)),
    menu("Table", [
      ["How to use it", () => show("The practice table", HELP)],
      ["Light or dark", () => ["theme-light", "theme-dark"].map((theme) => document.body.classList.toggle(theme))],
      [
        "English or Portuguese",
        () => location.assign(`?user=${game.user.id}&lang=${i18n.lang === "en" ? "pt-BR" : "en"}`),
      ],
      // A test run adds a world for each test, so only the first few are listed.
      ...worlds
        .slice(0, 4)
        .map((name) => [`World: ${name}`, () => location.assign(`../${name}/?user=${game.user.id}`)]),
    ]),
    next,
  );
}
