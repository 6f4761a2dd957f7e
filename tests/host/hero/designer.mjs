/** Writes our sample characters as Hero Designer files, which the installed system can upload. */

const BASES = { str: 10, dex: 10, con: 10, body: 10, int: 10, ego: 10, pre: 10 };
const SIXTH_BASES = { ocv: 3, dcv: 3, spd: 2, pd: 2, ed: 2, rec: 4, end: 20, stun: 20, leaping: 4 };
const MOVEMENT_POWERS = ["flight", "tunneling"];

const escaped = (text) => String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Gives a function that writes one element. The system tells items apart by an ID. */
function elementWriter() {
  let count = 0;
  return function write(tag, { MODIFIER = [], ADDER = [], ...own }) {
    count += 1;
    const all = { ID: count, BASECOST: 0, LEVELS: 0, ALIAS: own.XMLID, POSITION: count, MULTIPLIER: 1, ...own };
    const attributes = Object.entries({ SFX: "Default", NAME: "", ...all }).map(
      ([name, value]) => `${name}="${escaped(value)}"`,
    );
    const inner = [...ADDER.map((one) => write("ADDER", one)), ...MODIFIER.map((one) => write("MODIFIER", one))];
    return `<${tag} ${attributes.join(" ")}>${inner.join("")}</${tag}>`;
  };
}

/** A file holds the levels bought above each base, and in the fifth edition some bases are figured from other scores. */
function levelsBought({ characteristics, is5e }) {
  const score = (key) => characteristics[key]?.max ?? BASES[key];
  const part = (key, divisor) => Math.round(score(key) / divisor);
  const figured = {
    pd: part("str", 5),
    ed: part("con", 5),
    spd: 1 + Math.floor(score("dex") / 10),
    rec: part("str", 5) + part("con", 5),
    end: 2 * score("con"),
    stun: score("body") + part("str", 2) + part("con", 2),
    leaping: Math.floor(score("str") / 5),
  };
  const bases = { ...BASES, ...(is5e ? figured : SIXTH_BASES) };
  return Object.entries(bases).map(([key, base]) => [key.toUpperCase(), (score(key) ?? base) - base]);
}

function designerFile({ name, system, items }) {
  const { characteristics, CHARACTER } = system;
  const write = elementWriter();
  const affects = { AFFECTS_PRIMARY: "Yes", AFFECTS_TOTAL: "Yes" };
  const scores = levelsBought(system).map(([XMLID, LEVELS]) => write(XMLID, { XMLID, LEVELS, ...affects }));
  const moves = MOVEMENT_POWERS.filter((key) => characteristics[key]).map((key) =>
    write("POWER", { XMLID: key.toUpperCase(), LEVELS: characteristics[key].max, ...affects }),
  );
  const section = (type, tag, more) =>
    items
      .filter((item) => item.type === type)
      .map(({ name: NAME, system: { roll, ...own } }) => write(tag, { NAME, ...own, ...more(roll) }))
      .join("");
  const dexRoll = 9 + Math.round(characteristics.dex.max / 5);
  const skill = (roll) => ({ BASECOST: 3, CHARACTERISTIC: "DEX", LEVELS: Number.parseInt(roll, 10) - dexRoll });
  return `<CHARACTER version="6.0" TEMPLATE="builtIn.Superheroic${system.is5e ? "" : "6E"}.hdt">
    <BASIC_CONFIGURATION BASE_POINTS="200" DISAD_POINTS="150" EXPERIENCE="0" />
    <CHARACTER_INFO CHARACTER_NAME="${escaped(name)}" HEIGHT="72" WEIGHT="${CHARACTER.CHARACTER_INFO.WEIGHT}" />
    <CHARACTERISTICS>${scores.join("")}</CHARACTERISTICS>
    <SKILLS>${section("skill", "SKILL", skill)}</SKILLS>
    <POWERS>${moves.join("")}${section("power", "POWER", () => ({ QUANTITY: 1 }))}</POWERS>
    <DISADVANTAGES>${section("disadvantage", "DISAD", () => ({}))}</DISADVANTAGES>
    <EQUIPMENT>${section("equipment", "POWER", () => ({ QUANTITY: 1, CARRIED: "Yes" }))}</EQUIPMENT>
  </CHARACTER>`;
}

const blank = ({ items, system, ...actor }) => ({ ...actor, system: { is5e: system.is5e } });

/**
 * Empties what only the installed system can make properly, and lists it under `setUp` for a GM's client to make.
 * An actor that the system itself exported stays as it is.
 */
export function forInstalledHero({ documents, ...facts }) {
  const isSample = ({ system }) => system.characteristics && !system.STR;
  const setUp = {
    actors: documents.Actor.filter(isSample).map((actor) => ({
      id: actor._id,
      xml: designerFile(actor),
      stun: actor.system.characteristics.stun.value,
      body: actor.system.characteristics.body.value,
    })),
    effects: documents.ActiveEffect,
    combatants: documents.Combatant,
  };
  const emptied = {
    Actor: documents.Actor.map((actor) => (isSample(actor) ? blank(actor) : actor)),
    Combat: documents.Combat.map((combat) => ({ ...combat, round: 0, turn: null, flags: {} })),
    ActiveEffect: [],
    Combatant: [],
  };
  return { ...facts, setUp, documents: { ...documents, ...emptied } };
}
