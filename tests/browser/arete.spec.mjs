import { archer, hurler, melee, orc } from "../host/worlds/characters.mjs";
import { attackWith, bout } from "./arete-moves.mjs";
import { bothAt, confirmRoll, rollFromSheet, throwAt } from "./moves.mjs";
import { poolsOf, statusesOf } from "./readings.mjs";
import { duel, expect, PROFILES, profileName, test } from "./table.mjs";
import { WOUNDS } from "./worlds.mjs";

for (const profile of [PROFILES[0], PROFILES[2]]) {
  test(`two full turns: a thrown knife, a parry, a Roll with Blow and an arm lock (${profileName(profile)}) @pictured`, async ({
    table,
  }) => {
    const [player, gm] = await bothAt(table(bout({ ...profile, gap: 3, rules: WOUNDS })));
    await gm.rules("ARETE");
    await gm.page.getByRole("checkbox", { name: "ARETE", exact: true }).check();
    await gm.press("Save");
    await expect(gm.page.getByText("End turn: Ilvane")).toBeVisible();

    await player.target("Orc");
    await attackWith(player, "Ilvane", "Small Knife (2 left)", [3, 3, 3, 3, 3, 3, 3, 2]);
    await expect(gm.card("Small Knife at Orc")).toContainText(
      /Parry \(5\), 1 leftAxe · 5%\s*Block \(5\), 1 leftBuckler · 5%\s*Dodge \(4\), 1 left2%\s*No defense/,
    );
    await gm.dice(4, 4, 4);
    await gm.press("Block (5), 1 left");
    await player.press("Damage (1d-2 imp)");
    await expect(gm.chat).toContainText("To Orc: Vitals.");
    await gm.press("End turn: Ilvane");

    await gm.drag("Orc", [-2, 0]);
    await gm.setTarget("Ilvane");
    await attackWith(gm, "Orc", "Axe, Swing", [3, 3, 3]);
    await player.dice(3, 3, 4, 3, 3, 3);
    await player.press("Parry (10), 1 left");
    await expect(gm.chat).toContainText("Ilvane avoids it.");
    await attackWith(gm, "Orc", "Kick", [2, 2, 3, 5, 5, 5, 6]);
    await player.press("Roll with Blow (10), 3 left");
    await gm.press("Damage (1d-1 cr)");
    await player.press("Apply wound");
    await expect.poll(() => poolsOf(player, "Ilvane")).toEqual([11, 9]);
    await expect(await gm.hud("Orc", "Attack")).toContainText("There are not enough attacks left this turn.");
    await gm.page.keyboard.press("Escape");

    await player.reload();
    const defenses = await player.hud("Ilvane", "Defend");
    await expect(defenses).toContainText(/Shortsword, 0 left[\s\S]*Roll with Blow, 2 left/);
    await gm.press("End turn: Orc");
    await expect(defenses).toContainText(/Shortsword, 1 left[\s\S]*Roll with Blow, 3 left/);
    await player.page.keyboard.press("Escape");

    await player.target("Orc");
    await attackWith(player, "Ilvane", "Arm lock", [2, 3, 3], {
      prepare: () => player.shoot("arete"),
    });
    await gm.dice(4, 4, 4);
    await gm.press("Parry (7), 1 left");
    await player.press("Make it last");
    await expect.poll(() => gm.labels("holds")).toEqual(["Arm lock"]);
    await gm.press("End turn: Ilvane");

    const panel = await gm.hud("Orc", "Attack");
    await expect(panel).toContainText(/That arm is held\..*Attacks left: 2\./s);
    await gm.shoot("lock");
    await gm.dice(2, 2, 2, 2, 2, 2);
    await gm.press("Use the held arm");
    await confirmRoll(gm);
    await player.dice(5, 5, 5, 5, 5, 5);
    await player.press("Resist (13)");
    await gm.press("Free the arm");
    await expect(panel).not.toContainText("That arm is held.");
    await expect(panel).toContainText("(roll 7)");
    await gm.press("Break free");
    await confirmRoll(gm);
    await player.press("Resist (13)");
    await gm.press("Slip out");
    await expect(panel).toContainText("(roll 11)");
    await expect.poll(() => player.labels("holds")).toEqual([]);
    await gm.press("Undo", gm.card("Orc breaks free"));
    await player.press("Release");
    await expect(gm.card("Ilvane takes hold")).toContainText("It has ended.");
  });
}

