/**
 * The same attack, with the same dice, by every way in. Each way has a fresh pair of fighters, and they must end alike.
 * ATTACKS sets how many are played.
 */

import { hurler, melee, orc, thrown } from "../host/worlds/characters.mjs";
import { seeded } from "../seeded.mjs";
import { duel, expect, test } from "./table.mjs";

const ATTACKS = Number(process.env.ATTACKS ?? 9);
const FIRST = Number(process.env.FIRST_ATTACK ?? 0);
const ATTACKS_IN_A_WORLD = 3;

/** Resolve goes first, because it picks the defense that the other ways then make. */
const WAYS = ["resolve", "window", "api", "sheet", "dialog"];

const RULE_SETS = {
  HP: {},
  wounds: { wounds: { enabled: true } },
  ARETE: { arete: { enabled: true } },
};

const WEAPONS = [
  { name: "Javelin", mode: "Thrown", yards: 6 },
  { name: "Dart", mode: "Thrown", yards: 3 },
  { name: "Maul", mode: "Swing", yards: 1 },
];
const LOCATIONS = [null, null, { name: "Face", penalty: -5 }, { name: "Neck", penalty: -5 }];

function attackFrom(seed, ruleSet) {
  const { pick, chance } = seeded(`every way ${seed}`);
  const dice = (...faces) => [pick(faces), pick(faces), pick(faces)];
  return {
    seed,
    isArete: ruleSet === "ARETE",
    isTagging: seed % 2 === 1,
    weapon: pick(WEAPONS),
    isStrong: ruleSet !== "ARETE" && chance(0.3),
    location: pick(LOCATIONS),
    status: pick([null, null, "shock2", "moderate_pain"]),
    victimStatus: pick([null, null, "prone"]),
    bonus: pick([0, 0, 2]),
    toHit: chance(0.12) ? [1, 1, 1] : dice(1, 2, 3, 4),
    defense: dice(2, 4, 5, 6),
    damageFace: pick([1, 2, 3, 4, 5, 6]),
    owedFace: pick([2, 4, 5]),
  };
}

const fighter = (make, name, more) => ({ ...make(more), name, player: false });

function worldFor(attacks, rules) {
  const pairs = attacks.flatMap(({ seed, weapon }) => WAYS.map((way) => ({ id: `${seed} ${way}`, weapon })));
  const arms = {
    melee: [melee("Maul", "Swing", 16, "2d+2 cr")],
    ranged: [thrown("Javelin", 17, "1d+2 imp", "5/40"), thrown("Dart", 16, "1d imp + 2d tox", "20/30")],
  };
  return duel({
    rules: { ...rules, missiles: { useUp: true }, dodging: { halvePenalty: true, flinch: true, bobbing: "hard" } },
    actors: pairs.flatMap(({ id }) => [fighter(hurler, `A ${id}`, arms), fighter(orc, `B ${id}`)]),
    scene: {
      cells: [30, 2 * pairs.length + 2],
      tokens: pairs.flatMap(({ id, weapon }, row) => [
        { actor: `A ${id}`, at: [4, 2 * row + 1], rotation: 270 },
        { actor: `B ${id}`, at: [4 + weapon.yards, 2 * row + 1], rotation: 90 },
      ]),
    },
  });
}

