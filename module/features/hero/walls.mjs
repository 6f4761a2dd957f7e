/** Walls as obstacles: what each is made of, which lie on a line, and opening a broken one. */

/** @import { HeroPath, PathQuery, Solid } from "../../wasm/rules.mjs" */

import { heroTables } from "../../core/catalog.mjs";
import { rules } from "../../core/engine.mjs";
import { plural, t } from "../../core/language.mjs";
import { Problem } from "../../core/problems.mjs";
import { MAP, noteRead } from "../../core/reading.mjs";
import { flagUpdate, readFlag, withDefaults, writeFlag } from "../../core/storage.mjs";
import { validate } from "../../core/validate.mjs";
import { isOnLevel } from "../../foundry/compat.mjs";
import { gridOf, segmentOf } from "../../foundry/scene.mjs";
import { stopsMovement } from "../../foundry/walls.mjs";
import { numberField, orBlank, select, terms } from "../../ui/fields.mjs";
import { openForm } from "../../ui/form.mjs";

/** @typedef {HeroPath & {walls: {wall: WallDocument, atInches: number}[], pointAt: (inches: number) => Point}} Path */

/** @type {{material: string | null, def: number | null, body: number | null, top: number | null}} */
const BLANK = { material: null, def: null, body: null, top: null };

/** A wall with these settings lets everything through. */
const OPEN = { move: 0, sight: 0, light: 0, sound: 0 };

/** @param {WallDocument | Scene} document */
const madeOf = (document) => withDefaults(BLANK, readFlag(document, "wall"));

/** @param {WallDocument | Scene} document */
function substanceOf(document) {
  const { top: _top, ...substance } = madeOf(document);
  return substance;
}

/**
 * @param {WallDocument} wall
 * @returns {Solid & {name: string}}
 */
export function solidOf(wall) {
  const { material, solid } = rules.heroWall({ own: substanceOf(wall), scene: substanceOf(wall.parent) });
  return { name: t(`material.${material}`), ...solid };
}

/** @returns {ReturnType<typeof terms>}  Every material, as the options of a field. */
export function materialOptions() {
  const names = heroTables().materials.map(({ material }) => material);
  return terms("material", names);
}

/**
 * Foundry's own collision tests answer for the viewed scene only, and a GM may be looking at another.
 * @param {Scene} scene
 * @param {Point} from
 * @param {Point | null} toward  Null for a throw that is not aimed across the map.
 * @param {{level?: string | null} & Omit<PathQuery, "grid" | "from" | "toward" | "walls">} options
 * @returns {Path}
 */
export function pathOn(scene, from, toward, { level = null, ...line }) {
  noteRead(MAP);
  const solid = scene.walls.contents.filter((wall) => stopsMovement(wall) && isOnLevel(wall, level));
  const walls = solid.map(segmentOf);
  const wallHeights = solid.map((wall) => madeOf(wall).top ?? madeOf(scene).top);
  const path = rules.heroPath({ grid: gridOf(scene), from, toward, walls, wallHeights, ...line });
  return {
    ...path,
    walls: path.crossings.map(({ index, atInches }) => ({ wall: solid[index], atInches })),
    pointAt: (inches) => ({ x: from.x + path.inch.x * inches, y: from.y + path.inch.y * inches }),
  };
}

/**
 * @param {WallDocument} wall
 * @returns {boolean}
 */
export const isOpened = (wall) => Boolean(readFlag(wall, "wall").was);

/**
 * Lets everything through a wall, or puts it back as it was.
 * @param {WallDocument} wall
 */
export async function toggleOpening(wall) {
  const { move, sight, light, sound } = wall;
  const was = readFlag(wall, "wall").was;
  await wall.update({
    ...(was ? withDefaults(OPEN, was) : OPEN),
    ...flagUpdate(wall, "wall", { was: was ? null : { move, sight, light, sound } }),
  });
}

/**
 * @param {Scene} scene
 * @param {WallDocument[]} walls  Those to set; the scene's default is always offered.
 */
export function openWallsForm(scene, walls) {
  /**
   * @param {string} path
   * @param {string} blank
   */
  const fieldsOf = (path, blank) => [
    select(`${path}.material`, orBlank(blank, materialOptions())),
    numberField(`${path}.def`),
    numberField(`${path}.body`),
    numberField(`${path}.top`, { placeholder: t("hero.anyHeight") }),
  ];
  const ownGroup = {
    legend: plural("hero.theseWalls", walls.length),
    compact: true,
    fields: fieldsOf("own", t("hero.asScene")),
  };
  const sceneGroup = { legend: t("hero.sceneWalls"), compact: true, fields: fieldsOf("scene", t("material.brick")) };
  return openForm({
    id: "walls",
    title: t("hero.walls"),
    intro: t("hero.wallsIntro"),
    values: { scene: madeOf(scene), own: walls.length > 0 ? madeOf(walls[0]) : BLANK },
    groups: () => (walls.length > 0 ? [ownGroup, sceneGroup] : [sceneGroup]),
    async save(values) {
      const usual = { def: values.scene.def, body: values.scene.body, top: values.scene.top };
      const own = { def: values.own.def, body: values.own.body, top: values.own.top };
      validate({ kind: "walls", value: { scene: usual, own } });
      for (const wall of walls) await writeFlag(wall, "wall", values.own);
      await writeFlag(scene, "wall", values.scene);
    },
  });
}

/** For the walls that the GM has selected, on the scene in view. */
export function editSelectedWalls() {
  if (!canvas.ready || !canvas.scene) throw new Problem("noCanvas");
  if (!game.user.isGM) throw new Problem("gmOnly");
  return openWallsForm(
    canvas.scene,
    canvas.walls.controlled.map(({ document }) => document),
  );
}