test("speed comes from the move; a slam and an escape from two foes are contests", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout({ gap: 6, more: [{ actor: "Goblin", at: [25, 23] }] })));
  await player.drag("Ilvane", [5, 0]);
  await player.target("Orc");
  const prepare = async (panel) => {
    await player.more();
    await expect(panel.getByLabel("Speed (yd/s)", { exact: true })).toHaveAttribute("placeholder", "5");
  };
  await attackWith(player, "Ilvane", "Slam", [3, 3, 3, 3, 3, 3, 3, 3, 3], { prepare });
  await gm.dice(4, 4, 4, 4, 4, 4, 5, 5, 5, 1, 1, 2);
  await gm.press("Resist (8)");
  await player.press("ST against ST");
  await confirmRoll(player);
  await player.expectRoll({ roll: 9, target: 13 });
  await gm.press("Resist (12)");
  await gm.press("Fall prone");
  await expect.poll(() => statusesOf(gm, "Orc")).toEqual(["prone"]);

  await player.setTarget("Goblin", { releaseOthers: false });
  await player.press("Contest", await player.hud("Ilvane", "Attack"));
  await player.page.getByLabel("Room to move").fill("-2");
  await player.press("Roll");
  await confirmRoll(player);
  await gm.click(
    gm
      .card("Contest: Evade")
      .getByRole("button", { name: /^Resist/ })
      .first(),
  );
  await expect(player.chat).not.toContainText("Waiting for Orc.");
  await gm.press(/^Resist/);
  await expect(player.chat).toContainText("Ilvane loses.");
});

test("a critical hit doubles damage and still allows a defense; a Body Strike; All-Out Defense", async ({ table }) => {
  const brawler = archer({ skills: { Brawling: 18, Tactics: 12 } });
  const [player, gm] = await bothAt(table(bout({ actors: [brawler, orc()] })));
  await player.target("Orc");
  const panel = await gm.hud("Orc", "Attack");
  await gm.choose(panel, "All-out", "defense");
  await gm.press("Declare only");
  await attackWith(player, "Ilvane", "Shortsword, Swing", [1, 1, 2]);
  await expect(gm.chat).toContainText("Parry (5), 1 left");
  await expect(player.chat).toContainText("Damage (1d+1x2 cut)");
  await gm.press("No defense");
  await gm.press(/^End turn/);
  await attackWith(player, "Ilvane", "Body Strike", [4, 4, 4, 1, 1, 2]);
  await gm.dice(5, 5, 4);
  await gm.press("No defense");
  await player.press("Body Strike");
  await confirmRoll(player);
  await gm.press("Resist (12)");
  await expect(player.chat).toContainText("knocked back 4 hexes");
  await player.press("Damage (4)");
  await gm.press("Apply damage to Orc");
  await expect.poll(() => poolsOf(gm, "Orc")).toEqual([12, 10]);
});

test("rolls from the sheet follow ARETE only while it is on", async ({ table }) => {
  const [player, gm] = await bothAt(table(bout()));
  await gm.setTarget("Ilvane");
  await rollFromSheet(gm, "Orc", 'M:"Axe (Swing)"', [3, 3, 3]);
  await gm.expectRoll({ roll: 9, target: 11 });
  await rollFromSheet(player, "Ilvane", 'P:"Shortsword (Swing)"', [3, 3, 4]);
  await player.expectRoll({ roll: 10, target: 10 });
  await rollFromSheet(gm, "Orc", 'M:"Axe (Swing)"', [4, 4, 4]);
  await expect(player.chat).toContainText("touches a target that does not defend");

  const [plain, plainGm] = await bothAt(table(duel({ gap: 5, actors: [hurler(), orc()] })));
  await throwAt(plain, "Orc");
  await expect(plainGm.chat).toContainText("Dodge (Torso: 7)");
  await plain.hud("Brunna", "Defend");
  expect(
    await plain.page.locator("#token-hud [data-heave-ho]").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)),
  ).toEqual(["Throw Javelin", "Defend"]);
  await expect(plainGm.chat).not.toContainText(/Battle Skill|left|Roll with Blow/);
  await plain.menu("Compendium", "Macro: Attack (ARETE)");
  await expect(plain.notices).toContainText("ARETE is switched off");
});

