/**
 * Seeded mixes of everything that changes a roll. In each, the number that our window shows must be the one that is
 * rolled, and may differ from GGA's own only as docs/hosts.md says. MIXES sets how many.
 */

import { character, hurler } from "../host/worlds/characters.mjs";
import { seeded } from "../seeded.mjs";
import { duel, expect, test } from "./table.mjs";

const MIXES = Number(process.env.MIXES ?? 20);
const MIXES_IN_A_WORLD = 20;

/** They stand in a row with the thrower, where GGA's way to measure agrees with ours. */
const TARGETS = [
  { name: "Cat", size: -3, yards: 3, range: { Standard: -1, Simplified: 0, TenPenalties: 0 } },
  { name: "Man", size: 0, yards: 6, range: { Standard: -3, Simplified: -3, TenPenalties: 0 } },
  { name: "Ogre", size: 1, yards: 12, range: { Standard: -5, Simplified: -3, TenPenalties: -1 } },
  { name: "Kraken", size: 5, yards: 18, range: { Standard: -6, Simplified: -3, TenPenalties: -1 } },
];
const PAIN = { mild_pain: -1, moderate_pain: -2, severe_pain: -4 };
const AIM = 3;
const TAGGED = [
  "+1 blessed #hit #ranged",
  "-1 cursed #all",
  "+2 for the javelin #hit @system.ranged.00000",
  "+3 for the hatchet #hit @system.ranged.00001",
  "+1 nimble #dodge",
  "+2 warded #defense #parry",
  "+2 by its tag #heirloom",
  "-3 for skills #skill",
];
/** Our row for a throw, and GGA's maneuver for it. */
const MANEUVERS = [
  ["attack", "attack"],
  ["allOutStrong", "aoa_strong"],
  ["allOutDetermined", "aoa_ranged"],
  ["moveAndAttack", "move_and_attack"],
];

function mixFrom(seed) {
  const { pick, some, chance } = seeded(seed);
  const [row, maneuver] = pick(MANEUVERS);
  const pain = pick([null, null, ...Object.keys(PAIN)]);
  return {
    seed,
    row,
    maneuver,
    pain,
    target: pick(TARGETS).name,
    targetStatuses: pick([[], [], ["prone"], ["kneel"]]),
    statuses: [pain, pick([null, "shock1", "shock4"]), pick([null, null, "prone", "kneel"])].filter(Boolean),
    defenseManeuver: pick(["attack", "aod_dodge", "do_nothing"]),
    guard: pick(["Torso", "Parry"]),
    isAiming: chance(0.3),
    usermods: some(TAGGED, 0.3),
    entries: some(
      [
        [-2, "darkness"],
        [1, ""],
        [-1, "blessed"],
        [0, "hurried *Max:12"],
      ],
      0.2,
    ),
    hasRangeEntry: chance(0.25),
    autoAdd: chance(0.85),
    sizeDifference: chance(0.3),
    rangeStrategy: pick(["Standard", "Standard", "Simplified", "TenPenalties"]),
  };
}

