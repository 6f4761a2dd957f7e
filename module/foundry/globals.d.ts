/** The part of Foundry's API that this module uses, declared from its documentation. */

interface Point {
  x: number;
  y: number;
}

interface ElevatedPoint extends Point {
  elevation: number;
}

interface SightPolygon extends PIXI.Polygon {
  origin: ElevatedPoint;
}

interface ChatLog {
  isAtBottom: boolean;
  popout?: ChatLog | null;
  rendered: boolean;
  scrollBottom(): Promise<void>;
}

/** Data whose shape belongs to a game system, another module or a user. It is checked where it is read. */
// biome-ignore lint/suspicious/noExplicitAny: the one name for data that we do not control
type Foreign = any;

interface Collection<T> extends Iterable<T> {
  contents: T[];
  get(id: string): T | undefined;
}

declare class FoundryDocument {
  documentName: string;
  id: string;
  uuid: string;
  name: string;
  flags: Record<string, Foreign>;
  isOwner: boolean;
  testUserPermission(user: User, level: "OBSERVER" | "OWNER"): boolean;
  delete(): Promise<unknown>;
  update(changes: Record<string, unknown>, options?: object): Promise<this | undefined>;
}

declare class User extends FoundryDocument {
  active: boolean;
  isGM: boolean;
  isSelf: boolean;
  targets: Set<Token>;
}

declare class ActiveEffect extends FoundryDocument {
  disabled: boolean;
  statuses: Set<string>;
  toObject(): object;
}

declare class Actor extends FoundryDocument {
  type: string;
  system: Foreign;
  items: Collection<Foreign>;
  effects: Collection<ActiveEffect>;
  statuses: Set<string>;
  createEmbeddedDocuments(
    type: "ActiveEffect" | "Item",
    data: object[],
    options?: { keepId: boolean },
  ): Promise<{ id: string }[]>;
  hasPlayerOwner: boolean;
  token: TokenDocument | null;
  getActiveTokens(): Token[];
  toggleStatusEffect(id: string, options: { active: boolean }): Promise<unknown>;
}

interface TokenPosition extends Point {
  elevation: number;
  width: number;
  height: number;
  shape: number;
}

declare class TokenDocument extends FoundryDocument implements TokenPosition {
  /** The stored position. The document's own is animated. */
  _source: TokenPosition & { rotation: number; level?: string; delta?: Record<string, Foreign> | null };
  /** What an unlinked token's actor has beyond its base actor. */
  delta: { flags: Record<string, Foreign>; items: { manages(id: string): boolean } } | null;
  actorLink: boolean;
  actorId: string | null;
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
  shape: number;
  actor: Actor | null;
  hidden: boolean;
  disposition: number;
  isSecret: boolean;
  movementHistory: (TokenPosition & { action: string })[];
  object: Token | null;
  parent: Scene;
  texture: { src: string | null };
  getCenterPoint(position?: Partial<TokenPosition>): Point;
  /** From v14. */
  getVisionOrigin?(position?: Partial<TokenPosition>): ElevatedPoint;
  move(
    waypoints: (Point & { action: string })[],
    options: { autoRotate: boolean; animation?: { duration: number } },
  ): Promise<boolean>;
  getOccupiedGridSpaceOffsets(position?: Partial<TokenPosition>): { i: number; j: number }[];
}

/** A token that is known to have an actor. */
type ActorToken = TokenDocument & { actor: Actor };

declare class Token {
  /** On the clone that a drag moves, the real token. */
  _original?: Token;
  actor: Actor | null;
  center: Point;
  document: TokenDocument;
  h: number;
  isOwner: boolean;
  isPreview: boolean;
  visible: boolean;
  w: number;
  setTarget(isTargeted: boolean, options: { releaseOthers: boolean }): void;
}

declare class Combatant extends FoundryDocument {
  tokenId: string | null;
  defeated: boolean;
  initiative: number | null;
  parent: Combat;
  token: TokenDocument | null;
  actor: Actor | null;
}

declare class Combat extends FoundryDocument {
  active: boolean;
  combatant: Combatant | undefined;
  round: number;
  turn: number | null;
  turns: Combatant[];
  started: boolean;
}

interface SceneGrid {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals?: number;
  isGridless: boolean;
  measurePath(points: Point[]): { distance: number };
  getCenterPoint(at: Point | { i: number; j: number }): Point;
}

