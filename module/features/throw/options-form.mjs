/** The full dialog: what is rarely changed about one throw, and what is corrected for good. */

/** @import { Group } from "../../ui/form.mjs" */
/** @import { Assessment } from "./assess.mjs" */
/** @import { Choices } from "./choices.mjs" */
/** @import { Loadout, Missile } from "./loadout.mjs" */

import { actorOf } from "../../combat/actor/sheet.mjs";
import { rules } from "../../core/engine.mjs";
import { signed, stepText, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { withDefaults, writeFlag } from "../../core/storage.mjs";
import { gridOf } from "../../foundry/scene.mjs";
import { checkbox, named, numberField, orBlank, select, terms, textField } from "../../ui/fields.mjs";
import { checkAs, openForm } from "../../ui/form.mjs";
import { BLANK_OBJECT, loadoutOf } from "./loadout.mjs";

/**
 * @param {Missile} missile
 * @param {Loadout} loadout
 * @returns {Group}
 */
function correctionsGroup({ name, row, inferred, figures }, { sheet, arsenal }) {
  /** @param {string} value */
  const asInferred = (value) => t("throw.inferred", { value });
  const own =
    row && inferred
      ? [
          select(
            "corrections.kind",
            orBlank(
              asInferred(t(`missile.${inferred.missile}`)),
              terms("missile", ["weapon", "object", "launcher", "net", "shot"]),
            ),
            { wide: true },
          ),
          select(
            "corrections.skill",
            orBlank(
              asInferred(inferred.skill?.name ?? t("throw.noSkill")),
              named(sheet.skills.map((skill) => skill.name)),
            ),
            { wide: true },
          ),
          select(
            "corrections.stroke",
            orBlank(asInferred(t(`stroke.${inferred.stroke}`)), terms("stroke", ["thrust", "swing", "fixed"])),
            { wide: true },
          ),
          textField("corrections.range", { placeholder: row.range }),
        ]
      : name
        ? [textField("corrections.weight", { placeholder: figures.weight })]
        : [];
  return {
    legend: t("throw.thisMissile", { name: name || t("missile.object") }),
    note: t("throw.correctionsNote"),
    compact: true,
    fields: [
      ...own,
      textField("corrections.damage", { placeholder: row?.damage }),
      numberField("corrections.level", { placeholder: row?.level ?? arsenal.objectLevel }),
      numberField("corrections.radius"),
    ],
  };
}

/**
 * Lets the rules judge what was typed, by using it.
 * @param {Scene} scene
 * @param {string} path
 * @param {{range?: string | null, weight?: string | null, damage: string | null, level?: number | null, radius: number | null}} typed
 */
function checkMissile(scene, path, { range, weight, damage, level, radius }) {
  for (const [kind, text] of /** @type {const} */ ([
    ["range", range],
    ["weight", weight],
    ["damage", damage],
  ])) {
    if (text) checkAs(`${path}.${kind}`, () => rules.readText({ kind, text }));
  }
  checkAs(`${path}.level`, () => rules.judge({ roll: 10, target: level ?? 10 }));
  checkAs(`${path}.radius`, () =>
    rules.blast({ grid: gridOf(scene), at: { x: 0, y: 0 }, radius: radius ?? 0, tokens: [] }),
  );
}

/**
 * @param {TokenDocument} token
 * @param {Choices} choices  Changed in place on saving.
 * @param {Assessment | null} assessment
 * @param {() => void} saved
 */
export function openOptionsForm(token, choices, assessment, saved) {
  const loadout = loadoutOf(token);
  const { throwingSt, weightUnit, objects } = loadout.stored;
  const missile = loadout.missiles.find(({ key }) => key === choices.missile);
  // A maneuver's modifier differs from row to row, and the host's own are changed in the host.
  const steps = assessment?.options.rows[0].modifiers.filter(({ amount, byHost }) => amount && !byHost) ?? [];
  const applies = Object.fromEntries(steps.map(({ key, applied }) => [key, applied]));
  const { turns, speed, modifier, motivated, readied, aloft } = choices;
  const once = { turns, speed, modifier, motivated, readied, aloft };
  const overrule = steps.map((step) =>
    checkbox(`applies.${step.key}`, {
      label: `${signed(step.amount ?? 0)} ${stepText(step, assessment?.units)}`,
      hint: "",
    }),
  );
  /** @type {(Group | false | undefined)[]} */
  const groups = [
    {
      legend: t("throw.thisThrow"),
      compact: true,
      fields: [
        ...["turns", "speed", "modifier"].map((name) => numberField(`once.${name}`)),
        ...["motivated", "readied", "aloft"].map((name) => checkbox(`once.${name}`)),
      ],
    },
    overrule.length > 0 && { legend: t("throw.overrule"), fields: overrule },
    missile && correctionsGroup(missile, loadout),
    {
      legend: t("throw.thrower"),
      compact: true,
      fields: [
        numberField("throwingSt", { placeholder: loadout.arsenal.throwingSt }),
        select("weightUnit", terms("weightUnit", ["lb", "kg"])),
      ],
    },
    {
      legend: t("throw.ownMissiles"),
      list: "objects",
      blank: BLANK_OBJECT,
      addLabel: t("throw.addMissile"),
      fields: [textField("name"), textField("weight"), textField("damage"), numberField("radius")],
    },
  ];
  return openForm({
    id: "throw-options",
    title: t("throw.optionsTitle", { name: token.name }),
    values: { once, applies, corrections: missile?.corrections, throwingSt, weightUnit, objects },
    groups: () => groups.filter((group) => typeof group === "object"),
    async save(values) {
      const aim = { turns: values.once.turns ?? 0, speed: values.once.speed ?? 0 };
      checkAs("throwingSt", () => rules.checkFigures({ st: values.throwingSt }));
      rules.throwOptions({
        throw: { st: 10, range: 1 },
        level: 10,
        fullMove: 0,
        aim,
        modifier: values.once.modifier ?? 0,
      });
      if (values.corrections) checkMissile(token.parent, "corrections", values.corrections);
      if (values.objects.some(({ name }) => !name)) throw new Problem("unnamed");
      for (const [index, object] of values.objects.entries()) checkMissile(token.parent, `objects.${index}`, object);
      await writeFlag(actorOf(token), "throwing", {
        throwingSt: values.throwingSt,
        weightUnit: values.weightUnit,
        objects: values.objects.map((object) => withDefaults(BLANK_OBJECT, object)),
        ...(missile && { [`corrections.${missile.key}`]: values.corrections }),
      });
      Object.assign(choices, values.once, {
        ignore: Object.keys(values.applies).filter((key) => !values.applies[key]),
      });
      saved();
    },
  });
}