/** Runs in the page. It clicks by script, because hundreds of mixes by mouse would take an hour. */
async function play(mix) {
  const { api } = game.modules.get("heave-ho");
  const token = tokenNamed("Brunna");
  const target = tokenNamed(mix.target);
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 10));
    return find();
  };
  // A throw at less than 3 has to be forced, and so has one with no Ready before it.
  const forcing = setInterval(() => document.querySelector("dialog [data-action=yes]:enabled")?.click(), 20);
  const setStatuses = async ({ actor }, wanted) => {
    for (const id of new Set([...actor.statuses, ...wanted])) {
      if (id !== "maneuver") await actor.toggleStatusEffect(id, { active: wanted.includes(id) });
    }
  };
  const prepare = async (maneuver, entries) => {
    // A new round, so that earlier parries do not count.
    await game.combat.update({ round: game.combat.round + 1 });
    while (!(await standIn.isIdle()));
    await token.setManeuver(maneuver);
    const { conditions, holderItem, rangedV2 } = token.actor.system;
    const ofManeuver = [...conditions.usermods].filter((text) => text.includes("@man:"));
    const aim = mix.isAiming
      ? [`+3 for aiming Javelin #hit #maneuver @${rangedV2?.[0].uuid ?? "system.ranged.00000"}`]
      : [];
    // 1.0 keeps a user's modifiers on an Item, and works out those of the maneuver afresh.
    if (holderItem) await holderItem.update({ "system.itemModifiers": [...aim, ...mix.usermods].join("\n") });
    else await token.actor.update({ "system.conditions.usermods": [...ofManeuver, ...aim, ...mix.usermods] });
    GURPS.ModifierBucket.clear();
    for (const [amount, reason] of entries) GURPS.ModifierBucket.addModifier(amount, reason);
  };
  const rolled = async (start) => {
    const count = game.messages.size;
    standIn.queuedDice.push(6, 6, 6);
    await start();
    await until(() => game.messages.size > count);
    return GURPS.lastTargetedRoll.finaltarget;
  };
  const fromWindow = async (open, findButton, pattern) => {
    await open(token);
    const button = await until(findButton);
    const shown = Number(pattern.exec(button.textContent)[1].replace("−", "-"));
    const made = await rolled(() => button.click());
    for (const app of foundry.applications.instances.values()) if (app.id.includes("dodge")) await app.close();
    await until(() => !button.isConnected && !document.querySelector("[data-maneuver]"));
    return { shown, rolled: made };
  };
  const confirm = async () => (await until(() => document.querySelector("dialog [data-action=roll]:enabled"))).click();
  const fromSheet = (action) => rolled(() => Promise.all([GURPS.performAction(action, token.actor), confirm()]));
  const byGga = async (action) => {
    const { actionFuncs } = GURPS;
    GURPS.actionFuncs = Object.create(actionFuncs, { [action.type]: { value: unwrappedActions[action.type] } });
    return fromSheet(action).finally(() => Object.assign(GURPS, { actionFuncs }));
  };

  const tagging = game.settings.get("gurps", "use-tagged-modifiers");
  await game.settings.set("gurps", "use-tagged-modifiers", { ...tagging, autoAdd: mix.autoAdd });
  await game.settings.set("gurps", "use-size-modifier-difference-in-melee", mix.sizeDifference);
  await game.settings.set("gurps", "rangeStrategy", mix.rangeStrategy);
  await setStatuses(token, mix.statuses);
  await setStatuses(target, mix.targetStatuses);
  target.setTarget(true);

  const findGuard = () =>
    [...document.querySelectorAll(".application button")].find((own) => own.textContent.trim().startsWith(mix.guard));
  await prepare(mix.defenseManeuver, mix.entries);
  const defense = await fromWindow(api.openDodge, findGuard, /(−?\d+) \(/);
  await prepare(mix.defenseManeuver, mix.entries);
  const dodge = {
    type: "attribute",
    attribute: "dodge",
    attrkey: "DODGE",
    name: "Dodge",
    path: "currentdodge",
    orig: "dodge",
  };
  const parry = { type: "weapon-parry", name: "Spear (Thrust)", isMelee: true, orig: 'P:"Spear (Thrust)"' };
  defense.own = await byGga(mix.guard === "Parry" ? parry : dodge);

  const range = mix.hasRangeEntry ? [[-4, game.i18n.format("GURPS.modifierRange", { range: 10 })]] : [];
  await prepare(mix.maneuver, [...mix.entries, ...range]);
  const findRow = () => document.querySelector(`[data-maneuver=${mix.row}]`);
  const attack = await fromWindow(api.openThrow, findRow, /roll (−?\d+)/);
  await prepare(mix.maneuver, mix.entries);
  const javelin = { type: "attack", name: "Javelin (Thrown)", isRanged: true, orig: 'R:"Javelin (Thrown)"' };
  attack.own = await byGga({ ...javelin, itemPath: "@system.ranged.00000" });
  await prepare(mix.maneuver, [...mix.entries, ...range]);
  attack.sheet = await fromSheet({ ...javelin, itemPath: "@system.ranged.00000" });
  clearInterval(forcing);
  return { attack, defense };
}