declare class WallDocument extends FoundryDocument {
  c: [number, number, number, number];
  /** For a one-way wall, 1 if it blocks from its left and 2 if from its right. */
  dir: number;
  door: number;
  /** The door's state; 1 is open. */
  ds: number;
  light: number;
  move: number;
  parent: Scene;
  sight: number;
  sound: number;
  /** From v14. */
  includedInLevel?(level: string): boolean;
}

declare class Scene extends FoundryDocument {
  dimensions: { sceneRect: Point & { width: number; height: number; contains(x: number, y: number): boolean } };
  walls: Collection<WallDocument>;
  grid: SceneGrid;
  tokens: Collection<TokenDocument>;
  /** From v14. */
  levels?: Collection<{ elevation: { base: number } }>;
}

declare class ChatMessage extends FoundryDocument {
  /** In v14. */
  static applyMode(data: object, mode: string): object;
  /** In v13. */
  static applyRollMode(data: object, mode: string): object;
  static create(data: object): Promise<ChatMessage | undefined>;
  static getSpeaker(options: { token?: TokenDocument; actor?: Actor }): object;
  /** Dice So Nice sets this while the dice are in the air. */
  _dice3danimating?: boolean;
  _source: { author: string };
  author: User | null;
  blind: boolean;
  content: string;
  isContentVisible: boolean;
  rolls: Roll[];
  speaker: { alias?: string; scene?: string | null; token?: string | null; actor?: string | null };
  timestamp: number;
  whisper: string[];
  updateSource(changes: Record<string, unknown>): object;
}

declare class Roll {
  constructor(formula: string);
  dice: { results: { result: number }[] }[];
  total: number;
  evaluate(options?: { allowInteractive: boolean }): Promise<this>;
}

declare class RollTable extends FoundryDocument {
  /** A result's description is HTML. */
  roll(): Promise<{ roll: Roll; results: { name: string; description: string }[] }>;
}

declare class ApplicationV2 {
  static DEFAULT_OPTIONS: object;
  constructor(options?: object);
  element: HTMLElement;
  id: string;
  position: { left: number; top: number };
  rendered: boolean;
  close(): Promise<this>;
  render(options?: { force?: boolean; window?: { title: string; icon: string } }): Promise<this>;
  setPosition(position?: object): object;
  _onClose(options: object): void;
  _renderHTML(context: object, options: object): Promise<unknown>;
  _replaceHTML(result: unknown, content: HTMLElement, options: object): void;
}

declare namespace PIXI {
  class Container {
    alpha: number;
    children: Container[];
    destroyed: boolean;
    eventMode: string;
    filters: object[] | null;
    mask: Container | null;
    position: { set(x: number, y: number): void };
    scale: { x: number; set(factor: number): void };
    visible: boolean;
    x: number;
    y: number;
    addChild<T extends Container>(child: T): T;
    destroy(options: { children: boolean }): void;
    toGlobal(point: Point): Point;
  }
  class Graphics extends Container {
    beginFill(color: number | string, alpha?: number): this;
    clear(): this;
    drawCircle(x: number, y: number, radius: number): this;
    drawPolygon(points: number[]): this;
    drawRoundedRect(x: number, y: number, width: number, height: number, radius: number): this;
    endFill(): this;
    lineStyle(style: { width: number; color?: number | string; alpha?: number; join?: string }): this;
    lineTo(x: number, y: number): this;
    moveTo(x: number, y: number): this;
  }
  class Text extends Container {
    constructor(text: string, style: TextStyle);
    anchor: { set(x: number, y: number): void };
    height: number;
    text: string;
    tint: number | string;
    width: number;
  }
  interface TextStyle {
    fontSize: number;
    strokeThickness: number;
    clone(): TextStyle;
  }
  interface Polygon {
    points: number[];
    contains(x: number, y: number): boolean;
  }
}

declare const Hooks: {
  on(hook: string, listener: (...args: Foreign[]) => unknown): number;
  once(hook: string, listener: (...args: Foreign[]) => unknown): number;
  off(hook: string, id: number): void;
  callAll(hook: string, ...args: unknown[]): boolean;
};

interface Tour {
  start(): Promise<void>;
}

