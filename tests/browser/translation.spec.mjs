import { maneuverRow } from "./locators.mjs";
import { bothAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { manualActors, WOUNDS } from "./worlds.mjs";

const FULL_WIDTH = 0xfee0;
const TRANSLATED = /[Ａ-ｚ]/;

/** The pseudo-translation: every letter outside a placeholder becomes its full-width twin. */
const wide = (text) =>
  text.replace(/{\w+}|[a-z]/gi, (found) =>
    found.length > 1 ? found : String.fromCodePoint(found.codePointAt(0) + FULL_WIDTH),
  );

function translate(page) {
  return page.route("**/heave-ho/lang/en.json", async (route) => {
    const english = await (await route.fetch()).text();
    await route.fulfill({ json: JSON.parse(english, (_, value) => (typeof value === "string" ? wide(value) : value)) });
  });
}

/** What the users typed, the game system's names for statuses, and the notation of dice and damage. */
const NOT_OURS = /Brunna|Orc|Spear|prone|unconscious|\b\d+d\b|\bimp\b/g;

/** Every text in our windows, cards and HUD buttons, whether it is shown, folded away, or in an attribute. */
function textsOn({ page }) {
  return page.evaluate(() => {
    const roots = ".heave-ho-section, .heave-ho-window :is(.window-title, .window-content), [data-heave-ho]";
    const elements = [...document.querySelectorAll(`:is(${roots}), :is(${roots}) *`)];
    const attributes = ["title", "aria-label", "aria-description", "placeholder", "data-tooltip", "alt", "label"];
    // Foundry translates a tooltip that is a key, and reads any other as HTML.
    const shown = (text) => (game.i18n.has(text) ? game.i18n.localize(text) : text.replaceAll("<br>", " "));
    return elements.flatMap((element) => [
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
      ...attributes.flatMap((name) => element.getAttribute(name) ?? []).map(shown),
    ]);
  });
}

/** Waits for the English words to show in translation, and then looks for any that have none. */
async function expectNoEnglish(client, awaited) {
  await expect.poll(async () => (await textsOn(client)).join("\n")).toContain(wide(awaited));
  const english = (await textsOn(client)).filter((text) => /[a-z]/i.test(text.replace(NOT_OURS, "")));
  expect.soft(english).toEqual([]);
}

const startingWith = (english) => new RegExp(`^${wide(english)} \\(`);

test("an exchange leaves no English in a translation, and each viewer reads it in their own language", async ({
  table,
}) => {
  const actors = manualActors();
  // With no unit on the scene, distances are in our own word for yards.
  const scene = { grid: { units: "" } };
  const world = table(duel({ gap: 3, system: "other", actors, scene, rules: WOUNDS }));
  const player = await world.join("player", { before: translate });
  const gm = await world.join("gm", { before: translate });

  await player.target("Orc");
  const panel = await player.hud("Brunna", "Attack");
  await player.choose(panel, wide("Location"), "Right Arm");
  await expectNoEnglish(player, "Right Arm");
  await player.dice(3, 3, 3, 4);
  await player.click(maneuverRow(panel, "allOutStrong"));
  await expectNoEnglish(player, "Waiting for");

  await gm.press(wide("Options"));
  await expectNoEnglish(gm, "Against");
  await gm.page.keyboard.press("Escape");
  await gm.dice(5, 5, 5, 5, 5, 5);
  await gm.press(startingWith("Dodge"), gm.chat);
  await expectNoEnglish(player, "is hit.");
  await player.press(startingWith("Damage"));
  await expectNoEnglish(gm, "Apply wound");
  await gm.press(wide("Apply wound"));
  await gm.press(startingWith("Knockdown"));
  await gm.hud("Orc", wide("Wounds"));
  await expectNoEnglish(gm, "days left");
  await gm.pressInWorking(wide("Undo"), wide("Wound: Right Arm"));
  await expect(gm.window(wide("Undo this step?"))).toContainText(`Orc: ${wide("Knockdown")}`);
  await gm.press(wide("Undo them all"));
  await expectNoEnglish(gm, "Undone");
  await expectNoEnglish(player, "Knockdown");

  await gm.withToken("Brunna", async ({ document }) => {
    await document.update({ hidden: true });
    game.modules.get("heave-ho").api.throw({ token: document, weapon: "Spear" });
  });
  await gm.press(wide("Throw anyway"));
  await expect(player.chat.locator(".message-sender").last()).toHaveText(wide("Someone unseen"));

  const stored = await gm.page.evaluate(() => [
    game.messages.contents.map(({ flags }) => flags),
    canvas.tokens.placeables.map(({ actor }) => [actor.flags, actor.effects.contents.map(({ name }) => name)]),
  ]);
  expect(JSON.stringify(stored)).toContain("Right Arm");
  expect(JSON.stringify(stored)).not.toMatch(TRANSLATED);

  await gm.page.unrouteAll();
  await gm.reload();
  await expect(gm.card("Throw (All-Out Strong)")).toContainText(/Aimed at: Right Arm.*3 yd/s);
  await expect(gm.card("Dodge: Right Arm")).toBeVisible();
  await expect(gm.card("Wound: Right Arm")).toBeVisible();
  await expect(gm.chat.locator(".message-sender").last()).toHaveText("Someone unseen");
  expect((await textsOn(gm)).join()).not.toMatch(TRANSLATED);
});

test("a ruling and a remembered aim hold under another spelling of their location", async ({ table }) => {
  const body = { version: 1, rulings: [{ location: "Rechter Arm", barred: true }] };
  const [brunna, orc] = manualActors();
  const actors = [brunna, { ...orc, flags: { "heave-ho": { body } } }];
  const [player, gm] = await bothAt(table(duel({ gap: 2, system: "other", actors })));
  await player.target("Orc");
  await player.dice(3, 3, 3);
  await player.withToken("Brunna", ({ document }) =>
    game.modules.get("heave-ho").api.throw({ token: document, weapon: "Spear", location: "Bras droit" }),
  );
  await expect(gm.card("Spear at Orc")).toContainText("Aimed at: Right Arm.");
  const panel = await player.hud("Brunna", "Attack");
  await expect(panel.getByLabel("Location", { exact: true })).toHaveValue("Right Arm");

  await gm.press("Options");
  await gm.gear("Body");
  await expect(gm.window("Setup").getByLabel("Location", { exact: true })).toHaveValue("Right Arm");
  await expect(gm.window("Defend: Orc").locator(".heave-ho-row.heave-ho-barred")).toHaveText([/Right Arm/]);
});