/** Keeps GGA's actions as they are before the module wraps them. */
function keepUnwrapped(page) {
  return page.route("**/heave-ho/module/main.mjs", async (route) => {
    const response = await route.fetch();
    const body = `globalThis.unwrappedActions = { ...GURPS.actionFuncs };${await response.text()}`;
    return route.fulfill({ response, body });
  });
}

/** What a throw of ours has that GGA's own roll lacks. */
function deliberateDifference(mix, addsTarget) {
  const { size, range } = TARGETS.find(({ name }) => name === mix.target);
  const lostAim = mix.isAiming && mix.row === "moveAndAttack" ? AIM : 0;
  if (mix.autoAdd) return (PAIN[mix.pain] ?? 0) - lostAim + (addsTarget ? 0 : range[mix.rangeStrategy] + size);
  // With nothing added for it, GGA's own roll lacks the range, the size and the maneuver that our row names.
  return range[mix.rangeStrategy] + size + ({ allOutDetermined: 1, moveAndAttack: -4 }[mix.row] ?? 0);
}

/** What a defense of ours has that GGA's own roll lacks. */
function differenceInDefense({ autoAdd, defenseManeuver, guard, statuses }) {
  const raised = defenseManeuver === "aod_dodge" ? 2 : 0;
  // GGA raises every defense for All-Out Defense, and the book only the one that it names.
  if (autoAdd) return guard === "Parry" ? -raised : 0;
  const posture = statuses.includes("prone") ? -3 : statuses.includes("kneel") ? -2 : 0;
  return posture + (guard === "Parry" ? 0 : raised);
}

for (let first = 0; first < MIXES; first += MIXES_IN_A_WORLD) {
  const seeds = Array.from({ length: Math.min(MIXES_IN_A_WORLD, MIXES - first) }, (_, index) => first + index);
  test(`what is shown is rolled, in mixes ${first} to ${seeds.at(-1)}`, async ({ table }) => {
    test.slow();
    const brunna = hurler();
    brunna.system.ranged["00000"].modifierTags = "heirloom";
    const actors = [brunna, ...TARGETS.map(({ name, size }) => character(name, { size }))];
    const tokens = [
      { actor: "Brunna", at: [4, 12] },
      ...TARGETS.map(({ name, yards }) => ({ actor: name, at: [4 + yards, 12] })),
    ];
    const generation = first % (2 * MIXES_IN_A_WORLD) === 0 ? 14 : 13;
    const gm = await table(duel({ generation, actors, scene: { tokens } })).join("gm", { before: keepUnwrapped });
    // GGA 1.0 adds neither the range nor the size to its own roll.
    const addsTarget = await gm.page.evaluate(() => game.system.version.startsWith("0."));
    for (const mix of seeds.map(mixFrom)) {
      const { attack, defense } = await gm.page.evaluate(play, mix);
      const about = JSON.stringify({ mix, attack, defense });
      expect([attack.rolled, attack.sheet], about).toEqual([attack.shown, attack.shown]);
      expect(defense.rolled, about).toBe(defense.shown);
      const ceiling = mix.entries.some(([, reason]) => reason.includes("*Max")) ? 12 : Number.POSITIVE_INFINITY;
      // Above the ceiling, GGA's own total cannot be seen.
      if (defense.own < ceiling) {
        expect(defense.rolled, about).toBe(Math.min(ceiling, defense.own + differenceInDefense(mix)));
      }
      if (attack.own < ceiling) {
        expect(attack.rolled, about).toBe(Math.min(ceiling, attack.own + deliberateDifference(mix, addsTarget)));
      }
    }
  });
}