declare const game: {
  actors: Collection<Actor>;
  combats: Collection<Combat>;
  /** Dice So Nice only. */
  dice3d: {
    waitFor3DAnimationByMessageID(id: string): Promise<boolean>;
    showForRoll(
      roll: Roll,
      user: User,
      synchronize: boolean,
      whisper: string[] | null,
      blind: boolean,
    ): Promise<boolean>;
  };
  /** The Hero system only. */
  herosystem6e: Foreign;
  i18n: {
    lang: string;
    format(key: string, data: object): string;
    has(key: string): boolean;
    localize(key: string): string;
  };
  keybindings: {
    register(namespace: string, action: string, config: object): void;
    get(namespace: string, action: string): { key: string; modifiers?: string[] }[];
  };
  messages: Collection<ChatMessage>;
  modules: Map<string, { id: string; active: boolean; version: string; api?: object }>;
  version: string;
  scenes: Collection<Scene>;
  release: { generation: number };
  settings: {
    get(namespace: string, key: string): Foreign;
    register(namespace: string, key: string, config: object): void;
    registerMenu(namespace: string, key: string, config: object): void;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
    settings: Map<string, object>;
  };
  socket: { emit(event: "template", path: string, answer: (reply: { html?: string }) => void): void };
  system: { id: string; version: string };
  tables: Collection<RollTable>;
  tours: Map<string, Tour> & { register(namespace: string, id: string, tour: Tour): void };
  user: User;
  users: Collection<User> & { activeGM: User | null };
  video: { createThumbnail(source: string, size: { width: number; height: number }): Promise<string> };
};

declare const canvas: {
  app: { view: HTMLCanvasElement; ticker: Record<"add" | "remove", (listener: () => void) => void> };
  canvasCoordinatesFromClient(point: Point): Point;
  controls: PIXI.Container;
  /** From v14. */
  level?: { id: string } | null;
  ready: boolean;
  scene: Scene | null;
  stage: PIXI.Container;
  interface: {
    grid: { addHighlightLayer(name: string): PIXI.Graphics };
    createScrollingText(origin: Point, content: string, options: Record<string, string | number>): Promise<void>;
  };
  tokens: PIXI.Container & { controlled: Token[]; hover: Token | null; placeables: Token[] };
  walls: { controlled: { document: WallDocument }[] };
  visibility: { tokenVision: boolean; testVisibility(point: ElevatedPoint, options: { tolerance: number }): boolean };
};

declare const ui: {
  chat?: ChatLog;
  sidebar?: { expanded: boolean; tabGroups: { primary: string } };
  controls?: { render(options: { reset: boolean }): Promise<unknown> };
  notifications: Record<"info" | "warn" | "error", (message: string, options?: { permanent: boolean }) => unknown>;
};

declare const CONST: { TEXT_ANCHOR_POINTS: Record<"CENTER" | "TOP", number> };

declare const CONFIG: {
  Actor: { documentClass: typeof Actor };
  Canvas: {
    polygonBackends: Record<"sight" | "move", { create(origin: ElevatedPoint, config: object): SightPolygon }>;
  };
  Token: {
    hudClass: { PARTS: Record<string, { template: string }> };
    movement: { actions: Record<string, { teleport?: boolean } | undefined> };
  };
  /** The Hero system only. */
  HERO: Foreign;
  canvasTextStyle: PIXI.TextStyle;
  statusEffects: { id: string; name?: string }[] | Record<string, { id: string; name?: string }>;
};

declare const foundry: {
  applications: {
    api: {
      ApplicationV2: typeof ApplicationV2;
      DialogV2: { confirm(options: object): Promise<boolean | null> };
    };
    handlebars: { getTemplate(path: string): Promise<(context: object, options?: object) => string> };
    instances: Map<string, ApplicationV2>;
  };
  canvas: {
    containers: { PreciseText: typeof PIXI.Text };
    rendering: { filters: { VisionMaskFilter?: { create(): object } } };
  };
  helpers: { media: { VideoHelper: { hasVideoExtension(source: string): boolean } } };
  nue: { Tour: new (config: object) => Tour };
  utils: {
    escapeHTML(text: string): string;
    getProperty(object: object, path: string): Foreign;
    randomID(): string;
    saveDataToFile(data: string, type: string, filename: string): void;
    setProperty(object: object, path: string, value: unknown): boolean;
  };
};

declare function fromUuidSync(uuid: string, options: { strict: boolean }): Foreign;

/** Deletes a key in an update, from v14. */
declare const _del: unknown;

declare const libWrapper: {
  register(module: string, target: string, wrapper: (...args: Foreign[]) => unknown, type: "WRAPPER" | "MIXED"): number;
};