/** Runs in the page. It clicks by script, because hundreds of attacks by mouse would take hours. */
async function play({ attack, way, defenseKind }) {
  const { api } = game.modules.get("heave-ho");
  const { seed, weapon, location, isArete } = attack;
  const [attacker, victim] = ["A", "B"].map((side) => tokenNamed(`${side} ${seed} ${way}`));
  const isFromSheet = way === "sheet" || way === "dialog";
  const maneuver = attack.isStrong ? "allOutStrong" : "attack";

  const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
  const until = async (find) => {
    for (const start = Date.now(); !find(); await pause()) {
      if (Date.now() - start > 15_000) throw new Error(`${way} waits for ${find}`);
    }
    return find();
  };
  const rest = async () => {
    do await pause();
    while (!(await standIn.isIdle()) || document.querySelector(".heave-ho-busy"));
  };
  const cards = () => game.messages.contents.flatMap(({ flags }) => flags["heave-ho"]?.card ?? []);
  const ledgerOf = ({ flags }) => flags["heave-ho"]?.ledger?.entries ?? {};
  const cardOf = (kind) =>
    cards()
      .flatMap((card) => card.data.cards ?? card)
      .find((card) => card.kind === kind);
  const buttonIn = (selector, label) =>
    [...document.querySelectorAll(`${selector} button`)].findLast((own) => label.test(own.textContent.trim()));
  const onCard = (label) => buttonIn(".chat-message:not(.heave-ho-merged)", label);
  const pick = (name, value) => {
    const list = document.querySelector(`.application select[name=${name}]`);
    list.value = [...list.options].find((option) => option.text.startsWith(value)).value;
    list.dispatchEvent(new Event("input", { bubbles: true }));
    return rest();
  };
  const step = async (dice, start) => {
    const count = cards().length;
    standIn.queuedDice.splice(0, Number.POSITIVE_INFINITY, ...dice);
    await start();
    await until(() => cards().length > count);
    await until(() => cards().every(({ id, by, change }) => !change || ledgerOf(fromUuidSync(by.uuid).actor)[id]));
    await rest();
  };
  const clickLink = async ({ actor }, link, prepare) => {
    const sheet = actor.sheet ?? (await actor.openSheet());
    await sheet.render(true);
    (await until(() => document.querySelector(`.rollable[data-otf='${link}'], [data-value='${link}']`))).click();
    if (way === "dialog") {
      const roll = await until(() => document.querySelector("dialog [data-action=roll]:enabled"));
      await prepare?.();
      roll.click();
    }
    await rest();
    await sheet.close();
  };

  await Promise.all(game.messages.contents.map((message) => message.delete()));
  const tagging = game.settings.get("gurps", "use-tagged-modifiers");
  await game.settings.set("gurps", "show-confirmation-roll-dialog", true);
  await game.settings.set("gurps", "use-tagged-modifiers", { ...tagging, autoAdd: attack.isTagging });
  await game.settings.set("gurps", "show-confirmation-roll-dialog", way !== "sheet");
  if (attack.status) await attacker.actor.toggleStatusEffect(attack.status, { active: true });
  if (attack.victimStatus) await victim.actor.toggleStatusEffect(attack.victimStatus, { active: true });
  await attacker.setManeuver(way === "sheet" && attack.isStrong ? "aoa_strong" : "attack");
  await victim.setManeuver("attack");
  attacker.control();
  victim.setTarget(true);
  if (attack.bonus) GURPS.ModifierBucket.addModifier(attack.bonus, "luck");
  await rest();

  const row = `${weapon.name} (${weapon.mode})`;
  const isThrown = weapon.mode === "Thrown";
  await step(attack.toHit, async () => {
    if (way === "api" && isThrown) return api.throw({ weapon: weapon.name, maneuver, location: location?.name });
    if (way === "sheet" && location) {
      const words = ["modifierToHit", `hitLocation${location.name}`].map((key) => game.i18n.localize(`GURPS.${key}`));
      GURPS.ModifierBucket.addModifier(location.penalty, words.join(" "));
    }
    const aim = () => location && pick("location", location.name);
    const clickRow = () => document.querySelector(`.application [data-maneuver=${maneuver}]`).click();
    if (isFromSheet) {
      const prepare = () => Promise.resolve(aim()).then(clickRow).then(rest);
      return clickLink(attacker, `${isThrown ? "R" : "M"}:"${row}"`, prepare);
    }
    await (isArete ? api.openAttack() : api.openThrow());
    await pick("missile", weapon.name);
    await aim();
    return clickRow();
  });
  // Under ARETE the window waits for a second attack.
  await foundry.applications.instances.get("heave-ho-throw")?.close();

  const rollDamage = async () => {
    const start = () => (isFromSheet ? clickLink(attacker, `D:"${row}"`) : onCard(/^Damage/).click());
    if (onCard(/^Damage/)) await step(Array(30).fill(attack.damageFace), start);
  };
  const owed = Array(60).fill(attack.owedFace);
  if (way === "resolve") {
    // Where no defense is allowed, Resolve rolls none.
    const mayDefend = onCard(/^No defense/)?.matches(":not(.heave-ho-primary)");
    await rollDamage();
    if (onCard(/^Resolve$/))
      await step([...(mayDefend ? attack.defense : []), ...owed], () => onCard(/^Resolve$/).click());
  } else {
    const label = new RegExp(`^${defenseKind}(?! and)`, "i");
    const links = { dodge: "Dodge", parry: 'P:"Axe (Swing)"', block: 'B:"Buckler (Bash)"' };
    if (defenseKind) {
      await step(attack.defense, async () => {
        if (defenseKind === "none") return onCard(/^No defense/).click();
        if (isFromSheet) return clickLink(victim, links[defenseKind]);
        if (way === "api") return onCard(label).click();
        await api.openDodge(victim);
        const rows = [...document.querySelectorAll(".application [data-do=defend]")];
        rows.find((own) => label.test(own.textContent.trim())).click();
      });
    }
    await rollDamage();
    if (onCard(/^Apply (damage|wound)/)) await step([], () => onCard(/^Apply (damage|wound)/).click());
    const nextRoll = () =>
      [...document.querySelectorAll(".chat-message:last-child .heave-ho-primary")].find(
        (own) => /^Roll all|\(−?\d+\)/.test(own.textContent) && !/^(Damage|Roll with)/.test(own.textContent.trim()),
      );
    while (cardOf("injury") && nextRoll()) await step(owed, () => nextRoll().click());
  }

  const stateOf = ({ actor: { system, statuses, flags } }) => ({
    hp: system.HP.value,
    fp: system.FP.value,
    severity: system.conditionalinjury.injury.severity,
    maneuver: system.conditions.maneuver,
    gear: Object.values(system.equipment.carried).map(({ count }) => count),
    statuses: [...statuses].sort(),
    facts: Object.values(ledgerOf({ flags }))
      .filter(({ undone }) => !undone)
      .flatMap(({ facts }) => facts.flatMap((fact) => Object.keys(fact)))
      // A window restates the maneuver and the declaration that its fighter has already.
      .filter((kind) => kind !== "maneuver" && kind !== "declared")
      .sort(),
  });
  return {
    defenseKind: cardOf("defense")?.data.kind ?? null,
    rolls: ["attack", "defense"].map((kind) => cardOf(kind)?.data.rolled ?? null),
    attacker: stateOf(attacker),
    victim: stateOf(victim),
  };
}

