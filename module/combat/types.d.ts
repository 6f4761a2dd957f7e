/** What a feature gives to the code that all features share. */

import type { Subject } from "../features/bands/follow.mjs";
import type { Card } from "../ui/cards/card.mjs";
import type { Painter } from "../ui/cards/section.mjs";
import type { HudButton } from "../ui/hud.mjs";
import type { SceneTool } from "../ui/scene-tools.mjs";
import type { Window as WindowRequest } from "../wasm/rules.mjs";
import type { GearPage } from "./gear/gear.mjs";
import type { SheetRoll } from "./steps/from-sheet.mjs";

/** The variants of one of the referee's enums as one object, each under its name. */
export type Variants<Enum> = {
  [Name in Enum extends object ? keyof Enum : never]: Extract<Enum, Record<Name, unknown>>[Name];
};

type Windows = Variants<WindowRequest>;

export interface Feature {
  /** Registers its settings and hooks. It runs in Foundry's `init`, before the rules have loaded. */
  init?(): void;
  hudButtons?: HudButton[];
  sceneTools?: SceneTool[];
  /** The windows that it opens when one of the referee's buttons asks. */
  windows?: { [Name in keyof Windows]?: (request: Windows[Name]) => unknown };
  /** Its controls in the game system's dialog for a roll from the sheet, if that roll is its business. */
  sheetControls?(roll: SheetRoll): HTMLElement | null;
  /** Its tab under a token's gear, if this user has one. */
  gearPage?(token: TokenDocument): GearPage | null;
  /** The sections of the kinds of card that it draws by itself. */
  painters?: Painter[];
  /** Whether one of those cards has been undone. */
  isRecalled?(card: Card): boolean;
  /** The range bands that a selected token has by itself. */
  bandsFor?(token: TokenDocument): Subject | null;
}
