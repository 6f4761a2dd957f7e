/** Wounds from GGA's own damage rolls and its Apply Damage dialog. */

import { hurler, orc } from "../host/worlds/characters.mjs";
import { applyInDialog, bothAt, performInGga, rollFromSheet, throwAt } from "./moves.mjs";
import { expect, test } from "./table.mjs";
import { wounding } from "./worlds.mjs";

/** The orc has 12 HP, DR 2 on its torso, and DR 4 on its left leg. */
const armoredDuel = () => wounding({ actors: [hurler(), orc({ dr: { Torso: 2, "Left Leg": 4 } })] });

/** The wounds on the orc's token, each as its location and Severity. */
function woundsIn(world) {
  const entries = world.documents.Token[1].delta.flags?.["heave-ho"]?.ledger.entries ?? {};
  return Object.values(entries).map(
    ({
      facts: [
        {
          wound: { wound },
        },
      ],
    }) => `${wound.location} ${wound.severity}`,
  );
}

/** Rolls a die for each hit through GGA, at the orc. */
async function rollDamage(gm, text, faces) {
  const [formula, damagetype, extdamagetype] = text.split(" ");
  const action = { type: "damage", formula, damagetype, extdamagetype, orig: text };
  const count = await gm.chat.locator(".damage-chat-message").count();
  await gm.setTarget("Orc");
  await gm.dice(...faces);
  await performInGga(gm, "Brunna", action, faces.map(String));
  await expect(gm.chat.locator(".damage-chat-message")).toHaveCount(count + 1);
}

async function openDialog(gm) {
  await gm.click(gm.chat.locator("button.apply-all").last());
  await expect(gm.window("Apply Damage").locator(".heave-ho")).toBeVisible();
  return gm.window("Apply Damage");
}

/** Sets a control, and waits for our preview of the wound. */
async function set(dialog, selector, value, preview) {
  const control = dialog.locator(selector);
  await (value === true ? control.click() : control.fill(value).then(() => control.blur()));
  await expect(dialog.locator(".heave-ho")).toContainText(preview);
}

test("several hits in the dialog meet the location's armor", async ({ table }) => {
  const world = table(armoredDuel());
  const gm = await world.join("gm");
  await rollDamage(gm, "1d cut", [4, 4]);
  const dialog = await openDialog(gm);
  await expect(dialog.locator("#result-effects")).toHaveCount(0);
  await set(dialog, "[name=hitlocation][value='Left Leg']", true, "Orc, Left Leg: No wound");
  await applyInDialog(gm, "apply-injury-publicly");
  await expect.poll(() => woundsIn(world)).toEqual(["Left Leg -7", "Left Leg -7"]);
});

test("every Apply button wounds, as quietly as it says, and keeps the dialog open if it says so", async ({ table }) => {
  const world = table(armoredDuel());
  const [player, gm] = await bothAt(world);
  const expected = [];
  let publicCount = 0;
  // Three points past all armor are Severity −3. Through DR 2 they are 1 point, which is −6.
  for (const [prefix, wound] of [
    ["apply", "Torso -3"],
    ["apply-injury", "Torso -6"],
  ]) {
    for (const kind of ["secretly", "publicly", "keep", "secretly-keep"]) {
      await rollDamage(gm, "1d cr", [3]);
      const dialog = await openDialog(gm);
      await applyInDialog(gm, `${prefix}-${kind}`);
      expected.push(wound);
      await expect(gm.chat.getByText("Wound: Torso")).toHaveCount(expected.length);
      expect(woundsIn(world)).toEqual(expected);
      publicCount += kind.includes("secretly") ? 0 : 1;
      await expect.poll(() => player.countMessages()).toBe(2 * expected.length);
      await expect(player.chat.getByText("Wound: Torso")).toHaveCount(publicCount);
      await expect(dialog).toHaveCount(kind.endsWith("keep") ? 1 : 0);
      await gm.page.keyboard.press("Escape");
      await expect(dialog).toHaveCount(0);
    }
  }
  expect(await gm.withToken("Orc", ({ actor }) => actor.system.HP.value)).toBe(12);
});

test("a typed or an added wounding modifier and a tight beam each count, and a bad one keeps the dialog open", async ({
  table,
}) => {
  const world = table(armoredDuel());
  const gm = await world.join("gm");
  await rollDamage(gm, "1d+6 cr", [6]);
  const dialog = await openDialog(gm);
  await expect(dialog.locator(".heave-ho")).toContainText("(0)");
  await set(dialog, "#addmodifier", "1", "(2)");
  await set(dialog, "#addmodifier", "0", "(0)");
  await set(dialog, "[name=woundmodifier][value='User Entered']", true, "(0)");
  await set(dialog, "#user-entered-woundmod", "0", "Wounding modifier is too small.");
  await applyInDialog(gm, "apply-injury-publicly");
  await expect(gm.notices).toContainText("Wounding modifier is too small.");
  await set(dialog, "#user-entered-woundmod", "3", "(3)");
  await gm.shoot("host-modifier");
  await gm.press("Apply wound", dialog);
  await expect(dialog).toHaveCount(0);

  await rollDamage(gm, "1d+6 burn tbb", [6]);
  await set(await openDialog(gm), "[name=hitlocation][value=Vitals]", true, "Orc, Vitals:");
  await gm.press("Apply wound", dialog);
  await expect.poll(() => woundsIn(world)).toEqual(["Torso 3", "Vitals 2"]);
});

test("control points and knockback are no wound, and a type that is spelt out keeps its modifier", async ({
  table,
}) => {
  const gm = await table(armoredDuel()).join("gm");
  await rollDamage(gm, "1d ctrl", [6]);
  await rollDamage(gm, "1d kb", [6]);
  await rollDamage(gm, "1d cutting", [5]);
  await expect(gm.chat.locator(".heave-ho-card")).toHaveText([/Orc, Torso: Major wound \(−2\)/]);
  await expect(gm.chat.getByRole("button", { name: /^Resolve/ })).toHaveText(["Resolve"]);
});

test("damage rolled from the sheet opens GGA's dialog where the attack was aimed", async ({ table }) => {
  const [player, gm] = await bothAt(table(armoredDuel()));
  await throwAt(player, "Orc", { location: "Face" });
  await rollFromSheet(player, "Brunna", 'D:"Javelin (Thrown)"', [3]);
  // GGA's own button is on its own message.
  await gm.pressInWorking("Show each message");
  await expect((await openDialog(gm)).locator("[name=hitlocation]:checked")).toHaveValue("Face");
});
