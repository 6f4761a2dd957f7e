import { hurler, melee, orc, thrown } from "../host/worlds/characters.mjs";
import { heroWorld } from "../host/worlds/heroes.mjs";
import { bothAt, throwAt } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

/** A name with markup, quotes, GGA's syntax and a pattern of `replace` in it. */
const odd = (word) => `${word} <b class=leak>"[+9 x]'|&@#*{name}$&</b>`;

/** Posts a card as it is given, whoever it names. Each "@Name" in it becomes that token's UUID. */
const forge = (client, card, message = {}) =>
  client.page.evaluate(
    async ([json, rest]) => {
      const own = JSON.parse(json.replace(/"@(\w+)"/g, (_, name) => JSON.stringify(tokenNamed(name).document.uuid)));
      await ChatMessage.create({
        content: "<p>1 point of damage</p>",
        flags: { "heave-ho": { card: { version: 1, parent: null, ...own, id: `${own.id}_${game.user.id}` } } },
        ...rest,
      });
    },
    [JSON.stringify(card), message],
  );
const party = (name, shown = name) => ({ uuid: `@${name}`, name: shown, hidden: false });
const damage = (hits, targets) => ({
  dice: "1d",
  hits,
  type: "cr",
  divisor: 1,
  location: null,
  halfDamage: false,
  targets,
  steps: [],
  fromSheet: true,
});

test("markup, quotes and GGA's syntax in names stay text, in windows, cards and rolls", async ({ table }) => {
  const own = odd("Brunna");
  const foe = odd("Orc");
  const thrower = hurler({
    ranged: [thrown(odd("Dart"), 16, "2d imp", "24/40")],
    skills: { [odd("Stealth (").concat(")")]: 12 },
  });
  const victim = orc({
    melee: [melee(odd("Axe"), "Swing", 13, "1d cut")],
    locations: [
      { where: "Torso", penalty: "0", dr: 0 },
      { where: odd("Arm"), penalty: "-2", dr: 0 },
    ],
  });
  const tokens = [
    { actor: own, at: [4, 12] },
    { actor: foe, at: [6, 12] },
  ];
  const actors = [
    { ...thrower, name: own },
    { ...victim, name: foe },
  ];
  const [player, gm] = await bothAt(table(duel({ actors, scene: { tokens }, rules: WOUNDS })));
  await throwAt(player, foe, { by: own, location: odd("Arm"), dice: [3, 3, 3, 4, 4] });
  await expect(player.chat).toContainText(`${odd("Dart")} at ${foe}`);
  await player.expectRoll({ roll: 9, target: 14 });
  await gm.dice(6, 6, 5);
  await gm.press(/^Parry/);
  await expect(gm.chat).toContainText(`Parry: ${odd("Axe")}`);
  // GGA's own damage card names the user's target, and makes a link of any brackets in that name.
  await player.withToken(foe, (token) => token.setTarget(false));
  await player.press(/^Damage/);
  await gm.press("Apply wound");
  await expect(gm.chat).toContainText(`Wound: ${odd("Arm")}`);
  await gm.page.evaluate(() =>
    game.settings.set("heave-ho", "rules", { version: 1, wounds: { enabled: true }, arete: { enabled: true } }),
  );
  for (const [client, name, button, text] of [
    [gm, foe, "Wounds", "Arm"],
    [gm, foe, "Defend", "Orc"],
    [gm, foe, "Attack", "Axe"],
    [player, own, "Attack", "Dart"],
    [player, own, "ARETE", "Stealth ("],
  ]) {
    await expect(await client.hud(name, button)).toContainText(odd(text));
    await expect(client.page.locator(".leak, [data-otf]:text-is('+9 x')")).toHaveCount(0);
    await client.page.keyboard.press("Escape");
  }
  await player.withToken(foe, (token) => game.modules.get("heave-ho").api.openThrow(token));
  await expect(player.notices).toContainText(`Only an owner of ${foe}`);
});

test("a forged card acts for nobody else, names whom it would change, and shows by how much", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel({ system: "other", actors: [hurler(), orc()] })));
  await forge(player, { id: "a", kind: "defense", by: party("Orc"), data: { kind: "dodge", avoided: true } });
  await expect(gm.chat).toContainText("Its author had no right to take this step");

  await forge(
    player,
    {
      id: "b",
      kind: "damage",
      parent: "gone",
      by: party("Brunna", "Orc"),
      data: damage([50], [party("Orc", "Brunna")]),
    },
    { speaker: { alias: "Orc" } },
  );
  await expect(gm.card("1 point of damage")).toContainText(/For Brunna\.[\s\S]*50 cr[\s\S]*Apply damage to Orc/);

  await gm.page.evaluate(() => game.settings.set("heave-ho", "rules", { version: 1, wounds: { enabled: true } }));
  await forge(
    player,
    { id: "c", kind: "damage", by: party("Brunna"), data: damage([900], [party("Orc")]) },
    { whisper: ["player"] },
  );
  await forge(player, { id: "d", kind: "damage", by: party("Brunna"), data: damage([1], [party("Orc")]) });
  await expect(gm.messages.last()).toContainText(
    /Orc: Instantly fatal \(4\); Orc: Scratch \(−6\)[\s\S]*Resolve all 2/i,
  );

  for (const [id, data] of Object.entries({ e: damage([-5], [party("Orc")]), f: { hits: "many" } })) {
    await forge(player, { id, kind: "damage", by: party("Brunna"), data });
  }
  await forge(player, { id: "__proto__.x", kind: "wound", by: party("Brunna"), data: {} });
  await expect(gm.chat.getByText("This card's data cannot be read.")).toHaveCount(2);
  await expect(gm.chat.getByRole("button", { name: "Apply wound" })).toHaveCount(2);
});

test("a forged flight does not move a token that is not in hand", async ({ table }) => {
  const world = table(heroWorld({ tokens: [{ actor: "Magpie", name: "Boss", at: [9, 20] }] }));
  const [player, gm] = await bothAt(world);
  const line = { from: { x: 0, y: 0 }, toward: { x: 9, y: 9 } };
  const data = {
    scene: world.documents.Scene[0]._id,
    throw: { str: 99, massKg: 1 },
    victim: party("Boss", "Magpie"),
    target: null,
    ...line,
    clock: null,
    steps: [],
  };
  await forge(player, { id: "a", kind: "flight", by: party("Girder"), data });
  await expect(gm.card("Throw: Boss").getByRole("button", { name: "Let it fly" })).toBeVisible();
  expect(world.playLog.filter(({ type }) => type !== "ChatMessage")).toEqual([]);
  await gm.press("Let it fly");
  await expect(gm.chat).toContainText("Boss hits something");
});
