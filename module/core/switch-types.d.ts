/** The rows of the table of switches, and the settings that they add up to. */

import type { Choices } from "../wasm/rules.mjs";

export type Game = "gurps" | "hero";
export type Preset = "book" | "core" | "variants";

/** Where a switch is shown, and what the presets do to it. */
export interface Placing<Value> {
  /** The part of the rules form that shows it. */
  group: string;
  /** The game whose worlds show it. A switch without one belongs to both. */
  game?: Game;
  /** The path of a switch that must be on for this one to show. */
  needs?: string;
  /** Its value in each preset where that is not the default. No preset changes a switch that is "kept". */
  presets?: Partial<Record<Preset, Value>> | "kept";
  /** The key of its label, where that is not `field.` and the last part of its path. */
  label?: string;
  /** The key of its hint, where that is not `hint.` and the last part of its path. */
  hint?: string;
}

/** The kind of field that sets a switch. `blank` is the key of the label for choosing nothing. */
export type Control =
  | { kind: "checkbox" | "number" | "game" | "list" | "rollTable" }
  | { kind: "severity"; blank: string }
  | { kind: "choice"; list: keyof Choices; blank?: string };

export type Switch<Value = unknown> = Placing<Value> & Control & { default: Value };

type Head<Path> = Path extends `${infer First}.${string}` ? First : Path;

type Under<Table, First> = {
  [Path in keyof Table as Path extends `${First & string}.${infer Rest}` ? Rest : never]: Table[Path];
};

type ValueOf<Row> = Row extends { default: infer Value } ? Value : never;

/** The values of a table's rows, nested by their paths. */
export type Nested<Table> = {
  [First in Head<keyof Table> & string]: First extends keyof Table
    ? ValueOf<Table[First]>
    : Nested<Under<Table, First>>;
};
