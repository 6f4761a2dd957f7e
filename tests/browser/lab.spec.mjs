/** The injury lab. */

import { hurler, orc } from "../host/worlds/characters.mjs";
import { expectAccessible, WINDOW } from "./access.mjs";
import { shootThemes } from "./moves.mjs";
import { duel, expect, test } from "./table.mjs";

async function openLab(client) {
  await client.menu("Settings", "Open the injury lab");
  return client.window("Injury lab");
}

const fieldOf = (lab, group, label) => lab.getByRole("group", { name: group }).getByLabel(label, { exact: true });

test("the lab says how many hits it takes, and who wins @pictured", async ({ table }) => {
  const player = await table(duel()).join("player");
  const lab = await openLab(player);
  await expect(lab.locator(".heave-ho-answer")).toContainText(/out after [\d.]+ hits with plain HP/);
  await expect(lab.locator("polyline")).toHaveCount(8);
  await expect(lab).toContainText("Left out: shock");
  await player.shoot("lab");
  await shootThemes(player, "how-many", lab);
  await expectAccessible(player, WINDOW);

  await fieldOf(lab, "Attacker", "ST").fill("10");
  await fieldOf(lab, "Attacker", "HP").fill("10");
  await expect(lab.getByRole("row", { name: /^Attacker wins/ }).getByRole("cell")).toHaveText(
    Array(8).fill(/^(50|49\.\d+)$/),
  );
  await fieldOf(lab, "Target", "DR").fill("40");
  await expect(lab).toContainText("out after more hits than any fight has with plain HP");
  await lab.getByLabel("Hits", { exact: true }).fill("1000");
  await expect(lab.getByRole("alert")).toContainText("Hits is too large.");
});

test("HP and DR that are typed over a token's stay, and the title drops its name", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await gm.select("Brunna");
  await gm.target("Orc");
  const lab = await openLab(gm);
  await gm.press("Use my token and my target");
  await expect(lab.locator("caption")).toContainText("Brunna → Orc");
  await gm.choose(lab, "Location", "Face");
  await expect(fieldOf(lab, "Target", "DR")).not.toHaveValue("2");
  await fieldOf(lab, "Target", "HP").fill("30");
  await fieldOf(lab, "Target", "DR").fill("7");
  await gm.choose(lab, "Type", "cr");
  await expect(fieldOf(lab, "Target", "HP")).toHaveValue("30");
  await expect(fieldOf(lab, "Target", "DR")).toHaveValue("7");
  await expect(lab.locator("caption")).toHaveText("How many hits?");
});

test("each Severity has its name and a colour of its own, and a CSV has its inputs and tidy numbers", async ({
  table,
}) => {
  const gm = await table(duel()).join("gm");
  const lab = await openLab(gm);
  await gm.choose(lab, "Show", "heat");
  await expect(lab.locator("figcaption")).toContainText(/−7 \(None\)[\s\S]*−2 \(Major\)[\s\S]*6 \(Destroyed\)/);
  const colors = await lab
    .locator("figcaption line")
    .evaluateAll((all) => all.map((line) => line.getAttribute("stroke")));
  expect(new Set(colors).size).toBe(14);
  const csv = await gm.download("Export CSV");
  expect(csv).toContain('"Weapon","Type","cut"\r\n');
  expect(csv).toContain('"Target","HP",10\r\n');
  expect(csv).not.toMatch(/\.\d{7}/);
  await gm.choose(lab, "Show", "damage");
  await expect(lab.locator("tbody")).not.toContainText("−");
});

test("the lab compares systems, draws curves, reports on realism and exports CSV", async ({ table }) => {
  const gm = await table(duel({ tokens: [{ actor: "Ilvane", name: "=Ilvane", at: [2, 2] }] })).join("gm");
  await gm.select("=Ilvane");
  await gm.target("Orc");
  const lab = await openLab(gm);
  await gm.choose(lab, "Show", "severity");
  await gm.press("Use my token and my target");
  await expect(lab.getByLabel("ST", { exact: true })).toHaveValue("11");
  const bar = lab.locator("rect", { hasText: "Conditional, −1 (Reeling): 33.3" });
  await expect(bar).toBeVisible();
  await expect(bar).toHaveCSS("fill", "rgb(152, 45, 128)");
  await gm.shoot("severity");
  // 1d+1 cutting against DR 2 does nothing on a 1.
  await expect(lab.locator("tbody tr").first().locator("td").first()).toHaveText("16.67");
  expect(await gm.download("Export CSV")).toMatch(/^"'=Ilvane → Orc.*\r\n"Severity".*"Plus 24".*\r\n-7,16\.66/);
  await lab.getByLabel("DR", { exact: true }).fill("thick");
  await expect(lab).toContainText("DR “thick” cannot be read.");
  await lab.getByLabel("DR", { exact: true }).fill("4");

  await gm.menu("Table", "Light or dark");
  await gm.choose(lab, "Show", "heat");
  await expect(lab.locator("rect")).toHaveCount(600);
  await gm.shoot("heat");
  for (const view of ["damage", "hp", "cost", "lift"]) {
    await gm.choose(lab, "Show", view);
    await gm.choose(lab, "Against", "st");
    await expect(lab.locator("tbody tr")).toHaveCount(30);
    await gm.choose(lab, "Against", "weight");
    await expect(lab.locator("svg text", { hasText: "Body weight (lb)" })).toBeVisible();
  }
  await expect(lab.locator("tbody tr").last()).toHaveText(/125,0002,00040,000/);
  await gm.shoot("lift");
  await gm.choose(lab, "Show", "realism");
  await expect(lab).toContainText("How realistic is RyanW's system?");
  await expect(lab.locator(".heave-ho-bars tbody tr")).toHaveCount(12);
  await expect(lab.getByRole("columnheader", { name: /^Bias/ })).toContainText("Above 0 is deadlier");
  expect((await lab.locator(".heave-ho-bars i").first().boundingBox()).width).toBeGreaterThan(10);
  await gm.shoot("realism");
});

test("a wounded token is taken as it is when unhurt, with its best defense", async ({ table }) => {
  const hurt = orc();
  hurt.system.HP.value = 1;
  const gm = await table(duel({ actors: [hurler(), hurt] })).join("gm");
  await gm.select("Brunna");
  await gm.setTarget("Orc");
  await gm.menu("Settings", "Open the injury lab");
  await gm.press("Use my token and my target");
  // Its Parry and Block are 9, and its Dodge 7.
  await expect(gm.page.locator('[name="target.defense"]')).toHaveValue("9");
  await expect(gm.page.locator('[name="hp"]')).toHaveValue("12");
  await expect(gm.window("Injury lab")).toContainText("taken as it is when unhurt");
});

test("a mean that does not exist is a dash, and a note says why", async ({ table }) => {
  const gm = await table(duel()).join("gm");
  await gm.menu("Settings", "Open the injury lab");
  const lab = gm.window("Injury lab");
  await lab.locator('[name="dr"]').fill("90");
  await expect(lab.getByRole("row", { name: /^Mean hits/ })).toContainText("–");
  await expect(lab).toContainText("A dash stands where there is no mean");
});
