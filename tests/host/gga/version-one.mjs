/** Turns a 0.18 actor's data into the shape that GGA 1.0 gives it. */

/** In 1.0 the lists are getters on the prototype, and rows point back to their models. */
export function asVersionOne(old) {
  const { traits, additionalresources, ranged, melee, skills, ads, equipment, hitlocations, ...rest } = old;
  const mapRows = (list, change) =>
    Object.fromEntries(Object.entries(list ?? {}).map(([key, row]) => [key, { ...row, ...change(row, key) }]));
  const model = (row) => ({
    _displayName: row.name,
    uuid: `Action.${row.name}.${row.mode}`,
    mode: row.mode,
    level: row.level,
    parry: row.parry,
    block: row.block,
    bulk: row.bulk,
    modifierTags: row.modifierTags,
  });
  const item = ({ count }, id) => ({ id, toObject: () => ({ _id: id, type: "equipment", system: { count } }) });
  const lists = {
    skills,
    ads,
    melee: mapRows(melee, (row) => ({ meleeV2: model(row) })),
    ranged: mapRows(ranged, (row) => {
      const figures = String(row.range)
        .split("/")
        .map((figure) => Number.parseFloat(figure.replace(/[x,]/g, "")) || 0);
      const range = {
        halfDamage: figures.at(-2) ?? 0,
        max: figures.at(-1),
        min: 0,
        musclePowered: String(row.range).startsWith("x"),
        inMiles: false,
      };
      return {
        rangedV2: { ...model(row), range },
        range: figures.map((figure) => figure.toLocaleString("de")).join("/"),
      };
    }),
    equipment: { carried: mapRows(equipment.carried, (row, key) => ({ equipmentV2: item(row, key) })), other: {} },
    hitlocations: mapRows(hitlocations, ({ penalty }) => ({ penalty: Number(penalty) })),
  };
  const getters = Object.fromEntries(Object.entries(lists).map(([name, list]) => [name, { get: () => list }]));
  const pool = ({ max, value, damage = max - value }) => ({ max, damage, value: max - damage });
  const { severity } = old.conditionalinjury.injury;
  return Object.assign(Object.create(Object.defineProperties({}, getters)), rest, {
    rangedV2: Object.values(lists.ranged).map((row) => row.rangedV2),
    HP: pool(old.HP),
    FP: pool(old.FP),
    basicmove: { value: Number(old.basicmove.value) },
    basicspeed: { value: Number(old.basicspeed.value) },
    liftingmoving: { basiclift: Math.round(old.attributes.ST.value ** 2 / 5) },
    encumbrance: Object.values(old.encumbrance),
    profile: { sizemod: Number(traits.sizemod), weight: traits.weight },
    bodyplan: additionalresources.bodyplan.replace(/^./, (letter) => letter.toUpperCase()),
    conditions: {
      ...old.conditions,
      maneuver: old.conditions.maneuver === "undefined" ? null : old.conditions.maneuver,
    },
    conditionalinjury: {
      ...old.conditionalinjury,
      injury: { ...old.conditionalinjury.injury, severity: severity === "" ? 0 : Number(severity) },
    },
  });
}
