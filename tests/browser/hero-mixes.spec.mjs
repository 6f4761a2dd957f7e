/** Seeded mixes of defenses, statuses and settings. An impact of ours must leave a sheet as the system's own hit does. */

import { HERO_SYSTEM } from "../host/hero/id.mjs";
import {
  ablativeArmor,
  armor,
  brick,
  heroWorld,
  inSixthEdition,
  negation,
  nightvision,
  reduction,
  thug,
  unsureArmor,
  vulnerability,
} from "../host/worlds/heroes.mjs";
import { isInstalled } from "../installed-systems.mjs";
import { expect, test } from "./table.mjs";

const MIXES = Number(process.env.HERO_MIXES ?? 20);

/** The reductions add up to less than 100%. Above that the system would heal its victim. */
const POWERS = [
  armor("Plate", 7),
  armor("Vest", 11, "ONLYAGAINSTLIMITEDTYPE"),
  armor("Ward", 4, "CONDITIONALPOWER"),
  ablativeArmor("Tiles", 3, "BODYONLY"),
  ablativeArmor("Shell", 9, "BODYORSTUN"),
  reduction("Tough", 25),
  reduction("Soft", 50),
];
const NEGATIONS = [negation("Padding", 1), negation("Foam", 3)];
const WEAKNESSES = [vulnerability("Brittle", "HALFEFFECT"), vulnerability("Tender", "TWICESTUN")];

function mixes(seed, powers) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  const pick = (...options) => options[below(options.length)];
  return Array.from({ length: MIXES }, () => {
    const inches = 2 + below(28);
    return {
      inches,
      faces: Array.from({ length: Math.ceil(inches / 2) }, () => 1 + below(6)),
      active: Object.fromEntries(powers.map(({ name }) => [name, below(3) === 0])),
      ticked: Object.fromEntries([...powers, ...WEAKNESSES].map(({ name }) => [name, below(3) === 0])),
      wear: pick(0, 0, 3, 6, 9),
      activationFace: pick(2, 4, 5),
      stun: pick(40, 40, 25, 9, 0, -12),
      body: pick(12, 12, -10),
      isStunned: below(4) === 0,
      settings: {
        automation: pick("all", "all", "npcOnly", "none"),
        stunned: below(4) > 0,
        "hit locations": below(4) === 0,
      },
    };
  });
}

