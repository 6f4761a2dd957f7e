/** The GM's rulings on a body, and the one question about a part that cannot be told. */

/** @import { GearPage } from "../../combat/gear/gear.mjs" */

import { BLANK_RULING, bodyOf, completedBody, rulingFrom, rulingsOn } from "../../combat/actor/body.mjs";
import { actorOf, requireSheet } from "../../combat/actor/sheet.mjs";
import { choiceLists } from "../../core/catalog.mjs";
import { locationName, t } from "../../core/language.mjs";
import { writeFlag } from "../../core/storage.mjs";
import { validate } from "../../core/validate.mjs";
import { checkbox, locationOptions, numberField, orBlank, select, terms } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";

/**
 * @param {TokenDocument} token
 * @returns {GearPage}
 */
export function bodyPage(token) {
  const { locations, shield } = requireSheet(token);
  const stored = bodyOf(actorOf(token));
  return {
    area: "body",
    values: { ...stored, rulings: rulingsOn(locations, stored.rulings) },
    groups: [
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
          select("part", orBlank(t("dodge.asRead"), terms("part", choiceLists().part))),
          select("mobility", orBlank(t("dodge.byPart"), terms("mobility", choiceLists().mobility))),
          select("hasEyes", orBlank(t("dodge.byPart"), terms("answer", ["true", "false"]))),
          numberField("penalty"),
          checkbox("barred"),
        ],
      },
    ],
    changes(values) {
      const body = completedBody(values);
      const { hindrance, shield, rulings } = body;
      validate({ kind: "body", value: { hindrance, shield, rulings: rulings.map(rulingFrom) } });
      return body;
    },
  };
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
    values: { part: "hand" },
    groups: () => [{ legend: locationName(location), fields: [select("part", terms("part", choiceLists().part))] }],
    save({ part }) {
      const rulings = rulingsOn(requireSheet(token).locations, bodyOf(actorOf(token)).rulings);
      const own = rulings.find((ruling) => ruling.location === location) ?? { ...BLANK_RULING, location };
      return writeFlag(actorOf(token), "body", {
        rulings: [...rulings.filter((ruling) => ruling !== own), { ...own, part }],
      });
    },
  });
}
