/** What the referee asks about a scene. Each answer notes what would change it, so that a card can follow. */

/** @import { Lookups } from "../../wasm/rules.mjs" */

import { MAP, noteRead } from "../../core/reading.mjs";
import { cellCentre, centreOf, footprintOf, gridOf, isSeen, legsOf, tokenAt, unitsOf } from "../../foundry/scene.mjs";
import { barriersIn, isTokenIn, levelOf, solidWallsIn } from "../../foundry/walls.mjs";
import { refOf } from "../../ui/cards/tokens.mjs";
import { darknessOf } from "./darkness.mjs";
import { sightOf } from "./sight.mjs";

/**
 * @template {{scene: string}} Question, Answer
 * @param {(scene: Scene, question: Question) => Answer} read
 * @returns {(question: Question) => Answer | undefined}
 */
const onScene = (read) => (question) => {
  noteRead(MAP);
  const scene = game.scenes.get(question.scene);
  return scene && read(scene, question);
};

/** @type {Pick<Lookups, "isSeen" | "placement" | "board" | "sight" | "solidWalls" | "barriers" | "tokensIn" | "cellCentre">} */
export const MAP_LOOKUPS = {
  isSeen(uuid) {
    const placed = tokenAt(uuid)?.object;
    return Boolean(placed && isSeen(placed));
  },
  placement(uuid) {
    const token = tokenAt(uuid);
    if (!token) return null;
    const { x, y, rotation } = token._source;
    return {
      footprint: footprintOf(token),
      centre: centreOf(token),
      corner: { x, y },
      width: token.width,
      rotation,
      level: levelOf(token),
      legs: legsOf(token),
    };
  },
  board(id) {
    const scene = game.scenes.get(id);
    if (!scene) return null;
    const { fault, ...units } = unitsOf(scene);
    return { grid: gridOf(scene), units, unitFault: fault, darkness: darknessOf(scene) };
  },
  sight({ from, to }) {
    noteRead(MAP);
    const [token, target] = [from, to].map((uuid) => tokenAt(uuid));
    return token && target && sightOf(token, {}, [target]);
  },
  solidWalls: onScene((scene, area) => solidWallsIn(scene, area)),
  barriers: onScene((scene, area) => barriersIn(scene, area)),
  tokensIn: onScene(({ tokens }, area) => {
    const near = tokens.contents.filter((token) => isTokenIn(token, area) && token.actor);
    return near.map((token) => ({ token: refOf(token), footprint: footprintOf(token) }));
  }),
  cellCentre: onScene((scene, { point }) => cellCentre(scene, point)),
};
