/** Foundry builds an unlinked token's actor only when it is asked for, and a world may have thousands. */

import { HAS_GGA_1 } from "../installed-systems.mjs";
import { duel, expect, test } from "./table.mjs";
import { hitDelta, withCopiesElsewhere } from "./worlds.mjs";

const builtElsewhere = ({ page }) =>
  page.evaluate(() => [...standIn.builtActors].filter((id) => id.startsWith("copy")));

test("of the actors on scenes that are not in view, only those with a change cut short are built", async ({
  table,
}) => {
  const deltas = [
    {},
    hitDelta({ isCounted: true, isShown: true }),
    hitDelta({ isCounted: false, isShown: true }),
    hitDelta({ isCounted: true, isShown: false }),
  ];
  const world = table(withCopiesElsewhere(duel(), deltas));
  const gm = await world.join("gm");
  const player = await world.join("player");
  await player.settle();
  expect(await builtElsewhere(gm)).toEqual(["copy2", "copy3"]);
  expect(world.find("Token", "copy2").delta.system.HP).toEqual(HAS_GGA_1 ? { damage: 4 } : { value: 8 });
  expect(world.documents.ActiveEffect.filter(({ _parent }) => _parent.startsWith("copy"))).toMatchObject([
    { _parent: "copy3", statuses: ["shock4"] },
  ]);

  // A plain copy follows its base actor, so nothing that is done for everyone needs it.
  await gm.press("Collect thrown missiles");
  await gm.menu("Compendium", "Macro: Turn wounds into lost HP");
  await gm.settle();
  for (const client of [gm, player]) expect(await builtElsewhere(client)).not.toContain("copy0");
});
