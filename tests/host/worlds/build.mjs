/** Builds a world's documents from a short description. */

import { randomID } from "../changes.mjs";
import { makeGrid } from "../client/grid.mjs";
import { portraitPath } from "../portraits.mjs";

export const GRID_TYPES = { gridless: 0, square: 1, hexRows: 2, hexColumns: 4 };

const idFor = (name) =>
  name
    .normalize("NFD")
    .replace(/[^A-Za-z0-9]/g, "")
    .slice(0, 10) + randomID().slice(0, 6);

const settingsFor = (user, values) =>
  Object.entries(values).map(([key, value]) => ({ _id: randomID(), key, user, value: JSON.stringify(value) }));

/** A token for that actor, on the cells nearest to a point. */
export function tokenSource(actor, centre, { grid, generation, size = 1 }) {
  const { x, y } = grid.snap(centre, size);
  const src = portraitPath(actor.name);
  return {
    x: x - (size * grid.size) / 2,
    y: y - (size * grid.size) / 2,
    width: size,
    height: size,
    elevation: 0,
    rotation: 0,
    shape: 4,
    name: actor.name,
    actorId: actor._id,
    actorLink: actor.ownership.player === 3,
    hidden: false,
    disposition: 0,
    delta: {},
    flags: {},
    _movementHistory: [],
    ...(src && { texture: { src } }),
    ...(generation >= 14 && { level: "ground", depth: size }),
  };
}

/**
 * A token's `at` is a column and a row, a wall's `c` is in cells, and an actor's `player` gives it to the player.
 * A scene's `levels` are those besides the ground, each with the elevation of its base.
 */
export function buildWorld({
  generation = 14,
  system = "gurps",
  version = "0.18.22",
  actors = [],
  scenes = [],
  tables = [],
  settings = {},
  userSettings = {},
  isNew = false,
  modules,
  usesAssetHost = false,
}) {
  const documents = {
    User: [
      { _id: "gm", name: "Gamemaster", isGM: true },
      { _id: "player", name: "Player", isGM: false },
      { _id: "assistant", name: "Second GM", isGM: true },
    ],
    Actor: actors.map(({ player, ...actor }) => ({
      flags: {},
      ...actor,
      _id: idFor(actor.name),
      ownership: { default: 0, player: player ? 3 : 0 },
    })),
    RollTable: tables,
    Setting: [
      ...settingsFor(null, { ...(!isNew && { "heave-ho.welcome": { version: 1, isSeen: true } }), ...settings }),
      ...["gm", "player"].flatMap((user) => settingsFor(user, userSettings)),
    ],
    ...Object.fromEntries(
      ["Scene", "Token", "Wall", "Combat", "Combatant", "ActiveEffect", "ChatMessage"].map((type) => [type, []]),
    ),
  };
  for (const {
    name = "Field",
    cells = [44, 26],
    tokens = [],
    walls = [],
    tokenVision = true,
    combat = false,
    map,
    view,
    levels,
    ...rest
  } of scenes) {
    const grid = { type: GRID_TYPES.square, size: 100, distance: 1, units: "yd", diagonals: 0, ...rest.grid };
    const _parent = idFor(name);
    const geometry = makeGrid(grid);
    documents.Scene.push({
      _id: _parent,
      name,
      grid,
      tokenVision,
      levels,
      width: cells[0] * grid.size,
      height: cells[1] * grid.size,
      flags: map ? { standIn: { map, view: view?.map((cell) => cell * grid.size) } } : {},
    });
    documents.Wall.push(
      ...walls.map((wall) => ({
        dir: 0,
        door: 0,
        ds: 0,
        sight: 20,
        move: 20,
        light: 20,
        sound: 20,
        flags: {},
        ...wall,
        _id: randomID(),
        _parent,
        c: wall.c.map((cell) => cell * grid.size),
      })),
    );
    const placed = tokens.map(({ actor: actorName, at: [j, i], size = 1, ...token }) => {
      const actor = documents.Actor.find((candidate) => candidate.name === actorName);
      const centre = geometry.isGridless
        ? { x: (j + 0.5) * grid.size, y: (i + 0.5) * grid.size }
        : geometry.getCenterPoint({ i, j });
      const source = tokenSource(actor, centre, { grid: geometry, generation, size });
      return { ...source, ...token, _id: idFor(token.name ?? actorName), _parent };
    });
    documents.Token.push(...placed);
    if (!combat) continue;
    const combatId = randomID();
    documents.Combat.push({ _id: combatId, scene: _parent, round: 1, turn: 0, flags: {} });
    documents.Combatant.push(
      ...placed.map((token, place) => ({
        _id: randomID(),
        _parent: combatId,
        tokenId: token._id,
        initiative: 20 - place,
        flags: {},
      })),
    );
  }
  return {
    generation,
    ...(modules && { modules }),
    ...(usesAssetHost && { usesAssetHost }),
    system: { id: system, version },
    documents,
  };
}
