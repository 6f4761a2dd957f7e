import { join } from "node:path";
import { hurler, orc, thrown } from "../host/worlds/characters.mjs";
import { heroWorld } from "../host/worlds/heroes.mjs";
import { readSheets } from "../host/worlds/sheets.mjs";
import { HAS_GGA_1 } from "../installed-systems.mjs";
import { DATA, noData } from "../shared-data.mjs";
import { bothAt } from "./moves.mjs";
import { importRules, selfCheck, storedRules } from "./settings-moves.mjs";
import { duel, expect, PROFILES, profileName, test } from "./table.mjs";

test("the GM is welcomed once, and a preset leads to the rules, each with a worked example @pictured", async ({
  table,
}) => {
  const world = table(duel({ isNew: true }));
  const [player, gm] = await bothAt(world);
  await expect(gm.window("Welcome")).toBeVisible();
  expect(world.playLog).toEqual([]);
  await gm.shoot("welcome");
  await gm.press(/^All variants/);
  const form = gm.window("Heave-Ho rules");
  await expect(form).toContainText("ST 12 throws a javelin All-Out (Strong). On: 39 yd. Off: 30 yd.");
  expect(storedRules(world)).toMatchObject({ wounds: { enabled: true }, arete: { enabled: false } });
  await gm.shoot("rules");
  await gm.tab("ARETE");
  await form.getByRole("checkbox", { name: "ARETE", exact: true }).check();
  await expectExamples(form);
  await gm.choose(form, "Start from", "book");
  await gm.press("Save");
  await expect
    .poll(() => storedRules(world))
    .toMatchObject({ throwing: { runUp: false }, dodging: { extremityBonus: false }, wounds: { enabled: false } });
  await gm.reload();
  await gm.hud("Orc", "Defend");
  for (const client of [player, gm]) await expect(client.window("Welcome")).toHaveCount(0);

  const heroes = await table(heroWorld({ isNew: true })).join("gm");
  await heroes.press(/^The articles' core rules/);
  await expectExamples(heroes.window("Heave-Ho rules"));
});

/** Checks that every switch has a worked example, in which on and off differ. */
async function expectExamples(form) {
  await expect(form.locator(".heave-ho-example").first()).toBeVisible();
  const switches = [];
  for (const tab of await form.getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    switches.push(...(await form.locator(".heave-ho-stack > .heave-ho-checkbox").allTextContents()));
  }
  expect(switches.length).toBeGreaterThan(8);
  const isSound = (text) => text.includes("Example:") && !/On: (.+)\. Off: \1\.|: –/.test(text);
  expect(switches.filter((text) => !isSound(text))).toEqual([]);
}

test("rules go to a file and into another world; a bad file is refused by its field", async ({ table }) => {
  const source = await table(duel({ rules: { dodging: { flinch: true }, arete: { lethality: { level4: 10 } } } })).join(
    "gm",
  );
  await source.menu("Settings", "Choose rules");
  const text = await source.download("Export");

  const world = table(duel());
  const gm = await world.join("gm");
  await gm.menu("Settings", "Choose rules");
  for (const [content, message] of [
    ["[]", "“rules.json” is not a file of Heave-Ho rules."],
    ['{"version": 1,}', "“rules.json” is not valid JSON: Expected double-quoted property name"],
    [Buffer.from(`\ufeff${text}`, "utf16le"), "is not saved as UTF-8"],
    [Buffer.from('{"version": 1, "sports": [{"skill": "Würfe"}]}', "latin1"), "is not saved as UTF-8"],
    ['{"version": 2}', "is from a newer version"],
    ['{"version": 1, "dodging": {"flinsh": true}}', "“dodging.flinsh”, which is not a setting"],
    ['{"version": 1, "sports": [{"toHit": "-4"}]}', "“sports.0.toHit” is not a value"],
    ['{"version": 1, "wounds": {"system": "mine"}}', "Injury system “mine” is not one of the choices"],
  ]) {
    await importRules(gm, content);
    await expect(gm.window("Heave-Ho rules").getByRole("alert")).toContainText(message);
  }
  await importRules(gm, `\ufeff${text}`);
  await expect(gm.notices).toContainText("now shows the rules from “rules.json”");
  await gm.tab("Dodging");
  await expect(gm.page.getByLabel(/^Flinch/)).toBeChecked();
  await gm.press("Save");
  await expect.poll(() => storedRules(world)).toEqual(JSON.parse(text));
});

for (const [name, world] of [
  ...PROFILES.map((profile) => [profileName(profile), () => duel(profile)]),
  ["Hero", heroWorld],
]) {
  test(`every assumption holds on the stand-in, and the self-check writes nothing (${name})`, async ({ table }) => {
    const own = table(world());
    expect(await selfCheck(await own.join("gm"))).toMatch(
      /^Hold: ([3-9]|\d\d)\d\. Fail: 0\. Not tested: 0\. Fields that cannot be read: 0\./,
    );
    expect(own.playLog).toEqual([]);
  });
}

test("the self-check names what a host lacks and what a sheet garbles, even if the rules did not load", async ({
  table,
}) => {
  const garbled = hurler({ ranged: [thrown("Dart", 12, "1d imp", "x2/3")] });
  garbled.system.attributes.DX.value = "high";
  const world = table(duel({ actors: [garbled, orc()] }));
  const player = await world.join("player");
  await player.page.route("**/confirmation-roll.hbs", (route) => route.fulfill({ body: "<div></div>" }));
  await player.page.evaluate(() => delete GURPS.findAttack);
  await player.menu("Settings", "Run the self-check");
  const report = player.page.getByLabel("Report");
  await expect(report).toHaveValue(/Fail\n- GURPS\.findAttack\n- A template has “cr-container”\n\n/);
  // GGA 1.0 parses a range itself.
  if (!HAS_GGA_1)
    await expect(report).toHaveValue(
      /Cannot be read\n.*- Brunna: Dart: Range “x2\/3” [^\n]*\n\nVersions\n- Foundry 14/s,
    );
  // GGA itself puts a number in the place of such a score.
  if (!world.isInstalled) await expect(report).toHaveValue(/- Brunna: DX “high” cannot be read\./);
  await player.shoot("self-check");

  const gm = await world.join("gm", {
    rules: false,
    before: (page) => page.route("**/*.wasm", (route) => route.abort()),
  });
  expect(await selfCheck(gm)).toContain("Fail\n- The rules load and answer");
  // The wasm was meant to fail, so the fixture must not fail the test for it.
  gm.errors.length = 0;
});

test("the self-check reads every real sheet", async ({ table }) => {
  test.skip(Boolean(noData), noData);
  const report = await selfCheck(
    await table(duel({ actors: [hurler(), orc(), ...readSheets(join(DATA, "gga")).actors] })).join("gm"),
  );
  expect(report).toContain("Location “Extremity” could be more than one body part.");
  expect(report).not.toContain("could not do that");
});
