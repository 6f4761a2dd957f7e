/** What an actor's ledger keeps, whatever becomes of its cards and its token, and how that is undone. */

import { hurler, orc } from "../host/worlds/characters.mjs";
import { expectAccessible } from "./access.mjs";
import { applyInDialog, bothAt, hitOrc, throwAt } from "./moves.mjs";
import { expectHealth } from "./readings.mjs";
import { switchOnWounds } from "./settings-moves.mjs";
import { atOnce } from "./settling.mjs";
import { duel, expect, test } from "./table.mjs";
import { wounding } from "./worlds.mjs";

/** The flags of an actor that has made these changes, in this order. */
function ledgerOf(...changes) {
  const entries = changes.map(({ id, ...change }, index) => [id ?? `deed${index}`, { ...change, at: 2 * index + 2 }]);
  return { flags: { "heave-ho": { ledger: { version: 2, entries: Object.fromEntries(entries) } } } };
}
const wound = (location, part, severity) => ({ wound: { location, part, severity, quiet: true } });

/** The orc's throw hits Brunna, and its damage is rolled. */
async function hitBrunna(gm, options = {}) {
  await gm.setTarget("Brunna");
  await throwAt(gm, null, { by: "Orc", dice: [2, 2, 3, 4], ...options });
  await gm.press("No defense");
  await gm.press(/^Damage/);
}

const cellsFor = (preview, name) => preview.getByRole("row", { name }).getByRole("cell");

test("a wound stays applied on a re-placed token, and can be undone once the log is cleared", async ({ table }) => {
  const gm = await table(wounding()).join("gm");
  await hitBrunna(gm);
  await gm.press("Apply wound");
  await gm.dice(6, 5, 5);
  await gm.press(/^Knockdown/);
  await expectHealth(gm, "Brunna", { statuses: expect.arrayContaining(["prone", "stun"]) });
  await gm.withToken("Brunna", async ({ document }) => {
    const { _id, ...copy } = document._source;
    await document.delete();
    await document.constructor.create(copy, { parent: canvas.scene });
  });
  const panel = await gm.hud("Brunna", "Wounds");
  await expect(gm.chat).toContainText("Applied to Brunna.");
  await expect(gm.chat.getByRole("button", { name: "Apply wound" })).toHaveCount(0);
  await expect(gm.card("Wound: Torso").getByRole("button", { name: "Undo" })).toBeVisible();

  await gm.page.evaluate(() => Promise.all(game.messages.contents.map((message) => message.delete())));
  await expect(panel.getByRole("listitem")).toHaveText([/the Knockdown roll/, /wound to Torso/]);
  await expectAccessible(gm, ".heave-ho-changes");
  await gm.shoot("changes");
  await gm.press(/^Undo: wound to Torso/, panel);
  await expect(gm.window("Undo this step?")).toContainText("the Knockdown roll");
  await gm.press("Undo them all");
  await expectHealth(gm, "Brunna", { hp: 16, severity: "", statuses: [] });
  await expect(panel.getByRole("listitem")).toHaveCount(0);
});