/** Runs in the page. It takes the same dice both ways, from the same start. */
async function takeBothWays({ document: token, actor }, mix) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 5));
    return find();
  };
  const worn = () => actor.items.filter(({ isAblativeDefense }) => isAblativeDefense);
  const isOn = (name) => Number(mix.active[name] ?? false);
  const activations = isOn("Cloak") + (mix.wear > 0 && mix.wear < 9 ? isOn("Tiles") + isOn("Shell") : 0);
  const activationFaces = Array(3 * activations).fill(mix.activationFace);
  const reset = async () => {
    const pools = (stun, body) =>
      actor.update({ "system.characteristics.stun.value": stun, "system.characteristics.body.value": body });
    await pools(40, 12);
    await actor.updateEmbeddedDocuments(
      "Item",
      worn().map(({ id }) => ({ _id: id, "system.ablative": mix.wear })),
    );
    await actor.toggleStatusEffect("stunned", { active: mix.isStunned });
    await pools(mix.stun, mix.body);
    await actor.toggleStatusEffect("prone", { active: true });
  };
  const answerDialog = async () => {
    const card = await until(() => document.querySelector(".application .conditional-defense-card"));
    for (const box of card.querySelectorAll("input")) {
      box.checked = mix.ticked[actor.items.get(box.dataset.itemId).name];
    }
    card.closest(".application").querySelector('[data-action="normal"]').click();
    await until(() => !card.isConnected);
  };
  const outcome = async (taken) => {
    for (const message of game.messages.contents) await message.delete();
    const { stun, body } = actor.system.characteristics;
    return {
      taken,
      stun: stun.value,
      body: body.value,
      wear: worn().map(({ system }) => system.ablative),
      statuses: [...actor.statuses].sort(),
    };
  };
  const system = (file) => import(foundry.utils.getRoute(`systems/${game.system.id}/module/${file}.mjs`));

  for (const [key, value] of Object.entries(mix.settings)) await game.settings.set(game.system.id, key, value);
  const switches = Object.entries(mix.active).map(([name, isOn]) => ({
    _id: actor.items.getName(name).id,
    "system.active": isOn,
  }));
  await actor.updateEmbeddedDocuments("Item", switches);

  await reset();
  const party = { uuid: token.uuid, name: token.name, hidden: false };
  const line = { from: { x: 450, y: 1850 }, toward: { x: 451, y: 1850 } };
  const thrown = { knockbackInches: mix.inches, massKg: 100, rules: { halfDie: true } };
  const data = { scene: token.parent.id, throw: thrown, victim: party, target: null, clock: null, steps: [], ...line };
  const card = { version: 1, id: foundry.utils.randomID(), kind: "flight", parent: null, by: party, data };
  await ChatMessage.create({ content: "", flags: { "heave-ho": { card } } });
  standIn.queuedDice.push(...activationFaces, ...mix.faces);
  const buttons = () => [...document.querySelectorAll("#chat-log button")];
  (await until(() => buttons().find(({ textContent }) => textContent.includes("Apply landing")))).click();
  await answerDialog();
  await until(() => token.parent.flags["heave-ho"].flights.all[card.id].state === "landed");
  const shown = game.messages.find(({ flags }) => flags["heave-ho"]?.card?.kind === "impact").flags["heave-ho"].card
    .data;
  const ours = await outcome(`${shown.body} BODY; ${shown.stun} STUN`);

  await reset();
  const blast = tokenNamed("Girder").actor.items.getName("Wallop");
  standIn.queuedDice.push(...mix.faces, ...activationFaces);
  const roller = new CONFIG.HERO.heroDice.HeroRoller().modifyTo5e(true).makeNormalRoll();
  await roller
    .addDice(Math.floor(mix.inches / 2))
    .addHalfDice(mix.inches % 2)
    .roll();
  const action = (await system("utility/attack")).Attack.buildActionInfo(blast, [], {});
  const { _onApplyDamageToSpecificToken: apply } = await system("item/item-attack");
  const applying = apply(blast, { roller: roller.toJSON() }, action, { targetTokenUuid: token.uuid });
  const [{ content }] = await Promise.all([applying, answerDialog()]);
  const page = new DOMParser().parseFromString(content, "text/html");
  return { ours, theirs: await outcome(page.querySelector(".description-medium").textContent.trim()) };
}

for (const [generation, edition] of [
  [13, 5],
  [14, 6],
]) {
  test(`an impact does what the system's own hit does, in ${MIXES} seeded mixes (v${generation}, ${edition}th edition)`, async ({
    table,
  }) => {
    test.skip(!isInstalled(HERO_SYSTEM, generation), "Only the installed Hero system can be the judge.");
    test.setTimeout(60_000 + 5000 * MIXES);
    const powers = edition === 6 ? [...POWERS, ...NEGATIONS] : [...POWERS, unsureArmor("Cloak", 6)];
    const victim = thug();
    victim.items.push(...powers, ...WEAKNESSES, nightvision());
    const world = heroWorld({
      generation,
      actors: [brick(), edition === 6 ? inSixthEdition(victim) : victim],
      isHeld: false,
      scene: { combat: false, walls: [] },
      settings: { [`${HERO_SYSTEM}.ShowCombatCharacteristicChanges`]: "none" },
    });
    const gm = await table(world).join("gm");
    for (const mix of mixes(generation, powers)) {
      const { ours, theirs } = await gm.withToken("Magpie", takeBothWays, mix);
      expect.soft(ours, JSON.stringify(mix)).toEqual(theirs);
    }
  });
}
