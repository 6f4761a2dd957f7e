/** Served at the path of the Hero system's own file. An attack is against ED until it is told otherwise. */

const CONDITIONS = ["ONLYAGAINSTLIMITEDTYPE", "CONDITIONALPOWER", "LIMITEDPOWER"];

const hasModifier = (item, ids) => item.modifiers.some(({ XMLID }) => ids.includes(XMLID));

function tagOf({ system }, kind) {
  const word = { PD: "Physical", ED: "Energy" }[kind];
  const negated = system.ADDER?.find(({ XMLID }) => XMLID === word.toUpperCase());
  const armor = { operation: "add", value: system[`${kind}LEVELS`] };
  return {
    ARMOR: armor,
    FORCEFIELD: armor,
    COMBAT_LUCK: { operation: "add", value: 3 * system.LEVELS },
    DAMAGEREDUCTION: { operation: "pct", value: system.INPUT === word ? Number(/\d+/.exec(system.OPTIONID)) : 0 },
    DAMAGENEGATION: { operation: "subtract", value: negated?.LEVELS },
  }[system.XMLID];
}

/** Every active defense counts unless it is ignored, and Damage Reductions add up, even past 100. */
export function getActorDefensesVsAttack(actor, attack, { ignoreDefenseIds = [] } = {}) {
  const kind = attack.system.INPUT;
  const tags = actor.items
    .filter((item) => item.isActive && !ignoreDefenseIds.includes(item.id))
    .map((item) => ({ ...tagOf(item, kind), defenseItemId: item.id }))
    .filter(({ value }) => value);
  const total = (wanted) => tags.reduce((sum, { operation, value }) => sum + (operation === wanted ? value : 0), 0);
  const { value } = actor.system.characteristics[kind.toLowerCase()];
  return {
    defenseValue: value,
    resistantValue: total("add"),
    damageReductionValue: total("pct"),
    damageNegationValue: total("subtract"),
    defenseTags: [{ operation: "add", value }, ...tags],
  };
}

export function defenseConditionalCheckedByDefault(item) {
  return hasModifier(item, ["CONDITIONALPOWER"]);
}

/** Closing the dialog gives nulls. Its Cancel button throws, as the system's does. */
export async function getConditionalDefenses({ actor, name }) {
  const conditionalDefenses = actor.items.filter(
    (item) => item.system.XMLID === "VULNERABILITY" || (item.isActive && hasModifier(item, CONDITIONS)),
  );
  if (conditionalDefenses.length === 0) return { ignoreDefenseIds: [], conditionalDefenses };
  const rows = conditionalDefenses.map((item) => {
    const checked = defenseConditionalCheckedByDefault(item) ? "checked" : "";
    return `<label><input type="checkbox" data-item-id="${item.id}" ${checked}>${foundry.utils.escapeHTML(item.name)}</label>`;
  });
  const boxes = await foundry.applications.api.DialogV2.wait({
    window: { title: `What protects ${name}?` },
    content: `<div class="conditional-defense-card">${rows.join("")}</div>`,
    buttons: [
      { action: "normal", label: "Go on", callback: (_, button) => [...button.form.querySelectorAll("input")] },
      { action: "cancel", label: "Cancel" },
    ],
  });
  if (boxes === null) return { ignoreDefenseIds: null, conditionalDefenses: null };
  const ignoreDefenseIds = [...boxes].filter(({ checked }) => !checked).map(({ dataset }) => dataset.itemId);
  return { ignoreDefenseIds, conditionalDefenses };
}
