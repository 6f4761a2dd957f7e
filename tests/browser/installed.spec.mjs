import { HAS_GGA_1, isInstalled } from "../installed-systems.mjs";
import { useFoundryItems } from "./foundry-items.mjs";
import { bothAt, throwAt } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { duel, expect, test } from "./table.mjs";

test.skip(!isInstalled("gurps"), "HEAVE_HO_SYSTEMS names no installed GGA.");

const RULES = { missiles: { useUp: true }, wounds: { enabled: true } };

const javelinsOf = (client) =>
  client.withToken("Brunna", ({ actor }) => {
    const row = Object.values(actor.system.equipment.carried).find(({ name }) => name === "Javelin");
    return { row: row.count, item: actor.items.get(row.itemid)?.system.eqt.count };
  });

/** Skill 16 is 14 at five yards. A 2 on 1d+2 impaling gets 2 through DR 2, which is Severity −2 on 12 HP. */
async function woundOrc(player, gm) {
  await throwAt(player, "Orc", { dice: [3, 3, 3] });
  await player.expectRoll({ roll: 9, target: 14 });
  await gm.dice(5, 5, 5);
  await gm.press(/^Dodge \(/);
  await expect(player.chat).toContainText("Orc is hit.");
  await player.dice(2);
  await player.press("Damage (1d+2 imp)");
  await gm.press("Apply wound");
  await expectHealth(gm, "Orc", { severity: "-2" });
}

for (const generation of [13, 14]) {
  test(`with Foundry items on, a throw wounds and uses up an Item, which Undo restores (v${generation})`, async ({
    table,
  }) => {
    test.skip(HAS_GGA_1, "GGA 1.0 has no such setting: it always uses Items.");
    const [player, gm] = await bothAt(table(duel({ generation, gap: 5, rules: RULES })));
    await useFoundryItems(gm);
    await expect.poll(() => javelinsOf(player)).toEqual({ row: 3, item: 3 });

    await woundOrc(player, gm);
    await expect.poll(() => javelinsOf(gm)).toEqual({ row: 2, item: 2 });
    await player.reload();
    expect(await javelinsOf(player)).toEqual({ row: 2, item: 2 });

    await player.pressInWorking("Undo", "Javelin at Orc");
    await player.press("Undo them all");
    await expect.poll(() => javelinsOf(gm)).toEqual({ row: 3, item: 3 });
  });

  test(`in German, a throw wounds with the same figures (v${generation})`, async ({ table }) => {
    test.skip(!isInstalled("gurps", generation), "The installed GGA needs a later Foundry.");
    const [player, gm] = await bothAt(table(duel({ generation, gap: 5, rules: RULES, lang: "de" })));
    const sheet = await player.openSheet("Brunna");
    await expect(sheet).toContainText("Ausweichen");
    await player.shoot("installed-german");
    await player.page.keyboard.press("Escape");
    await expect(sheet).toHaveCount(0);

    await woundOrc(player, gm);
  });
}
