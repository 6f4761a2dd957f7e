/** What honest users do at the table. */

import { LEVELS } from "../../host/changes.mjs";
import { allEntries } from "./ledgers.mjs";
import { attack, NAMES, PATHS } from "./table.mjs";

const WEAPONS = [
  "Javelin",
  "Javelin",
  "Club",
  "Club",
  "Club",
  "Gun",
  "Launcher",
  "Bomb",
  "Grenade",
  "Potion",
  "creature",
];
const ARETE_WEAPONS = ["Club", "Javelin", "method:arm lock", "method:arm lock", "method:body strike", "Bomb"];

const BLOWS = [null, null, null, "feint", "rapidStrike", "allOutDouble"];
const PREPARATIONS = ["evaluate", "wait", "defendDouble"];

/** So many entries make a ledger compact its oldest ten. */
const FULL_LEDGER = 60;

const buttonsOf = (client, posted) => client.module.sectionsFor(posted, {}).flatMap(({ buttons = [] }) => buttons);

/** These open a window, or wait for a click on the map. */
const needsAPage = ({ label }) => /^(Options|Defend|Grab|Movement|Apply .* to my token)/.test(label);

const centreOf = (token) => token.getCenterPoint(token._source);

function startAttack(client, own, other, inHand) {
  const { random, settings } = client.table;
  const weapon = inHand ?? random.pick(settings.arete ? ARETE_WEAPONS : WEAPONS);
  const [start, end] = [centreOf(own), centreOf(other)];
  const sight = { line: { start, end, isWalled: false }, floor: { level: null, elevation: 0 } };
  const third = NAMES.find((name) => name !== own.name && name !== other.name);
  return attack(client, own.name, other.name, {
    weapon: weapon === "creature" ? `creature_${third}` : weapon,
    hasHold: true,
    maneuver: weapon === "Club" && !settings.arete ? random.pick(BLOWS) : null,
    dice: random.pick([[1, 1, 1], ...Array(7).fill([2, 2, 3])]),
    effort: weapon === "Javelin" ? random.pick([null, 5]) : null,
    location: random.pick([null, null, "?", "Right Arm"]),
    sight: weapon === "Bomb" ? { ...sight, targets: [], spot: end } : sight,
  });
}

function startFlight(client, own, other) {
  const { release, refOf, takeStepFor } = client.module;
  if (client.user.isGM && client.table.random.chance(0.1)) {
    const hit = {
      victim: { con: 10, stun: 10, takesStun: true, canBeStunned: true },
      taken: { stun: 8, body: 2 },
      multiplier: 1,
    };
    return takeStepFor(own, { refund: { cause: "hit", hit, isApplied: true } });
  }
  const [from, back] = [centreOf(other), centreOf(own)];
  // The window refuses a throw towards the victim's own place.
  const ahead = { x: from.x + 500, y: from.y };
  const ways = [ahead, Math.hypot(from.x - back.x, from.y - back.y) > 0 ? back : ahead];
  const details = {
    throw: { str: 35, massKg: 100, direction: "level", thrown: { def: 2, body: 10 } },
    name: "",
    victim: refOf(other),
    target: null,
    from,
    toward: client.table.random.pick(ways),
    ocv: 5,
    steps: [],
  };
  return release(own, details, { atOnce: true });
}

async function pickUpAndThrow(client, own, other) {
  const { askReferee, refOf, takeStepFor } = client.module;
  await takeStepFor(own, { pickUpAll: {} });
  const { key } = askReferee("usualWeapon", { by: refOf(own), choices: {} });
  if (key === "live") await startAttack(client, own, other, key);
}