/** This attack is under ARETE, with its location in the bucket. It once gave an easier defense from the sheet. */
const ONCE_DIFFERED = 60;

const firsts = Array.from({ length: ATTACKS / ATTACKS_IN_A_WORLD }, (_, world) => FIRST + world * ATTACKS_IN_A_WORLD);

for (const first of new Set([...firsts, ONCE_DIFFERED])) {
  const [ruleSet, rules] = Object.entries(RULE_SETS)[(first / ATTACKS_IN_A_WORLD) % 3];
  const attacks = Array.from({ length: ATTACKS_IN_A_WORLD }, (_, index) => attackFrom(first + index, ruleSet));

  test(`attacks ${first} to ${attacks.at(-1).seed} end alike by every way in, under ${ruleSet}`, async ({ table }) => {
    test.slow();
    const gm = await table(worldFor(attacks, rules)).join("gm");
    for (const attack of attacks) {
      const resolved = await gm.page.evaluate(play, { attack, way: "resolve" });
      // GGA's dialog can be switched off only where its automatic modifiers are.
      for (const way of WAYS.slice(1).filter((own) => own !== "sheet" || !attack.isTagging)) {
        const result = await gm.page.evaluate(play, { attack, way, defenseKind: resolved.defenseKind });
        expect(result, `${way}: ${JSON.stringify(attack)}`).toEqual(resolved);
      }
    }
  });
}
