/** Plays fights with seeded dice through the calls that a table uses, to check the exact chances against. */

import assert from "node:assert/strict";
import { seeded } from "../seeded.mjs";
import { rules } from "./built.mjs";

const fighter = (st, hp) => ({
  blow: { st, kind: "swing", adds: 1, type: "cut" },
  body: { hp, dr: [2] },
  ht: 11,
  skill: 13,
  defense: 9,
});

export const PAIRING = { attacker: fighter(13, 13), target: fighter(11, 11), hits: 8 };

const NO_WOUND = -7;

const isOut = (statuses) => statuses.includes("dead") || statuses.includes("unconscious");

/** Makes one roll that is due, and says whether it puts the body out. */
function answer({ to, check, target }, dice, forHp) {
  const [first, second, third] = dice(3);
  const rolled = { check, roll: first + second + third, target };
  return { answer: { to, ...rolled }, isOut: isOut(rules.resolveCheck({ ...rolled, forHp }).statuses) };
}

function blowUnder(system, { blow }, { body }, dice) {
  const query = { system, blow, target: body };
  return { ...query, blow: { ...blow, dice: dice(rules.injuryDice(query).count) } };
}

/** @returns A function that deals one more wound, and says whether the target is out. */
function withWounds(system, attacker, target, dice) {
  const patient = { ht: target.ht, hp: target.body.hp };
  const records = [];
  return () => {
    const { severity, gross, part } = rules.injury(blowUnder(system, attacker, target, dice));
    if (severity === NO_WOUND) return false;
    records.push({ id: `w${records.length}`, wound: { location: "Torso", part, severity, gross } });
    for (;;) {
      const { due, statuses } = rules.condition({ patient, rules: {}, records });
      if (isOut(statuses) || due.length === 0) return isOut(statuses);
      const made = answer(due[0], dice, false);
      if (made.isOut) return true;
      records.push({ id: `a${records.length}`, answer: made.answer });
    }
  };
}

/** @returns A function that deals one more hit as lost HP, and says whether the target is out. */
function withHp(attacker, target, dice) {
  const patient = { ht: target.ht, hp: target.body.hp };
  const damage = rules.strength({ st: attacker.blow.st }).swing;
  let left = patient.hp;
  return () => {
    const { blow, ...query } = blowUnder("conditional", attacker, target, dice);
    const { points } = rules.totalDamage({ damage, type: blow.type, faces: blow.dice });
    const { lost, part } = rules.hpInjury({ ...query, blow: { damage: points + blow.adds, type: blow.type } });
    left -= lost;
    const loss = { id: "hit", part, points: lost, left };
    if (isOut(rules.lossEffects({ patient, loss }).statuses)) return true;
    const { forLosses, forTurn } = rules.owed({ patient, left, losses: [loss], turn: "turn" });
    return [...forLosses, ...forTurn].some((due) => answer(due, dice, true).isOut);
  };
}

/** The seeded dice of one sample, and what deals hits with them under `system`, or under plain HP if it is null. */
function seededFight(seed, system) {
  const random = seeded(`${seed} ${system}`);
  const dice = (count) => Array.from({ length: count }, () => 1 + Math.floor(6 * random.next()));
  const hitter = (attacker, target) =>
    system ? withWounds(system, attacker, target, dice) : withHp(attacker, target, dice);
  return { random, dice, hitter };
}

/** The share of `count` targets that are out after each hit. */
export function sampleHits({ attacker, target, hits }, system, count) {
  const { hitter } = seededFight("hits", system);
  const outAfter = Array(hits).fill(0);
  for (let fight = 0; fight < count; fight += 1) {
    const hit = hitter(attacker, target);
    let taken = 0;
    while (taken < hits && !hit()) taken += 1;
    for (let later = taken; later < hits; later += 1) outAfter[later] += 1 / count;
  }
  return outAfter;
}

/** The share of `count` duels that the attacker wins. */
export function sampleDuels({ attacker, target }, system, count) {
  const { random, dice, hitter } = seededFight("duels", system);
  const judged = (level) => rules.judge({ roll: dice(3).reduce((sum, face) => sum + face), target: level }).outcome;
  const lands = (own, foe) => {
    const outcome = judged(own.skill);
    return outcome === "criticalSuccess" || (outcome === "success" && /failure/i.test(judged(foe.defense)));
  };
  let wins = 0;
  for (let fight = 0; fight < count; fight += 1) {
    const strike = hitter(attacker, target);
    const strikeBack = hitter(target, attacker);
    let hasWon = false;
    let hasLost = false;
    for (let second = 0; second < 300 && !hasWon && !hasLost; second += 1) {
      hasWon = lands(attacker, target) && strike();
      hasLost = lands(target, attacker) && strikeBack();
    }
    if (hasWon && (!hasLost || random.chance(0.5))) wins += 1;
  }
  return wins / count;
}

/** Allows four standard errors and one fight. It gives the gap in standard errors. */
export function assertWithinError(sampled, exact, count, name) {
  const error = Math.sqrt(Math.max(0, exact * (1 - exact)) / count) + 0.25 / count;
  const gap = Math.abs(sampled - exact) / error;
  assert.ok(gap <= 4, `${name}: ${sampled} sampled, ${exact} exact`);
  return gap;
}