test("a good defense still counts once its attack's card is deleted", async ({ table }) => {
  const [player, gm] = await bothAt(table(wounding()));
  await throwAt(player, "Orc", { dice: [2, 2, 3, 4] });
  await player.press(/^Damage/);
  await expect(gm.chat.getByRole("button", { name: "Resolve" })).toBeVisible();
  await gm.dice(2, 2, 2);
  await gm.press(/^Dodge \(/);
  await expect(gm.card("To Orc.")).toContainText("Orc avoids it.");
  await gm.page.evaluate(() => game.messages.contents[0].delete());
  await gm.reload();
  await expect(gm.card("To Orc.")).toContainText("Orc avoids it.");
  await expect(gm.chat.getByRole("button", { name: /^(Resolve|Apply wound)/ })).toHaveCount(0);
});

test("a conversion shows what it will do, kills nobody, keeps a destroyed hand, and can be undone", async ({
  table,
}) => {
  const battered = orc();
  battered.system.HP.value = -25;
  const gm = await table(duel({ actors: [hurler(ledgerOf(wound("Left Hand", "hand", -1))), battered] })).join("gm");
  await switchOnWounds(gm);
  const preview = gm.window("Turn lost HP into wounds?");
  await expect(cellsFor(preview, "Orc (token)")).toHaveText([
    "−25 of 12 HP, no wounds",
    "12 of 12 HP, Torso: Mortal wound (3)",
  ]);
  await gm.press("Turn into wounds");
  await expect(gm.card("Lost HP turned into wounds")).toContainText("+37 HP");
  await expectHealth(gm, "Orc", { hp: 12, severity: "3", statuses: ["reeling"] });

  await gm.menu("Compendium", "Macro: Turn wounds into lost HP");
  await expect(cellsFor(gm.window("Turn wounds into lost HP?"), "Brunna").last()).toHaveText(
    "7 of 16 HP, Left Hand: destroyed for good",
  );
  await gm.shoot("convert");
  await gm.press("Turn into lost HP");
  await expectHealth(gm, "Brunna", { hp: 7, severity: "", statuses: ["disabled"] });
  // The later conversion has to be undone first.
  await expect(gm.card("Wounds turned into lost HP").getByRole("button", { name: "Undo" })).toBeVisible();
  await expect(gm.card("Lost HP turned into wounds").getByRole("button")).toHaveCount(0);
  await gm.press("Undo", gm.card("Wounds turned into lost HP"));
  await expectHealth(gm, "Brunna", { hp: 16, severity: "-1" });
  await expectHealth(gm, "Orc", { hp: 12, severity: "3", statuses: ["reeling"] });
  await gm.press("Undo", gm.card("Lost HP turned into wounds"));
  await expectHealth(gm, "Orc", { hp: -25, severity: "", statuses: [] });
});

test("the dead stay dead when their wounds become lost HP", async ({ table }) => {
  const gm = await table(wounding({ actors: [hurler(ledgerOf(wound("Torso", "torso", 4))), orc()] })).join("gm");
  await expectHealth(gm, "Brunna", { statuses: ["dead", "reeling"] });
  await gm.menu("Compendium", "Macro: Turn wounds into lost HP");
  await gm.press("Turn into lost HP");
  await expect(gm.chat).toContainText("Wounds turned into lost HP");
  await expectHealth(gm, "Brunna", { severity: "", statuses: ["dead"] });
});

test("HP that GGA's dialog takes off spend the step, and Undo gives them back", async ({ table }) => {
  const gm = await table(duel({ gap: 5 })).join("gm");
  await hitBrunna(gm, { location: "Left Leg", dice: [1, 2, 2, 1] });
  await gm.press("Adjust");
  await applyInDialog(gm, "apply-injury-publicly");
  await expect(gm.chat).toContainText("Applied to Brunna.");
  await expectHealth(gm, "Brunna", { hp: 9 });
  await expect(gm.chat.getByRole("button", { name: "Apply damage to Brunna" })).toHaveCount(0);
  await gm.press("Undo");
  await expectHealth(gm, "Brunna", { hp: 16 });

  // A dialog that was left open cannot apply what has been applied since.
  await gm.press("Adjust");
  const left = await gm.page.evaluateHandle(() => {
    const { render } = GURPS.ApplyDamageDialog.prototype;
    const opened = [];
    GURPS.ApplyDamageDialog.prototype.render = function () {
      GURPS.ApplyDamageDialog.prototype.render = render;
      opened.push(this);
    };
    return opened;
  });
  await gm.chat.getByRole("button", { name: "Adjust" }).dispatchEvent("click");
  await expect.poll(() => left.evaluate((opened) => opened.length)).toBe(1);
  await applyInDialog(gm, "apply-injury-publicly");
  await expect(gm.chat).toContainText("Applied to Brunna.");
  await left.evaluate(([dialog]) => dialog.resolveInjury(false, 7, true, null));
  await expect(gm.notices).toContainText("already been applied");
  await expectHealth(gm, "Brunna", { hp: 9 });
});

test("damage that is dropped on a token and applied in GGA's dialog has our shock and rolls", async ({ table }) => {
  const [player, gm] = await bothAt(table(duel()));
  await hitOrc(player, gm, 6);
  await gm.withToken("Orc", ({ actor }) =>
    actor.handleDamageDrop(game.messages.contents.at(-1).flags.gurps.transfer.payload),
  );
  await applyInDialog(gm, "apply-injury-publicly");
  await expectHealth(gm, "Orc", { hp: 0, statuses: ["shock4"] });
  await expect(gm.chat.getByRole("button", { name: /^Knockdown/ })).toBeVisible();
});

test("two GMs who use GGA's dialog at once take each hit off once", async ({ table }) => {
  const world = table(duel({ gap: 5 }));
  const gms = await Promise.all([world.join("gm"), world.join("assistant")]);
  const applyAtOnce = async (...cards) => {
    for (const [index, gm] of gms.entries()) {
      await gm.click(gm.chat.getByRole("button", { name: "Adjust" }).nth(cards[index]));
    }
    await atOnce(gms, (gm) => applyInDialog(gm, "apply-injury-publicly"));
    for (const gm of gms) await expect(gm.window("Apply Damage")).toHaveCount(0);
  };
  for (const die of [1, 1, 2]) await hitBrunna(gms[0], { location: "Left Leg", dice: [1, 2, 2, die] });
  for (const gm of gms) await expect(gm.chat.getByRole("button", { name: "Apply damage to Brunna" })).toHaveCount(3);
  await applyAtOnce(0, 0);
  await expectHealth(gms[0], "Brunna", { hp: 9 });
  await applyAtOnce(0, 1);
  // Cuts of 5 and 6 cost 7 and 9 HP.
  await expectHealth(gms[1], "Brunna", { hp: -7 });
});

test("an edit makes one card or none, and an NPC rests with the party from its own window", async ({ table }) => {
  const world = wounding();
  world.documents.Token.find(({ name }) => name === "Orc").delta = ledgerOf(wound("Torso", "torso", -1));
  const gm = await table(world).join("gm");
  const panel = await gm.hud("Orc", "Wounds");
  await gm.press("Edit");
  await gm.choose(gm.window("Edit"), "Severity", "-3");
  await gm.page.getByLabel("Days left").fill("12");
  await gm.press("Save");
  await expect(gm.window("Edit").getByRole("alert")).toHaveText("Days left is too large. The most is 5.");
  await gm.page.getByLabel("Days left").fill("4");
  await gm.press("Save");
  await expect(panel).toContainText(/Minor wound \(−3\)\s*4 days left/);
  await expect(gm.messages).toHaveCount(1);
  await gm.press("Let days pass");
  await gm.page.getByLabel("For the whole party").check();
  await gm.press("Save");
  await expect(panel).toContainText("3 days left");
});

test("exhaustion wounds once until the next rest, even when its wound has been folded away", async ({ table }) => {
  const rest = { care: { kind: "rest", amount: 1 } };
  const heals = Array(60).fill({ care: { kind: "heal", amount: 0 } });
  const brunna = hurler(ledgerOf(rest, { id: "fatigue~2~4~0", ...wound("Torso", "torso", -3) }, ...heals));
  brunna.flags["heave-ho"].ledger.mirrored = -7;
  brunna.system.FP.value = -4;
  const world = table(wounding({ actors: [brunna, orc()] }, { fatigue: true }));
  const gm = await world.join("gm");
  await expect.poll(() => Object.keys(world.documents.Actor[0].flags["heave-ho"].ledger.entries).length).toBe(50);
  const panel = await gm.hud("Brunna", "Wounds");
  await expect(panel).toContainText("Minor wound (−3)");
  await expect(panel.getByText("Wound from fatigue")).toHaveCount(0);
  await gm.press("Let days pass");
  await gm.press("Save");
  await expect(panel).toContainText("+18 FP");
  await gm.setFigure("Brunna", "FP", -4);
  await expect(panel.getByText("Wound from fatigue")).toBeVisible();
});
