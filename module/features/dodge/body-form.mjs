/** The GM's rulings on a body, and the one question about a part that cannot be told. */

import { BLANK_RULING, bodyOf, completedBody, rulingFrom, rulingsOn } from "../../combat/actor/body.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { rules } from "../../core/engine.mjs";
import { locationName, t } from "../../core/language.mjs";
import { writeFlag } from "../../core/storage.mjs";
import { checkbox, locationOptions, numberField, orBlank, select, terms } from "../../ui/fields.mjs";
import { checkAs, openForm } from "../../ui/form.mjs";

const PARTS = "hand foot arm leg skull face eye neck torso abdomen vitals groin wing tail fin tentacle antenna".split(
  " ",
);

/** @param {TokenDocument} token */
export function openBodyForm(token) {
  const { locations, shield } = requireSheet(token);
  const stored = bodyOf(actorOf(token));
  return openForm({
    id: "body",
    title: t("dodge.bodyTitle", { name: token.name }),
    values: { ...stored, rulings: rulingsOn(locations, stored.rulings) },
    groups: () => [
      {
        legend: t("dodge.whole"),
        compact: true,
        fields: [
          numberField("hindrance"),
          checkbox("noRetreat"),
          numberField("shield", { placeholder: shield }),
          checkbox("shieldOnRight"),
        ],
      },
      {
        legend: t("dodge.rulings"),
        list: "rulings",
        blank: { ...BLANK_RULING, location: locations[0].name },
        addLabel: t("dodge.addRuling"),
        fields: [
          select("location", locationOptions(locations)),
          select("part", orBlank(t("dodge.asRead"), terms("part", PARTS))),
          select("mobility", orBlank(t("dodge.byPart"), terms("mobility", ["fixed", "mobile", "extreme"]))),
          select("hasEyes", orBlank(t("dodge.byPart"), terms("answer", ["true", "false"]))),
          numberField("penalty"),
          checkbox("barred"),
        ],
      },
    ],
    save(values) {
      const body = completedBody(values);
      const defender = { hindrance: body.hindrance, shield: body.shield ?? 0 };
      rules.defenseOptions({ defender, locations: [{ name: "Torso" }] });
      for (const [index, ruling] of body.rulings.entries()) {
        checkAs(`rulings.${index}.`, () => rules.dodge({ base: 8, location: "Torso", ruling: rulingFrom(ruling) }));
      }
      return writeFlag(actorOf(token), "body", body);
    },
  });
}

/**
 * @param {TokenDocument} token
 * @param {string} location
 */
export function askAboutPart(token, location) {
  return openForm({
    id: "part",
    title: t("dodge.askTitle", { location: locationName(location) }),
    intro: t("dodge.askIntro", { name: token.name }),
    values: { part: PARTS[0] },
    groups: () => [{ legend: locationName(location), fields: [select("part", terms("part", PARTS))] }],
    save({ part }) {
      const rulings = rulingsOn(requireSheet(token).locations, bodyOf(actorOf(token)).rulings);
      const own = rulings.find((ruling) => ruling.location === location) ?? { ...BLANK_RULING, location };
      return writeFlag(actorOf(token), "body", {
        rulings: [...rulings.filter((ruling) => ruling !== own), { ...own, part }],
      });
    },
  });
}