test("a kick from the sheet is the method, and its damage keeps its lethality", async ({ table }) => {
  const kicker = orc({ melee: [melee("Kick", "", 9, "1d-1 cr")] });
  const [player, gm] = await bothAt(table(bout({ actors: [archer(), kicker] })));
  await gm.setTarget("Ilvane");
  await rollFromSheet(gm, "Orc", 'M:"Kick"', [2, 2, 2]);
  await gm.expectRoll({ roll: 6, target: 8 });
  await player.press("No defense");
  // ARETE rolls 3d6 of its own before the damage die.
  await rollFromSheet(gm, "Orc", 'D:"Kick"', [3, 3, 4, 6]);
  await expect(gm.chat).toContainText("5 points");
  const [hp, fp] = await poolsOf(player, "Ilvane");
  await gm.press("Apply damage to Ilvane");
  await expect.poll(async () => (await poolsOf(player, "Ilvane"))[1]).toBeLessThan(fp);
  expect((await poolsOf(player, "Ilvane"))[0]).toBe(hp);
});

test("All-Out is settled by acting, a wrist lock names its limit, and the switch closes the windows", async ({
  table,
}) => {
  const [player, gm] = await bothAt(table(bout()));
  await player.target("Orc");
  await attackWith(player, "Ilvane", "Wrist lock", [2, 2, 2, 3]);
  await gm.press("No defense");
  await player.press(/^Damage/);
  await expect(gm.chat).toContainText("more than 4 damage breaks the hand");
  await expect(player.chat).toContainText("To Orc");
  await expect(player.chat).not.toContainText("breaks the hand");
  const panel = await player.hud("Ilvane", "Attack");
  await player.choose(panel, "All-out", "defense");
  await expect(panel).toContainText("All-Out cannot change once the fighter has acted this turn.");

  await gm.menu("Compendium", "Hit location (third edition)");
  await expect(gm.window("Hit location")).toContainText("9–11: Body");
  await gm.page.keyboard.press("Escape");
  await gm.rules("ARETE");
  await gm.page.getByRole("checkbox", { name: "ARETE", exact: true }).uncheck();
  await gm.press("Save");
  await expect(panel).toHaveCount(0);
});

test("the panel states its defaults, and takes typed figures in any game system", async ({ table }) => {
  const actors = ["Ilvane", "Orc"].map((name) => ({ name, type: "pc", system: {}, player: name === "Ilvane" }));
  const player = await table(bout({ system: "other", actors })).join("player");
  const panel = await player.hud("Ilvane", "ARETE");
  await expect(panel).toContainText(/150 lb is assumed[\s\S]*defaults to IQ − 6: 4\./);
  await player.gear("ARETE");
  const form = player.window("Setup");
  await form.getByLabel("Weight").fill("0");
  await form.getByLabel("Tactics").fill("-3");
  await player.press("Save");
  await expect(form.getByRole("alert")).toHaveText("Weight “0” is too small.");
  await form.getByLabel("Weight").fill("100 lb");
  await player.press("Save");
  await expect(form.getByRole("alert")).toHaveText("Tactics is too small. The least is 0.");
  await form.getByLabel("Tactics").fill("12");
  await player.press("Add a weapon");
  for (const [label, text] of [
    ["Name", "Sabre"],
    ["Level", "14"],
    ["Damage", "sw+1 cut"],
  ]) {
    await form.getByLabel(label, { exact: true }).fill(text);
  }
  await player.choose(form, "Quality", "2");
  await player.press("Save");
  await panel.getByLabel(/What would it take/).fill("10");
  await expect(panel).toContainText(
    /ST 13\.3 at this weight, or 75 lb[\s\S]*Battle Skill: Sabre 13[\s\S]*Move 7[\s\S]*Full modifier \+2/,
  );
  await expect(panel).not.toContainText("NaN");
  await panel.getByText("DX roll").click();
  await player.dice(3, 4, 4);
  await player.shoot("profile");
  await player.press("Roll", panel);
  await expect(player.chat).toContainText("Rolled 11 against 11");
  await player.page.keyboard.press("Escape");
  await expect(await player.hud("Ilvane", "Attack")).toContainText("1d+3 cut");
});