/** A step that starts from a window, and not from a card. */
function startSomething(client) {
  const { random, settings } = client.table;
  const { askReferee, refOf, restAll, takeStepFor } = client.module;
  const own = random.pick(NAMES.map((name) => client.token(name)).filter(({ isOwner }) => isOwner));
  if (!own) return;
  const other = client.token(random.pick(NAMES.filter((name) => name !== own.name)));
  if (settings.ruleset === "hero") return startFlight(client, own, other);
  const things = askReferee("showGround", { scene: "field", near: [refOf(own)] });
  if (things.some(({ isInReach }) => isInReach) && random.chance(0.7)) return pickUpAndThrow(client, own, other);
  const treat = { patient: refOf(other), kind: "firstAid" };
  const isHurt = allEntries(other.actor).some(({ hp, slot }) => hp || slot?.name === "injury");
  if (isHurt && random.chance(0.4)) return takeStepFor(own, { treat });
  if (random.chance(0.7)) return startAttack(client, own, other);
  const choices = [
    { treat },
    !settings.arete && { maneuver: { maneuver: random.pick(PREPARATIONS), target: refOf(other), weapon: null } },
    { defend: { followsAttacks: true, row: 0, acrobatic: true } },
    settings.arete ? { declare: { allOut: "defense" } } : { convert: random.pick(["toHp", "toWounds"]) },
    settings.arete && { contest: { kind: "takedown", foes: [refOf(other)] } },
    settings.wounds.enabled && { addWound: { severity: random.pick([-3, 0]), quiet: false } },
  ];
  const choice = random.pick(choices);
  return choice ? takeStepFor(own, choice) : restAll([own.actor], random.pick([1, 48]));
}

/** Clicks something that this user can see, and mostly the next step. */
export function click(client) {
  const { random } = client.table;
  client.dispatch("pointerdown");
  const cards = client.module
    .allRecentCards()
    .filter(({ message }) => message.isContentVisible && message.author.id !== "eve");
  if (cards.length > 0 && random.chance(0.12)) {
    return buttonsOf(client, random.pick(cards))
      .find(({ undoes }) => undoes)
      ?.run();
  }
  // A holder seldom lets go, since that is never the next step.
  if (client.table.settings.arete && random.chance(0.2)) {
    const letGo = cards.flatMap((posted) => buttonsOf(client, posted)).find(({ label }) => label === "Release");
    if (letGo) return letGo.run();
  }
  for (const posted of random.chance(0.9) ? cards.slice(-3).reverse() : []) {
    const steps = buttonsOf(client, posted).filter((button) => !button.isMinor && !needsAPage(button));
    const best = steps.filter(({ primary }) => primary);
    if (steps.length > 0) return random.pick(best.length > 0 && random.chance(0.6) ? best : steps).run();
  }
  if (random.chance(cards.length > 0 ? 0.5 : 1)) return startSomething(client);
}

export function passTurn({ combat }, step) {
  const index = Math.max(0, (combat.round - 1) * NAMES.length + combat.turn + step);
  return combat.update({ round: Math.floor(index / NAMES.length) + 1, turn: index % NAMES.length });
}

/** Moves the last combatant to the top, and keeps the turn on whoever has it. */
function reorder({ combat }) {
  const names = combat.turns.map(({ id }) => id);
  return combat.update({ order: [names.at(-1), ...names.slice(0, -1)], turn: (combat.turn + 1) % names.length });
}

/** What a GM does outside the module. */
export function edit(client) {
  const { random, settings } = client.table;
  const { actor } = client.token(random.pick(NAMES));
  const edits = [
    () => passTurn(client, 1),
    () => passTurn(client, 1),
    () => passTurn(client, -1),
    () => reorder(client),
    () => actor.update({ [PATHS.hp]: random.pick([2, 9, 17, 24]) }),
    () => client.token("Ada").actor.update({ "ownership.ann": random.pick([LEVELS.OBSERVER, LEVELS.OWNER]) }),
    () =>
      settings.wounds.enabled && actor.update({ "system.conditionalinjury.injury.severity": random.pick(["", -3]) }),
  ];
  return random.pick(edits)();
}

/** Stands for a long night of small steps, so that the next step or two compact what a fighter has been through. */
export function fillLedger(client) {
  const mostHurt = NAMES.map((name) => client.token(name).actor).sort(
    (a, b) => allEntries(b).length - allEntries(a).length,
  );
  const [actor] = [
    ...mostHurt.filter((own) => allEntries(own).some(({ slot }) => slot?.name === "injury")),
    ...mostHurt,
  ];
  const entries = allEntries(actor);
  const last = Math.floor(entries.at(-1)?.at ?? 0);
  const fillers = Array.from({ length: FULL_LEDGER - 1 - entries.length }, (_, index) => [
    `filler${index}`,
    { at: last + 2 * index + 2, facts: [], countedOn: "actor" },
  ]);
  return actor.update({ "flags.heave-ho.ledger": { version: 3, entries: Object.fromEntries(fillers) } });
}
